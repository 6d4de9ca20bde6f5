//! Checks a record against its declaration. Every value that reaches the simulation has been through here.

use super::{FieldPath, Leaf};
use crate::Problem;
use crate::problem::quoted;
use crate::quantity::UnitSystem;
use serde_json::Value;
use shakedown_sim::declare::{Field, Kind, Scale};

const LONGEST_TEXT: usize = 200;

#[derive(Debug, Default)]
pub struct Report {
    pub problems: Vec<Problem>,
    /// Keys that no declaration names. Catalogs keep them; an experiment refuses them.
    pub unknown: Vec<FieldPath>,
}

pub fn validate(fields: &'static [Field], record: &Value) -> Report {
    let mut report = Report::default();
    if record.is_object() {
        check_members(fields, record, None, &mut report);
    } else {
        report.problems.push(Problem::new(format!("Expected a JSON object, not {}.", describe(record))));
    }
    report
}

/// Names cost allocations, so a field is named only once it has a fault.
type Namer<'a> = &'a dyn Fn() -> Leaf;

fn check_members(fields: &'static [Field], record: &Value, parent: Option<Namer>, report: &mut Report) {
    for field in fields {
        let name = || parent.map_or_else(|| Leaf::root(field), |parent| parent().member(field));
        check(field, &record[field.key], &name, report);
    }
    let keys = record.as_object().into_iter().flat_map(|members| members.keys());
    for key in keys.filter(|key| fields.iter().all(|field| field.key != *key)) {
        report.unknown.push(parent.map(|parent| parent().path).unwrap_or_default().then(key));
    }
}

fn check(field: &'static Field, value: &Value, name: Namer, report: &mut Report) {
    if let Some(cause) = fault(field, value) {
        let leaf = name();
        let label = if leaf.label.is_empty() { field.key } else { &leaf.label };
        report.problems.push(Problem::new(format!("{label} {cause}.")).at(&leaf.path));
        return;
    }
    match (&field.kind, value) {
        (Kind::Record(fields), Value::Object(_)) => check_members(fields, value, Some(name), report),
        (Kind::List(list), Value::Array(items)) => {
            for (index, item) in items.iter().enumerate() {
                check(list.field_at(index), item, &|| name().item(list, index), report);
            }
        }
        _ => {}
    }
}

fn fault(field: &Field, value: &Value) -> Option<String> {
    let wanted = match (&field.kind, value) {
        (_, Value::Null) => return (!field.optional).then(|| "is missing".to_owned()),
        (Kind::Number(scale), Value::Number(number)) => return number_fault(scale, number.as_f64()?),
        (Kind::Flag, Value::Bool(_)) | (Kind::Record(_), Value::Object(_)) => return None,
        (Kind::Text | Kind::Entry(_), Value::String(text)) if text.trim().is_empty() => {
            return Some("must not be empty".to_owned());
        }
        (Kind::Text | Kind::Entry(_), Value::String(text)) => {
            return (text.chars().count() > LONGEST_TEXT).then(|| format!("must be at most {LONGEST_TEXT} characters"));
        }
        (Kind::Choice(choices), _) if choices.iter().any(|choice| value == choice.key) => return None,
        (Kind::List(list), Value::Array(items)) => {
            let (least, most) = (list.length.start(), list.length.end());
            let count = if least == most { format!("{least}") } else { format!("{least} to {most}") };
            return (!list.length.contains(&items.len()))
                .then(|| format!("must have {count} items, not {}", items.len()));
        }
        (Kind::Choice(choices), _) => {
            format!("one of {}", choices.iter().map(|choice| choice.key).collect::<Vec<_>>().join(", "))
        }
        (Kind::Number(_), _) => "a number".to_owned(),
        (Kind::Flag, _) => "true or false".to_owned(),
        (Kind::Text | Kind::Entry(_), _) => "text".to_owned(),
        (Kind::List(_), _) => "a list".to_owned(),
        (Kind::Record(_), _) => "an object".to_owned(),
    };
    Some(format!("must be {wanted}, not {}", describe(value)))
}

fn number_fault(scale: &Scale, value: f64) -> Option<String> {
    // Enough digits that a value just past a limit does not read as the limit itself.
    let show = |value| UnitSystem::Metric.measure(scale.unit, value).show(value, 9);
    let (least, most) = (*scale.limits.start(), *scale.limits.end());
    let wanted = if value < least {
        format!("at least {}", show(least))
    } else if value > most {
        format!("at most {}", show(most))
    } else if scale.whole && value.fract() != 0.0 {
        "a whole number".to_owned()
    } else {
        return None;
    };
    Some(format!("must be {wanted}, not {}", show(value)))
}

fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => format!("the text {}", quoted(text)),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        plain => plain.to_string(),
    }
}
