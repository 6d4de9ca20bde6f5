//! Choosing a figure or a tunable.

use super::Subject;
use crate::widgets::{Button, menu};
use egui::Ui;
use shakedown_lab::record::Leaf;

pub(super) const PICKER_WIDTH: f32 = 170.0;

/// Gives the figure that is picked.
pub(super) fn figure_picker<'a>(ui: &mut Ui, figures: &'a [Leaf], chosen: &Leaf) -> Option<&'a Leaf> {
    let opener = ui.add(
        Button::new(&chosen.label).named(&format!("Figure: {}", chosen.label)).opening_a_menu().width(PICKER_WIDTH),
    );
    menu(&opener, figures.len(), |index| (&figures[index].label, figures[index].path == chosen.path))
        .map(|index| &figures[index])
}

/// Gives the index of the tunable that is picked.
pub(super) fn tunable_picker(ui: &mut Ui, subject: &Subject, button: Button, chosen: Option<usize>) -> Option<usize> {
    menu(&ui.add(button.opening_a_menu()), subject.names.len(), |index| (&subject.names[index], Some(index) == chosen))
}
