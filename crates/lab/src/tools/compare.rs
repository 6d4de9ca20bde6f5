//! Runs kept for comparison, and how they differ.

use super::{Scenario, Tunable};
use crate::catalog::Catalogs;
use crate::document::Document;
use crate::record::Leaf;
use crate::view::View;
use indexmap::IndexMap;

/// A run to draw beside the present one, on every view of the bench that it was pinned on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub name: String,
    /// Nothing for another entry of the open draft, which then follows its edits.
    pub document: Option<Document>,
    pub view: View,
}

impl Pin {
    /// In the experiment that `view` shows.
    pub fn run<'a>(&'a self, open: &'a Document, view: &View) -> (&'a Catalogs, Scenario) {
        let (document, mut view) = (self.document.as_ref().unwrap_or(open), view.clone());
        view.selected.extend(self.view.selected.clone());
        let mut scenario = Scenario::on_screen(document, &view);
        // An entry that is gone is refused, where the view would put another in its place.
        for (key, catalog) in scenario.experiment.entry_inputs() {
            self.view.selected.get(&catalog).into_iter().for_each(|id| scenario.inputs[key] = id.as_str().into());
        }
        (&document.tuned, scenario)
    }
}

/// A tunable that is not the same in all the runs.
#[derive(Clone, Debug)]
pub struct Difference {
    pub leaf: Leaf,
    pub values: Vec<Option<f64>>,
}

/// Two entries of one catalog are compared field by field, in the order that the runs read them.
pub fn differences(runs: &[(&Catalogs, Scenario)]) -> Vec<Difference> {
    let mut rows = IndexMap::new();
    for (column, (catalogs, scenario)) in runs.iter().enumerate() {
        let mut owners = Vec::new();
        for tunable in Tunable::all(catalogs, scenario).unwrap_or_default() {
            owners.extend((owners.last() != Some(&tunable.owner)).then(|| tunable.owner.clone()));
            let place = owners.iter().filter(|owner| owner.catalog() == tunable.owner.catalog()).count();
            let row = rows.entry((tunable.owner.catalog(), place, tunable.path.clone()));
            row.or_insert_with(|| Difference { leaf: tunable.leaf(), values: vec![None; runs.len()] }).values[column] =
                Some(tunable.value);
        }
    }
    rows.into_values().filter(|row| row.values.iter().any(|value| *value != row.values[0])).collect()
}
