//! A card of named bars.

use super::{Card, as_control, describe, fitted, graph_menu, region};
use crate::desk::Desk;
use crate::theme::{self, CONTROL_RADIUS};
use egui::accesskit::Role;
use egui::{Align2, Color32, Layout, Rect, ScrollArea, Sense, Stroke, Ui, pos2, vec2};
use shakedown_lab::quantity::digits;

const ROW_HEIGHTS: [f32; 2] = [17.0, 56.0];

pub struct Bar {
    pub name: String,
    pub value: f64,
    /// The value in words, which stands at the right.
    pub text: String,
    pub colour: Color32,
    /// A threshold, drawn as a tick.
    pub mark: Option<f64>,
    /// What a click does, for a bar that takes one.
    pub action: Option<&'static str>,
}

impl Bar {
    pub fn new(name: &str, value: f64, text: String, colour: Color32) -> Self {
        Self { name: name.to_owned(), value, text, colour, mark: None, action: None }
    }
}

pub struct Bars<'a> {
    pub title: &'a str,
    pub bars: Vec<Bar>,
    /// The scale goes at least this far.
    pub reach: f64,
}

impl Bars<'_> {
    /// Gives the card, and the bar that was clicked.
    pub fn show(&self, ui: &mut Ui, desk: &Desk, rect: Rect) -> (Card, Option<usize>) {
        let card = Card::titled(ui, rect, self.title);
        describe(&ui.interact(card.header, ui.scope_id().with(self.title), Sense::hover()), Role::Heading, self.title);
        let body = Rect::from_min_max(card.body.min + vec2(6.0, 0.0), card.body.max - vec2(6.0, 20.0));
        let height = (body.height() / self.bars.len() as f32).floor().clamp(ROW_HEIGHTS[0], ROW_HEIGHTS[1]);
        let ends = self.bars.iter().flat_map(|bar| [bar.value, bar.mark.unwrap_or(0.0)]);
        let range = ends.fold([0.0, self.reach.max(1e-9)], |[low, high], end| [end.min(low), end.max(high)]);
        let widest = |text: fn(&Bar) -> &str| {
            let width = |bar| fitted(ui, text(bar), theme::small(), Color32::PLACEHOLDER, 0.38 * body.width()).size().x;
            self.bars.iter().map(width).fold(0.0, f32::max) + 14.0
        };
        let margins = [widest(|bar| &bar.name), widest(|bar| &bar.text)];
        let mut list = region(ui, self.title, body, Layout::default());
        list.spacing_mut().item_spacing.y = 0.0;
        let clicked = ScrollArea::vertical().max_height(body.height()).show(&mut list, |ui| {
            self.bars
                .iter()
                .enumerate()
                .filter(|(_, bar)| row(ui, desk, bar, height, margins, range))
                .map(|(index, _)| index)
                .last()
        });
        graph_menu(ui, rect, self.title, || {
            let rows =
                self.bars.iter().map(|bar| vec![bar.name.as_str().into(), bar.value.into(), bar.text.as_str().into()]);
            [vec!["Name".into(), self.title.into(), "As shown".into()]].into_iter().chain(rows).collect()
        });
        (card, clicked.inner)
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, desk: &Desk, bar: &Bar, height: f32, [left, right]: [f32; 2], [low, high]: [f64; 2]) -> bool {
    let sense = if bar.action.is_some() { Sense::click() } else { Sense::focusable_noninteractive() };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    let (palette, painter) = (desk.palette, ui.painter());
    if bar.action.is_some() && response.hovered() {
        painter.rect_filled(rect, CONTROL_RADIUS, palette.raised);
    }
    let lane = rect.with_min_x(rect.left() + left).with_max_x(rect.right() - right).shrink2(vec2(0.0, 0.22 * height));
    let x = |value: f64| lane.left() + lane.width() * ((value - low) / (high - low)) as f32;
    painter.rect_filled(lane, 3, palette.raised);
    painter.rect_filled(Rect::from_two_pos(pos2(x(0.0), lane.top()), pos2(x(bar.value), lane.bottom())), 3, bar.colour);
    bar.mark.map(|mark| painter.vline(x(mark), lane.y_range().expand(3.0), Stroke::new(2.0, palette.text)));
    for (text, width, align, ink) in
        [(&bar.name, left, Align2::LEFT_CENTER, palette.text), (&bar.text, right, Align2::RIGHT_CENTER, palette.muted)]
    {
        let galley = fitted(ui, text, theme::small(), ink, width - 12.0);
        painter.galley(align.align_size_within_rect(galley.size(), rect.shrink2(vec2(6.0, 0.0))).min, galley, ink);
    }
    let role = if bar.action.is_some() { Role::Button } else { Role::Label };
    let mark = bar.mark.map(|mark| format!(", against {}", digits(mark, 4))).unwrap_or_default();
    let response = as_control(ui, response, role, &format!("{}: {}{mark}", bar.name, bar.text));
    bar.action.is_some_and(|action| response.on_hover_text(action).clicked())
}
