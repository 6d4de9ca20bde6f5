//! The game's torpedo: a body that accelerates towards its mark.

use super::{Pass, Target};
use crate::declare::{Count, Unit};
use crate::hash::StateHash;
use crate::{TICK_S, TICKS_PER_SECOND};
use glam::DVec3;

/// One that has not arrived by then is lost.
pub const LONGEST_RUN_S: f64 = 300.0;
/// The usual gain of proportional navigation.
const NAVIGATION_GAIN: f64 = 3.0;

crate::choices! {
    pub enum Guidance {
        Pursuit = "pursuit" => "Pure pursuit",
        Lead = "lead" => "Lead",
    }

    /// How well the ship that launched a torpedo can still steer it.
    pub enum Link {
        Full = "full" => "Working",
        Degraded = "degraded" => "Degraded",
        Lost = "lost" => "Dead",
    }
}

crate::declare! {
    #[derive(Copy)]
    pub struct TorpedoRules {
        /// Raise it for less time under point defence, and smaller misses.
        acceleration_mps2: f64 => "Acceleration"
            .unit(Unit::MetresPerSecondSquared).limits(1.0..=1e4).slider(10.0..=400.0).spec().in_code().group("Torpedo");
        /// The game’s torpedo points at where its target is, and so misses one that crosses. Lead points at where it
        /// will be.
        guidance: Guidance => "Guidance".spec().needs_code("the game’s torpedo flies pure pursuit").group("Torpedo");
        /// How long the motor runs. Raise it for more reach.
        burn_s: f64 => "Burn time".unit(Unit::Seconds).limits(0.1..=120.0).slider(5.0..=60.0).in_code().group("Torpedo");
        /// It goes off if it passes this close to a hull. Raise it to forgive pure pursuit.
        fuze_m: f64 => "Fuze radius".unit(Unit::Metres).limits(0.0..=1e5).slider(0.0..=600.0).in_code().group("Torpedo");
        /// The size of its body as a target. Raise it to help point defence.
        radius_m: f64 => "Body radius".unit(Unit::Metres).limits(0.01..=100.0).slider(0.2..=4.0).in_code().group("Torpedo");
        /// Taken from the component that it hits. Raise it to make one leaker count.
        damage_hp: f64 => "Warhead".unit(Unit::HitPoints).limits(0.0..=1e7).slider(10.0..=600.0).in_code().group("Torpedo bays");
        /// How many each bay carries. Raise it for more salvos.
        magazine: Count => "Torpedoes a bay".limits(0.0..=100.0).slider(1.0..=40.0).in_code().group("Torpedo bays");
        /// The time that a bay takes to ready each one. Raise it to thin out the fire.
        reload_s: f64 => "Reload".unit(Unit::Seconds).limits(0.1..=3600.0).slider(1.0..=30.0).in_code().group("Torpedo bays");
        /// With degraded comms it gets a new heading only this often. Raise it to make comms damage bite.
        degraded_update_s: f64 => "Degraded steering"
            .unit(Unit::Seconds).limits(0.02..=120.0).slider(0.5..=15.0).in_code().group("Torpedo bays");
    }
}

impl TorpedoRules {
    /// How far it goes from rest while the motor runs.
    pub fn powered_reach_m(&self) -> f64 {
        0.5 * self.acceleration_mps2 * self.burn_s * self.burn_s
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Torpedo {
    pub position_m: DVec3,
    pub velocity_mps: DVec3,
    pub heading: DVec3,
    pub link: Link,
    ticks: u32,
}

/// How one tick went, seen from the torpedo's mark.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// Timed from the launch. Nothing while it is still closing at the tick's end.
    pub pass: Option<Pass>,
    /// It can no longer come any closer.
    pub is_spent: bool,
}

impl Torpedo {
    /// It leaves with the velocity of whatever launched it.
    pub fn launched(position_m: DVec3, velocity_mps: DVec3, link: Link) -> Self {
        Self { position_m, velocity_mps, heading: DVec3::X, link, ticks: 0 }
    }

    pub fn age_s(&self) -> f64 {
        f64::from(self.ticks) * TICK_S
    }

    /// `mark` is as it stands at the tick's start, and `mark_ends_m` where it is at the end.
    #[inline]
    pub fn step(&mut self, rules: &TorpedoRules, mark: &Target, mark_ends_m: DVec3) -> Progress {
        let (age_s, seen) = (self.age_s(), mark.seen_from(self.position_m, self.velocity_mps));
        let burn_s = (rules.burn_s - age_s).clamp(0.0, TICK_S);
        if burn_s > 0.0 && self.is_steered(rules) {
            self.heading = heading(rules, &seen);
        }
        let gained_mps = self.heading * (rules.acceleration_mps2 * burn_s);
        self.position_m += self.velocity_mps * TICK_S + gained_mps * (TICK_S - 0.5 * burn_s);
        self.velocity_mps += gained_mps;
        self.ticks += 1;

        let ends_m = mark_ends_m - self.position_m;
        let moved_m = ends_m - seen.position_m;
        let is_closing = ends_m.dot(moved_m) < 0.0;
        let pass = (!is_closing).then(|| {
            let swept = Target { position_m: seen.position_m, velocity_mps: moved_m * TICKS_PER_SECOND };
            let (within_s, miss_m) = swept.closest(0.0, TICK_S);
            let shot_velocity_mps = self.velocity_mps - gained_mps * (1.0 - within_s * TICKS_PER_SECOND);
            Pass { shot_velocity_mps, time_s: age_s + within_s, miss_m }
        });
        Progress { pass, is_spent: (!is_closing && burn_s == 0.0) || age_s >= LONGEST_RUN_S }
    }

    fn is_steered(&self, rules: &TorpedoRules) -> bool {
        match self.link {
            Link::Full => true,
            Link::Degraded => self.ticks.is_multiple_of((rules.degraded_update_s * TICKS_PER_SECOND + 0.5) as u32),
            Link::Lost => self.ticks == 0,
        }
    }

    pub fn hash(&self, hash: StateHash) -> StateHash {
        hash.vectors(&[
            self.position_m,
            self.velocity_mps,
            self.heading,
            DVec3::new(self.ticks.into(), (self.link as u8).into(), 0.0),
        ])
    }
}

#[inline]
fn heading(rules: &TorpedoRules, seen: &Target) -> DVec3 {
    let range_m = seen.position_m.length_squared().sqrt();
    if range_m == 0.0 {
        return DVec3::X;
    }
    let sight = seen.position_m * range_m.recip();
    if rules.guidance == Guidance::Pursuit {
        return sight;
    }
    let (closing_mps, acceleration_mps2) = (-seen.velocity_mps.dot(sight), rules.acceleration_mps2);
    let to_go_s =
        ((closing_mps * closing_mps + 2.0 * acceleration_mps2 * range_m).sqrt() - closing_mps) / acceleration_mps2;
    let crossing_mps = seen.velocity_mps + sight * closing_mps;
    let sideways = crossing_mps * (NAVIGATION_GAIN / (acceleration_mps2 * to_go_s.max(TICK_S)));
    let used = sideways.length_squared();
    if used < 1.0 { sideways + sight * (1.0 - used).sqrt() } else { sideways / used.sqrt() }
}
