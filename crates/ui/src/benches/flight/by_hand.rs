//! Flying by hand.

use super::space_stage::Voyage;
use crate::benches::Screen;
use crate::benches::piloting::{Cockpit, Piloting, ship_sticks};
use crate::benches::space::{Camera, Craft, Overlay, SpaceView};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme::DARK;
use crate::widgets::{Figure, Form, Series, cells, region};
use egui::{Align, Key, Layout, Stroke, Ui, Vec2, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::ship::by_hand::{ByHand, Helm, Metrics};
use shakedown_lab::experiment::ship::{Flight, FlightSample};
use shakedown_lab::experiment::{Context, FLY};

/// How far from the ship the markers stand, in the scene's units.
const MARKER_DISTANCE: f32 = 0.6;

pub struct ByHandScreen {
    view: SpaceView,
    piloting: Piloting<Flying>,
    autopilot: bool,
    pad_button_was_down: bool,
}

impl Default for ByHandScreen {
    fn default() -> Self {
        Self {
            view: SpaceView::with(Camera::Follow),
            piloting: Piloting::default(),
            autopilot: false,
            pad_button_was_down: false,
        }
    }
}

struct Flying {
    now: FlightSample,
    flight: Flight,
}

impl ByHandScreen {
    /// Throttle, pitch, yaw, roll and the autopilot, from the keys and a gamepad together.
    fn hands(&mut self, ui: &Ui, desk: &mut Desk) -> [f64; 5] {
        let pad = desk.host.gamepad().unwrap_or_default();
        let sticks = ship_sticks(ui, &pad);
        let pad_pressed = !std::mem::replace(&mut self.pad_button_was_down, pad.bottom_button) && pad.bottom_button;
        let key_pressed =
            !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::F));
        // Any other control takes the ship back.
        self.autopilot = (self.autopilot != (key_pressed || pad_pressed))
            && sticks == [0.0; 4]
            && self.piloting.state(desk).is_some();
        [sticks[0], sticks[1], sticks[2], sticks[3], self.autopilot.into()]
    }
}

impl Screen for ByHandScreen {
    type Experiment = ByHand;

    fn first_playback() -> Playback {
        Playback::paused_at(1.0).in_real_time()
    }

    fn duration_s(runs: &Runs<ByHand>) -> Option<f64> {
        Some(runs.tuned.trace.duration_s())
    }

    fn live_metrics(&self, desk: &Desk) -> Option<Metrics> {
        let flying = self.piloting.state(desk)?;
        let helm = Helm::new(&mut Context::new(&desk.document.tuned), desk.selection(CatalogId::Ships).id()).ok()?;
        Some(helm.metrics(&flying.now.state))
    }

    fn figures(runs: &Runs<ByHand>, desk: &Desk) -> Vec<Figure> {
        ["speed_mps", "distance_m", "propellant_used_kg", "spin_deg_per_s"]
            .map(|key| Figure::of(runs, key, desk).note("at the end"))
            .into()
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<ByHand>) {
        super::tunables(ui, desk, false, |ui, desk| Form::new(desk, Owner::Inputs(&FLY)).show_open(ui, desk));
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<ByHand>, playback: &mut Playback) {
        let run = &*runs.tuned;
        let Ok(helm) = Helm::new(&mut Context::new(&desk.document.tuned), &run.inputs.ship) else { return };
        let hands = self.hands(ui, desk);
        self.piloting.advance(ui, &run.inputs.holds, &hands, |flying, controls| {
            flying.now = helm.step(&flying.now, controls);
            flying.flight.offer(flying.now);
            true
        });

        let ([view, speed, propellant], selected) = (cells(ui, &super::ROWS), desk.selection(CatalogId::Ships));
        let live =
            self.piloting.state(desk).map(|flying| Voyage::alone(&flying.flight, Craft::of(selected), flying.now));
        let Some(voyage) = live.or_else(|| Voyage::of(runs, selected, playback.time_s())) else { return };
        let overlay = self.view.show(ui, desk, view, &voyage);
        instruments(ui, &overlay, &voyage.now, self.autopilot);
        super::graphs(ui, desk, [speed, propellant], playback, |points| match self.piloting.state(desk) {
            Some(flying) => vec![Series::new("", desk.palette.accent, points(&flying.flight))],
            None => Series::of_runs(runs, desk.palette, points),
        });

        let hint = "▲ burns · W S pitch · A D yaw · Q E roll · F flips and burns to rest · or a gamepad";
        let cockpit = Cockpit { listing: &FLY, recording: &run.inputs.holds, verb: "Fly", hint, view };
        let buttons = overlay.buttons();
        let resume = || Some(Flying { now: *run.trace.samples().last()?, flight: run.trace.clone() });
        self.piloting.conclude(
            &mut region(ui, "cockpit", buttons, Layout::left_to_right(Align::Center)),
            desk,
            playback,
            &cockpit,
            resume,
        );
    }
}

/// The way that the ship is moving and its opposite, and its attitude.
fn instruments(ui: &Ui, overlay: &Overlay, now: &FlightSample, autopilot: bool) {
    let moving = Some(now.state.velocity_mps)
        .filter(|velocity| velocity.length() > 0.05)
        .map(|velocity| velocity.normalize().as_vec3());
    if let Some((here, moving)) = overlay.framing.place(now.state.position_m, now.time_s).zip(moving) {
        for (way, name, colour) in [(moving, "Prograde", DARK.accent), (-moving, "Retrograde", DARK.good)] {
            let Some(at) = overlay.lens.project(here + way * MARKER_DISTANCE) else { continue };
            ui.painter().circle_stroke(at, 8.0, Stroke::new(1.5, colour));
            let arms =
                if way == moving { [vec2(1.5, 0.0), vec2(0.0, 1.5)] } else { [Vec2::splat(5.0), vec2(5.0, -5.0)] };
            ui.painter()
                .extend(arms.map(|arm| egui::Shape::line_segment([at - arm, at + arm], Stroke::new(1.5, colour))));
            overlay.label(ui, Some(at), 20.0, name, colour);
        }
    }
    let [yaw, pitch, roll] =
        now.state.angles_deg().map(|degrees| format!("{}°", libm::round(degrees) + 0.0).replace('-', "−"));
    let text =
        format!("{} · pitch {pitch} · yaw {yaw} · roll {roll}", if autopilot { "Flip-and-burn" } else { "Manual" });
    overlay.caption(ui, &text, 140.0);
}
