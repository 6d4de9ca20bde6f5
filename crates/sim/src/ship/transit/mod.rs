//! Reaching a place. The game has no such routine: the plan is ours, and it is flown through the game's own steps.

mod flying;
mod leg;
mod plan;

pub use flying::Stretch;
pub use leg::{Destination, Leg};
pub use plan::{Impossible, LONGEST_TRIP_YEARS, Plan, Trip};

crate::choices! {
    pub enum Phase {
        Accelerate = "accelerate" => "Burning",
        Coast = "coast" => "Coasting",
        Flip = "flip" => "Turning",
        Brake = "brake" => "Braking",
    }
}
