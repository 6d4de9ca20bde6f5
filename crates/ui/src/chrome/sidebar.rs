//! The right-hand panel: what the run found, what this draft has changed, and the note that goes with it.

use super::LinkReview;
use super::problems::Problems;
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::tools::{target_list, tool_switch};
use crate::widgets::{Button, heading, note_card, paragraph};
use egui::{Frame, Id, RichText, TextEdit, Ui};
use shakedown_lab::document::{Change, Document, LONGEST_NOTE};
use shakedown_lab::exchange::Format;
use shakedown_lab::experiment::{Finding, Severity};
use shakedown_lab::view::Bench;
use std::sync::LazyLock;

pub(super) const MOST_CHANGES_LISTED: usize = 40;

pub static NOTE_ID: LazyLock<Id> = LazyLock::new(|| Id::unique("note"));

#[derive(Default)]
pub struct Sidebar {
    pub review: Option<LinkReview>,
    /// The document that the lists below are of.
    listed: Option<Document>,
    changes: Vec<Change>,
    baseline_changes: Vec<Change>,
    problems: Problems,
}

impl Sidebar {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, findings: Option<&[Finding]>) {
        let workspace = desk.workspace;
        if desk.view.bench != Bench::Catalogs {
            tool_switch(ui, desk);
        }
        if self.listed.as_ref() != Some(desk.document) {
            (self.changes, self.baseline_changes) =
                (desk.document.changes(), desk.document.baseline_changes(workspace.stock()));
            self.listed = Some(desk.document.clone());
        }
        if let Some(review) = &mut self.review {
            review.show(ui, desk, workspace.draft_key());
        }
        if !self.baseline_changes.is_empty() {
            heading(ui, "Different stock values");
            let why = "This site’s catalogs are not the ones that this work was made with. It keeps its own, so that \
                       its results stay the same. Each line goes from this site’s value to the draft’s.";
            paragraph(ui, why, theme::small(), desk.palette.muted);
            show_changes(ui, desk, &self.baseline_changes, false);
        }
        if desk.view.bench == Bench::Catalogs {
            self.problems.show(ui, desk);
        }
        target_list(ui, desk);
        if let Some(findings) = findings {
            heading(ui, "Findings");
            show_findings(ui, desk, findings);
        }
        if self.review.as_ref().is_some_and(|review| review.theirs == *desk.document) {
            heading(ui, "Note for the link");
            return show_note(ui, desk);
        }
        heading(ui, "Changes in this draft");
        if self.changes.is_empty() {
            note_card(ui, |ui| {
                paragraph(ui, "None yet. Drag anything, or start from a question.", theme::small(), desk.palette.muted);
                desk.commands
                    .extend(ui.add(Button::new("See the examples").height(25.0)).clicked().then_some(Command::Search));
            });
        }
        show_changes(ui, desk, &self.changes, true);
        if self.changes.iter().any(|change| change.owner.catalog().is_some())
            && ui.add(Button::new("Save change report")).clicked()
        {
            desk.issue(Command::Export(Format::Report));
        }
        heading(ui, "Note for the link");
        show_note(ui, desk);
    }
}

fn show_findings(ui: &mut Ui, desk: &mut Desk, findings: &[Finding]) {
    let palette = desk.palette;
    if findings.is_empty() {
        note_card(ui, |ui| drop(paragraph(ui, "✓ Nothing to flag in this run.", theme::small(), palette.good)));
    }
    for finding in findings {
        ui.push_id((finding.id, &finding.title), |ui| {
            note_card(ui, |ui| {
                match finding.severity {
                    Severity::Warning => paragraph(ui, format!("⚠ {}", finding.title), theme::body(), palette.edited),
                    Severity::Note => paragraph(ui, &finding.title, theme::body(), palette.text),
                };
                paragraph(ui, &finding.detail, theme::small(), palette.muted);
                if let Some(fix) = finding.fix.as_ref().filter(|fix| desk.document.edited(&fix.edits).is_ok()) {
                    ui.add_space(2.0);
                    if ui.add(Button::new(&fix.label)).clicked() {
                        desk.edit(fix.edits.clone());
                    }
                }
            })
        });
    }
}

/// A card for each entry.
fn show_changes(ui: &mut Ui, desk: &Desk, changes: &[Change], for_the_game: bool) {
    let palette = desk.palette;
    for changes in changes[..changes.len().min(MOST_CHANGES_LISTED)].chunk_by(|a, b| a.owner == b.owner) {
        note_card(ui, |ui| {
            paragraph(ui, &changes[0].owner_name, theme::strong(13.0), palette.text);
            for (index, change) in changes.iter().enumerate() {
                let needs_code = |change: &Change| change.needs_code().filter(|_| for_the_game);
                paragraph(
                    ui,
                    change.wording(|leaf, value| desk.show_exactly(leaf, value)),
                    theme::small(),
                    palette.text,
                );
                if let Some(reason) =
                    needs_code(change).filter(|&reason| changes.get(index + 1).and_then(needs_code) != Some(reason))
                {
                    paragraph(ui, format!("Needs game code: {reason}."), theme::small(), palette.needs_code);
                }
            }
        });
    }
    if changes.len() > MOST_CHANGES_LISTED {
        paragraph(ui, format!("…and {} more.", changes.len() - MOST_CHANGES_LISTED), theme::small(), palette.muted);
    }
}

fn show_note(ui: &mut Ui, desk: &mut Desk) {
    let mut note = desk.document.note.clone();
    note_card(ui, |ui| {
        let editor = TextEdit::multiline(&mut note)
            .id(*NOTE_ID)
            .frame(Frame::NONE)
            .font(theme::small())
            .char_limit(LONGEST_NOTE);
        let editor = editor
            .hint_text(RichText::new("Say what you changed, and why.").font(theme::small()))
            .desired_rows(3)
            .desired_width(f32::INFINITY);
        if ui.add(editor).accessible_name("Note for the link").changed() {
            desk.issue(Command::SetNote(note));
        }
    });
}
