//! One value as a spreadsheet's cell, and back.

use super::{Directory, bare, unreal_text};
use crate::json;
use crate::problem::quoted;
use crate::quantity::{Measure, narrowed, parse};
use crate::record::Leaf;
use serde_json::{Map, Value};
use shakedown_sim::declare::{Field, Kind, Unit};

/// Stands for a value that is emptied, where an empty cell would mean an inherited one.
const NONE: &str = "None";
/// A spreadsheet saves these in its own language.
const YES: [&str; 13] = ["true", "yes", "y", "1", "x", "on", "wahr", "ja", "vrai", "oui", "verdadero", "vero", "waar"];
const NO: [&str; 12] = ["false", "no", "n", "0", "off", "falsch", "nein", "faux", "non", "falso", "onwaar", "nee"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimal {
    Point,
    Comma,
    /// As the page's own fields read it.
    AsTyped,
}

impl Decimal {
    /// The mark that all of these numbers agree on, if any of them tells.
    pub(super) fn shown_by<'a>(numbers: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut marks = numbers.filter(|text| ambiguous_mark(text).is_none()).filter_map(|text| {
            let digits = leading_number(text);
            let (before, _) = digits.rsplit_once(['.', ','])?;
            let last = &digits[before.len()..=before.len()];
            Some(if (last == ",") != before.contains(last) { Self::Comma } else { Self::Point })
        });
        let first = marks.next()?;
        marks.all(|mark| mark == first).then_some(first)
    }
}

fn leading_number(text: &str) -> &str {
    let unsigned = text.trim_start_matches(['-', '+', '−']);
    &unsigned
        [..unsigned.find(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter)).unwrap_or(unsigned.len())]
}

/// The mark in a number such as `1.700`, which may be a fraction or thousands.
pub(super) fn ambiguous_mark(text: &str) -> Option<char> {
    let digits = leading_number(text);
    let (whole, rest) = digits.split_once(['.', ',']).filter(|_| !text.contains(['e', 'E']) || text.contains(' '))?;
    let is_ambiguous =
        matches!(whole.len(), 1..=3) && !whole.starts_with('0') && rest.len() == 3 && !rest.contains(['.', ',']);
    digits.chars().nth(whole.len()).filter(|_| is_ambiguous)
}

/// Gives the value in the stored unit, or the end of a sentence that begins with the field's name.
pub(super) fn number(text: &str, unit: Unit, measure: Measure, decimal: Option<Decimal>) -> Result<f64, String> {
    let text = &*narrowed(text);
    let settled = match (ambiguous_mark(text), decimal) {
        (Some(_), None) => {
            return Err(format!("is {}, which may be a fraction or thousands. Choose the decimal mark.", quoted(text)));
        }
        (Some(','), Some(Decimal::Comma)) => text.replacen(',', ".", 1),
        (Some('.'), Some(Decimal::Comma)) => text.replacen('.', "", 1),
        _ => text.to_owned(),
    };
    parse(&settled, unit, measure)
}

/// A spreadsheet would take it for a formula, or we for an emptied value.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim();
    text.starts_with(['=', '+', '-', '@']) || text == NONE
}

/// Text that stays text in a spreadsheet.
pub fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

pub(super) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}

/// A list goes as JSON, as a spreadsheet would take Unreal's `(1.5)` for −1.5.
pub fn write(value: Option<&Value>, decimal: Decimal) -> String {
    match value {
        None => String::new(),
        Some(Value::Null) => NONE.to_owned(),
        Some(Value::String(text)) => guarded(text),
        Some(Value::Number(number)) if decimal == Decimal::Comma => number.to_string().replace('.', ","),
        Some(other) => other.to_string(),
    }
}

