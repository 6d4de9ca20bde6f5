//! What an import would do, before it does it.

use super::cell::Decimal;
use super::{Destination, Mapping};
use crate::document::{Change, ChangeKind, Document, Owner, catalog_changes};
use crate::quantity::Measure;
use crate::record::FieldPath;
use shakedown_sim::vehicle::Vehicle;
use std::collections::HashMap;

#[derive(Clone, Debug)]
pub struct Preview {
    pub destination: Destination,
    /// How the file was read, in sentences.
    pub remarks: Vec<String>,
    pub columns: Vec<ColumnRead>,
    /// For a table, the mark that its numbers were read with, if that could be told.
    pub decimal: Option<Decimal>,
    /// The names of the curves, where the file has several to choose from.
    pub curves: Vec<String>,
    /// How many entries of the catalog have no row.
    pub left_out: usize,
    pub faults: Vec<Fault>,
    /// Each with its place in the file, which may be empty.
    pub changes: Vec<(String, Change)>,
    /// The document with those changes, and without the rows at fault. Nothing if a fault stops it all.
    pub result: Option<Document>,
}

#[derive(Clone, Debug)]
pub struct ColumnRead {
    pub header: String,
    pub mapping: Mapping,
    pub measure: Option<Measure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Such as "Row 14, column C". It may be empty.
    pub place: String,
    pub message: String,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}{}", self.place, if self.place.is_empty() { "" } else { ": " }, self.message)
    }
}

impl Preview {
    pub(super) fn new(destination: Destination, remarks: Vec<String>) -> Self {
        let (columns, decimal, curves, left_out, faults, changes, result) = Default::default();
        Self { destination, remarks, columns, decimal, curves, left_out, faults, changes, result }
    }

    pub(super) fn fault(&mut self, place: impl Into<String>, message: impl Into<String>) {
        self.faults.push(Fault { place: place.into(), message: message.into() });
    }

    /// `rows` has the row of each id, and `place` words a row and a field.
    pub(super) fn conclude(
        &mut self,
        before: &Document,
        after: Document,
        rows: &HashMap<String, usize>,
        place: impl Fn(usize, Option<&FieldPath>) -> String,
    ) {
        let placed = |change: Change| {
            let row = if let Owner::Entry(_, id) = &change.owner { rows.get(id) } else { None };
            let path = if let ChangeKind::Value { leaf, .. } = &change.kind { Some(&leaf.path) } else { None };
            (row.map(|&row| place(row, path)).unwrap_or_default(), change)
        };
        self.changes = catalog_changes(&before.tuned, &after.tuned).into_iter().map(placed).collect();
        self.remarks.extend(self.changes.iter().filter_map(|(_, change)| unused_gear(&after, change)).take(8));
        self.result = Some(after);
    }
}

/// A ratio past the gear count is kept, for when the count is raised.
fn unused_gear(document: &Document, change: &Change) -> Option<String> {
    let ChangeKind::Value { leaf, new, .. } = &change.kind else { return None };
    let gear: u32 = leaf.path.as_str().strip_prefix("gear_ratios.")?.parse().ok()?;
    let count = document.entry(&change.owner)?.values::<Vehicle>()?.forward_gears.0;
    (gear >= count && !new.is_null())
        .then(|| format!("{} has {count} gears, so its {} is kept but not used.", change.owner_name, leaf.label))
}
