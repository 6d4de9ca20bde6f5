//! The game's routine for matching a velocity.

use super::rcs::Slew;
use super::{FlightMode, FlightRules, Ship, ShipState, engine};
use crate::{RADIANS_PER_DEGREE, TICK_S};
use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub struct FlipAndBurn {
    ship: Ship,
    slew: Slew,
    target_mps: DVec3,
    gate_cosine_squared: f64,
    /// Nothing when the routine runs as the game has it, without a stopping rule.
    arrival_mps: Option<f64>,
}

impl FlipAndBurn {
    pub fn new(ship: &Ship, rules: &FlightRules, target_mps: DVec3) -> Self {
        let gate_cosine = libm::cos(rules.aim_gate_deg * RADIANS_PER_DEGREE);
        Self {
            ship: *ship,
            slew: Slew::new(ship),
            target_mps,
            gate_cosine_squared: gate_cosine * gate_cosine,
            arrival_mps: rules.stops_on_arrival.then_some(rules.arrival_mps),
        }
    }

    /// The same routine for another velocity, or after damage to the engine.
    #[inline]
    #[must_use]
    pub fn redirected(&self, ship: &Ship, target_mps: DVec3) -> Self {
        Self { ship: *ship, target_mps, ..*self }
    }

    #[inline]
    pub fn has_arrived(&self, state: &ShipState) -> bool {
        let within_mps = self.arrival_mps.unwrap_or(0.0);
        self.target_mps.distance_squared(state.velocity_mps) <= within_mps * within_mps
    }

    /// One tick: turn if the nose is outside the gate, else burn.
    #[inline(always)]
    pub fn step(&self, state: &mut ShipState) {
        state.spin_deg_per_s = DVec3::ZERO;
        if self.has_arrived(state) {
            state.mode = FlightMode::Coast;
            state.drift(TICK_S);
            return;
        }
        let needed_mps = self.target_mps - state.velocity_mps;
        let along_mps = needed_mps.dot(state.nose());
        if along_mps <= 0.0 || along_mps * along_mps < self.gate_cosine_squared * needed_mps.length_squared() {
            self.slew.turn(state, needed_mps);
            state.drift(TICK_S);
            return;
        }
        let full_tick_mps = self.ship.acceleration_mps2 * TICK_S;
        if self.arrival_mps.is_some() && along_mps < full_tick_mps {
            engine::burn(state, &self.ship, along_mps / full_tick_mps, TICK_S);
        } else {
            engine::burn(state, &self.ship, 1.0, TICK_S);
        }
    }
}
