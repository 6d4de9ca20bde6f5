//! The time of a run by hand, which goes on only while its view is drawn and nothing else is asked for.

use crate::command::Command;
use crate::desk::Desk;
use egui::{Context, Key, Ui};

/// After a longer hitch the run slows down, and does not leap.
const LONGEST_FRAME_S: f32 = 0.25;

pub(super) struct LiveClock {
    last_frame: u64,
}

impl LiveClock {
    /// Takes the keyboard from the button that began the run, or the arrow keys would walk from there into a field.
    pub fn start(ui: &Ui) -> Self {
        ui.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
        Self { last_frame: ui.ctx().cumulative_frame_nr() }
    }

    /// Not once a frame has gone by without it.
    pub fn is_running(&self, context: &Context) -> bool {
        context.cumulative_frame_nr() <= self.last_frame + 1
    }

    /// The time gone by, which only the first pass of a frame is given.
    pub fn elapsed_s(&mut self, ui: &Ui) -> f64 {
        let frame = ui.ctx().cumulative_frame_nr();
        let is_new = std::mem::replace(&mut self.last_frame, frame) != frame;
        if is_new { f64::from(ui.input(|input| input.stable_dt.min(LONGEST_FRAME_S))) } else { 0.0 }
    }
}

/// By Esc, by leaving the window, or by any command but an edit.
pub(super) fn is_interrupted(ui: &Ui, desk: &Desk) -> bool {
    desk.commands.iter().any(|command| !matches!(command, Command::Edit(_)))
        || ui.input(|input| !input.focused || input.key_pressed(Key::Escape))
}
