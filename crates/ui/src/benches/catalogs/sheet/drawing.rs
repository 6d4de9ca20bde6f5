//! The cells in sight, under a header and beside names that stay put, and what the mouse does to them.

use super::{Cell, Sheet};
use crate::desk::Desk;
use crate::theme::{self, CONTROL_RADIUS};
use crate::widgets::{Sort, describe, fitted, paragraph};
use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2,
};
use shakedown_lab::document::Owner;

const ROW_HEIGHT: f32 = 25.0;
const PADDING: f32 = 8.0;
const SHARE_OF_SCREEN: f32 = 0.4;

/// Where the cells are on screen.
struct Geometry {
    /// The left edge of each column, and last the right edge of all, before scrolling.
    edges: Vec<f32>,
    origin: Pos2,
    sight: Rect,
}

impl Geometry {
    /// The header is row −1.
    fn rect(&self, row: isize, column: usize) -> Rect {
        let left = if column == 0 { self.sight.left() } else { self.origin.x + self.edges[column] };
        let top = if row < 0 { self.sight.top() } else { self.origin.y + (row + 1) as f32 * ROW_HEIGHT };
        Rect::from_min_size((left, top).into(), vec2(self.edges[column + 1] - self.edges[column], ROW_HEIGHT))
    }

    /// The part of a cell that the names and the header leave in sight.
    fn seen(&self, row: isize, column: usize) -> Rect {
        let covered = vec2(if column == 0 { 0.0 } else { self.edges[1] }, if row < 0 { 0.0 } else { ROW_HEIGHT });
        self.rect(row, column).intersect(Rect::from_min_max(self.sight.min + covered, self.sight.max))
    }

    fn cell_at(&self, at: Pos2) -> Cell {
        let scrolled = self.edges.partition_point(|&edge| edge <= at.x - self.origin.x).saturating_sub(1);
        let column = if at.x < self.sight.left() + self.edges[1] { 0 } else { scrolled };
        Cell { row: ((at.y - self.origin.y) / ROW_HEIGHT - 1.0) as usize, column }
    }
}

impl Sheet {
    /// Gives the response of the body, which takes the keyboard.
    pub(super) fn draw(&mut self, ui: &mut Ui, desk: &mut Desk) -> Response {
        let mut edges = vec![0.0, (0.4 * ui.available_width()).min(190.0)];
        self.columns[1..].iter().for_each(|column| edges.push(edges[edges.len() - 1] + column.width(desk.units)));
        let size = vec2(edges[edges.len() - 1], (self.rows.len() + 1) as f32 * ROW_HEIGHT + PADDING);
        let height = (size.y + 2.0 * PADDING).min(SHARE_OF_SCREEN * ui.ctx().content_rect().height());
        // A bar that floats out of sight would hide that there are more columns.
        let usual = std::mem::replace(&mut ui.spacing_mut().scroll, egui::style::ScrollStyle::solid());
        ui.spacing_mut().scroll.fade.strength = 0.0;
        let area = ScrollArea::both()
            .auto_shrink([false, true])
            .max_height(height)
            .min_scrolled_height(height)
            .animated(false);
        let shown = area.show_viewport(ui, |ui, sight| {
            let origin = ui.allocate_space(size).1.min;
            let geometry = Geometry { edges, origin, sight: sight.translate(origin.to_vec2()) };
            let response = self.body(ui, desk, &geometry);
            (0..self.columns.len())
                .filter(|&column| geometry.seen(-1, column).is_positive())
                .for_each(|column| self.header(ui, desk, &geometry, column));
            ui.painter().hline(
                geometry.sight.x_range(),
                geometry.sight.top() + ROW_HEIGHT,
                Stroke::new(1.0, desk.palette.control_hovered),
            );
            response
        });
        ui.spacing_mut().scroll = usual;
        if self.rows.is_empty() {
            paragraph(ui, "No entry passes the search and the filter.", theme::small(), desk.palette.muted);
        }
        shown.inner
    }

