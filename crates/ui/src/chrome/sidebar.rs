//! The right-hand panel: what the run found, what this draft has changed, and the note that goes with it.

use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, heading, note_card, paragraph};
use egui::{Frame, Id, RichText, TextEdit, Ui};
use shakedown_lab::catalog::{CatalogId, Catalogs, Check, audit};
use shakedown_lab::document::{Change, ChangeKind, Document, LONGEST_NOTE};
use shakedown_lab::experiment::{Finding, Severity};
use shakedown_lab::view::Bench;
use std::sync::LazyLock;

const MOST_CHANGES_LISTED: usize = 40;

pub static NOTE_ID: LazyLock<Id> = LazyLock::new(|| Id::unique("note"));

/// How the open draft came from a link.
pub struct LinkArrival {
    pub matches_sender: bool,
    /// The draft that was open before, if it held any work.
    pub own_draft: Option<String>,
}

#[derive(Default)]
pub struct Sidebar {
    pub arrival: Option<LinkArrival>,
    /// The document that the lists below are of.
    listed: Option<Document>,
    changes: Vec<Change>,
    baseline_changes: Vec<Change>,
    checks: Option<(CatalogId, Vec<Check>)>,
}

impl Sidebar {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, stock: &Catalogs, findings: Option<&[Finding]>) {
        if self.listed.as_ref() != Some(desk.document) {
            (self.changes, self.baseline_changes) = (desk.document.changes(), desk.document.baseline_changes(stock));
            (self.listed, self.checks) = (Some(desk.document.clone()), None);
        }
        if let Some(arrival) = &self.arrival {
            show_arrival(ui, desk, arrival);
        }
        if !self.baseline_changes.is_empty() {
            heading(ui, "Different stock values");
            let why = "This site’s catalogs are not the ones that this work was made with. It keeps its own, so that \
                       its results stay the same. Each line goes from this site’s value to the draft’s.";
            paragraph(ui, why, theme::small(), desk.palette.muted);
            show_changes(ui, desk, &self.baseline_changes, false);
        }
        if desk.view.bench == Bench::Catalogs {
            let open = desk.view.open_catalog();
            self.checks.take_if(|(checked, _)| *checked != open);
            show_checks(ui, desk, &self.checks.get_or_insert_with(|| (open, audit(&desk.document.tuned, open))).1);
        }
        if let Some(findings) = findings {
            heading(ui, "Findings");
            show_findings(ui, desk, findings);
        }
        heading(ui, "Changes in this draft");
        if self.changes.is_empty() {
            note_card(ui, |ui| drop(paragraph(ui, "None yet. Drag anything.", theme::small(), desk.palette.muted)));
        }
        show_changes(ui, desk, &self.changes, true);
        heading(ui, "Note for the link");
        show_note(ui, desk);
    }
}

fn show_arrival(ui: &mut Ui, desk: &mut Desk, arrival: &LinkArrival) {
    let palette = desk.palette;
    heading(ui, "Opened from a link");
    note_card(ui, |ui| {
        if !desk.document.note.is_empty() {
            paragraph(ui, &desk.document.note, theme::body(), palette.text);
        }
        let (text, ink) = if arrival.matches_sender {
            ("✓ The results are exactly the sender’s.", palette.good)
        } else {
            ("⚠ The values are the sender’s, but this version of Shakedown simulates them differently.", palette.edited)
        };
        paragraph(ui, text, theme::small(), ink);
        paragraph(ui, "It is a draft of its own: nothing of yours has changed.", theme::small(), palette.muted);
        if let Some(key) = arrival.own_draft.as_ref().filter(|_| ui.add(Button::new("Back to my draft")).clicked()) {
            desk.issue(Command::OpenDraft(key.clone()));
        }
    });
}

fn show_checks(ui: &mut Ui, desk: &Desk, checks: &[Check]) {
    if checks.is_empty() {
        return;
    }
    heading(ui, "The game’s checks");
    note_card(ui, |ui| {
        for Check { rule, breach } in checks {
            match breach {
                Some(breach) => paragraph(ui, format!("⚠ {rule}; {breach}."), theme::small(), desk.palette.edited),
                None => paragraph(ui, format!("✓ {rule}."), theme::small(), desk.palette.muted),
            };
        }
    });
}

fn show_findings(ui: &mut Ui, desk: &mut Desk, findings: &[Finding]) {
    let palette = desk.palette;
    if findings.is_empty() {
        note_card(ui, |ui| drop(paragraph(ui, "✓ Nothing to flag in this run.", theme::small(), palette.good)));
    }
    for finding in findings {
        ui.push_id(finding.id, |ui| {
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
                let needs_code = |change: &Change| match &change.kind {
                    ChangeKind::Value { leaf, .. } if for_the_game => leaf.needs_code(),
                    _ => None,
                };
                paragraph(ui, wording(change, desk), theme::small(), palette.text);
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

fn wording(change: &Change, desk: &Desk) -> String {
    match &change.kind {
        ChangeKind::Added => "Added".to_owned(),
        ChangeKind::Removed => "Removed".to_owned(),
        ChangeKind::Value { leaf, old, new } => {
            format!("{}: {} → {}", leaf.label, desk.show_value(leaf, old), desk.show_value(leaf, new))
        }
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
