//! What a link brought: its note, its changes with their effects, and taking them into one's own draft.

use super::sidebar::MOST_CHANGES_LISTED;
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, heading, note_card, paragraph};
use egui::Ui;
use shakedown_lab::document::{ChangeKind, Document, Standing};
use shakedown_lab::share::review::{Effect, Reviewed, review};
use shakedown_lab::workspace::Workspace;

const MOST_EFFECTS_LISTED: usize = 3;

pub struct LinkReview {
    /// As the sender had it.
    pub theirs: Document,
    pub changes: Vec<Reviewed>,
    matches_sender: bool,
    /// The draft that was open before, if it held any work.
    pub own_draft: Option<String>,
    listed: usize,
}

impl LinkReview {
    /// Of the link that `workspace` has just opened.
    pub fn new(workspace: &Workspace, matches_sender: bool, own_draft: Option<String>) -> Self {
        let (theirs, changes) = (workspace.document().clone(), review(workspace.document(), &workspace.view));
        Self { theirs, changes, matches_sender, own_draft, listed: MOST_CHANGES_LISTED }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk, draft_key: &str) {
        let (palette, is_in_mine) = (desk.palette, self.own_draft.as_deref() == Some(draft_key));
        heading(ui, if is_in_mine { "Take from the link" } else { "Opened from a link" });
        note_card(ui, |ui| {
            if !self.theirs.note.is_empty() {
                paragraph(ui, &self.theirs.note, theme::body(), palette.text);
            }
            if is_in_mine {
                paragraph(
                    ui,
                    "This is your own draft. Each change that you take is one undo step.",
                    theme::small(),
                    palette.muted,
                );
                return desk.commands.extend(ui.add(Button::new("Done")).clicked().then_some(Command::EndReview));
            }
            let (text, ink) = if self.matches_sender {
                ("✓ The results are exactly the sender’s.", palette.good)
            } else {
                (
                    "⚠ The values are the sender’s, but this version of Shakedown simulates them differently.",
                    palette.edited,
                )
            };
            paragraph(ui, text, theme::small(), ink);
            paragraph(ui, "It is a draft of its own: nothing of yours has changed.", theme::small(), palette.muted);
            if let Some(key) = self.own_draft.as_ref().filter(|_| ui.add(Button::new("Back to my draft")).clicked()) {
                desk.issue(Command::OpenDraft(key.clone()));
            }
            if self.own_draft.is_some() {
                paragraph(ui, "There you can take these changes one by one.", theme::small(), palette.muted);
            }
        });
        for index in 0..self.changes.len().min(self.listed) {
            ui.push_id(index, |ui| note_card(ui, |ui| self.change(ui, desk, index, is_in_mine)));
        }
        if self.changes.len() > self.listed && ui.add(Button::new("List more changes")).clicked() {
            self.listed += MOST_CHANGES_LISTED;
        }
    }

    fn change(&self, ui: &mut Ui, desk: &mut Desk, index: usize, is_in_mine: bool) {
        let (Reviewed { change, effects }, palette) = (&self.changes[index], desk.palette);
        let wording = change.wording(|leaf, value| desk.show_exactly(leaf, value));
        paragraph(ui, &change.owner_name, theme::strong(13.0), palette.text);
        paragraph(ui, &wording, theme::small(), palette.text);
        if let Some(effects) = effects {
            let worded = |Effect { figure, old, new }: &Effect| {
                let [old, new] = [old, new].map(|value| desk.show_figure(figure, value));
                (old != new).then(|| format!("{} {old} → {new}", figure.label))
            };
            let moved: Vec<_> = effects.iter().filter_map(worded).take(MOST_EFFECTS_LISTED).collect();
            let text = if moved.is_empty() { "By itself it moves no figure.".to_owned() } else { moved.join("\n") };
            paragraph(ui, text, theme::small(), palette.muted);
        }
        if let Some(reason) = change.needs_code() {
            paragraph(ui, format!("Needs game code: {reason}."), theme::small(), palette.needs_code);
        }
        if !is_in_mine {
            return;
        }
        let text = match (desk.document.standing(change, &self.theirs), &change.kind) {
            (Standing::Taken, _) => return drop(paragraph(ui, "✓ In your draft.", theme::small(), palette.good)),
            (Standing::Open, _) => "Take",
            (Standing::Conflict(mine), kind) => {
                let text = match (mine, kind) {
                    (Some(mine), ChangeKind::Value { leaf, .. }) => {
                        format!("⚠ Conflict: you have {}.", desk.show_exactly(leaf, &mine))
                    }
                    _ => "⚠ Conflict: you have changed this entry too.".to_owned(),
                };
                paragraph(ui, text, theme::small(), palette.edited);
                "Take theirs"
            }
        };
        if ui.add(Button::new(text).named(&format!("{text}: {wording}")).height(25.0)).clicked() {
            desk.issue(Command::TakeChange(index));
        }
    }
}
