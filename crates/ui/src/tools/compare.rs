//! Pinned runs, and a table of how they differ from the one on screen.

use super::{Subject, Tool, panel};
use crate::command::Command;
use crate::desk::Desk;
use crate::pooled::Pooled;
use crate::theme;
use crate::widgets::{Button, Row, Table, menu, paragraph};
use egui::Ui;
use serde_json::Value;
use shakedown_lab::batch::Batch;
use shakedown_lab::quantity::signed_percent;
use shakedown_lab::share::drafts::DraftSummary;
use shakedown_lab::tools::{Difference, differences};
use shakedown_lab::workspace::MOST_PINS;

#[derive(Default)]
pub(super) struct CompareTool {
    /// The run on screen, and then each pin's.
    runs: [Pooled<Value>; MOST_PINS + 1],
    /// The pins that `runs` are of.
    names: Vec<String>,
    differences: (Vec<Batch>, Vec<Difference>),
    /// Read from storage when their menu opens.
    drafts: Vec<DraftSummary>,
}

impl CompareTool {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, subject: &Subject) {
        panel(ui, desk, Tool::Compare, |ui, desk| {
            ui.horizontal_wrapped(|ui| self.buttons(ui, desk, subject));
            if desk.workspace.pins().is_empty() {
                paragraph(
                    ui,
                    "Pin this run, then edit: it stays on the graphs as it was.",
                    theme::small(),
                    desk.palette.muted,
                );
            } else {
                self.table(ui, desk, subject);
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, desk: &mut Desk, subject: &Subject) {
        let (workspace, subject_catalog) =
            (desk.workspace, subject.scenario.experiment.entry_inputs().next().map(|(_, id)| id));
        if ui.add(Button::new("Pin this run")).clicked() {
            let name = subject_catalog.map_or("Run", |catalog| desk.selection(catalog).name());
            let view = desk.view.with_its_entries_named(&desk.document.tuned);
            desk.issue(Command::Pin(format!("{name}, pinned"), Some(desk.document.clone().into()), view));
        }
        if let Some(id) = subject_catalog {
            let (catalog, opener) = (desk.document.tuned.get(id), ui.add(Button::new("Pin an entry").opening_a_menu()));
            if let Some(entry) = menu(&opener, catalog.entries().len(), |index| (catalog.entry_at(index).name(), false))
                .map(|index| catalog.entry_at(index))
            {
                let mut view = desk.view.clone();
                view.selected = [(id, entry.id().to_owned())].into();
                desk.issue(Command::Pin(entry.name().to_owned(), None, view));
            }
        }
        let opener = ui.add(Button::new("Pin a draft").opening_a_menu());
        if opener.clicked() {
            self.drafts =
                workspace.drafts.list().into_iter().filter(|draft| draft.key != workspace.draft_key()).collect();
        }
        let title =
            |index: usize| (self.drafts.get(index).map_or("There is no other draft", |draft| &draft.title), false);
        let picked = menu(&opener, self.drafts.len().max(1), title).and_then(|index| self.drafts.get(index));
        desk.commands.extend(picked.map(|draft| Command::PinDraft(draft.key.clone())));
        for pin in workspace.pins() {
            if ui
                .add(Button::toggle(&pin.name, true).named(&format!("Unpin {}", pin.name)))
                .on_hover_text("Click to unpin it.")
                .clicked()
            {
                desk.issue(Command::Unpin(pin.name.clone()));
            }
        }
        let mut in_use = self.runs.iter_mut().take(workspace.pins().len() + 1).filter(|_| !workspace.pins().is_empty());
        if let Some(pooled) = in_use.find(|pooled| pooled.has_begun() && pooled.fresh(0).is_none()) {
            pooled.show_progress_inline(ui, "Compare");
        }
    }

    fn table(&mut self, ui: &mut Ui, desk: &mut Desk, subject: &Subject) {
        let (pins, palette) = (desk.workspace.pins(), desk.palette);
        if !pins.iter().map(|pin| &pin.name).eq(&self.names) {
            (self.names, self.runs) = (pins.iter().map(|pin| pin.name.clone()).collect(), Default::default());
        }
        let pinned = pins.iter().map(|pin| pin.run(desk.document, desk.view));
        let runs: Vec<_> = [(&subject.catalogs, subject.scenario.clone())].into_iter().chain(pinned).collect();
        let batches: Vec<_> = runs
            .iter()
            .map(|(catalogs, scenario)| Batch::new(catalogs, scenario.experiment, scenario.inputs.clone()))
            .collect();
        self.runs.iter_mut().zip(&batches).for_each(|(pooled, batch)| pooled.update(desk, batch.clone()));
        if self.differences.0 != batches {
            self.differences = (batches, differences(&runs));
        }
        let figures = subject.figures.iter().map(|leaf| {
            let value = |pooled: &Pooled<Value>| leaf.path.get(&pooled.get(0)?.0).as_f64();
            Difference { leaf: leaf.clone(), values: self.runs[..runs.len()].iter().map(value).collect() }
        });
        let rows: Vec<_> = figures.chain(self.differences.1.iter().cloned()).collect();
        let row = |index: usize| {
            let (Difference { leaf, values }, is_a_figure) = (&rows[index], index < subject.figures.len());
            let cell = |(column, value): (usize, &Option<f64>)| {
                let [text, own] = [*value, values[0]].map(|value| desk.show_figure(leaf, &value.into()));
                let differs = text != own;
                let gap =
                    value.zip(values[0]).map(|(value, own)| value / own - 1.0).filter(|gap| gap.is_finite() && differs);
                let gap = gap.map(|gap| format!(" ({})", signed_percent(gap, 1))).unwrap_or_default();
                let ink = if column == 0 || differs { palette.text } else { palette.muted };
                (text + &gap, ink)
            };
            let name = (leaf.label.clone(), if is_a_figure { palette.accent } else { palette.text });
            Row { cells: [name].into_iter().chain(values.iter().enumerate().map(cell)).collect(), selected: false }
        };
        let headers: Vec<_> =
            ["Figures, then differences", "Now"].into_iter().chain(pins.iter().map(|pin| pin.name.as_str())).collect();
        let most_height = Table::height_of(rows.len()).min(0.3 * ui.ctx().content_rect().height());
        ui.allocate_ui(egui::vec2(ui.available_width(), most_height), |ui| {
            Table::new(&headers, rows.len()).show(ui, row)
        });
    }
}
