//! The torque curve, with keys to drag.

use super::Hardware;
use crate::desk::Desk;
use crate::widgets::{Chart, Handle, Series};
use egui::{Rect, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::{Edit, Owner};
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Drivetrain, RAD_PER_S_PER_RPM, TorqueCurve, Vehicle};

/// Keys are kept this share of max revs apart.
const LEAST_GAP: f64 = 0.01;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, rect: Rect, hardware: &Hardware) {
    let (vehicle, palette) = (hardware.vehicle, desk.palette);
    let torque = |drivetrain: &Drivetrain| {
        drivetrain.curve.sample_rpms().map(|rpm| [rpm, drivetrain.curve.torque_nm(rpm)]).collect::<Vec<_>>()
    };
    // Power shares the axis, as on a dyno sheet: its number is read in its own unit.
    let (torque_measure, power_measure) =
        (desk.units.measure(Unit::NewtonMetres, 1.0), desk.units.measure(Unit::Kilowatts, 1.0));
    let on_axis =
        |[rpm, nm]: [f64; 2]| [rpm, nm * rpm * RAD_PER_S_PER_RPM / 1000.0 / power_measure.size * torque_measure.size];
    let power = Series::new(
        format!("power ({})", power_measure.symbol),
        palette.series(0),
        torque(&hardware.tuned).into_iter().map(on_axis),
    );
    let stock = hardware.stock.iter().filter(|stock| stock.curve != hardware.tuned.curve);
    let plotted = Chart::new(("Torque", Unit::NewtonMetres), ("Engine speed", Unit::Rpm))
        .with(stock.map(|stock| Series::stock(palette, torque(stock))))
        .with([power.in_another_unit(), Series::new("", palette.accent, torque(&hardware.tuned))])
        .reaching([vehicle.max_rpm, 1.08 * vehicle.peak_torque_nm])
        .show(ui, desk, rect);

    for (index, key) in vehicle.torque_curve.iter().enumerate() {
        let (rpm, nm) = (key.revs * vehicle.max_rpm, key.torque * TorqueCurve::nm_per_key_share(vehicle));
        let value_text = format!("{} at {}", desk.show(nm, Unit::NewtonMetres), desk.show(rpm, Unit::Rpm));
        let handle = Handle {
            name: &format!("Torque key {}", index + 1),
            at: plotted.position([rpm, nm]),
            colour: palette.accent,
            value: nm,
            value_text: &value_text,
        };
        if let Some(((plotted, before), pointer)) = handle.show(ui, || (plotted, vehicle.clone())) {
            let [rpm, nm] = plotted.value(pointer);
            let nm = desk.units.tidy(nm.max(0.0), Unit::NewtonMetres);
            desk.edit_if_valid(move_key(&desk.selected(CatalogId::Vehicles), &before, index, rpm, nm));
        }
    }
}

/// Chaos divides the curve by its own peak, so the other keys hold still only if peak torque follows.
fn move_key(owner: &Owner, before: &Vehicle, index: usize, rpm: f64, nm: f64) -> Vec<Edit> {
    let keys = &before.torque_curve;
    let nm_per_share = TorqueCurve::nm_per_key_share(before);
    let torques_nm: Vec<_> =
        keys.iter().enumerate().map(|(at, key)| if at == index { nm } else { key.torque * nm_per_share }).collect();
    let peak_nm = torques_nm.iter().copied().fold(0.0, f64::max);
    let rounded = |value: f64, parts: f64| libm::round(value * parts) / parts;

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
                assert!((key.torque * TorqueCurve::nm_per_key_share(vehicle) - expected_nm).abs() < 0.05);
            }
        }
    }
}
