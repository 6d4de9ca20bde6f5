//! The torque curve, with keys to drag, add and remove.

use crate::desk::Desk;
use crate::widgets::{Chart, Handle, Series};
use egui::{Rect, Shape, Stroke, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::vehicle::torque_keys::{add_key, move_key, remove_key};
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Drivetrain, Effective, RAD_PER_S_PER_RPM, TorqueCurve};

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
        .with([Series::new(format!("power ({})", power_measure.symbol), palette.series(0), power)
            .counted_in(power_measure.symbol)])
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
