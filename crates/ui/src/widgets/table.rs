//! A table whose first column is names and whose others are figures. Only the rows in sight are built.

use super::as_control;
use super::text::squeezed;
use crate::theme::{self, CONTROL_RADIUS, Palette};
use egui::accesskit::Role;
use egui::{Color32, FontId, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use std::cmp::Ordering;

const ROW_HEIGHT: f32 = 27.0;
const NAME_WIDTH: f32 = 176.0;
const LEAST_NAME_WIDTH: f32 = 110.0;
const LEAST_FIGURE_WIDTH: f32 = 78.0;
const PADDING: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    pub column: usize,
    pub descending: bool,
}

impl Sort {
    /// Clicks on a heading go up, down, and back to the table's own order.
    pub fn click(sort: &mut Option<Self>, column: usize) {
        let was_descending = sort.filter(|sort| sort.column == column).map(|sort| sort.descending);
        *sort = (was_descending != Some(true)).then_some(Self { column, descending: was_descending.is_some() });
    }

    pub fn arrow(sort: Option<Self>, column: usize) -> &'static str {
        sort.filter(|sort| sort.column == column).map_or("", |sort| if sort.descending { "▼ " } else { "▲ " })
    }

    /// By number and then by text. Empty cells go last either way.
    pub fn order(self, a: (Option<f64>, &str), b: (Option<f64>, &str)) -> Ordering {
        let order = a.0.unwrap_or(0.0).total_cmp(&b.0.unwrap_or(0.0)).then_with(|| a.1.cmp(b.1));
        a.0.is_none().cmp(&b.0.is_none()).then(if self.descending { order.reverse() } else { order })
    }
}

pub struct Row {
    pub cells: Vec<(String, Color32)>,
    pub selected: bool,
}

#[must_use]
pub struct Table<'a> {
    headers: &'a [&'a str],
    rows: usize,
    sort: Option<&'a mut Option<Sort>>,
    rows_are_buttons: bool,
    least_column_width: f32,
}

impl<'a> Table<'a> {
    pub fn new(headers: &'a [&'a str], rows: usize) -> Self {
        Self { headers, rows, sort: None, rows_are_buttons: false, least_column_width: LEAST_FIGURE_WIDTH }
    }

    /// A click on a header sorts by it.
    pub fn sorted_by(self, sort: &'a mut Option<Sort>) -> Self {
        Self { sort: Some(sort), ..self }
    }

    pub fn of_buttons(self) -> Self {
        Self { rows_are_buttons: true, ..self }
    }

    /// For columns that hold words, which need more room than figures.
    pub fn of_words(self) -> Self {
        Self { least_column_width: 1.8 * LEAST_FIGURE_WIDTH, ..self }
    }

    /// With its header.
    pub fn height_of(rows: usize) -> f32 {
        ROW_HEIGHT * (rows + 1) as f32
    }

    /// How many columns of figures fit without scrolling sideways.
    pub fn columns_that_fit(ui: &Ui) -> usize {
        ((ui.available_width() - NAME_WIDTH) / LEAST_FIGURE_WIDTH).max(2.0) as usize
    }

    /// Fills the height that is left. Gives the row that was clicked.
    pub fn show(self, ui: &mut Ui, row: impl Fn(usize) -> Row) -> Option<usize> {
        let (space, least_width) =
            (ui.available_size(), LEAST_NAME_WIDTH + self.least_column_width * (self.headers.len() - 1) as f32);
        let size = vec2(space.x.max(least_width), space.y);
        ScrollArea::horizontal().id_salt("columns").show(ui, |ui| self.show_at(ui, size, row)).inner
    }

    fn show_at(mut self, ui: &mut Ui, size: egui::Vec2, row: impl Fn(usize) -> Row) -> Option<usize> {
        let (palette, columns) = (Palette::of_ui(ui), self.headers.len());
        ui.set_width(size.x);
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, header) = ui.allocate_space(vec2(size.x, ROW_HEIGHT));
        (0..columns).for_each(|column| self.header(ui, cell_rect(header, column, columns), column));

        // Tab stops at every row, as that is how the keyboard brings the hidden ones into sight.
        let (sense, role) = match self.rows_are_buttons {
            true => (Sense::click(), Role::Button),
            false => (Sense::focusable_noninteractive(), Role::Label),
        };
        let (height, mut clicked) = (size.y - ROW_HEIGHT, None);
        let rows = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        rows.show_rows(ui, ROW_HEIGHT, self.rows, |ui, in_sight| {
            for index in in_sight {
                let Row { cells, selected } = row(index);
                let (rect, response) = ui.allocate_exact_size(vec2(size.x, ROW_HEIGHT), sense);
                if selected || (self.rows_are_buttons && response.hovered()) {
                    ui.painter().rect_filled(rect, CONTROL_RADIUS, palette.control);
                }
                let mut spoken = Vec::new();
                for (column, (text, ink)) in cells.iter().enumerate().take(columns) {
                    paint(ui, cell_rect(rect, column, columns), column, text, theme::body(), *ink);
                    spoken.push(if column == 0 { text.clone() } else { format!("{} {text}", self.headers[column]) });
                }
                if as_control(ui, response, role, &spoken.join(", ")).clicked() {
                    clicked = Some(index);
                }
            }
        });
        clicked
    }

    fn header(&mut self, ui: &Ui, rect: Rect, column: usize) {
        let (palette, name) = (Palette::of_ui(ui), self.headers[column]);
        let Some(sort) = &mut self.sort else { return paint(ui, rect, column, name, theme::small(), palette.muted) };
        let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
        let response = as_control(ui, response, Role::Button, &format!("Sort by {name}"));
        if response.clicked() {
            Sort::click(sort, column);
            ui.ctx().request_repaint();
        }
        let arrow = Sort::arrow(**sort, column);
        let ink = if !arrow.is_empty() || response.hovered() { palette.text } else { palette.muted };
        paint(ui, rect, column, &format!("{arrow}{name}"), theme::small(), ink);
    }
}

fn cell_rect(row: Rect, column: usize, columns: usize) -> Rect {
    let name_width = NAME_WIDTH.min((0.45 * row.width()).min(1.3 * row.width() / columns as f32).max(LEAST_NAME_WIDTH));
    let edge = |column: usize| {
        row.left() + name_width + (row.width() - name_width) * column as f32 / (columns - 1).max(1) as f32
    };
    Rect::from_x_y_ranges(column.checked_sub(1).map_or(row.left(), edge)..=edge(column), row.y_range())
}

fn paint(ui: &Ui, cell: Rect, column: usize, text: &str, font: FontId, ink: Color32) {
    let galley = squeezed(ui, text, &font, ink, cell.width() - PADDING);
    let x = if column == 0 { cell.left() + PADDING } else { cell.right() - PADDING - galley.size().x };
    ui.painter().galley(pos2(x, cell.center().y - 0.5 * galley.size().y), galley, ink);
}
