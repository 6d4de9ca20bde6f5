use super::strip::{Runner, Strip};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Card, Chart, Figure, Series, cells};
use egui::Ui;
use shakedown_lab::experiment::BRAKING;
use shakedown_lab::experiment::vehicle::CarSample;
use shakedown_lab::experiment::vehicle::braking::{Braking, Trace};
use shakedown_lab::quantity::ordinal;
use shakedown_sim::STANDARD_GRAVITY_MPS2;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::KMH_PER_MPS;

#[derive(Default)]
pub struct BrakingScreen;

impl Screen for BrakingScreen {
    type Experiment = Braking;

    fn first_playback() -> Playback {
        Playback::paused_at(0.45)
    }

    fn duration_s(runs: &Runs<Braking>) -> Option<f64> {
        Some(runs.tuned.trace.first_stop.duration_s())
    }

    fn figures(runs: &Runs<Braking>, desk: &Desk) -> Vec<Figure> {
        let (run, figure) = (&runs.tuned, |key| Figure::of(runs, key, desk));
        let mean_g = run
            .metrics
            .time_s
            .map(|time_s| run.metrics.start_kmh / KMH_PER_MPS / time_s.max(1e-9) / STANDARD_GRAVITY_MPS2);
        vec![
            figure("distance_m")
                .note(format!("from {}", desk.show_roughly(run.metrics.start_kmh, Unit::KilometresPerHour))),
            figure("time_s")
                .note(mean_g.map(|g| format!("at {}", desk.show_roughly(g, Unit::Gravities))).unwrap_or_default()),
            figure("last_distance_m").note(format!("the {} in a row", ordinal(run.inputs.stops.0 as usize - 1))),
            figure("pull_m").note("wheel held straight"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Braking>) {
        super::tunables(ui, desk, &BRAKING, super::HANDLING_GROUPS);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Braking>, playback: &mut Playback) {
        let [strip, speed, force, fade] = cells(ui, &[(0.27, 1), (0.365, 2), (0.365, 1)]);
        let at = |trace: &Trace, time_s| trace.first_stop.at(time_s).unwrap_or_default().state;
        let (now, end_m) = (at(&runs.tuned.trace, playback.time_s()), at(&runs.tuned.trace, f64::MAX).distance_m);
        let mut card = Card::titled(ui, strip, "The first stop");
        let [speed_now, gone] = [
            desk.show_roughly(now.speed_mps() * KMH_PER_MPS, Unit::KilometresPerHour),
            desk.show_roughly(now.distance_m, Unit::Metres),
        ];
        card.status(ui, &format!("{speed_now} after {gone}"), desk.palette.text);
        // At the end of its own stop the ghost stands at the end of its, however long that took.
        let ghost_time_s = if playback.has_ended() { f64::MAX } else { playback.time_s() };
        let own = Runner::selected(desk, now.distance_m);
        let other = runs.ghost.as_ref().map(|ghost| own.ghost(desk, at(&ghost.trace, ghost_time_s).distance_m));
        let length_m = runs.ghost.as_ref().map_or(end_m, |ghost| end_m.max(at(&ghost.trace, f64::MAX).distance_m));
        Strip { length_m, mark: (end_m, &desk.show_roughly(end_m, Unit::Metres)), own, other }
            .show(ui, desk, card.body);

        let over_time = |value: fn(&CarSample) -> f64| {
            Series::of_runs(runs, desk.palette, move |trace: &Trace| {
                trace.first_stop.samples().iter().map(|sample| [sample.state.time_s, value(sample)]).collect()
            })
        };
        Chart::over_time("Speed", Unit::KilometresPerHour)
            .with(over_time(|sample| sample.state.speed_mps() * KMH_PER_MPS))
            .show_with_cursor(ui, desk, speed, playback);
        Chart::over_time("Braking at the tyres", Unit::Gravities)
            .with(over_time(|sample| sample.state.acceleration_mps2.length() / STANDARD_GRAVITY_MPS2))
            .show_with_cursor(ui, desk, force, playback);
        let in_turn = |trace: &Trace| {
            (1_u8..).zip(&trace.distances_m).map(|(stop, &distance_m)| [stop.into(), distance_m]).collect::<Vec<_>>()
        };
        let plotted = Chart::new(("Stopping distance", Unit::Metres), ("Stop in a row", Unit::Plain))
            .with(Series::of_runs(runs, desk.palette, in_turn))
            .counting()
            .show(ui, desk, fade);
        ui.painter().extend(
            in_turn(&runs.tuned.trace)
                .into_iter()
                .map(|point| egui::Shape::circle_filled(plotted.position(point), 4.0, desk.palette.accent)),
        );
    }
}
