//! The worked examples, as cards.

use crate::desk::Desk;
use crate::theme::{self, CARD_RADIUS};
use crate::widgets::{as_control, fitted};
use egui::accesskit::Role;
use egui::{Sense, Ui, vec2};
use shakedown_lab::examples::Example;
use shakedown_lab::view::Bench;

const CARD_HEIGHT: f32 = 74.0;
const TWO_COLUMNS_FROM: f32 = 600.0;

/// Each example with its answer, worked out when the gallery is first shown.
#[derive(Default)]
pub(super) struct Gallery(Vec<(Example, String)>);

impl Gallery {
    /// Gives the example that is clicked.
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) -> Option<usize> {
        if self.0.is_empty() {
            for example in Example::all() {
                let answer = example.answer(desk.workspace.stock(), desk.units);
                self.0.push((example, answer.unwrap_or_else(|_| "This site’s catalogs cannot run it.".to_owned())));
            }
        }
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let across = if ui.available_width() >= TWO_COLUMNS_FROM { 2 } else { 1 };
        let (width, mut clicked) = ((ui.available_width() + 6.0) / across as f32 - 6.0, None);
        for (row, examples) in self.0.chunks(across).enumerate() {
            ui.horizontal(|ui| {
                for (column, (example, answer)) in examples.iter().enumerate() {
                    clicked = clicked.or(card(ui, desk, width, example, answer).then_some(row * across + column));
                }
            });
        }
        clicked
    }
}

fn card(ui: &mut Ui, desk: &Desk, width: f32, example: &Example, answer: &str) -> bool {
    let (palette, bench) = (desk.palette, Bench::showing(example.experiment).label());
    let body = ui.painter().layout(answer.to_owned(), theme::small(), palette.muted, width - 24.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT.max(body.size().y + 38.0)), Sense::click());
    let painter = ui.painter();
    painter.rect_filled(rect, CARD_RADIUS, if response.hovered() { palette.control } else { palette.raised });
    let tag = painter.text(
        rect.right_top() + vec2(-10.0, 12.0),
        egui::Align2::RIGHT_TOP,
        bench,
        theme::tiny(),
        palette.accent,
    );
    painter.galley(
        rect.min + vec2(12.0, 9.0),
        fitted(ui, example.question, theme::strong(13.0), palette.text, width - tag.width() - 26.0),
        palette.text,
    );
    painter.galley(rect.min + vec2(12.0, 31.0), body, palette.muted);
    as_control(ui, response, Role::Button, &format!("{} {answer}", example.question)).clicked()
}
