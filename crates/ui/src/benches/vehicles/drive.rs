//! Driving by hand. The controls are recorded into the document, so a drive scrubs, undoes and travels in a link.

use super::circuit_map;
use super::lap::circuit_figures;
use super::track_view::{Moment, TrackView};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::command::Command;
use crate::desk::Desk;
use crate::runs::{Run, Runs};
use crate::theme::{self, DARK};
use crate::widgets::{Button, Card, Chart, Figure, Series, cells, fitted};
use egui::{Align2, Key, Rect, Ui, vec2};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::DRIVE;
use shakedown_lab::experiment::vehicle::Outing;
use shakedown_lab::experiment::vehicle::drive::{Drive, Hold, MOST_TICKS};
use shakedown_lab::experiment::vehicle::lap::Stint;
use shakedown_lab::json;
use shakedown_sim::TICK_S;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::KMH_PER_MPS;
use shakedown_sim::vehicle::handling::{Chassis, Course};

const THROTTLE_KEYS: [Key; 2] = [Key::ArrowUp, Key::W];
const TICKS_BETWEEN_SAVES: u32 = 60;
/// Standing with hands off for this long ends the drive, so that the page can rest.
const IDLE_TICKS: u32 = 300;

#[derive(Default)]
pub struct DriveScreen {
    view: TrackView,
    live: Option<Live>,
}

/// A drive under way. It carries its own state, so that a tuning change acts on the car from where it is.
struct Live {
    stint: Stint,
    outing: Outing,
    holds: Vec<Hold>,
    /// The length of the recording as the document has it. Any other length means an undo or another draft.
    saved_ticks: u32,
    ticks: u32,
    idle_ticks: u32,
    unstepped_s: f64,
    last_frame: u64,
}

impl Live {
    fn resume(ui: &Ui, run: &Run<Drive>) -> Option<Self> {
        let (holds, ticks) = (run.inputs.holds.clone(), Hold::ticks_in(&run.inputs.holds));
        let last_frame = ui.ctx().cumulative_frame_nr();
        Some(Self {
            stint: run.trace.end?,
            outing: run.trace.outing.clone(),
            holds,
            saved_ticks: ticks,
            ticks,
            idle_ticks: 0,
            unstepped_s: 0.0,
            last_frame,
        })
    }

    /// Returns whether the drive goes on.
    fn advance(&mut self, ui: &Ui, desk: &mut Desk, chassis: &Chassis) -> bool {
        let [pedal, stick] = hands(ui, desk);
        if std::mem::replace(&mut self.last_frame, ui.ctx().cumulative_frame_nr()) != self.last_frame {
            self.unstepped_s += f64::from(ui.input(|input| input.stable_dt.min(0.25)));
        }
        while self.unstepped_s >= TICK_S && self.ticks < MOST_TICKS {
            self.stint.step(chassis, Hold::record(&mut self.holds, pedal, stick), TICK_S);
            self.outing.offer(self.stint.now);
            (self.unstepped_s, self.ticks) = (self.unstepped_s - TICK_S, self.ticks + 1);
            self.idle_ticks =
                if pedal <= 0.0 && self.stint.now.state.speed_mps() < 0.1 { self.idle_ticks + 1 } else { 0 };
        }
        let is_leaving = desk.commands.iter().any(|command| !matches!(command, Command::Edit(_)));
        !is_leaving
            && self.ticks < MOST_TICKS
            && self.idle_ticks < IDLE_TICKS
            && ui.input(|input| input.focused && !input.key_pressed(Key::Escape))
    }

    /// Ahead of the frame's other commands, so that a link or an undo takes in the whole drive.
    fn save(&mut self, desk: &mut Desk) {
        self.saved_ticks = self.ticks;
        desk.commands.insert(0, Command::Edit(vec![Owner::Inputs(&DRIVE).set("holds", json::of(&self.holds))]));
    }
}

/// The pedal and the stick, each from −1 to 1, from the keys and a gamepad together.
fn hands(ui: &Ui, desk: &mut Desk) -> [f64; 2] {
    let typing = ui.ctx().text_edit_focused();
    let held = |keys: [Key; 2]| {
        f64::from(!typing && ui.input(|input| !input.modifiers.command && keys.iter().any(|&key| input.key_down(key))))
    };
    let pad = desk.host.gamepad().unwrap_or_default();
    [
        held(THROTTLE_KEYS) - held([Key::ArrowDown, Key::S]) + pad.right_trigger - pad.left_trigger,
        held([Key::ArrowRight, Key::D]) - held([Key::ArrowLeft, Key::A]) + pad.left_stick_x,
    ]
}

