//! One shot from the origin at a ship that may try to get out of the way.

use crate::random::Random;
use crate::ship::rcs::Slew;
use crate::ship::{Ship, ShipState, attitude_towards, engine};
use crate::weapon::{Link, Pass, Target, Torpedo, TorpedoRules, Weapon};
use crate::{TICK_S, TICKS_PER_SECOND};
use glam::DVec3;

/// A slug that flies for longer than this is followed in longer steps, in which the target holds its heading.
const MOST_STEPS: f64 = 18_000.0;

crate::choices! {
    pub enum Evasion {
        Coasting = "coasting" => "Coasting",
        Burning = "burning" => "Burning sideways",
        Jinking = "jinking" => "Jinking",
    }
}

/// The target. It starts broadside on, and lights its engine at the moment of the shot.
#[derive(Clone, Copy, Debug)]
pub struct Quarry {
    pub state: ShipState,
    ship: Ship,
    slew: Slew,
    evasion: Evasion,
    jink_ticks: u32,
    heading: DVec3,
    ticks: u32,
    random: Random,
}

impl Quarry {
    pub fn new(ship: Ship, start: Target, evasion: Evasion, jink_s: f64, random: Random) -> Self {
        let attitude = attitude_towards(DVec3::Y, None, None);
        let state =
            ShipState { position_m: start.position_m, attitude, ..ShipState::launched(&ship, start.velocity_mps) };
        let jink_ticks = (jink_s * TICKS_PER_SECOND + 0.5).max(1.0) as u32;
        Self { state, ship, slew: Slew::new(&ship), evasion, jink_ticks, heading: DVec3::Y, ticks: 0, random }
    }

    fn motion(&self) -> Target {
        super::motion_of(&self.state)
    }

    /// A jink is a full burn while the nose swings to a new heading across the line of fire.
    fn step(&mut self, dt_s: f64) {
        if self.evasion == Evasion::Jinking {
            if self.ticks.is_multiple_of(self.jink_ticks) {
                let across = self.random.in_disc();
                self.heading = DVec3::new(0.0, across.x, across.y);
            }
            self.slew.turn(&mut self.state, self.heading);
        }
        engine::burn(&mut self.state, &self.ship, f64::from(self.evasion != Evasion::Coasting), dt_s);
        self.ticks += 1;
    }
}

/// Told the time, the shot's place and the target after each step.
pub type Watch<'a> = Option<&'a mut dyn FnMut(f64, DVec3, &ShipState)>;

/// The closest that a slug comes to the quarry, swept over every step.
pub fn shoot(gun: &Weapon, aim_point_m: DVec3, mut quarry: Quarry, mut watch: Watch) -> Pass {
    let shot_velocity_mps = aim_point_m.normalize_or(DVec3::X) * gun.muzzle_speed_mps;
    let due_s = aim_point_m.length() / gun.muzzle_speed_mps;
    let dt_s = TICK_S.max(due_s / MOST_STEPS);
    let mut best = Pass { shot_velocity_mps, time_s: 0.0, miss_m: quarry.state.position_m.length() };
    for step in 0..2 * MOST_STEPS as u32 {
        let began_s = f64::from(step) * dt_s;
        let (from_m, shot_m) =
            (quarry.state.position_m - shot_velocity_mps * began_s, shot_velocity_mps * (began_s + dt_s));
        quarry.step(dt_s);
        let swept = Target { position_m: from_m, velocity_mps: (quarry.state.position_m - shot_m - from_m) / dt_s };
        let (within_s, miss_m) = swept.closest(0.0, dt_s);
        watch.iter_mut().for_each(|watch| watch(began_s + dt_s, shot_m, &quarry.state));
        if miss_m < best.miss_m {
            best = Pass { time_s: began_s + within_s, miss_m, ..best };
        }
        if within_s < dt_s && began_s + dt_s >= due_s {
            break;
        }
    }
    best
}

/// A torpedo's run, until it passes within `lethal_m` or is spent. Gives its closest pass.
pub fn chase(rules: &TorpedoRules, link: Link, lethal_m: f64, mut quarry: Quarry, mut watch: Watch) -> Pass {
    let mut torpedo = Torpedo::launched(DVec3::ZERO, DVec3::ZERO, link);
    let mut best = Pass { shot_velocity_mps: DVec3::ZERO, time_s: 0.0, miss_m: quarry.state.position_m.length() };
    loop {
        let began = quarry.motion();
        quarry.step(TICK_S);
        let progress = torpedo.step(rules, &began, quarry.state.position_m);
        watch.iter_mut().for_each(|watch| watch(torpedo.age_s(), torpedo.position_m, &quarry.state));
        let lost = progress.is_spent.then(|| Pass {
            shot_velocity_mps: torpedo.velocity_mps,
            time_s: torpedo.age_s(),
            miss_m: torpedo.position_m.distance(quarry.state.position_m),
        });
        if let Some(pass) = progress.pass.or(lost) {
            best = if pass.miss_m < best.miss_m { pass } else { best };
            if pass.miss_m <= lethal_m || progress.is_spent {
                return best;
            }
        }
    }
}
