//! The torque curve, with keys to drag, add and remove.

use crate::desk::Desk;
use crate::widgets::{Chart, Handle, Series};
use egui::{Rect, Shape, Stroke, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::{Edit, Owner};
use shakedown_lab::json;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{CurveKey, Drivetrain, Effective, RAD_PER_S_PER_RPM, TorqueCurve, Vehicle};

/// Keys are kept this share of max revs apart.
const LEAST_GAP: f64 = 0.01;

/// Power shares the axis, as on a dyno sheet: its number is read in its own unit.
pub(super) fn chart(desk: &Desk, drivetrain: &Drivetrain, stock: Option<&Drivetrain>) -> Chart<'static> {
    let [torque_measure, power_measure] =
        [Unit::NewtonMetres, Unit::Kilowatts].map(|unit| desk.units.measure(unit, 1.0));
    let (curve, palette) = (&drivetrain.curve, desk.palette);
    let power = (0..=40).map(|step| drivetrain.max_rpm * f64::from(step) / 40.0).map(|rpm| {
        [rpm, curve.torque_nm(rpm) * rpm * RAD_PER_S_PER_RPM / 1000.0 / power_measure.size * torque_measure.size]
    });
    Chart::new(("Torque", Unit::NewtonMetres), ("Engine speed", Unit::Rpm))
        .with(
            stock
                .filter(|stock| stock.curve != *curve)
                .map(|stock| Series::stock(palette, stock.curve.points().to_vec())),
        )
        .with([Series::new(format!("power ({})", power_measure.symbol), palette.series(0), power).in_another_unit()])
        .with([Series::new("", palette.accent, curve.points().to_vec())])
        .reaching([drivetrain.max_rpm, 1.08 * curve.peak_nm()])
}

/// The line and its dots are what Chaos reads, parts and damage included. The rings are the vehicle's own keys.
pub(super) fn show(
    ui: &mut Ui,
    desk: &mut Desk,
    rect: Rect,
    effective: &Effective,
    drivetrain: &Drivetrain,
    stock: Option<&Drivetrain>,
) {
    let (vehicle, palette, owner) = (effective.base, desk.palette, desk.selected(CatalogId::Vehicles));
    let nm_per_share = TorqueCurve::nm_per_share(&vehicle.torque_curve, vehicle.peak_torque_nm);
    let keys: Vec<_> =
        vehicle.torque_curve.iter().map(|key| [key.revs * vehicle.max_rpm, key.torque * nm_per_share]).collect();
    let (plotted, response) =
        chart(desk, drivetrain, stock).reaching([vehicle.max_rpm, 1.08 * vehicle.peak_torque_nm]).draw(ui, desk, rect);
    ui.painter().add(Shape::line(
        keys.iter().map(|&key| plotted.position(key)).collect(),
        Stroke::new(1.0, palette.accent.gamma_multiply(0.45)),
    ));
    ui.painter().extend(
        drivetrain
            .curve
            .points()
            .iter()
            .map(|&sample| Shape::circle_filled(plotted.position(sample), 2.4, palette.accent)),
    );
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.double_clicked()) {
        desk.edit_if_valid([add_key(&owner, vehicle, plotted.value(pointer)[0] / vehicle.max_rpm)]);
    }
    response.on_hover_text(
        "The dots are the 21 samples that Chaos reads. Double-click to add a key, or on a key to remove it.",
    );

    for (index, &[rpm, nm]) in keys.iter().enumerate() {
        let value_text = format!("{} at {}", desk.show(nm, Unit::NewtonMetres), desk.show(rpm, Unit::Rpm));
        let handle = Handle {
            name: &format!("Torque key {}", index + 1),
            at: plotted.position([rpm, nm]),
            colour: palette.accent,
            value: nm,
            value_text: &value_text,
        };
        if handle.is_double_clicked(ui) {
            desk.edit_if_valid(remove_key(&owner, vehicle, index));
        } else if let Some(((plotted, before), pointer)) = handle.show(ui, || (plotted, vehicle.clone())) {
            let [rpm, nm] = plotted.value(pointer);
            desk.edit_if_valid(move_key(&owner, &before, index, rpm, desk.units.tidy(nm.max(0.0), Unit::NewtonMetres)));
        }
    }
}

