//! Reaching a place, from rest to rest along +X. The game has no such routine: the plan is ours, and it is
//! flown through the game's own steps.

use super::rcs::Slew;
use super::{Ship, ShipState, engine};
use crate::{TICK_S, TICKS_PER_SECOND};
use glam::DVec3;

pub const LONGEST_TRIP_YEARS: f64 = 100.0;
const LONGEST_TRIP_TICKS: f64 = LONGEST_TRIP_YEARS * 365.25 * 86_400.0 * TICKS_PER_SECOND;
/// A longer burn or coast takes several ticks to a step, which the engine step does exactly.
const MOST_STEPS_IN_A_LEG: u64 = 16_384;
/// Kept back so that rounding cannot empty the tank before the last tick.
const RESERVE_SHARE: f64 = 1e-9;

crate::choices! {
    pub enum Phase {
        Accelerate = "accelerate" => "Burning",
        Coast = "coast" => "Coasting",
        Flip = "flip" => "Flipping",
        Brake = "brake" => "Braking",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trip {
    pub distance_m: f64,
    pub most_throttle: f64,
    /// Flip here, wherever the ship then stops, and not at the point that arrives.
    pub flip_at_m: Option<f64>,
}

/// Burn, coast, flip, and brake for as long as the burn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plan {
    pub burn_ticks: u64,
    /// A shade under the trip's limit, so that whole ticks cover the distance exactly.
    pub throttle: f64,
    pub coast_ticks: u64,
    pub flip_ticks: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impossible {
    NoPropellantToBurn { flip_needs_kg: f64 },
    TooLong,
}

impl Plan {
    /// The quickest plan that the tank allows.
    pub fn fastest(ship: &Ship, trip: &Trip) -> Result<Self, Impossible> {
        if trip.distance_m == 0.0 {
            return Ok(Self::default());
        }
        let flip_ticks = Slew::new(ship).flip_ticks();
        let flip = flip_ticks as f64;
        let flip_needs_kg = flip * TICK_S * ship.rcs_kg_per_s;
        let spare_kg = ship.tank_kg * (1.0 - RESERVE_SHARE) - flip_needs_kg;
        if spare_kg <= 0.0 {
            return Err(Impossible::NoPropellantToBurn { flip_needs_kg });
        }

        // With time in ticks and distance in a·dt², N ticks at throttle u reach a speed of u·N. The whole trip
        // covers u·N·(N + coast + flip), and the way to the flip is half of u·N·(N + 2·coast).
        let unit_m = ship.acceleration_mps2 * TICK_S * TICK_S;
        let (span, flip_weight, coast_weight) = match trip.flip_at_m {
            None => (trip.distance_m / unit_m, flip, 1.0),
            Some(flip_at_m) => (2.0 * flip_at_m / unit_m, 0.0, 2.0),
        };
        let reach = span / trip.most_throttle;
        let mut burn = libm::ceil(0.5 * ((flip_weight * flip_weight + 4.0 * reach).sqrt() - flip_weight)).max(1.0);
        let mut coast = 0.0;
        let affordable_speed = spare_kg / (2.0 * ship.engine_kg_per_s * TICK_S);
        if span / (burn + flip_weight) > affordable_speed {
            burn = libm::ceil(affordable_speed / trip.most_throttle).max(1.0);
            coast = libm::ceil((span / affordable_speed - burn - flip_weight) / coast_weight).max(0.0);
        }
        if 2.0 * burn + coast + flip > LONGEST_TRIP_TICKS {
            return Err(Impossible::TooLong);
        }
        let throttle = span / (burn * (burn + flip_weight + coast_weight * coast));
        Ok(Self { burn_ticks: burn as u64, throttle, coast_ticks: coast as u64, flip_ticks })
    }

    pub fn ticks_in(&self, phase: Phase) -> u64 {
        match phase {
            Phase::Accelerate | Phase::Brake => self.burn_ticks,
            Phase::Coast => self.coast_ticks,
            Phase::Flip => self.flip_ticks,
        }
    }

    /// Flies one phase, telling `watch` the ticks flown in it after each step.
    pub fn fly(&self, phase: Phase, ship: &Ship, state: &mut ShipState, mut watch: impl FnMut(u64, &ShipState)) {
        let ticks = self.ticks_in(phase);
        if phase == Phase::Flip {
            let slew = Slew::new(ship);
            for flown in 1..=ticks {
                slew.turn(state, DVec3::NEG_X);
                state.drift(TICK_S);
                watch(flown, state);
            }
            return;
        }
        let throttle = if phase == Phase::Coast { 0.0 } else { self.throttle };
        let stride = ticks.div_ceil(MOST_STEPS_IN_A_LEG);
        let mut flown = 0;
        while flown < ticks {
            let step = stride.min(ticks - flown);
            engine::burn(state, ship, throttle, step as f64 * TICK_S);
            flown += step;
            watch(flown, state);
        }
    }
}
