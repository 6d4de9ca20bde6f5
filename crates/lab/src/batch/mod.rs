//! Many runs, cut into parts that workers can take in any order.

mod job;
mod worker;

pub use job::{Job, Part};
pub use worker::Worker;

use crate::catalog::Catalogs;
use crate::experiment::Listing;
use crate::record::FieldPath;
use crate::tools::{Sensitivity, Solve, Sweep};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    catalogs: Catalogs,
    task: Task,
}

/// What each run is, and what it gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// The metrics, for every combination of some inputs' values. The last axis changes fastest.
    Grid { experiment: &'static Listing, inputs: Value, axes: Vec<(String, Vec<Value>)> },
    /// The study's figures, in the sweep's order.
    Sweep(Sweep),
    /// An [`Influence`](crate::tools::Influence) for each tunable.
    Sensitivity(Sensitivity),
    /// A [`Solution`](crate::tools::Solution) for each attempt.
    Solve(Solve),
}

impl Batch {
    /// One run, until it is given axes.
    pub fn new(catalogs: &Catalogs, experiment: &'static Listing, inputs: Value) -> Self {
        Self::of(catalogs, Task::Grid { experiment, inputs, axes: Vec::new() })
    }

    pub fn of(catalogs: &Catalogs, task: Task) -> Self {
        let mut catalogs = catalogs.clone();
        // No run reads them, so setting one must not start the batch again.
        catalogs.targets = Catalogs::stock().targets.clone();
        Self { catalogs, task }
    }

    /// Adds an axis to a grid. The input's own value is dropped, so that changing it leaves the batch the same.
    #[must_use]
    pub fn over(mut self, path: &str, values: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        if let Task::Grid { inputs, axes, .. } = &mut self.task {
            FieldPath::from(path).set(inputs, Value::Null);
            axes.push((path.to_owned(), values.into_iter().map(Into::into).collect()));
        }
        self
    }

    pub fn runs(&self) -> usize {
        match &self.task {
            Task::Grid { axes, .. } => axes.iter().map(|(_, values)| values.len()).product(),
            Task::Sweep(sweep) => sweep.size().iter().product(),
            Task::Sensitivity(sensitivity) => sensitivity.0.tunables.len(),
            Task::Solve(_) => Solve::ATTEMPTS,
        }
    }

    /// Whether each run stands at the same point as in the other, whatever else has changed.
    pub fn has_the_axes_of(&self, other: &Self) -> bool {
        match (&self.task, &other.task) {
            (Task::Grid { experiment, axes, .. }, Task::Grid { experiment: other, axes: others, .. }) => {
                experiment == other && axes == others
            }
            (Task::Sweep(one), Task::Sweep(other)) => one.axes == other.axes && one.study.is_like(&other.study),
            (Task::Sensitivity(one), Task::Sensitivity(other)) => one.0.is_like(&other.0),
            _ => false,
        }
    }
}
