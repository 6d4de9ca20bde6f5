//! A flight as recorded for drawing.

use crate::experiment::{Series, Timed};
use shakedown_sim::ship::ShipState;
use shakedown_sim::ship::transit::Phase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlightSample {
    pub time_s: f64,
    pub state: ShipState,
    /// What the ship did on its way to this sample.
    pub phase: Phase,
}

impl Timed for FlightSample {
    fn time_s(&self) -> f64 {
        self.time_s
    }
}

pub type Flight = Series<FlightSample>;

impl Flight {
    /// Exact between two samples of one burn or coast.
    pub fn at(&self, time_s: f64) -> Option<FlightSample> {
        let (before, after, share) = self.around(time_s)?;
        let (from, to, span_s) = (before.state, after.state, after.time_s - before.time_s);
        let bow_m = (to.velocity_mps - from.velocity_mps) * (0.5 * span_s * share * (1.0 - share));
        let state = ShipState {
            position_m: from.position_m.lerp(to.position_m, share) - bow_m,
            velocity_mps: from.velocity_mps.lerp(to.velocity_mps, share),
            attitude: from.attitude.slerp(to.attitude, share),
            propellant_kg: from.propellant_kg + (to.propellant_kg - from.propellant_kg) * share,
            ..to
        };
        Some(FlightSample { time_s: before.time_s + span_s * share, state, phase: after.phase })
    }
}
