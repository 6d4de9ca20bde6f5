//! The selected entry, with every field in its group.

use crate::desk::Desk;
use crate::theme::{self, GAP};
use crate::widgets::{Form, heading, paragraph, variant_note};
use egui::Ui;
use shakedown_lab::catalog::CatalogId;
use shakedown_sim::vehicle::MeshGroup;

const LEAST_COLUMN_WIDTH: f32 = 300.0;

pub(super) fn title(ui: &mut Ui, desk: &Desk, open: CatalogId) {
    if open.holds_rules() {
        return;
    }
    let entry = desk.selection(open);
    ui.horizontal_wrapped(|ui| {
        paragraph(ui, entry.name(), theme::strong(17.0), desk.palette.text);
        variant_note(ui, desk, entry);
    });
    let paths = entry.values::<MeshGroup>().map(|group| group.recipe_paths().collect::<Vec<_>>().join("\n"));
    paths.map(|paths| paragraph(ui, paths, theme::small(), desk.palette.muted));
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, open: CatalogId) {
    let form = Form::new(desk, desk.selected(open));
    let form = if open.holds_rules() { form.without("id").without("name") } else { form };
    let count = (((ui.available_width() + GAP) / (LEAST_COLUMN_WIDTH + GAP)) as usize).clamp(1, 3);
    ui.columns(count, |columns| {
        // Each group goes to the column that is shortest so far.
        let mut rows = vec![0; count];
        for (group, leaves) in form.groups() {
            let shortest = (0..count).min_by_key(|&column| rows[column]).unwrap_or(0);
            rows[shortest] += leaves.len() + 1;
            super::card(desk).show(&mut columns[shortest], |ui| {
                ui.take_available_width();
                ui.spacing_mut().item_spacing.y = 6.0;
                heading(ui, group);
                leaves.iter().for_each(|leaf| form.row(ui, desk, leaf));
            });
        }
    });
}