impl Screen for DriveScreen {
    type Experiment = Drive;

    fn first_playback() -> Playback {
        Playback::paused_at(1.0).in_real_time()
    }

    fn duration_s(runs: &Runs<Drive>) -> Option<f64> {
        Some(runs.tuned.trace.outing.duration_s())
    }

    fn figures(runs: &Runs<Drive>, desk: &Desk) -> Vec<Figure> {
        circuit_figures(runs, desk, "your best")
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Drive>) {
        super::tunables(ui, desk, &DRIVE, &["Steering and brakes", "Chassis", "Engine"]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Drive>, playback: &mut Playback) {
        let Some(chassis) = super::tuned(desk).map(|effective| Chassis::new(&effective)) else { return };
        let (run, frame) = (&*runs.tuned, ui.ctx().cumulative_frame_nr());
        self.live.take_if(|live| live.saved_ticks != Hold::ticks_in(&run.inputs.holds) || frame > live.last_frame + 1);
        let goes_on = self.live.as_mut().is_some_and(|live| live.advance(ui, desk, &chassis));

        let outing = self.live.as_ref().map_or(&run.trace.outing, |live| &live.outing);
        let Some(now) = self.live.as_ref().map(|live| live.stint.now).or_else(|| outing.at(playback.time_s())) else {
            return;
        };
        let [view, map, speed] = cells(ui, &[(0.66, 1), (0.34, 2)]);
        let card =
            self.view.show(ui, desk, view, &Moment { course: Course::circuit(), chassis: &chassis, now, ghost: None });
        circuit_map::show(ui, desk, map, outing, &now, None);
        let speeds =
            outing.samples().iter().map(|sample| [sample.state.time_s, sample.state.speed_mps() * KMH_PER_MPS]);
        Chart::over_time("Speed", Unit::KilometresPerHour)
            .with([Series::new("", desk.palette.accent, speeds)])
            .reaching([10.0, 50.0])
            .show_with_cursor(ui, desk, speed, playback);

        let toggled = controls(ui, desk, &card, view, self.live.is_some(), run);
        match &mut self.live {
            Some(live) if goes_on && !toggled => {
                if live.ticks >= live.saved_ticks + TICKS_BETWEEN_SAVES {
                    live.save(desk);
                }
                desk.gesture_goes_on = true;
            }
            Some(live) => {
                live.save(desk);
                self.live = None;
            }
            None if toggled => self.live = Live::resume(ui, run),
            None => return,
        }
        playback.go_to_end();
        ui.ctx().request_repaint();
    }
}

/// Returns whether the designer asked to start or to stop.
fn controls(ui: &mut Ui, desk: &mut Desk, card: &Card, view: Rect, is_driving: bool, run: &Run<Drive>) -> bool {
    let mut row = card.controls(ui);
    let clicked =
        row.add(Button::primary(if is_driving { "Stop" } else { "Drive" }).coloured(&DARK).height(24.0)).clicked();
    if row.add_enabled(!run.inputs.holds.is_empty(), Button::new("Start over").coloured(&DARK).height(24.0)).clicked() {
        desk.edit([Owner::Inputs(&DRIVE).set("holds", json::of([(); 0]))]);
    }
    let hint = if is_driving { "Esc stops · sliders work as you drive" } else { "Arrow keys, W A S D or a gamepad" };
    let galley = fitted(ui, hint, theme::small(), DARK.text, view.width() - 180.0);
    let place = Align2::RIGHT_BOTTOM.anchor_size(view.right_bottom() - vec2(14.0, 12.0), galley.size());
    ui.painter().rect_filled(place.expand2(vec2(6.0, 4.0)), theme::CONTROL_RADIUS, DARK.panel);
    ui.painter().galley(place.min, galley, DARK.text);
    let is_free = ui.memory(|memory| memory.focused().is_none());
    clicked
        || (!is_driving
            && is_free
            && ui.input(|input| input.modifiers.is_none() && THROTTLE_KEYS.iter().any(|&key| input.key_pressed(key))))
}
