//! Cards, and the grid that they sit in.

use super::text::squeezed;
use super::{fitted, say};
use crate::theme::{self, CARD_RADIUS, GAP, Palette};
use egui::{Align, Color32, Frame, Layout, Rect, Response, Ui, UiBuilder, pos2, vec2};

const HEADER_HEIGHT: f32 = 34.0;
const PADDING: f32 = 12.0;
const LEAST_CELL_HEIGHT: f32 = 110.0;
const STACK_BELOW_WIDTH: f32 = 560.0;
const STACKED_CELL_HEIGHT: f32 = 270.0;

/// A part of `ui` that stays inside `rect` and takes no space from it.
pub fn region(ui: &mut Ui, salt: &str, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect).layout(layout))
}

/// Fills the space left with rows, each given as its share of the height and its number of cells.
/// On a narrow screen the cells are stacked.
pub fn cells<const N: usize>(ui: &mut Ui, rows: &[(f32, usize)]) -> [Rect; N] {
    let space = ui.available_size();
    let mut cells = Vec::with_capacity(N);
    let shared_height = space.y - GAP * (rows.len() - 1) as f32;
    let mut add_row = |height: f32, count: usize| {
        let (_, row) = ui.allocate_space(vec2(space.x, height.floor()));
        let step = (row.width() + GAP) / count as f32;
        cells.extend((0..count).map(|at| {
            Rect::from_min_size(
                row.min + vec2((step * at as f32).round(), 0.0),
                vec2((step - GAP).round(), row.height()),
            )
        }));
    };
    if space.x < STACK_BELOW_WIDTH {
        (0..N).for_each(|_| add_row(STACKED_CELL_HEIGHT, 1));
    } else {
        rows.iter().for_each(|&(share, count)| add_row((share * shared_height).max(LEAST_CELL_HEIGHT), count));
    }
    std::array::from_fn(|index| cells[index])
}

/// Two rows, of which the lower is as tall as its contents need, up to half of the space, and the upper has the rest.
pub fn rows_above(ui: &Ui, lower_height: f32, [upper_cells, lower_cells]: [usize; 2]) -> [(f32, usize); 2] {
    let share = (lower_height / (ui.available_height() - GAP).max(1.0)).min(0.5);
    [(1.0 - share, upper_cells), (share, lower_cells)]
}

/// A rounded panel with a header row.
#[derive(Clone, Copy)]
pub struct Card {
    pub header: Rect,
    pub body: Rect,
}

impl Card {
    pub fn unpainted(rect: Rect) -> Self {
        let (header, body) = rect.split_top_bottom_at_y(rect.top() + HEADER_HEIGHT);
        Self { header: header.shrink2(vec2(PADDING, 0.0)), body }
    }

    /// Paints the card and its title. The header is then what is left beside the title.
    pub fn titled(ui: &Ui, rect: Rect, title: &str) -> Self {
        let (palette, mut card) = (Palette::of_ui(ui), Self::unpainted(rect));
        ui.painter().rect_filled(rect, CARD_RADIUS, palette.panel);
        let galley = fitted(ui, title, theme::strong(13.0), palette.text, card.header.width());
        let width = galley.size().x;
        ui.painter().galley(card.header.left_center() - vec2(0.0, 0.5 * galley.size().y), galley, palette.text);
        card.header.min.x += width + PADDING;
        card
    }

    /// Text at the right end of the header, which then ends before it.
    pub fn trail(&mut self, ui: &Ui, text: &str, colour: Color32) -> Rect {
        let galley = squeezed(ui, text, &theme::small(), colour, self.header.width());
        let corner = pos2(self.header.right() - galley.size().x, self.header.center().y - 0.5 * galley.size().y);
        let rect = Rect::from_min_size(corner, galley.size());
        if self.header.width() > 2.0 * PADDING {
            ui.painter().galley(corner, galley, colour);
        }
        self.header.max.x = corner.x - PADDING;
        rect
    }

    /// What is happening at the playback's moment.
    pub fn status(&mut self, ui: &Ui, text: &str, colour: Color32) {
        let rect = self.trail(ui, text, colour);
        say(ui, rect, ("status", self.body.left() as i32, self.body.top() as i32), text);
    }

    pub fn controls(&self, ui: &mut Ui) -> Ui {
        region(ui, "controls", self.header, Layout::left_to_right(Align::Center))
    }
}

/// A card on a side panel, as tall as its contents.
pub fn note_card(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui)) -> Response {
    let frame = Frame::new().fill(Palette::of_ui(ui).raised).corner_radius(CARD_RADIUS).inner_margin(10);
    let card = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 4.0;
        add_contents(ui);
    });
    card.response
}
