//! A vehicle's torque keys, from the points that a file gives.

use super::{Fault, Preview};
use crate::document::{Document, Edit, Owner};
use crate::json;
use crate::quantity::{UnitSystem, round_to_digits};
use serde_json::{Value, json};
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::MOST_KEYS;
use std::collections::HashMap;

/// A curve that never passes this is a shape, and not newton-metres.
const MOST_FOR_A_SHAPE: f64 = 1.5;

/// One point as the file has it.
pub(super) struct Point {
    pub place: String,
    pub rpm: f64,
    pub torque: f64,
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
