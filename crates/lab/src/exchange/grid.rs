//! Text as rows of cells.

use super::cell::{self, Decimal};
use super::headers::cell_place;
use super::{Choices, Preview};
use crate::Problem;
use crate::catalog::MOST_ENTRIES;
use crate::problem::quoted;
use indexmap::IndexSet;
use serde_json::Value;

const MOST_COLUMNS: usize = 500;
const MOST_CELLS: usize = 2_000_000;
/// Titles and notes above the header.
pub(super) const MOST_ROWS_ABOVE: usize = 100;
/// What a spreadsheet's last rows may be called.
pub(super) const SUMMARIES: [&str; 9] =
    ["total", "totals", "grandtotal", "sum", "summe", "gesamt", "average", "mean", "mittelwert"];
/// A decimal comma can make a table of any text, so the comma comes after the others.
const SEPARATORS: [(u8, &str); 5] =
    [(b'\t', "tabs"), (b';', "semicolons"), (b'|', "bars"), (b',', "commas"), (b' ', "spaces")];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grid {
    /// Empty rows are left out.
    pub rows: Vec<Row>,
    /// Nothing for a table that came as JSON.
    pub separator: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    /// As a spreadsheet or an editor numbers it.
    pub number: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Grid {
    /// `has_a_header` settles the separator where marks inside the cells would mislead.
    pub fn read(text: &str, has_a_header: impl Fn(&Self) -> bool) -> Result<Self, Problem> {
        let declared = text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep=")?.bytes().next());
        let sample = &text[..text.floor_char_boundary(1 << 16)];
        let (likeliest, marks) = (likeliest_separator(sample), SEPARATORS[..4].iter().map(|known| known.0));
        let top = |separator| Self {
            rows: rows_of(sample, separator).flatten().take(MOST_ROWS_ABOVE).collect(),
            separator: Some(separator),
        };
        let headed = || [likeliest].into_iter().chain(marks).find(|&separator| has_a_header(&top(separator)));
        Self::split(text, declared.or_else(headed).unwrap_or(likeliest))
    }

    pub fn split(text: &str, separator: u8) -> Result<Self, Problem> {
        Self::within_limits(rows_of(text, separator), Some(separator))
    }

    /// A list of objects, as Unreal saves a table in JSON.
    pub fn of_objects(objects: &[Value]) -> Result<Self, Problem> {
        if let Some(index) = objects.iter().position(|item| !item.is_object()) {
            return Err(Problem::new(format!("Item {} of its list is not an object.", index + 1)));
        }
        let keys: IndexSet<_> = objects.iter().filter_map(Value::as_object).flat_map(|object| object.keys()).collect();
        let header = Row { number: 0, cells: keys.iter().map(|&key| key.clone()).collect() };
        let rows = objects.iter().zip(1..).map(|(object, number)| Row {
            number,
            cells: keys
                .iter()
                .map(|&key| {
                    // An empty cell stands for a key that is left out, which changes nothing.
                    let value = object.get(key).map(|value| if value == "" { &Value::Null } else { value });
                    cell::write(value, Decimal::Point).trim().to_owned()
                })
                .collect(),
        });
        Self::within_limits([header].into_iter().chain(rows).map(Ok), None)
    }

    fn within_limits(rows: impl Iterator<Item = Result<Row, Problem>>, separator: Option<u8>) -> Result<Self, Problem> {
        let (mut kept, mut cells) = (Vec::new(), 0);
        for row in rows {
            let row = row?;
            cells += row.cells.len();
            if row.cells.len() > MOST_COLUMNS || cells > MOST_CELLS || kept.len() > MOST_ENTRIES + MOST_ROWS_ABOVE {
                return Err(Problem::new(format!(
                    "At row {} it passes the limit of {MOST_ENTRIES} rows, {MOST_COLUMNS} columns or {MOST_CELLS} cells.",
                    row.number
                )));
            }
            kept.push(row);
        }
        if kept.is_empty() {
            return Err(Problem::new("It is empty."));
        }
        Ok(Self { rows: kept, separator })
    }

    /// A file that is split at commas, or is JSON, has decimal points unless it shows otherwise.
    pub fn settle_decimal<'a>(
        &self,
        preview: &mut Preview,
        choices: &Choices,
        numbers: impl Iterator<Item = &'a str> + Clone,
    ) {
        let usual = matches!(self.separator, None | Some(b',')).then_some(Decimal::Point);
        let shown = Decimal::shown_by(numbers.clone());
        preview.decimal = choices.decimal.or(shown).or(usual);
        let doubtful = numbers.into_iter().find_map(|text| Some((text, cell::ambiguous_mark(text)?)));
        if let Some(((text, mark), shown)) = doubtful.zip(shown).filter(|_| choices.decimal.is_none() && shown != usual)
        {
            let meaning = if (mark == ',') == (shown == Decimal::Comma) { "a fraction" } else { "thousands" };
            preview
                .remarks
                .push(format!("By the file’s other numbers, the mark in {} is for {meaning}.", quoted(text)));
        }
    }

    pub fn describe(&self) -> String {
        let named =
            |separator| SEPARATORS.iter().find(|known| known.0 == separator).map_or("its own mark", |known| known.1);
        self.separator.map_or("A JSON list of rows".to_owned(), |mark| format!("A table, split at {}", named(mark)))
    }
}

