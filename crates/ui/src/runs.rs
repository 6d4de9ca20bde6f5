//! A bench's runs, repeated only when something that they read has changed.

use crate::desk::Desk;
use crate::pooled::Pooled;
use serde::Deserialize;
use serde_json::Value;
use shakedown_lab::batch::Batch;
use shakedown_lab::catalog::{Catalogs, Entry};
use shakedown_lab::experiment::{Context, Experiment, Finding, Reads};
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::{Problem, json};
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
    /// Each with its pin's name.
    pub pinned: Vec<(String, Rc<Run<E>>)>,
    pub trials: Trials,
}

/// For an experiment of many trials, the runs above are of the first alone, and these are the metrics of them all.
#[derive(Default)]
pub struct Trials {
    pub tuned: Value,
    pub ghost: Option<Value>,
    pub is_fresh: bool,
    pub has_failed: bool,
}

impl<E: Experiment> Runs<E> {
    /// As JSON, and over all its trials if it has several.
    pub fn figures(&self) -> &Value {
        if E::listing().trials_input().is_some() { &self.trials.tuned } else { &self.tuned.figures }
    }

    /// As [`Self::figures`], but null while they are of an earlier tuning, whose lists may be in another order.
    pub fn fresh_figures(&self) -> &Value {
        if E::listing().trials_input().is_none() || self.trials.is_fresh { self.figures() } else { &Value::Null }
    }

    /// For figures alone, as it has no trace.
    pub fn with_metrics(&self, metrics: E::Metrics) -> Option<Self> {
        let (asked, units) = (self.tuned.asked.clone(), self.tuned.units);
        let (inputs, figures) = (E::Inputs::deserialize(&asked).ok()?, json::of(&metrics));
        let (findings, trace, reads) = Default::default();
        let tuned = Rc::new(Run { inputs, metrics, findings, trace, figures, reads, asked, units });
        Some(Self { tuned, ghost: None, others: Vec::new(), pinned: Vec::new(), trials: Trials::default() })
    }
}

pub struct Other<E: Experiment> {
    pub entry: Arc<Entry>,
    pub run: Rc<Run<E>>,
}

/// The runs of the last frame.
pub struct RunCache<E: Experiment> {
    runs: Vec<Rc<Run<E>>>,
    /// As tuned, and as stock.
    trials: [Pooled<Value>; 2],
}

impl<E: Experiment> Default for RunCache<E> {
    fn default() -> Self {
        Self { runs: Vec::new(), trials: Default::default() }
    }
}

impl<E: Experiment> RunCache<E> {
    /// Each of `others` takes the selected entry's place in a run of its own.
    pub fn runs(&mut self, desk: &mut Desk, others: &[&Arc<Entry>]) -> Result<Runs<E>, Problem> {
        let (document, units) = (desk.document, desk.units);
        let asked = E::listing().first_trial(desk.view.inputs(document, E::listing()));
        let tuned = self.run(&document.tuned, &asked, units)?;
        let ghost = self.run(&document.baseline, &asked, units).ok().filter(|ghost| !Rc::ptr_eq(ghost, &tuned));
        let others = others.iter().filter_map(|&entry| {
            let mut asked = asked.clone();
            asked[E::listing().entry_inputs().next()?.0] = entry.id().into();
            Some(Other { entry: entry.clone(), run: self.run(&document.tuned, &asked, units).ok()? })
        });
        let others = others.collect();
        let pinned = desk.workspace.pins().into_iter().filter_map(|pin| {
            let (catalogs, scenario) = pin.run(document, desk.view);
            Some((pin.name.clone(), self.run(catalogs, &scenario.first_trial().inputs, units).ok()?))
        });
        let pinned = pinned.collect();
        let trials = E::listing().trials_input().map(|_| self.all_trials(desk, ghost.is_some())).unwrap_or_default();
        self.runs.retain(|run| Rc::strong_count(run) > 1);
        Ok(Runs { others, pinned, tuned, ghost, trials })
    }

    fn all_trials(&mut self, desk: &mut Desk, has_ghost: bool) -> Trials {
        let document = desk.document;
        let mut metrics = |side: usize, catalogs| {
            self.trials[side]
                .update(desk, Batch::new(catalogs, E::listing(), desk.view.inputs(desk.document, E::listing())));
            self.trials[side].get(0).cloned().unwrap_or_default()
        };
        let ghost = has_ghost.then(|| metrics(1, &document.baseline));
        let (tuned, is_fresh) = metrics(0, &document.tuned);
        let is_fresh = is_fresh && ghost.as_ref().is_none_or(|ghost| ghost.1);
        Trials {
            tuned,
            ghost: ghost.map(|ghost| ghost.0).filter(|_| is_fresh),
            is_fresh,
            has_failed: self.trials[0].has_failed(),
        }
    }

    /// Refused if the catalogs lack an entry, as stock does for one that a file added.
    fn run(&mut self, catalogs: &Catalogs, asked: &Value, units: UnitSystem) -> Result<Rc<Run<E>>, Problem> {
        let still_holds = |run: &&Rc<Run<E>>| run.units == units && run.reads.hold_in(catalogs) && run.asked == *asked;
        if let Some(run) = self.runs.iter().find(still_holds) {
            return Ok(run.clone());
        }
        let inputs = E::Inputs::deserialize(asked).map_err(|error| Problem::new(error.to_string()))?;
        let (mut context, mut trace) = (Context::new(catalogs), E::Trace::default());
        context.units = units;
        let outcome = E::run(&mut context, &inputs, Some(&mut trace))?;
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
        self.runs.push(run.clone());
        Ok(run)
    }
}
