//! A vehicle's engine and gearbox as the text of Chaos's own structs, which Unreal's details panel copies and pastes.

use super::curve::{self, Point};
use super::{Fault, Preview, unreal_text};
use crate::catalog::CatalogId;
use crate::document::{Document, Edit, Owner};
use crate::json;
use crate::problem::quoted;
use crate::quantity::round_to_digits;
use serde_json::{Value, json};
use shakedown_sim::vehicle::{Effective, Vehicle};

/// Each member that is a single number, with its field.
const NUMBERS: [(&str, &str); 7] = [
    ("MaxTorque", "peak_torque_nm"),
    ("MaxRPM", "max_rpm"),
    ("EngineIdleRPM", "idle_rpm"),
    ("FinalRatio", "final_drive"),
    ("ChangeUpRPM", "shift_up_rpm"),
    ("ChangeDownRPM", "shift_down_rpm"),
    ("GearChangeTime", "shift_time_s"),
];

/// Revs and share of the peak.
pub(super) fn keys(vehicle: &Vehicle) -> Vec<[f64; 2]> {
    vehicle.torque_curve.iter().map(|key| [round_to_digits(key.revs * vehicle.max_rpm, 14), key.torque]).collect()
}

pub(super) fn engine_text(effective: &Effective) -> String {
    let vehicle = effective.base;
    let keys: Value = keys(vehicle).iter().map(|key| json!({ "Time": key[0], "Value": key[1] })).collect();
    text_of(json!({
        "TorqueCurve": { "EditorCurveData": { "Keys": keys } },
        "MaxTorque": vehicle.peak_torque_nm,
        "MaxRPM": vehicle.max_rpm,
        "EngineIdleRPM": effective.idle_rpm(),
    }))
}

pub(super) fn transmission_text(effective: &Effective) -> String {
    let gearbox = effective.gearbox();
    text_of(json!({
        "FinalRatio": effective.base.final_drive,
        "ForwardGearRatios": gearbox.ratios(),
        "ChangeUpRPM": gearbox.shift_up_rpm[0],
        "ChangeDownRPM": gearbox.shift_down_rpm,
        "GearChangeTime": gearbox.shift_time_s,
        "TransmissionEfficiency": effective.rules.efficiency,
    }))
}

fn text_of(members: Value) -> String {
    unreal_text::write(&json::as_typed(members)) + "\n"
}

fn member<'a>(members: &'a Value, name: &str) -> Option<&'a Value> {
    members.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

fn number(value: &Value, name: &str) -> Result<f64, Fault> {
    let text = unreal_text::write(value);
    let number = value.as_str().and_then(|text| text.parse().ok()).filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| Fault {
        place: name.to_owned(),
        message: format!("It must be a number, not {}.", quoted(&text)),
    })
}

pub(super) fn read(preview: &mut Preview, document: &Document, vehicle: &str, members: &Value) {
    let edits = edits(preview, &Owner::entry(CatalogId::Vehicles, vehicle), members);
    curve::conclude(preview, document, edits);
}

fn edits(preview: &mut Preview, owner: &Owner, members: &Value) -> Result<Vec<Edit>, Fault> {
    let given = |of: &Value, name| member(of, name).map(|value| number(value, name)).transpose();
    let mut edits = Vec::new();
    let keys = ["TorqueCurve", "EditorCurveData", "Keys"]
        .iter()
        .fold(members, |outer, name| member(outer, name).unwrap_or(outer));
    if let Some(keys) = keys.as_array() {
        let point = |(key, number): (&Value, u32)| {
            let (rpm, torque) = (given(key, "Time")?.unwrap_or(0.0), given(key, "Value")?.unwrap_or(0.0));
            Ok(Point { place: format!("Key {number}"), rpm, torque })
        };
        let points = keys.iter().zip(1..).map(point).collect::<Result<_, Fault>>()?;
        edits = curve::curve_edits(preview, owner, points, given(members, "MaxRPM")?)?;
    }
    for (name, key) in NUMBERS {
        if let Some(value) = given(members, name)? {
            edits.retain(|edit| edit.path.as_str() != key);
            edits.push(owner.set(key, value));
        }
    }
    if let Some(ratios) = member(members, "ForwardGearRatios").and_then(Value::as_array) {
        let ratios = ratios.iter().map(|ratio| number(ratio, "ForwardGearRatios")).collect::<Result<Vec<_>, _>>()?;
        edits.extend([owner.set("forward_gears", ratios.len()), owner.set("gear_ratios", ratios)]);
    }
    let known =
        NUMBERS.map(|pair| pair.0).into_iter().chain(["TorqueCurve", "EditorCurveData", "Keys", "ForwardGearRatios"]);
    let names = members.as_object().into_iter().flat_map(|members| members.keys());
    let unused: Vec<_> =
        names.filter(|name| !known.clone().any(|known| known.eq_ignore_ascii_case(name))).take(12).cloned().collect();
    preview.remarks.extend((!unused.is_empty()).then(|| format!("A vehicle has no field for {}.", unused.join(", "))));
    if edits.is_empty() {
        return Err(Fault {
            place: String::new(),
            message: "It is neither an engine’s nor a transmission’s set-up.".to_owned(),
        });
    }
    Ok(edits)
}
