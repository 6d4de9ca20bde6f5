//! A ride by hand, which is written into the story second by second.

use super::actions::rewrite;
use crate::benches::live_clock::{LiveClock, is_interrupted};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::widgets::Button;
use egui::{Key, Modifiers, Ui};
use shakedown_lab::experiment::horse::step::{Action, LONGEST_STEP_S, Step};
use shakedown_lab::experiment::horse::story::MOST_STEPS;
use shakedown_sim::horse::RIDE_STEP_S;

/// From a halt up to a gallop.
const PACES: [Action; 5] = [Action::Rest, Action::Walk, Action::Trot, Action::Canter, Action::Gallop];

#[derive(Default)]
pub(super) struct Reins(Option<Ride>);

struct Ride {
    pace: usize,
    unwritten_s: f64,
    clock: LiveClock,
}

impl Reins {
    pub fn are_held(&self) -> bool {
        self.0.is_some()
    }

    /// Adds its button to `row`.
    pub fn show(&mut self, row: &mut Ui, desk: &mut Desk, steps: &[Step], playback: &mut Playback) {
        let clicked = row.add(Button::primary(if self.are_held() { "Stop" } else { "Ride" }).height(24.0)).clicked();
        let Some(ride) = &mut self.0 else {
            self.0 = clicked.then(|| Ride { pace: 1, unwritten_s: RIDE_STEP_S, clock: LiveClock::start(row) });
            return self.0.iter().for_each(|_| row.ctx().request_repaint());
        };
        if clicked || steps.len() >= MOST_STEPS || !ride.clock.is_running(row.ctx()) || is_interrupted(row, desk) {
            self.0 = None;
            return;
        }
        let pressed =
            |key| !row.ctx().text_edit_focused() && row.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        ride.pace = (ride.pace + usize::from(pressed(Key::ArrowUp)))
            .saturating_sub(pressed(Key::ArrowDown).into())
            .min(PACES.len() - 1);
        ride.unwritten_s += ride.clock.elapsed_s(row);
        // A step that was just added by a button must not be written over.
        if ride.unwritten_s >= RIDE_STEP_S && desk.commands.is_empty() {
            ride.unwritten_s -= RIDE_STEP_S;
            let action = PACES[ride.pace];
            rewrite(desk, steps, |steps| {
                match steps.last_mut().filter(|last| last.action == action).and_then(|last| last.duration_s.as_mut()) {
                    Some(duration_s) if *duration_s + RIDE_STEP_S <= LONGEST_STEP_S => *duration_s += RIDE_STEP_S,
                    _ => steps.push(Step { duration_s: Some(RIDE_STEP_S), ..Step::usual(action) }),
                }
            });
        }
        desk.gesture_goes_on = true;
        playback.go_to_end();
        row.ctx().request_repaint();
    }
}
