//! The points of a torque curve in a dyno sheet, a plain list or an Unreal CurveTable.

use super::cell;
use super::curve::{Point, conclude, curve_edits};
use super::grid::{Grid, MOST_ROWS_ABOVE, Row, SUMMARIES};
use super::headers::{cell_place, column_letters, measure_anywhere, measure_in, unit_text};
use super::{Choices, Fault, Preview, bare};
use crate::catalog::CatalogId;
use crate::document::{Document, Owner};
use crate::quantity::Measure;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::RAD_PER_S_PER_RPM;

const NO_CURVE: &str = "It has no column of rpm beside one of torque or power.";
const PERCENT_OF_PEAK: Measure = Measure { symbol: "%", size: 0.01 };

enum Layout {
    /// The header's row, the column of revs, and those that may be the torque or the power.
    Sheet { header: usize, rpm: usize, values: Vec<usize>, unit: Unit },
    /// Revs across the header, and a curve in each row.
    Table { header: usize },
    /// Two columns of numbers from this row on.
    Bare { first: usize },
}

/// The cells of each point's revs and value, and how the values are to be read.
struct Cells<'a> {
    points: Vec<[(&'a Row, usize); 2]>,
    width: usize,
    unit: Unit,
    measure: Measure,
}

fn is_number(text: &str) -> bool {
    cell::number(text, Unit::Plain, Measure::stored(Unit::Plain), Some(cell::Decimal::AsTyped)).is_ok()
}

/// A title may read like a header, so the header is the last such row above the numbers.
fn layout(grid: &Grid) -> Option<Layout> {
    let mut sheet = None;
    for (index, row) in grid.rows.iter().take(MOST_ROWS_ABOVE).enumerate() {
        match (&sheet, &row.cells[..]) {
            (Some(Layout::Sheet { rpm, .. }), _) if is_number(row.cell(*rpm)) => break,
            (Some(Layout::Sheet { values, unit, .. }), _)
                if Measure::spelled(*unit, unit_text(row.cell(values[0]))).is_some() => {}
            (_, [name, revs @ ..])
                if ["", "name"].contains(&&*bare(name))
                    && revs.len() > 1
                    && revs.iter().all(|text| is_number(text)) =>
            {
                return Some(Layout::Table { header: index });
            }
            (None, _) if is_a_point(row) => return Some(Layout::Bare { first: index }),
            _ => sheet = sheet_headed_by(grid, index).or(sheet),
        }
    }
    sheet
}

fn is_a_point(row: &Row) -> bool {
    row.cells.len() == 2 && row.cells.iter().all(|text| is_number(text))
}

fn sheet_headed_by(grid: &Grid, header: usize) -> Option<Layout> {
    let row = &grid.rows[header];
    let find = |unit, words: &[&str]| {
        let says = |text: &str| {
            words.iter().any(|word| bare(text).contains(word)) || matches!(measure_in(text, unit), Ok(Some(_)))
        };
        Vec::from_iter((0..row.cells.len()).filter(|&column| row.cell(column).len() < 60 && says(row.cell(column))))
    };
    let kinds = [
        (Unit::NewtonMetres, ["torque", "drehmoment", "couple"]),
        (Unit::Kilowatts, ["power", "leistung", "puissance"]),
    ];
    let (unit, values) =
        kinds.into_iter().map(|(unit, words)| (unit, find(unit, &words))).find(|kind| !kind.1.is_empty())?;
    // Straight above two columns of numbers, the revs need no name, unless it is a title such as "Engine, 240 hp".
    let is_plain = !row.cell(1).contains(char::is_numeric)
        && (measure_anywhere(row.cell(1), unit).is_some() || !row.cell(1).contains(' '));
    let by_place =
        (row.cells.len() == 2 && values == [1] && is_plain && grid.rows.get(header + 1).is_some_and(is_a_point))
            .then_some(0);
    let named = [find(Unit::Rpm, &["rpm", "revs", "enginespeed", "drehzahl"]), find(Unit::Rpm, &["speed"])].concat();
    let rpm = named.into_iter().find(|column| !values.contains(column)).or(by_place)?;
    Some(Layout::Sheet { header, rpm, values, unit })
}

pub(super) fn is_one(grid: &Grid) -> bool {
    layout(grid).is_some()
}

pub(super) fn has_a_header(grid: &Grid) -> bool {
    match layout(grid) {
        Some(Layout::Table { header }) => !grid.rows[header].cell(0).is_empty(),
        other => matches!(other, Some(Layout::Sheet { .. })),
    }
}

pub(super) fn read(preview: &mut Preview, document: &Document, vehicle: &str, grid: &Grid, choices: &Choices) {
    match points(preview, grid, choices) {
        Ok(Some(points)) => {
            let edits = curve_edits(preview, &Owner::entry(CatalogId::Vehicles, vehicle), points, None);
            conclude(preview, document, edits);
        }
        Ok(None) => {}
        Err(fault) => preview.faults.push(fault),
    }
}

fn fault_at(row: &Row, column: usize, message: String) -> Fault {
    Fault { place: cell_place(row.number, column), message }
}

fn down(rows: &[Row], columns: [usize; 2]) -> Vec<[(&Row, usize); 2]> {
    rows.iter().map(|row| columns.map(|column| (row, column))).collect()
}

/// The only one, or else the one that the designer has chosen among `names`.
fn chosen(preview: &mut Preview, choices: &Choices, names: Vec<String>) -> Option<usize> {
    preview.curves = names;
    choices.curve.or((preview.curves.len() == 1).then_some(0)).filter(|&index| index < preview.curves.len())
}

/// Nothing while a curve is still to be chosen.
fn cells<'a>(preview: &mut Preview, grid: &'a Grid, choices: &Choices) -> Result<Option<Cells<'a>>, Fault> {
    let (unit, measure) = (Unit::NewtonMetres, Measure::stored(Unit::NewtonMetres));
    let whole_file = |message: &str| Fault { place: String::new(), message: message.to_owned() };
    Ok(match layout(grid).ok_or_else(|| whole_file(NO_CURVE))? {
        Layout::Sheet { header, rpm, values, unit } => {
            let names = values.iter().map(|&column| grid.rows[header].cell(column).to_owned()).collect();
            let Some(index) = chosen(preview, choices, names) else { return Ok(None) };
            Some(sheet_cells(preview, &grid.rows[header..], [rpm, values[index]], unit)?)
        }
        Layout::Bare { first } => {
            let mut titles = grid.rows[..first].iter().rev().flat_map(|row| &row.cells);
            let measure = titles.find_map(|text| measure_anywhere(text, unit)).unwrap_or(measure);
            preview.remarks.push(format!("The first column is taken as rpm, and the second as {}.", measure.symbol));
            Some(Cells { points: down(&grid.rows[first..], [0, 1]), width: 2, unit, measure })
        }
        Layout::Table { header } => {
            let (revs, curves) = (&grid.rows[header], &grid.rows[header + 1..]);
            if curves.is_empty() {
                return Err(whole_file("It has no curves."));
            }
            preview.remarks.push("It is an Unreal CurveTable, with revs across the header.".to_owned());
            let names = curves.iter().map(|row| cell::unguarded(row.cell(0)).to_owned()).collect();
            chosen(preview, choices, names).map(|index| {
                let points = (1..revs.cells.len()).map(|column| [(revs, column), (&curves[index], column)]).collect();
                Cells { points, width: revs.cells.len(), unit, measure }
            })
        }
    })
}

