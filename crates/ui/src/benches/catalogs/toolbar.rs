//! The rows above the sheet: files in and out, finding entries, and adding and deleting them.

use super::sheet::Sheet;
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, dialog, heading, menu, paragraph, text_input};
use egui::{Popup, PopupCloseBehavior, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Copying;
use shakedown_lab::exchange::Format;
use shakedown_lab::quantity::counted;
use shakedown_sim::declare::Kind;

const MOST_REFERENCES_LISTED: usize = 10;

#[derive(Default)]
pub(super) struct Toolbar {
    /// Entries that something refers to, and what deleting them would do to it.
    to_delete: Option<(Command, Vec<String>)>,
}

pub(super) fn file_row(ui: &mut Ui, desk: &mut Desk, open: CatalogId) {
    ui.horizontal_wrapped(|ui| {
        paragraph(ui, open.label(), theme::strong(19.0), desk.palette.text);
        ui.add_space(theme::GAP);
        let help = "JSON, CSV, an Unreal table or a torque curve. You can also drop it on the page, or paste it.";
        if ui.add(Button::new("Import…")).on_hover_text(help).clicked() {
            desk.issue(Command::LoadFile);
        }
        let formats: Vec<_> =
            Format::ALL.iter().filter(|format| open == CatalogId::Vehicles || !format.is_of_a_vehicle()).collect();
        let opener = ui.add(Button::new("Export").opening_a_menu());
        if let Some(index) = menu(&opener, formats.len(), |index| (formats[index].label(), false)) {
            desk.issue(Command::Export(*formats[index]));
        }
        let edited = desk.document.tuned.get(open) != desk.document.baseline.get(open);
        if ui
            .add_enabled(edited, Button::new("Back to stock"))
            .on_hover_text("Takes back every change to this catalog.")
            .clicked()
        {
            desk.issue(Command::ResetCatalog(open));
        }
    });
}

impl Toolbar {
    pub fn entry_row(&mut self, ui: &mut Ui, desk: &mut Desk, sheet: &mut Sheet) {
        let (catalog, before) = (sheet.catalog, sheet.query.clone());
        ui.horizontal_wrapped(|ui| {
            text_input(ui, "Search entries", &mut sheet.query.search, "Search", 130.0);
            filter_menu(ui, sheet);
            for (text, help, copying) in [
                ("Add", "A new entry, which starts with the selected one’s values.", Copying::New),
                ("Duplicate", "A copy of the selected entry.", Copying::Duplicate),
                ("Add variant", "An entry that follows the selected one, except where you set it.", Copying::Variant),
            ] {
                if ui.add(Button::new(text)).on_hover_text(help).clicked() {
                    desk.issue(Command::CopyEntry(catalog, copying));
                }
            }
            if ui.add_enabled(sheet.shown_rows() > 0, Button::new("Delete")).clicked() {
                self.ask_to_delete(desk, catalog, &sheet.selected_ids(desk));
            }
            let all = desk.document.tuned.get(catalog).entries().len();
            let some = if sheet.shown_rows() < all { format!("{} of ", sheet.shown_rows()) } else { String::new() };
            paragraph(ui, format!("{some}{}", counted(all, "entry", "entries")), theme::small(), desk.palette.muted);
        });
        if sheet.query != before {
            ui.ctx().request_repaint();
        }
        self.to_delete.take_if(|(command, effects)| {
            let answered = dialog(ui, "Other things refer to this", 460.0, |ui| {
                effects.iter().for_each(|effect| drop(paragraph(ui, effect, theme::body(), desk.palette.text)));
                let row = ui.horizontal(|ui| {
                    [Button::primary("Delete anyway"), Button::new("Cancel")].map(|button| ui.add(button).clicked())
                });
                desk.commands.extend(row.inner[0].then(|| command.clone()));
                row.inner.contains(&true)
            });
            answered.unwrap_or(true)
        });
    }

    fn ask_to_delete(&mut self, desk: &mut Desk, catalog: CatalogId, ids: &[&str]) {
        let command = Command::DeleteEntries(catalog, ids.iter().map(|&id| id.to_owned()).collect());
        let references = desk.document.references(catalog, ids);
        if references.is_empty() {
            return desk.issue(command);
        }
        let effects = references.iter().take(MOST_REFERENCES_LISTED).map(|at| {
            let fate = if at.leaf.field.optional { "will be emptied" } else { "will name an entry that is gone" };
            format!("{}: {} {fate}.", at.owner_name, at.leaf.label)
        });
        let more = references.len().checked_sub(MOST_REFERENCES_LISTED).filter(|&more| more > 0);
        self.to_delete = Some((command, effects.chain(more.map(|more| format!("…and {more} more."))).collect()));
    }
}

fn filter_menu(ui: &mut Ui, sheet: &mut Sheet) {
    let query = &mut sheet.query;
    let text = if query.filters() > 0 { format!("Filter ({})", query.filters()) } else { "Filter".to_owned() };
    let opener = ui.add(Button::new(&text).named("Filter").opening_a_menu());
    Popup::menu(&opener).gap(4.0).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(320.0);
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        query.edited_only ^= ui.add(Button::toggle("Only what is edited", query.edited_only).height(25.0)).clicked();
        for (index, column) in sheet.columns.iter().enumerate() {
            let Kind::Choice(choices) = column.leaf.field.kind else { continue };
            heading(ui, &column.leaf.label);
            ui.horizontal_wrapped(|ui| {
                for choice in choices {
                    let is_ticked = query.choices.get(&index).is_some_and(|ticked| ticked.contains(choice.key));
                    if ui.add(Button::toggle(choice.label, is_ticked).height(25.0)).clicked() {
                        let ticked = query.choices.entry(index).or_default();
                        if is_ticked {
                            ticked.remove(choice.key)
                        } else {
                            ticked.insert(choice.key)
                        };
                    }
                }
            });
        }
    });
}
