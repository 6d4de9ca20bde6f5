//! `weapon.range`: one shot at a ship, flown to where it really passes.

use super::torpedo_miss::Fired;
use super::{armoury, intercept};
use crate::Problem;
use crate::catalog::{CatalogId, Entry};
use crate::document::Owner;
use crate::experiment::ship::{Flight, FlightSample, ship_of};
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, RANGE, Series, Timed};
use crate::quantity::round_to_digits;
use glam::DVec3;
use shakedown_sim::combat::range::{Evasion, Quarry, Watch, chase, shoot};
use shakedown_sim::combat::{Arm, Armoury};
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::random::Random;
use shakedown_sim::ship::{Hull, Ship, ShipState};
use shakedown_sim::weapon::{self, Link, NoShot, Pass, Target};
use std::sync::Arc;

const MOST_HULLS: usize = 8;

shakedown_sim::choices! {
    pub enum Verdict {
        Hit = "hit" => "Hit",
        Dodged = "dodged" => "Dodged",
        Overshoots = "overshoots" => "Torpedo misses",
        OutOfRange = "out_of_range" => "Out of range",
        TooFast = "target_too_fast" => "Crosses too fast",
        Outruns = "target_outruns" => "Outruns the shot",
        NoTracking = "tracking_too_poor" => "Tracking too poor",
    }
}

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull that is shot at.
        ship: String => "Target".entry_of("ships");
        /// What is fired.
        weapon: Arm => "Weapon";
        /// From the gun to the target, when the shot is fired.
        range_m: f64 => "Target range".unit(Unit::Metres).limits(1.0..=1e8).slider(500.0..=7e4).group("Target");
        /// The target’s speed across the line of fire.
        crossing_mps: f64 => "Crossing speed".unit(Unit::MetresPerSecond).limits(0.0..=1e8).slider(0.0..=2000.0).group("Target");
        /// The target’s speed towards the gun. Below zero it is running away.
        closing_mps: f64 => "Closing speed".unit(Unit::MetresPerSecond).limits(-1e7..=1e7).slider(-2000.0..=2000.0).group("Target");
        /// What it does from the moment of the shot. It is already broadside on, which is its best case.
        evasion: Evasion => "Evasion".group("Target");
        /// How well the sensors hold the target. Lower it to see where a gun holds its fire.
        tracking_quality: f64 => "Tracking quality".unit(Unit::Share).limits(0.0..=1.0).group("Shooter");
        /// The state of the comms that steer a torpedo.
        comms: Link => "Comms".group("Shooter");
        /// How often a jinking target picks a new heading.
        jink_s: f64 => "Jink every".unit(Unit::Seconds).limits(0.05..=600.0).slider(0.5..=15.0).group("Jinks");
        /// Picks the jinks.
        seed: Count => "Seed".limits(0.0..=1e9).slider(0.0..=100.0).group("Jinks");
    }

    pub struct Metrics {
        /// A solution only says where to aim. This says what the shot then does.
        verdict: Verdict => "Result";
        /// The solver’s answer for a gun; for a torpedo, the time to its closest pass.
        time_s: Option<f64> => "Flight time".unit(Unit::Seconds);
        /// The lesser root of the solver’s equation. One below zero lies in the past.
        first_root_s: Option<f64> => "First root".unit(Unit::Seconds);
        /// The greater root. The game takes the earliest that is not in the past.
        second_root_s: Option<f64> => "Second root".unit(Unit::Seconds);
        /// How far ahead of the target the gun aims.
        lead_m: Option<f64> => "Lead".unit(Unit::Metres);
        /// Between where the target is and where the gun must point.
        lead_angle_deg: Option<f64> => "Lead angle".unit(Unit::Degrees);
        /// The closest that a perfectly aimed shot comes to the target’s centre.
        miss_m: Option<f64> => "Miss distance".unit(Unit::Metres);
        /// The shot’s speed as it passes, seen from the gun.
        impact_speed_mps: Option<f64> => "Impact speed".unit(Unit::MetresPerSecond);
        /// The hull’s hit radius, and for a torpedo its fuze as well.
        lethal_m: f64 => "Hits within".unit(Unit::Metres);
        /// How far off the shot is if the target burns sideways all the while.
        dodge_m: Option<f64> => "Dodge".unit(Unit::Metres);
        /// The muzzle speed below which that burn takes the hull clear.
        dodgeable_below_mps: Option<f64> => "Dodgeable below".unit(Unit::MetresPerSecond);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            ship: "corvette".into(),
            weapon: Arm::Railgun,
            range_m: 40_000.0,
            crossing_mps: 500.0,
            closing_mps: 0.0,
            evasion: Evasion::Coasting,
            tracking_quality: 1.0,
            comms: Link::Full,
            jink_s: 4.0,
            seed: Count(1),
        }
    }
}

