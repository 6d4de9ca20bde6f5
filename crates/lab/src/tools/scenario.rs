use crate::Problem;
use crate::catalog::Catalogs;
use crate::document::Document;
use crate::experiment::{Context, Listing, Reads};
use crate::view::View;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// An experiment with all its inputs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scenario {
    pub experiment: &'static Listing,
    #[serde(default = "no_inputs")]
    pub inputs: Value,
}

fn no_inputs() -> Value {
    serde_json::json!({})
}

impl Scenario {
    pub fn new(experiment: &'static Listing, inputs: Value) -> Result<Self, Problem> {
        Ok(Self { experiment, inputs: crate::json::as_typed(experiment.complete(inputs)?) })
    }

    pub fn on_screen(document: &Document, view: &View) -> Self {
        Self { experiment: view.experiment(), inputs: crate::json::as_typed(view.inputs(document, view.experiment())) }
    }

    pub fn metrics(&self, catalogs: &Catalogs) -> Result<(Value, Reads), Problem> {
        let mut context = Context::for_metrics(catalogs, &[]);
        Ok((self.experiment.run_complete(&mut context, &self.inputs)?.metrics, context.into_reads()))
    }

    /// All its trials read the same entries, and one is quick.
    pub fn first_trial(&self) -> Self {
        Self { inputs: self.experiment.first_trial(self.inputs.clone()), ..*self }
    }

    /// Such as "1947 Sedan · Drag strip".
    pub fn describe(&self, catalogs: &Catalogs) -> String {
        let names = self.experiment.entry_inputs().filter_map(|(key, catalog)| {
            let id = self.inputs[key].as_str()?;
            Some(catalogs.get(catalog).entry(id).map_or(id, |entry| entry.name()))
        });
        names.chain([self.experiment.title]).collect::<Vec<_>>().join(" · ")
    }

    /// Puts it on screen, and gives the document with its inputs.
    pub fn load(&self, document: &Document, view: &mut View) -> Result<Document, Problem> {
        let (mut loaded, mut inputs) = (document.clone(), self.inputs.clone());
        for (key, experiment) in self.experiment.borrowed_inputs() {
            loaded = Self { experiment, inputs: inputs[key].clone() }.load(&loaded, view)?;
            inputs[key] = document.inputs(self.experiment)[key].clone();
        }
        for (key, catalog) in self.experiment.entry_inputs() {
            view.selected.extend(inputs[key].as_str().map(|id| (catalog, id.to_owned())));
            inputs[key] = document.inputs(self.experiment)[key].clone();
        }
        view.show(self.experiment);
        loaded.set_inputs(self.experiment, inputs).map(|()| loaded)
    }
}
