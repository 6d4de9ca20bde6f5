use super::space_stage::{Voyage, legend};
use crate::benches::Screen;
use crate::benches::space::{Camera, Craft, SpaceView};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Form, Series, cells};
use egui::{Rect, Ui};
use glam::DVec3;
use shakedown_lab::catalog::{CatalogId, RULES_ID};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::BOARDING;
use shakedown_lab::experiment::ship::boarding::{Boarding, approach_of};
use shakedown_lab::experiment::ship::clamp::GATE_UNITS;
use shakedown_lab::experiment::ship::{Flight, FlightSample};
use shakedown_sim::ship::FlightRules;
use shakedown_sim::ship::boarding::Gate;
use shakedown_sim::ship::transit::Destination;

/// The graphs go up to this many times their gate, or the margin would be lost against the start.
const GATES_SHOWN: f64 = 4.0;

pub struct BoardingScreen {
    view: SpaceView,
}

impl Default for BoardingScreen {
    fn default() -> Self {
        Self { view: SpaceView::with(Camera::Target) }
    }
}

impl Screen for BoardingScreen {
    type Experiment = Boarding;

    fn first_playback() -> Playback {
        Playback::paused_at(0.66)
    }

    fn duration_s(runs: &Runs<Boarding>) -> Option<f64> {
        Some(runs.tuned.trace.duration_s())
    }

    fn figures(runs: &Runs<Boarding>, desk: &Desk) -> Vec<Figure> {
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        let verdict = |key, gates: &[Gate]| {
            let failing: Vec<_> =
                metrics.failing.iter().filter(|gate| gates.contains(gate)).map(|gate| gate.key()).collect();
            figure(key).verdict(
                failing.is_empty(),
                &if failing.is_empty() { "at the end".to_owned() } else { format!("fails on {}", failing.join(", ")) },
                desk,
            )
        };
        vec![
            verdict("can_clamp", &[Gate::Range, Gate::Drift]),
            verdict("breach_ready", Gate::ALL),
            figure("first_clamp_s").note("range and drift"),
            figure("first_breach_s").note("and aligned"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Boarding>) {
        super::tunables(ui, desk, false, |ui, desk| Form::new(desk, Owner::Inputs(&BOARDING)).show_open(ui, desk));
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Boarding>, playback: &mut Playback) {
        let [view, range, drift, alignment] = cells(ui, &[(0.64, 1), (0.36, 3)]);
        let Some(voyage) = Voyage::of(runs, desk.selection(CatalogId::Ships), playback.time_s()) else { return };
        let class = runs.tuned.inputs.target_class;
        let of_that_class = desk
            .document
            .tuned
            .get(CatalogId::Ships)
            .entries()
            .map(|entry| Craft::of(entry))
            .find(|craft| craft.class == class);
        let target = Destination { position_m: DVec3::ZERO, velocity_mps: DVec3::ZERO, arrive_at_mps: DVec3::ZERO };
        let voyage = Voyage {
            target: Some(target),
            docked_with: Some(of_that_class.unwrap_or(Craft { class, ..voyage.craft })),
            ..voyage
        };
        let overlay = self.view.show(ui, desk, view, &voyage);
        legend(ui, &overlay, &voyage);
        for (&gate, rect) in Gate::ALL.iter().zip([range, drift, alignment]) {
            margin_chart(ui, desk, rect, runs, gate, &voyage.now, playback);
        }
    }
}

fn margin_chart(
    ui: &mut Ui,
    desk: &Desk,
    rect: Rect,
    runs: &Runs<Boarding>,
    gate: Gate,
    now: &FlightSample,
    playback: &mut Playback,
) {
    let Some(rules) = desk.document.tuned.values::<FlightRules>(RULES_ID) else { return };
    let (index, end_s) = (gate as usize, runs.tuned.trace.duration_s());
    let (limit, unit) = (rules.gate_limits()[index], GATE_UNITS[index]);
    let spare = limit - approach_of(&now.state).0[index];
    let (word, ink) = if spare >= 0.0 { ("spare", desk.palette.good) } else { ("over", desk.palette.edited) };
    let points = |flight: &Flight| {
        flight.samples().iter().map(|sample| [sample.time_s, approach_of(&sample.state).0[index]]).collect()
    };
    Chart::over_time(gate.label(), unit)
        .with([Series::new(
            format!("{} {word}", desk.show_roughly(spare.abs(), unit)),
            ink,
            [[0.0, limit], [end_s, limit]],
        )
        .dashed()])
        .with(Series::of_runs(runs, desk.palette, points).into_iter().map(Series::in_the_background))
        .reaching([end_s, 0.97 * GATES_SHOWN * limit])
        .show_with_cursor(ui, desk, rect, playback);
}
