//! What makes something that is drawn by hand reachable by the keyboard and by a screen reader.

use crate::theme::{CONTROL_RADIUS, Palette};
use egui::accesskit::Role;
use egui::{CursorIcon, EventFilter, Key, Modifiers, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

/// Gives a widget its role and name for screen readers and tests.
pub fn describe(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), name));
}

/// The words for something that is only painted. No two in a `ui` may have the same `key`.
pub fn say(ui: &Ui, rect: Rect, key: impl egui::AsIdSalt, text: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::hover());
    describe(&response, Role::Label, text);
    response
}

/// Names it, rings it while it has the keyboard, and points at it if it takes a click.
pub fn as_control(ui: &Ui, response: Response, role: Role, name: &str) -> Response {
    describe(&response, role, name);
    focus_ring(ui, &response);
    if response.sense.senses_click() { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Shows where the keyboard is, and keeps that place in sight.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            CONTROL_RADIUS,
            Stroke::new(1.5, Palette::of_ui(ui).accent),
            StrokeKind::Outside,
        );
    }
}

/// The steps to the right and up that the arrow keys ask of it. They then do not move the keyboard to another control.
pub fn arrow_moves(response: &Response) -> [f64; 2] {
    if !response.has_focus() {
        return [0.0; 2];
    }
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    [(Key::ArrowLeft, Key::ArrowRight), (Key::ArrowDown, Key::ArrowUp)]
        .map(|(less, more)| arrow_steps(&response.ctx, less, more))
}

/// Takes the presses of two keys; with Shift each counts ten.
pub(super) fn arrow_steps(context: &egui::Context, less: Key, more: Key) -> f64 {
    context.input_mut(|input| {
        let mut net = |modifiers| {
            input.count_and_consume_key(modifiers, more) as f64 - input.count_and_consume_key(modifiers, less) as f64
        };
        10.0 * net(Modifiers::SHIFT) + net(Modifiers::NONE)
    })
}