    fn body(&mut self, ui: &mut Ui, desk: &Desk, geometry: &Geometry) -> Response {
        let body = geometry.sight.with_min_y(geometry.sight.top() + ROW_HEIGHT);
        let response =
            ui.interact(body, ui.scope_id().with("cells"), Sense::click_and_drag()).on_hover_cursor(CursorIcon::Cell);
        describe(&response, Role::Group, &format!("{} sheet", self.catalog.label()));
        let (pressed, shift) = ui.input(|input| (input.pointer.primary_pressed(), input.modifiers.shift));
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| pressed || response.dragged()) {
            self.go_to(geometry.cell_at(pointer), shift || !pressed);
            response.request_focus();
        }
        if let Some(Cell { row, column }) = self.scrolls_to.take().filter(|_| !self.rows.is_empty()) {
            // With room for the names and the header, which would cover it.
            let cell = geometry.rect(row as isize, column);
            let covered = vec2(if column == 0 { 0.0 } else { geometry.edges[1] }, ROW_HEIGHT);
            ui.scroll_to_rect(
                Rect::from_min_max(cell.min - covered, cell.max).shrink2(ui.spacing().item_spacing),
                None,
            );
            ui.ctx().request_repaint();
        }
        let rows = geometry.cell_at(body.min).row..(geometry.cell_at(body.max).row + 1).min(self.rows.len());
        for cell in rows.flat_map(|row| (0..geometry.edges.len() - 1).map(move |column| Cell { row, column })) {
            if geometry.seen(cell.row as isize, cell.column).is_positive() {
                self.cell(ui, desk, geometry, cell, response.has_focus());
            }
        }
        response
    }

    fn cell(&mut self, ui: &Ui, desk: &Desk, geometry: &Geometry, cell: Cell, has_keyboard: bool) {
        let (value, palette) = (self.value(desk, cell), desk.palette);
        let (entry, column) =
            (desk.document.tuned.get(self.catalog).entry_at(self.rows[cell.row]), &self.columns[cell.column]);
        let (rect, seen) =
            (geometry.rect(cell.row as isize, cell.column), geometry.seen(cell.row as isize, cell.column));
        let ((rows, columns), painter) = (self.selected(), ui.painter_at(seen));
        if rows.contains(&cell.row) {
            let tint = if columns.contains(&cell.column) { 0.22 } else { 0.0 };
            painter.rect_filled(rect, 0, palette.raised.lerp_to_gamma(palette.accent, tint));
        }
        if cell == self.cursor && has_keyboard {
            painter.rect_stroke(rect, 2, Stroke::new(1.5, palette.accent), StrokeKind::Inside);
        }
        let stock = desk.document.baseline.get(self.catalog).entry(entry.id());
        let ink = match column.simulated {
            Some(_) => palette.accent,
            None if entry.inherits(column.leaf.root.key).is_some() => palette.muted,
            None if stock.is_none()
                || desk.document.reset(&Owner::entry(self.catalog, entry.id()), &column.leaf).is_some() =>
            {
                palette.edited
            }
            None => palette.text,
        };
        let mark = if entry.is_confirmed(&column.leaf.path) { "✓ " } else { "" };
        let text = format!("{mark}{}", column.shown(&value, desk));
        write(ui, (rect, seen), &text, theme::body(), ink, column.leaf.is_number());
        let place = (cell != self.cursor || !has_keyboard).then_some((cell.row, cell.column));
        let response = ui.interact(seen, ui.scope_id().with(place), Sense::hover());
        // As a status, a screen reader says it each time that the cursor moves.
        let role = if place.is_none() { Role::Status } else { Role::Label };
        describe(&response, role, &format!("{}, {}: {text}", entry.name(), column.header(desk.units)));
    }

    fn header(&mut self, ui: &Ui, desk: &Desk, geometry: &Geometry, index: usize) {
        let (column, rect, seen) = (&self.columns[index], geometry.rect(-1, index), geometry.seen(-1, index));
        let response = ui.interact(seen, ui.scope_id().with(("header", index)), Sense::click());
        let sort = &mut self.query.sort;
        if response.clicked() {
            Sort::click(sort, index);
            ui.ctx().request_repaint();
        }
        if response.has_focus() {
            ui.painter().rect_filled(seen, CONTROL_RADIUS, desk.palette.control_hovered);
        }
        let arrow = Sort::arrow(*sort, index);
        let ink = if column.simulated.is_some() { desk.palette.accent } else { desk.palette.muted };
        write(
            ui,
            (rect, seen),
            &format!("{arrow}{}", column.header(desk.units)),
            theme::small(),
            ink,
            column.leaf.is_number(),
        );
        describe(&response, Role::Button, &format!("Sort by {}", column.leaf.label));
        let kind = if column.simulated.is_some() { "Simulated. " } else { "" };
        response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(format!("{kind}{}\nClick to sort.", column.leaf.doc).trim());
    }
}

fn write(ui: &Ui, (rect, seen): (Rect, Rect), text: &str, font: FontId, ink: Color32, is_number: bool) {
    let (galley, inner) = (fitted(ui, text, font, ink, rect.width() - PADDING - 2.0), rect.shrink2(vec2(PADDING, 0.0)));
    let align = if is_number { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    ui.painter_at(seen).galley(align.align_size_within_rect(galley.size(), inner).min, galley, ink);
}
