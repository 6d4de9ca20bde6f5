use crate::Problem;
use crate::catalog::{Catalog, CatalogId, Catalogs, Entry, EntryType, RULES_ID};
use crate::quantity::UnitSystem;
use shakedown_sim::declare::Unit;
use std::sync::Arc;

/// An entry that a run depends on.
#[derive(Clone, Debug)]
pub struct Read {
    pub catalog: CatalogId,
    pub entry: Arc<Entry>,
}

/// All that a run depends on.
#[derive(Clone, Debug, Default)]
pub struct Reads {
    pub entries: Vec<Read>,
    /// Catalogs that it went through, so that an entry added to one changes the run too.
    pub whole: Vec<Arc<Catalog>>,
}

impl Reads {
    pub fn hold_in(&self, catalogs: &Catalogs) -> bool {
        self.whole.iter().all(|catalog| catalogs.get(catalog.id()) == catalog)
            && self.entries.iter().all(|read| catalogs.get(read.catalog).entry(read.entry.id()) == Some(&read.entry))
    }

    pub fn touch(&self, catalog: CatalogId) -> bool {
        self.entries.iter().any(|read| read.catalog == catalog)
    }
}

/// An entry's id, and other typed values for it.
pub(crate) type StandIn<'a> = (&'a str, Box<dyn std::any::Any + Send + Sync>);

/// A run's way to the catalogs. It notes what is read, so that a link carries just that and a bench reruns
/// only when one of those entries changes.
pub struct Context<'a> {
    catalogs: &'a Catalogs,
    reads: Reads,
    /// A study's values, in place of some entries' own.
    stand_ins: &'a [StandIn<'a>],
    is_for_metrics: bool,
    /// For the wording of findings only.
    pub units: UnitSystem,
}

impl<'a> Context<'a> {
    pub fn new(catalogs: &'a Catalogs) -> Self {
        Self { catalogs, reads: Reads::default(), stand_ins: &[], is_for_metrics: false, units: UnitSystem::Metric }
    }

    pub(crate) fn for_metrics(catalogs: &'a Catalogs, stand_ins: &'a [StandIn<'a>]) -> Self {
        Self { stand_ins, is_for_metrics: true, ..Self::new(catalogs) }
    }

    /// Nobody will look at the findings or the hash, so a run may stop once its metrics are settled.
    pub fn is_for_metrics(&self) -> bool {
        self.is_for_metrics
    }

    /// The entry that the input called `input` names.
    pub fn entry<T: EntryType>(&mut self, input: &str, id: &str) -> Result<&'a T, Problem> {
        if let Some(values) =
            self.stand_ins.iter().filter(|(name, _)| *name == id).find_map(|(_, values)| values.downcast_ref())
        {
            return Ok(values);
        }
        let entry = self.catalogs.entry(T::CATALOG, id).map_err(|problem| problem.at(input))?;
        self.reads.entries.push(Read { catalog: T::CATALOG, entry: entry.clone() });
        entry.values().ok_or_else(|| Problem::new("That entry belongs to another catalog.").at(input))
    }

    pub fn rules<T: EntryType>(&mut self) -> Result<&'a T, Problem> {
        self.entry("", RULES_ID)
    }

    pub fn whole(&mut self, id: CatalogId) -> &'a Catalog {
        self.reads.whole.push(self.catalogs.get(id).clone());
        self.catalogs.get(id)
    }

    /// The first `most` entries of a catalog, in order.
    pub fn each<T: EntryType>(&mut self, most: usize) -> Result<Vec<(&'a Arc<Entry>, &'a T)>, Problem> {
        self.whole(T::CATALOG).entries().take(most).map(|entry| Ok((entry, self.entry("", entry.id())?))).collect()
    }

    pub fn show(&self, value: f64, unit: Unit) -> String {
        self.units.show_roughly(value, unit)
    }

    pub fn into_reads(self) -> Reads {
        self.reads
    }
}
