//! All of a designer's work as one value.

mod bulk;
mod changes;
mod entries;
mod history;
mod merge;
mod place;

pub use bulk::Operation;
pub(crate) use changes::catalog_changes;
pub use changes::{Change, ChangeKind};
pub(crate) use entries::without;
pub use entries::{Copying, Reference};
pub use history::History;
pub use merge::Standing;
pub use place::{Edit, Owner};

use crate::catalog::{Catalog, Catalogs, Entry};
use crate::experiment::Listing;
use crate::record::FieldPath;
use crate::{Problem, json};
use indexmap::IndexMap;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

pub const LONGEST_NOTE: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// What counts as stock: this site's catalogs, with any entries that a link or an older draft brought.
    pub baseline: Catalogs,
    pub tuned: Catalogs,
    /// Only for experiments whose inputs are not the defaults.
    inputs: BTreeMap<&'static str, Arc<Value>>,
    pub note: String,
}

impl Document {
    pub fn new(stock: &Catalogs) -> Self {
        Self { baseline: stock.clone(), tuned: stock.clone(), inputs: BTreeMap::new(), note: String::new() }
    }

    pub fn inputs<'a>(&'a self, listing: &'a Listing) -> &'a Value {
        self.inputs.get(listing.id).map_or(listing.defaults(), |inputs| inputs)
    }

    pub(crate) fn set_inputs(&mut self, listing: &'static Listing, inputs: Value) -> Result<(), Problem> {
        let inputs = listing.complete(inputs)?;
        if json::same(&inputs, listing.defaults()) {
            self.inputs.remove(listing.id);
        } else {
            self.inputs.insert(listing.id, Arc::new(inputs));
        }
        Ok(())
    }

    /// The record, with all that it inherits.
    pub fn record(&self, owner: &Owner) -> Option<&Value> {
        match owner {
            Owner::Entry(catalog, id) => Some(self.tuned.get(*catalog).entry(id)?.record()),
            Owner::Inputs(listing) => Some(self.inputs(listing)),
        }
    }

    pub fn entry(&self, owner: &Owner) -> Option<&Arc<Entry>> {
        owner.entry_in(&self.tuned)
    }

    fn stock_entry(&self, owner: &Owner) -> Option<&Arc<Entry>> {
        owner.entry_in(&self.baseline)
    }

    /// The record that a reset takes `key` from. For what a variant inherits in stock, that is its parent as tuned.
    fn stock_record(&self, owner: &Owner, key: &str) -> Option<&Value> {
        if let Owner::Inputs(listing) = owner {
            return Some(listing.defaults());
        }
        let stock = self.stock_entry(owner)?;
        Some(stock.inherits(key).and(self.entry(owner)?.parent()).unwrap_or(stock).record())
    }

    /// The record with every derived value written in.
    pub fn effective(&self, owner: &Owner) -> Option<Value> {
        match owner {
            Owner::Entry(catalog, id) => Some(catalog.effective(self.tuned.get(*catalog).entry(id)?, &self.tuned)),
            Owner::Inputs(listing) => Some(self.inputs(listing).clone()),
        }
    }

    /// The document with all of these edits made, or the reason why none of them can be.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Problem> {
        if let [Edit { owner: Owner::Entry(catalog, old), path, value: Value::String(new) }] = edits
            && path.as_str() == "id"
        {
            return self.with_id_changed(*catalog, old, new);
        }
        let mut edited = self.clone();
        // A record is checked once all its edits are in, as they may be valid only together.
        let mut by_owner: IndexMap<&Owner, Vec<&Edit>> = IndexMap::new();
        edits.iter().for_each(|edit| by_owner.entry(&edit.owner).or_default().push(edit));
        // A catalog is rebuilt once for each generation, parents first, however many entries change.
        let turn = |owner: &Owner| (owner.catalog(), self.entry(owner).map(|entry| entry.depth()));
        by_owner.sort_by_cached_key(|owner, _| turn(owner));
        for generation in Vec::from_iter(by_owner).chunk_by(|a, b| turn(a.0) == turn(b.0)) {
            let mut records = Vec::new();
            for (owner, edits) in generation {
                let mut record = edited.record(owner).cloned().ok_or_else(|| Problem::new("That entry is gone."))?;
                for edit in edits {
                    if !json::same(edit.path.get(&record), &edit.value) {
                        edit.path.set(&mut record, edit.value.clone());
                    }
                }
                match owner {
                    Owner::Inputs(listing) => edited.set_inputs(listing, record)?,
                    Owner::Entry(catalog, id) => {
                        records.push(edited.own_record(edited.tuned.entry(*catalog, id)?, owner, record));
                    }
                }
            }
            if let Some(catalog) = generation[0].0.catalog() {
                edited.tuned.put(catalog, records)?;
            }
        }
        edited.tuned.check_fitted_parts()?;
        Ok(edited)
    }

    /// What an entry must hold itself to come to `merged`. A variant keeps only what differs from its parent, and
    /// what it overrides in stock.
    fn own_record(&self, entry: &Entry, owner: &Owner, merged: Value) -> Value {
        let Some(parent) = entry.parent() else { return merged };
        let mut own = Value::clone(entry.own());
        for field in owner.fields().iter().filter(|field| !json::same(&merged[field.key], &entry.record()[field.key])) {
            let (key, value) = (field.key, &merged[field.key]);
            let otherwise = if field.inherited { &parent.record()[key] } else { &Value::Null };
            let overrides_in_stock = self.stock_entry(owner).is_some_and(|stock| stock.own().get(key).is_some());
            if json::same(value, otherwise) && !(overrides_in_stock && field.inherited) {
                own.as_object_mut().map(|members| members.shift_remove(key));
            } else {
                own[key] = value.clone();
            }
        }
        own
    }

    /// The edit that marks a number as checked against the game, or takes that mark off.
    pub fn toggle_confirmed(&self, owner: &Owner, path: &FieldPath) -> Option<Edit> {
        let entry = self.entry(owner)?;
        let mut marks = entry.own()["confirmed"].as_array().cloned().unwrap_or_default();
        marks.retain(|mark| mark["field"] != path.as_str());
        if !entry.is_confirmed(path) {
            marks.push(json!({ "field": path, "value": path.get(entry.record()).as_f64()? }));
        }
        Some(owner.set("confirmed", Some(marks).filter(|marks| !marks.is_empty())))
    }

    /// With its inputs as they are.
    pub(crate) fn with_stock_catalogs(&self) -> Self {
        Self { tuned: self.baseline.clone(), ..self.clone() }
    }

    /// The document with another catalog in place of its own.
    pub fn with_catalog(&self, catalog: Arc<Catalog>) -> Result<Self, Problem> {
        let mut document = self.clone();
        document.tuned.replace(catalog);
        document.tuned.check_fitted_parts().map(|()| document)
    }
}
