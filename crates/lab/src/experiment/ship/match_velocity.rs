//! `ship.flip_and_burn`: the game's own routine, tick by tick.

use super::hull_findings::hull_findings;
use super::{Flight, FlightSample};
use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Experiment, FLIP_AND_BURN, Finding, Listing, Outcome};
use glam::DVec3;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::ship::flip_and_burn::FlipAndBurn;
use shakedown_sim::ship::{FlightMode, FlightRules, Ship, ShipState};
use shakedown_sim::{TICK_S, TICKS_PER_SECOND};

const LONGEST_RUN_S: f64 = 6.0 * 3600.0;
/// Without a stopping rule the routine never ends, so it is shown for this many half turns past its burn.
const FLIPS_SHOWN_UNSTOPPED: f64 = 5.0;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull that flies.
        ship: String => "Ship".entry_of("ships");
        /// The ship starts with its nose along this. X is forward, Y right and Z up.
        velocity_mps: DVec3 => "Start velocity"
            .unit(Unit::MetresPerSecond).limits(-1e7..=1e7).slider(-1000.0..=1000.0).group("Manoeuvre");
        /// The velocity to match. X is forward, Y right and Z up.
        target_velocity_mps: DVec3 => "Target velocity"
            .unit(Unit::MetresPerSecond).limits(-1e7..=1e7).slider(-1000.0..=1000.0).group("Manoeuvre");
        /// Fly for exactly this long, arrived or not. Left empty, the run ends with the manoeuvre.
        run_for_s: Option<f64> => "Run for"
            .unit(Unit::Seconds).limits(0.0..=LONGEST_RUN_S).slider(0.0..=600.0).derived().group("Manoeuvre");
    }

    pub struct Metrics {
        /// Whether the ship matched the target velocity and came to rest there.
        arrived: bool => "Arrived";
        /// Until the ship arrived, or else until the tank or the run ended.
        duration_s: f64 => "Time taken".unit(Unit::Seconds);
        /// The difference from the target velocity at the end.
        residual_mps: f64 => "Speed left".unit(Unit::MetresPerSecond);
        /// The engine and the thrusters together.
        propellant_used_kg: f64 => "Propellant used".unit(Unit::Kilograms);
        /// How often the nose drifted outside the aim gate, so that the engine was cut to turn again.
        re_aims: Count => "Re-aims";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        let velocity_mps = DVec3::X * 300.0;
        Self { ship: "corvette".into(), velocity_mps, target_velocity_mps: DVec3::ZERO, run_for_s: None }
    }
}

pub struct MatchVelocity;

impl Experiment for MatchVelocity {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Flight;

    fn listing() -> &'static Listing {
        &FLIP_AND_BURN
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Flight>) -> Result<Outcome<Metrics>, Problem> {
        let rules: &FlightRules = context.rules()?;
        let ship = super::ship_of(context, &inputs.ship)?;
        let flown = match trace {
            Some(flight) => fly_recorded(&ship, rules, inputs, flight),
            None => fly(&ship, rules, inputs, |_, _| {}),
        };
        let metrics = Metrics {
            arrived: flown.arrived,
            duration_s: f64::from(flown.manoeuvre_ticks) / TICKS_PER_SECOND,
            residual_mps: flown.end.velocity_mps.distance(inputs.target_velocity_mps),
            propellant_used_kg: ship.tank_kg - flown.end.propellant_kg,
            re_aims: Count(flown.re_aims),
        };
        let mut findings = findings(context, rules, &ship, &metrics, flown.end.propellant_kg);
        findings.extend(hull_findings(context, &inputs.ship, &ship, None));
        Ok(Outcome { metrics, findings, hash: flown.end.hash(StateHash::default()).whole(flown.ticks.into()) })
    }
}

struct Flown {
    end: ShipState,
    ticks: u32,
    manoeuvre_ticks: u32,
    arrived: bool,
    re_aims: u32,
}

