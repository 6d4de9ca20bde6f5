use super::space_view::SpaceView;
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme::DARK;
use crate::widgets::{Figure, Form, cells};
use egui::{Ui, vec2};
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
        desk.view.compared_in(&desk.document.tuned, CatalogId::Ships)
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
        super::tunables(ui, desk, &inputs);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<MatchVelocity>, playback: &mut Playback) {
        let arrived = runs.tuned.metrics.arrived;
        let [view, speed, propellant] = cells(ui, &super::ROWS);
        let overlay = self.view.show(ui, desk, view, runs, DVec3::ZERO, playback.time_s());
        if let (Some(overlay), Some(end)) = (overlay, runs.tuned.trace.samples().last()) {
            let (text, colour) = if arrived { ("Matched", DARK.good) } else { ("Not matched", DARK.edited) };
            overlay.label(ui, DVec3::ZERO, vec2(0.0, 20.0), "Start", DARK.muted);
            let away = desk.show_roughly(end.state.position_m.length(), Unit::Metres);
            overlay.label(ui, end.state.position_m, vec2(0.0, 36.0), &format!("{text}, {away} on"), colour);
        }
        super::graphs(ui, desk, runs, [speed, propellant], playback);
    }

    fn first_playback() -> Playback {
        Playback::paused_at(0.3)
    }
}
