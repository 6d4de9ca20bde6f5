//! The one way in for JSON, with the limits that every file, link and draft is held to.

use crate::Problem;
use serde::Serialize;
use serde_json::Value;

pub const MOST_BYTES: usize = 32 << 20;
pub const MOST_NESTING: usize = 32;

pub fn check_size(bytes: u64) -> Result<(), Problem> {
    if bytes > MOST_BYTES as u64 {
        return Err(Problem::new(format!("It is larger than the limit of {} MB.", MOST_BYTES >> 20)));
    }
    Ok(())
}

/// Reads UTF-8, or UTF-16 with a byte-order mark.
pub fn read(bytes: &[u8]) -> Result<Value, Problem> {
    parse(&decode(bytes)?)
}

pub(crate) fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Problem> {
    check_size(bytes.len() as u64)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(Problem::new("It is not UTF-8 text. Save it again as JSON, encoded as UTF-8."));
    }
    Ok(text)
}

pub(crate) fn parse(text: &str) -> Result<Value, Problem> {
    serde_json::from_str(text).map_err(|error| Problem::new(format!("It is not valid JSON: {error}.")))
}

/// As a file holds it: indented, with a last line break.
pub fn write(value: &Value) -> String {
    format!("{value:#}\n")
}

/// For our own types, which have text keys and so always convert.
pub fn of(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// A whole number is stored without `.0`, as a person would write it.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { Value::from(value as i64) } else { Value::from(value) }
}

/// With every whole number in it stored as [`number`] stores it.
pub(crate) fn as_typed(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(as_typed).collect(),
        Value::Object(members) => members.into_iter().map(|(key, value)| (key, as_typed(value))).collect(),
        plain => plain.as_f64().map_or(plain, number),
    }
}

/// Equal, counting `2` and `2.0` as one number.
pub fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
        }
        _ => a == b,
    }
}

/// The parser has a limit of its own, but a value just inside it would be past it once wrapped in a draft.
pub(crate) fn check_nesting(value: &Value) -> Result<(), Problem> {
    fn depth(value: &Value) -> usize {
        match value {
            Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
            Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
            _ => 0,
        }
    }
    if depth(value) > MOST_NESTING {
        return Err(Problem::new(format!("It is nested more than {MOST_NESTING} levels deep.")));
    }
    Ok(())
}

/// Refuses a format version that this release does not know.
pub(crate) fn check_version(found: &Value, known: u32) -> Result<(), Problem> {
    match found.as_f64() {
        Some(version) if version == f64::from(known) => Ok(()),
        Some(version) if version > f64::from(known) => Err(Problem::new(format!(
            "It was made by a newer Shakedown (format {version}; this one reads up to {known})."
        ))),
        _ => Err(Problem::new(format!("Its format version should be {known}.")).at("version")),
    }
}

/// Gives an object the members of `defaults` that it lacks, at every level.
pub(crate) fn fill(given: &mut Value, defaults: &Value) {
    if let (Some(given), Some(defaults)) = (given.as_object_mut(), defaults.as_object()) {
        for (key, default) in defaults {
            given.entry(key).and_modify(|inner| fill(inner, default)).or_insert_with(|| default.clone());
        }
    }
}
