use super::space_stage::{Voyage, legend};
use crate::benches::Screen;
use crate::benches::space::SpaceView;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme::DARK;
use crate::widgets::{Figure, Form, Series, cells};
use egui::Ui;
use glam::DVec3;
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::FLIP_AND_BURN;
use shakedown_lab::experiment::ship::match_velocity::MatchVelocity;
use shakedown_sim::declare::Unit;
use std::sync::Arc;

#[derive(Default)]
pub struct MatchVelocityScreen {
    view: SpaceView,
}

impl Screen for MatchVelocityScreen {
    type Experiment = MatchVelocity;

    fn beside<'a>(desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
        super::compared(desk)
    }

    fn duration_s(runs: &Runs<MatchVelocity>) -> Option<f64> {
        Some(runs.tuned.trace.duration_s())
    }

    fn figures(runs: &Runs<MatchVelocity>, desk: &Desk) -> Vec<Figure> {
        let (inputs, arrived) = (&runs.tuned.inputs, runs.tuned.metrics.arrived);
        let speed = |mps| desk.show(mps, Unit::MetresPerSecond);
        let figure = |key| Figure::of(runs, key, desk);
        vec![
            figure("duration_s")
                .note(format!("to change by {}", speed(inputs.velocity_mps.distance(inputs.target_velocity_mps)))),
            figure("residual_mps").verdict(arrived, if arrived { "matched" } else { "not matched" }, desk),
            figure("propellant_used_kg").note("engine and thrusters"),
            figure("re_aims").note("engine cuts"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<MatchVelocity>) {
        let inputs = Form::new(desk, Owner::Inputs(&FLIP_AND_BURN)).deriving("run_for_s", Self::duration_s(runs));
        super::tunables(ui, desk, true, |ui, desk| inputs.show_open(ui, desk));
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<MatchVelocity>, playback: &mut Playback) {
        let arrived = runs.tuned.metrics.arrived;
        let [view, speed, propellant] = cells(ui, &super::ROWS);
        let flight = &runs.tuned.trace;
        if let Some((voyage, end)) =
            Voyage::of(runs, desk.selection(CatalogId::Ships), playback.time_s()).zip(flight.samples().last())
        {
            let overlay = self.view.show(ui, desk, view, &voyage);
            let (text, colour) = if arrived { ("Matched", DARK.good) } else { ("Not matched", DARK.edited) };
            let away = desk.show_roughly(end.state.position_m.length(), Unit::Metres);
            legend(ui, &overlay, &voyage);
            overlay.label(ui, overlay.position(DVec3::ZERO, 0.0), 20.0, "Start", DARK.muted);
            overlay.label(
                ui,
                overlay.position(end.state.position_m, end.time_s),
                36.0,
                &format!("{text}, {away} on"),
                colour,
            );
        }
        super::graphs(ui, desk, [speed, propellant], playback, |points| Series::of_runs(runs, desk.palette, points));
    }

    fn first_playback() -> Playback {
        Playback::paused_at(0.3)
    }
}
