//! The lead solver against a target that the designer places.

use super::range_map::RangeMap;
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Form, Series, cells, entry_picker};
use egui::{Rect, Ui};
use glam::DVec3;
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::INTERCEPT;
use shakedown_lab::experiment::gunnery::intercept::{Intercept, headline};
use shakedown_sim::declare::Unit;
use shakedown_sim::weapon::{self, Target, Weapon};
use std::sync::Arc;

const MOST_OTHER_GUNS: usize = 3;
const POINTS_IN_A_CURVE: u32 = 96;
/// With no shot to follow, the target is watched for this long.
const UNANSWERED_S: f64 = 2.0;

#[derive(Default)]
pub struct LeadSolverScreen {
    map: RangeMap,
}

impl Screen for LeadSolverScreen {
    type Experiment = Intercept;

    fn beside<'a>(desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
        let selected = desk.selection(CatalogId::Weapons).id();
        let others = desk.document.tuned.get(CatalogId::Weapons).entries().filter(|entry| entry.id() != selected);
        others.take(MOST_OTHER_GUNS).collect()
    }

    fn duration_s(runs: &Runs<Intercept>) -> Option<f64> {
        Some(runs.tuned.metrics.time_s.unwrap_or(UNANSWERED_S))
    }

    fn figures(runs: &Runs<Intercept>, desk: &Desk) -> Vec<Figure> {
        let Some(gun) = desk.selection(CatalogId::Weapons).values::<Weapon>() else { return Vec::new() };
        let figure = |key| Figure::of(runs, key, desk);
        let refusal = runs.tuned.trace.refusal;
        vec![
            figure("time_s").verdict(refusal.is_none(), refusal.map_or("has a solution", headline), desk),
            figure("lead_m").note("ahead of the target"),
            figure("lead_angle_deg").note("off the line of sight"),
            figure("impact_range_m").note(format!("reaches {}", desk.show(gun.range_m, Unit::Metres))),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Intercept>) {
        entry_picker(ui, desk, CatalogId::Weapons, "Weapon");
        Form::new(desk, Owner::Inputs(&INTERCEPT)).show_open(ui, desk);
        Form::new(desk, desk.selected(CatalogId::Weapons)).only("Weapon").show_open(ui, desk);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Intercept>, playback: &mut Playback) {
        let Some(gun) = desk.selection(CatalogId::Weapons).values::<Weapon>() else { return };
        let [map, distance, flight_time] = cells(ui, &[(0.66, 1), (0.34, 2)]);
        self.map.show(ui, desk, map, runs, gun, playback);
        distance_chart(ui, desk, distance, runs, playback);
        flight_time_chart(ui, desk, flight_time, runs, gun);
    }
}

fn curve(end: f64, value: impl Fn(f64) -> Option<f64>) -> impl Iterator<Item = [f64; 2]> {
    let xs = (0..=POINTS_IN_A_CURVE).map(move |index| end * f64::from(index) / f64::from(POINTS_IN_A_CURVE));
    xs.filter_map(move |x| Some([x, value(x)?]))
}

fn distance_chart(ui: &mut Ui, desk: &Desk, rect: Rect, runs: &Runs<Intercept>, playback: &mut Playback) {
    let (target, end_s) = (runs.tuned.inputs.target(), LeadSolverScreen::duration_s(runs).unwrap_or_default());
    let flown = |shot: weapon::Pass| [[0.0, 0.0], [shot.time_s, shot.shot_velocity_mps.length() * shot.time_s]];
    Chart::over_time("Distance from the gun", Unit::Metres)
        .with([Series::new(
            "target",
            desk.palette.edited,
            curve(end_s, |time_s| Some(target.position_at(time_s).length())),
        )])
        .with(runs.ghost.iter().filter_map(|ghost| Some(Series::stock(desk.palette, flown(ghost.trace.shot?)))))
        .with(runs.tuned.trace.shot.map(|shot| Series::new("shot", desk.palette.accent, flown(shot))))
        .show_with_cursor(ui, desk, rect, playback);
}

/// The same target, nearer and farther along its bearing. A line ends where its gun has no solution.
fn flight_time_chart(ui: &mut Ui, desk: &Desk, rect: Rect, runs: &Runs<Intercept>, gun: &Weapon) {
    let inputs = &runs.tuned.inputs;
    let (bearing, range_m) = (inputs.target_position_m.normalize_or(DVec3::X), inputs.target_position_m.length());
    let end_m = 1.3 * gun.range_m.max(range_m);
    let times = |gun: &Weapon| {
        let at = |range_m| Target { position_m: bearing * range_m, velocity_mps: inputs.target_velocity_mps };
        curve(end_m, |range_m| Some(weapon::solve(gun, &at(range_m), inputs.tracking_quality).ok()?.time_s))
            .collect::<Vec<_>>()
    };
    let others = runs.others.iter().enumerate().filter_map(|(index, other)| {
        Some(Series::new(other.entry.name(), desk.palette.series(index), times(other.entry.values()?)).dashed())
    });
    let stock = runs.ghost.as_ref().and_then(|_| desk.document.baseline.values::<Weapon>(&inputs.weapon));
    let plotted = Chart::new(("Flight time", Unit::Seconds), ("Range when fired", Unit::Metres))
        .with(others)
        .with(stock.map(|stock| Series::stock(desk.palette, times(stock))))
        .with([Series::new(desk.selection(CatalogId::Weapons).name(), desk.palette.accent, times(gun))])
        .reaching([end_m, 0.0])
        .show(ui, desk, rect);
    if let Some(time_s) = runs.tuned.metrics.time_s {
        ui.painter().circle_filled(plotted.position([range_m, time_s]), 4.0, desk.palette.accent);
    }
}
