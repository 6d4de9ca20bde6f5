//! A catalog's JSON file.

use super::table::MOST_ENTRIES;
use super::{Catalog, CatalogId};
use crate::{Problem, json, record};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::sync::Arc;

const VERSION: u32 = 1;

impl Catalog {
    pub fn file_name(&self) -> String {
        format!("{}.json", self.id().key())
    }

    pub fn to_text(&self) -> String {
        let mut file = self.header().clone();
        file["entries"] = self.entries().map(|entry| Value::clone(entry.own())).collect();
        json::write(&file)
    }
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
        let catalog = Catalog::new(id, header, &records, None)?;
        let unknown_fields =
            catalog.entries().flat_map(|entry| entry.unknown_fields()).map(ToString::to_string).collect();
        Ok(Self { catalog, unknown_fields })
    }

    /// Takes the entries out, and leaves the header.
    fn split(file: &mut Value) -> Result<(CatalogId, Vec<Arc<Value>>), Problem> {
        json::check_nesting(file)?;
        let key = file["catalog"].as_str().map(|key| key.trim().to_lowercase());
        let id = key.as_deref().and_then(CatalogId::from_key).ok_or_else(|| {
            let known: Vec<_> = CatalogId::ALL.iter().map(|id| id.key()).collect();
            let cause = "It does not say which catalog it is. Its “catalog” must be one of";
            Problem::new(format!("{cause} {}.", known.join(", "))).at("catalog")
        })?;
        file["catalog"] = id.key().into();
        json::check_version(&file["version"], VERSION)?;
        let records = if let Value::Array(records) = file["entries"].take() { records } else { Vec::new() };
        Ok((id, records.into_iter().map(Arc::new).collect()))
    }

    pub fn schema(id: CatalogId) -> Value {
        let mut entry = record::schema(id.fields());
        // A variant needs only its own id and name.
        let required = std::mem::replace(&mut entry["required"], json!(["id", "name"]));
        entry["anyOf"] = json!([{ "required": required }, { "required": ["inherits"] }]);
        json!({
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": format!("Shakedown catalog: {}", id.label()),
            "type": "object",
            "properties": {
                "catalog": { "const": id.key() },
                "version": { "const": VERSION },
                "entries": { "type": "array", "minItems": 1, "maxItems": MOST_ENTRIES, "items": entry },
            },
            "required": ["catalog", "version", "entries"],
        })
    }
}
