//! Newtonian flight. Axes are Unreal's: X forward, Y right, Z up.

pub mod engine;
pub mod flip_and_burn;
mod hull;
pub mod rcs;
mod state;
pub mod transit;

pub use hull::{FlightRules, Hull, Ship, ShipClass};
pub use state::{FlightMode, ShipState};
