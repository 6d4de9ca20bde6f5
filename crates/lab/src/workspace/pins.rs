//! The runs that a draft keeps for comparison.

use super::Workspace;
use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Document;
use crate::share::Snapshot;
use crate::share::drafts::{StoredPin, Work};
use crate::tools::Pin;
use crate::view::{Bench, View};

/// As many as there are colours to tell them apart.
pub const MOST_PINS: usize = 4;

impl Workspace {
    /// Those of the bench on screen.
    pub fn pins(&self) -> Vec<&Pin> {
        self.pins.iter().map(|(pin, _)| pin).filter(|pin| pin.view.bench == self.view.bench).take(MOST_PINS).collect()
    }

    /// The name is numbered if another pin has it.
    pub fn pin(&mut self, name: &str, document: Option<Document>, view: View) -> Result<(), Problem> {
        if self.pins().len() >= MOST_PINS {
            return Err(Problem::new(format!("A bench compares up to {MOST_PINS} pinned runs. Unpin one first.")));
        }
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        let name = names.find(|name| self.pins.iter().all(|(pin, _)| pin.name != *name)).unwrap_or_default();
        let work = document.as_ref().map(|document| Work::of(&Snapshot::of_changes(document, &self.stock)));
        self.pins.push((Pin { name: name.clone(), document, view: view.clone() }, StoredPin { name, view, work }));
        Ok(())
    }

    pub fn pin_draft(&mut self, key: &str) -> Result<(), Problem> {
        let draft = self.drafts.read(key)?;
        self.pin(&draft.title, Some(self.restore(&draft.work)?), View { bench: self.view.bench, ..View::default() })
    }

    pub fn unpin(&mut self, name: &str) {
        self.pins.retain(|(pin, _)| pin.name != name);
    }

    /// A pin that has its own document keeps the id that it was pinned with.
    pub(super) fn follow_rename(&mut self, catalog: CatalogId, old: &str, new: &str) {
        self.view.follow_rename(catalog, old, new);
        for (pin, stored) in self.pins.iter_mut().filter(|(pin, _)| pin.document.is_none()) {
            pin.view.follow_rename(catalog, old, new);
            stored.view.clone_from(&pin.view);
        }
    }

    /// To whichever id of each rename the document has now.
    pub(super) fn follow_renames(&mut self) {
        for (catalog, ids) in self.renames.clone() {
            match ids.each_ref().map(|id| self.document().tuned.get(catalog).entry(id).is_some()) {
                [true, false] => self.follow_rename(catalog, &ids[1], &ids[0]),
                [false, true] => self.follow_rename(catalog, &ids[0], &ids[1]),
                _ => {}
            }
        }
    }

    pub(super) fn restore_pins(&self, stored: Vec<StoredPin>) -> Result<Vec<(Pin, StoredPin)>, Problem> {
        let restore = |stored: StoredPin| {
            let document = stored.work.as_ref().map(|work| self.restore(work)).transpose()?;
            Ok((Pin { name: stored.name.clone(), document, view: stored.view.clone() }, stored))
        };
        stored.into_iter().take(MOST_PINS * Bench::ALL.len()).map(restore).collect()
    }
}
