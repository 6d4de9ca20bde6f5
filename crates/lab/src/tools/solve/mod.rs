//! The smallest change to some tunables that brings some figures within their bounds.

mod projection;
mod search;
mod space;

use super::study::Rig;
use super::{Bounds, Study};
use crate::document::Edit;
use search::Search;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub study: Study,
    /// One for each of the study's figures. To hold a figure is to want it where it is.
    pub goals: Vec<Bounds>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub values: Vec<f64>,
    /// Before, and with those values.
    pub figures: Vec<[Option<f64>; 2]>,
    pub is_met: bool,
    /// Where it is met, the size of the change; where not, how far off the figures are.
    cost: f64,
    /// For each figure, whether any value that was tried moved it.
    moved: Vec<bool>,
}

impl Solve {
    /// Each begins in another way, and they do not depend on each other.
    pub const ATTEMPTS: usize = 4;

    pub(crate) fn attempt(&self, rig: &mut Rig, attempt: usize) -> Solution {
        Search::new(self, rig).run(attempt)
    }

    /// A later attempt must be clearly better than an earlier one, which began nearer home.
    pub fn best<'a>(attempts: impl IntoIterator<Item = &'a Solution>) -> Option<&'a Solution> {
        let is_better = |next: &Solution, best: &Solution| (!next.is_met, 1.05 * next.cost) < (!best.is_met, best.cost);
        attempts.into_iter().reduce(|best, next| if is_better(next, best) { next } else { best })
    }

    pub fn edits(&self, solution: &Solution) -> Vec<Edit> {
        let changed =
            self.study.tunables.iter().zip(&solution.values).filter(|(tunable, value)| tunable.value != **value);
        changed.map(|(tunable, &value)| tunable.set(value)).collect()
    }

    /// Why it got no closer, in sentences. `names` are the figures'.
    pub fn obstacles(&self, solution: &Solution, names: &[String]) -> Vec<String> {
        let missed: Vec<_> =
            (0..self.goals.len()).filter(|&at| !self.goals[at].hold(solution.figures[at][1])).collect();
        let deaf = missed
            .iter()
            .filter(|&&at| !solution.moved[at])
            .map(|&at| format!("None of these tunables moves {}.", names[at]));
        let limited = self.study.tunables.iter().zip(&solution.values).filter_map(|(tunable, value)| {
            let limits = tunable.scale().limits;
            let end = [(limits.start(), "lowest"), (limits.end(), "highest")].into_iter().find(|end| end.0 == value)?.1;
            Some(format!("{} is at the {end} value that it can take.", tunable.leaf().label))
        });
        let found: Vec<_> = deaf.chain(limited.filter(|_| !missed.is_empty())).collect();
        let otherwise = match missed[..] {
            _ if !found.is_empty() || missed.is_empty() => return found,
            [at] if self.goals.len() == 1 => {
                format!("{} levels off, or jumps past what you want. Let another tunable move.", names[at])
            }
            _ => "These figures pull against each other. Loosen one, or let another tunable move.".to_owned(),
        };
        vec![otherwise]
    }
}
