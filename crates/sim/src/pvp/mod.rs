//! The competitive layer: modes and arenas, ranked points, and the Pro Circuit's bracket.

pub mod bracket;
mod content;
mod ranked;

pub use content::{Arena, CircuitRules, Hazard, Mode, Pool, Season, Team};
pub use ranked::{MatchResult, RankedRules, Rejection};
