//! Where a tunable lives, and an edit to it.

use crate::catalog::{CatalogId, Catalogs, Entry, RULES_ID};
use crate::experiment::Listing;
use crate::json;
use crate::record::FieldPath;
use serde_json::Value;
use shakedown_sim::declare::Field;
use std::sync::Arc;

/// A record that can be edited.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Owner {
    Entry(CatalogId, String),
    Inputs(&'static Listing),
}

impl Owner {
    pub fn entry(catalog: CatalogId, id: &str) -> Self {
        Self::Entry(catalog, id.to_owned())
    }

    pub fn rules(catalog: CatalogId) -> Self {
        Self::entry(catalog, RULES_ID)
    }

    pub(super) fn entry_in<'a>(&self, catalogs: &'a Catalogs) -> Option<&'a Arc<Entry>> {
        match self {
            Self::Entry(catalog, id) => catalogs.get(*catalog).entry(id),
            Self::Inputs(_) => None,
        }
    }

    pub fn catalog(&self) -> Option<CatalogId> {
        if let Self::Entry(catalog, _) = self { Some(*catalog) } else { None }
    }

    pub fn fields(&self) -> &'static [Field] {
        match self {
            Self::Entry(catalog, _) => catalog.fields(),
            Self::Inputs(listing) => (listing.inputs)(),
        }
    }

    /// Null clears an optional value.
    pub fn set(&self, path: impl Into<FieldPath>, value: impl Into<Value>) -> Edit {
        Edit { owner: self.clone(), path: path.into(), value: json::as_typed(value.into()) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub owner: Owner,
    pub path: FieldPath,
    pub value: Value,
}
