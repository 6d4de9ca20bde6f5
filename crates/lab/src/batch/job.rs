//! A batch under way. The page holds it and the workers' pool only borrows it, so dropping it cancels it.

use super::Batch;
use super::worker::Order;
use crate::share::Snapshot;
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::ops::Range;

/// Enough for a smooth progress bar, and few enough that messages cost little.
const MOST_PARTS: usize = 64;

pub type Part = Range<usize>;

pub struct Job {
    order: String,
    runs: usize,
    handed_out: Cell<usize>,
    finished: Cell<usize>,
    /// Each run's index and metrics, until they are taken.
    arrived: RefCell<Vec<(usize, Value)>>,
    failure: RefCell<Option<String>>,
}

impl Job {
    pub fn new(batch: &Batch) -> Self {
        let catalogs = Snapshot::of_catalogs(&batch.catalogs);
        let (handed_out, finished, arrived, failure) = Default::default();
        let order = crate::json::of(Order { catalogs, task: batch.task.clone() }).to_string();
        Self { order, runs: batch.runs(), handed_out, finished, arrived, failure }
    }

    /// What a [`Worker`](super::Worker) is given with each part.
    pub fn order(&self) -> &str {
        &self.order
    }

    pub fn next_part(&self) -> Option<Part> {
        let from = self.handed_out.get();
        // The first are small, so that something shows soon however slow a run is.
        let size = from.max(8).min(self.runs.div_ceil(MOST_PARTS));
        self.handed_out.set((from + size).min(self.runs));
        Some(from..self.handed_out.get()).filter(|part| !part.is_empty())
    }

    pub fn finish(&self, part: Part, reply: &str) {
        match serde_json::from_str::<Result<Vec<Value>, String>>(reply).unwrap_or_else(|error| Err(error.to_string())) {
            Ok(metrics) => {
                self.finished.update(|finished| finished + part.len());
                self.arrived.borrow_mut().extend(part.zip(metrics));
            }
            Err(cause) => self.fail(cause),
        }
    }

    pub fn fail(&self, cause: impl Into<String>) {
        self.handed_out.set(self.runs);
        self.failure.replace(Some(cause.into()));
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.borrow().clone()
    }

    pub fn take_results(&self) -> Vec<(usize, Value)> {
        self.arrived.take()
    }

    pub fn is_over(&self) -> bool {
        self.finished.get() == self.runs || self.failure.borrow().is_some()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.runs == 0 { 1.0 } else { self.finished.get() as f64 / self.runs as f64 }
    }
}
