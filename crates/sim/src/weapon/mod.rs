//! Ship guns. Everything is relative to the shooter, because shots inherit its velocity.

mod intercept;
mod shot;

pub use intercept::{Intercept, NoShot, Target, solve};
pub use shot::{Pass, fire};

use crate::declare::Unit;

crate::declare! {
    pub struct Weapon {
        /// How fast the shot leaves the gun. Raise it for less lead and less time to dodge.
        muzzle_speed_mps: f64 => "Muzzle speed"
            .unit(Unit::MetresPerSecond).limits(1.0..=1e7).slider(500.0..=1e5).spec().in_code().group("Weapon");
        /// How far away the point of impact may be. Raise it to engage sooner.
        range_m: f64 => "Range"
            .unit(Unit::Metres).limits(1.0..=1e7).slider(500.0..=1e5).spec().in_code().group("Weapon");
        /// The weapon holds its fire below this tracking quality. Raise it to make sensor damage bite sooner.
        least_tracking: f64 => "Tracking needed"
            .unit(Unit::Share).limits(0.0..=1.0).spec().in_code().group("Weapon");
    }
}
