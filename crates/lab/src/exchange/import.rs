//! A file or pasted text, held while the designer decides how it is to be read.

use super::cell::Decimal;
use super::grid::Grid;
use super::{Mapping, Preview, chaos, columns, curve_sheet, markdown, rows, unreal_text};
use crate::catalog::{Catalog, CatalogFile, CatalogId};
use crate::document::Document;
use crate::record::FieldPath;
use crate::tools::Targets;
use crate::view::View;
use crate::{Problem, json};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    encoding: Option<&'static str>,
    contents: Contents,
}

#[derive(Clone, Debug, PartialEq)]
enum Contents {
    Catalog(Result<Arc<Catalog>, Vec<Problem>>),
    Targets(Targets),
    Table(Grid),
    /// Cells of the editor's own table, whose catalog is known.
    Range(CatalogId, Grid),
    /// Assetto Corsa's `rpm|N·m`.
    Lut(Grid),
    Struct(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Catalog(CatalogId),
    /// The engine or the gearbox of the selected vehicle.
    Drivetrain,
    Targets,
}

/// What the designer has settled by hand. All else is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub destination: Option<Destination>,
    /// By the column's index.
    pub mappings: BTreeMap<usize, Mapping>,
    pub decimal: Option<Decimal>,
    pub curve: Option<usize>,
    pub removes_left_out: bool,
}

impl Import {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        json::check_size(bytes.len() as u64)?;
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Problem::new(
                "It is a workbook. Save the sheet as CSV, or copy its cells and paste them here.",
            ));
        }
        let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let (text, encoding, _) = detector.guess(None, chardetng::Utf8Detection::Allow).decode(bytes);
        if text.contains('\0') {
            return Err(Problem::new("It is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8."));
        }
        let plain = markdown::unwrapped(&text);
        let (bytes, text) = (if plain == text { bytes } else { plain.as_bytes() }, &*plain);
        let start = text.trim_start();
        let contents = if start.starts_with('{') {
            match CatalogFile::read(bytes) {
                Err(_) if let Some(file) = json::parse(text).ok().filter(Targets::is_one) => {
                    Contents::Targets(Targets::from_file(&file)?)
                }
                read => Contents::Catalog(read.map(|file| Arc::new(file.catalog))),
            }
        } else if start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', '[', ']'])) {
            let list = json::parse(text)?;
            json::check_nesting(&list)?;
            Contents::Table(Grid::of_objects(list.as_array().map_or(&[], Vec::as_slice))?)
        } else if let Some(members) = struct_text(start) {
            Contents::Struct(unreal_text::parse(members).map_err(|cause| Problem::new(format!("It {cause}")))?)
        } else if let Some(bare) = lut_without_comments(text) {
            Contents::Lut(Grid::split(&bare, b'|')?)
        } else {
            Contents::Table(Grid::read(text, columns::names_fields)?)
        };
        Ok(Self { encoding: Some(encoding.name()), contents })
    }

    /// Cells from a spreadsheet, laid over the entries `ids` and the columns `headers`. One cell fills the first
    /// `selected` rows and columns. Text that has a header of its own is a table like any other.
    pub fn pasted_over(
        text: &str,
        catalog: CatalogId,
        ids: &[&str],
        headers: &[String],
        selected: [usize; 2],
    ) -> Result<Self, Problem> {
        let whole = Self::read(text.as_bytes())?;
        let is_cells = match &whole.contents {
            Contents::Table(grid) => !columns::names_fields(grid) && !curve_sheet::has_a_header(grid),
            _ => false,
        };
        if !is_cells {
            return Ok(whole);
        }
        let mut grid = Grid::split(text, b'\t')?;
        if let [only] = &grid.rows[..]
            && only.cells.len() == 1
            && text.lines().count() == only.cells[0].lines().count()
        {
            let filled = |number| super::grid::Row { number, cells: vec![only.cells[0].clone(); selected[1]] };
            grid.rows = (1..=selected[0]).map(filled).collect();
        }
        let (height, width) = (
            grid.rows.last().map_or(0, |row| row.number),
            grid.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0),
        );
        if height > ids.len() || width > headers.len() {
            return Err(Problem::new(format!(
                "It is {height} by {width} cells, and from the selected cell the table has room for {} by {}.",
                ids.len(),
                headers.len()
            )));
        }
        // The ids go last, so that a fault's column is the one in the pasted text.
        for row in &mut grid.rows {
            row.cells.resize(width, String::new());
            row.cells.push(super::cell::guarded(ids[row.number - 1]));
        }
        grid.rows.insert(0, super::grid::Row { number: 0, cells: [&headers[..width], &["id".to_owned()]].concat() });
        Ok(Self { encoding: None, contents: Contents::Range(catalog, grid) })
    }

    /// Whether the designer may say what it is for.
    pub fn is_a_table(&self) -> bool {
        matches!(self.contents, Contents::Table(_))
    }

    pub fn preview(&self, document: &Document, view: &View, choices: &Choices) -> Preview {
        let read_as = |form: &str| {
            vec![self.encoding.map_or("Pasted cells.".to_owned(), |encoding| format!("{form}, in {encoding}."))]
        };
        let vehicle = view.selection(&document.tuned, CatalogId::Vehicles).id();
        let (destination, form) = match &self.contents {
            Contents::Catalog(read) => (
                Destination::Catalog(read.as_ref().map_or(view.open_catalog(), |catalog| catalog.id())),
                "A whole catalog in JSON".to_owned(),
            ),
            Contents::Table(grid) => {
                let likeliest = if !columns::names_fields(grid) && curve_sheet::is_one(grid) {
                    Destination::Drivetrain
                } else {
                    Destination::Catalog(columns::likeliest(grid, &document.tuned, view.open_catalog()))
                };
                (choices.destination.unwrap_or(likeliest), grid.describe())
            }
            Contents::Targets(_) => (Destination::Targets, "Design targets in JSON".to_owned()),
            Contents::Range(catalog, _) => (Destination::Catalog(*catalog), String::new()),
            Contents::Lut(_) => (Destination::Drivetrain, "An Assetto Corsa curve of rpm and N·m".to_owned()),
            Contents::Struct(_) => (Destination::Drivetrain, "Unreal struct text".to_owned()),
        };
        let mut preview = Preview::new(destination, read_as(&form));
        match (&self.contents, destination) {
            (Contents::Catalog(Ok(catalog)), _) => replace_catalog(&mut preview, document, catalog),
            (Contents::Catalog(Err(problems)), _) => {
                problems.iter().for_each(|problem| preview.fault("", problem.to_string()))
            }
            (Contents::Targets(targets), _) => {
                let mut after = document.clone();
                after.tuned.targets = targets.clone();
                preview.conclude(document, after, &Default::default(), |_, _| String::new());
            }
            (Contents::Struct(members), _) => chaos::read(&mut preview, document, vehicle, members),
            (Contents::Table(grid) | Contents::Range(_, grid), Destination::Catalog(catalog)) => {
                rows::read(&mut preview, document, catalog, grid, choices);
            }
            (Contents::Table(grid) | Contents::Range(_, grid) | Contents::Lut(grid), _) => {
                curve_sheet::read(&mut preview, document, vehicle, grid, choices);
            }
        }
        preview
    }
}

