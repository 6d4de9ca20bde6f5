//! The Catalogs tab: every entry of every catalog, as a form.

mod table;

use crate::command::Command;
use crate::desk::Desk;
use crate::theme::{self, CARD_RADIUS, GAP};
use crate::widgets::{Button, Figure, Form, OptionList, figure_row, heading, paragraph, variant_note};
use egui::{Frame, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_sim::vehicle::MeshGroup;

const LEAST_COLUMN_WIDTH: f32 = 300.0;

/// The side panel: which catalog, and which entry.
pub(super) fn browser(ui: &mut Ui, desk: &mut Desk) {
    let (open, document, width) = (desk.view.open_catalog(), desk.document, ui.available_width());
    let mark = |edited: bool| if edited { " • edited" } else { "" };
    ui.spacing_mut().item_spacing.y = 2.0;
    heading(ui, "Catalogs");
    ui.add_space(4.0);
    for &id in CatalogId::ALL {
        let text = [id.label(), mark(document.tuned.get(id) != document.baseline.get(id))].concat();
        if ui.add(Button::option(&text, id == open).named(id.label()).width(width)).clicked() {
            desk.change_view(|view| view.catalog = Some(id));
        }
    }
    if open.holds_rules() {
        return;
    }
    let (catalog, selected) = (document.tuned.get(open), desk.selection(open).id());
    ui.add_space(6.0);
    heading(ui, open.label());
    ui.add_space(4.0);
    let rows: Vec<_> = catalog.entries().map(|entry| (entry.name(), entry.id() == selected)).collect();
    let list = OptionList { rows: &rows, width, height: (ui.available_height() - 32.0).max(200.0) };
    let suffix = |index| {
        let entry = catalog.entry_at(index);
        mark(document.baseline.get(open).entry(entry.id()) != Some(entry))
    };
    if let Some(index) = ui.push_id(open, |ui| list.show(ui, suffix)).inner {
        desk.select(open, catalog.entry_at(index).id());
    }
}

/// The centre: what the selected entry does on its bench, its form, and the catalog as a whole.
pub(super) fn editor(ui: &mut Ui, desk: &mut Desk, figures: &[Figure]) {
    let open = desk.view.open_catalog();
    let card = Frame::new().fill(desk.palette.panel).corner_radius(CARD_RADIUS).inner_margin(14);
    card.show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal_wrapped(|ui| {
            paragraph(ui, desk.selection(open).name(), theme::strong(20.0), desk.palette.text);
            ui.add_space(GAP);
            file_buttons(ui, desk, open);
        });
        let entry = desk.selection(open);
        variant_note(ui, desk, entry);
        for path in entry.values::<MeshGroup>().into_iter().flat_map(MeshGroup::recipe_paths) {
            ui.spacing_mut().item_spacing.y = 2.0;
            paragraph(ui, path, theme::small(), desk.palette.muted);
        }
    });
    figure_row(ui, desk, figures);

    let form = Form::new(desk, desk.selected(open));
    let count = (((ui.available_width() + GAP) / (LEAST_COLUMN_WIDTH + GAP)) as usize).clamp(1, 3);
    let groups = form.groups();
    ui.columns(count, |columns| {
        // Each group goes to the column that is shortest so far.
        let mut rows = vec![0; count];
        for (group, leaves) in groups {
            let shortest = (0..count).min_by_key(|&column| rows[column]).unwrap_or(0);
            rows[shortest] += leaves.len() + 1;
            card.show(&mut columns[shortest], |ui| {
                ui.take_available_width();
                ui.spacing_mut().item_spacing.y = 6.0;
                heading(ui, group);
                leaves.iter().for_each(|leaf| form.row(ui, desk, leaf));
            });
        }
    });
    if !open.holds_rules() {
        card.show(ui, |ui| table::show(ui, desk, open));
    }
    ui.add_space(0.0);
}

fn file_buttons(ui: &mut Ui, desk: &mut Desk, open: CatalogId) {
    let edited = desk.document.tuned.get(open) != desk.document.baseline.get(open);
    let name = open.label();
    for (text, help, enabled, command) in [
        (
            "Save JSON",
            format!("Downloads the whole {name} catalog, with your edits."),
            true,
            Command::SaveCatalog(open),
        ),
        (
            "Load JSON",
            "Replaces a catalog in this draft. You can also drop the file on the page.".to_owned(),
            true,
            Command::LoadFile,
        ),
        (
            "Back to stock",
            format!("Takes back every change to the {name} catalog."),
            edited,
            Command::ResetCatalog(open),
        ),
    ] {
        if ui.add_enabled(enabled, Button::new(text)).on_hover_text(help).clicked() {
            desk.issue(command);
        }
    }
}
