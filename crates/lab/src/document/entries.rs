//! Adding, renaming and deleting entries, with the references to them kept whole.

use super::{Document, Edit, Owner};
use crate::Problem;
use crate::catalog::{Catalog, CatalogId, Entry, RecordFault};
use crate::experiment::LISTINGS;
use crate::experiment::campaign::ending::FactionId;
use crate::problem::quoted;
use crate::record::{Leaf, leaves};
use crate::tools::{Scenario, Targets};
use serde_json::{Value, json};
use shakedown_sim::combat::Arm;
use std::collections::HashSet;
use std::sync::Arc;

/// How a new entry takes after an old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copying {
    /// Its values, under a fresh name and with no tie to any other entry.
    New,
    Duplicate,
    Variant,
}

/// A field that names an entry.
#[derive(Clone, Debug)]
pub struct Reference {
    pub owner: Owner,
    pub owner_name: String,
    pub leaf: Leaf,
}

impl Catalog {
    /// An id made of a name, which no entry has yet.
    pub(crate) fn unused_id(&self, name: &str) -> String {
        let lower = name.to_lowercase();
        let words: Vec<_> =
            lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String =
            if words.is_empty() { "entry".to_owned() } else { words.join("_").chars().take(150).collect() };
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        [stem.clone()].into_iter().chain(numbered).find(|id| self.entry(id).is_none()).unwrap_or_default()
    }
}

impl Document {
    /// The new entry goes just after the old one. Also gives its id.
    pub fn with_copy(&self, catalog: CatalogId, id: &str, copying: Copying) -> Result<(Self, String), Problem> {
        let (table, source) = (self.tuned.get(catalog), self.tuned.entry(catalog, id)?);
        let short: String = source.name().chars().take(180).collect();
        let (name, mut record) = match copying {
            Copying::New => ("New entry".to_owned(), without(source.record(), &["inherits", "confirmed"])),
            Copying::Duplicate => (format!("{short} copy"), Value::clone(source.own())),
            Copying::Variant => (format!("{short} variant"), json!({ "id": "", "name": "", "inherits": id })),
        };
        let new_id = table.unused_id(&name);
        (record["id"], record["name"]) = (new_id.as_str().into(), name.into());
        let mut records = table.records_with([]);
        records.insert(table.index_of(id).map_or(0, |index| index + 1), Arc::new(record));
        Ok((self.holding(catalog, &records)?, new_id))
    }

    pub(super) fn with_id_changed(&self, catalog: CatalogId, old: &str, new: &str) -> Result<Self, Problem> {
        if new != old && self.tuned.get(catalog).entry(new).is_some() {
            return Err(Problem::new(format!("Another entry has the id {}.", quoted(new))));
        }
        self.tuned.entry(catalog, old)?;
        let is_fixed = match catalog {
            CatalogId::Weapons => Arm::from_key(old).is_some(),
            CatalogId::Factions => FactionId::from_key(old).is_some(),
            _ => false,
        };
        if is_fixed && new != old {
            return Err(Problem::new(format!(
                "The id {} is the game’s own, and its rules go by it. Change the name instead.",
                quoted(old)
            )));
        }
        let renamed = self.tuned.get(catalog).entries().map(|entry| {
            let mut own = entry.own().clone();
            for key in ["id", "inherits"].into_iter().filter(|&key| entry.own()[key] == old) {
                Arc::make_mut(&mut own)[key] = new.into();
            }
            own
        });
        let (mut document, mut targets) =
            (self.holding(catalog, &renamed.collect::<Vec<_>>())?, self.tuned.targets.to_vec());
        for Scenario { experiment, inputs } in targets.iter_mut().map(|target| &mut target.scenario) {
            for leaf in leaves((experiment.inputs)(), inputs) {
                if leaf.entry_catalog() == Some(catalog) && leaf.path.get(inputs) == old {
                    leaf.path.set(inputs, new.into());
                }
            }
        }
        document.tuned.targets = Targets::of(targets)?;
        document.edited(&Vec::from_iter(document.references(catalog, &[old]).iter().map(|at| at.set(new))))
    }