fn replace_catalog(preview: &mut Preview, document: &Document, catalog: &Arc<Catalog>) {
    let unknown: indexmap::IndexSet<_> =
        catalog.entries().flat_map(|entry| entry.unknown_fields()).map(FieldPath::as_str).collect();
    if !unknown.is_empty() {
        preview
            .remarks
            .push(format!("Kept, but read by nothing: {}.", Vec::from_iter(unknown.into_iter().take(8)).join(", ")));
    }
    // A draft need not keep the file's text where the site's own layout gives the same.
    let as_stock = Catalog::clone(catalog).laid_out_as(document.baseline.get(catalog.id()).layout().clone());
    let catalog = if as_stock.to_text() == **catalog.layout() { Arc::new(as_stock) } else { catalog.clone() };
    let rows = catalog.entries().zip(1..).map(|(entry, number)| (entry.id().to_owned(), number)).collect();
    match document.with_catalog(catalog) {
        Ok(after) => preview.conclude(document, after, &rows, |number, _| format!("Entry {number}")),
        Err(problem) => preview.fault("", problem.message),
    }
}

/// The bracketed part of `(A=1)` or `Setup=(A=1)`.
fn struct_text(text: &str) -> Option<&str> {
    let (name, inside) = text.split_once('(')?;
    let is_name = |name: &str| name.trim().chars().all(char::is_alphanumeric);
    let is_named = name.is_empty() || name.trim_end().strip_suffix('=').is_some_and(is_name);
    (is_named && inside.split_once('=').is_some_and(|(key, _)| is_name(key))).then(|| &text[name.len()..])
}

fn lut_without_comments(text: &str) -> Option<String> {
    let lines = || text.lines().map(|line| line.split([';', '#']).next().unwrap_or_default().trim());
    let is_a_point = |line: &str| {
        line.split_once('|').is_some_and(|(rpm, nm)| rpm.trim().parse::<f64>().is_ok() && !nm.contains('|'))
    };
    let mut filled = lines().filter(|line| !line.is_empty()).peekable();
    (filled.peek().is_some() && filled.all(is_a_point)).then(|| lines().flat_map(|line| [line, "\n"]).collect())
}
