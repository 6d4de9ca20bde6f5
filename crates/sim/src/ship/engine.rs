//! The game's main-engine step.

use super::{FlightMode, Ship, ShipState};

/// Moves the ship on by `dt_s`: under thrust while it has throttle and propellant, drifting otherwise.
/// Exact for a constant throttle, however long the step.
#[inline(always)]
pub fn burn(state: &mut ShipState, ship: &Ship, throttle: f64, dt_s: f64) {
    if state.propellant_kg <= 0.0 || ship.acceleration_mps2 <= 0.0 || throttle <= 0.0 || dt_s <= 0.0 {
        state.mode = FlightMode::Coast;
        state.drift(dt_s.max(0.0));
        return;
    }
    let throttle = if throttle < 1.0 { throttle } else { 1.0 };
    let burn_s = state.draw_propellant(throttle * ship.engine_kg_per_s, dt_s);
    let gained_mps = state.nose() * (ship.acceleration_mps2 * throttle * burn_s);
    // With propellant for the whole step this is v·dt + ½·a·dt².
    state.position_m += state.velocity_mps * dt_s + gained_mps * (dt_s - 0.5 * burn_s);
    state.velocity_mps += gained_mps;
    state.mode = FlightMode::Burn;
}
