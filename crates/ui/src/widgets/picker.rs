//! Choosing entries.

use super::{Button, OptionList, fitted, paragraph};
use crate::desk::Desk;
use crate::theme;
use egui::{Color32, Popup, PopupCloseBehavior, Response, Ui};
use shakedown_lab::catalog::{CatalogId, Entry};

/// Past this many entries, a row of chips is no way to choose, and the Compare tool's list is.
const MOST_CHIPS: usize = 12;

/// The list that a button opens. `item` gives a row's text and whether it is the chosen one.
pub fn menu<'a>(opener: &Response, count: usize, item: impl Fn(usize) -> (&'a str, bool)) -> Option<usize> {
    let popup = Popup::menu(opener).gap(4.0).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        let rows: Vec<_> = (0..count).map(item).collect();
        let longest = rows.iter().map(|row| row.0).max_by_key(|text| text.len()).unwrap_or_default();
        let width = (fitted(ui, longest, theme::body(), Color32::PLACEHOLDER, 340.0).size().x + 36.0)
            .max(opener.rect.width() - 18.0);
        OptionList { rows: &rows, width, height: 440.0 }.show(ui, |_| "").inspect(|_| ui.close())
    });
    popup?.inner
}

/// The bench's subject, at the top of its side panel.
pub fn entry_picker(ui: &mut Ui, desk: &mut Desk, id: CatalogId, noun: &str) {
    let (catalog, selected) = (desk.document.tuned.get(id), desk.selection(id));
    let name = format!("{noun}: {}", selected.name());
    let opener =
        ui.add(Button::new(selected.name()).named(&name).opening_a_menu().width(ui.available_width()).height(34.0));
    let item = |index| (catalog.entry_at(index).name(), catalog.entry_at(index).id() == selected.id());
    if let Some(index) = menu(&opener, catalog.entries().len(), item) {
        desk.select(id, catalog.entry_at(index).id());
    }
    variant_note(ui, desk, selected);
}

pub fn variant_note(ui: &mut Ui, desk: &Desk, entry: &Entry) {
    if let Some(parent) = entry.parent() {
        paragraph(
            ui,
            format!("A variant of {}, whose values it follows.", parent.name()),
            theme::small(),
            desk.palette.muted,
        );
    }
}

/// A chip for each other entry, which draws it beside the selected one.
pub fn compare_chips(ui: &mut Ui, desk: &mut Desk, id: CatalogId) {
    let selected = desk.selection(id).id();
    ui.horizontal_wrapped(|ui| {
        for (place, entry) in desk.document.tuned.get(id).entries().filter(|entry| entry.id() != selected).enumerate() {
            let key = (id, entry.id().to_owned());
            if place >= MOST_CHIPS && !desk.view.compared.contains(&key) {
                continue;
            }
            if ui.add(Button::toggle(entry.name(), desk.view.compared.contains(&key))).clicked() {
                desk.change_view(|view| {
                    if !view.compared.remove(&key) {
                        view.compared.insert(key);
                    }
                });
            }
        }
    });
}
