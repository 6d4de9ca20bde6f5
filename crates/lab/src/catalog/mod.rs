//! The game's data. An entry is held as the JSON it came as, beside the typed values that it resolves to.

mod audit;
mod entry;
mod file;
mod kinds;
mod table;

pub use audit::{Check, audit};
pub use entry::Entry;
pub use file::CatalogFile;
pub use kinds::{CatalogId, EntryType};
pub use table::Catalog;

use crate::Problem;
use crate::problem::quoted;
use serde_json::Value;
use shakedown_sim::vehicle::Part;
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

    /// Each record replaces the entry with its id, or is added at the end.
    pub(crate) fn put(&mut self, id: CatalogId, records: impl IntoIterator<Item = Value>) -> Result<(), Problem> {
        self.replace_if_changed(self.get(id).with(records)?);
        Ok(())
    }

    /// An unchanged catalog stays the same allocation, which makes comparing documents cheap.
    pub(crate) fn replace_if_changed(&mut self, catalog: Catalog) {
        if catalog != **self.get(catalog.id()) {
            self.replace(Arc::new(catalog));
        }
    }

    /// A vehicle cannot be simulated without the parts that it wears.
    pub fn check_fitted_parts(&self) -> Result<(), Problem> {
        for vehicle in self.get(CatalogId::Vehicles).entries() {
            if let Some((slot, id)) =
                vehicle.fitted_parts().find(|&(slot, id)| self.values(id).is_none_or(|part: &Part| part.kind != slot))
            {
                let message = format!(
                    "It wears {} as its {}, and there would be no such part. Take it off first.",
                    quoted(id),
                    slot.key()
                );
                return Err(Problem::new(message).within(vehicle.name()).at(slot.slot_key()));
            }
        }
        Ok(())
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
