//! A declaration as JSON Schema, so that a text editor can check and complete a catalog file.

use crate::json;
use serde_json::{Map, Value, json};
use shakedown_sim::declare::{Field, ItemNames, Kind, List};

pub fn schema(fields: &[Field]) -> Value {
    let properties: Map<_, _> = fields.iter().map(|field| (field.key.to_owned(), field_schema(field))).collect();
    let required: Vec<_> = fields.iter().filter(|field| !field.optional).map(|field| field.key).collect();
    json!({ "type": "object", "properties": properties, "required": required })
}

fn field_schema(field: &Field) -> Value {
    let mut schema = match &field.kind {
        Kind::Number(scale) => json!({
            "type": if scale.whole { "integer" } else { "number" },
            "minimum": json::number(*scale.limits.start()),
            "maximum": json::number(*scale.limits.end()),
        }),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Text | Kind::Entry(_) => json!({ "type": "string", "minLength": 1 }),
        Kind::Choice(choices) => {
            let keys = choices.iter().map(|choice| Value::from(choice.key));
            json!({ "type": "string", "enum": keys.chain(field.optional.then_some(Value::Null)).collect::<Value>() })
        }
        Kind::List(List { names: ItemNames::Columns(columns), .. }) => json!({
            "type": "array",
            "prefixItems": columns.iter().map(field_schema).collect::<Value>(),
            "minItems": columns.len(),
            "items": false,
        }),
        Kind::List(list) => json!({
            "type": "array",
            "items": field_schema(&list.item),
            "minItems": list.length.start(),
            "maxItems": list.length.end(),
        }),
        Kind::Record(fields) => schema(fields),
    };
    if field.optional {
        schema["type"] = json!([schema["type"], "null"]);
    }
    if !field.doc.is_empty() {
        schema["description"] = field.doc.into();
    }
    schema
}
