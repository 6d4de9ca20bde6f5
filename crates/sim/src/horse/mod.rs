//! The horse as a companion: its bond, gaits, care, nerve and saddlebag.

mod bond;
mod breed;
mod care;
mod gait;
mod nerve;
mod routine;
mod saddlebag;
mod state;

pub use bond::{ByTier, Thresholds, Tier, Unlock, UnlockTiers};
pub use breed::{Breed, CLIP_ROOT, Clip, ClipRole, Coat, QUADRUPED_RIG};
pub use care::{Care, CareRule, CareRules};
pub use gait::{Gait, GaitRule, GaitRules};
pub use nerve::Reaction;
pub use routine::{LONGEST_PLAY_S, Play, Routine};
pub use saddlebag::{Belongings, Item, Kit};
pub use state::{FULL_GAUGE, Fate, Horse, HorseState, RIDE_STEP_S};

use crate::declare::Unit;

crate::choices! {
    /// Why something that was asked did not happen. The keys of the three for a recall are the game's tags.
    pub enum Refusal {
        Wild = "wild" => "at this tier it only walks",
        Spent = "spent" => "the horse is spent",
        Locked = "locked" => "not yet unlocked",
        Spooked = "spooked" => "the horse is too frightened",
        TooSlow = "too_slow" => "it takes a canter or a gallop",
        Downed = "downed" => "the horse is down and needs the vet",
        Dead = "dead" => "the horse is dead",
        OutOfRange = "out_of_range" => "out of earshot",
        Unbonded = "unbonded" => "the bond is too weak",
        ThreatBlocked = "threat_blocked" => "a threat keeps it away",
        BagTooFar = "bag_too_far" => "the saddlebag is too far away",
        BagFull = "bag_full" => "the saddlebag has no room",
        NoneLeft = "none_left" => "there is none to move",
        NotLost = "not_lost" => "the horse is alive",
    }
}

crate::declare! {
    pub struct HorseRules {
        /// The total XP at which each tier begins.
        thresholds: Thresholds => "".spec().in_code().group("Tiers");
        /// What feeding, brushing, talking and the vet do.
        care: CareRules => "".in_code().group("Care");
        /// What each gait costs and earns.
        gaits: GaitRules => "".spec_for(&["canter.speed_mph"]).in_code().group("Gaits");
        /// Below this tier a horse refuses all but a walk. The game has it at Familiar. Raise it for a slower start.
        hurries_from: Option<Tier> => "Past a walk from".derived().in_code().group("Gaits");
        /// Stamina regained each second at rest or at a walk. Raise it for shorter breaks.
        recovery_per_s: f64 => "Recovery"
            .unit(Unit::PerSecond).limits(0.0..=1e3).slider(0.0..=5.0).in_code().group("Needs");
        /// A spent horse keeps to a walk until it has this much stamina. The game has none, so it flickers
        /// between gaits. Raise it to stop that.
        resume_stamina: f64 => "Resume at stamina"
            .limits(0.0..=1e4).slider(0.0..=100.0).needs_code("the game has no such threshold").group("Needs");
        /// Hunger gained each minute. Raise it for a horse that needs feeding more often.
        hunger_per_min: f64 => "Hunger a minute".limits(0.0..=100.0).slider(0.0..=10.0).in_code().group("Needs");
        /// Mood lost each minute. Raise it for a horse that needs more attention.
        mood_per_min: f64 => "Mood lost a minute".limits(0.0..=100.0).slider(0.0..=10.0).in_code().group("Needs");
        /// How much of a threat the bond absorbs. The game gives 5 for Wild and 70 for Bonded.
        absorbs: ByTier => "Absorbs when".spec_for(&["wild", "bonded"]).in_code().group("Panic");
        /// Added to a threat that comes with gunfire. Raise it to make shooting from the saddle riskier.
        gunfire_bonus: f64 => "Gunfire adds".limits(0.0..=100.0).in_code().group("Panic");
        /// From this panic the horse shies and takes no orders. Raise it for steadier horses.
        spooks_at: f64 => "Spooks at".limits(1.0..=100.0).in_code().group("Panic");
        /// From this panic it throws its rider. Raise it to forgive more.
        throws_at: f64 => "Throws at".limits(1.0..=100.0).in_code().group("Panic");
        /// How fast panic fades. Raise it for a horse that gets over things.
        calming_per_s: f64 => "Calms down".unit(Unit::PerSecond).limits(0.0..=100.0).slider(0.0..=5.0).in_code().group("Panic");
        /// How far it runs once its rider is off. Raise it for a longer walk of shame.
        bolt_m: f64 => "Bolts".unit(Unit::Metres).limits(0.0..=1e4).slider(0.0..=400.0).in_code().group("Panic");
        /// The farthest that it hears a whistle. Raise it to spare players the walk.
        recall_range_m: f64 => "Whistle carries".unit(Unit::Metres).limits(1.0..=1e5).slider(50.0..=1000.0).spec().in_code().group("Recall");
        /// The speed that it comes at, as a percentage of its trot.
        recall_pace: ByTier => "Pace (%) when".in_code().group("Recall");
        /// The farthest from the horse that the saddlebag can be used. Raise it to make the bag handier.
        bag_reach_m: f64 => "Bag reach".unit(Unit::Metres).limits(0.0..=1e5).slider(0.0..=200.0).spec().in_code().group("Saddlebag");
        /// The most of each kind that it takes. The game gives the weapon and outfit slots.
        bag_holds: Kit => "Room for".spec_for(&["weapons", "outfits"]).in_code().group("Saddlebag");
        /// The tier that grants each ability.
        unlocks: UnlockTiers => "".spec().in_code().group("Unlocks");
    }
}
