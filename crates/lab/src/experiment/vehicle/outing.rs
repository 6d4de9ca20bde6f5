//! A drive on the handling model, as recorded for drawing.

use crate::experiment::{Series, Timed};
use shakedown_sim::vehicle::handling::{CarState, Controls, Progress};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CarSample {
    pub state: CarState,
    pub controls: Controls,
    pub progress: Progress,
}

impl Timed for CarSample {
    fn time_s(&self) -> f64 {
        self.state.time_s
    }
}

pub type Outing = Series<CarSample>;

impl Outing {
    pub fn at(&self, time_s: f64) -> Option<CarSample> {
        let (before, after, share) = self.around(time_s)?;
        let (from, to, between) = (before.state, after.state, |from: f64, to: f64| from + (to - from) * share);
        let state = CarState {
            time_s: between(from.time_s, to.time_s),
            position_m: from.position_m.lerp(to.position_m, share),
            facing: from.facing.lerp(to.facing, share).normalize_or(to.facing),
            velocity_mps: from.velocity_mps.lerp(to.velocity_mps, share),
            distance_m: between(from.distance_m, to.distance_m),
            ..to
        };
        let progress = Progress { along_m: between(before.progress.along_m, after.progress.along_m), ..after.progress };
        Some(CarSample { state, progress, ..*after })
    }
}
