//! Ships that fight, through the same steps that fly them and the same solver that aims their guns.

mod arena;
mod battle;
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
