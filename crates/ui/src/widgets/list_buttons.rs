use super::Button;
use crate::desk::Desk;
use egui::Ui;
use shakedown_lab::document::Edit;

/// A button to lengthen a list and one to shorten it. Each is off where its edit is refused or changes nothing.
pub fn list_buttons(ui: &mut Ui, desk: &mut Desk, texts: [&str; 2], edits: [Edit; 2]) {
    ui.horizontal(|ui| {
        for (text, edit) in texts.into_iter().zip(edits.map(|edit| [edit])) {
            let changes = desk.document.edited(&edit).is_ok_and(|edited| edited != *desk.document);
            if ui.add_enabled(changes, Button::new(text).height(26.0)).clicked() {
                desk.edit(edit);
            }
        }
    });
}
