//! One tick of a ship flown by hand.

use super::{FlightMode, Ship, ShipState, engine, rcs};
use crate::TICK_S;
use glam::DVec3;

/// Throttle runs from 0 to 1. The others run from −1 to 1, and are positive up and to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sticks {
    pub throttle: f64,
    pub pitch: f64,
    pub yaw: f64,
    pub roll: f64,
}

impl Sticks {
    pub fn fly(&self, state: &mut ShipState, ship: &Ship) {
        engine::burn(state, ship, self.throttle, TICK_S);
        let (stick, had_kg) = (DVec3::new(-self.roll, -self.pitch, self.yaw), state.propellant_kg);
        rcs::thrust(state, ship, stick, TICK_S);
        if state.mode == FlightMode::Coast && stick != DVec3::ZERO && had_kg > 0.0 {
            state.mode = FlightMode::Turn;
        }
    }
}
