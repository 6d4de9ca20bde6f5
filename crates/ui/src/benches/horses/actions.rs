//! Writing the story: a button for each action, and the form of the step that is picked.

use crate::chrome::Playback;
use crate::desk::Desk;
use crate::widgets::{Button, Form, section};
use egui::{Ui, vec2};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::STORY;
use shakedown_lab::experiment::horse::step::{Action, Step};
use shakedown_lab::experiment::horse::story::{Event, MOST_STEPS};
use shakedown_lab::json;

/// Each begins a row of buttons.
const ROW_STARTS: [Action; 6] =
    [Action::Feed, Action::Rest, Action::Rear, Action::Gunfire, Action::WalkOff, Action::Stow];

#[derive(Default)]
pub(super) struct Cursor {
    /// New steps go after it, or at the end if there is none.
    pub picked: Option<usize>,
    /// A step to show, and the frame from which the run will have it.
    wanted: Option<(usize, u64)>,
}

impl Cursor {
    pub fn go_to(&mut self, ui: &Ui, step: usize) {
        self.wanted = Some((step, ui.ctx().cumulative_frame_nr() + 1));
        ui.ctx().request_repaint();
    }

    pub fn follow(&mut self, ui: &Ui, events: &[Event], playback: &mut Playback) {
        if let Some((step, _)) = self.wanted.take_if(|(_, from)| ui.ctx().cumulative_frame_nr() >= *from) {
            playback.seek(events.get(step).map_or(f64::MAX, |event| event.end_s));
        }
        // A step that was just added is not yet in the run.
        self.picked.take_if(|picked| *picked >= events.len() && self.wanted.is_none());
    }
}

pub(super) fn rewrite(desk: &mut Desk, steps: &[Step], change: impl FnOnce(&mut Vec<Step>)) {
    let mut steps = steps.to_vec();
    change(&mut steps);
    desk.edit([Owner::Inputs(&STORY).set("steps", json::of(steps))]);
}

pub(super) fn buttons(ui: &mut Ui, desk: &mut Desk, steps: &[Step], cursor: &mut Cursor) {
    if !section(ui, "Add to the story", true) {
        return;
    }
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing, vec2(3.0, 4.0));
    for row in Action::ALL.chunk_by(|_, next| !ROW_STARTS.contains(next)) {
        ui.horizontal_wrapped(|ui| {
            for &action in row {
                if ui.add_enabled(steps.len() < MOST_STEPS, Button::new(action.label()).snug().height(25.0)).clicked() {
                    let at = cursor.picked.map_or(steps.len(), |picked| (picked + 1).min(steps.len()));
                    rewrite(desk, steps, |steps| steps.insert(at, Step::usual(action)));
                    cursor.picked = Some(at);
                    cursor.go_to(ui, at);
                }
            }
        });
    }
    ui.spacing_mut().item_spacing = spacing;
    ui.add_space(4.0);
}

pub(super) fn step_editor(ui: &mut Ui, desk: &mut Desk, steps: &[Step], cursor: &mut Cursor) {
    let Some((at, step)) = cursor.picked.and_then(|at| Some((at, steps.get(at)?))) else { return };
    crate::widgets::heading(ui, &format!("Step {}: {}", at + 1, step.action.label()));
    let completed = json::of(step.completed());
    for (key, value) in
        completed.as_object().into_iter().flatten().filter(|(key, value)| *key != "action" && !value.is_null())
    {
        Form::new_for_one(desk, Owner::Inputs(&STORY), &format!("steps.{at}.{key}"), value).show_rows(ui, desk);
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (text, name, to) in [
            ("◀ Earlier", "Move it earlier", at.checked_sub(1)),
            ("Later ▶", "Move it later", Some(at + 1).filter(|&to| to < steps.len())),
        ] {
            if let Some(to) = ui
                .add_enabled(to.is_some(), Button::new(text).named(name).snug().height(25.0))
                .clicked()
                .then_some(to)
                .flatten()
            {
                rewrite(desk, steps, |steps| steps.swap(at, to));
                cursor.picked = Some(to);
                cursor.go_to(ui, to);
            }
        }
        if ui.add(Button::new("Delete").named("Delete this step").snug().height(25.0)).clicked() {
            rewrite(desk, steps, |steps| {
                steps.remove(at);
            });
            cursor.picked = at.checked_sub(1);
        }
    });
}
