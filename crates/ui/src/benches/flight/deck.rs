use super::cutaway;
use super::transit::trip_tools;
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Form, Series, cells};
use egui::Ui;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::ship::deck::{Deck, Trace};
use shakedown_lab::experiment::{DECK, TRANSIT};
use shakedown_sim::declare::Unit;

#[derive(Default)]
pub struct DeckScreen;

impl Screen for DeckScreen {
    type Experiment = Deck;

    fn first_playback() -> Playback {
        Playback::paused_at(0.5).in_real_time()
    }

    fn duration_s(runs: &Runs<Deck>) -> Option<f64> {
        Some(runs.tuned.trace.flight.duration_s())
    }

    fn figures(runs: &Runs<Deck>, desk: &Desk) -> Vec<Figure> {
        let (run, figure) = (&runs.tuned, |key| Figure::of(runs, key, desk));
        vec![
            figure("thrust_g").note("down is aft"),
            figure("spin_g").note("down is outward"),
            figure("cup_knock_mps").note(if run.inputs.cup_strapped { "strapped" } else { "loose" }),
            figure("recoil_mps").note(format!(
                "tumbling at {}",
                desk.show_roughly(run.metrics.tumble_deg_per_s, Unit::DegreesPerSecond)
            )),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Deck>) {
        super::tunables(ui, desk, false, |ui, desk| {
            Form::new(desk, Owner::Inputs(&DECK)).show_open(ui, desk);
            Form::new(desk, Owner::Inputs(&TRANSIT))
                .only("Trip")
                .without("flip_at_m")
                .with_tools(trip_tools)
                .show_open(ui, desk);
        });
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Deck>, playback: &mut Playback) {
        let [cabin, ring, marine, felt] = cells(ui, &[(0.4, 1), (0.33, 2), (0.27, 1)]);
        let (run, time_s) = (&*runs.tuned, playback.time_s());
        cutaway::cabin(ui, desk, cabin, run, time_s);
        cutaway::ring(ui, desk, ring, run, time_s);
        cutaway::marine(ui, desk, marine, run, time_s);
        let felt_g = |trace: &Trace| {
            trace
                .cabin
                .samples()
                .iter()
                .map(|sample| [sample.time_s, sample.zone.gravity().map_or(0.0, |gravity| gravity.g)])
                .collect()
        };
        Chart::over_time("Weight in the cabin", Unit::Gravities)
            .with(Series::of_runs(runs, desk.palette, felt_g))
            .show_with_cursor(ui, desk, felt, playback);
    }
}
