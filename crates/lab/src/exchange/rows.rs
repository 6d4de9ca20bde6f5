//! A table's rows as entries of a catalog. A row at fault is left out, and the others still apply.

use super::cell::{self, Decimal};
use super::grid::{Grid, MOST_ROWS_ABOVE, Row};
use super::headers::{Names, column_letters, measure_of};
use super::{Choices, ColumnRead, Mapping, Preview};
use crate::catalog::{Catalog, CatalogId, Entry, RecordFault};
use crate::document::Document;
use crate::json;
use crate::problem::quoted;
use crate::quantity::{Measure, counted};
use crate::record::{FieldPath, Leaf};
use indexmap::IndexMap;
use serde_json::{Value, json};
use shakedown_sim::declare::Kind;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// A spreadsheet keeps 15 digits, and a change of unit costs one more. What is closer than this was not changed.
const SAME_WITHIN: f64 = 2e-13;

/// The catalog that most headers belong to, and how many do. `preferred` wins a tie.
pub(super) fn likeliest(grid: &Grid, preferred: CatalogId) -> (CatalogId, usize) {
    let scored = CatalogId::ALL.iter().map(|&id| (id, header_row(grid, &Names::of(id)).1));
    scored.max_by_key(|&(id, matches)| (matches, id == preferred)).unwrap_or((preferred, 0))
}

/// The row that names most fields, or else the first of the widest, and how many it names.
fn header_row(grid: &Grid, names: &Names) -> (usize, usize) {
    let scored = grid.rows.iter().take(MOST_ROWS_ABOVE).enumerate().map(|(index, row)| {
        let named: HashSet<_> = row.cells.iter().filter_map(|cell| Some(&names.field(cell)?.path)).collect();
        (named.len(), if named.is_empty() { row.cells.len() } else { 0 }, std::cmp::Reverse(index))
    });
    scored.max().map_or((0, 0), |(matches, _, index)| (index.0, matches))
}

enum Column {
    Field(Leaf, Measure),
    Unknown(String),
    Skipped,
}

struct Table<'a> {
    document: &'a Document,
    catalog: &'a Catalog,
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
    let (header, rows) = (&grid.rows[at], &grid.rows[at + 1..]);
    let columns = map_columns(preview, id, &names, header, choices);
    let find = |path: &str| {
        columns.iter().position(|column| matches!(column, Column::Field(leaf, _) if leaf.path.as_str() == path))
    };
    let Some(key) = find("id").or(find("name")) else {
        return preview.fault("", "No column says which entry a row is. Set one to Id or Name.");
    };
    let numbers =
        columns.iter().enumerate().filter(|(_, column)| matches!(column, Column::Field(leaf, _) if leaf.is_number()));
    preview.decimal =
        grid.decimal(choices, numbers.flat_map(|(column, _)| rows.iter().map(move |row| row.cell(column))));
    if header.number > 0 {
        preview.remarks.push(format!(
            "The header is row {}, with {} below it.",
            header.number,
            counted(rows.len(), "row", "rows")
        ));
    }
    if preview.faults.is_empty() {
        let (key_is_a_name, catalog, is_json) =
            (find("id").is_none(), document.tuned.get(id), grid.separator.is_none());
        Table { document, catalog, columns, key, key_is_a_name, decimal: preview.decimal, is_json }
            .apply(preview, rows, choices);
    }
}

impl Grid {
    /// A file that is split at commas, or is JSON, has decimal points unless it shows otherwise.
    pub(super) fn decimal<'a>(&self, choices: &Choices, numbers: impl Iterator<Item = &'a str>) -> Option<Decimal> {
        let usual = matches!(self.separator, None | Some(b',')).then_some(Decimal::Point);
        choices.decimal.or_else(|| Decimal::shown_by(numbers)).or(usual)
    }
}

