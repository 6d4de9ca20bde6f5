use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, heading, paragraph, text_input};
use egui::{Popup, PopupCloseBehavior, ScrollArea, Ui};
use shakedown_lab::share::drafts::DraftSummary;
use shakedown_lab::workspace::Workspace;

const WIDTH: f32 = 350.0;

#[derive(Default)]
pub(super) struct DraftsMenu {
    /// Read from storage when the menu opens.
    listed: Vec<DraftSummary>,
    /// Deleting cannot be undone, so it takes a second click.
    asked_to_delete: Option<String>,
    /// Of the open draft, when the list was read.
    name: String,
}

impl DraftsMenu {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let workspace = desk.workspace;
        let opener = ui.add(Button::new("Drafts").opening_a_menu());
        if opener.clicked() || self.name != workspace.name() {
            *self = Self { listed: workspace.drafts.list(), asked_to_delete: None, name: workspace.name().to_owned() };
        }
        Popup::menu(&opener).gap(4.0).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 2.0;
            let mut name = workspace.name().to_owned();
            if text_input(ui, "Draft name", &mut name, "Name this draft", WIDTH - 20.0).changed() {
                desk.issue(Command::NameDraft(name));
            }
            ui.add_space(4.0);
            for (text, command) in [
                ("New draft from stock", Command::NewDraft),
                ("Save this draft as a file", Command::SaveDraftFile),
                ("Open a file…", Command::LoadFile),
            ] {
                if ui.add(Button::new(text).quiet().width(WIDTH)).clicked() {
                    desk.issue(command);
                    ui.close();
                }
            }
            heading(ui, "In this browser");
            if self.listed.is_empty() {
                paragraph(ui, "Your edits are kept here as you make them.", theme::small(), desk.palette.muted);
            }
            ScrollArea::vertical()
                .max_height(380.0)
                .min_scrolled_height(380.0)
                .show(ui, |ui| self.rows(ui, desk, workspace));
        });
    }

    fn rows(&mut self, ui: &mut Ui, desk: &mut Desk, workspace: &Workspace) {
        let (now_ms, asked_to_delete) = (workspace.drafts.now_ms(), &mut self.asked_to_delete);
        self.listed.retain(|draft| {
            let (open, mut kept) = (draft.key == workspace.draft_key(), true);
            ui.horizontal(|ui| {
                let when = draft.edited_at_ms.map(|at_ms| age(now_ms - at_ms) + " · ").unwrap_or_default();
                let text = when + &draft.title;
                ui.spacing_mut().item_spacing.x = 3.0;
                if ui
                    .add(Button::option(&text, open).width(if open { WIDTH } else { WIDTH - 124.0 }))
                    .on_hover_text(&draft.title)
                    .clicked()
                {
                    desk.issue(Command::OpenDraft(draft.key.clone()));
                    ui.close();
                }
                let name = format!("Save as a file: {}", draft.title);
                if !open
                    && ui
                        .add(Button::new("File").named(&name).height(26.0).width(48.0))
                        .on_hover_text("Saves it as a file.")
                        .clicked()
                {
                    desk.issue(Command::SaveStoredDraft(draft.key.clone()));
                }
                let confirming = asked_to_delete.as_ref() == Some(&draft.key);
                let text = if confirming { "Sure?" } else { "Delete" };
                if !open
                    && ui
                        .add(Button::new(text).named(&format!("{text} {}", draft.title)).height(26.0).width(68.0))
                        .clicked()
                {
                    *asked_to_delete = Some(draft.key.clone());
                    if confirming {
                        desk.issue(Command::DeleteDraft(draft.key.clone()));
                        kept = false;
                    }
                }
            });
            kept
        });
    }
}

fn age(elapsed_ms: f64) -> String {
    match (elapsed_ms / 60_000.0) as u64 {
        0 => "Just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
