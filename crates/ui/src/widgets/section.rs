//! A heading that folds what follows it.

use super::{as_control, chevron};
use crate::theme::{self, Palette};
use egui::accesskit::Role;
use egui::{Sense, Ui, Vec2, vec2};

/// Returns whether it is open.
pub fn section(ui: &mut Ui, title: &str, starts_open: bool) -> bool {
    let (id, palette) = (ui.scope_id().with(title), Palette::of_ui(ui));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
    let response = as_control(ui, ui.interact(rect, id, Sense::click()), Role::Button, title);
    let open = ui.data(|data| data.get_temp(id)).unwrap_or(starts_open) != response.clicked();
    ui.data_mut(|data| data.insert_temp(id, open));
    let ink = if response.hovered() { palette.text } else { palette.muted };
    chevron(ui.painter(), rect.left_center() + vec2(4.0, 0.0), if open { Vec2::DOWN } else { Vec2::RIGHT }, ink);
    ui.painter().text(
        rect.left_center() + vec2(14.0, 0.0),
        egui::Align2::LEFT_CENTER,
        title.to_uppercase(),
        theme::strong(11.0),
        ink,
    );
    ui.ctx().accesskit_node_builder(id, |node| node.set_expanded(open));
    open
}

pub(super) fn unfold(ui: &Ui, title: &str) {
    let id = ui.scope_id().with(title);
    ui.data_mut(|data| data.insert_temp(id, true));
}
