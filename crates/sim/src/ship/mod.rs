//! Newtonian flight. Axes are Unreal's: X forward, Y right, Z up.

pub mod boarding;
pub mod deck;
pub mod engine;
pub mod flip_and_burn;
mod health;
pub mod helm;
mod hull;
pub mod rcs;
mod recipe;
mod state;
pub mod transit;

pub use health::{Component, Health};
pub use hull::{FlightRules, Hardpoint, Hull, Ship, ShipClass, Station};
pub use recipe::{HULL_MESH_ROOT, HullRecipe};
pub use state::{FlightMode, ShipState, attitude_towards, direction};
