pub mod boarding;
pub mod by_hand;
pub mod clamp;
pub mod deck;
mod flight;
mod hull_findings;
pub mod hulls;
pub mod match_velocity;
pub mod transit;

pub use flight::{Flight, FlightSample};