/// Null for an empty cell. An entry may be given by its name.
pub(crate) fn read(
    leaf: &Leaf,
    text: &str,
    measure: Measure,
    decimal: Option<Decimal>,
    directory: &Directory,
) -> Result<Value, String> {
    let text = text.trim();
    match leaf.field.kind {
        _ if text.is_empty() || text == NONE => Ok(Value::Null),
        Kind::Number(_) => number(text, leaf.unit(), measure, decimal).map(json::number),
        Kind::List(_) | Kind::Record(_) if text.starts_with(['[', '{']) => {
            let value = json::parse(text).and_then(|value| json::check_nesting(&value).map(|()| value));
            Ok(typed(leaf.field, &value.map_err(|problem| format!("cannot be read. {problem}"))?, false))
        }
        Kind::List(_)
            if !text.starts_with('(') && (decimal == Some(Decimal::Point) || !may_have_decimal_commas(text)) =>
        {
            Ok(typed(leaf.field, &unreal_text::parse(&format!("({text})"))?, true))
        }
        Kind::List(_) | Kind::Record(_) => Ok(typed(leaf.field, &unreal_text::parse(text)?, true)),
        Kind::Entry(_) => {
            let text = unguarded(text);
            Ok(leaf.entry_catalog().and_then(|catalog| directory.find(catalog, text)).unwrap_or(text).into())
        }
        _ => Ok(typed(leaf.field, &unguarded(text).into(), false)),
    }
}

fn may_have_decimal_commas(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']))
}

/// As near to what the field takes as can be. Validation names whatever is still wrong.
fn typed(field: &Field, value: &Value, is_unreal: bool) -> Value {
    let known = match (&field.kind, value) {
        (_, Value::String(text)) if is_unreal && (text == NONE || text.is_empty()) => Some(Value::Null),
        (Kind::Number(_), Value::String(text)) => {
            text.parse().ok().filter(|number: &f64| number.is_finite()).map(json::number)
        }
        (Kind::Flag, Value::String(text)) => {
            let word = text.to_lowercase();
            (YES.contains(&&*word) || NO.contains(&&*word)).then(|| YES.contains(&&*word).into())
        }
        (Kind::Choice(choices), Value::String(text)) => {
            let name = bare(text.rsplit("::").next().unwrap_or(text));
            let by_key = choices.iter().find(|choice| bare(choice.key) == name);
            by_key.or(choices.iter().find(|choice| bare(choice.label) == name)).map(|choice| choice.key.into())
        }
        (Kind::List(list), Value::Array(items)) => {
            Some(items.iter().enumerate().map(|(index, item)| typed(list.field_at(index), item, is_unreal)).collect())
        }
        (Kind::Record(fields), Value::Object(members)) => Some(record(fields, members, is_unreal)),
        (Kind::Record(fields), Value::Array(items)) if items.is_empty() => Some(record(fields, &Map::new(), is_unreal)),
        _ => None,
    };
    known.unwrap_or_else(|| value.clone())
}

fn record(fields: &[Field], members: &Map<String, Value>, is_unreal: bool) -> Value {
    let member = |(key, value): (&String, &Value)| {
        let is_named =
            |field: &&Field| [bare(field.key), bare(&unreal_text::property_name(field))].contains(&bare(key));
        match fields.iter().find(is_named) {
            Some(field) => (field.key.to_owned(), typed(field, value, is_unreal)),
            None => (key.clone(), value.clone()),
        }
    };
    let mut record: Map<_, _> = members.iter().map(member).collect();
    // Unreal leaves out the members that are zero.
    for field in fields.iter().filter(|field| is_unreal && !field.optional) {
        match field.kind {
            Kind::Number(_) => record.entry(field.key).or_insert(0.into()),
            Kind::Flag => record.entry(field.key).or_insert(false.into()),
            _ => continue,
        };
    }
    record.into()
}

/// For a column that no field has. It keeps the kind of value that the entry had there.
pub(super) fn read_unknown(text: &str, old: &Value, decimal: Option<Decimal>) -> Value {
    let as_number = || number(text, Unit::Plain, Measure::stored(Unit::Plain), decimal).ok().map(json::number);
    let as_json = || json::parse(text).ok().filter(|value| json::check_nesting(value).is_ok());
    // Text such as 007 or 1.10 would not come back as it was typed.
    let exact = |value: &Value| !value.is_string() && write(Some(value), decimal.unwrap_or(Decimal::Point)) == text;
    let value = match old {
        _ if text.is_empty() || text == NONE => Some(Value::Null),
        Value::String(_) => None,
        Value::Number(_) => as_number(),
        Value::Null => as_number().filter(exact).or(as_json().filter(|value| !value.is_number() && exact(value))),
        _ => as_json(),
    };
    value.unwrap_or_else(|| unguarded(text).into())
}
