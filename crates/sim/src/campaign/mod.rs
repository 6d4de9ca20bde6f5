//! The Hard Vacuum campaign: who crews the ship, which contracts it takes, and how the factions answer.

mod crew;
mod ending;
mod mission;
mod politics;

pub use crew::{Seat, StationRole, seat_crew};
pub use ending::{Endgame, Ending};
pub use mission::{Mission, Shape};
pub use politics::{CampaignRules, Contract, Faction, Gate, Politics, Standing};
