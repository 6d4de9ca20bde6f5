//! The sawtooth of revs against road speed, with gears to drag.

use super::Hardware;
use crate::desk::Desk;
use crate::widgets::{Chart, Handle, Series};
use egui::{Rect, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::quantity::ordinal;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Drivetrain, KMH_PER_MPS, LaunchState};

/// The revs at which a gear's line ends.
fn top_rpm(drivetrain: &Drivetrain, gear: usize) -> f64 {
    let is_last = gear + 1 == drivetrain.gearbox.ratios().len();
    if is_last { drivetrain.max_rpm } else { drivetrain.gearbox.shift_up_rpm.min(drivetrain.max_rpm) }
}

fn sawtooth(drivetrain: &Drivetrain) -> Vec<[f64; 2]> {
    let (mut points, mut entry_mps) = (Vec::new(), 0.0);
    for gear in 0..drivetrain.gearbox.ratios().len() {
        points.push([entry_mps * KMH_PER_MPS, entry_mps / drivetrain.speed_mps(gear, 1.0)]);
        entry_mps = drivetrain.speed_mps(gear, top_rpm(drivetrain, gear));
        points.push([entry_mps * KMH_PER_MPS, top_rpm(drivetrain, gear)]);
    }
    points
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, rect: Rect, hardware: &Hardware, now: &LaunchState) {
    let (drivetrain, palette, reach_kmh) = (&hardware.tuned, desk.palette, hardware.speed_reach_kmh());
    let (teeth, down_rpm) = (sawtooth(drivetrain), drivetrain.gearbox.shift_down_rpm);
    let downshift = Series::new("downshift", palette.series(1), [[0.0, down_rpm], [reach_kmh, down_rpm]])
        .dashed()
        .in_the_background();
    let plotted = Chart::new(("Gear ladder", Unit::Rpm), ("Road speed", Unit::KilometresPerHour))
        .with((drivetrain.gearbox.ratios().len() > 1).then_some(downshift))
        .with(
            hardware
                .stock
                .iter()
                .map(sawtooth)
                .filter(|stock| *stock != teeth)
                .map(|stock| Series::stock(palette, stock)),
        )
        .with([Series::new("", palette.accent, teeth.clone())])
        .reaching([reach_kmh, 0.0])
        .show(ui, desk, rect);
    let now_at = plotted.position([now.speed_mps * KMH_PER_MPS, drivetrain.rpm(now.gear, now.speed_mps)]);
    ui.painter_at(plotted.frame().expand(4.0)).circle_filled(now_at, 3.5, palette.text);

    let overrides = hardware.vehicle.gear_ratios.as_deref().unwrap_or_default();
    for (gear, &ratio) in drivetrain.gearbox.ratios().iter().enumerate() {
        let colour = if overrides.get(gear).is_some_and(Option::is_some) { palette.edited } else { palette.accent };
        let [speed_kmh, rpm] = teeth[2 * gear + 1];
        let value_text =
            format!("{}, to {}", desk.show(ratio, Unit::Ratio), desk.show_roughly(speed_kmh, Unit::KilometresPerHour));
        let handle = Handle {
            name: &format!("{} gear", ordinal(gear)),
            at: plotted.position([speed_kmh, rpm]),
            colour,
            value: ratio,
            value_text: &value_text,
        };
        if let Some((plotted, pointer)) = handle.show(ui, || plotted) {
            let ratio = drivetrain.speed_through_mps(1.0, rpm) * KMH_PER_MPS / plotted.value(pointer)[0].max(1e-3);
            let edit = desk
                .selected(CatalogId::Vehicles)
                .set(format!("gear_ratios.{gear}").as_str(), desk.units.tidy(ratio, Unit::Ratio));
            desk.edit_if_valid([edit]);
        }
    }
}
