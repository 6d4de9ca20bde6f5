//! `ship.transit`: from rest to rest in the least time, as flown.

use super::hull_findings::hull_findings;
use super::{Flight, FlightSample};
use crate::Problem;
use crate::document::Owner;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, TRANSIT};
use glam::DVec3;
use serde_json::Value;
use shakedown_sim::TICKS_PER_SECOND;
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::ship::transit::{Impossible, LONGEST_TRIP_YEARS, Phase, Plan, Trip};
use shakedown_sim::ship::{FlightRules, Ship, ShipState};

const SAMPLES_IN_A_PHASE: u64 = 96;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull that flies.
        ship: String => "Ship".entry_of("ships");
        /// How far away the target is. The ship starts at rest, nose on it, with a full tank.
        distance_m: f64 => "Distance".unit(Unit::Metres).limits(0.0..=1e13).slider(1e3..=1e7).group("Trip");
        /// The most throttle that the plan may use. Lower it for a gentler ride on less propellant.
        throttle: f64 => "Throttle".unit(Unit::Share).limits(0.01..=1.0).slider(0.05..=1.0).group("Trip");
        /// Where the flip starts. Left to the plan, the ship stops on the target; raise it and it overshoots.
        flip_at_m: Option<f64> => "Flip at"
            .unit(Unit::Metres).limits(0.0..=1e13).slider(1e3..=1e7).derived().group("Trip");
    }

    #[derive(Default)]
    pub struct Metrics {
        /// From the first tick of the burn to the last of the braking, flown through the game’s own steps.
        duration_s: Option<f64> => "Trip time".unit(Unit::Seconds);
        /// Short of halfway, because the ship drifts on while it turns.
        flip_at_m: Option<f64> => "Flip starts at".unit(Unit::Metres);
        /// The speed at which the engine is cut before the flip.
        peak_speed_mps: Option<f64> => "Peak speed".unit(Unit::MetresPerSecond);
        /// Both burns, and the thrusters during the flip.
        propellant_used_kg: Option<f64> => "Propellant used".unit(Unit::Kilograms);
        /// How far from the target the ship comes to rest.
        miss_m: Option<f64> => "Arrival error".unit(Unit::Metres);
        /// The speed that is left at the end.
        residual_mps: Option<f64> => "Speed left".unit(Unit::MetresPerSecond);
        /// Time spent drifting because the tank cannot feed a burn all the way.
        coast_s: Option<f64> => "Coast".unit(Unit::Seconds);
        /// Whether the ship ends within the boarding clamp’s range and drift.
        can_clamp: bool => "Inside the clamp gate";
        /// How long a full tank lasts at full throttle.
        endurance_s: Option<f64> => "Endurance".unit(Unit::Seconds);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { ship: "corvette".into(), distance_m: 100_000.0, throttle: 1.0, flip_at_m: None }
    }
}

pub struct Transit;

impl Experiment for Transit {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Flight;

