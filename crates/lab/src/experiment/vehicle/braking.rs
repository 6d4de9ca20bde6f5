//! `vehicle.braking`: full stops in a row, with the wheel held straight.

use super::findings::not_modelled;
use super::{CarSample, OneVehicle, Outing, effective_tuning};
use crate::Problem;
use crate::experiment::{BRAKING, Context, Experiment, Finding, Listing, Outcome};
use glam::DVec2;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::vehicle::handling::{CarState, Chassis, Controls};
use shakedown_sim::vehicle::{Effective, KMH_PER_MPS, TopSpeed};
use shakedown_sim::{STANDARD_GRAVITY_MPS2, TICK_S};

const LONGEST_STOP_S: f64 = 180.0;
/// The brakes cool for this long while the vehicle gets back up to speed.
const BETWEEN_STOPS_S: f64 = 15.0;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The vehicle that brakes.
        vehicle: String => "Vehicle".entry_of("vehicles");
        /// Each stop starts here, or at the vehicle's top speed if that is lower.
        speed_kmh: f64 => "From".unit(Unit::KilometresPerHour).limits(1.0..=2000.0).slider(20.0..=300.0).group("Brake test");
        /// Stops in a row, 15 s apart. Raise it to bring out drum fade.
        stops: Count => "Stops".limits(1.0..=10.0).group("Brake test");
    }

    pub struct Metrics {
        /// The first stop, on cold brakes, with the air and engine braking helping.
        distance_m: Option<f64> => "Stopping distance".unit(Unit::Metres);
        /// The first stop, from the pedal going down.
        time_s: Option<f64> => "Stopping time".unit(Unit::Seconds);
        /// Drums are hot by now, and discs do not fade.
        last_distance_m: Option<f64> => "Last stop".unit(Unit::Metres);
        /// How far off its line the first stop ends. A flat tyre brakes less on its side.
        pull_m: Option<f64> => "Pulls aside".unit(Unit::Metres);
        /// Where each stop starts.
        start_kmh: f64 => "From".unit(Unit::KilometresPerHour);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { vehicle: OneVehicle::default().vehicle, speed_kmh: 100.0, stops: Count(5) }
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub first_stop: Outing,
    pub distances_m: Vec<f64>,
}

/// No faster than the vehicle can go as it leaves the factory, so that damage does not shorten its stop.
pub fn start_mps(effective: &Effective, asked_kmh: f64) -> f64 {
    let top_mps = TopSpeed::of(&Effective::bare(effective.base, effective.rules).drivetrain()).speed_mps;
    if top_mps > 0.0 { top_mps.min(asked_kmh / KMH_PER_MPS) } else { asked_kmh / KMH_PER_MPS }
}

/// The state at rest, or nothing if it is still moving at the time limit.
pub fn stop(
    chassis: &Chassis,
    speed_mps: f64,
    heat_j_per_kg: f64,
    dt_s: f64,
    mut watch: impl FnMut(CarSample),
) -> Option<CarState> {
    let controls = Controls { brake: 1.0, ..Controls::default() };
    let mut state =
        CarState { brake_heat_j_per_kg: heat_j_per_kg, ..chassis.rolling(DVec2::ZERO, DVec2::X, speed_mps) };
    while state.time_s < LONGEST_STOP_S {
        watch(CarSample { state, controls, ..CarSample::default() });
        let (speed_mps, slowing_mps2) = (state.speed_mps(), state.acceleration_mps2.length_squared().sqrt());
        // The end is placed within the tick.
        if speed_mps <= 2.0 * slowing_mps2 * dt_s || speed_mps < 1e-3 {
            let left_s = speed_mps / slowing_mps2.max(1e-3);
            state.position_m += state.facing.rotate(state.velocity_mps) * (0.5 * left_s);
            state.distance_m += 0.5 * speed_mps * left_s;
            return Some(CarState { time_s: state.time_s + left_s, velocity_mps: DVec2::ZERO, ..state });
        }
        chassis.step(&mut state, controls, dt_s);
    }
    None
}

pub struct Braking;

