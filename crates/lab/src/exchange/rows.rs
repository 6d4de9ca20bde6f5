//! A table's rows as entries of a catalog. A row at fault is left out, and the others still apply.

use super::cell::{self, Decimal};
use super::columns::{Column, header_row, map_columns, take_units};
use super::grid::{Grid, Row, SUMMARIES};
use super::headers::{Names, cell_place};
use super::{Choices, Directory, Preview, bare};
use crate::catalog::{Catalog, CatalogId, Entry, MOST_ANCESTORS, RecordFault};
use crate::document::Document;
use crate::json;
use crate::problem::quoted;
use crate::quantity::counted;
use crate::record::{FieldPath, Leaf};
use indexmap::IndexMap;
use serde_json::{Value, json};
use shakedown_sim::declare::Kind;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// A spreadsheet keeps 15 digits, and a change of unit costs one more. What is closer than this was not changed.
const SAME_WITHIN: f64 = 2e-13;

const MOST_NAMED_AS_MISSING: usize = 4;

struct Table<'a> {
    document: &'a Document,
    catalog: &'a Catalog,
    directory: Directory<'a>,
    columns: Vec<Column>,
    /// The column that says which entry a row is.
    key: usize,
    key_is_a_name: bool,
    decimal: Option<Decimal>,
    is_json: bool,
}

pub(super) fn read(preview: &mut Preview, document: &Document, id: CatalogId, grid: &Grid, choices: &Choices) {
    let names = Names::of(id);
    let at = header_row(grid, &names).0;
    let (header, mut rows) = (&grid.rows[at], &grid.rows[at + 1..]);
    let mut columns = map_columns(preview, id, &names, header, choices);
    let find = |path: &str| {
        columns.iter().position(|column| matches!(column, Column::Field(leaf, _) if leaf.path.as_str() == path))
    };
    let Some(key) = find("id").or(find("name")) else {
        return preview.fault("", "No column says which entry a row is. Set one to Id or Name.");
    };
    let key_is_a_name = find("id").is_none();
    if rows.first().is_some_and(|row| take_units(preview, &mut columns, row, key)) {
        rows = &rows[1..];
    }
    let numbers =
        columns.iter().enumerate().filter(|(_, column)| matches!(column, Column::Field(leaf, _) if leaf.is_number()));
    grid.settle_decimal(preview, choices, numbers.flat_map(|(column, _)| rows.iter().map(move |row| row.cell(column))));
    if header.number > 0 {
        preview.remarks.push(format!(
            "The header is row {}, with {} below it.",
            header.number,
            counted(rows.len(), "row", "rows")
        ));
    }
    if preview.faults.is_empty() {
        let (catalog, directory, is_json) =
            (document.tuned.get(id), Directory::new(&document.tuned), grid.separator.is_none());
        Table { document, catalog, directory, columns, key, key_is_a_name, decimal: preview.decimal, is_json }
            .apply(preview, rows, choices);
    }
}

