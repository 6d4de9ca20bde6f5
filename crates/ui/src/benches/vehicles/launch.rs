//! The drag strip, and the torque and gearing behind it.

use super::strip::{Runner, Strip};
use super::{force_chart, ladder_chart, torque_chart};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Button, Card, Chart, Figure, Series, cells, menu};
use egui::{Rect, Ui};
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::experiment::vehicle::launch::{Launch, Metrics};
use shakedown_lab::experiment::{self, Experiment, LAUNCH};
use shakedown_lab::quantity::ordinal;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Drivetrain, KMH_PER_MPS, LaunchState, QUARTER_MILE_M, Vehicle};
use std::sync::Arc;

pub(super) const ROWS: [(f32, usize); 3] = [(0.25, 1), (0.375, 2), (0.375, 2)];

#[derive(Default)]
pub struct LaunchScreen;

impl Screen for LaunchScreen {
    type Experiment = Launch;

    fn beside<'a>(desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
        desk.view.compared_in(&desk.document.tuned, CatalogId::Vehicles).into_iter().take(1).collect()
    }

    fn first_playback() -> Playback {
        Playback::paused_at(0.4)
    }

    fn duration_s(runs: &Runs<Launch>) -> Option<f64> {
        Some(runs.tuned.trace.duration_s())
    }

    fn figures(runs: &Runs<Launch>, desk: &Desk) -> Vec<Figure> {
        let authored = |value: f64, unit| format!("authored {}", desk.show(value, unit));
        let vehicle = desk.selection(CatalogId::Vehicles).values::<Vehicle>();
        let sprint = vehicle
            .and_then(|vehicle| vehicle.authored_zero_to_60mph_s)
            .map(|seconds| authored(seconds, Unit::Seconds));
        let top = vehicle.map(|vehicle| authored(vehicle.authored_top_speed_kmh, Unit::KilometresPerHour));
        launch_figures(runs, desk, [sprint, None, None, top])
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Launch>) {
        super::tunables(ui, desk, &LAUNCH, &["Engine", "Gears", "Shift points", "Chassis"]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Launch>, playback: &mut Playback) {
        let Some(effective) = super::tuned(desk) else { return };
        let drivetrain = effective.drivetrain();
        let stock = super::stock(desk).map(|stock| stock.drivetrain()).filter(|stock| *stock != drivetrain);
        let [strip, torque, ladder, speed, force] = cells(ui, &ROWS);
        let now = runs.tuned.trace.at(playback.time_s()).unwrap_or_default();

        let mut card = Card::titled(ui, strip, "Drag strip");
        rival_picker(ui, desk, &mut card, runs);
        card.status(ui, &launch_status(desk, &drivetrain, &now), desk.palette.text);
        let distance_m = |trace: &experiment::Series<LaunchState>| trace.at(now.time_s).unwrap_or_default().distance_m;
        let rival = runs.others.first().map(|other| {
            Runner::of(&other.entry, distance_m(&other.run.trace), desk.palette.series(0)).named(other.entry.name())
        });
        let own = Runner::selected(desk, now.distance_m);
        let ghost = runs.ghost.as_ref().map(|ghost| own.ghost(desk, distance_m(&ghost.trace)));
        Strip { length_m: QUARTER_MILE_M, mark: (QUARTER_MILE_M, "¼ mile"), own, other: rival.or(ghost) }
            .show(ui, desk, card.body);

        torque_chart::show(ui, desk, torque, &effective, &drivetrain, stock.as_ref());
        let (owner, overrides) =
            (desk.selected(CatalogId::Vehicles), effective.base.gear_ratios.as_deref().unwrap_or_default());
        ladder_chart::Ladder { owner, drivetrain: &drivetrain, stock: stock.as_ref(), overrides }
            .show(ui, desk, ladder, &now);
        speed_chart(ui, desk, speed, runs, playback);
        force_chart::show(ui, desk, force, &drivetrain);
    }
}