fn fly(ship: &Ship, rules: &FlightRules, inputs: &Inputs, mut watch: impl FnMut(u32, &ShipState)) -> Flown {
    let routine = FlipAndBurn::new(ship, rules, inputs.target_velocity_mps);
    let burn_s = inputs.velocity_mps.distance(inputs.target_velocity_mps) / ship.acceleration_mps2;
    let unstopped_s = 1.1 * burn_s + FLIPS_SHOWN_UNSTOPPED * 180.0 / ship.rcs_deg_per_s;
    let longest_s = if rules.stops_on_arrival { LONGEST_RUN_S } else { unstopped_s.min(LONGEST_RUN_S) };
    let most_ticks = libm::round(inputs.run_for_s.unwrap_or(longest_s) / TICK_S) as u32;

    let mut state = ShipState::launched(ship, inputs.velocity_mps);
    let (mut ticks, mut ended_at, mut re_aims) = (0, None, 0);
    watch(0, &state);
    while ticks < most_ticks {
        if ended_at.is_none()
            && (routine.has_arrived(&state) || state.propellant_kg <= 0.0 || ship.acceleration_mps2 == 0.0)
        {
            ended_at = Some(ticks);
            if inputs.run_for_s.is_none() {
                break;
            }
        }
        let was_burning = state.mode == FlightMode::Burn;
        routine.step(&mut state);
        ticks += 1;
        re_aims += u32::from(was_burning && state.mode == FlightMode::Turn);
        watch(ticks, &state);
    }
    Flown {
        arrived: routine.has_arrived(&state),
        end: state,
        ticks,
        manoeuvre_ticks: ended_at.unwrap_or(ticks),
        re_aims,
    }
}

fn fly_recorded(ship: &Ship, rules: &FlightRules, inputs: &Inputs, flight: &mut Flight) -> Flown {
    let mut last: Option<FlightSample> = None;
    let flown = fly(ship, rules, inputs, |tick, &state| {
        let was_moving_mps = last.map_or(DVec3::ZERO, |last| last.state.velocity_mps);
        let now = FlightSample::unplanned(f64::from(tick) / TICKS_PER_SECOND, state, was_moving_mps);
        match last.replace(now) {
            Some(before) if before.phase != now.phase || tick == 1 => flight.push(before),
            Some(before) => flight.offer(before),
            None => {}
        }
    });
    last.into_iter().for_each(|end| flight.push(end));
    flown
}

fn findings(context: &Context, rules: &FlightRules, ship: &Ship, metrics: &Metrics, left_kg: f64) -> Vec<Finding> {
    let short = context.show(metrics.residual_mps, Unit::MetresPerSecond);
    let mut findings = Vec::new();
    if metrics.arrived {
    } else if ship.acceleration_mps2 == 0.0 {
        findings.push(Finding::warning(
            "no_thrust",
            "The ship cannot burn",
            format!("It stays {short} from the target velocity."),
        ));
    } else if left_kg <= 0.0 {
        let detail =
            format!("It is still {short} from the target velocity, and with no propellant it cannot even turn.");
        findings.push(Finding::warning("ran_dry", "The tank runs dry", detail));
    } else if !rules.stops_on_arrival && metrics.residual_mps <= 2.0 * ship.acceleration_mps2 * TICK_S {
        let detail =
            "As the game has it, the last tick burns at full throttle and overshoots, so the ship flips again.";
        let stop = Owner::rules(CatalogId::FlightRules).set("stops_on_arrival", true);
        findings.push(
            Finding::warning("never_settles", "The ship never settles", detail).fixed_by("Stop on arrival", [stop]),
        );
    } else {
        let detail = format!(
            "After {} it is {short} from the target velocity.",
            context.show(metrics.duration_s, Unit::Seconds)
        );
        findings.push(Finding::warning("out_of_time", "The run ends before the ship arrives", detail));
    }
    if let Count(count @ 1..) = metrics.re_aims {
        let title = if count == 1 {
            "Cuts the engine once to re-aim".into()
        } else {
            format!("Cuts the engine {count} times to re-aim")
        };
        let gate = context.show(rules.aim_gate_deg, Unit::Degrees);
        let detail =
            format!("It burns with the nose up to {gate} off, so the error grows until the gate stops the burn.");
        findings.push(Finding::note("re_aims", title, detail));
    }
    findings
}
