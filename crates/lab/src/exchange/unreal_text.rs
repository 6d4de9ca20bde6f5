//! Unreal's text for structs and arrays, as in `(Keys=((Time=1),(Time=2)),Name="A")`.

use crate::json::MOST_NESTING;
use serde_json::{Map, Value};
use shakedown_sim::declare::{Field, Kind};

/// Every single value comes back as text, for its field to read. The error ends a sentence about the text.
pub(super) fn parse(text: &str) -> Result<Value, String> {
    let mut rest = text.trim();
    let value = value(&mut rest, 0)?;
    match rest {
        "" => Ok(value),
        _ if text.trim_start().starts_with('(') => Err("has text after its last bracket.".to_owned()),
        _ => Err("needs brackets round it and decimal points, as in (3.2,1.9).".to_owned()),
    }
}

fn value(rest: &mut &str, depth: usize) -> Result<Value, String> {
    if !take(rest, '(') {
        return Ok(atom(rest).into());
    }
    if depth >= MOST_NESTING {
        return Err(format!("is nested more than {MOST_NESTING} levels deep."));
    }
    let (mut items, mut members) = (Vec::new(), Map::new());
    while !take(rest, ')') {
        let first = value(rest, depth + 1)?;
        match first.as_str().filter(|_| take(rest, '=')) {
            Some(key) => drop(members.insert(key.to_owned(), value(rest, depth + 1)?)),
            None => items.push(first),
        }
        if !take(rest, ',') && !rest.starts_with(')') {
            return Err("has a bracket that is not closed.".to_owned());
        }
    }
    match (items.is_empty(), members.is_empty()) {
        (_, true) => Ok(items.into()),
        (true, false) => Ok(members.into()),
        (false, false) => Err("mixes named and unnamed values. Its decimal mark must be a point.".to_owned()),
    }
}

fn take(rest: &mut &str, mark: char) -> bool {
    *rest = rest.trim_start();
    rest.strip_prefix(mark).map(|after| *rest = after.trim_start()).is_some()
}

fn atom(rest: &mut &str) -> String {
    let mut quoted = serde_json::Deserializer::from_str(rest).into_iter::<String>();
    let (text, length) = match rest.starts_with('"').then(|| quoted.next()?.ok()).flatten() {
        Some(text) => (text, quoted.byte_offset()),
        None => {
            let length = rest.find(['(', ')', ',', '=']).unwrap_or(rest.len());
            (rest[..length].trim().to_owned(), length)
        }
    };
    *rest = &rest[length..];
    text
}

/// `sports_car` as `SportsCar`.
pub(super) fn pascal_case(key: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    key.split('_').map(capitalised).collect()
}

pub(super) fn property_name(field: &Field) -> String {
    format!("{}{}", if matches!(field.kind, Kind::Flag) { "b" } else { "" }, pascal_case(field.key))
}

/// The value with Unreal's names for its members and its choices.
pub(super) fn renamed(field: &Field, value: &Value) -> Value {
    match (&field.kind, value) {
        (Kind::Choice(_), Value::String(key)) => pascal_case(key).into(),
        (Kind::List(list), Value::Array(items)) => {
            items.iter().enumerate().map(|(index, item)| renamed(list.field_at(index), item)).collect()
        }
        (Kind::Record(fields), Value::Object(members)) => {
            let member = |(key, value): (&String, &Value)| match fields.iter().find(|field| field.key == key) {
                Some(field) => (property_name(field), renamed(field, value)),
                None => (key.clone(), value.clone()),
            };
            members.iter().map(member).collect()
        }
        _ => value.clone(),
    }
}

pub(super) fn write(value: &Value) -> String {
    let bracketed = |parts: Vec<String>| format!("({})", parts.join(","));
    match value {
        Value::Null => "None".to_owned(),
        Value::Bool(on) => if *on { "True" } else { "False" }.to_owned(),
        Value::String(name) if !name.is_empty() && name.chars().all(char::is_alphanumeric) => name.clone(),
        Value::Array(items) => bracketed(items.iter().map(write).collect()),
        Value::Object(members) => {
            bracketed(members.iter().map(|(key, value)| format!("{key}={}", write(value))).collect())
        }
        plain => plain.to_string(),
    }
}
