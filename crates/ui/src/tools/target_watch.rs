//! Every target's present value, worked out again when an edit touches what its run reads.

use crate::desk::Desk;
use crate::pooled::Pooled;
use serde_json::Value;
use shakedown_lab::batch::Batch;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::Reads;
use shakedown_lab::tools::{Scenario, Target, Tunable};

/// More than this, and the rest follow on the next frames.
const MOST_RUNS_A_FRAME: usize = 12;

#[derive(Clone, Debug)]
pub struct Reading {
    pub target: Target,
    pub value: Option<f64>,
    /// Why its scenario cannot be run.
    pub refusal: Option<String>,
    /// Nothing while it is being run.
    pub holds: Option<bool>,
    reads: Reads,
}

impl Reading {
    /// Whether its run reads any of these, itself or through a variant.
    pub fn feels(&self, tunables: &[Tunable]) -> bool {
        self.reads.entries.iter().any(|read| {
            let mut lineage = std::iter::successors(Some(&read.entry), |entry| entry.parent());
            lineage.any(|entry| tunables.iter().any(|tunable| tunable.owner == Owner::entry(read.catalog, entry.id())))
        })
    }
}

#[derive(Default)]
pub struct TargetWatch(Vec<Watched>);

struct Watched {
    scenario: Scenario,
    outcome: Option<Result<(Value, Reads), String>>,
    /// For a scenario of many trials, which the workers run.
    trials: Option<Batch>,
    pooled: Pooled<Value>,
}

impl TargetWatch {
    pub fn read(&mut self, desk: &mut Desk) -> Vec<Reading> {
        let (targets, mut runs_left) = (&desk.document.tuned.targets, MOST_RUNS_A_FRAME);
        self.0.retain(|watched| targets.iter().any(|target| target.scenario == watched.scenario));
        let reading = |target: &Target| {
            let index = self.0.iter().position(|watched| watched.scenario == target.scenario).unwrap_or_else(|| {
                self.0.push(Watched {
                    scenario: target.scenario.clone(),
                    outcome: None,
                    trials: None,
                    pooled: Pooled::default(),
                });
                self.0.len() - 1
            });
            let metrics = self.0[index].metrics(desk, &mut runs_left);
            let value = metrics.and_then(Result::ok).and_then(|metrics| target.figure.get(metrics).as_f64());
            let refusal = metrics.and_then(Result::err).map(str::to_owned);
            let holds = metrics.map(|_| target.bounds.hold(value));
            let reads =
                self.0[index].outcome.iter().flatten().map(|(_, reads)| reads.clone()).next().unwrap_or_default();
            Reading { target: target.clone(), value, refusal, holds, reads }
        };
        targets.iter().map(reading).collect()
    }
}

impl Watched {
    fn metrics(&mut self, desk: &mut Desk, runs_left: &mut usize) -> Option<Result<&Value, &str>> {
        let (tuned, Scenario { experiment, inputs }) = (&desk.document.tuned, &self.scenario);
        match &self.outcome {
            Some(Ok((_, reads))) if reads.hold_in(tuned) => {}
            _ if *runs_left == 0 => desk.context.request_repaint(),
            _ => {
                let outcome = self.scenario.first_trial().metrics(tuned).map_err(|problem| problem.message);
                *runs_left -= usize::from(outcome.is_ok());
                self.trials = experiment
                    .trials_input()
                    .filter(|_| outcome.is_ok())
                    .map(|_| Batch::new(tuned, experiment, inputs.clone()));
                self.outcome = Some(outcome);
            }
        }
        let Some(batch) = &self.trials else {
            return self
                .outcome
                .as_ref()
                .map(|outcome| outcome.as_ref().map(|(metrics, _)| metrics).map_err(String::as_str));
        };
        self.pooled.update(desk, batch.clone());
        if self.pooled.has_failed() { Some(Err("Its runs failed.")) } else { self.pooled.fresh(0).map(Ok) }
    }
}
