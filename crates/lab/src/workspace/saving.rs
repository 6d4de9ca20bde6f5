//! Keeping the work in its draft, and moving from one draft to another.

use super::Workspace;
use crate::document::{Document, History};
use crate::share::Snapshot;
use crate::share::drafts::{Draft, StoredPin, Work};
use crate::tools::Pin;
use crate::view::View;
use crate::{Problem, json};

const LONGEST_TITLE: usize = 80;

impl Workspace {
    /// Opens the draft that this tab, or else any tab, last worked in. One that cannot be read stays stored.
    pub fn resume(&mut self) -> Result<(), Problem> {
        self.drafts.key_to_resume().map_or(Ok(()), |key| self.open_draft(&key))
    }

    pub fn draft_key(&self) -> &str {
        &self.key
    }

    /// Of the open draft.
    pub fn storage_refused(&self) -> bool {
        !self.drafts.is_stored(&self.key)
    }

    /// Whether closing the tab would lose something, in this draft or another.
    pub fn has_unstored_work(&self) -> bool {
        self.drafts.has_unstored_work()
    }

    /// Empty until the designer gives it one.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn set_name(&mut self, name: &str) {
        self.name = name.chars().take(LONGEST_TITLE).collect();
    }

    /// Writes the draft, if it or the view has changed.
    pub fn save(&mut self) {
        let offered = self.offered.as_ref();
        let is_as_offered = |(document, draft): &(Document, Draft)| {
            document == self.document()
                && (&draft.view, &draft.name) == (&self.view, &self.name)
                && draft.pins.iter().eq(self.pins.iter().map(|pin| &pin.1))
        };
        if offered.is_some_and(is_as_offered) {
            return;
        }
        if offered.is_some_and(|(document, _)| document != self.document()) {
            self.edited_at_ms = self.drafts.now_ms();
        }
        let draft = self.draft();
        self.drafts.save(&mut self.key, draft.clone());
        self.offered = Some((self.document().clone(), draft));
    }

    pub(super) fn draft(&self) -> Draft {
        // Packing a large catalog takes several frames, which a mere change of view must not pay.
        let known = self.offered.as_ref().filter(|(document, _)| document == self.document()).map(|(_, draft)| draft);
        let work = known
            .map_or_else(|| Work::of(&Snapshot::of_changes(self.document(), &self.stock)), |draft| draft.work.clone());
        let title = match (self.name.trim(), known) {
            ("", Some(draft)) if draft.name == self.name => draft.title.clone(),
            ("", _) => title_of(self.document()),
            (name, _) => name.to_owned(),
        };
        let mut draft = Draft::new(self.name.clone(), title, self.edited_at_ms, self.view.clone(), work);
        draft.pins = self.pins.iter().map(|pin| pin.1.clone()).collect();
        draft
    }

    pub(super) fn restore(&self, work: &Work) -> Result<Document, Problem> {
        work.snapshot()?.restore(&self.stock)
    }

    pub fn draft_file(&self) -> String {
        json::write(&json::of(self.draft()))
    }

    pub fn start_new_draft(&mut self) {
        self.adopt_afresh(Document::new(&self.stock), self.view.clone());
    }

    pub fn open_draft(&mut self, key: &str) -> Result<(), Problem> {
        let refused = |problem: Problem| problem.within("That draft cannot be opened");
        self.save();
        let draft = self.drafts.open(key).map_err(refused)?;
        let document = self.restore(&draft.work).map_err(refused)?;
        self.pins = self.restore_pins(draft.pins).map_err(refused)?;
        (self.history, self.view, self.name) = (History::new(document), draft.view, draft.name);
        (self.key, self.edited_at_ms) = (key.to_owned(), draft.edited_at_ms);
        self.save_anew();
        Ok(())
    }

    pub fn delete_draft(&mut self, key: &str) {
        self.drafts.delete(key, &self.key);
        if self.storage_refused() {
            self.save_anew();
        }
    }

    fn save_anew(&mut self) {
        self.offered = None;
        self.save();
    }

    /// Moves to other work. The present draft stays as it is, and the same link or file twice makes one draft.
    pub(super) fn adopt_afresh(&mut self, document: Document, view: View) {
        self.adopt(document, view, String::new(), Vec::new());
    }

    pub(super) fn adopt(&mut self, document: Document, view: View, name: String, pins: Vec<(Pin, StoredPin)>) {
        self.save();
        (self.history, self.view, self.name, self.pins) = (History::new(document), view, name, pins);
        (self.edited_at_ms, self.offered) = (self.drafts.now_ms(), None);
        self.key = self.drafts.twin_of(&self.draft()).unwrap_or_else(|| self.drafts.new_key());
        self.save();
    }
}

/// The note's first line, or else what was changed.
fn title_of(document: &Document) -> String {
    let title = document.note.lines().find(|line| !line.trim().is_empty()).map(str::to_owned).unwrap_or_else(|| {
        let changes = document.changes();
        let mut names: Vec<_> = changes.iter().map(|change| change.owner_name.as_str()).collect();
        names.dedup();
        names.truncate(3);
        match changes.len() {
            0 => "No changes".to_owned(),
            1 => format!("1 change: {}", names[0]),
            count => format!("{count} changes: {}", names.join(", ")),
        }
    });
    title.chars().take(LONGEST_TITLE).collect()
}
