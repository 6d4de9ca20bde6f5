//! The breeds, and the clips that animate them.

use super::Gait;
use crate::declare::Unit;

pub const QUADRUPED_RIG: &str = "skeleton.quadruped.horse";
pub const CLIP_ROOT: &str = "/Game/V5HorseAI/Animations/";

crate::choices! {
    pub enum Coat {
        Bay = "bay" => "Bay",
        Chestnut = "chestnut" => "Chestnut",
        Black = "black" => "Black",
        Grey = "grey" => "Grey",
        Palomino = "palomino" => "Palomino",
        Dun = "dun" => "Dun",
        Spotted = "spotted" => "Spotted",
        Pinto = "pinto" => "Pinto",
    }

    pub enum ClipRole {
        Idle = "idle" => "Idle",
        Walk = "walk" => "Walk",
        Trot = "trot" => "Trot",
        Canter = "canter" => "Canter",
        Gallop = "gallop" => "Gallop",
        Rear = "rear" => "Rear",
        Spook = "spook" => "Spook",
    }
}

impl ClipRole {
    pub fn of(gait: Option<Gait>) -> Self {
        gait.and_then(|gait| Self::from_key(gait.key())).unwrap_or(Self::Idle)
    }
}

crate::declare! {
    pub struct Breed {
        /// Multiplies all the XP it earns. Raise it for a breed that trusts sooner.
        bond_rate: f64 => "Bonding rate".unit(Unit::Share).limits(0.01..=10.0).slider(0.5..=2.0).group("Breed");
        /// A fresh horse's stamina. Raise it for longer gallops.
        stamina: f64 => "Stamina".limits(1.0..=1e4).slider(50.0..=200.0).group("Breed");
        /// Multiplies the gallop’s speed. The slower gaits are the same for every breed.
        gallop_speed: f64 => "Gallop pace".unit(Unit::Share).limits(0.1..=5.0).slider(0.6..=1.5).group("Breed");
        /// An unhurt horse’s health. Raise it for a breed that takes more wounds.
        health: f64 => "Health".limits(1.0..=1e4).slider(50.0..=200.0).group("Breed");
        /// Added to the panic at which it spooks and throws. Raise it for a steady breed.
        nerve: f64 => "Nerve".limits(-100.0..=100.0).slider(-20.0..=20.0).group("Breed");
        /// Multiplies how fast it gets hungry.
        appetite: f64 => "Appetite".unit(Unit::Share).limits(0.0..=10.0).slider(0.5..=2.0).group("Breed");
        /// At the withers. It sets only how large the horse is drawn.
        height_m: f64 => "Height".unit(Unit::Metres).limits(0.5..=2.5).slider(1.2..=1.9).group("Identity");
        /// The colour that it is drawn in.
        coat: Coat => "Coat".group("Identity");
        /// The skeleton that its clips are made for.
        rig: String => "Rig".spec().group("Identity");
    }

    pub struct Clip {
        /// Whose clip it is.
        breed: String => "Breed".entry_of("horses").group("Clip");
        /// When it plays. A gait selects the clip with its own role.
        role: ClipRole => "Role".group("Clip");
        /// Where the game keeps it.
        source_path: String => "Path".group("Clip");
    }
}
