//! The sheet's simulated figures, worked out for the rows that are asked about and kept until they no longer hold.

use crate::desk::Desk;
use serde_json::Value;
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::experiment::{Context, Reads};
use std::collections::HashMap;

/// Sorting a huge catalog by a figure is spread over frames.
const MOST_RUNS_A_FRAME: u32 = 120;

#[derive(Default)]
pub(super) struct Simulated {
    inputs: Value,
    known: HashMap<String, (Reads, Vec<Value>)>,
    runs_left: u32,
}

impl Simulated {
    pub fn begin_frame(&mut self, desk: &Desk, catalog: CatalogId) {
        let inputs = desk.document.inputs(catalog.compared_by());
        if self.inputs != *inputs {
            *self = Self { inputs: inputs.clone(), ..Self::default() };
        }
        self.runs_left = MOST_RUNS_A_FRAME;
    }

    /// Nothing if it must wait for another frame.
    pub fn figure(&mut self, desk: &Desk, catalog: CatalogId, entry: &Entry, index: usize) -> Option<&Value> {
        let tuned = &desk.document.tuned;
        if !self.known.get(entry.id()).is_some_and(|(reads, _)| reads.hold_in(tuned)) {
            desk.context.request_repaint();
            self.runs_left = self.runs_left.checked_sub(1)?;
            let (listing, mut inputs, mut context) = (catalog.compared_by(), self.inputs.clone(), Context::new(tuned));
            inputs[listing.entry_inputs().next()?.0] = entry.id().into();
            let metrics = listing.run_in(&mut context, inputs).map(|report| report.metrics).unwrap_or_default();
            let figures = catalog.simulated_figures().iter().map(|leaf| leaf.path.get(&metrics).clone()).collect();
            self.known.insert(entry.id().to_owned(), (context.into_reads(), figures));
        }
        self.known.get(entry.id())?.1.get(index)
    }
}
