//! Taking the controls of a ship or a vehicle. They are recorded into the document, so a run by hand scrubs,
//! undoes and travels in a link.

use super::live_clock::{LiveClock, is_interrupted};
use crate::chrome::Playback;
use crate::command::Command;
use crate::desk::Desk;
use crate::host::Gamepad;
use crate::theme::{self, DARK};
use crate::widgets::{Button, say};
use egui::{Align2, Key, Rect, Ui, vec2};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::Listing;
use shakedown_lab::experiment::recording::{MOST_TICKS, Recording};
use shakedown_lab::json;
use shakedown_sim::TICK_S;

pub(super) const START_KEY: Key = Key::ArrowUp;
const TICKS_BETWEEN_SAVES: u32 = 60;

/// 1 while any of the keys is down, unless it is typing.
pub(super) fn held(ui: &Ui, keys: &[Key]) -> f64 {
    let is_typing = ui.ctx().text_edit_focused();
    f64::from(!is_typing && ui.input(|input| !input.modifiers.command && keys.iter().any(|&key| input.key_down(key))))
}

/// Throttle, pitch, yaw and roll, from the keys and a gamepad together.
pub(super) fn ship_sticks(ui: &Ui, pad: &Gamepad) -> [f64; 4] {
    [
        held(ui, &[START_KEY]) + pad.right_trigger,
        held(ui, &[Key::S]) - held(ui, &[Key::W]) + pad.left_stick[1],
        held(ui, &[Key::D, Key::ArrowRight]) - held(ui, &[Key::A, Key::ArrowLeft]) + pad.left_stick[0],
        held(ui, &[Key::E]) - held(ui, &[Key::Q]) + pad.right_stick_x,
    ]
}

pub(super) struct Piloting<State> {
    live: Option<Live<State>>,
}

impl<State> Default for Piloting<State> {
    fn default() -> Self {
        Self { live: None }
    }
}

/// A run under way. It carries its own state, so that a tuning change acts on the craft from where it is.
struct Live<State> {
    state: State,
    recording: Recording,
    /// The length of the recording as the document has it. Any other length means an undo or another draft.
    saved_ticks: u32,
    ticks: u32,
    unstepped_s: f64,
    clock: LiveClock,
    has_ended: bool,
}

/// The buttons and the hint over the view.
pub(super) struct Cockpit<'a> {
    pub listing: &'static Listing,
    pub recording: &'a Recording,
    pub verb: &'a str,
    pub hint: &'a str,
    pub view: Rect,
}

impl<State> Piloting<State> {
    pub fn state(&self, desk: &Desk) -> Option<&State> {
        self.live.as_ref().filter(|live| live.clock.is_running(&desk.context)).map(|live| &live.state)
    }

    /// Call first in a frame. `step` does one tick, and returns false to end the run.
    pub fn advance(
        &mut self,
        ui: &Ui,
        saved: &Recording,
        controls: &[f64],
        mut step: impl FnMut(&mut State, &[f64]) -> bool,
    ) {
        self.live.take_if(|live| live.saved_ticks != saved.ticks() || !live.clock.is_running(ui.ctx()));
        let Some(live) = &mut self.live else { return };
        live.unstepped_s += live.clock.elapsed_s(ui);
        while live.unstepped_s >= TICK_S && !live.has_ended {
            (live.unstepped_s, live.ticks) = (live.unstepped_s - TICK_S, live.ticks + 1);
            live.has_ended = !step(&mut live.state, live.recording.record(controls)) || live.ticks >= MOST_TICKS;
        }
    }

    /// Call last in a frame. `row` is where the buttons go, and `resume` gives the state at the recording's end.
    pub fn conclude(
        &mut self,
        row: &mut Ui,
        desk: &mut Desk,
        playback: &mut Playback,
        cockpit: &Cockpit,
        resume: impl FnOnce() -> Option<State>,
    ) {
        let (ticks, set) = (cockpit.recording.ticks(), |recording: &Recording| {
            Owner::Inputs(cockpit.listing).set("holds", json::of(recording))
        });
        let clicked = row
            .add(Button::primary(if self.live.is_some() { "Stop" } else { cockpit.verb }).coloured(&DARK).height(24.0))
            .clicked();
        let restarted = row.add_enabled(ticks > 0, Button::new("Start over").coloured(&DARK).height(24.0)).clicked();
        show_hint(
            row,
            cockpit.view,
            if self.live.is_some() { "Esc stops · sliders work as you go" } else { cockpit.hint },
        );

        if restarted {
            self.live = None;
            desk.edit([set(&Recording::default())]);
        } else if let Some(live) = &mut self.live {
            let stops = clicked || live.has_ended || is_interrupted(row, desk);
            // A button that is drawn later in this frame may take the view away.
            let may_leave = row.input(|input| {
                input.pointer.any_released() || input.key_pressed(Key::Enter) || input.key_pressed(Key::Space)
            });
            if stops || may_leave || live.ticks >= live.saved_ticks + TICKS_BETWEEN_SAVES {
                live.saved_ticks = live.ticks;
                // Ahead of the frame's other commands, so that a link or an undo takes in the whole run.
                desk.commands.insert(0, Command::Edit(vec![set(&live.recording)]));
            }
            desk.gesture_goes_on = !stops;
            self.live.take_if(|_| stops);
        } else {
            let is_free = row.memory(|memory| memory.focused().is_none());
            if ticks >= MOST_TICKS || !(clicked || (is_free && row.input(|input| input.key_pressed(START_KEY)))) {
                return;
            }
            let (recording, clock) = (cockpit.recording.clone(), LiveClock::start(row));
            self.live = resume().map(|state| Live {
                state,
                recording,
                saved_ticks: ticks,
                ticks,
                unstepped_s: 0.0,
                clock,
                has_ended: false,
            });
        }
        playback.go_to_end();
        row.ctx().request_repaint();
    }
}

fn show_hint(ui: &Ui, view: Rect, hint: &str) {
    let galley = ui.painter().layout(hint.to_owned(), theme::small(), DARK.text, view.width() - 210.0);
    let place = Align2::RIGHT_BOTTOM.anchor_size(view.right_bottom() - vec2(14.0, 12.0), galley.size());
    say(ui, place, "hint", hint);
    ui.painter().rect_filled(place.expand2(vec2(6.0, 4.0)), theme::CONTROL_RADIUS, DARK.panel);
    ui.painter().galley(place.min, galley, DARK.text);
}
