pub mod crew;
pub mod ending;
pub mod reach;
pub mod walk;
mod world;

pub use world::{Leg, Path, World};