impl Experiment for Braking {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &BRAKING
    }

    fn run(context: &mut Context, inputs: &Inputs, mut trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let effective = effective_tuning(context, &inputs.vehicle)?;
        let (chassis, speed_mps) = (Chassis::new(&effective), start_mps(&effective, inputs.speed_kmh));
        let first = stop(&chassis, speed_mps, 0.0, TICK_S, |sample| {
            trace.iter_mut().for_each(|trace| trace.first_stop.offer(sample))
        });
        let again = |last: &CarState| {
            stop(&chassis, speed_mps, Chassis::cooled(last.brake_heat_j_per_kg, BETWEEN_STOPS_S), TICK_S, |_| {})
        };
        let stops: Vec<_> = std::iter::successors(first, again).take(inputs.stops.0 as usize).collect();
        if let Some(trace) = trace {
            first.into_iter().for_each(|state| trace.first_stop.push(CarSample { state, ..CarSample::default() }));
            trace.distances_m = stops.iter().map(|state| state.distance_m).collect();
        }
        let metrics = Metrics {
            distance_m: first.map(|state| state.distance_m),
            time_s: first.map(|state| state.time_s),
            last_distance_m: stops.get(inputs.stops.0 as usize - 1).map(|state| state.distance_m),
            pull_m: first.map(|state| state.position_m.y.abs()),
            start_kmh: speed_mps * KMH_PER_MPS,
        };
        let mut findings = findings(context, &chassis, &metrics);
        findings.extend(not_modelled(effective.base));
        Ok(Outcome { metrics, findings, hash: stops.iter().fold(StateHash::default(), |hash, state| state.hash(hash)) })
    }
}

fn findings(context: &Context, chassis: &Chassis, metrics: &Metrics) -> Vec<Finding> {
    let (Some(cold_m), Some(pull_m)) = (metrics.distance_m, metrics.pull_m) else {
        return vec![Finding::warning(
            "does_not_stop",
            "It does not stop",
            "After three minutes on the brakes it is still moving.",
        )];
    };
    let mut findings = Vec::new();
    if let Some(hot_m) = metrics.last_distance_m.filter(|&hot_m| hot_m > 1.05 * cold_m) {
        let detail = format!(
            "The drums heat up, and the last stop takes {} more than the first.",
            context.show(hot_m - cold_m, Unit::Metres)
        );
        findings.push(Finding::warning("brakes_fade", "The brakes fade", detail));
    }
    if pull_m > 0.2 {
        let title = format!("It pulls {} aside", context.show(pull_m, Unit::Metres));
        findings.push(Finding::warning("pulls", title, "The tyres on one side brake harder than those on the other."));
    }
    let (asked_n, loads_n) =
        (chassis.brake_mps2 * chassis.drivetrain.mass_kg, chassis.loads_n(0.0, DVec2::NEG_X * chassis.brake_mps2));
    let grip_n = |tyres: [usize; 2]| tyres.map(|tyre| loads_n[tyre] * chassis.frictions[tyre]).iter().sum::<f64>();
    let front_slips = asked_n * chassis.front_brake_share > grip_n([0, 1]);
    let rear_slips = asked_n * (1.0 - chassis.front_brake_share) > grip_n([2, 3]);
    let asked = context.show(chassis.brake_mps2 / STANDARD_GRAVITY_MPS2, Unit::Gravities);
    findings.push(match (front_slips, rear_slips) {
        (false, false) => Finding::note(
            "limited_by_brakes",
            "The brakes limit the stop",
            format!("They ask for {asked}, and the tyres could give more."),
        ),
        (false, true) => Finding::note(
            "rear_tyres_limit",
            "The rear tyres run out of grip",
            "Braking moves weight off them, and more so the higher the weight sits.",
        ),
        (true, false) if asked_n <= grip_n([0, 1]) + grip_n([2, 3]) => Finding::note(
            "front_tyres_limit",
            "The front tyres run out of grip",
            "They are given too large a share of the braking, while the rear ones have grip to spare.",
        ),
        (true, _) => Finding::note(
            "limited_by_grip",
            "Grip limits the stop",
            format!("The brakes ask for {asked}, which is more than the tyres can give."),
        ),
    });
    findings
}
