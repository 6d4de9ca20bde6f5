//! The game's two ways to turn a ship. Neither moves it: the tick drifts the ship afterwards.

use super::{FlightMode, Ship, ShipState};
use crate::{RADIANS_PER_DEGREE, TICK_S};
use glam::{DQuat, DVec3};

/// Below this sine, two directions are too near opposite to give an axis.
const NO_AXIS_SINE: f64 = 1e-9;

/// Manual flight, where the hull's RCS figure is an angular acceleration. `input` is roll, pitch and yaw.
pub fn thrust(state: &mut ShipState, ship: &Ship, input: DVec3, dt_s: f64) {
    let input = input.clamp(DVec3::NEG_ONE, DVec3::ONE);
    if state.propellant_kg > 0.0 {
        let fired_s = state.draw_propellant(input.length_squared().sqrt() * ship.rcs_kg_per_s, dt_s);
        state.spin_deg_per_s += input * (ship.rcs_deg_per_s * fired_s);
    }
    let spin_deg_per_s = state.spin_deg_per_s.length_squared().sqrt();
    if spin_deg_per_s > 0.0 {
        let turn =
            DQuat::from_axis_angle(state.spin_deg_per_s / spin_deg_per_s, spin_deg_per_s * RADIANS_PER_DEGREE * dt_s);
        state.attitude = renormalized(state.attitude * turn);
    }
}

/// Flies a half turn by hand, on a tank that lasts: full stick to halfway, then full stick back until the spin stops.
pub fn manual_flip_s(ship: &Ship) -> f64 {
    let ship = Ship { tank_kg: f64::MAX, ..*ship };
    let (mut state, mut ticks) = (ShipState::launched(&ship, DVec3::ZERO), 0);
    while state.nose().x > 0.0 {
        thrust(&mut state, &ship, DVec3::Y, TICK_S);
        ticks += 1;
    }
    // Stopping the spin takes as long as building it did.
    2.0 * f64::from(ticks) * TICK_S
}

/// The autopilot's turn, where the hull's RCS figure is a rate limit.
#[derive(Clone, Copy, Debug)]
pub struct Slew {
    tick_rad: f64,
    tick_tangent: f64,
    half_tick_sine_cosine: (f64, f64),
    kg_per_s: f64,
}

impl Slew {
    pub fn new(ship: &Ship) -> Self {
        let tick_rad = ship.rcs_deg_per_s * RADIANS_PER_DEGREE * TICK_S;
        Self {
            tick_rad,
            tick_tangent: libm::tan(tick_rad),
            half_tick_sine_cosine: libm::sincos(0.5 * tick_rad),
            kg_per_s: ship.rcs_kg_per_s,
        }
    }

    /// The ticks that a half turn takes.
    pub fn flip_ticks(&self) -> u64 {
        // The allowance keeps an exact 450 from rounding up to 451.
        libm::ceil(std::f64::consts::PI / self.tick_rad - 1e-9) as u64
    }

    /// Not rounded.
    pub fn ticks_between(&self, from: DVec3, to: DVec3) -> f64 {
        crate::angle_between(from, to) / self.tick_rad
    }

    /// Swings the nose for one tick towards a vector of any length. A dry tank cannot turn.
    #[inline]
    pub fn turn(&self, state: &mut ShipState, towards: DVec3) {
        if state.propellant_kg <= 0.0 {
            state.mode = FlightMode::Coast;
            return;
        }
        let fired_s = state.draw_propellant(self.kg_per_s, TICK_S);
        let nose = state.nose();
        let (normal, along) = (nose.cross(towards), nose.dot(towards));
        let across = normal.length_squared().sqrt();
        let has_axis = across > NO_AXIS_SINE * (-along).max(0.0);
        let axis = if has_axis { normal * across.recip() } else { state.attitude * DVec3::NEG_Y };
        let (half_sine, half_cosine) = if across > self.tick_tangent * along && fired_s == TICK_S {
            self.half_tick_sine_cosine
        } else {
            libm::sincos(0.5 * libm::atan2(across, along).min(self.tick_rad * fired_s / TICK_S))
        };
        state.attitude = renormalized(DQuat::from_vec4((axis * half_sine).extend(half_cosine)) * state.attitude);
        state.mode = FlightMode::Turn;
    }
}

/// One Newton step takes off a tick's rounding, and needs no square root.
#[inline]
fn renormalized(attitude: DQuat) -> DQuat {
    attitude * (1.5 - 0.5 * attitude.length_squared())
}
