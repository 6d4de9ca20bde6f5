//! Setting a target, or changing one.

use super::bounds_input::{BoundsInput, Mode};
use super::pickers::figure_picker;
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, dialog, error_line, paragraph};
use egui::{Key, Ui};
use serde_json::Value;
use shakedown_lab::record::{FieldPath, Leaf};
use shakedown_lab::tools::{Scenario, Target};

pub(super) struct TargetDialog {
    scenario: Scenario,
    leaf: Leaf,
    input: BoundsInput,
    /// Its figure can still be changed.
    is_new: bool,
}

impl TargetDialog {
    pub fn new(desk: &Desk, figure: Option<FieldPath>, metrics: &Value) -> Option<Self> {
        let scenario = Scenario::on_screen(desk.document, desk.view);
        let named = figure.and_then(|path| scenario.experiment.figure(path.as_str()).ok());
        let leaf = named.or(scenario.experiment.figures().into_iter().next())?;
        let input = match desk.document.tuned.targets.on(&scenario, &leaf.path) {
            Some(target) => BoundsInput::of(target.bounds, &leaf, desk),
            None => BoundsInput::at(Mode::About, leaf.path.get(metrics).as_f64(), &leaf, desk),
        };
        Some(Self { scenario, leaf, input, is_new: true })
    }

    pub fn editing(desk: &Desk, target: Target) -> Self {
        Self {
            input: BoundsInput::of(target.bounds, &target.leaf(), desk),
            leaf: target.leaf(),
            scenario: target.scenario,
            is_new: false,
        }
    }

    /// Returns whether it is done with.
    pub fn show(&mut self, ui: &Ui, desk: &mut Desk, metrics: &Value) -> bool {
        let is_done = dialog(ui, "Target", 580.0, |ui| {
            let what = format!(
                "For {}, with its inputs as they were set. An edit on any bench that breaks it turns it red.",
                self.scenario.describe(&desk.document.tuned)
            );
            paragraph(ui, what, theme::small(), desk.palette.muted);
            ui.horizontal_wrapped(|ui| self.row(ui, desk, metrics));
            let target = self.input.bounds(&self.leaf).and_then(|bounds| {
                Target::new(self.scenario.clone(), self.leaf.path.clone(), bounds).map_err(|problem| problem.message)
            });
            match &target {
                Ok(target) => drop(paragraph(ui, target.describe(desk.units), theme::body(), desk.palette.text)),
                Err(cause) => error_line(ui, cause),
            }
            let row = ui.horizontal(|ui| {
                let is_asked = ui.add_enabled(target.is_ok(), Button::primary("Save target")).clicked();
                let is_entered =
                    ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.focused().is_none());
                let saved = target.ok().filter(|_| is_asked || is_entered);
                saved.map(|target| desk.issue(Command::SetTarget(target.into()))).is_some()
                    | ui.add(Button::new("Cancel")).clicked()
            });
            row.inner
        });
        is_done.unwrap_or(true)
    }

    fn row(&mut self, ui: &mut Ui, desk: &Desk, metrics: &Value) {
        let figures = self.scenario.experiment.figures();
        let picked = ui.add_enabled_ui(self.is_new, |ui| figure_picker(ui, &figures, &self.leaf)).inner;
        if let Some(other) = picked.and_then(|leaf| Self::new(desk, Some(leaf.path.clone()), metrics)) {
            *self = other;
        }
        let reading = desk.readings.iter().find(|reading| reading.target.is_on(&self.scenario, &self.leaf.path));
        let now = reading.map_or(self.leaf.path.get(metrics).as_f64(), |reading| reading.value);
        self.input.show(ui, desk, &self.leaf, now);
    }
}
