//! Figures over a grid of one or two tunables, coarse to fine.

use super::{Scenario, Study, Tunable};
use crate::Problem;
use crate::catalog::Catalogs;
use crate::quantity::{UnitSystem, round_to_digits};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const MOST_POINTS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub from: f64,
    pub to: f64,
    pub points: usize,
    pub whole: bool,
}

impl Axis {
    /// A whole number gets no more points than it has values.
    pub fn new(tunable: &Tunable, [from, to]: [f64; 2], points: usize, units: UnitSystem) -> Result<Self, Problem> {
        let (scale, label) = (tunable.scale(), tunable.leaf().label);
        if !scale.limits.contains(&from) || !scale.limits.contains(&to) {
            let [least, most] = [scale.limits.start(), scale.limits.end()].map(|&limit| units.show(limit, scale.unit));
            return Err(Problem::new(format!("{label} can only be swept from {least} to {most}.")));
        }
        let (from, to) = if scale.whole { (libm::ceil(from), libm::floor(to)) } else { (from, to) };
        if from >= to || points < 2 {
            return Err(Problem::new(format!(
                "A sweep of {label} must go from a lower value to a higher one, in two points or more."
            )));
        }
        Ok(Self {
            from,
            to,
            points: if scale.whole { points.min((to - from) as usize + 1) } else { points },
            whole: scale.whole,
        })
    }

    /// From half of its value to half as much again.
    pub fn usual_range(tunable: &Tunable) -> [f64; 2] {
        let (scale, reach) = (tunable.scale(), 0.5 * tunable.size());
        let reach = if scale.whole { libm::ceil(reach).max(2.0) } else { reach };
        [tunable.value - reach, tunable.value + reach]
            .map(|end| round_to_digits(end, 3).clamp(*scale.limits.start(), *scale.limits.end()))
    }

    pub fn value(&self, index: usize) -> f64 {
        let value =
            (self.from + (self.to - self.from) * index as f64 / (self.points - 1) as f64).clamp(self.from, self.to);
        if self.whole { libm::round(value) } else { value }
    }

    pub fn nearest(&self, value: f64) -> usize {
        (libm::round((value - self.from) / (self.to - self.from) * (self.points - 1) as f64) as usize)
            .min(self.points - 1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pub study: Study,
    /// One for each of the study's tunables.
    pub axes: Vec<Axis>,
}

/// As a script asks for one.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SweepRequest {
    /// Each is a tunable's name, from, to and the number of points.
    pub over: Vec<(String, f64, f64, usize)>,
    /// All of them, if none is named.
    #[serde(default)]
    pub figures: Vec<String>,
}

impl Sweep {
    /// Also gives the names of its figures.
    pub fn requested(
        catalogs: &Catalogs,
        scenario: Scenario,
        request: &SweepRequest,
    ) -> Result<(Self, Vec<String>), Problem> {
        let points = request.over.iter().try_fold(1_usize, |all, axis| all.checked_mul(axis.3));
        if !(1..=2).contains(&request.over.len()) || points.is_none_or(|points| points > MOST_POINTS) {
            return Err(Problem::new(format!(
                "A sweep is over one or two tunables, and of at most {MOST_POINTS} points."
            ))
            .at("over"));
        }
        let keys = Vec::from_iter(request.over.iter().map(|axis| axis.0.clone()));
        let (all, listing) = (Tunable::all_with(catalogs, &scenario, &keys)?, scenario.experiment);
        let tunables: Vec<_> =
            request.over.iter().map(|axis| Tunable::find(&all, &axis.0)).collect::<Result<_, _>>()?;
        if let [first, second] = &tunables[..]
            && first.is(second)
        {
            return Err(Problem::new("A sweep’s two tunables must differ.").at("over"));
        }
        let axes = tunables
            .iter()
            .zip(&request.over)
            .map(|(tunable, &(_, from, to, points))| Axis::new(tunable, [from, to], points, UnitSystem::Metric));
        let axes = axes.collect::<Result<_, _>>()?;
        let named: Vec<_> = request.figures.iter().map(|name| listing.figure(name)).collect::<Result<_, _>>()?;
        let figures = if named.is_empty() { listing.figures() } else { named };
        let names = figures.iter().map(|leaf| leaf.path.to_string()).collect();
        Ok((
            Self {
                study: figures.into_iter().fold(Study::new(scenario, tunables), |study, leaf| study.of(leaf.path)),
                axes,
            },
            names,
        ))
    }

    /// Columns, then rows.
    pub fn size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.axes.get(axis).map_or(1, |axis| axis.points))
    }

    /// The column and the row of each run. Every pass halves the stride of the one before.
    pub fn order(&self) -> Vec<[usize; 2]> {
        let [columns, rows] = self.size();
        let mut order = vec![[0, 0]];
        for stride in (0..columns.max(rows).next_power_of_two().ilog2()).rev().map(|power| 1 << power) {
            let cells =
                (0..rows).step_by(stride).flat_map(|row| (0..columns).step_by(stride).map(move |column| [column, row]));
            order.extend(cells.filter(|[column, row]| (column | row) & stride != 0));
        }
        order
    }

    pub fn values(&self, cell: [usize; 2]) -> Vec<f64> {
        self.axes.iter().zip(cell).map(|(axis, index)| axis.value(index)).collect()
    }

    /// For scripts: each tunable's values, and each figure's with the first tunable changing fastest.
    pub fn report(&self, names: &[String], results: Vec<(usize, Value)>) -> Value {
        let (order, [columns, rows]) = (self.order(), self.size());
        let mut figures = vec![vec![Value::Null; columns * rows]; names.len()];
        for (index, mut values) in results {
            let [column, row] = order[index];
            figures.iter_mut().enumerate().for_each(|(at, figure)| figure[row * columns + column] = values[at].take());
        }
        let axis = |(tunable, axis): (&Tunable, &Axis)| {
            (tunable.key(), (0..axis.points).map(|index| axis.value(index)).collect::<Value>())
        };
        let mut report = json!({ "tunables": self.study.tunables.iter().zip(&self.axes).map(axis).collect::<Value>() });
        report["figures"] = names.iter().cloned().zip(figures).collect();
        report
    }
}
