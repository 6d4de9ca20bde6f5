//! A torque curve from a dyno sheet, a plain list of points or an Unreal CurveTable.

use super::cell;
use super::grid::{Grid, MOST_ROWS_ABOVE, Row};
use super::headers::{column_letters, measure_in};
use super::{Choices, Fault, Preview, bare};
use crate::catalog::CatalogId;
use crate::document::{Document, Edit, Owner};
use crate::json;
use crate::quantity::{Measure, UnitSystem, round_to_digits};
use serde_json::{Value, json};
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{MOST_KEYS, RAD_PER_S_PER_RPM};
use std::collections::HashMap;

/// A curve that never passes this is a shape, and not newton-metres.
const MOST_FOR_A_SHAPE: f64 = 1.5;
const NO_CURVE: &str = "It has no column of rpm beside one of torque or power.";

/// One point as the file has it.
pub(super) struct Point {
    pub place: String,
    pub rpm: f64,
    pub torque: f64,
}

enum Layout {
    /// The header's row, then the columns of revs and of torque or power.
    Sheet { header: usize, rpm: usize, value: usize, unit: Unit },
    /// Revs across the header, and a curve in each row.
    Table { header: usize },
    /// Two columns of numbers from this row on.
    Bare { first: usize },
}

fn is_number(text: &str) -> bool {
    cell::number(text, Unit::Plain, Measure::stored(Unit::Plain), Some(cell::Decimal::AsTyped)).is_ok()
}

