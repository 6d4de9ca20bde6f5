//! A fired shot, which checks the solver: it knows only its direction and speed.

use super::{Target, Weapon};
use glam::DVec3;

/// Where a shot and its target come closest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    pub shot_velocity_mps: DVec3,
    pub time_s: f64,
    pub miss_m: f64,
}

/// Fires at `aim_point_m`. The test is swept over the whole flight, as a slug covers a kilometre a tick.
pub fn fire(weapon: &Weapon, aim_point_m: DVec3, target: &Target) -> Pass {
    let shot_velocity_mps = aim_point_m.normalize_or(DVec3::X) * weapon.muzzle_speed_mps;
    let seen = target.seen_from(DVec3::ZERO, shot_velocity_mps);
    let (time_s, miss_m) = seen.closest(0.0, weapon.range_m / weapon.muzzle_speed_mps);
    Pass { shot_velocity_mps, time_s, miss_m }
}
