//! How much each tunable, moved alone, moves one figure.

use super::study::Rig;
use super::{Study, Tunable};
use serde::{Deserialize, Serialize};

/// Each way, of the tunable's own size. A whole number moves by one at least.
const STEP: f64 = 0.1;

/// Of a study's first figure. It has one run for each tunable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sensitivity(pub Study);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Influence {
    /// The tunable lowered, as it is, and raised.
    pub values: [f64; 3],
    pub figures: [Option<f64>; 3],
}

impl Sensitivity {
    pub(crate) fn influence(&self, rig: &mut Rig, index: usize) -> Influence {
        let mut all: Vec<_> = self.0.tunables.iter().map(|tunable| tunable.value).collect();
        let values = steps(&self.0.tunables[index]);
        let figures = values.map(|value| {
            all[index] = value;
            rig.at(&all).first().copied().flatten()
        });
        Influence { values, figures }
    }
}

fn steps(tunable: &Tunable) -> [f64; 3] {
    let (scale, step) = (tunable.scale(), STEP * tunable.size());
    let step = if scale.whole { libm::round(step).max(1.0) } else { step };
    [-step, 0.0, step].map(|step| (tunable.value + step).clamp(*scale.limits.start(), *scale.limits.end()))
}

impl Influence {
    /// The figure's change when the tunable is lowered, and when it is raised.
    pub fn changes(&self) -> [Option<f64>; 2] {
        [0, 2].map(|side| Some(self.figures[side]? - self.figures[1]?))
    }

    /// What to rank by. One that only takes the figure away, or gives it a value, ranks last of those that matter.
    pub fn size(&self) -> f64 {
        let comes_or_goes = self.figures.iter().any(|figure| figure.is_some() != self.figures[1].is_some());
        let dust = 1e-9 * self.figures[1].unwrap_or(0.0).abs();
        let changes = self.changes().into_iter().flatten().map(f64::abs).filter(|&change| change > dust);
        changes.fold(if comes_or_goes { f64::MIN_POSITIVE } else { 0.0 }, f64::max)
    }
}
