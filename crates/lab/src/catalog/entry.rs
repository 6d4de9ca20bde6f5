use super::{CatalogId, EntryType};
use crate::Problem;
use crate::record::{FieldPath, Report, validate};
use serde_json::Value;
use std::any::Any;
use std::sync::Arc;

/// One valid row of a catalog. There is no other kind: an invalid record never becomes an entry.
#[derive(Debug)]
pub struct Entry {
    record: Value,
    values: Box<dyn Any + Send + Sync>,
    unknown: Vec<FieldPath>,
}

impl Entry {
    /// Gives every fault of the record, and always at least one, if it is refused.
    pub fn new(catalog: CatalogId, record: Value) -> Result<Arc<Self>, Vec<Problem>> {
        let Report { mut problems, unknown } = validate(catalog.fields(), &record);
        if problems.is_empty() {
            match catalog.resolve(&record) {
                Ok(values) => return Ok(Arc::new(Self { record, values, unknown })),
                Err(problem) => problems.push(problem),
            }
        }
        let named = |key| record[key].as_str().filter(|name| (1..=200).contains(&name.trim().len()));
        let name = named("name").or(named("id")).unwrap_or("An unnamed entry");
        Err(problems.into_iter().map(|problem| problem.within(name)).collect())
    }

    pub fn id(&self) -> &str {
        self.record["id"].as_str().unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        self.record["name"].as_str().unwrap_or_default()
    }

    pub fn record(&self) -> &Value {
        &self.record
    }

    pub fn values<T: EntryType>(&self) -> Option<&T> {
        self.values.downcast_ref()
    }

    /// Fields that are kept and saved again, but that nothing reads.
    pub fn unknown_fields(&self) -> &[FieldPath] {
        &self.unknown
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.record == other.record
    }
}

impl Eq for Entry {}