/// On the curve as it is, so that adding a key changes nothing until it is moved.
pub(super) fn add_key(owner: &Owner, vehicle: &Vehicle, revs: f64) -> Edit {
    let (mut keys, revs) = (vehicle.torque_curve.clone(), rounded(revs.clamp(0.0, 1.0), 100.0));
    let shape = TorqueCurve::from_points(keys.iter().map(|key| [key.revs, key.torque]), 1.0);
    keys.insert(
        keys.partition_point(|key| key.revs < revs),
        CurveKey { revs, torque: rounded(shape.torque_nm(revs), 10_000.0) },
    );
    owner.set("torque_curve", json::of(keys))
}

/// If it was the highest key, peak torque comes down to the next, so that the others stay where they were.
pub(super) fn remove_key(owner: &Owner, vehicle: &Vehicle, index: usize) -> [Edit; 2] {
    let mut keys = vehicle.torque_curve.clone();
    let nm_per_share = TorqueCurve::nm_per_share(&keys, vehicle.peak_torque_nm);
    keys.remove(index);
    let peak_nm = keys.iter().map(|key| key.torque * nm_per_share).fold(0.0, f64::max);
    [owner.set("torque_curve", json::of(keys)), owner.set("peak_torque_nm", rounded(peak_nm, 100.0))]
}

fn rounded(value: f64, parts: f64) -> f64 {
    libm::round(value * parts) / parts
}

/// Chaos divides the curve by its own peak, so the other keys hold still only if peak torque follows.
fn move_key(owner: &Owner, before: &Vehicle, index: usize, rpm: f64, nm: f64) -> Vec<Edit> {
    let keys = &before.torque_curve;
    let nm_per_share = TorqueCurve::nm_per_share(keys, before.peak_torque_nm);
    let torques_nm: Vec<_> =
        keys.iter().enumerate().map(|(at, key)| if at == index { nm } else { key.torque * nm_per_share }).collect();
    let peak_nm = torques_nm.iter().copied().fold(0.0, f64::max);

    let lowest = index.checked_sub(1).map_or(0.0, |below| keys[below].revs + LEAST_GAP);
    let highest = keys.get(index + 1).map_or(1.0, |above| above.revs - LEAST_GAP);
    let revs = rounded((rpm / before.max_rpm).max(lowest).min(highest), 100.0);
    let mut edits = vec![
        owner.set(format!("torque_curve.{index}.revs").as_str(), revs),
        owner.set("peak_torque_nm", rounded(peak_nm, 100.0)),
    ];
    for (at, torque_nm) in torques_nm.into_iter().enumerate().filter(|_| peak_nm > 0.0) {
        edits.push(owner.set(format!("torque_curve.{at}.torque").as_str(), rounded(torque_nm / peak_nm, 10_000.0)));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use shakedown_lab::catalog::Catalogs;
    use shakedown_lab::document::Document;

    #[test]
    fn dragging_one_key_leaves_the_others_torque_where_it_was() {
        // The sedan's keys are 168, 280, 252 and 196 N·m.
        let owner = Owner::entry(CatalogId::Vehicles, "1947_sedan");
        let stock: &Vehicle = Catalogs::stock().values("1947_sedan").unwrap();
        for (index, nm, expected) in
            [(2, 350.0, [168.0, 280.0, 350.0, 196.0]), (1, 200.0, [168.0, 200.0, 252.0, 196.0])]
        {
            let edited = Document::new(Catalogs::stock()).edited(&move_key(&owner, stock, index, 9000.0, nm)).unwrap();
            let vehicle: &Vehicle = edited.tuned.values("1947_sedan").unwrap();
            for (key, expected_nm) in vehicle.torque_curve.iter().zip(expected) {
                assert!(
                    (key.torque * TorqueCurve::nm_per_share(&vehicle.torque_curve, vehicle.peak_torque_nm)
                        - expected_nm)
                        .abs()
                        < 0.05
                );
            }
        }
    }
}
