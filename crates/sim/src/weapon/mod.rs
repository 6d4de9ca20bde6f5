//! Guns and torpedoes. A gun sees everything relative to itself, because its shots inherit its velocity.

mod intercept;
mod mount;
mod shot;
mod torpedo;

pub use intercept::{Intercept, NoShot, Target, roots_s, solve};
pub use mount::{Mount, Round};
pub use shot::{Pass, fire};
pub use torpedo::{Guidance, LONGEST_RUN_S, Link, Progress, Torpedo, TorpedoRules};

use crate::declare::{Count, Unit};

crate::declare! {
    #[derive(Copy)]
    pub struct Weapon {
        /// How fast the shot leaves the gun. Raise it for less lead and less time to dodge.
        muzzle_speed_mps: f64 => "Muzzle speed"
            .unit(Unit::MetresPerSecond).limits(1.0..=1e7).slider(500.0..=1e5).spec().in_code().group("Weapon");
        /// How far away the point of impact may be. Raise it to engage sooner.
        range_m: f64 => "Range"
            .unit(Unit::Metres).limits(1.0..=1e7).slider(500.0..=1e5).spec().in_code().group("Weapon");
        /// The weapon holds its fire below this tracking quality. Raise it to make sensor damage bite sooner.
        least_tracking: f64 => "Tracking needed"
            .unit(Unit::Share).limits(0.0..=1.0).spec_of(&["pdc"]).in_code().group("Weapon");
        /// Rounds a second from one mount. Raise it to stop more torpedoes, until the magazine is the limit.
        rounds_per_s: f64 => "Rate of fire".unit(Unit::PerSecond).limits(0.001..=60.0).slider(0.05..=60.0).in_code().group("Mount");
        /// Rounds for each mount. Raise it if long salvos leak.
        magazine: Count => "Magazine".limits(0.0..=1e6).slider(10.0..=5000.0).in_code().group("Mount");
        /// How fast the mount swings. Raise it to get through a fanned salvo sooner.
        slew_deg_per_s: f64 => "Slew".unit(Unit::DegreesPerSecond).limits(0.1..=3600.0).slider(5.0..=360.0).in_code().group("Mount");
        /// From being on a new target to the first round. Raise it to let salvos swamp the gun.
        lock_s: f64 => "Lock time".unit(Unit::Seconds).limits(0.0..=60.0).slider(0.0..=2.0).in_code().group("Mount");
        /// Rounds fall evenly within this angle of the aim, at perfect tracking. Raise it to make range matter.
        spread_deg: f64 => "Spread".unit(Unit::Degrees).limits(0.0..=5.0).slider(0.0..=0.5).in_code().group("Mount");
        /// How far it can point from the way that its hardpoint faces. Raise it to close blind spots.
        arc_deg: f64 => "Firing arc".unit(Unit::Degrees).limits(0.6..=180.0).in_code().group("Mount");
        /// Taken from the component that a round hits. Raise it for shorter fights.
        damage_hp: f64 => "Damage a round".unit(Unit::HitPoints).limits(0.0..=1e7).slider(0.1..=200.0).in_code().group("Mount");
    }
}
