//! The far end of a job: text in, text out.

use super::{Part, Task};
use crate::catalog::Catalogs;
use crate::record::FieldPath;
use crate::share::Snapshot;
use crate::{Problem, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    pub catalogs: Snapshot,
    pub task: Task,
}

/// It keeps the last order, as the next part is most often of the same job.
#[derive(Default)]
pub struct Worker {
    last: Option<Prepared>,
}

struct Prepared {
    text: String,
    catalogs: Catalogs,
    task: Task,
    /// Of a sweep, in its order.
    cells: Vec<[usize; 2]>,
}

impl Worker {
    /// The reply for [`Job::finish`](super::Job::finish).
    pub fn run(&mut self, order: &str, part: Part) -> String {
        serde_json::to_string(&self.results(order, part).map_err(|problem| problem.to_string())).unwrap_or_default()
    }

    fn results(&mut self, text: &str, part: Part) -> Result<Vec<Value>, Problem> {
        let prepared = self.last.take().filter(|last| last.text == text).map_or_else(|| prepare(text), Ok)?;
        let Prepared { catalogs, task, cells, .. } = &*self.last.insert(prepared);
        Ok(match task {
            Task::Grid { experiment, inputs, axes } => {
                return part
                    .map(|index| Ok(experiment.run(catalogs, inputs_at(inputs, axes, index))?.metrics))
                    .collect();
            }
            Task::Sweep(sweep) => {
                let mut rig = sweep.study.on(catalogs);
                part.map(|index| rig.at(&sweep.values(cells[index])).into()).collect()
            }
            Task::Sensitivity(sensitivity) => {
                let mut rig = sensitivity.0.on(catalogs);
                part.map(|index| json::of(sensitivity.influence(&mut rig, index))).collect()
            }
            Task::Solve(solve) => {
                part.map(|index| json::of(solve.attempt(&mut solve.study.on(catalogs), index))).collect()
            }
        })
    }
}

fn prepare(text: &str) -> Result<Prepared, Problem> {
    let Order { catalogs, task } =
        Order::deserialize(&json::parse(text)?).map_err(|error| Problem::new(error.to_string()))?;
    let cells = if let Task::Sweep(sweep) = &task { sweep.order() } else { Vec::new() };
    Ok(Prepared { text: text.to_owned(), catalogs: catalogs.restore(Catalogs::stock())?.tuned, task, cells })
}

fn inputs_at(inputs: &Value, axes: &[(String, Vec<Value>)], mut index: usize) -> Value {
    let mut inputs = inputs.clone();
    for (path, values) in axes.iter().rev() {
        FieldPath::from(path.as_str()).set(&mut inputs, values[index % values.len()].clone());
        index /= values.len();
    }
    inputs
}
