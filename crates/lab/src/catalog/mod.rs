//! The game's data. An entry is held as the JSON it came as, beside the typed values that it resolves to.

mod audit;
mod entry;
mod file;
mod kinds;
mod layout;
mod table;

pub use audit::{Check, Culprit, audit};
pub use entry::Entry;
pub use file::CatalogFile;
pub use kinds::{CatalogId, EntryType};
pub use table::Catalog;
pub(crate) use table::{MOST_ANCESTORS, MOST_ENTRIES, RecordFault};

use crate::Problem;
use crate::problem::quoted;
use crate::tools::{TARGETS_KEY, Targets};
use serde_json::Value;
use shakedown_sim::vehicle::Part;
use std::sync::{Arc, LazyLock};

/// The id of the one entry in each catalog of rules.
pub const RULES_ID: &str = "game";

/// One of each catalog, and the targets that they are held to. A copy shares everything that is not then edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogs {
    tables: Vec<Arc<Catalog>>,
    pub targets: Targets,
}

impl Catalogs {
    /// The catalogs built into this release, which may be a studio's own and so may be faulty.
    pub fn built_in() -> Result<&'static Self, &'static Problem> {
        static BUILT_IN: LazyLock<Result<Catalogs, Problem>> = LazyLock::new(|| {
            let read = |id: &CatalogId| {
                let named = |problem: Problem| problem.within(&format!("catalogs/{}.json", id.key()));
                let file =
                    CatalogFile::read(id.stock_bytes()).map_err(|problems| named(Problem::first_of(problems)))?;
                if file.catalog.id() != *id {
                    return Err(named(Problem::new(format!("It holds the {} catalog.", file.catalog.id().label()))));
                }
                Ok(Arc::new(file.catalog))
            };
            let targets =
                crate::json::read(shakedown_catalogs::file(TARGETS_KEY)).and_then(|file| Targets::from_file(&file));
            let catalogs = Catalogs {
                tables: CatalogId::ALL.iter().map(read).collect::<Result<_, _>>()?,
                targets: targets.map_err(|problem| problem.within("catalogs/targets.json"))?,
            };
            catalogs.check_fitted_parts().map(|()| catalogs)
        });
        BUILT_IN.as_ref()
    }

    /// For use once [`Self::built_in`] has passed.
    pub fn stock() -> &'static Self {
        Self::built_in().unwrap_or_else(|problem| panic!("{problem}"))
    }

    pub fn get(&self, id: CatalogId) -> &Arc<Catalog> {
        &self.tables[id as usize]
    }

    pub fn replace(&mut self, catalog: Arc<Catalog>) {
        let index = catalog.id() as usize;
        self.tables[index] = catalog;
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
