//! Messages that float over the bench.

use crate::command::Command;
use crate::desk::Desk;
use crate::theme::{self, CARD_RADIUS};
use crate::widgets::{Button, describe, paragraph};
use egui::accesskit::Role;
use egui::{Align2, Area, Color32, Frame, Id, Order, Stroke, TextEdit, Ui, vec2};
use shakedown_lab::Problem;
use shakedown_lab::quantity::counted;

const NEWS_LASTS_S: f64 = 5.0;

#[derive(Default)]
pub struct Notices {
    /// Stays until it is dismissed or the same thing then works.
    error: Option<String>,
    /// With the time at which it was first shown.
    news: Option<(String, Option<f64>)>,
    link_to_copy: Option<String>,
    /// Its length.
    long_link: Option<usize>,
    storage_warning_dismissed: bool,
}

impl Notices {
    pub fn error(&mut self, message: impl Into<String>) {
        (self.error, self.news) = (Some(message.into()), None);
    }

    pub fn file_refused(&mut self, name: &str, problem: &Problem) {
        self.error(format!("{name} was not loaded, and nothing has changed.\n{problem}"));
    }

    /// For a link that is long enough to be cut on its way.
    pub fn offer_file(&mut self, characters: usize) {
        self.long_link = Some(characters);
    }

    pub fn news(&mut self, message: impl Into<String>) {
        *self = Self {
            news: Some((message.into(), None)),
            storage_warning_dismissed: self.storage_warning_dismissed,
            ..Self::default()
        };
    }

    pub fn offer_link(&mut self, link: String) {
        (self.link_to_copy, self.news) = (Some(link), None);
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk) {
        let is_this_draft = desk.workspace.storage_refused();
        let storage_refused = is_this_draft || desk.workspace.has_unstored_work();
        let now_s = ui.input(|input| input.time);
        if let Some((_, shown_at_s)) = &mut self.news {
            let left_s = *shown_at_s.get_or_insert(now_s) + NEWS_LASTS_S - now_s;
            self.news.take_if(|_| left_s <= 0.0);
            ui.ctx().request_repaint_after_secs(left_s.max(0.0) as f32);
        }
        self.storage_warning_dismissed &= storage_refused;
        let warn_of_storage = storage_refused && !self.storage_warning_dismissed;
        if !(warn_of_storage
            || self.error.is_some()
            || self.news.is_some()
            || self.link_to_copy.is_some()
            || self.long_link.is_some())
        {
            return;
        }
        let (palette, width) = (desk.palette, (ui.ctx().content_rect().width() - 48.0).min(480.0));
        let area =
            Area::new(Id::unique("notices")).order(Order::Foreground).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -64.0));
        area.default_width(width + 26.0).show(ui.ctx(), |ui| {
            ui.set_max_width(width + 26.0);
            let dismissed = |ui: &mut Ui| ui.add(Button::new("Dismiss")).clicked();
            if warn_of_storage {
                let message = if is_this_draft {
                    "This browser’s storage is full or blocked, so your edits will be gone when the tab closes."
                } else {
                    "This browser’s storage has no room for another of your drafts. Save it as a file, under Drafts, before the tab closes."
                };
                notice(ui, Role::Alert, palette.error, message, |ui| {
                    if is_this_draft && ui.add(Button::primary("Save this draft as a file")).clicked() {
                        desk.issue(Command::SaveDraftFile);
                    }
                    self.storage_warning_dismissed = dismissed(ui);
                });
            }
            self.error.take_if(|message| notice(ui, Role::Alert, palette.error, message, dismissed));
            self.long_link.take_if(|characters| {
                let message = format!(
                    "This link has {}, and some chat programs cut one so long. A file opens just as the link does.",
                    counted(*characters, "character", "characters")
                );
                notice(ui, Role::Status, palette.edited, &message, |ui| {
                    let is_saved = ui.add(Button::primary("Save it as a file")).clicked();
                    desk.commands.extend(is_saved.then_some(Command::SaveLinkFile));
                    dismissed(ui) || is_saved
                })
            });
            self.link_to_copy.take_if(|link| {
                notice(
                    ui,
                    Role::Alert,
                    palette.edited,
                    "The browser would not give its clipboard. Copy the link from here:",
                    |ui| {
                        let field =
                            ui.add(TextEdit::singleline(&mut link.as_str()).desired_width(width - 110.0).margin(6));
                        if let Some(mut state) = TextEdit::load_state(ui.ctx(), field.id) {
                            state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all_str(link)));
                            state.store(ui.ctx(), field.id);
                        }
                        if ui.memory(|memory| memory.focused().is_none()) {
                            field.request_focus();
                        }
                        field.accessible_name("Link");
                        dismissed(ui)
                    },
                )
            });
            if let Some((message, _)) = &self.news {
                bordered(ui, palette.good, |ui| {
                    describe(&paragraph(ui, message, theme::body(), palette.text), Role::Status, message)
                });
            }
        });
    }
}

fn notice<R>(ui: &mut Ui, role: Role, edge: Color32, message: &str, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    bordered(ui, edge, |ui| {
        describe(&paragraph(ui, message, theme::body(), ui.visuals().text_color()), role, message);
        ui.horizontal(buttons).inner
    })
}

fn bordered<R>(ui: &mut Ui, edge: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::popup(ui.style())
        .stroke(Stroke::new(1.0, edge))
        .corner_radius(CARD_RADIUS)
        .inner_margin(12)
        .show(ui, contents)
        .inner
}
