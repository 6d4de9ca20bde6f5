//! The Vehicles bench: torque and gearing, and the launch that they give.

mod drag_strip;
mod ladder_chart;
mod silhouette;
mod torque_chart;

use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::{Run, Runs};
use crate::widgets::{Chart, Figure, Form, Series, cells, entry_picker};
use egui::{Rect, Ui};
use shakedown_lab::catalog::{CatalogId, Catalogs, RULES_ID};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::vehicle::launch::Launch;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Drivetrain, KMH_PER_MPS, Vehicle};

/// The selected vehicle's hardware, as tuned and, if that differs, as stock.
struct Hardware<'a> {
    vehicle: &'a Vehicle,
    tuned: Drivetrain,
    stock: Option<Drivetrain>,
}

impl<'a> Hardware<'a> {
    fn of(desk: &Desk<'a>) -> Option<Self> {
        let entry = desk.selection(CatalogId::Vehicles);
        let drivetrain =
            |catalogs: &Catalogs| Some(Drivetrain::new(catalogs.values(entry.id())?, catalogs.values(RULES_ID)?));
        let tuned = drivetrain(&desk.document.tuned)?;
        Some(Self {
            vehicle: entry.values()?,
            stock: drivetrain(&desk.document.baseline).filter(|stock| *stock != tuned),
            tuned,
        })
    }

    /// Where the charts against road speed end.
    fn speed_reach_kmh(&self) -> f64 {
        let gears = 0..self.tuned.gearbox.ratios().len();
        1.06 * KMH_PER_MPS * gears.map(|gear| self.tuned.speed_mps(gear, self.tuned.max_rpm)).fold(0.0, f64::max)
    }
}

#[derive(Default)]
pub struct LaunchScreen;

impl Screen for LaunchScreen {
    type Experiment = Launch;

    fn duration_s(runs: &Runs<Launch>) -> f64 {
        runs.tuned.trace.duration_s()
    }

    fn figures(runs: &Runs<Launch>, desk: &Desk) -> Vec<Figure> {
        let vehicle = desk.selection(CatalogId::Vehicles).values::<Vehicle>();
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        let or_missed = |mark_s: Option<f64>, note: Option<String>| {
            if mark_s.is_some() { note.unwrap_or_default() } else { "not reached".to_owned() }
        };
        let authored = vehicle
            .and_then(|vehicle| vehicle.authored_zero_to_60mph_s)
            .map(|seconds| format!("authored {}", desk.show(seconds, Unit::Seconds)));
        let crossing = metrics.quarter_mile_s.and_then(|time_s| runs.tuned.trace.at(time_s));
        let crossing = crossing
            .map(|state| format!("at {}", desk.show_roughly(state.speed_mps * KMH_PER_MPS, Unit::KilometresPerHour)));
        let at_100 = metrics.zero_to_100kmh_s.and_then(|time_s| runs.tuned.trace.at(time_s));
        let at_100 = at_100.map(|state| format!("in {} gear", shakedown_lab::quantity::ordinal(state.gear)));
        vec![
            figure("zero_to_60mph_s").note(or_missed(metrics.zero_to_60mph_s, authored)),
            figure("zero_to_100kmh_s").note(or_missed(metrics.zero_to_100kmh_s, at_100)),
            figure("quarter_mile_s").note(or_missed(metrics.quarter_mile_s, crossing)),
            figure("top_speed_kmh").note(format!("limited by {}", metrics.top_speed_limit.label())),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Launch>) {
        entry_picker(ui, desk, CatalogId::Vehicles, "Vehicle");
        Form::new(desk, desk.selected(CatalogId::Vehicles)).show(ui, desk, 3);
        Form::new(desk, Owner::rules(CatalogId::VehicleRules)).show(ui, desk, 0);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Launch>, playback: &mut Playback) {
        let Some(hardware) = Hardware::of(desk) else { return };
        let [strip, torque, ladder, speed, force] = cells(ui, &[(0.22, 1), (0.39, 2), (0.39, 2)]);
        let now = runs.tuned.trace.at(playback.time_s()).unwrap_or_default();
        drag_strip::show(ui, desk, strip, runs, &hardware, &now);
        torque_chart::show(ui, desk, torque, &hardware);
        ladder_chart::show(ui, desk, ladder, &hardware, &now);

        let speeds = |run: &Run<Launch>| {
            run.trace.samples().iter().map(|state| [state.time_s, state.speed_mps * KMH_PER_MPS]).collect::<Vec<_>>()
        };
        Chart::over_time("Speed", Unit::KilometresPerHour)
            .with(runs.ghost.iter().map(|ghost| Series::stock(desk.palette, speeds(ghost))))
            .with([Series::new("", desk.palette.accent, speeds(&runs.tuned))])
            .show_with_cursor(ui, desk, speed, playback);
        force_chart(ui, desk, force, &hardware);
    }

    fn first_playback() -> Playback {
        Playback::paused_at(0.4)
    }
}

fn force_chart(ui: &mut Ui, desk: &Desk, rect: Rect, hardware: &Hardware) {
    let (drivetrain, reach_kmh) = (&hardware.tuned, hardware.speed_reach_kmh());
    let point = |speed_mps: f64, force_n: f64| [speed_mps * KMH_PER_MPS, force_n / 1000.0];
    let across = |force_n: fn(&Drivetrain, f64) -> f64| {
        (0..=40)
            .map(|step| reach_kmh / KMH_PER_MPS * f64::from(step) / 40.0)
            .map(move |speed_mps| point(speed_mps, force_n(drivetrain, speed_mps)))
    };
    let grip_is_near = drivetrain.grip_n(0.0) < 2.5 * drivetrain.engine_force_n(0, 0.0);
    let gears = (0..drivetrain.gearbox.ratios().len()).map(|gear| {
        let speeds = drivetrain.curve.sample_rpms().map(|rpm| drivetrain.speed_mps(gear, rpm));
        let points = speeds.map(|speed_mps| point(speed_mps, drivetrain.engine_force_n(gear, speed_mps)));
        Series::new(if gear == 0 { "each gear" } else { "" }, desk.palette.accent, points)
    });
    Chart::new(("Force at the wheels", Unit::Kilonewtons), ("Road speed", Unit::KilometresPerHour))
        .with([Series::new("grip", desk.palette.series(1), across(Drivetrain::grip_n)).dashed().in_the_background()])
        .with([Series::new("drag", desk.palette.series(0), across(Drivetrain::drag_n)).in_the_background()])
        .with(gears)
        .reaching([reach_kmh, if grip_is_near { drivetrain.grip_n(0.0) / 1000.0 } else { 0.0 }])
        .show(ui, desk, rect);
}
