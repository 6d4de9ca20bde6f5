//! Ships that fight, through the same steps that fly them and the same solver that aims their guns.

mod arena;
mod battle;
mod boarding;
pub mod damage;
mod doctrine;
mod fire_control;
mod fit;
mod ordnance;
pub mod range;
mod rules;

pub use arena::{Arena, Helm, MOST_SHIPS_A_SIDE};
pub use battle::{Battle, Deed, Event, Inbound, Loss, Mark, Shot, Side, Warship};
pub use doctrine::Doctrine;
pub use fit::{Arm, Armoury, Fit};
pub use rules::DuelRules;

/// A ship, as something to shoot at.
pub fn motion_of(state: &crate::ship::ShipState) -> crate::weapon::Target {
    crate::weapon::Target { position_m: state.position_m, velocity_mps: state.velocity_mps }
}

/// A fight's cost grows with them. Five Asterions a side, as stock, have under a thousand.
pub const MOST_ROUNDS_IN_FLIGHT: usize = 4000;
