//! The numbers that a run depends on.

use super::Scenario;
use crate::Problem;
use crate::catalog::Catalogs;
use crate::document::{Edit, Owner};
use crate::problem::quoted;
use crate::record::{FieldPath, Leaf, leaves};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shakedown_sim::declare::{Field, Scale};

/// A run over a whole catalog has more than anyone could choose from, so later entries are left out.
const ENOUGH: usize = 300;

/// One number of an entry or of an experiment's inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tunable {
    pub owner: Owner,
    pub path: FieldPath,
    /// As it stands, or as it is derived.
    pub value: f64,
}

impl Tunable {
    /// The subject's come first, then the inputs, then the rules. Seeds, counts of trials and the steps of a
    /// recording or a story are not tunables.
    pub fn all(catalogs: &Catalogs, scenario: &Scenario) -> Result<Vec<Self>, Problem> {
        Self::all_with(catalogs, scenario, &[])
    }

    /// With those of each entry that one of these keys is on, however late the run reads it.
    pub fn all_with(catalogs: &Catalogs, scenario: &Scenario, keys: &[String]) -> Result<Vec<Self>, Problem> {
        let (listing, (_, reads)) = (scenario.experiment, scenario.first_trial().metrics(catalogs)?);
        let mut all = Vec::new();
        let mut add = |owner: Owner, record: &Value| {
            let is_tuned = |field: &&Field| field.inputs_of.is_none() && !field.counts_trials && field.key != "seed";
            let leaves =
                owner.fields().iter().filter(is_tuned).flat_map(|field| leaves(std::slice::from_ref(field), record));
            all.extend(leaves.filter(|leaf| leaf.is_number() && !leaf.group.is_empty()).filter_map(|leaf| {
                Some(Self { owner: owner.clone(), value: leaf.path.get(record).as_f64()?, path: leaf.path })
            }));
            all.len()
        };
        let entries: IndexSet<_> = reads.entries.iter().map(|read| (read.catalog, read.entry.id())).collect();
        let (rules, subjects): (Vec<_>, Vec<_>) = entries.into_iter().partition(|(catalog, _)| catalog.holds_rules());
        let effective = |&(catalog, id): &(crate::catalog::CatalogId, &str)| {
            Some((Owner::entry(catalog, id), catalog.effective(catalogs.get(catalog).entry(id)?, catalogs)))
        };
        let mut count = 0;
        for subject @ (catalog, id) in &subjects {
            let is_wanted = || keys.iter().any(|key| key.starts_with(&format!("{}/{id}/", catalog.key())));
            if let Some((owner, record)) = (count < ENOUGH || is_wanted()).then(|| effective(subject)).flatten() {
                count = add(owner, &record);
            }
        }
        add(Owner::Inputs(listing), &scenario.inputs);
        listing.borrowed_inputs().for_each(|(key, lender)| _ = add(Owner::Inputs(lender), &scenario.inputs[key]));
        rules.iter().filter_map(effective).for_each(|(owner, record)| _ = add(owner, &record));
        Ok(all)
    }

    /// By its field's path or, where several have that, by [`Self::key`].
    pub fn find(all: &[Self], name: &str) -> Result<Self, Problem> {
        let named: Vec<_> =
            all.iter().filter(|tunable| tunable.path.as_str() == name || tunable.key() == name).collect();
        let listed = |names: IndexSet<String>| Vec::from_iter(names).join(", ");
        match named[..] {
            [only] => Ok(only.clone()),
            [] => {
                let known = listed(all.iter().map(|tunable| tunable.path.to_string()).collect());
                Err(Problem::new(format!("This run has no tunable {}. It has {known}.", quoted(name))))
            }
            _ => Err(Problem::new(format!(
                "{} could be any of {}.",
                quoted(name),
                listed(named.iter().map(|tunable| tunable.key()).collect())
            ))),
        }
    }

    /// For scripts, such as `ships/corvette/propellant_kg`.
    pub fn key(&self) -> String {
        match &self.owner {
            Owner::Entry(catalog, id) => format!("{}/{id}/{}", catalog.key(), self.path),
            Owner::Inputs(listing) => format!("{}/{}", listing.id, self.path),
        }
    }

    /// The same number, whatever its value.
    pub fn is(&self, other: &Self) -> bool {
        self.owner == other.owner && self.path == other.path
    }

    pub fn leaf(&self) -> Leaf {
        let fields = self.owner.fields();
        Leaf::at(fields, self.path.as_str()).unwrap_or_else(|| Leaf::root(&fields[0]))
    }

    pub fn scale(&self) -> Scale {
        let fixed = || Scale {
            unit: shakedown_sim::declare::Unit::Plain,
            limits: self.value..=self.value,
            slider: self.value..=self.value,
            whole: false,
        };
        self.leaf().field.scale().cloned().unwrap_or_else(fixed)
    }

    pub fn owner_name<'a>(&'a self, catalogs: &'a Catalogs) -> &'a str {
        match &self.owner {
            Owner::Entry(catalog, id) => catalogs.get(*catalog).entry(id).map_or(id, |entry| entry.name()),
            Owner::Inputs(listing) => listing.title,
        }
    }

    pub fn set(&self, value: f64) -> Edit {
        self.owner.set(self.path.clone(), value)
    }

    /// What a change is measured against: its own size or, at zero, its slider's.
    pub(super) fn size(&self) -> f64 {
        let slider = self.scale().slider;
        if self.value == 0.0 { (slider.end() - slider.start()).clamp(1e-9, 1e9) } else { self.value.abs() }
    }
}
