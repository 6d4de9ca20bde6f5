//! An experiment seen through JSON, for callers that know it only by its id.

use super::{Context, Experiment, Finding, LISTINGS};
use crate::catalog::{CatalogId, Catalogs};
use crate::problem::quoted;
use crate::record::{Leaf, columns, validate};
use crate::{Problem, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shakedown_sim::declare::{Field, Kind, Record};
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

#[derive(Debug)]
pub struct Listing {
    pub id: &'static str,
    pub title: &'static str,
    pub inputs: fn() -> &'static [Field],
    pub metrics: fn() -> &'static [Field],
    make_defaults: fn() -> Value,
    defaults: OnceLock<Value>,
    run: fn(&mut Context, &Value) -> Result<Report, Problem>,
}

/// What `shakedown run --json` prints and `window.shakedown.run` resolves to.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub metrics: Value,
    pub findings: Vec<Finding>,
    pub hash: String,
}

impl Listing {
    pub(super) const fn of<E: Experiment>(id: &'static str, title: &'static str) -> Self {
        Self {
            id,
            title,
            inputs: E::Inputs::fields,
            metrics: E::Metrics::fields,
            make_defaults: || json::of(E::Inputs::default()),
            defaults: OnceLock::new(),
            run: |context, inputs| {
                let inputs = E::Inputs::deserialize(inputs).map_err(|error| Problem::new(error.to_string()))?;
                let outcome = E::run(context, &inputs, None)?;
                Ok(Report {
                    metrics: json::of(outcome.metrics),
                    findings: outcome.findings,
                    hash: if context.is_for_metrics() { String::new() } else { outcome.hash.to_string() },
                })
            },
        }
    }

    pub fn find(id: &str) -> Result<&'static Self, Problem> {
        LISTINGS.iter().copied().find(|listing| listing.id == id).ok_or_else(|| {
            let known: Vec<_> = LISTINGS.iter().map(|listing| listing.id).collect();
            Problem::new(format!("There is no experiment {}. There are {}.", quoted(id), known.join(", ")))
        })
    }

    pub fn defaults(&self) -> &Value {
        self.defaults.get_or_init(self.make_defaults)
    }

    /// The inputs that name an entry, each with its catalog.
    pub fn entry_inputs(&self) -> impl Iterator<Item = (&'static str, CatalogId)> + use<> {
        (self.inputs)().iter().filter_map(|field| match field.kind {
            Kind::Entry(catalog) => Some((field.key, CatalogId::from_key(catalog)?)),
            _ => None,
        })
    }

    /// The inputs that are another experiment's, each with that experiment.
    pub fn borrowed_inputs(&self) -> impl Iterator<Item = (&'static str, &'static Self)> + use<> {
        (self.inputs)().iter().filter_map(|field| Some((field.key, Self::find(field.inputs_of?).ok()?)))
    }

    /// The metrics that are single numbers.
    pub fn figures(&self) -> Vec<Leaf> {
        columns((self.metrics)()).into_iter().filter(Leaf::is_number).collect()
    }

    pub fn figure(&self, path: &str) -> Result<Leaf, Problem> {
        Leaf::at((self.metrics)(), path).filter(Leaf::is_number).ok_or_else(|| {
            let known: Vec<_> = self.figures().iter().map(|leaf| leaf.path.to_string()).collect();
            Problem::new(format!("{} has no figure {}. It has {}.", self.id, quoted(path), known.join(", ")))
        })
    }

    /// The input that counts seeded trials, if there is one.
    pub fn trials_input(&self) -> Option<&'static str> {
        (self.inputs)().iter().find(|field| field.counts_trials).map(|field| field.key)
    }

    /// What the page's own thread runs, and so what a link's hash is of.
    pub fn first_trial(&self, mut inputs: Value) -> Value {
        self.trials_input().into_iter().for_each(|key| inputs[key] = 1.into());
        inputs
    }

    /// A tenth of the trials that are asked for, or of the default number if that is less: enough to show an effect.
    pub(crate) fn few_trials(&self, mut inputs: Value) -> Value {
        if let Some(key) = self.trials_input() {
            let asked = [&inputs[key], &self.defaults()[key]].map(|count| count.as_f64().unwrap_or(1.0));
            inputs[key] = libm::ceil(asked[0].min(asked[1]) / 10.0).into();
        }
        inputs
    }

    /// Fills in the inputs that were left out, and checks them all.
    pub fn complete(&self, mut inputs: Value) -> Result<Value, Problem> {
        json::fill(&mut inputs, self.defaults());
        let report = validate((self.inputs)(), &inputs);
        if let Some(path) = report.unknown.first() {
            let known: Vec<_> = (self.inputs)().iter().map(|field| field.key).collect();
            let message = format!("{} has no input {}. It takes {}.", self.id, quoted(path.as_str()), known.join(", "));
            return Err(Problem::new(message));
        }
        report.problems.into_iter().next().map_or(Ok(inputs), Err)
    }

    pub fn run(&self, catalogs: &Catalogs, inputs: Value) -> Result<Report, Problem> {
        self.run_in(&mut Context::new(catalogs), inputs)
    }

    /// For inputs that have been through [`Self::complete`].
    pub(crate) fn run_complete(&self, context: &mut Context, inputs: &Value) -> Result<Report, Problem> {
        (self.run)(context, inputs)
    }

    pub fn run_in(&self, context: &mut Context, inputs: Value) -> Result<Report, Problem> {
        (self.run)(context, &self.complete(inputs)?)
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Listing {}

impl Serialize for Listing {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for &'static Listing {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Listing::find(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl Hash for Listing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
