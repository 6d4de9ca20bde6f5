use serde_json::Value;
use std::fmt;

/// The way to a value inside a record, such as `torque_curve.1.revs`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct FieldPath(String);

impl FieldPath {
    #[must_use]
    pub fn then(&self, step: impl fmt::Display) -> Self {
        Self(if self.0.is_empty() { step.to_string() } else { format!("{}.{step}", self.0) })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Null where the record has nothing.
    pub fn get<'a>(&self, record: &'a Value) -> &'a Value {
        self.0.split('.').fold(record, |value, step| match step.parse::<usize>() {
            Ok(index) => &value[index],
            Err(_) => &value[step],
        })
    }

    /// Setting null removes the value, and any list or object that it leaves empty, so a reset leaves no trace.
    pub fn set(&self, record: &mut Value, value: Value) {
        set(record, &self.0, value);
        if record.is_null() {
            *record = Value::Object(serde_json::Map::new());
        }
    }
}

fn set(parent: &mut Value, path: &str, value: Value) {
    let (step, rest) = path.split_once('.').map_or((path, None), |(step, rest)| (step, Some(rest)));
    let put = |slot: &mut Value| match rest {
        Some(rest) => set(slot, rest, value),
        None => *slot = value,
    };
    if let Ok(index) = step.parse::<usize>() {
        let mut items = if let Value::Array(items) = parent.take() { items } else { Vec::new() };
        items.resize(items.len().max(index + 1), Value::Null);
        put(&mut items[index]);
        while items.pop_if(|last| last.is_null()).is_some() {}
        *parent = if items.is_empty() { Value::Null } else { Value::Array(items) };
    } else {
        let mut members = if let Value::Object(members) = parent.take() { members } else { serde_json::Map::new() };
        let slot = members.entry(step).or_insert(Value::Null);
        put(slot);
        if slot.is_null() {
            members.shift_remove(step);
        }
        *parent = if members.is_empty() { Value::Null } else { Value::Object(members) };
    }
}

impl From<&str> for FieldPath {
    fn from(path: &str) -> Self {
        Self(path.to_owned())
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
