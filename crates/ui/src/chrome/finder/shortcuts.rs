use crate::desk::Desk;
use crate::theme;
use crate::widgets::{heading, paragraph};
use egui::Ui;

const GROUPS: [(&str, &[(&str, &str)]); 6] = [
    (
        "Anywhere",
        &[
            ("Ctrl+K or /", "Search"),
            ("Ctrl+Z, Ctrl+Shift+Z", "Undo and redo"),
            ("Ctrl+V", "Import what is on the clipboard"),
            ("Space", "Play or pause"),
            ("Tab, Shift+Tab", "Next or previous control; Enter presses it"),
            ("Esc", "Close a menu, or give up what you typed"),
        ],
    ),
    ("In a field or a slider", &[("Arrow keys", "One step; ten with Shift")]),
    ("In a 3D view", &[("Arrow keys; + and −; Home", "Orbit; zoom; start again")]),
    ("In a sweep", &[("Arrow keys, then Enter", "Go to a point, and load it")]),
    (
        "In a catalog’s sheet",
        &[
            ("Arrow keys", "Move; with Shift, select; with Ctrl, to the end"),
            ("Type, then Enter", "Set the selected cells"),
            ("Ctrl+A, Ctrl+C, Ctrl+V", "Select all, copy and paste"),
        ],
    ),
    (
        "At the controls",
        &[
            ("Up; W S, A D, Q E; F", "A ship: burn; pitch, yaw and roll; flip, or in a duel aim. X fires."),
            ("Arrow keys or W A S D", "A vehicle"),
            ("Up and Down", "A horse’s gait"),
        ],
    ),
];

pub(super) fn show(ui: &mut Ui, desk: &Desk) {
    let (is_mac, width) = (ui.ctx().os().is_mac(), (0.42 * ui.available_width()).min(200.0));
    ui.spacing_mut().item_spacing.y = 4.0;
    for (title, shortcuts) in GROUPS {
        heading(ui, title);
        for (keys, meaning) in shortcuts {
            ui.horizontal_top(|ui| {
                let named = |text: &str| if is_mac { text.replace("Ctrl", "Cmd") } else { text.to_owned() };
                ui.vertical(|ui| {
                    ui.set_width(width);
                    paragraph(ui, named(keys), theme::strong(13.0), desk.palette.text);
                });
                paragraph(ui, named(meaning), theme::body(), desk.palette.muted);
            });
        }
    }
}
