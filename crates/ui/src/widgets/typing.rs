//! The text in the field that has the keyboard, until it is entered or given up.

use super::text::squeezed;
use super::{focus_ring, paragraph};
use crate::desk::Desk;
use crate::theme::{self, CONTROL_RADIUS};
use egui::accesskit::Role;
use egui::text::CCursorRange;
use egui::{Align, Color32, Frame, Id, Key, Rect, Response, Sense, TextEdit, Ui, vec2};
use shakedown_lab::document::Edit;

const PADDING: f32 = 8.0;

#[derive(Default)]
pub struct Typing {
    field: Option<Field>,
    /// Why a field did not take what it was given. It stays in sight until something else happens.
    refusal: Option<(Id, String)>,
    entered: Vec<Edit>,
}

struct Field {
    id: Id,
    shown: String,
    text: String,
    /// What the text would do, if it is valid and not what was shown.
    pending: Option<Edit>,
}

impl Typing {
    pub fn has_unentered_text(&self) -> bool {
        self.field.as_ref().is_some_and(|field| field.text != field.shown)
    }

    pub fn is_in(&self, id: Option<Id>) -> bool {
        self.field.as_ref().is_some_and(|field| Some(field.id) == id)
    }

    /// The edits of fields that have lost the keyboard, whether or not they are still on screen.
    pub fn take_entered(&mut self, focused: Option<Id>) -> Vec<Edit> {
        self.leave_unless(focused);
        std::mem::take(&mut self.entered)
    }

    fn leave_unless(&mut self, focused: Option<Id>) {
        self.entered.extend(self.field.take_if(|field| Some(field.id) != focused).and_then(|field| field.pending));
    }

    pub fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    pub fn refuse(&mut self, id: Id, reason: String) {
        self.refusal = Some((id, reason));
    }
}

/// A box that shows a value and, once it has the keyboard, takes a new one.
pub(super) struct TextBox<'a> {
    pub id: Id,
    pub rect: Rect,
    pub shown: &'a str,
    pub ink: Color32,
    pub align: Align,
}

impl TextBox<'_> {
    /// `read` turns the text into an edit, which is checked on every key and made when the box is left.
    pub fn show(&self, ui: &mut Ui, desk: &mut Desk, read: impl FnOnce(&str) -> Result<Edit, String>) -> Response {
        let has_keyboard = ui.memory_mut(|memory| {
            memory.interested_in_focus(self.id, ui.layer_id());
            memory.has_focus(self.id)
        });
        if !has_keyboard && desk.typing.is_in(Some(self.id)) && ui.input(|input| input.key_pressed(Key::Escape)) {
            (desk.typing.field, desk.typing.refusal) = (None, None);
        }
        let response = if has_keyboard { self.take_keys(ui, desk, read) } else { self.at_rest(ui, desk) };
        focus_ring(ui, &response);
        response
    }

    fn at_rest(&self, ui: &Ui, desk: &Desk) -> Response {
        let response = ui.interact(self.rect, self.id, Sense::drag());
        let fill = if response.hovered() { desk.palette.control_hovered } else { desk.palette.control };
        ui.painter().rect_filled(self.rect, CONTROL_RADIUS, fill);
        let inner = self.rect.shrink2(vec2(PADDING, 0.0));
        let galley = squeezed(ui, self.shown, &theme::body(), self.ink, inner.width() + PADDING / 2.0);
        let corner = egui::Align2([self.align, Align::Center]).align_size_within_rect(galley.size(), inner).min;
        ui.painter().galley(corner, galley, self.ink);
        response
    }

    fn take_keys(&self, ui: &mut Ui, desk: &mut Desk, read: impl FnOnce(&str) -> Result<Edit, String>) -> Response {
        let typing = &mut *desk.typing;
        typing.leave_unless(Some(self.id));
        // An arrow key or an undo changes the value under the text, which then starts again.
        let field = typing.field.take().filter(|field| field.shown == self.shown).unwrap_or_else(|| {
            let mut state = TextEdit::load_state(ui.ctx(), self.id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::select_all_str(self.shown)));
            state.clear_undoer();
            state.store(ui.ctx(), self.id);
            Field { id: self.id, shown: self.shown.to_owned(), text: self.shown.to_owned(), pending: None }
        });
        let field = typing.field.insert(field);
        ui.painter().rect_filled(self.rect, CONTROL_RADIUS, desk.palette.page);
        let editor = TextEdit::singleline(&mut field.text).id(self.id).frame(Frame::NONE).char_limit(400);
        let editor = editor.align(egui::Align2([self.align, Align::Center]));
        let response = ui.place(self.rect.shrink2(vec2(PADDING, 0.0)), editor).with_new_rect(self.rect);
        if response.changed() {
            let valid = |edit: Edit| {
                desk.document.edited(std::slice::from_ref(&edit)).map(|_| edit).map_err(|problem| problem.message)
            };
            let outcome = (field.text != field.shown).then(|| read(&field.text).and_then(valid)).transpose();
            typing.refusal = outcome.as_ref().err().map(|reason| (self.id, reason.clone()));
            field.pending = outcome.ok().flatten();
        }
        response
    }

    /// Goes under the field's row.
    pub fn show_refusal(id: Id, ui: &mut Ui, desk: &Desk) {
        if let Some((_, reason)) = desk.typing.refusal.as_ref().filter(|(refused, _)| *refused == id) {
            super::describe(&paragraph(ui, reason, theme::small(), desk.palette.error), Role::Alert, reason);
        }
    }
}
