//! Leading the designer to one field, wherever its form is.

use egui::{Id, Ui};
use shakedown_lab::document::Owner;
use shakedown_lab::record::FieldPath;

/// A dialog that has just closed keeps the keyboard for one more frame.
const FRAMES_TO_WAIT: u64 = 2;

fn sought_id() -> Id {
    Id::unique("sought field")
}

/// Has the form that shows this field in the next few frames scroll to it and give it the keyboard.
pub fn reveal(context: &egui::Context, owner: &Owner, path: &FieldPath) {
    let frame = context.cumulative_frame_nr();
    context.data_mut(|data| data.insert_temp(sought_id(), (Id::unique((owner, path)), frame)));
}

/// Whether no form has shown the field that was last sought.
pub fn is_still_sought(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp::<(Id, u64)>(sought_id()).is_some())
}

pub(super) fn is_sought(ui: &Ui, id: Id) -> bool {
    let Some((_, frame)) = ui.data(|data| data.get_temp::<(Id, u64)>(sought_id())).filter(|sought| sought.0 == id)
    else {
        return false;
    };
    let waited = ui.ctx().cumulative_frame_nr() - frame;
    if waited < FRAMES_TO_WAIT {
        ui.ctx().request_repaint();
    }
    (FRAMES_TO_WAIT..3 * FRAMES_TO_WAIT).contains(&waited)
}

pub(super) fn found(ui: &Ui) {
    ui.data_mut(|data| data.remove::<(Id, u64)>(sought_id()));
}
