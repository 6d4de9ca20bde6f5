//! A draft's changes in Markdown, for whoever puts them into the game.

use crate::document::{Change, ChangeKind, Document, Owner};
use crate::quantity::Measure;
use crate::record::{Leaf, leaves};
use serde_json::Value;

pub(super) fn write(document: &Document) -> String {
    let changes: Vec<_> = document
        .changes()
        .into_iter()
        .filter(|change| change.owner.catalog().is_some())
        .flat_map(|change| spelled_out(document, change))
        .collect();
    let (code, data): (Vec<_>, Vec<_>) = changes.iter().partition(|change| change.needs_code().is_some());
    let note: String = document.note.lines().map(|line| format!("> {}\n", escaped(line))).collect();
    let parts = [
        "# Tuning changes\n".to_owned(),
        note,
        section("The game loads this today", &data, false),
        section("Needs game code", &code, true),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// An added entry is followed by each value that it sets.
fn spelled_out(document: &Document, change: Change) -> Vec<Change> {
    let added = document.entry(&change.owner).filter(|_| matches!(change.kind, ChangeKind::Added));
    let values = added.into_iter().flat_map(|entry| {
        let set =
            leaves(change.owner.fields(), entry.own()).into_iter().filter(|leaf| !leaf.path.get(entry.own()).is_null());
        set.map(|leaf| {
            let new = leaf.path.get(entry.own()).clone();
            Change {
                kind: ChangeKind::Value { leaf: leaf.into(), old: Value::Null, new, is_set: true },
                ..change.clone()
            }
        })
    });
    [change.clone()].into_iter().chain(values).collect()
}

fn section(title: &str, changes: &[&Change], gives_reasons: bool) -> String {
    if changes.is_empty() {
        return format!("## {title}\n\nNothing.\n");
    }
    let width = if gives_reasons { 6 } else { 5 };
    let line = |cells: [String; 6]| format!("| {} |\n", cells[..width].join(" | "));
    let head = line(["Catalog", "Entry", "Field", "Was", "Is", "Why"].map(str::to_owned))
        + &line(["---"; 6].map(str::to_owned));
    let rows: String = changes.iter().map(|change| line(cells(change).map(|cell| escaped(&cell)))).collect();
    format!("## {title}\n\n{head}{rows}")
}

fn cells(change: &Change) -> [String; 6] {
    let Owner::Entry(catalog, id) = &change.owner else { return Default::default() };
    let [field, was, is] = match &change.kind {
        ChangeKind::Value { leaf, old, new, .. } => {
            [format!("{} ({})", leaf.label, leaf.path), exactly(leaf, old), exactly(leaf, new)]
        }
        _ => [change.wording(exactly), String::new(), String::new()],
    };
    [
        catalog.label().to_owned(),
        format!("{} ({id})", change.owner_name),
        field,
        was,
        is,
        change.needs_code().unwrap_or_default().to_owned(),
    ]
}

/// With every digit, in the unit that the file holds.
fn exactly(leaf: &Leaf, value: &Value) -> String {
    match value {
        Value::Number(number) => format!("{number} {}", Measure::stored(leaf.unit()).symbol).trim_end().to_owned(),
        Value::String(text) => text.clone(),
        Value::Null => "none".to_owned(),
        other => other.to_string(),
    }
}

/// An underscore between two letters is no emphasis, so keys stay readable.
fn escaped(text: &str) -> String {
    let (letters, mut out) = (Vec::from_iter(text.chars()), String::new());
    let is_word = |at: usize| letters.get(at).is_some_and(|letter| letter.is_alphanumeric());
    for (at, &letter) in letters.iter().enumerate() {
        let is_markup =
            "\\`*[]<>|#&~".contains(letter) || (letter == '_' && !(is_word(at.wrapping_sub(1)) && is_word(at + 1)));
        out.extend(is_markup.then_some('\\'));
        out.push(if letter.is_control() { ' ' } else { letter });
    }
    out
}
