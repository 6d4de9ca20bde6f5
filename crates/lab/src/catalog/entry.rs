use super::{CatalogId, EntryType};
use crate::record::{FieldPath, Report, validate};
use crate::{Problem, json};
use serde_json::Value;
use shakedown_sim::vehicle::{PartKind, Vehicle};
use std::any::Any;
use std::sync::Arc;

/// One valid row of a catalog. There is no other kind: an invalid record never becomes an entry.
#[derive(Debug)]
pub struct Entry {
    own: Arc<Value>,
    parent: Option<Arc<Entry>>,
    merged: Arc<Value>,
    values: Box<dyn Any + Send + Sync>,
    unknown: Vec<FieldPath>,
}

impl Entry {
    /// Gives every fault of the record, and always at least one, if it is refused.
    pub(super) fn new(
        catalog: CatalogId,
        own: Arc<Value>,
        parent: Option<Arc<Self>>,
    ) -> Result<Arc<Self>, Vec<Problem>> {
        let mut merged = own.clone();
        if let Some(parent) = &parent {
            for field in catalog.fields().iter().filter(|field| field.inherited && own.get(field.key).is_none()) {
                Arc::make_mut(&mut merged)[field.key] = parent.merged[field.key].clone();
            }
        }
        let Report { mut problems, unknown } = validate(catalog.fields(), &merged);
        if problems.is_empty() {
            match catalog.resolve(&merged) {
                Ok(values) => return Ok(Arc::new(Self { own, parent, merged, values, unknown })),
                Err(problem) => problems.push(problem),
            }
        }
        Err(problems.into_iter().map(|problem| problem.within(name_in(&own))).collect())
    }

    pub fn id(&self) -> &str {
        self.own["id"].as_str().unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        self.own["name"].as_str().unwrap_or_default()
    }

    /// As its file has it: for a variant, only what it overrides.
    pub fn own(&self) -> &Arc<Value> {
        &self.own
    }

    /// With all that it inherits.
    pub fn record(&self) -> &Value {
        &self.merged
    }

    pub fn parent(&self) -> Option<&Arc<Self>> {
        self.parent.as_ref()
    }

    /// The entry that `key` comes from, if this one does not set it.
    pub fn inherits(&self, key: &str) -> Option<&Arc<Self>> {
        self.parent().filter(|_| self.own.get(key).is_none() && self.merged.get(key).is_some())
    }

    pub fn values<T: EntryType>(&self) -> Option<&T> {
        self.values.downcast_ref()
    }

    /// The slot and id of each part that a vehicle wears.
    pub fn fitted_parts(&self) -> impl Iterator<Item = (PartKind, &str)> {
        PartKind::ALL.iter().filter_map(|&slot| Some((slot, self.values::<Vehicle>()?.part(slot)?)))
    }

    pub fn is_confirmed(&self, path: &FieldPath) -> bool {
        let mut marks = self.own["confirmed"].as_array().into_iter().flatten();
        marks.any(|mark| mark["field"] == path.as_str() && json::same(&mark["value"], path.get(&self.merged)))
    }

    /// How many entries it inherits through.
    pub fn depth(&self) -> usize {
        std::iter::successors(self.parent(), |entry| entry.parent()).count()
    }

    /// Fields that are kept and saved again, but that nothing reads.
    pub fn unknown_fields(&self) -> &[FieldPath] {
        &self.unknown
    }
}

/// What to call a record that may be invalid.
pub(super) fn name_in(record: &Value) -> &str {
    let named = |key| record[key].as_str().filter(|name| (1..=200).contains(&name.trim().len()));
    named("name").or(named("id")).unwrap_or("An unnamed entry")
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.own == other.own && self.parent == other.parent
    }
}

impl Eq for Entry {}
