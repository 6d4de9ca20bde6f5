//! `weapon.intercept`: the lead solver's answer, and a shot fired at it.

use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Experiment, Finding, INTERCEPT, Listing, Outcome};
use glam::DVec3;
use shakedown_sim::RADIANS_PER_DEGREE;
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::weapon::{self, NoShot, Pass, Target, Weapon};

shakedown_sim::declare! {
    pub struct Inputs {
        /// The gun that fires.
        weapon: String => "Weapon".entry_of("weapons");
        /// Where the target is, seen from the gun. X is forward, Y right and Z up.
        target_position_m: DVec3 => "Position".unit(Unit::Metres).limits(-1e9..=1e9).slider(-6e4..=6e4).group("Target");
        /// How the target moves, seen from the gun. Shots inherit the shooter’s own velocity.
        target_velocity_mps: DVec3 => "Velocity"
            .unit(Unit::MetresPerSecond).limits(-1e7..=1e7).slider(-1e4..=1e4).group("Target");
        /// How well the sensors hold the target. Lower it to see where a gun holds its fire.
        tracking_quality: f64 => "Tracking quality".unit(Unit::Share).limits(0.0..=1.0).group("Target");
    }

    #[derive(Default)]
    pub struct Metrics {
        /// Whether a shot can meet the target within range.
        solved: bool => "Firing solution";
        /// The earliest time at which a shot can be where the target will be.
        time_s: Option<f64> => "Flight time".unit(Unit::Seconds);
        /// The lesser root of the solver’s equation. One below zero lies in the past.
        first_root_s: Option<f64> => "First root".unit(Unit::Seconds);
        /// The greater root. The game takes the earliest that is not in the past.
        second_root_s: Option<f64> => "Second root".unit(Unit::Seconds);
        /// The point to aim at.
        impact_point_m: Option<DVec3> => "Impact point".unit(Unit::Metres);
        /// Why there is no solution.
        failure: Option<String> => "Reason";
        /// From the gun to the point of impact, which is where range is tested.
        impact_range_m: Option<f64> => "Impact range".unit(Unit::Metres);
        /// How far the target moves while the shot flies.
        lead_m: Option<f64> => "Lead".unit(Unit::Metres);
        /// Between where the target is and where the gun must point.
        lead_angle_deg: Option<f64> => "Lead angle".unit(Unit::Degrees);
        /// The closest that a shot fired at the impact point comes to the target.
        miss_m: Option<f64> => "Miss distance".unit(Unit::Metres);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            weapon: "pdc".into(),
            target_position_m: DVec3::new(6500.0, 2500.0, 0.0),
            target_velocity_mps: DVec3::new(-1200.0, -3600.0, 0.0),
            tracking_quality: 1.0,
        }
    }
}

impl Inputs {
    pub fn target(&self) -> Target {
        Target { position_m: self.target_position_m, velocity_mps: self.target_velocity_mps }
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub shot: Option<Pass>,
    pub refusal: Option<NoShot>,
}

/// A few words for a refusal; the `failure` metric has the whole sentence.
pub fn headline(refusal: NoShot) -> &'static str {
    match refusal {
        NoShot::TrackingTooPoor => "Tracking is too poor",
        NoShot::Outruns => "The target outruns the shot",
        NoShot::CrossesTooFast => "The target crosses too fast",
        NoShot::OutOfRange(_) => "Out of range",
    }
}

pub struct Intercept;

impl Experiment for Intercept {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &INTERCEPT
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let gun: &Weapon = context.entry("weapon", &inputs.weapon)?;
        let target = inputs.target();
        let solution = weapon::solve(gun, &target, inputs.tracking_quality);
        let shot = solution.ok().map(|intercept| weapon::fire(gun, intercept.impact_point_m, &target));
        if let Some(trace) = trace {
            *trace = Trace { shot, refusal: solution.err() };
        }
        let hash = StateHash::default().vector(target.position_m).vector(target.velocity_mps);
        let [first_root_s, second_root_s] = weapon::roots_s(gun, &target);
        let roots = Metrics { first_root_s, second_root_s, ..Metrics::default() };
        Ok(match solution {
            Ok(weapon::Intercept { time_s, impact_point_m }) => {
                let metrics = Metrics {
                    solved: true,
                    time_s: Some(time_s),
                    impact_point_m: Some(impact_point_m),
                    impact_range_m: Some(impact_point_m.length()),
                    lead_m: Some(impact_point_m.distance(target.position_m)),
                    lead_angle_deg: Some(lead_angle_deg(&target, impact_point_m)),
                    miss_m: shot.map(|shot| shot.miss_m),
                    ..roots
                };
                let findings = (target.position_m.length() > gun.range_m).then(|| {
                    let detail = "The game tests range at the point of impact, and the target flies into it.";
                    Finding::note("fires_beyond_range", "It fires at a target that is still out of range", detail)
                });
                Outcome {
                    metrics,
                    findings: findings.into_iter().collect(),
                    hash: hash.number(time_s).vector(impact_point_m),
                }
            }
            Err(refusal) => {
                let finding = explain(context, refusal, (&inputs.weapon, gun), &target, inputs.tracking_quality);
                let metrics = Metrics { failure: Some(format!("{}. {}", finding.title, finding.detail)), ..roots };
                Outcome { metrics, hash: hash.bytes(finding.id.as_bytes()), findings: vec![finding] }
            }
        })
    }
}

pub(super) fn lead_angle_deg(target: &Target, aim_point_m: DVec3) -> f64 {
    shakedown_sim::angle_between(target.position_m, aim_point_m) / RADIANS_PER_DEGREE
}

pub(super) fn explain(
    context: &Context,
    refusal: NoShot,
    (id, gun): (&str, &Weapon),
    target: &Target,
    tracking_quality: f64,
) -> Finding {
    let speed = |mps| context.show(mps, Unit::MetresPerSecond);
    let (target_speed, shot_speed) = (speed(target.velocity_mps.length()), speed(gun.muzzle_speed_mps));
    let warning = |id, detail: String| Finding::warning(id, headline(refusal), detail);
    match refusal {
        NoShot::TrackingTooPoor => {
            let [needed, quality] =
                [gun.least_tracking, tracking_quality].map(|share| context.units.show(share, Unit::Share));
            warning("tracking_too_poor", format!("The gun needs {needed} tracking to fire, and it has {quality}."))
        }
        NoShot::Outruns => warning(
            "target_outruns",
            format!(
                "There is no solution: it is not closing, and at {target_speed} a {shot_speed} shot never catches it."
            ),
        ),
        NoShot::CrossesTooFast => warning(
            "target_too_fast",
            format!(
                "There is no solution: at {target_speed} it is past before a {shot_speed} shot can reach its path."
            ),
        ),
        NoShot::OutOfRange(intercept) => {
            let impact_m = intercept.impact_point_m.length();
            let [impact, range] = [impact_m, gun.range_m].map(|metres| context.units.show(metres, Unit::Metres));
            let finding =
                warning("out_of_range", format!("The impact would be at {impact}, and the gun reaches {range}."));
            let reach_m = libm::ceil(impact_m / 100.0) * 100.0;
            let extend = Owner::entry(CatalogId::Weapons, id).set("range_m", reach_m);
            finding.fixed_by(format!("Extend the range to {}", context.show(reach_m, Unit::Metres)), [extend])
        }
    }
}
