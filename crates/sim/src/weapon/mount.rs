//! A gun on its mount: taking a target, and firing at the lead solver's answer.

use super::{Target, Weapon, solve};
use crate::hash::StateHash;
use crate::random::Random;
use crate::{RADIANS_PER_DEGREE, TICK_S};
use glam::DVec3;

/// Spread grows as tracking falls, but no further than at this quality.
const WORST_TRACKING: f64 = 0.1;

impl Weapon {
    /// The radius of the disc that shots fall evenly over, for each metre that they fly.
    pub fn scatter(&self, tracking_quality: f64) -> f64 {
        self.spread_deg * RADIANS_PER_DEGREE / tracking_quality.max(WORST_TRACKING)
    }

    /// Of one well-aimed round against a sphere.
    pub fn hit_chance(&self, tracking_quality: f64, range_m: f64, radius_m: f64) -> f64 {
        let covered = radius_m / (self.scatter(tracking_quality) * range_m);
        if tracking_quality < self.least_tracking { 0.0 } else { (covered * covered).min(1.0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mount {
    pub rounds: u32,
    /// Towards its last target.
    sight_m: DVec3,
    ready_s: f64,
}

/// A round as it leaves, seen from the gun.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub velocity_mps: DVec3,
    pub flight_s: f64,
}

impl Mount {
    pub fn loaded(gun: &Weapon, sight_m: DVec3) -> Self {
        Self { rounds: gun.magazine.0, sight_m, ready_s: 0.0 }
    }

    pub fn is_ready(&self, now_s: f64) -> bool {
        self.rounds > 0 && now_s >= self.ready_s
    }

    /// Swings to a new target and locks on, which takes time.
    pub fn take(&mut self, gun: &Weapon, now_s: f64, sight_m: DVec3) {
        let turn_rad = crate::angle_between(self.sight_m, sight_m);
        self.ready_s = self.ready_s.max(now_s + gun.lock_s + turn_rad / (gun.slew_deg_per_s * RADIANS_PER_DEGREE));
        self.sight_m = sight_m;
    }

    /// Nothing if there is no solution, or the target sweeps past faster than the mount can slew.
    pub fn fire(
        &mut self,
        gun: &Weapon,
        now_s: f64,
        seen: &Target,
        tracking_quality: f64,
        random: &mut Random,
    ) -> Option<Round> {
        let most_sweep = gun.slew_deg_per_s * RADIANS_PER_DEGREE * seen.position_m.length_squared();
        if seen.position_m.cross(seen.velocity_mps).length_squared() > most_sweep * most_sweep {
            return None;
        }
        let intercept = solve(gun, seen, tracking_quality).ok()?;
        let aim = if intercept.time_s > 0.0 {
            intercept.impact_point_m / (gun.muzzle_speed_mps * intercept.time_s)
        } else {
            DVec3::X
        };
        let ((across, up), error) = (aim.any_orthonormal_pair(), random.in_disc() * gun.scatter(tracking_quality));
        // Counted from when it was ready, so that a rate need not divide into whole ticks.
        self.ready_s = self.ready_s.max(now_s - TICK_S) + gun.rounds_per_s.recip();
        (self.rounds, self.sight_m) = (self.rounds - 1, seen.position_m);
        Some(Round {
            velocity_mps: (aim + across * error.x + up * error.y) * gun.muzzle_speed_mps,
            flight_s: intercept.time_s,
        })
    }

    /// `mark` is a number for what it is on.
    #[inline]
    pub fn hash(&self, hash: StateHash, mark: f64) -> StateHash {
        hash.vectors(&[self.sight_m, DVec3::new(self.ready_s, self.rounds.into(), mark)])
    }
}
