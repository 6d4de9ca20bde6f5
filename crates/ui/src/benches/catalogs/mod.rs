//! The Catalogs tab: every catalog as a sheet, and its selected entry as a form.

mod bulk_bar;
mod column;
mod entry_form;
mod query;
mod sheet;
mod simulated;
mod toolbar;

use crate::desk::Desk;
use crate::theme::CARD_RADIUS;
use crate::widgets::{Button, Figure, figure_row, heading};
use egui::{Frame, Ui};
use shakedown_lab::catalog::CatalogId;
use sheet::Sheet;
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Editor {
    sheets: BTreeMap<CatalogId, Sheet>,
    toolbar: toolbar::Toolbar,
}

/// The side panel: which catalog.
pub(super) fn browser(ui: &mut Ui, desk: &mut Desk) {
    let (open, document, width) = (desk.view.open_catalog(), desk.document, ui.available_width());
    ui.spacing_mut().item_spacing.y = 1.0;
    for catalogs in CatalogId::ALL.chunk_by(|a, b| a.bench() == b.bench()) {
        heading(ui, catalogs[0].bench().label());
        ui.add_space(3.0);
        for &id in catalogs {
            let mark = if document.tuned.get(id) == document.baseline.get(id) { "" } else { " • edited" };
            let text = [id.label(), mark].concat();
            if ui.add(Button::option(&text, id == open).named(id.label()).width(width).height(24.0)).clicked() {
                desk.change_view(|view| view.catalog = Some(id));
            }
        }
    }
}

fn card(desk: &Desk) -> Frame {
    Frame::new().fill(desk.palette.panel).corner_radius(CARD_RADIUS).inner_margin(12)
}

impl Editor {
    /// The centre: the catalog as a whole, what its selected entry does on its bench, and that entry's form.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, figures: &[Figure]) {
        let open = desk.view.open_catalog();
        let sheet = self.sheets.entry(open).or_insert_with(|| Sheet::new(open));
        sheet.follow(ui, desk);
        card(desk).show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 8.0);
            toolbar::file_row(ui, desk, open);
            if !open.holds_rules() {
                self.toolbar.entry_row(ui, desk, sheet);
                ui.push_id(open, |ui| sheet.show(ui, desk));
            }
        });
        entry_form::title(ui, desk, open);
        figure_row(ui, desk, figures);
        entry_form::show(ui, desk, open);
        ui.add_space(0.0);
    }
}
