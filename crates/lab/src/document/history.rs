//! Undo as a stack of snapshots, one for each gesture.

use super::Document;
use crate::catalog::CatalogId;
use crate::view::View;
use std::collections::VecDeque;
use std::sync::Arc;

const MOST_STEPS: usize = 1000;
/// A step keeps the entries that it replaced, at up to 10 kB each, and a browser has 4 GB at the very most.
const MOST_ENTRIES_KEPT: usize = 50_000;
/// This many places in a changed catalog's index weigh as much as one entry.
const PLACES_AN_ENTRY: usize = 100;

/// A document, and the view in which it was left, so that undoing an edit shows it.
type Step = (Document, View);

#[derive(Debug)]
pub struct History {
    present: Document,
    /// The document as the last gesture left it.
    settled: Document,
    /// Each with its weight, in entries.
    past: VecDeque<(Step, usize)>,
    future: Vec<Step>,
}

impl History {
    pub fn new(document: Document) -> Self {
        Self { settled: document.clone(), present: document, past: VecDeque::new(), future: Vec::new() }
    }

    pub fn present(&self) -> &Document {
        &self.present
    }

    /// Part of a gesture: it makes no step until [`Self::end_gesture`].
    pub fn replace(&mut self, document: Document) {
        self.present = document;
    }

    /// A gesture that changed nothing leaves no step.
    pub fn end_gesture(&mut self, view: &View) {
        if self.present != self.settled {
            let before = std::mem::replace(&mut self.settled, self.present.clone());
            self.remember((before, view.clone()));
            self.future.clear();
        }
    }

    fn remember(&mut self, step: Step) {
        let weight = weight(&step.0, &self.present);
        self.past.push_back((step, weight));
        let is_too_heavy =
            |past: &VecDeque<(Step, usize)>| past.iter().map(|step| step.1).sum::<usize>() > MOST_ENTRIES_KEPT;
        while self.past.len() > MOST_STEPS || (self.past.len() > 1 && is_too_heavy(&self.past)) {
            self.past.pop_front();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.present != self.settled
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty() && self.present == self.settled
    }

    pub fn undo(&mut self, view: &mut View) {
        self.end_gesture(view);
        if let Some((step, _)) = self.past.pop_back() {
            let left = self.go_to(step, view);
            self.future.push(left);
        }
    }

    pub fn redo(&mut self, view: &mut View) {
        self.end_gesture(view);
        if let Some(step) = self.future.pop() {
            let left = self.go_to(step, view);
            self.remember(left);
        }
    }

    fn go_to(&mut self, (document, edited_in): Step, view: &mut View) -> Step {
        view.clone_from(&edited_in);
        self.settled = document.clone();
        (std::mem::replace(&mut self.present, document), edited_in)
    }
}

/// What `before` holds that `after` does not share.
fn weight(before: &Document, after: &Document) -> usize {
    let sides = CatalogId::ALL.iter().map(|&id| (before.tuned.get(id), after.tuned.get(id)));
    let changed = sides.filter(|(old, new)| !Arc::ptr_eq(old, new)).map(|(old, new)| {
        let replaced = old.entries().filter(|entry| new.entry(entry.id()).is_none_or(|now| !Arc::ptr_eq(entry, now)));
        replaced.count() + old.entries().len() / PLACES_AN_ENTRY
    });
    changed.sum()
}