impl Inputs {
    pub fn target(&self) -> Target {
        Target {
            position_m: DVec3::X * self.range_m,
            velocity_mps: DVec3::new(-self.closing_mps, self.crossing_mps, 0.0),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ShotSample {
    pub time_s: f64,
    pub position_m: DVec3,
}

impl Timed for ShotSample {
    fn time_s(&self) -> f64 {
        self.time_s
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub shot: Series<ShotSample>,
    pub target: Flight,
    pub aim_point_m: Option<DVec3>,
    /// The same shot at each hull.
    pub hulls: Vec<(Arc<Entry>, Metrics)>,
}

/// A weapon, a target and the shot between them.
struct Trial<'a> {
    inputs: &'a Inputs,
    armoury: &'a Armoury,
    ship: Ship,
    lethal_m: f64,
}

impl<'a> Trial<'a> {
    fn new(context: &mut Context, inputs: &'a Inputs, armoury: &'a Armoury, id: &str) -> Result<Self, Problem> {
        let fuze_m = if inputs.weapon == Arm::Torpedo { armoury.torpedo.fuze_m } else { 0.0 };
        Ok(Self {
            inputs,
            armoury,
            lethal_m: context.entry::<Hull>("ship", id)?.radius_m + fuze_m,
            ship: ship_of(context, id)?,
        })
    }

    fn quarry(&self, evasion: Evasion) -> Quarry {
        Quarry::new(self.ship, self.inputs.target(), evasion, self.inputs.jink_s, Random::new(self.inputs.seed.0, 0))
    }

    /// Nothing for a torpedo, which needs no solution.
    fn solution(&self) -> Option<Result<weapon::Intercept, NoShot>> {
        Some(weapon::solve(self.armoury.gun(self.inputs.weapon)?, &self.inputs.target(), self.inputs.tracking_quality))
    }

    fn fire(&self, evasion: Evasion, watch: Watch) -> Result<Pass, NoShot> {
        Ok(match self.armoury.gun(self.inputs.weapon).zip(self.solution()) {
            Some((gun, solution)) => shoot(gun, solution?.impact_point_m, self.quarry(evasion), watch),
            None => chase(&self.armoury.torpedo, self.inputs.comms, self.lethal_m, self.quarry(evasion), watch),
        })
    }

    fn metrics(&self, watch: Watch) -> Metrics {
        let (inputs, target, gun) = (self.inputs, self.inputs.target(), self.armoury.gun(self.inputs.weapon));
        let (fired, solved) = (self.fire(inputs.evasion, watch), self.solution().and_then(Result::ok));
        let [first_root_s, second_root_s] = gun.map_or([None; 2], |gun| weapon::roots_s(gun, &target));
        let dodged = if inputs.evasion == Evasion::Burning { fired } else { self.fire(Evasion::Burning, None) };
        let clear_s = (2.0 * self.lethal_m / self.ship.acceleration_mps2).sqrt();
        Metrics {
            verdict: match fired {
                Ok(pass) if pass.miss_m <= self.lethal_m => Verdict::Hit,
                Ok(_) if gun.is_some() => Verdict::Dodged,
                Ok(_) => Verdict::Overshoots,
                Err(NoShot::OutOfRange(_)) => Verdict::OutOfRange,
                Err(NoShot::CrossesTooFast) => Verdict::TooFast,
                Err(NoShot::Outruns) => Verdict::Outruns,
                Err(NoShot::TrackingTooPoor) => Verdict::NoTracking,
            },
            time_s: solved.map(|solved| solved.time_s).or(fired.ok().map(|pass| pass.time_s)),
            first_root_s,
            second_root_s,
            lead_m: solved.map(|solved| solved.impact_point_m.distance(target.position_m)),
            lead_angle_deg: solved.map(|solved| intercept::lead_angle_deg(&target, solved.impact_point_m)),
            miss_m: fired.ok().map(|pass| pass.miss_m),
            impact_speed_mps: fired.ok().map(|pass| pass.shot_velocity_mps.length()),
            lethal_m: self.lethal_m,
            dodge_m: dodged.ok().map(|pass| pass.miss_m),
            dodgeable_below_mps: gun
                .map(|_| target.position_at(clear_s).length() / clear_s)
                .filter(|speed| speed.is_finite()),
        }
    }

    fn traced(&self, trace: &mut Trace) -> Metrics {
        let mut sample = |time_s, position_m, state: &ShipState, is_end: bool| {
            let (shot, target) =
                (ShotSample { time_s, position_m }, FlightSample::unplanned(time_s, *state, DVec3::ZERO));
            if is_end {
                trace.shot.push(shot);
                trace.target.push(target);
            } else {
                trace.shot.offer(shot);
                trace.target.offer(target);
            }
        };
        let mut last = (0.0, DVec3::ZERO, self.quarry(self.inputs.evasion).state);
        let metrics = self.metrics(Some(&mut |time_s, position_m, state| {
            sample(last.0, last.1, &last.2, last.0 == 0.0);
            last = (time_s, position_m, *state);
        }));
        sample(last.0, last.1, &last.2, true);
        trace.aim_point_m = self.solution().and_then(Result::ok).map(|solved| solved.impact_point_m);
        metrics
    }
}

pub struct Range;

impl Experiment for Range {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &RANGE
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let armoury = armoury(context)?;
        let trial = Trial::new(context, inputs, &armoury, &inputs.ship)?;
        let metrics = match trace {
            Some(trace) => {
                for entry in context.whole(CatalogId::Ships).entries().take(MOST_HULLS) {
                    trace.hulls.push((entry.clone(), Trial::new(context, inputs, &armoury, entry.id())?.metrics(None)));
                }
                trial.traced(trace)
            }
            None => trial.metrics(None),
        };
        let numbers = [metrics.time_s, metrics.miss_m, metrics.impact_speed_mps].into_iter().flatten();
        let hash = numbers.fold(StateHash::default().bytes(metrics.verdict.key().as_bytes()), StateHash::number);
        Ok(Outcome { findings: findings(context, &trial, &metrics), metrics, hash })
    }
}

fn findings(context: &Context, trial: &Trial, metrics: &Metrics) -> Vec<Finding> {
    let (inputs, metres) = (trial.inputs, |metres| context.show(metres, Unit::Metres));
    let (Some(miss_m), Some(dodge_m)) = (metrics.miss_m, metrics.dodge_m) else {
        let refusal = trial.armoury.gun(inputs.weapon).zip(trial.solution().and_then(Result::err));
        let explain = |(gun, refusal)| {
            intercept::explain(context, refusal, (inputs.weapon.key(), gun), &inputs.target(), inputs.tracking_quality)
        };
        return refusal.map(explain).into_iter().collect();
    };
    if inputs.weapon == Arm::Torpedo {
        let fired = Fired {
            rules: &trial.armoury.torpedo,
            comms: inputs.comms,
            lethal_m: metrics.lethal_m,
            quarry: &|| trial.quarry(inputs.evasion),
        };
        return fired.why_it_missed(context, miss_m).into_iter().collect();
    }
    let cause = format!(
        "A full sideways burn moves the hull {} while the shot flies, and its radius is {}.",
        metres(dodge_m),
        metres(metrics.lethal_m)
    );
    if dodge_m > metrics.lethal_m {
        return vec![Finding::note("can_be_dodged", "This shot can be dodged", cause)];
    }
    let finding = Finding::warning("cannot_be_dodged", "This shot cannot be dodged", cause);
    vec![match metrics.dodgeable_below_mps.map(|speed_mps| round_to_digits(0.999 * speed_mps, 4)) {
        Some(speed_mps) => finding.fixed_by(
            format!("Slow the shot to {}", context.show(speed_mps, Unit::MetresPerSecond)),
            [Owner::entry(CatalogId::Weapons, inputs.weapon.key()).set("muzzle_speed_mps", speed_mps)],
        ),
        None => finding,
    }]
}
