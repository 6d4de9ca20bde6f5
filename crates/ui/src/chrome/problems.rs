//! What the game would refuse in any catalog, with a way to each place, and the checks that the open one passes.

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, heading, note_card, paragraph, reveal};
use egui::Ui;
use shakedown_lab::catalog::{CatalogId, Catalogs, Check, Culprit, audit};
use shakedown_lab::document::Owner;

#[derive(Default)]
pub(super) struct Problems {
    of: Option<Catalogs>,
    checks: Vec<(CatalogId, Check)>,
}

impl Problems {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (tuned, palette) = (&desk.document.tuned, desk.palette);
        // A huge catalog would slow a drag, so the list waits for its end.
        if self.of.as_ref() != Some(tuned) && !ui.input(|input| input.pointer.any_down()) {
            self.checks = CatalogId::ALL
                .iter()
                .flat_map(|&id| audit(tuned, id).into_iter().map(move |check| (id, check)))
                .collect();
            self.of = Some(tuned.clone());
        }
        heading(ui, "Problems");
        let breaches: Vec<_> =
            self.checks.iter().filter_map(|(id, check)| Some((*id, check, check.breach.as_ref()?))).collect();
        for (index, &(id, check, breach)) in breaches.iter().enumerate() {
            ui.push_id(index, |ui| {
                note_card(ui, |ui| {
                    paragraph(ui, format!("⚠ {}; {breach}.", check.rule), theme::small(), palette.edited);
                    check.culprits.iter().for_each(|culprit| way_to(ui, desk, culprit));
                    let is_elsewhere = check.culprits.is_empty() && id != desk.view.open_catalog();
                    if is_elsewhere && ui.add(Button::new(&format!("Go to {}", id.label())).height(25.0)).clicked() {
                        desk.change_view(|view| view.catalog = Some(id));
                    }
                })
            });
        }
        let passed = self.checks.iter().filter(|(id, check)| *id == desk.view.open_catalog() && check.breach.is_none());
        let passed: Vec<_> = passed.map(|(_, check)| format!("✓ {}.", check.rule)).collect();
        if breaches.is_empty() || !passed.is_empty() {
            note_card(ui, |ui| {
                if breaches.is_empty() {
                    paragraph(ui, "✓ Every catalog passes the game’s checks.", theme::small(), palette.good);
                }
                passed.iter().for_each(|text| drop(paragraph(ui, text, theme::small(), palette.muted)));
            });
        }
    }
}

fn way_to(ui: &mut Ui, desk: &mut Desk, Culprit { catalog, id, key }: &Culprit) {
    let Some(entry) = desk.document.tuned.get(*catalog).entry(id) else { return };
    if ui.add(Button::new(&format!("Go to {}", entry.name())).height(25.0)).clicked() {
        reveal(ui.ctx(), &Owner::entry(*catalog, id), &(*key).into());
        desk.change_view(|view| {
            view.catalog = Some(*catalog);
            view.selected.insert(*catalog, id.clone());
        });
    }
}
