use super::space_view::{Overlay, SpaceView};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme::DARK;
use crate::widgets::{Figure, Form, Handle, cells};
use egui::{Ui, vec2};
use glam::DVec3;
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::TRANSIT;
use shakedown_lab::experiment::ship::transit::Transit;
use shakedown_lab::quantity::digits;
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::Hull;
use std::sync::Arc;

#[derive(Default)]
pub struct TransitScreen {
    view: SpaceView,
}

impl Screen for TransitScreen {
    type Experiment = Transit;

    fn beside<'a>(desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
        desk.view.compared_in(&desk.document.tuned, CatalogId::Ships)
    }

    fn duration_s(runs: &Runs<Transit>) -> Option<f64> {
        Some(runs.tuned.trace.duration_s())
    }

    fn figures(runs: &Runs<Transit>, desk: &Desk) -> Vec<Figure> {
        let figure = |key| Figure::of(runs, key, desk);
        let metrics = &runs.tuned.metrics;
        let (Some(duration_s), Some(used_kg)) = (metrics.duration_s, metrics.propellant_used_kg) else {
            let time = figure("duration_s").verdict(false, "cannot be flown", desk);
            return vec![time, figure("peak_speed_mps"), figure("propellant_used_kg"), figure("miss_m")];
        };
        let tank_kg = desk.selection(CatalogId::Ships).values().map_or(0.0, |hull: &Hull| hull.propellant_kg);
        let coast = metrics.coast_s.filter(|&seconds| seconds > 0.0).map(|seconds| desk.show(seconds, Unit::Seconds));
        vec![
            figure("duration_s").note(coast.map_or_else(
                || format!("{} s as flown", digits(duration_s, 4)),
                |coast| format!("{coast} of it coasting"),
            )),
            figure("peak_speed_mps").note("at the flip"),
            figure("propellant_used_kg")
                .note(format!("{} of the tank", desk.show_roughly(used_kg / tank_kg.max(1e-9), Unit::Share))),
            figure("miss_m").verdict(
                metrics.can_clamp,
                if metrics.can_clamp { "inside the clamp gate" } else { "outside the clamp gate" },
                desk,
            ),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Transit>) {
        let inputs = Form::new(desk, Owner::Inputs(&TRANSIT)).deriving("flip_at_m", runs.tuned.metrics.flip_at_m);
        super::tunables(ui, desk, &inputs);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Transit>, playback: &mut Playback) {
        let [view, speed, propellant] = cells(ui, &super::ROWS);
        let target_m = DVec3::X * runs.tuned.inputs.distance_m;
        if let Some(overlay) = self.view.show(ui, desk, view, runs, target_m, playback.time_s()) {
            markers(ui, desk, runs, overlay);
        }
        super::graphs(ui, desk, runs, [speed, propellant], playback);
    }

    fn first_playback() -> Playback {
        Playback::paused_at(0.4)
    }
}

fn markers(ui: &Ui, desk: &mut Desk, runs: &Runs<Transit>, overlay: Overlay) {
    overlay.label(ui, DVec3::ZERO, vec2(0.0, 20.0), "Start", DARK.muted);
    let flip = runs.tuned.metrics.flip_at_m.map(|at_m| ("flip_at_m", "Flip", at_m, DARK.edited));
    for (key, name, at_m, colour) in
        flip.into_iter().chain([("distance_m", "Target", runs.tuned.inputs.distance_m, DARK.good)])
    {
        let (position_m, value_text) = (DVec3::X * at_m, desk.show(at_m, Unit::Metres));
        overlay.label(ui, position_m, vec2(0.0, 26.0), &format!("{name} at {value_text}"), colour);
        let Some(at) = overlay.position(position_m) else { continue };
        let dragged = Handle { name, at, colour, value: at_m, value_text: &value_text }.show(ui, || overlay);
        if let Some(to_m) = dragged.and_then(|(overlay, pointer)| overlay.distance_along_x_m(pointer)) {
            desk.edit_if_valid([Owner::Inputs(&TRANSIT).set(key, desk.units.tidy(to_m.max(1.0), Unit::Metres))]);
        }
    }
}