fn rival_picker(ui: &mut Ui, desk: &mut Desk, card: &mut Card, runs: &Runs<Launch>) {
    let (catalog, rival) =
        (desk.document.tuned.get(CatalogId::Vehicles), runs.others.first().map(|other| &other.entry));
    let text = format!("against {}", rival.map_or("stock", |entry| entry.name()));
    let opener = card.controls(ui).add(Button::new(&text).quiet().opening_a_menu().height(24.0));
    card.header.min.x = opener.rect.right() + 8.0;
    let entry_at = |index: usize| index.checked_sub(1).map(|at| catalog.entry_at(at));
    if let Some(index) = menu(&opener, catalog.entries().len() + 1, |index| {
        (entry_at(index).map_or("Stock", |entry| entry.name()), entry_at(index) == rival)
    }) {
        desk.change_view(|view| {
            view.compared.retain(|(catalog, _)| *catalog != CatalogId::Vehicles);
            view.compared.extend(entry_at(index).map(|entry| (CatalogId::Vehicles, entry.id().to_owned())));
        });
    }
}

pub(super) fn launch_status(desk: &Desk, drivetrain: &Drivetrain, now: &LaunchState) -> String {
    gear_status(desk, drivetrain, now.gear, now.shifting_s, now.speed_mps)
}

pub(super) fn gear_status(
    desk: &Desk,
    drivetrain: &Drivetrain,
    gear: usize,
    shifting_s: f64,
    speed_mps: f64,
) -> String {
    let gear = gear.min(drivetrain.gearbox.ratios().len() - 1);
    let rpm = desk.show(libm::round(drivetrain.rpm(gear, speed_mps) / 10.0) * 10.0, Unit::Rpm);
    let speed = desk.units.measure(Unit::KilometresPerHour, 1.0).show(speed_mps * KMH_PER_MPS, 1);
    format!("{}{} gear · {rpm} · {speed}", if shifting_s > 0.0 { "Shifting to " } else { "" }, ordinal(gear))
}

/// The four figures of a launch. Each of `claims` takes the place of a figure's usual note.
pub(super) fn launch_figures<E>(runs: &Runs<E>, desk: &Desk, claims: [Option<String>; 4]) -> Vec<Figure>
where
    E: Experiment<Metrics = Metrics, Trace = experiment::Series<LaunchState>>,
{
    let metrics = &runs.tuned.metrics;
    let at = |mark_s: Option<f64>| runs.tuned.trace.at(mark_s?);
    let in_gear = |state: LaunchState| format!("in {} gear", ordinal(state.gear));
    let at_speed = |state: LaunchState| {
        format!("at {}", desk.show_roughly(state.speed_mps * KMH_PER_MPS, Unit::KilometresPerHour))
    };
    let usual = [
        ("zero_to_60mph_s", at(metrics.zero_to_60mph_s).map(in_gear)),
        ("zero_to_100kmh_s", at(metrics.zero_to_100kmh_s).map(in_gear)),
        ("quarter_mile_s", at(metrics.quarter_mile_s).map(at_speed)),
        ("top_speed_kmh", Some(format!("limited by {}", metrics.top_speed_limit.label()))),
    ];
    let figure = |((key, usual), claim): ((&str, Option<String>), Option<String>)| {
        Figure::of(runs, key, desk).note(claim.or(usual).unwrap_or_else(|| "not reached".to_owned()))
    };
    usual.into_iter().zip(claims).map(figure).collect()
}

pub(super) fn speed_chart<E>(ui: &mut Ui, desk: &Desk, rect: Rect, runs: &Runs<E>, playback: &mut Playback)
where
    E: Experiment<Trace = experiment::Series<LaunchState>>,
{
    let speeds =
        |trace: &E::Trace| trace.samples().iter().map(|state| [state.time_s, state.speed_mps * KMH_PER_MPS]).collect();
    Chart::over_time("Speed", Unit::KilometresPerHour)
        .with(Series::of_runs(runs, desk.palette, speeds))
        .show_with_cursor(ui, desk, rect, playback);
}
