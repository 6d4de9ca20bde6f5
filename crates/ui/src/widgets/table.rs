//! A table whose first column is names and whose others are figures. Only the rows in sight are built.

use super::{describe, fitted, focus_ring};
use crate::theme::{self, CONTROL_RADIUS, Palette};
use egui::accesskit::Role;
use egui::{Color32, CursorIcon, FontId, Rect, ScrollArea, Sense, Ui, pos2, vec2};

const ROW_HEIGHT: f32 = 27.0;
const NAME_WIDTH: f32 = 176.0;
const PADDING: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    pub column: usize,
    pub descending: bool,
}

pub struct Row {
    pub cells: Vec<(String, Color32)>,
    pub selected: bool,
}

pub struct Table<'a> {
    pub headers: &'a [&'a str],
    pub rows: usize,
    pub most_height: f32,
    /// With this, a click on a header sorts by it.
    pub sort: Option<&'a mut Option<Sort>>,
    pub rows_are_buttons: bool,
}

impl Table<'_> {
    /// How many columns of figures fit at `least_width` each.
    pub fn columns_that_fit(ui: &Ui, least_width: f32) -> usize {
        ((ui.available_width() - NAME_WIDTH) / least_width).max(2.0) as usize
    }

    /// Gives the row that was clicked.
    pub fn show(mut self, ui: &mut Ui, row: impl Fn(usize) -> Row) -> Option<usize> {
        let (palette, width, columns) = (Palette::of_ui(ui), ui.available_width(), self.headers.len());
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, header) = ui.allocate_space(vec2(width, ROW_HEIGHT));
        (0..columns).for_each(|column| self.header(ui, cell_rect(header, column, columns), column));

        let (height, mut clicked) = (self.most_height - ROW_HEIGHT, None);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
            ui,
            ROW_HEIGHT,
            self.rows,
            |ui, in_sight| {
                for index in in_sight {
                    let Row { cells, selected } = row(index);
                    let (rect, response) = ui.allocate_exact_size(
                        vec2(width, ROW_HEIGHT),
                        if self.rows_are_buttons { Sense::click() } else { Sense::hover() },
                    );
                    if selected || (self.rows_are_buttons && response.hovered()) {
                        ui.painter().rect_filled(rect, CONTROL_RADIUS, palette.control);
                    }
                    let mut spoken = Vec::new();
                    for (column, (text, ink)) in cells.iter().enumerate().take(columns) {
                        paint(ui, cell_rect(rect, column, columns), column, text, theme::body(), *ink);
                        spoken.push(if column == 0 {
                            text.clone()
                        } else {
                            format!("{} {text}", self.headers[column])
                        });
                    }
                    describe(
                        &response,
                        if self.rows_are_buttons { Role::Button } else { Role::Label },
                        &spoken.join(", "),
                    );
                    focus_ring(ui, &response);
                    if self.rows_are_buttons && response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                        clicked = Some(index);
                    }
                }
            },
        );
        clicked
    }

    fn header(&mut self, ui: &Ui, rect: Rect, column: usize) {
        let (palette, name) = (Palette::of_ui(ui), self.headers[column]);
        let Some(sort) = &mut self.sort else { return paint(ui, rect, column, name, theme::small(), palette.muted) };
        let response =
            ui.interact(rect, ui.scope_id().with(name), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        if response.clicked() {
            **sort = Some(Sort { column, descending: **sort == Some(Sort { column, descending: false }) });
            ui.ctx().request_repaint();
        }
        let order = sort.filter(|sort| sort.column == column).map(|sort| if sort.descending { "▼ " } else { "▲ " });
        let ink = if order.is_some() || response.hovered() { palette.text } else { palette.muted };
        paint(ui, rect, column, &format!("{}{name}", order.unwrap_or_default()), theme::small(), ink);
        describe(&response, Role::Button, &format!("Sort by {name}"));
        focus_ring(ui, &response);
    }
}

fn cell_rect(row: Rect, column: usize, columns: usize) -> Rect {
    let name_width = NAME_WIDTH.min((0.45 * row.width()).min(1.3 * row.width() / columns as f32).max(110.0));
    let edge = |column: usize| {
        row.left() + name_width + (row.width() - name_width) * column as f32 / (columns - 1).max(1) as f32
    };
    Rect::from_x_y_ranges(column.checked_sub(1).map_or(row.left(), edge)..=edge(column), row.y_range())
}

fn paint(ui: &Ui, cell: Rect, column: usize, text: &str, font: FontId, ink: Color32) {
    let galley = fitted(ui, text, font, ink, cell.width() - PADDING);
    let x = if column == 0 { cell.left() + PADDING } else { cell.right() - PADDING - galley.size().x };
    ui.painter().galley(pos2(x, cell.center().y - 0.5 * galley.size().y), galley, ink);
}