impl Table<'_> {
    fn place(&self, row: usize, path: Option<&str>) -> String {
        let holds = |leaf: &Leaf, path: &str| {
            path.strip_prefix(leaf.path.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let column = self
            .columns
            .iter()
            .position(|column| matches!((column, path), (Column::Field(leaf, _), Some(path)) if holds(leaf, path)));
        match column.filter(|_| !self.is_json) {
            Some(column) => cell_place(row, column),
            None => format!("Row {row}"),
        }
    }

    fn apply(&self, preview: &mut Preview, rows: &[Row], choices: &Choices) {
        let by_id = self.rows_by_id(preview, rows);
        let (mut records, has_nameless_rows) = (IndexMap::new(), !preview.faults.is_empty());
        for (id, rows) in &by_id {
            if let [first, second, ..] = rows[..] {
                let message = format!("The id {} is in row {} too, so neither row is used.", quoted(id), first.number);
                preview.fault(self.place(second.number, Some(if self.key_is_a_name { "name" } else { "id" })), message);
            } else if let Some(record) = self.record(preview, id, rows[0]) {
                records.insert(id.as_str(), record);
            }
        }
        let left_out: Vec<_> =
            self.catalog.entries().map(|entry| entry.id()).filter(|&id| !by_id.contains_key(id)).collect();
        preview.left_out = left_out.len();
        let numbers: HashMap<_, _> = by_id.iter().map(|(id, rows)| (id.clone(), rows[0].number)).collect();
        let Some(catalog) = self.valid_part(preview, records, &numbers) else { return };
        let mut after = self.document.clone();
        after.tuned.replace_if_changed(catalog);
        // A mistyped id would have its entry deleted.
        let is_unsure =
            by_id.keys().any(|id| after.tuned.get(self.catalog.id()).entry(id).is_none()) || has_nameless_rows;
        if choices.removes_left_out && is_unsure {
            preview.remarks.push("Nothing is deleted while a row is of no entry.".to_owned());
        }
        match after
            .without_entries(self.catalog.id(), if choices.removes_left_out && !is_unsure { &left_out } else { &[] })
        {
            Ok(after) => preview
                .conclude(self.document, after, &numbers, |row, path| self.place(row, path.map(FieldPath::as_str))),
            Err(problem) => preview.fault("", problem.message),
        }
    }

    fn rows_by_id<'r>(&self, preview: &mut Preview, rows: &'r [Row]) -> IndexMap<String, Vec<&'r Row>> {
        let mut by_id = IndexMap::<_, Vec<_>>::new();
        for row in rows {
            let key = cell::unguarded(row.cell(self.key));
            let known = self.directory.with_id(self.catalog.id(), key);
            let named =
                self.key_is_a_name.then(|| self.directory.named(self.catalog.id(), key)).filter(|ids| !ids.is_empty());
            let place = || cell_place(row.number, self.key);
            let label = if key.is_empty() {
                row.cells.iter().find(|text| !text.is_empty()).map_or("", String::as_str)
            } else {
                key
            };
            let id = match (known, named) {
                (None, None) if SUMMARIES.contains(&&*bare(label)) && self.words_in(row) <= 1 => {
                    preview.remarks.push(format!("Row {} sums up the others, and was left out.", row.number));
                    continue;
                }
                _ if key.is_empty() => {
                    preview.fault(place(), "It does not say which entry it is.");
                    continue;
                }
                (Some(id), _) | (None, Some(&[id])) => id.to_owned(),
                (None, Some(_)) => {
                    preview.fault(place(), format!("Several entries are called {}. Add a column of ids.", quoted(key)));
                    continue;
                }
                (None, None) if self.key_is_a_name => self.catalog.unused_id(key),
                (None, None) => key.to_owned(),
            };
            by_id.entry(id).or_default().push(row);
        }
        by_id
    }

    /// How many of its cells are in fields that are not numbers.
    fn words_in(&self, row: &Row) -> usize {
        let is_a_word = |(column, text): &(&Column, &String)| {
            !text.is_empty() && matches!(column, Column::Field(leaf, _) if !leaf.is_number())
        };
        self.columns.iter().zip(&row.cells).filter(is_a_word).count()
    }

    /// The entry's own record with the row's cells written in.
    fn record(&self, preview: &mut Preview, id: &str, row: &Row) -> Option<Value> {
        if row.cells.len() > self.columns.len() {
            let message = format!(
                "It has {} cells and the header has {}. A separator inside a cell needs quotes.",
                row.cells.len(),
                self.columns.len()
            );
            preview.fault(self.place(row.number, None), message);
            return None;
        }
        let (entry, faults_before) = (self.catalog.entry(id), preview.faults.len());
        let new = || json!({ "id": id, "name": cell::unguarded(row.cell(self.key)) });
        let mut own = entry.map_or_else(new, |entry| Value::clone(entry.own()));
        let mut emptied = Vec::new();
        for (index, column) in self.columns.iter().enumerate().filter(|&(index, _)| index != self.key) {
            let text = row.cell(index);
            match column {
                Column::Skipped => {}
                _ if self.is_json && text.is_empty() => {}
                Column::Unknown(key)
                    if cell::write(own.get(key), self.decimal.unwrap_or(Decimal::Point)).trim() == text => {}
                Column::Unknown(key) => match cell::read_unknown(text, &own[key], self.decimal) {
                    Value::Null => drop(own.as_object_mut()?.shift_remove(key)),
                    value => own[key] = value,
                },
                Column::Field(leaf, measure) => match cell::read(leaf, text, *measure, self.decimal, &self.directory) {
                    Ok(Value::Null)
                        if !text.is_empty() && leaf.root.inherited && leaf.path.as_str() == leaf.root.key =>
                    {
                        emptied.push(leaf)
                    }
                    Ok(value) => set(&mut own, leaf, value, entry),
                    Err(cause) => preview
                        .fault(self.place(row.number, Some(leaf.path.as_str())), format!("{} {cause}", leaf.label)),
                },
            }
        }
        // A variant says null to empty what it would inherit.
        for leaf in emptied {
            if own["inherits"].is_null() {
                set(&mut own, leaf, Value::Null, entry)
            } else {
                own[leaf.root.key] = Value::Null
            }
        }
        if entry.is_none() && own["inherits"].is_null() && preview.faults.len() == faults_before {
            self.missing_from(&own)
                .into_iter()
                .for_each(|message| preview.fault(self.place(row.number, None), message));
        }
        (preview.faults.len() == faults_before).then_some(own)
    }

    /// One sentence for all that a new entry lacks, as the likeliest cause is a mistyped id.
    fn missing_from(&self, own: &Value) -> Option<String> {
        let missing = self.catalog.id().fields().iter().filter(|field| !field.optional && own[field.key].is_null());
        let labels = Vec::from_iter(missing.map(|field| Leaf::root(field).label));
        let (named, rest) = labels.split_at(labels.len().min(MOST_NAMED_AS_MISSING));
        let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        let key = quoted(own[if self.key_is_a_name { "name" } else { "id" }].as_str()?);
        (!named.is_empty())
            .then(|| format!("There is no entry {key}, and as a new one it is missing {}{more}.", named.join(", ")))
    }

    /// Leaves out the rows that are refused, until the rest are valid together.
    fn valid_part(
        &self,
        preview: &mut Preview,
        mut records: IndexMap<&str, Value>,
        rows: &HashMap<String, usize>,
    ) -> Option<Catalog> {
        loop {
            let all = self.catalog.records_with(records.values().map(|own| self.with_only_its_own(own, &records)));
            let faults = match self.catalog.holding(&all) {
                Ok(catalog) => return Some(catalog),
                Err(faults) => faults,
            };
            let mut refused = HashSet::new();
            for RecordFault(index, problem) in faults {
                let id = index.and_then(|index| Some(*records.get_key_value(all[index]["id"].as_str()?)?.0));
                preview.fault(
                    id.map(|id| self.place(rows[id], problem.key.as_deref())).unwrap_or_default(),
                    problem.message,
                );
                refused.insert(id?);
            }
            self.refuse_heirs(preview, &records, rows, &mut refused);
            records.retain(|id, _| !refused.contains(id));
        }
    }

    /// All at once, or a long chain of variants would take a pass for each.
    fn refuse_heirs<'r>(
        &self,
        preview: &mut Preview,
        records: &IndexMap<&'r str, Value>,
        rows: &HashMap<String, usize>,
        refused: &mut HashSet<&'r str>,
    ) {
        let mut children = HashMap::<_, Vec<_>>::new();
        for (&id, own) in records {
            children.entry(own["inherits"].as_str()).or_default().push(id);
        }
        let mut pending = Vec::from_iter(records.keys().copied().filter(|id| refused.contains(id)));
        // An entry that the catalog has stays as it was, so its variants keep their parent.
        while let Some(parent) = pending.pop() {
            for &child in
                children.get(&Some(parent)).into_iter().flatten().filter(|_| self.catalog.entry(parent).is_none())
            {
                if refused.insert(child) {
                    preview.fault(
                        self.place(rows[child], Some("inherits")),
                        format!("It inherits from {}, whose row is refused.", quoted(parent)),
                    );
                    pending.push(child);
                }
            }
        }
    }

    /// A variant goes on inheriting what its row only repeats, and a group of fields that it sets in part is filled.
    fn with_only_its_own(&self, own: &Value, records: &IndexMap<&str, Value>) -> Value {
        let parent = |child: &Value| {
            let id = child["inherits"].as_str()?;
            records.get(id).or_else(|| self.catalog.entry(id).map(|entry| &**entry.own()))
        };
        let ancestors: Vec<_> =
            std::iter::successors(parent(own), |child| parent(child)).take(MOST_ANCESTORS).collect();
        let (before, mut own) = (own["id"].as_str().and_then(|id| self.catalog.entry(id)), own.clone());

        for field in self.catalog.id().fields().iter().filter(|field| field.inherited && !ancestors.is_empty()) {
            let inherited = ancestors.iter().find_map(|ancestor| ancestor.get(field.key)).unwrap_or(&Value::Null);
            let Some(value) = own.get_mut(field.key) else { continue };
            if matches!(field.kind, Kind::Record(_)) {
                json::fill(value, inherited);
            }
            if nearly_same(value, inherited) && before.is_none_or(|before| before.own().get(field.key).is_none()) {
                own.as_object_mut().map(|members| members.shift_remove(field.key));
            }
        }
        own
    }
}

/// A value that the entry already has is left as it is written.
fn set(own: &mut Value, leaf: &Leaf, value: Value, entry: Option<&Arc<Entry>>) {
    let is_emptied_variant =
        own.get(leaf.path.as_str()).is_some_and(Value::is_null) && entry.is_some_and(|entry| entry.parent().is_some());
    if is_emptied_variant || !nearly_same(leaf.path.get(own), &value) {
        leaf.path.set(own, value);
    }
}

fn nearly_same(old: &Value, new: &Value) -> bool {
    match (old.as_f64().zip(new.as_f64()), old.as_str().zip(new.as_str())) {
        (Some((old, new)), _) => (old - new).abs() <= SAME_WITHIN * old.abs(),
        (_, Some((old, new))) => old.trim() == new.trim(),
        _ => json::same(old, new),
    }
}