/// `rows` starts at the header.
fn sheet_cells<'a>(
    preview: &mut Preview,
    rows: &'a [Row],
    [rpm, value]: [usize; 2],
    unit: Unit,
) -> Result<Cells<'a>, Fault> {
    let (header, is_torque) = (&rows[0], unit == Unit::NewtonMetres);
    let (noun, text) = (if is_torque { "Torque" } else { "Power" }, header.cell(value));
    let road_speed = measure_anywhere(header.cell(rpm), Unit::KilometresPerHour);
    if let Some(measure) = road_speed {
        return Err(fault_at(header, rpm, format!("It is in {}, and a torque curve needs rpm.", measure.symbol)));
    }
    // Some sheets give the units in a row of their own.
    let below = rows.get(1).and_then(|row| Measure::spelled(unit, unit_text(row.cell(value))));
    let is_a_share = is_torque && below.is_none() && text.contains('%') && !text.contains(char::is_numeric);
    let named = match measure_anywhere(text, unit).or(is_a_share.then_some(PERCENT_OF_PEAK)) {
        None => measure_in(text, unit).map_err(|cause| fault_at(header, value, format!("{noun} {cause}")))?.or(below),
        found => found,
    };
    if named.is_none() && !is_torque {
        return Err(fault_at(header, value, "Power needs its unit in the header: kW, hp or PS.".to_owned()));
    }
    let measure = named.unwrap_or(Measure::stored(unit));
    preview.remarks.push(format!(
        "Revs are in column {}. {noun} is in column {}, {} {}.",
        column_letters(rpm),
        column_letters(value),
        if named.is_some() { "in" } else { "with no unit, so is taken as" },
        measure.symbol
    ));
    let has_units_row =
        below.is_some() || rows.get(1).is_some_and(|row| row.cells.iter().all(|text| unit_text(text).is_empty()));
    Ok(Cells {
        points: down(&rows[1 + usize::from(has_units_row)..], [rpm, value]),
        width: header.cells.len(),
        unit,
        measure,
    })
}

/// Nothing while a curve is still to be chosen.
fn points(preview: &mut Preview, grid: &Grid, choices: &Choices) -> Result<Option<Vec<Point>>, Fault> {
    let Some(Cells { points: cells, width, unit, measure }) = cells(preview, grid, choices)? else { return Ok(None) };
    grid.settle_decimal(preview, choices, cells.iter().flatten().map(|&(row, column)| row.cell(column)));
    let decimal = preview.decimal;
    let number = |(row, column): (&Row, usize), noun: &str, unit, measure| {
        cell::number(row.cell(column), unit, measure, decimal)
            .map_err(|cause| fault_at(row, column, format!("{noun} {cause}")))
    };
    let mut points = Vec::new();
    for [revs, (row, column)] in cells {
        if ["max", "maximum", "peak", "min", "minimum"]
            .into_iter()
            .chain(SUMMARIES)
            .any(|word| bare(revs.0.cell(revs.1)) == word)
        {
            preview.remarks.push(format!("Row {} sums up the others, and was left out.", row.number));
            continue;
        }
        if row.cells.len() > width {
            let message = format!("It has {} cells where {width} are expected.", row.cells.len());
            return Err(Fault { place: format!("Row {}", row.number), message });
        }
        let rpm = number(revs, "Revs", Unit::Rpm, Measure::stored(Unit::Rpm))?;
        if row.cell(column).is_empty() || (unit == Unit::Kilowatts && rpm == 0.0) {
            preview.remarks.push(format!("{} gives no torque, and was left out.", cell_place(row.number, column)));
            continue;
        }
        let value = number((row, column), "The value", unit, measure)?;
        let torque = if unit == Unit::Kilowatts { 1e3 * value / (rpm * RAD_PER_S_PER_RPM) } else { value };
        points.push(Point { place: cell_place(row.number, column), rpm, torque });
    }
    Ok(Some(points))
}
