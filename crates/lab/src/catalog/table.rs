//! One catalog: its entries in order, each resolved through the entry that it inherits from.

use super::entry::name_in;
use super::{CatalogId, Entry, RULES_ID};
use crate::Problem;
use crate::problem::quoted;
use indexmap::IndexMap;
use serde_json::Value;
use std::collections::BTreeSet;
use std::collections::HashMap;
use std::sync::Arc;

pub(crate) const MOST_ENTRIES: usize = 20_000;
pub const MOST_ANCESTORS: usize = 8;

#[derive(Clone, Debug)]
pub struct Catalog {
    id: CatalogId,
    /// The file's top level, with null for `entries`, so that its other keys keep their places.
    header: Value,
    entries: IndexMap<Arc<str>, Arc<Entry>>,
    /// The text that it was read from, which a save keeps to wherever nothing has changed.
    layout: Arc<String>,
}

/// With the index of the record at fault, where it is one record's.
#[derive(Clone, Debug)]
pub(crate) struct RecordFault(pub Option<usize>, pub Problem);

impl RecordFault {
    pub fn first_of(faults: Vec<Self>) -> Problem {
        Problem::first_of(faults.into_iter().map(|fault| fault.1).collect())
    }

    pub(super) fn numbered(self) -> Problem {
        self.0.into_iter().fold(self.1, |problem, index| problem.within(&format!("Entry {}", index + 1)))
    }
}

impl Catalog {
    /// Entries of `earlier` that have not changed are shared, not checked again.
    pub(crate) fn new(
        id: CatalogId,
        header: Value,
        records: &[Arc<Value>],
        earlier: Option<&Self>,
    ) -> Result<Self, Vec<RecordFault>> {
        if !(1..=MOST_ENTRIES).contains(&records.len()) || !header.is_object() {
            let problem = Problem::new(format!("A catalog must have a list of 1 to {MOST_ENTRIES} entries."));
            return Err(vec![RecordFault(None, problem.at("entries"))]);
        }
        let mut resolver = Resolver {
            id,
            records,
            earlier,
            places: HashMap::new(),
            resolved: vec![None; records.len()],
            problems: Vec::new(),
        };
        for (index, entry_id) in
            records.iter().enumerate().filter_map(|(index, record)| Some((index, record["id"].as_str()?)))
        {
            if let Some(first) = resolver.places.insert(entry_id, index) {
                let message = format!("Entries {} and {} both have the id {}.", first + 1, index + 1, quoted(entry_id));
                resolver.problems.push(RecordFault(None, Problem::new(message).at("id")));
            }
        }
        let resolved = (0..records.len()).filter_map(|index| resolver.resolve(index, 0));
        let entries: IndexMap<_, _> = resolved.map(|entry| (Arc::from(entry.id()), entry)).collect();
        if resolver.problems.is_empty() && id.holds_rules() && !(entries.len() == 1 && entries.contains_key(RULES_ID)) {
            let problem = Problem::new(format!("{} must have one entry, with the id “{RULES_ID}”.", id.label()));
            resolver.problems.push(RecordFault(None, problem));
        }
        let layout = earlier.map(|earlier| earlier.layout.clone()).unwrap_or_default();
        if resolver.problems.is_empty() { Ok(Self { id, header, entries, layout }) } else { Err(resolver.problems) }
    }

    /// This catalog's records, with each of `records` in place of the one with its id, or else at the end.
    pub(crate) fn records_with(&self, records: impl IntoIterator<Item = Value>) -> Vec<Arc<Value>> {
        let mut all: Vec<_> = self.entries().map(|entry| entry.own().clone()).collect();
        for record in records {
            match record["id"].as_str().and_then(|id| self.entries.get_index_of(id)) {
                Some(index) => all[index] = Arc::new(record),
                None => all.push(Arc::new(record)),
            }
        }
        all
    }

    pub(crate) fn with(&self, records: impl IntoIterator<Item = Value>) -> Result<Self, Problem> {
        let records: Vec<_> = records.into_iter().collect();
        if let [record] = &records[..]
            && let Some(old) = self.childless_twin_of(record)
        {
            let entry = Entry::new(self.id, Arc::new(record.clone()), old.parent().cloned());
            let mut catalog = self.clone();
            catalog.entries[old.id()] = entry.map_err(Problem::first_of)?;
            return Ok(catalog);
        }
        self.holding(&self.records_with(records)).map_err(RecordFault::first_of)
    }

