//! A plan flown through the game's engine and thruster steps, with no correction on the way.

use super::leg::whole_ticks;
use super::{Leg, Phase};
use crate::TICK_S;
use crate::ship::rcs::Slew;
use crate::ship::{Ship, ShipState, engine};
use glam::DVec3;

/// A longer burn or coast takes several ticks to a step, which the engine step does exactly.
const MOST_STEPS_IN_A_STRETCH: u64 = 16_384;

/// A time of one throttle, or of one turn.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub phase: Phase,
    pub ticks: u64,
    throttle: f64,
    nose: DVec3,
}

impl Stretch {
    /// A turn from one direction to another, then a coast for what is left of `ticks`.
    pub fn turning(ship: &Ship, from: DVec3, nose: DVec3, ticks: f64) -> [Self; 2] {
        let turn = whole_ticks(Slew::new(ship).ticks_between(from, nose)).min(ticks);
        [(Phase::Flip, turn), (Phase::Coast, ticks - turn)].map(|(phase, ticks)| Self {
            phase,
            ticks: ticks as u64,
            throttle: 0.0,
            nose,
        })
    }

    /// Tells `watch` the ticks flown after each step.
    pub fn fly(&self, ship: &Ship, state: &mut ShipState, mut watch: impl FnMut(u64, &ShipState)) {
        let slew = (self.phase == Phase::Flip).then(|| Slew::new(ship));
        let stride = if slew.is_some() { 1 } else { self.ticks.div_ceil(MOST_STEPS_IN_A_STRETCH) };
        let mut flown = 0;
        while flown < self.ticks {
            let step = stride.min(self.ticks - flown);
            if let Some(slew) = &slew {
                slew.turn(state, self.nose);
                state.drift(TICK_S);
            } else {
                engine::burn(state, ship, self.throttle, step as f64 * TICK_S);
            }
            flown += step;
            watch(flown, state);
        }
    }
}

impl Leg {
    /// The flip is the fifth.
    pub fn stretches(&self, ship: &Ship) -> [Stretch; 7] {
        let ([first, second], [first_mps, second_mps]) = (self.noses(), self.kicks_mps());
        let burn = |ticks: f64, kick_mps: DVec3, from_mps: DVec3| {
            let slows = kick_mps.dot(from_mps + 0.5 * kick_mps - self.to.velocity_mps) < 0.0;
            let throttle = kick_mps.length() / (ship.acceleration_mps2 * ticks.max(1.0) * TICK_S);
            Stretch {
                phase: if slows { Phase::Brake } else { Phase::Accelerate },
                ticks: ticks as u64,
                throttle,
                nose: kick_mps,
            }
        };
        let ([aim, aimed], [flip, flipped]) =
            (Stretch::turning(ship, self.from.nose, first, self.aim), Stretch::turning(ship, first, second, self.flip));
        let coast = Stretch { ticks: self.coast as u64, ..aimed };
        [
            aim,
            aimed,
            burn(self.burn, first_mps, self.from.velocity_mps),
            coast,
            flip,
            flipped,
            burn(self.brake, second_mps, self.cruise_mps),
        ]
    }
}
