//! The horse as a companion: its bond, gaits and care.

mod bond;
mod care;
mod gait;
mod state;

pub use bond::{Thresholds, Tier, Unlock, UnlockTiers};
pub use care::{Care, CareRule, CareRules};
pub use gait::{Gait, GaitRefusal, GaitRule, GaitRules};
pub use state::{Horse, HorseState, RIDE_STEP_S};

use crate::declare::Unit;

crate::declare! {
    pub struct Breed {
        /// Multiplies all the XP it earns. Raise it for a breed that trusts sooner.
        bond_rate: f64 => "Bonding rate".unit(Unit::Share).limits(0.01..=10.0).slider(0.5..=2.0).group("Breed");
        /// A fresh horse's stamina. Raise it for longer gallops.
        stamina: f64 => "Stamina".limits(1.0..=1e4).slider(50.0..=200.0).group("Breed");
    }

    pub struct HorseRules {
        /// The total XP at which each tier begins.
        thresholds: Thresholds => "".spec().in_code().group("Tiers");
        /// What feeding, brushing and talking earn.
        care: CareRules => "".in_code().group("Care");
        /// What each gait costs and earns.
        gaits: GaitRules => "".in_code().group("Gaits");
        /// Stamina regained each second at rest or at a walk. Raise it for shorter breaks.
        recovery_per_s: f64 => "Recovery"
            .unit(Unit::PerSecond).limits(0.0..=1e3).slider(0.0..=5.0).in_code().group("Spent horses");
        /// A spent horse keeps to a walk until it has this much stamina. The game has none, so it flickers
        /// between gaits. Raise it to stop that.
        resume_stamina: f64 => "Resume at stamina"
            .limits(0.0..=1e4).slider(0.0..=100.0).needs_code("the game has no such threshold").group("Spent horses");
        /// The tier that grants each ability.
        unlocks: UnlockTiers => "".spec().in_code().group("Unlocks");
    }
}