    /// The entry that `record` can replace with nothing else to resolve, as on each frame of a drag.
    fn childless_twin_of(&self, record: &Value) -> Option<&Arc<Entry>> {
        let old = self.entry(record["id"].as_str()?).filter(|old| old.own()["inherits"] == record["inherits"])?;
        self.entries().all(|entry| entry.parent().is_none_or(|parent| parent.id() != old.id())).then_some(old)
    }

    /// This catalog with these records in place of its own.
    pub(crate) fn holding(&self, records: &[Arc<Value>]) -> Result<Self, Vec<RecordFault>> {
        Self::new(self.id, self.header.clone(), records, Some(self))
    }

    pub(crate) fn layout(&self) -> &Arc<String> {
        &self.layout
    }

    pub(crate) fn laid_out_as(self, layout: Arc<String>) -> Self {
        Self { layout, ..self }
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.entries.get_index_of(id)
    }

    pub fn id(&self) -> CatalogId {
        self.id
    }

    pub(crate) fn header(&self) -> &Value {
        &self.header
    }

    pub fn entry(&self, id: &str) -> Option<&Arc<Entry>> {
        self.entries.get(id)
    }

    /// The entry at `index`, or the last one. A catalog is never empty.
    pub fn entry_at(&self, index: usize) -> &Arc<Entry> {
        &self.entries[index.min(self.entries.len() - 1)]
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Arc<Entry>> + Clone {
        self.entries.values()
    }

    /// At most `most` entries in the catalog's order: those that are `wanted`, and the first of the rest.
    pub fn first_with(&self, most: usize, wanted: &[&str]) -> Vec<&Arc<Entry>> {
        let mut indices: BTreeSet<_> = wanted.iter().filter_map(|id| self.index_of(id)).collect();
        let mut others = 0..self.entries().len();
        while let Some(index) = others.next().filter(|_| indices.len() < most) {
            indices.insert(index);
        }
        indices.into_iter().map(|index| self.entry_at(index)).collect()
    }

    pub fn has_the_ids_of(&self, other: &Self) -> bool {
        self.entries.keys().eq(other.entries.keys())
    }
}

impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        self.header == other.header && self.entries().eq(other.entries()) && self.layout == other.layout
    }
}

impl Eq for Catalog {}

struct Resolver<'a> {
    id: CatalogId,
    records: &'a [Arc<Value>],
    earlier: Option<&'a Catalog>,
    places: HashMap<&'a str, usize>,
    /// The inner option is empty for a record that was refused.
    resolved: Vec<Option<Option<Arc<Entry>>>>,
    problems: Vec<RecordFault>,
}

impl Resolver<'_> {
    /// A variant of a refused entry is left out without a problem of its own.
    fn resolve(&mut self, index: usize, descendants: usize) -> Option<Arc<Entry>> {
        if self.resolved[index].is_none() {
            let entry = self.resolve_anew(index, descendants).unwrap_or_else(|problems| {
                self.problems.extend(problems.into_iter().map(|problem| RecordFault(Some(index), problem)));
                None
            });
            self.resolved[index] = Some(entry);
        }
        self.resolved[index].clone()?
    }

    fn resolve_anew(&mut self, index: usize, descendants: usize) -> Result<Option<Arc<Entry>>, Vec<Problem>> {
        let own = &self.records[index];
        let refused = |message: String| vec![Problem::new(message).within(name_in(own)).at("inherits")];
        let too_deep = || refused(format!("It inherits in a circle, or through more than {MOST_ANCESTORS} entries."));
        let mut parent = None;
        if let Some(parent_id) = own["inherits"].as_str() {
            let place = self.places.get(parent_id).ok_or_else(|| {
                refused(format!("It inherits from {}, which is not in the catalog.", quoted(parent_id)))
            })?;
            if descendants >= MOST_ANCESTORS {
                return Err(too_deep());
            }
            let Some(found) = self.resolve(*place, descendants + 1) else { return Ok(None) };
            if found.depth() >= MOST_ANCESTORS {
                return Err(too_deep());
            }
            parent = Some(found);
        }
        let earlier = self.earlier.zip(own["id"].as_str()).and_then(|(catalog, id)| catalog.entry(id));
        match earlier.filter(|entry| entry.own() == own && entry.parent() == parent.as_ref()) {
            Some(unchanged) => Ok(Some(unchanged.clone())),
            None => Entry::new(self.id, own.clone(), parent).map(Some),
        }
    }
}
