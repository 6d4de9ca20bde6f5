//! A table's header: which catalog it is for, and what each column holds.

use super::cell;
use super::grid::{Grid, MOST_ROWS_ABOVE, Row};
use super::headers::{Names, OPENING, cell_place, column_letters, measure_of, unit_text};
use super::{Choices, ColumnRead, Directory, Mapping, Preview};
use crate::catalog::{CatalogId, Catalogs};
use crate::problem::quoted;
use crate::quantity::{Measure, unknown_unit};
use crate::record::Leaf;
use std::collections::{HashMap, HashSet};

/// Whether some row near the top names two fields of one catalog.
pub(super) fn names_fields(grid: &Grid) -> bool {
    CatalogId::ALL.iter().any(|&id| header_row(grid, &Names::of(id)).1 >= 2)
}

/// The catalog that most headers belong to. A tie goes to the one that has the rows' entries, and then to `preferred`.
pub(super) fn likeliest(grid: &Grid, catalogs: &Catalogs, preferred: CatalogId) -> CatalogId {
    let (directory, scores) =
        (Directory::new(catalogs), CatalogId::ALL.iter().map(|&id| (id, header_row(grid, &Names::of(id)))));
    let scores: Vec<_> = scores.collect();
    let most = scores.iter().map(|(_, (_, matches))| *matches).max().unwrap_or(0);
    let known = |id, header: usize| {
        let firsts = grid.rows[header + 1..].iter().take(MOST_ROWS_ABOVE).flat_map(|row| row.cells.iter().take(2));
        firsts.filter(|text| directory.find(id, text).is_some()).count()
    };
    let tied = scores.into_iter().filter(|(_, (_, matches))| *matches == most);
    tied.max_by_key(|&(id, (header, _))| (known(id, header), id == preferred)).map_or(preferred, |(id, _)| id)
}

/// The row that names most fields, or else the first of the widest, and how many it names.
pub(super) fn header_row(grid: &Grid, names: &Names) -> (usize, usize) {
    let scored = grid.rows.iter().take(MOST_ROWS_ABOVE).enumerate().map(|(index, row)| {
        let named: HashSet<_> = row.cells.iter().filter_map(|cell| Some(&names.field(cell)?.path)).collect();
        (named.len(), if named.is_empty() { row.cells.len() } else { 0 }, std::cmp::Reverse(index))
    });
    scored.max().map_or((0, 0), |(matches, _, index)| (index.0, matches))
}

pub(super) enum Column {
    Field(Leaf, Measure),
    Unknown(String),
    Skipped,
}

pub(super) fn map_columns(
    preview: &mut Preview,
    id: CatalogId,
    names: &Names,
    header: &Row,
    choices: &Choices,
) -> Vec<Column> {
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

/// Some sheets give their units in a row under the header. Takes them if `row` is one, and returns whether it is.
pub(super) fn take_units(preview: &mut Preview, columns: &mut [Column], row: &Row, key: usize) -> bool {
    let unit_in = |index: usize| Some(unit_text(row.cell(index))).filter(|text| !text.is_empty());
    let mut numbers: Vec<_> = columns
        .iter_mut()
        .enumerate()
        .filter_map(|(index, column)| match column {
            Column::Field(leaf, measure) if leaf.is_number() => Some((index, unit_in(index)?, &*leaf, measure)),
            _ => None,
        })
        .collect();
    let is_a_number = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit()) && !text.contains('/');
    let names_no_entry = unit_in(key).is_none_or(|text| ["unit", "units"].contains(&&*text.to_lowercase()));
    if !names_no_entry || numbers.is_empty() || numbers.iter().any(|number| is_a_number(number.1)) {
        return false;
    }
    for (index, text, leaf, measure) in &mut numbers {
        let place = cell_place(row.number, *index);
        let header_has_one = preview.columns[*index].header.contains(OPENING);
        match Measure::spelled(leaf.unit(), text) {
            Some(given) if header_has_one && given != **measure => {
                preview.fault(
                    place,
                    format!("{} is in {} here, and in {} in the header.", leaf.label, given.symbol, measure.symbol),
                );
            }
            Some(given) => (**measure, preview.columns[*index].measure) = (given, Some(given)),
            None => preview.fault(place, format!("{} {}", leaf.label, unknown_unit(text, leaf.unit()))),
        }
    }
    preview.remarks.push(format!("Row {} gives the units.", row.number));
    true
}
