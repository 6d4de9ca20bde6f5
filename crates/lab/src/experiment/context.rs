use crate::Problem;
use crate::catalog::{CatalogId, Catalogs, Entry, EntryType, RULES_ID};
use crate::quantity::UnitSystem;
use shakedown_sim::declare::Unit;
use std::sync::Arc;

/// An entry that a run depends on.
#[derive(Clone, Debug)]
pub struct Read {
    pub catalog: CatalogId,
    pub entry: Arc<Entry>,
}

impl Read {
    pub fn holds_in(&self, catalogs: &Catalogs) -> bool {
        catalogs.get(self.catalog).entry(self.entry.id()) == Some(&self.entry)
    }
}

/// A run's way to the catalogs. It notes what is read, so that a link carries just that and a bench reruns
/// only when one of those entries changes.
pub struct Context<'a> {
    catalogs: &'a Catalogs,
    reads: Vec<Read>,
    /// For the wording of findings only.
    pub units: UnitSystem,
}

impl<'a> Context<'a> {
    pub fn new(catalogs: &'a Catalogs) -> Self {
        Self { catalogs, reads: Vec::new(), units: UnitSystem::Metric }
    }

    /// The entry that the input called `input` names.
    pub fn entry<T: EntryType>(&mut self, input: &str, id: &str) -> Result<&'a T, Problem> {
        let entry = self.catalogs.entry(T::CATALOG, id).map_err(|problem| problem.at(input))?;
        self.reads.push(Read { catalog: T::CATALOG, entry: entry.clone() });
        entry.values().ok_or_else(|| Problem::new("That entry belongs to another catalog.").at(input))
    }

    pub fn rules<T: EntryType>(&mut self) -> Result<&'a T, Problem> {
        self.entry("", RULES_ID)
    }

    pub fn show(&self, value: f64, unit: Unit) -> String {
        self.units.show_roughly(value, unit)
    }

    pub fn into_reads(self) -> Vec<Read> {
        self.reads
    }
}
