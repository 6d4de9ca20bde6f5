//! A catalog's JSON file.

use super::table::{MOST_ENTRIES, RecordFault};
use super::{Catalog, CatalogId, layout};
use crate::{Problem, json, record};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::sync::Arc;

const VERSION: u32 = 1;

impl Catalog {
    pub fn to_text(&self) -> String {
        let mut file = self.header().clone();
        file["entries"] = self.entries().map(|entry| Value::clone(entry.own())).collect();
        layout::rewrite(self.layout(), &file)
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
        let one = |problem| vec![problem];
        let text = json::decode(bytes).map_err(one)?;
        let mut header = json::parse(&text).map_err(one)?;
        let (id, records) = Self::split(&mut header).map_err(one)?;
        let mark = bytes.starts_with(b"\xef\xbb\xbf").then_some(layout::BYTE_ORDER_MARK);
        let catalog = Catalog::new(id, header, &records, None)
            .map_err(|faults| faults.into_iter().map(RecordFault::numbered).collect::<Vec<_>>())?
            .laid_out_as(Arc::new(mark.into_iter().chain(text.chars()).collect()));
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
