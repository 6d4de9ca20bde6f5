//! Dragging, measured from where it began so that rounding never adds up.

use crate::theme::Palette;
use egui::accesskit::Role;
use egui::{Color32, CursorIcon, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo};

/// A shaky click is not a drag.
const LEAST_TRAVEL: f32 = 2.0;

#[derive(Clone)]
pub struct Grab<T> {
    /// What the caller noted when the button went down.
    pub start: T,
    pub origin: Pos2,
    pub travel: Vec2,
    pub has_moved: bool,
}

impl<T: Clone + Send + Sync + 'static> Grab<T> {
    /// The drag of a widget, from its press up to and including the frame of its release.
    pub fn of(response: &Response, at_start: impl FnOnce() -> T) -> Option<Self> {
        if !(response.dragged() || response.drag_stopped()) {
            return None;
        }
        let (context, pointer) = (&response.ctx, response.interact_pointer_pos()?);
        let held = context.data(|data| data.get_temp::<Self>(response.id)).filter(|_| !response.drag_started());
        let mut grab = held.unwrap_or_else(|| {
            let origin = context.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            Self { start: at_start(), origin, travel: Vec2::ZERO, has_moved: false }
        });
        grab.travel = pointer - grab.origin;
        grab.has_moved |= grab.travel.length() > LEAST_TRAVEL;
        context.data_mut(|data| {
            if response.drag_stopped() {
                data.remove::<Self>(response.id)
            } else {
                data.insert_temp(response.id, grab.clone());
            }
        });
        Some(grab)
    }
}

/// A ring on a chart or a map that stands for a tunable. The keyboard reaches the tunable through its field.
pub struct Handle<'a> {
    pub name: &'a str,
    pub at: Pos2,
    pub colour: Color32,
    pub value: f64,
    pub value_text: &'a str,
}

impl Handle<'_> {
    pub fn is_double_clicked(&self, ui: &Ui) -> bool {
        let is_over = ui.rect_contains_pointer(self.rect());
        is_over && ui.input(|input| input.pointer.button_double_clicked(egui::PointerButton::Primary))
    }

    fn rect(&self) -> Rect {
        Rect::from_center_size(self.at, Vec2::splat(20.0))
    }

    /// While it is dragged, gives what was noted at the start and where the handle should now be.
    pub fn show<T: Clone + Send + Sync + 'static>(self, ui: &Ui, at_start: impl FnOnce() -> T) -> Option<(T, Pos2)> {
        let response = ui.interact(self.rect(), ui.scope_id().with(self.name), Sense::DRAG);
        let radius = if response.hovered() || response.dragged() { 7.0 } else { 5.5 };
        ui.painter().circle(self.at, radius, Palette::of_ui(ui).panel, Stroke::new(2.0, self.colour));
        response.widget_info(|| WidgetInfo {
            value: Some(self.value),
            current_text_value: Some(self.value_text.to_owned()),
            ..WidgetInfo::labeled(Role::Slider, true, format!("{} handle", self.name))
        });
        let grab = Grab::of(&response, || (at_start(), self.at));
        let caption = format!("{}: {}", self.name, self.value_text);
        if response.dragged() {
            response.show_tooltip_text(caption);
        } else {
            response.on_hover_cursor(CursorIcon::Grab).on_hover_text(format!("{caption}\nDrag to change it."));
        }
        grab.filter(|grab| grab.has_moved).map(|Grab { start: (start, at), travel, .. }| (start, at + travel))
    }
}

/// Whether a drag began there. What it is on must then hold its scale, or it would run from the pointer.
pub fn is_pressed_in(ui: &Ui, rect: Rect) -> bool {
    ui.input(|input| input.pointer.press_origin().is_some_and(|origin| rect.contains(origin)))
}
