use super::describe;
use crate::theme::{self, Palette};
use egui::accesskit::Role;
use egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use egui::{Color32, FontId, Galley, Label, Margin, Rect, Response, RichText, TextEdit, Ui};
use std::sync::Arc;

/// One line, cut with an ellipsis to fit.
pub fn fitted(ui: &Ui, text: impl Into<String>, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// One line, in smaller type if that saves cutting it.
pub fn squeezed(ui: &Ui, text: &str, font: &FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let at = |share: f32| fitted(ui, text, FontId { size: font.size * share, ..font.clone() }, colour, width);
    [1.0, 0.9].into_iter().map(at).find(|galley| !galley.elided).unwrap_or_else(|| at(0.8))
}

pub fn paragraph(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(text).font(font).color(colour)).wrap())
}

pub fn heading(ui: &mut Ui, text: &str) {
    if ui.cursor().top() > ui.min_rect().top() {
        ui.add_space(8.0);
    }
    let shown = RichText::new(text.to_uppercase()).font(theme::strong(11.0)).extra_letter_spacing(0.6);
    describe(&ui.label(shown.color(Palette::of_ui(ui).muted)), Role::Heading, text);
}

/// A line of free text, which is no tunable.
pub fn text_input(ui: &mut Ui, name: &str, text: &mut String, hint: &str, width: f32) -> Response {
    let id = ui.scope_id().with(name);
    let field = TextEdit::singleline(text).id(id).hint_text(hint).char_limit(400).margin(Margin::symmetric(10, 6));
    let had_keyboard = ui.memory(|memory| memory.has_focus(id));
    let response = ui.add(field.desired_width(width)).accessible_name(name);
    // As in a tunable's field, typing replaces what was there.
    let was_pressed_anew = ui.data(|data| data.get_temp(id)).unwrap_or(false) && !response.changed();
    let is_new = response.hovered() && (was_pressed_anew || !had_keyboard);
    let selects_all = is_new && response.clicked();
    ui.data_mut(|data| data.insert_temp(id, is_new && !selects_all));
    if selects_all {
        select(ui, &response, CCursorRange::select_all_str(text));
    }
    response
}

pub fn focus_at_end(ui: &Ui, field: &Response, text: &str) {
    select(ui, field, CCursorRange::one(CCursor::new(text.chars().count())));
    field.request_focus();
}

fn select(ui: &Ui, field: &Response, range: CCursorRange) {
    let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(range));
    state.store(ui.ctx(), field.id);
}

pub fn error_line(ui: &mut Ui, text: &str) {
    describe(&paragraph(ui, text, theme::body(), Palette::of_ui(ui).error), Role::Alert, text);
}

/// A label's place, moved as little as keeps it in `room`.
pub fn kept_inside(room: Rect, wanted: Rect) -> Rect {
    Rect::from_min_size(wanted.min.min(room.max - wanted.size()).max(room.min), wanted.size())
}
