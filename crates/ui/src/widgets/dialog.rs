use super::{describe, paragraph};
use crate::theme::{self, CARD_RADIUS, Palette};
use egui::accesskit::Role;
use egui::{Frame, Id, Modal, Ui, vec2};

/// A box over the page. Gives nothing once Esc or a click outside has closed it.
pub fn dialog<R>(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    let (palette, width) = (Palette::of_ui(ui), width.min(ui.ctx().content_rect().width() - 48.0));
    let frame = Frame::popup(ui.style()).fill(palette.panel).corner_radius(CARD_RADIUS).inner_margin(16);
    let shown = Modal::new(Id::unique("dialog")).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
        describe(&paragraph(ui, title, theme::strong(17.0), palette.text), Role::Heading, title);
        contents(ui)
    });
    (!shown.should_close()).then_some(shown.inner)
}
