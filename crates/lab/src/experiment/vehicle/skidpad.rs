//! `vehicle.skidpad`: the fastest steady circle, and how quickly the vehicle turns in.

use super::findings::not_modelled;
use super::{CarSample, OneVehicle, Outing, effective_tuning};
use crate::Problem;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, SKIDPAD};
use glam::DVec2;
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::vehicle::handling::{Chassis, Controls, CornerLimit, Course, Driver, Progress};
use shakedown_sim::vehicle::{KMH_PER_MPS, TopSpeed};
use shakedown_sim::{STANDARD_GRAVITY_MPS2, TICK_S};

pub const TURN_IN_TEST_KMH: f64 = 60.0;
const TURN_IN_TEST_MPS: f64 = TURN_IN_TEST_KMH / KMH_PER_MPS;
const LONGEST_TURN_IN_S: f64 = 20.0;
const SETTLED_WITHIN: f64 = 0.001;
/// The lap that is drawn is driven at this share of the limit, which leaves grip to steer with.
const SHOWN_SHARE: f64 = 0.97;
const LONGEST_SHOWN_S: f64 = 120.0;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The vehicle that circles.
        vehicle: String => "Vehicle".entry_of("vehicles");
        /// Of the circle. Raise it for a faster corner, where downforce counts for more.
        radius_m: f64 => "Radius".unit(Unit::Metres).limits(5.0..=1000.0).slider(10.0..=150.0).group("Circle");
    }

    pub struct Metrics {
        /// The most steady sideways acceleration, in the worse of the two directions.
        lateral_g: f64 => "Cornering".unit(Unit::Gravities);
        /// The fastest that both axles can hold the circle.
        speed_kmh: f64 => "Corner speed".unit(Unit::KilometresPerHour);
        /// From a sudden half stick at 60 km/h to nine tenths of the turn that it settles into.
        turn_in_s: Option<f64> => "Turn-in".unit(Unit::Seconds);
        /// Half the distance between the wheels, over the height of the weight. Two-wheelers lean and have none.
        tips_at_g: Option<f64> => "Tips at".unit(Unit::Gravities);
        /// What stops it circling faster.
        limit: CornerLimit => "Limited by";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { vehicle: OneVehicle::default().vehicle, radius_m: 30.0 }
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub circling: Outing,
    /// Time, and the share of the settled turn.
    pub turn_in: Vec<[f64; 2]>,
}

/// How the turn builds after a sudden half stick, with the speed held, until it has settled.
pub fn turn_in(chassis: &Chassis, tick_s: f64) -> Vec<[f64; 2]> {
    // A quick vehicle turns in within a dozen ticks, which is too few to time it by.
    let dt_s = tick_s / 4.0;
    let mut state = chassis.rolling(DVec2::ZERO, DVec2::X, TURN_IN_TEST_MPS);
    let (mut rates, mut has_settled) = (vec![[0.0; 2]], false);
    while !has_settled && state.time_s < LONGEST_TURN_IN_S {
        // In neutral, so that the engine plays no part.
        (state.velocity_mps.x, state.shifting_s) = (TURN_IN_TEST_MPS, 1.0);
        chassis.step(&mut state, Controls { steer: 0.5, ..Controls::default() }, dt_s);
        rates.push([state.time_s, state.yaw_rad_per_s]);
        // Two looks back, because the top of an overshoot is level too.
        let is_as_at = |back_s: f64| {
            let then = rates[rates.len().saturating_sub((back_s / dt_s) as usize)][1];
            (state.yaw_rad_per_s - then).abs() < SETTLED_WITHIN * state.yaw_rad_per_s
        };
        has_settled = is_as_at(0.15) && is_as_at(0.4);
    }
    rates.iter().map(|&[time_s, rate]| [time_s, rate / state.yaw_rad_per_s.max(1e-9)]).collect()
}

pub fn time_to_nine_tenths_s(response: &[[f64; 2]]) -> Option<f64> {
    let pair = response.windows(2).find(|pair| pair[1][1] >= 0.9)?;
    let ([from_s, from], [to_s, to]) = (pair[0], pair[1]);
    Some(from_s + (to_s - from_s) * (0.9 - from) / (to - from))
}

/// One lap of the circle, at a held speed.
pub fn circle(chassis: &Chassis, radius_m: f64, speed_mps: f64) -> Outing {
    let course = Course::circle(radius_m);
    let (driver, mut outing) = (Driver::steady(chassis, &course, speed_mps), Outing::default());
    let mut state = chassis.rolling(DVec2::ZERO, DVec2::X, speed_mps);
    (state.yaw_rad_per_s, state.steer_tangent) =
        (speed_mps / radius_m, (chassis.wheelbase_m / radius_m).min(chassis.lock_tangent));
    let mut progress = Progress::default();
    outing.push(CarSample { state, ..CarSample::default() });
    while speed_mps > 0.0 && progress.along_m < course.length_m() && state.time_s < LONGEST_SHOWN_S {
        let controls = driver.controls(&state, progress);
        chassis.step(&mut state, controls, TICK_S);
        progress = course.follow(progress, state.position_m);
        outing.offer(CarSample { state, controls, progress });
    }
    outing
}

pub struct Skidpad;

impl Experiment for Skidpad {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &SKIDPAD
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let effective = effective_tuning(context, &inputs.vehicle)?;
        let chassis = Chassis::new(&effective);
        let (speed_mps, limit) = chassis.cornering_mps(inputs.radius_m, TopSpeed::of(&chassis.drivetrain).speed_mps);
        let response = turn_in(&chassis, TICK_S);
        let metrics = Metrics {
            lateral_g: speed_mps * speed_mps / inputs.radius_m / STANDARD_GRAVITY_MPS2,
            speed_kmh: speed_mps * KMH_PER_MPS,
            turn_in_s: time_to_nine_tenths_s(&response),
            tips_at_g: Some(chassis.tipping_ratio()).filter(|ratio| ratio.is_finite()),
            limit,
        };
        let hash = response
            .iter()
            .step_by(60)
            .fold(StateHash::default().number(speed_mps), |hash, point| hash.number(point[1]));
        if let Some(trace) = trace {
            *trace = Trace { circling: circle(&chassis, inputs.radius_m, SHOWN_SHARE * speed_mps), turn_in: response };
        }
        let finding = match limit {
            CornerLimit::Tipping => Some(Finding::warning(
                "tips",
                "It tips before it slides",
                "The inner wheels lift while the tyres still have grip. Lower the weight or widen the vehicle.",
            )),
            CornerLimit::Lock => {
                let tightest = context.show(chassis.wheelbase_m / chassis.lock_tangent, Unit::Metres);
                Some(Finding::warning(
                    "circle_too_tight",
                    "It cannot turn this tightly",
                    format!("On full lock its radius is {tightest}."),
                ))
            }
            CornerLimit::TopSpeed => Some(Finding::note(
                "too_slow_to_slide",
                "It cannot go fast enough to slide",
                "Its top speed holds the circle. Try a smaller radius.",
            )),
            CornerLimit::Grip => None,
        };
        Ok(Outcome { metrics, findings: finding.into_iter().chain(not_modelled(effective.base)).collect(), hash })
    }
}
