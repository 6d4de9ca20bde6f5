//! Every entry of a catalog side by side. A click on a row opens it in the form.

use crate::desk::Desk;
use crate::theme::{self, CONTROL_RADIUS};
use crate::widgets::{describe, fitted, focus_ring, heading};
use egui::accesskit::Role;
use egui::{Color32, CursorIcon, FontId, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::record::Leaf;
use shakedown_sim::declare::Kind;

const ROW_HEIGHT: f32 = 28.0;
const NAME_WIDTH: f32 = 170.0;
const LEAST_COLUMN_WIDTH: f32 = 104.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, id: CatalogId) {
    let (catalog, palette, width) = (desk.document.tuned.get(id), desk.palette, ui.available_width());
    let numbers = id.fields().iter().filter(|field| matches!(field.kind, Kind::Number(_)) && !field.optional);
    let columns: Vec<_> =
        numbers.map(Leaf::root).take(((width - NAME_WIDTH) / LEAST_COLUMN_WIDTH).max(1.0) as usize).collect();
    let column_width = (width - NAME_WIDTH) / columns.len().max(1) as f32;
    // The name's column is 0.
    let cell = |ui: &Ui, row: Rect, column: usize, text: &str, font: FontId, ink: Color32| {
        let galley = fitted(ui, text, font, ink, if column == 0 { NAME_WIDTH } else { column_width } - 10.0);
        let x = if column == 0 { 10.0 } else { NAME_WIDTH + column_width * column as f32 - 10.0 - galley.size().x };
        ui.painter().galley(pos2(row.left() + x, row.center().y - 0.5 * galley.size().y), galley, ink);
    };

    ui.spacing_mut().item_spacing.y = 0.0;
    heading(ui, &format!("All {}", id.label()));
    let (_, header) = ui.allocate_space(vec2(width, ROW_HEIGHT));
    for (index, leaf) in columns.iter().enumerate() {
        cell(ui, header, index + 1, &leaf.label, theme::small(), palette.muted);
    }
    ScrollArea::vertical().id_salt(id).max_height(460.0).min_scrolled_height(460.0).show_rows(
        ui,
        ROW_HEIGHT,
        catalog.entries().len(),
        |ui, rows| {
            for entry in rows.map(|index| catalog.entry_at(index)) {
                let (row, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::click());
                if response.hovered() || entry.id() == desk.selection(id).id() {
                    ui.painter().rect_filled(row, CONTROL_RADIUS, palette.control);
                }
                cell(ui, row, 0, entry.name(), theme::body(), palette.text);
                let mut spoken = entry.name().to_owned();
                for (index, leaf) in columns.iter().enumerate() {
                    let text = leaf.show(leaf.path.get(entry.record()), desk.units);
                    let edited = desk.document.reset(&Owner::entry(id, entry.id()), leaf).is_some();
                    cell(ui, row, index + 1, &text, theme::body(), if edited { palette.edited } else { palette.text });
                    spoken += &format!(", {} {text}", leaf.label);
                }
                describe(&response, Role::Button, &spoken);
                focus_ring(ui, &response);
                if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                    desk.select(id, entry.id());
                }
            }
        },
    );
}
