//! One catalog, and the JSON file that holds it.

use super::{CatalogId, Entry, RULES_ID};
use crate::problem::quoted;
use crate::{Problem, json, record};
use indexmap::IndexMap;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::sync::Arc;

const VERSION: u32 = 1;
const MOST_ENTRIES: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Catalog {
    id: CatalogId,
    /// The file's top level, with null for `entries`, so that its other keys keep their places.
    header: Value,
    entries: IndexMap<Arc<str>, Arc<Entry>>,
}

impl Catalog {
    /// Checks what holds for a whole catalog: it is not empty, and no id repeats.
    pub(crate) fn new(id: CatalogId, header: Value, listed: Vec<Arc<Entry>>) -> Result<Self, Problem> {
        let mut entries = IndexMap::with_capacity(listed.len());
        for (index, entry) in listed.into_iter().enumerate() {
            if let (first, Some(twin)) = entries.insert_full(Arc::from(entry.id()), entry) {
                let message =
                    format!("Entries {} and {} both have the id {}.", first + 1, index + 1, quoted(twin.id()));
                return Err(Problem::new(message).at("id"));
            }
        }
        if id.holds_rules() && !(entries.len() == 1 && entries.contains_key(RULES_ID)) {
            return Err(Problem::new(format!("{} must have one entry, with the id “{RULES_ID}”.", id.label())));
        }
        if !(1..=MOST_ENTRIES).contains(&entries.len()) || !header.is_object() {
            return Err(entry_count_problem());
        }
        Ok(Self { id, header, entries })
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

    pub(super) fn put(&mut self, entry: Arc<Entry>) {
        self.entries.insert(Arc::from(entry.id()), entry);
    }

    pub fn file_name(&self) -> String {
        format!("{}.json", self.id.key())
    }

    pub fn to_text(&self) -> String {
        let mut file = self.header.clone();
        file["entries"] = self.entries().map(|entry| entry.record().clone()).collect();
        json::write(&file)
    }
}

impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        self.header == other.header && self.entries().eq(other.entries())
    }
}

impl Eq for Catalog {}

fn entry_count_problem() -> Problem {
    Problem::new(format!("A catalog must have a list of 1 to {MOST_ENTRIES} entries.")).at("entries")
}

/// A catalog as read from a file.
#[derive(Debug)]
pub struct CatalogFile {
    pub catalog: Catalog,
    /// Kept but never read, so a misspelt optional field shows up here.
    pub unknown_fields: BTreeSet<String>,
}

impl CatalogFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        Self::from_json(json::read(bytes).map_err(|problem| vec![problem])?)
    }

    pub(crate) fn from_json(mut header: Value) -> Result<Self, Vec<Problem>> {
        let (id, records) = Self::split(&mut header).map_err(|problem| vec![problem])?;
        let (mut entries, mut problems) = (Vec::new(), Vec::new());
        for record in records {
            match Entry::new(id, record) {
                Ok(entry) => entries.push(entry),
                Err(found) => problems.extend(found),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let unknown_fields = entries.iter().flat_map(|entry| entry.unknown_fields()).map(ToString::to_string).collect();
        Ok(Self { catalog: Catalog::new(id, header, entries).map_err(|problem| vec![problem])?, unknown_fields })
    }

    /// Takes the entries out, and leaves the header.
    fn split(file: &mut Value) -> Result<(CatalogId, Vec<Value>), Problem> {
        json::check_nesting(file)?;
        let id = file["catalog"].as_str().and_then(CatalogId::from_key).ok_or_else(|| {
            let known: Vec<_> = CatalogId::ALL.iter().map(|id| id.key()).collect();
            Problem::new(format!("It does not say which catalog it is: one of {}.", known.join(", "))).at("catalog")
        })?;
        json::check_version(&file["version"], VERSION)?;
        match file["entries"].take() {
            Value::Array(records) if records.len() <= MOST_ENTRIES => Ok((id, records)),
            _ => Err(entry_count_problem()),
        }
    }

    pub fn schema(id: CatalogId) -> Value {
        json!({
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": format!("Shakedown catalog: {}", id.label()),
            "type": "object",
            "properties": {
                "catalog": { "const": id.key() },
                "version": { "const": VERSION },
                "entries": { "type": "array", "minItems": 1, "maxItems": MOST_ENTRIES, "items": record::schema(id.fields()) },
            },
            "required": ["catalog", "version", "entries"],
        })
    }
}
