//! Undo as a stack of snapshots, one for each gesture.

use super::Document;
use crate::view::View;
use std::collections::VecDeque;

const MOST_STEPS: usize = 1000;

/// A document, and the view in which it was left, so that undoing an edit shows it.
type Step = (Document, View);

#[derive(Debug)]
pub struct History {
    present: Document,
    /// The document as the last gesture left it.
    settled: Document,
    past: VecDeque<Step>,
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
            self.past.push_back((std::mem::replace(&mut self.settled, self.present.clone()), view.clone()));
            self.future.clear();
            if self.past.len() > MOST_STEPS {
                self.past.pop_front();
            }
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
        if let Some(step) = self.past.pop_back() {
            let left = self.go_to(step, view);
            self.future.push(left);
        }
    }

    pub fn redo(&mut self, view: &mut View) {
        self.end_gesture(view);
        if let Some(step) = self.future.pop() {
            let left = self.go_to(step, view);
            self.past.push_back(left);
        }
    }

    fn go_to(&mut self, (document, edited_in): Step, view: &mut View) -> Step {
        view.clone_from(&edited_in);
        self.settled = document.clone();
        (std::mem::replace(&mut self.present, document), edited_in)
    }
}
