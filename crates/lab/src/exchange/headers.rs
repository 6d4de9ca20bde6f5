//! Which field a column's header means, and in what unit.

use super::{bare, unreal_text};
use crate::catalog::CatalogId;
use crate::quantity::{Measure, unknown_unit};
use crate::record::{FieldPath, Leaf, columns};
use shakedown_sim::declare::{Kind, Unit};
use std::collections::HashMap;

pub(super) const OPENING: [char; 3] = ['(', '[', '（'];
const CLOSING: [char; 3] = [')', ']', '）'];
const LONGEST_HEADER: usize = 120;
/// What Unreal and the game's own documents call some fields.
const OTHER_NAMES: [(&str, &str); 5] = [
    ("rowname", "id"),
    ("displayname", "name"),
    ("maxmainengineg", "main_engine_g"),
    ("rcstorquedegpersecond", "rcs_deg_per_s"),
    ("reactionmasskg", "propellant_kg"),
];

/// What becomes of a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mapping {
    Field(FieldPath),
    /// Stored under its header and saved again, though nothing reads it.
    Keep,
    Skip,
}

/// Every name that the fields of one catalog go by.
pub(super) struct Names(HashMap<String, Leaf>);

impl Names {
    pub fn of(catalog: CatalogId) -> Self {
        let records = catalog.fields().iter().filter(|field| matches!(field.kind, Kind::Record(_))).map(Leaf::root);
        let leaves: Vec<_> = columns(catalog.fields()).into_iter().chain(records).collect();
        // Where two fields share a name, the surer kind of name wins, and then the earlier field.
        let namings: [fn(&Leaf) -> Option<String>; 5] = [
            |leaf| Some(leaf.path.to_string()),
            |leaf| (leaf.path.as_str() == leaf.root.key).then(|| unreal_text::property_name(leaf.field)),
            |leaf| Some(leaf.label.clone()),
            |leaf| OTHER_NAMES.iter().find(|other| other.1 == leaf.path.as_str()).map(|other| other.0.to_owned()),
            |leaf| {
                let (stem, suffix) = leaf.path.as_str().rsplit_once('_')?;
                Measure::spelled(leaf.unit(), suffix).map(|_| stem.to_owned())
            },
        ];
        let mut names = HashMap::new();
        for (naming, leaf) in namings.iter().flat_map(|naming| leaves.iter().map(move |leaf| (naming, leaf))) {
            if let Some(name) = naming(leaf).map(|name| bare(&name)).filter(|name| !name.is_empty()) {
                names.entry(name).or_insert_with(|| leaf.clone());
            }
        }
        Self(names)
    }

    pub fn field(&self, header: &str) -> Option<&Leaf> {
        if header == "---" {
            return self.0.get("id");
        }
        let with_a_unit = splits(header).into_iter().find_map(|split| {
            let leaf = self.0.get(&bare(split.stem)).filter(|leaf| leaf.is_number())?;
            (split.is_bracketed || split.measure(leaf.unit()).is_some()).then_some(leaf)
        });
        self.0.get(&bare(header)).or(with_a_unit)
    }
}

/// A header as a name and what may be a unit.
struct Split<'a> {
    stem: &'a str,
    suffix: &'a str,
    is_bracketed: bool,
}

impl Split<'_> {
    fn measure(&self, unit: Unit) -> Option<Measure> {
        let suffix = self.suffix.replace('_', " ");
        let spelled = |text: &str| Measure::spelled(unit, text).filter(|_| !text.trim().is_empty());
        spelled(&suffix).or_else(|| spelled(suffix.strip_prefix("in ")?))
    }
}

/// At a bracket if it has one, or else between any two words, the longest suffix first.
fn splits(header: &str) -> Vec<Split<'_>> {
    if header.len() > LONGEST_HEADER {
        return Vec::new();
    }
    if let Some((stem, suffix)) = header.strip_suffix(CLOSING).and_then(|open| open.rsplit_once(OPENING)) {
        return vec![Split { stem, suffix, is_bracketed: true }];
    }
    let pairs = header.chars().zip(header.char_indices().skip(1));
    let starts = pairs
        .filter(|&(before, (_, letter))| " _,/".contains(before) || (before.is_lowercase() && letter.is_uppercase()));
    starts.map(|(_, (at, _))| Split { stem: &header[..at], suffix: &header[at..], is_bracketed: false }).collect()
}

/// The measure that a header names, if it names one. The error ends a sentence that begins with the field's name.
pub(super) fn measure_in(header: &str, unit: Unit) -> Result<Option<Measure>, String> {
    let whole = Split { stem: "", suffix: header, is_bracketed: false };
    let splits = splits(header);
    match (splits.iter().chain([&whole]).find_map(|split| split.measure(unit)), splits.first()) {
        (None, Some(split)) if split.is_bracketed && !split.suffix.trim().is_empty() => {
            Err(unknown_unit(split.suffix, unit))
        }
        (measure, _) => Ok(measure),
    }
}

/// What a cell in a row of units says, which is empty for a dash.
pub(super) fn unit_text(cell: &str) -> &str {
    cell.trim_matches(|letter| OPENING.contains(&letter) || CLOSING.contains(&letter) || "-–".contains(letter))
}

/// As [`measure_in`], wherever in the header it stands, as in `Torque (lb-ft) SAE`.
pub(super) fn measure_anywhere(header: &str, unit: Unit) -> Option<Measure> {
    let words: Vec<_> = header
        .split(|letter| OPENING.contains(&letter) || CLOSING.contains(&letter) || " ,:".contains(letter))
        .filter(|word| !word.is_empty())
        .take(20)
        .collect();
    let mut runs = [2, 1].into_iter().flat_map(|length| words.windows(length));
    measure_in(header, unit).ok().flatten().or_else(|| runs.find_map(|run| Measure::spelled(unit, &run.concat())))
}

/// The measure of a column that holds `leaf`. A header that is only the field's own key or name is in the stored one.
pub(super) fn measure_of(header: &str, leaf: &Leaf) -> Result<Measure, String> {
    let is_plain = !header.contains(OPENING)
        && !header.contains('%')
        && [leaf.path.as_str(), &leaf.label].map(bare).contains(&bare(header));
    let named = if leaf.is_number() && !is_plain { measure_in(header, leaf.unit())? } else { None };
    Ok(named.unwrap_or(Measure::stored(leaf.unit())))
}

/// `A` for column 0, as a spreadsheet has it.
pub(super) fn column_letters(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    (index / 26).checked_sub(1).map_or(letter.to_string(), |rest| format!("{}{letter}", column_letters(rest)))
}

pub(super) fn cell_place(row: usize, column: usize) -> String {
    format!("Row {row}, column {}", column_letters(column))
}
