use super::ladder_chart::speed_reach_kmh;
use crate::desk::Desk;
use crate::widgets::{Chart, Series};
use egui::{Rect, Ui};
use shakedown_lab::quantity::ordinal;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Drivetrain, KMH_PER_MPS};

/// What each gear offers at the wheels, against what the tyres can take and the air takes away.
pub(super) fn show(ui: &mut Ui, desk: &Desk, rect: Rect, drivetrain: &Drivetrain) {
    let reach_kmh = speed_reach_kmh(drivetrain);
    let point = |speed_mps: f64, force_n: f64| [speed_mps * KMH_PER_MPS, force_n / 1000.0];
    let across = |force_n: fn(&Drivetrain, f64) -> f64| {
        let speeds = (0..=40).map(move |step| reach_kmh / KMH_PER_MPS * f64::from(step) / 40.0);
        speeds.map(move |speed_mps| point(speed_mps, force_n(drivetrain, speed_mps)))
    };
    let gears = (0..drivetrain.gearbox.ratios().len()).map(|gear| {
        let speeds = (gear == 0).then_some(0.0).into_iter().chain(drivetrain.bends_mps(gear));
        let points = speeds.map(|speed_mps| point(speed_mps, drivetrain.engine_force_n(gear, speed_mps)));
        let series = Series::new(format!("{} gear", ordinal(gear)), desk.palette.accent, points);
        series.out_of_the_legend()
    });
    let grip_is_near = drivetrain.grip_n(0.0) < 2.5 * drivetrain.engine_force_n(0, 0.0);
    Chart::new(("Force at the wheels", Unit::Kilonewtons), ("Road speed", Unit::KilometresPerHour))
        .with([Series::new("grip", desk.palette.series(1), across(Drivetrain::grip_n)).dashed().in_the_background()])
        .with([Series::new("drag", desk.palette.series(0), across(Drivetrain::resistance_n)).in_the_background()])
        .with([Series::key("each gear", desk.palette.accent)])
        .with(gears)
        .reaching([reach_kmh, if grip_is_near { drivetrain.grip_n(0.0) / 1000.0 } else { 0.0 }])
        .show(ui, desk, rect);
}
