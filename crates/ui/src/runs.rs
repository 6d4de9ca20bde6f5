//! A bench's runs, repeated only when something that they read has changed.

use crate::desk::Desk;
use serde::Deserialize;
use serde_json::Value;
use shakedown_lab::catalog::{Catalogs, Entry};
use shakedown_lab::experiment::{Context, Experiment, Finding, Reads};
use shakedown_lab::json;
use shakedown_lab::quantity::UnitSystem;
use std::rc::Rc;
use std::sync::Arc;

pub struct Run<E: Experiment> {
    pub inputs: E::Inputs,
    pub metrics: E::Metrics,
    pub findings: Vec<Finding>,
    pub trace: E::Trace,
    /// The metrics again, for widgets that go by their declarations.
    pub figures: Value,
    pub reads: Reads,
    asked: Value,
    units: UnitSystem,
}

/// The selected entry as tuned, its stock ghost, and the entries drawn beside it.
pub struct Runs<E: Experiment> {
    pub tuned: Rc<Run<E>>,
    /// Only where an edit touches the run.
    pub ghost: Option<Rc<Run<E>>>,
    pub others: Vec<Other<E>>,
}

impl<E: Experiment> Runs<E> {
    /// For figures alone, as it has no trace.
    pub fn with_metrics(&self, metrics: E::Metrics) -> Option<Self> {
        let (asked, units) = (self.tuned.asked.clone(), self.tuned.units);
        let (inputs, figures) = (E::Inputs::deserialize(&asked).ok()?, json::of(&metrics));
        let (findings, trace, reads) = Default::default();
        let tuned = Rc::new(Run { inputs, metrics, findings, trace, figures, reads, asked, units });
        Some(Self { tuned, ghost: None, others: Vec::new() })
    }
}

pub struct Other<E: Experiment> {
    pub entry: Arc<Entry>,
    pub run: Rc<Run<E>>,
}

/// The runs of the last frame.
pub struct RunCache<E: Experiment>(Vec<Rc<Run<E>>>);

impl<E: Experiment> Default for RunCache<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E: Experiment> RunCache<E> {
    /// Each of `others` takes the selected entry's place in a run of its own.
    pub fn runs(&mut self, desk: &Desk, others: &[&Arc<Entry>]) -> Option<Runs<E>> {
        let (document, asked) = (desk.document, desk.view.inputs(desk.document, E::listing()));
        let tuned = self.run(&document.tuned, &asked, desk.units)?;
        let ghost = self.run(&document.baseline, &asked, desk.units).filter(|ghost| !Rc::ptr_eq(ghost, &tuned));
        let others = others.iter().filter_map(|&entry| {
            let mut asked = asked.clone();
            asked[E::listing().entry_inputs().next()?.0] = entry.id().into();
            Some(Other { entry: entry.clone(), run: self.run(&document.tuned, &asked, desk.units)? })
        });
        let runs = Runs { others: others.collect(), tuned, ghost };
        self.0.retain(|run| Rc::strong_count(run) > 1);
        Some(runs)
    }

    /// Nothing if the catalogs lack the entry, as stock does for one that a file added.
    fn run(&mut self, catalogs: &Catalogs, asked: &Value, units: UnitSystem) -> Option<Rc<Run<E>>> {
        let still_holds = |run: &&Rc<Run<E>>| run.units == units && run.reads.hold_in(catalogs) && run.asked == *asked;
        if let Some(run) = self.0.iter().find(still_holds) {
            return Some(run.clone());
        }
        let inputs = E::Inputs::deserialize(asked).ok()?;
        let (mut context, mut trace) = (Context::new(catalogs), E::Trace::default());
        context.units = units;
        let outcome = E::run(&mut context, &inputs, Some(&mut trace)).ok()?;
        let run = Rc::new(Run {
            inputs,
            figures: json::of(&outcome.metrics),
            metrics: outcome.metrics,
            findings: outcome.findings,
            trace,
            asked: asked.clone(),
            units,
            reads: context.into_reads(),
        });
        self.0.push(run.clone());
        Some(run)
    }
}