fn map_columns(preview: &mut Preview, id: CatalogId, names: &Names, header: &Row, choices: &Choices) -> Vec<Column> {
    let field_of = |text: &str| names.field(text).map(|leaf| leaf.path.clone());
    // Unreal heads the row's id `Name`, so a second name is the one to show.
    let naming: Vec<_> =
        (0..header.cells.len()).filter(|&at| field_of(header.cell(at)) == Some("name".into())).collect();
    let row_name = naming
        .first()
        .filter(|_| naming.len() > 1 && header.cells.iter().all(|text| field_of(text) != Some("id".into())));
    let mut taken = HashMap::new();
    let column = |(index, text): (usize, &String)| {
        let found = if row_name == Some(&index) { Some("id".into()) } else { field_of(text) };
        let otherwise = if text.is_empty() { Mapping::Skip } else { Mapping::Keep };
        let mapping = choices.mappings.get(&index).cloned().or(found.map(Mapping::Field)).unwrap_or(otherwise);
        let place = format!("Column {}", column_letters(index));
        let column = match &mapping {
            Mapping::Field(path) => {
                Leaf::at(id.fields(), path.as_str()).map_or(Column::Skipped, |leaf| match measure_of(text, &leaf) {
                    Ok(measure) => Column::Field(leaf, measure),
                    Err(cause) => {
                        preview.fault(&place, format!("{} {cause}", leaf.label));
                        Column::Skipped
                    }
                })
            }
            Mapping::Keep if id.fields().iter().all(|field| field.key != text) => {
                Column::Unknown(cell::unguarded(text).to_owned())
            }
            _ => Column::Skipped,
        };
        let (name, measure) = match &column {
            Column::Field(leaf, measure) => (Some(leaf.path.to_string()), Some(*measure).filter(|_| leaf.is_number())),
            Column::Unknown(key) => (Some(key.clone()), None),
            Column::Skipped => (None, None),
        };
        if let Some(first) = name.and_then(|name| taken.insert(name, index)) {
            preview.fault(
                &place,
                format!("{} means the same as column {}. Skip one of them.", quoted(text), column_letters(first)),
            );
        }
        preview.columns.push(ColumnRead { header: text.clone(), mapping, measure });
        column
    };
    header.cells.iter().enumerate().map(column).collect()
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
            Some(column) => format!("Row {row}, column {}", column_letters(column)),
            None => format!("Row {row}"),
        }
    }

    fn apply(&self, preview: &mut Preview, rows: &[Row], choices: &Choices) {
        let by_id = self.rows_by_id(preview, rows);
        let mut records = IndexMap::new();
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
        match after.without_entries(self.catalog.id(), if choices.removes_left_out { &left_out } else { &[] }) {
            Ok(after) => preview
                .conclude(self.document, after, &numbers, |row, path| self.place(row, path.map(FieldPath::as_str))),
            Err(problem) => preview.fault("", problem.message),
        }
    }

    fn rows_by_id<'r>(&self, preview: &mut Preview, rows: &'r [Row]) -> IndexMap<String, Vec<&'r Row>> {
        let (mut ids, mut names) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for entry in self.catalog.entries() {
            ids.insert(entry.id().to_lowercase(), entry.id());
            names.entry(entry.name().to_lowercase()).or_default().push(entry.id());
        }
        let mut by_id = IndexMap::<_, Vec<_>>::new();
        for row in rows {
            let key = cell::unguarded(row.cell(self.key));
            let known = self.catalog.entry(key).map(|entry| entry.id()).or(ids.get(&key.to_lowercase()).copied());
            let place = || format!("Row {}, column {}", row.number, column_letters(self.key));
            let id = match (known, names.get(&key.to_lowercase()).filter(|_| self.key_is_a_name).map(Vec::as_slice)) {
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
                Column::Unknown(key)
                    if cell::write(own.get(key), self.decimal.unwrap_or(Decimal::Point)).trim() == text => {}
                Column::Unknown(key) => match cell::read_unknown(text, &own[key], self.decimal) {
                    Value::Null => drop(own.as_object_mut()?.shift_remove(key)),
                    value => own[key] = value,
                },
                Column::Field(leaf, measure) => {
                    match cell::read(leaf, text, *measure, self.decimal, &self.document.tuned) {
                        Ok(Value::Null)
                            if !text.is_empty() && leaf.root.inherited && leaf.path.as_str() == leaf.root.key =>
                        {
                            emptied.push(leaf)
                        }
                        Ok(value) => set(&mut own, leaf, value, entry),
                        Err(cause) => preview
                            .fault(self.place(row.number, Some(leaf.path.as_str())), format!("{} {cause}", leaf.label)),
                    }
                }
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
        (preview.faults.len() == faults_before).then_some(own)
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
                let id = index.and_then(|index| all[index]["id"].as_str()).filter(|id| records.contains_key(id));
                preview.fault(
                    id.map(|id| self.place(rows[id], problem.key.as_deref())).unwrap_or_default(),
                    problem.message,
                );
                refused.insert(id?);
            }
            records.retain(|id, _| !refused.contains(id));
        }
    }

    /// A variant goes on inheriting what its row only repeats, and a group of fields that it sets in part is filled.
    fn with_only_its_own(&self, own: &Value, records: &IndexMap<&str, Value>) -> Value {
        let parent = |child: &Value| {
            let id = child["inherits"].as_str()?;
            records.get(id).or_else(|| self.catalog.entry(id).map(|entry| &**entry.own()))
        };
        let ancestors: Vec<_> = std::iter::successors(parent(own), |child| parent(child)).take(16).collect();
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