    fn listing() -> &'static Listing {
        &TRANSIT
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Flight>) -> Result<Outcome<Metrics>, Problem> {
        let rules: &FlightRules = context.rules()?;
        let ship = Ship::new(context.entry("ship", &inputs.ship)?, rules);
        let trip = Trip { distance_m: inputs.distance_m, most_throttle: inputs.throttle, flip_at_m: inputs.flip_at_m };
        let planned = Plan::fastest(&ship, &trip);
        let plan = planned.unwrap_or_default();
        let Flown { end, at_flip, ticks } = fly(&plan, &ship, trace);

        let mut metrics = Metrics { endurance_s: ship.endurance_s(), ..Metrics::default() };
        let mut findings = Vec::new();
        if let Err(impossible) = planned {
            findings.push(refusal(context, impossible, &ship));
        } else {
            let (miss_m, residual_mps) =
                (end.position_m.distance(DVec3::X * trip.distance_m), end.velocity_mps.length());
            let coast_s = plan.coast_ticks as f64 / TICKS_PER_SECOND;
            metrics = Metrics {
                duration_s: Some(ticks as f64 / TICKS_PER_SECOND),
                flip_at_m: Some(at_flip.position_m.x),
                peak_speed_mps: Some(at_flip.velocity_mps.length()),
                propellant_used_kg: Some(ship.tank_kg - end.propellant_kg),
                miss_m: Some(miss_m),
                residual_mps: Some(residual_mps),
                coast_s: Some(coast_s),
                can_clamp: miss_m <= rules.clamp_range_m && residual_mps <= rules.clamp_drift_mps,
                ..metrics
            };
            if trip.flip_at_m.is_some() && !metrics.can_clamp {
                findings.push(missed(context, end.position_m.x - trip.distance_m, &plan, &at_flip));
            }
            if plan.coast_ticks > 0 {
                let coast = context.show(coast_s, Unit::Seconds);
                let detail = format!(
                    "The tank cannot feed a burn all the way, so the ship drifts for {coast} and arrives empty."
                );
                findings.push(Finding::warning("needs_coast", "This trip needs a coast", detail));
            }
        }
        findings.extend(hull_findings(context, &inputs.ship, &ship));
        Ok(Outcome { metrics, findings, hash: end.hash(at_flip.hash(StateHash::default())).whole(ticks) })
    }
}

struct Flown {
    at_flip: ShipState,
    end: ShipState,
    ticks: u64,
}

fn fly(plan: &Plan, ship: &Ship, mut trace: Option<&mut Flight>) -> Flown {
    let mut state = ShipState::launched(ship, DVec3::ZERO);
    let (mut at_flip, mut ticks) = (state, 0);
    if let Some(flight) = &mut trace {
        flight.push(FlightSample { time_s: 0.0, state, phase: Phase::Coast });
    }
    for &phase in Phase::ALL {
        if phase == Phase::Flip {
            at_flip = state;
        }
        let (length, mut next_sample) = (plan.ticks_in(phase), 0);
        plan.fly(phase, ship, &mut state, |flown, &state| {
            if let Some(flight) = trace.as_mut().filter(|_| flown >= next_sample) {
                next_sample = length.min(flown + length.div_ceil(SAMPLES_IN_A_PHASE));
                flight.push(FlightSample { time_s: (ticks + flown) as f64 / TICKS_PER_SECOND, state, phase });
            }
        });
        ticks += length;
    }
    Flown { at_flip, end: state, ticks }
}

fn refusal(context: &Context, impossible: Impossible, ship: &Ship) -> Finding {
    let detail = match impossible {
        Impossible::NoPropellantToBurn { flip_needs_kg } => format!(
            "The flip alone takes {} of propellant and the tank holds {}, which leaves none to burn.",
            context.show(flip_needs_kg, Unit::Kilograms),
            context.show(ship.tank_kg, Unit::Kilograms),
        ),
        Impossible::TooLong => {
            format!("It would take over {LONGEST_TRIP_YEARS} years, the longest that the planner flies.")
        }
    };
    Finding::warning("impossible_trip", "This trip cannot be flown", detail)
}

fn missed(context: &Context, past_target_m: f64, plan: &Plan, at_flip: &ShipState) -> Finding {
    let by = context.show(past_target_m.abs(), Unit::Metres);
    let title = if past_target_m > 0.0 { format!("Overshoots by {by}") } else { format!("Stops {by} short") };
    let flip_s = plan.flip_ticks as f64 / TICKS_PER_SECOND;
    let detail = format!(
        "Braking takes as long as the burn did, and the ship drifts {} during its {} flip.",
        context.show(at_flip.velocity_mps.length() * flip_s, Unit::Metres),
        context.show(flip_s, Unit::Seconds),
    );
    Finding::warning("misses_target", title, detail)
        .fixed_by("Let the plan place the flip", [Owner::Inputs(&TRANSIT).set("flip_at_m", Value::Null)])
}
