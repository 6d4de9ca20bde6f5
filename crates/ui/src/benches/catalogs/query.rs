//! Which entries the sheet shows, and in what order.

use super::column::Column;
use super::simulated::Simulated;
use crate::desk::Desk;
use crate::widgets::Sort;
use serde_json::Value;
use shakedown_lab::catalog::{CatalogId, Entry};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Query {
    pub search: String,
    /// For a column of choices, those to show. With none ticked, all are shown.
    pub choices: BTreeMap<usize, BTreeSet<&'static str>>,
    pub edited_only: bool,
    pub sort: Option<Sort>,
}

impl Query {
    pub fn filters(&self) -> usize {
        self.choices.values().map(BTreeSet::len).sum::<usize>() + usize::from(self.edited_only)
    }

    /// The entries' indices, or nothing while the figures to sort by are still coming.
    pub fn rows(
        &self,
        desk: &Desk,
        id: CatalogId,
        columns: &[Column],
        simulated: &mut Simulated,
    ) -> Option<Vec<usize>> {
        let (catalog, search) = (desk.document.tuned.get(id), self.search.to_lowercase());
        let passes = |entry: &Entry| {
            let is_ticked = |(&column, ticked): (&usize, &BTreeSet<&str>)| {
                ticked.is_empty()
                    || columns[column].leaf.path.get(entry.record()).as_str().is_some_and(|key| ticked.contains(key))
            };
            let texts = || {
                entry.record().as_object().into_iter().flat_map(|members| members.values()).filter_map(Value::as_str)
            };
            self.choices.iter().all(is_ticked)
                && !(self.edited_only
                    && desk.document.baseline.get(id).entry(entry.id()).is_some_and(|stock| **stock == *entry))
                && search.split_whitespace().all(|word| texts().any(|text| text.to_lowercase().contains(word)))
        };
        let rows = (0..catalog.entries().len()).filter(|&index| passes(catalog.entry_at(index)));
        let Some(sort) = self.sort else { return Some(rows.collect()) };
        let column = &columns[sort.column];
        let keyed = rows.map(|index| {
            let entry = catalog.entry_at(index);
            let value = match column.simulated {
                Some(figure) => simulated.figure(desk, id, entry, figure)?,
                None => column.leaf.path.get(entry.record()),
            };
            let text = if value.is_number() { String::new() } else { column.shown(value, desk).to_lowercase() };
            Some((index, (!value.is_null()).then(|| value.as_f64().unwrap_or(0.0)), text))
        });
        let mut keyed: Vec<_> = keyed.collect::<Option<_>>()?;
        keyed.sort_by(|a, b| sort.order((a.1, &a.2), (b.1, &b.2)));
        Some(keyed.into_iter().map(|row| row.0).collect())
    }
}
