mod flight;
mod hull_findings;
pub mod match_velocity;
pub mod transit;

pub use flight::{Flight, FlightSample};
