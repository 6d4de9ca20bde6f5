//! One catalog: its entries in order, each resolved through the entry that it inherits from.

use super::entry::name_in;
use super::{CatalogId, Entry, RULES_ID};
use crate::Problem;
use crate::problem::quoted;
use indexmap::IndexMap;
use serde_json::Value;
use std::collections::HashMap;
use std::sync::Arc;

pub(super) const MOST_ENTRIES: usize = 20_000;
const MOST_ANCESTORS: usize = 8;

#[derive(Clone, Debug)]
pub struct Catalog {
    id: CatalogId,
    /// The file's top level, with null for `entries`, so that its other keys keep their places.
    header: Value,
    entries: IndexMap<String, Arc<Entry>>,
}

impl Catalog {
    /// Entries of `earlier` that have not changed are shared, not checked again.
    pub(crate) fn new(
        id: CatalogId,
        header: Value,
        records: &[Arc<Value>],
        earlier: Option<&Self>,
    ) -> Result<Self, Vec<Problem>> {
        if !(1..=MOST_ENTRIES).contains(&records.len()) || !header.is_object() {
            return Err(vec![
                Problem::new(format!("A catalog must have a list of 1 to {MOST_ENTRIES} entries.")).at("entries"),
            ]);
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
                resolver.problems.push(Problem::new(message).at("id"));
            }
        }
        let resolved = (0..records.len()).filter_map(|index| resolver.resolve(index, 0));
        let entries: IndexMap<_, _> = resolved.map(|entry| (entry.id().to_owned(), entry)).collect();
        if resolver.problems.is_empty() && id.holds_rules() && !(entries.len() == 1 && entries.contains_key(RULES_ID)) {
            resolver
                .problems
                .push(Problem::new(format!("{} must have one entry, with the id “{RULES_ID}”.", id.label())));
        }
        if resolver.problems.is_empty() { Ok(Self { id, header, entries }) } else { Err(resolver.problems) }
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
        Self::new(self.id, self.header.clone(), &self.records_with(records), Some(self)).map_err(Problem::first_of)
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

    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Arc<Entry>> {
        self.entries.values()
    }

    pub(crate) fn has_the_ids_of(&self, other: &Self) -> bool {
        self.entries.keys().eq(other.entries.keys())
    }
}

impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        self.header == other.header && self.entries().eq(other.entries())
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
    problems: Vec<Problem>,
}

impl Resolver<'_> {
    /// A variant of a refused entry is left out without a problem of its own.
    fn resolve(&mut self, index: usize, descendants: usize) -> Option<Arc<Entry>> {
        if self.resolved[index].is_none() {
            let entry = self.resolve_anew(index, descendants).unwrap_or_else(|problems| {
                self.problems.extend(problems);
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
            if std::iter::successors(Some(&found), |entry| entry.parent()).count() > MOST_ANCESTORS {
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
