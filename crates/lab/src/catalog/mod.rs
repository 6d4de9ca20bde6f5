//! The game's data. An entry is held as the JSON it came as, beside the typed values that it resolves to.

mod entry;
mod file;
mod kinds;

pub use entry::Entry;
pub use file::{Catalog, CatalogFile};
pub use kinds::{CatalogId, EntryType};

use crate::Problem;
use crate::problem::quoted;
use std::sync::{Arc, LazyLock};

/// The id of the one entry in each catalog of rules.
pub const RULES_ID: &str = "game";

/// One of each catalog. A copy shares everything that is not then edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogs(Vec<Arc<Catalog>>);

impl Catalogs {
    /// The catalogs built into this release.
    pub fn stock() -> &'static Self {
        static STOCK: LazyLock<Catalogs> = LazyLock::new(|| {
            let read = |id: &CatalogId| match CatalogFile::read(id.stock_text().as_bytes()) {
                Ok(file) => Arc::new(file.catalog),
                Err(problems) => panic!("catalogs/{}.json is invalid: {}", id.key(), problems[0]),
            };
            Catalogs(CatalogId::ALL.iter().map(read).collect())
        });
        &STOCK
    }

    pub fn get(&self, id: CatalogId) -> &Arc<Catalog> {
        &self.0[id as usize]
    }

    pub fn replace(&mut self, catalog: Arc<Catalog>) {
        let index = catalog.id() as usize;
        self.0[index] = catalog;
    }

    /// Replaces the entry with this id, or adds it at the end.
    pub fn put(&mut self, catalog: CatalogId, entry: Arc<Entry>) {
        if self.get(catalog).entry(entry.id()) != Some(&entry) {
            Arc::make_mut(&mut self.0[catalog as usize]).put(entry);
        }
    }

    pub fn entry(&self, catalog: CatalogId, id: &str) -> Result<&Arc<Entry>, Problem> {
        self.get(catalog).entry(id).ok_or_else(|| {
            let known: Vec<_> = self.get(catalog).entries().take(50).map(|entry| entry.id()).collect();
            Problem::new(format!("{} has no entry {}. It has {}.", catalog.label(), quoted(id), known.join(", ")))
        })
    }

    pub fn values<T: EntryType>(&self, id: &str) -> Option<&T> {
        self.get(T::CATALOG).entry(id)?.values()
    }
}