    /// A variant that outlives its parent keeps the values that it had. A reference that may be empty is emptied,
    /// and any other is left for the list of problems.
    pub fn without_entries(&self, catalog: CatalogId, ids: &[&str]) -> Result<Self, Problem> {
        let gone: HashSet<_> = ids.iter().copied().collect();
        let kept = self.tuned.get(catalog).entries().filter(|entry| !gone.contains(entry.id()));
        let own = |entry: &Arc<Entry>| match entry.parent() {
            Some(parent) if gone.contains(parent.id()) => Arc::new(without(entry.record(), &["inherits"])),
            _ => entry.own().clone(),
        };
        let records: Vec<_> = kept.map(own).collect();
        if records.is_empty() {
            return Err(Problem::new(format!("{} must keep at least one entry.", catalog.label())));
        }
        let document = self.holding(catalog, &records)?;
        let emptied = document.references(catalog, ids).into_iter().filter(|at| at.leaf.field.optional);
        document.edited(&Vec::from_iter(emptied.map(|at| at.set(Value::Null))))
    }

    /// The fields that name any of `ids`. An experiment's own subject is not one, as that follows the selection.
    pub fn references(&self, catalog: CatalogId, ids: &[&str]) -> Vec<Reference> {
        let (ids, mut found): (HashSet<_>, _) = (ids.iter().copied().collect(), Vec::new());
        let mut search = |owner: &dyn Fn() -> Owner, name: &str, record: &Value, leaves: &[Leaf]| {
            for leaf in leaves.iter().filter(|leaf| leaf.path.get(record).as_str().is_some_and(|id| ids.contains(id))) {
                found.push(Reference { owner: owner(), owner_name: name.to_owned(), leaf: leaf.clone() });
            }
        };
        let naming = |fields, record| {
            leaves(fields, record).into_iter().filter(|leaf: &Leaf| leaf.entry_catalog() == Some(catalog))
        };
        for &id in CatalogId::ALL {
            let leaves: Vec<_> = naming(id.fields(), &Value::Null).collect();
            for entry in self.tuned.get(id).entries() {
                search(&|| Owner::entry(id, entry.id()), entry.name(), entry.own(), &leaves);
            }
        }
        for &listing in LISTINGS {
            let inputs = self.inputs(listing);
            let inner = naming((listing.inputs)(), inputs)
                .filter(|leaf| leaf.root.inputs_of.is_none() && leaf.path.as_str() != leaf.root.key);
            search(&|| Owner::Inputs(listing), listing.title, inputs, &inner.collect::<Vec<_>>());
        }
        for Scenario { experiment, inputs } in self.tuned.targets.iter().map(|target| &target.scenario) {
            let leaves: Vec<_> = naming((experiment.inputs)(), inputs).collect();
            search(&|| Owner::Inputs(experiment), &format!("A target on {}", experiment.title), inputs, &leaves);
        }
        found
    }

    fn holding(&self, catalog: CatalogId, records: &[Arc<Value>]) -> Result<Self, Problem> {
        let mut document = self.clone();
        document.tuned.replace_if_changed(self.tuned.get(catalog).holding(records).map_err(RecordFault::first_of)?);
        Ok(document)
    }
}

impl Reference {
    fn set(&self, value: impl Into<Value>) -> Edit {
        self.owner.set(self.leaf.path.clone(), value)
    }
}

/// Also without the empty fields that a variant's merged record has.
pub(crate) fn without(record: &Value, keys: &[&str]) -> Value {
    let members = record.as_object().into_iter().flatten();
    let kept = members.filter(|(key, value)| !keys.contains(&key.as_str()) && !value.is_null());
    kept.map(|(key, value)| (key.clone(), value.clone())).collect()
}
