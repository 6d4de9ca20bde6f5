//! The row under the sheet that sets, adds to or scales one field of the selected entries.

use super::column::Column;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, describe, menu, paragraph, text_input};
use egui::accesskit::Role;
use egui::{Key, Ui};
use shakedown_lab::Problem;
use shakedown_lab::catalog::Catalog;
use shakedown_lab::document::Operation;
use std::sync::Arc;

#[derive(Default)]
pub(super) struct BulkBar {
    operation: Operation,
    text: String,
    wants_keyboard: bool,
    /// With the catalog that it is true of.
    outcome: Option<Result<(String, Arc<Catalog>), Problem>>,
}

/// What the bar asks of the sheet.
#[derive(Default)]
pub(super) struct Asked {
    pub column: Option<usize>,
    pub selects_all: bool,
    pub is_done: bool,
}

impl BulkBar {
    /// Typing in the sheet sets its selected cells.
    pub fn start_typing(&mut self, text: &str) {
        let so_far = if self.wants_keyboard { self.text.as_str() } else { "" };
        *self = Self { text: [so_far, text].concat(), wants_keyboard: true, ..Self::default() };
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        columns: &[Column],
        at: usize,
        ids: &[&str],
        rows: usize,
    ) -> Asked {
        let (column, mut asked) = (&columns[at], Asked::default());
        let open = desk.document.tuned.get(desk.view.open_catalog());
        self.outcome.take_if(|outcome| outcome.as_ref().is_ok_and(|(_, changed)| changed != open));
        // The document's own copy compares at once, however large it is.
        self.outcome.iter_mut().flatten().for_each(|(_, changed)| changed.clone_from(open));
        ui.horizontal_wrapped(|ui| {
            asked.selects_all = ui.add_enabled(ids.len() < rows, Button::new("Select all")).clicked();
            let fields: Vec<_> = (0..columns.len()).filter(|&index| columns[index].simulated.is_none()).collect();
            let opener = ui.add(
                Button::new(&column.leaf.label)
                    .named(&format!("Field: {}", column.leaf.label))
                    .opening_a_menu()
                    .width(140.0),
            );
            asked.column =
                menu(&opener, fields.len(), |index| (&columns[fields[index]].leaf.label, fields[index] == at))
                    .map(|index| fields[index]);
            let (all, name) = (Operation::ALL, format!("Change: {}", self.operation.label()));
            let opener = ui.add(Button::new(self.operation.label()).named(&name).opening_a_menu());
            self.operation = menu(&opener, all.len(), |index| (all[index].label(), all[index] == self.operation))
                .map_or(self.operation, |index| all[index]);

            let hint =
                if self.operation == Operation::Scale { "+5% or 1.05" } else { column.measure(desk.units).symbol };
            let typed = text_input(ui, "Value", &mut self.text, hint, 96.0);
            if std::mem::take(&mut self.wants_keyboard) {
                crate::widgets::focus_at_end(ui, &typed, &self.text);
            }
            self.outcome.take_if(|_| typed.changed());
            let is_entered = typed.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let can_apply = !ids.is_empty() && column.simulated.is_none();
            let text = format!("Apply to {}", counted(ids.len()));
            if ui.add_enabled(can_apply, Button::new(&text)).clicked() || (is_entered && can_apply) {
                asked.is_done = self.outcome.insert(apply(desk, column, ids, self.operation, &self.text)).is_ok();
            }
        });
        match &self.outcome {
            Some(Ok((news, _))) => {
                describe(&paragraph(ui, news, theme::small(), desk.palette.good), Role::Status, news)
            }
            Some(Err(Problem { message, .. })) => {
                describe(&paragraph(ui, message, theme::small(), desk.palette.error), Role::Alert, message)
            }
            None => {}
        }
        asked
    }
}

fn counted(rows: usize) -> String {
    shakedown_lab::quantity::counted(rows, "row", "rows")
}

fn apply(
    desk: &mut Desk,
    column: &Column,
    ids: &[&str],
    operation: Operation,
    text: &str,
) -> Result<(String, Arc<Catalog>), Problem> {
    let (catalog, before) = (desk.view.open_catalog(), desk.document);
    let edits = before.bulk_edits(catalog, ids, &column.leaf, operation, text, column.measure(desk.units))?;
    let after = before.edited(&edits)?;
    let pairs = before.tuned.get(catalog).entries().zip(after.tuned.get(catalog).entries());
    let changed = pairs.filter(|(old, new)| old.record() != new.record()).count();
    desk.edit(edits);
    Ok((format!("✓ {} changed in {}.", column.leaf.label, counted(changed)), after.tuned.get(catalog).clone()))
}