fn layout(grid: &Grid) -> Option<Layout> {
    grid.rows.iter().take(MOST_ROWS_ABOVE).enumerate().find_map(|(header, row)| {
        let find = |unit, words: &[&str]| {
            let says = |text: &String| words.iter().any(|word| bare(text).contains(word));
            row.cells
                .iter()
                .position(|text| text.len() < 60 && (says(text) || matches!(measure_in(text, unit), Ok(Some(_)))))
        };
        let torque =
            find(Unit::NewtonMetres, &["torque", "drehmoment", "couple"]).map(|column| (column, Unit::NewtonMetres));
        let value = torque
            .or(find(Unit::Kilowatts, &["power", "leistung", "puissance"]).map(|column| (column, Unit::Kilowatts)));
        let rpm = find(Unit::Rpm, &["rpm", "revs", "enginespeed", "drehzahl"]);
        match (rpm.zip(value).filter(|(rpm, value)| *rpm != value.0), &row.cells[..]) {
            (Some((rpm, (value, unit))), _) => Some(Layout::Sheet { header, rpm, value, unit }),
            (_, [name, revs @ ..])
                if ["", "name"].contains(&&*bare(name))
                    && revs.len() > 1
                    && revs.iter().all(|text| is_number(text)) =>
            {
                Some(Layout::Table { header })
            }
            (_, [rpm, torque]) if is_number(rpm) && is_number(torque) => Some(Layout::Bare { first: header }),
            _ => None,
        }
    })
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

/// Nothing while a curve is still to be chosen.
fn points(preview: &mut Preview, grid: &Grid, choices: &Choices) -> Result<Option<Vec<Point>>, Fault> {
    let fault = |place: String, message: String| Fault { place, message };
    let place = |row: &Row, column| format!("Row {}, column {}", row.number, column_letters(column));
    let (mut unit, mut measure) = (Unit::NewtonMetres, Measure::stored(Unit::NewtonMetres));
    fn down(rows: &[Row], columns: [usize; 2]) -> Vec<[(&Row, usize); 2]> {
        rows.iter().map(|row| columns.map(|column| (row, column))).collect()
    }
    let (cells, width) = match layout(grid).ok_or_else(|| fault(String::new(), NO_CURVE.to_owned()))? {
        Layout::Sheet { header, rpm, value, unit: given } => {
            let (row, noun) = (&grid.rows[header], if given == unit { "Torque" } else { "Power" });
            // Some sheets give the units in a row of their own.
            let below = grid
                .rows
                .get(header + 1)
                .and_then(|row| Measure::spelled(given, row.cell(value).trim_matches(['(', ')', '[', ']'])));
            let named = measure_in(row.cell(value), given)
                .map_err(|cause| fault(place(row, value), format!("{noun} {cause}")))?
                .or(below);
            if named.is_none() && given != unit {
                return Err(fault(place(row, value), "Power needs its unit in the header: kW, hp or PS.".to_owned()));
            }
            (unit, measure) = (given, named.unwrap_or(measure));
            preview.remarks.push(format!(
                "Revs are in column {}. {noun} is in column {}, {} {}.",
                column_letters(rpm),
                column_letters(value),
                if named.is_some() { "in" } else { "with no unit, so is taken as" },
                measure.symbol
            ));
            (down(&grid.rows[header + 1 + usize::from(below.is_some())..], [rpm, value]), row.cells.len())
        }
        Layout::Bare { first } => {
            preview.remarks.push("The first column is taken as rpm, and the second as N·m.".to_owned());
            (down(&grid.rows[first..], [0, 1]), 2)
        }
        Layout::Table { header } => {
            let (revs, curves) = (&grid.rows[header], &grid.rows[header + 1..]);
            preview.remarks.push("It is an Unreal CurveTable, with revs across the header.".to_owned());
            preview.curves = curves.iter().map(|row| cell::unguarded(row.cell(0)).to_owned()).collect();
            let Some(curve) = choices.curve.or((curves.len() == 1).then_some(0)).and_then(|index| curves.get(index))
            else {
                return if curves.is_empty() {
                    Err(fault(String::new(), "It has no curves.".to_owned()))
                } else {
                    Ok(None)
                };
            };
            ((1..revs.cells.len()).map(|column| [(revs, column), (curve, column)]).collect(), revs.cells.len())
        }
    };
    let decimal = grid.decimal(choices, cells.iter().flatten().map(|&(row, column)| row.cell(column)));
    preview.decimal = decimal;
    let number = |(row, column): (&Row, usize), noun: &str, unit, measure| {
        cell::number(row.cell(column), unit, measure, decimal)
            .map_err(|cause| fault(place(row, column), format!("{noun} {cause}")))
    };
    let mut points = Vec::new();
    for [revs, (row, column)] in cells {
        if row.cells.len() > width {
            return Err(fault(
                format!("Row {}", row.number),
                format!("It has {} cells where {width} are expected.", row.cells.len()),
            ));
        }
        let rpm = number(revs, "Revs", Unit::Rpm, Measure::stored(Unit::Rpm))?;
        if row.cell(column).is_empty() || (unit == Unit::Kilowatts && rpm == 0.0) {
            preview.remarks.push(format!("{} gives no torque, and was left out.", place(row, column)));
            continue;
        }
        let value = number((row, column), "The value", unit, measure)?;
        let torque = if unit == Unit::Kilowatts { 1e3 * value / (rpm * RAD_PER_S_PER_RPM) } else { value };
        points.push(Point { place: place(row, column), rpm, torque });
    }
    Ok(Some(points))
}

/// The curve ends at max revs, which is its last point's unless `max_rpm` is given.
pub(super) fn curve_edits(
    preview: &mut Preview,
    owner: &Owner,
    mut points: Vec<Point>,
    max_rpm: Option<f64>,
) -> Result<Vec<Edit>, Fault> {
    points.retain(|point| {
        let is_negative = point.rpm < 0.0 || point.torque < 0.0;
        preview.remarks.extend(is_negative.then(|| format!("{} is negative, and was left out.", point.place)));
        !is_negative
    });
    points.sort_by(|a, b| a.rpm.total_cmp(&b.rpm));
    points.dedup_by(|a, b| (a.rpm, a.torque) == (b.rpm, b.torque));
    if let Some(pair) = points.windows(2).find(|pair| pair[0].rpm == pair[1].rpm) {
        return Err(Fault {
            place: pair[1].place.clone(),
            message: format!("It has the same revs as {}.", pair[0].place.to_lowercase()),
        });
    }
    let mut keys: Vec<_> = points.iter().map(|point| [point.rpm, point.torque]).collect();
    let max_rpm = max_rpm.unwrap_or(keys.last().map_or(0.0, |key| key[0]));
    if let Some(beyond) = keys.iter().position(|key| key[0] > max_rpm).filter(|&beyond| beyond > 0) {
        let end = [max_rpm, between(keys[beyond - 1], keys[beyond], max_rpm)];
        keys.splice(beyond.., (keys[beyond - 1][0] < max_rpm).then_some(end));
        preview.remarks.push("The curve was cut at max revs.".to_owned());
    }
    let [peak_rpm, peak] = keys.iter().copied().rev().max_by(|a, b| a[1].total_cmp(&b[1])).unwrap_or_default();
    if keys.len() < 2 || peak <= 0.0 {
        return Err(Fault {
            place: String::new(),
            message: "A curve needs two points or more, and some torque.".to_owned(),
        });
    }
    if keys.len() > MOST_KEYS {
        preview
            .remarks
            .push(format!("Its {} points were thinned to the {MOST_KEYS} that keep its shape best.", keys.len()));
        keys = thinned(&keys, peak_rpm);
    }
    let is_a_shape = peak <= MOST_FOR_A_SHAPE;
    let (show, divisor) =
        (|value, unit| UnitSystem::Metric.show(value, unit), if is_a_shape { peak.max(1.0) } else { peak });
    let height = if is_a_shape {
        "They give only a shape, with its peak".to_owned()
    } else {
        format!("The peak is {}", show(peak, Unit::NewtonMetres))
    };
    preview.remarks.push(format!("{} keys. {height} at {}.", keys.len(), show(peak_rpm, Unit::Rpm)));
    let key = |key: &[f64; 2]| json!({ "revs": round_to_digits(key[0] / max_rpm, 12), "torque": round_to_digits(key[1] / divisor, 12) });
    let mut edits =
        vec![owner.set("max_rpm", max_rpm), owner.set("torque_curve", keys.iter().map(key).collect::<Value>())];
    edits.extend((!is_a_shape).then(|| owner.set("peak_torque_nm", round_to_digits(peak, 8))));
    Ok(edits)
}

fn between(low: [f64; 2], high: [f64; 2], rpm: f64) -> f64 {
    low[1] + (high[1] - low[1]) * (rpm - low[0]) / (high[0] - low[0])
}

/// Starts from the ends and the peak, and adds the point that is farthest from the line so far.
fn thinned(points: &[[f64; 2]], peak_rpm: f64) -> Vec<[f64; 2]> {
    let mut kept = vec![0, points.partition_point(|point| point[0] < peak_rpm), points.len() - 1];
    kept.dedup();
    while kept.len() < MOST_KEYS {
        let gaps = kept.windows(2).flat_map(|ends| {
            (ends[0] + 1..ends[1])
                .map(|at| (at, (points[at][1] - between(points[ends[0]], points[ends[1]], points[at][0])).abs()))
        });
        let Some((worst, _)) = gaps.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        kept.insert(kept.partition_point(|&at| at < worst), worst);
    }
    kept.into_iter().map(|at| points[at]).collect()
}

/// A value that the vehicle derives is left to follow, where the file only repeats it.
pub(super) fn conclude(preview: &mut Preview, document: &Document, edits: Result<Vec<Edit>, Fault>) {
    let is_new =
        |edit: &Edit| document.effective(&edit.owner).is_none_or(|now| !json::same(edit.path.get(&now), &edit.value));
    let after = edits.and_then(|edits| {
        let edits: Vec<_> = edits.into_iter().filter(is_new).collect();
        document.edited(&edits).map_err(|problem| Fault { place: String::new(), message: problem.message })
    });
    match after {
        Ok(after) => preview.conclude(document, after, &HashMap::new(), |_, _| String::new()),
        Err(fault) => preview.faults.push(fault),
    }
}
