//! All of a designer's work as one value.

mod changes;
mod history;
mod place;

pub use changes::{Change, ChangeKind};
pub use history::History;
pub use place::{Edit, Owner};

use crate::catalog::{Catalogs, Entry};
use crate::experiment::Listing;
use crate::{Problem, json};
use serde_json::Value;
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

    /// The record as it is stored.
    pub fn record(&self, owner: &Owner) -> Option<&Value> {
        match owner {
            Owner::Entry(catalog, id) => Some(self.tuned.get(*catalog).entry(id)?.record()),
            Owner::Inputs(listing) => Some(self.inputs(listing)),
        }
    }

    pub fn stock_record(&self, owner: &Owner) -> Option<&Value> {
        match owner {
            Owner::Entry(catalog, id) => Some(self.baseline.get(*catalog).entry(id)?.record()),
            Owner::Inputs(listing) => Some(listing.defaults()),
        }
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
        let mut edited = self.clone();
        // A record is checked once all its edits are in, as they may be valid only together.
        for edits in edits.chunk_by(|a, b| a.owner == b.owner) {
            let owner = &edits[0].owner;
            let mut record = edited.record(owner).cloned().ok_or_else(|| Problem::new("That entry is gone."))?;
            for edit in edits {
                if !json::same(edit.path.get(&record), &edit.value) {
                    edit.path.set(&mut record, edit.value.clone());
                }
            }
            match owner {
                Owner::Inputs(listing) => edited.set_inputs(listing, record)?,
                Owner::Entry(catalog, _) => {
                    let entry = Entry::new(*catalog, record).map_err(|mut problems| problems.swap_remove(0))?;
                    edited.tuned.put(*catalog, entry);
                }
            }
        }
        Ok(edited)
    }
}