fn rows_of(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, Problem>> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut number = 0;
    reader.into_records().flatten().filter_map(move |record| {
        // The reader passes over blank lines, which a spreadsheet counts, and a line break in a cell is no new row.
        let (before, rest) = text.split_at_checked(record.position()?.byte() as usize)?;
        let blank = &rest[..rest.len() - rest.trim_start_matches(['\r', '\n']).len()];
        let is_mid_break = before.ends_with('\r') && blank.starts_with('\n');
        number += 1 + blank.replace("\r\n", "\n").len() - usize::from(is_mid_break);
        // The reader lets a quote that is not closed swallow the rows after it.
        let is_quoted = |cell: &str| {
            let opened = format!("\"{}", cell.trim_end().replace('"', "\"\""));
            rest.split_once(&opened).is_some_and(|(_, after)| after.trim_start().starts_with('"'))
        };
        let is_unclosed = |cell: &str| cell.contains('\n') && !is_quoted(cell);
        if let Some(column) = record.iter().position(is_unclosed) {
            let place = cell_place(number, column);
            return Some(Err(Problem::new(format!("{place} opens a quote and does not close it."))));
        }
        let length = record.iter().rev().skip_while(|cell| cell.trim().is_empty()).count();
        let cells = record.iter().take(length).map(str::trim).filter(|cell| separator != b' ' || !cell.is_empty());
        (length > 0).then(|| Ok(Row { number, cells: cells.take(MOST_COLUMNS + 1).map(str::to_owned).collect() }))
    })
}

/// The first that splits half as many rows as any does, or else splits the last row, which is no title.
fn likeliest_separator(sample: &str) -> u8 {
    let agreeing = |separator| rows_of(sample, separator).flatten().filter(|row| row.cells.len() > 1).count();
    let marks = SEPARATORS.map(|(separator, _)| (separator, agreeing(separator)));
    let best = marks[..4].iter().map(|mark| mark.1).max().unwrap_or(0);
    let last_is_split = |separator| rows_of(sample, separator).flatten().last().is_some_and(|row| row.cells.len() > 1);
    let fair = |&&(separator, rows): &&(u8, usize)| rows > 1 && (2 * rows >= best || last_is_split(separator));
    marks.iter().find(fair).or(marks.iter().find(|mark| mark.1 > 0)).map_or(b',', |mark| mark.0)
}

/// Rows end as Windows ends them, which every spreadsheet reads.
pub fn write_rows(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.delimiter(separator).terminator(csv::Terminator::CRLF).flexible(true).from_writer(Vec::new());
    rows.into_iter().for_each(|row| drop(writer.write_record(row)));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
