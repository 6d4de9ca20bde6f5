//! `ship.transit`: a trip as planned and as flown. With its defaults it is from rest to rest in the least time.

use super::Flight;
use super::flight::Flying;
use super::hull_findings::hull_findings;
use crate::Problem;
use crate::document::Owner;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, TRANSIT};
use glam::DVec3;
use serde_json::Value;
use shakedown_sim::TICK_S;
use shakedown_sim::declare::{ItemNames, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::ship::boarding::Approach;
use shakedown_sim::ship::transit::{Destination, Impossible, LONGEST_TRIP_YEARS, Leg, Plan, Trip};
use shakedown_sim::ship::{FlightRules, Ship, ShipState, attitude_towards, direction};

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull that flies.
        ship: String => "Ship".entry_of("ships");
        /// From the start to where the target is when the trip begins.
        distance_m: f64 => "Distance".unit(Unit::Metres).limits(0.0..=1e13).slider(1e3..=1e7).group("Trip");
        /// The most throttle that the plan may use. Lower it for a gentler ride on less propellant.
        throttle: f64 => "Throttle".unit(Unit::Share).limits(0.01..=1.0).slider(0.05..=1.0).group("Trip");
        /// How far into the last leg the flip starts. Left to the plan, the ship stops on the target; raise it and
        /// it overshoots.
        flip_at_m: Option<f64> => "Flip at".unit(Unit::Metres).limits(0.0..=1e13).slider(1e3..=1e7).derived().group("Trip");
        /// The most propellant to spend. Lower it and the ship coasts.
        propellant_budget_kg: Option<f64> => "Budget".unit(Unit::Kilograms).limits(0.0..=1e9).slider(10.0..=1e6).group("Limits");
        /// With one, the plan spends the least propellant that still arrives in time.
        time_limit_s: Option<f64> => "Time limit".unit(Unit::Seconds).limits(0.0..=3e9).slider(10.0..=1e7).group("Limits");
        /// The length of the mission that this trip is part of. It changes no plan: a finding says whether the trip fits.
        mission_s: Option<f64> => "Mission lasts".unit(Unit::Seconds).limits(1.0..=3e9).slider(600.0..=1e5).group("Limits");
        /// The target's direction, to the right of forward.
        bearing_deg: f64 => "Bearing".unit(Unit::Degrees).limits(-180.0..=180.0).group("Target");
        /// The target's direction, above level.
        elevation_deg: f64 => "Elevation".unit(Unit::Degrees).limits(-90.0..=90.0).group("Target");
        /// The ship arrives moving with it. X is forward, Y right and Z up.
        target_velocity_mps: DVec3 => "Target velocity"
            .unit(Unit::MetresPerSecond).limits(-1e6..=1e6).slider(-1000.0..=1000.0).group("Target");
        /// Where the ship is. The target is placed from here; waypoints are not.
        start_position_m: DVec3 => "Start position".unit(Unit::Metres).limits(-1e12..=1e12).slider(-1e5..=1e5).group("Start");
        /// How the ship is already moving. X is forward, Y right and Z up.
        start_velocity_mps: DVec3 => "Start velocity"
            .unit(Unit::MetresPerSecond).limits(-1e6..=1e6).slider(-1000.0..=1000.0).group("Start");
        /// Where the nose points, to the right of forward. Left empty, it is on the first place to go.
        start_yaw_deg: Option<f64> => "Start yaw".unit(Unit::Degrees).limits(-180.0..=180.0).derived().group("Start");
        /// Where the nose points, above level. Left empty, it is on the first place to go.
        start_pitch_deg: Option<f64> => "Start pitch".unit(Unit::Degrees).limits(-90.0..=90.0).derived().group("Start");
        /// Places to pass through on the way, in order. X is forward, Y right and Z up.
        waypoints_m: Vec<DVec3> => "Waypoints"
            .unit(Unit::Metres).limits(-1e13..=1e13).slider(-2e5..=2e5).items(ItemNames::Numbered("Waypoint"), 0..=8).group("Waypoints");
    }

    #[derive(Default)]
    pub struct Metrics {
        /// From the first tick to the last, flown through the game’s own steps.
        duration_s: Option<f64> => "Trip time".unit(Unit::Seconds);
        /// Into the last leg. From rest it is short of halfway, because the ship drifts on while it turns.
        flip_at_m: Option<f64> => "Flip starts at".unit(Unit::Metres);
        /// The fastest that the ship moves.
        peak_speed_mps: Option<f64> => "Peak speed".unit(Unit::MetresPerSecond);
        /// Every burn, and the thrusters during every turn.
        propellant_used_kg: Option<f64> => "Propellant used".unit(Unit::Kilograms);
        /// How far from the target the ship ends.
        miss_m: Option<f64> => "Arrival error".unit(Unit::Metres);
        /// The speed that is left at the end, against the target’s.
        residual_mps: Option<f64> => "Speed left".unit(Unit::MetresPerSecond);
        /// Time spent drifting to save propellant.
        coast_s: Option<f64> => "Coast".unit(Unit::Seconds);
        /// Whether the ship ends within the boarding clamp’s range and drift.
        can_clamp: bool => "Inside the clamp gate";
        /// How long a full tank lasts at full throttle.
        endurance_s: Option<f64> => "Endurance".unit(Unit::Seconds);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            ship: "corvette".into(),
            distance_m: 100_000.0,
            throttle: 1.0,
            flip_at_m: None,
            propellant_budget_kg: None,
            time_limit_s: None,
            mission_s: None,
            bearing_deg: 0.0,
            elevation_deg: 0.0,
            target_velocity_mps: DVec3::ZERO,
            start_position_m: DVec3::ZERO,
            start_velocity_mps: DVec3::ZERO,
            start_yaw_deg: None,
            start_pitch_deg: None,
            waypoints_m: Vec::new(),
        }
    }
}

impl Inputs {
    pub fn target(&self) -> Destination {
        let position_m = self.start_position_m + direction(self.bearing_deg, self.elevation_deg) * self.distance_m;
        Destination { position_m, velocity_mps: self.target_velocity_mps, arrive_at_mps: self.target_velocity_mps }
    }

    pub fn trip(&self, ship: &Ship) -> Trip<'_> {
        let first_m = *self.waypoints_m.first().unwrap_or(&self.target().position_m) - self.start_position_m;
        let attitude = attitude_towards(first_m, self.start_yaw_deg, self.start_pitch_deg);
        Trip {
            start: ShipState {
                position_m: self.start_position_m,
                attitude,
                ..ShipState::launched(ship, self.start_velocity_mps)
            },
            waypoints_m: &self.waypoints_m,
            target: self.target(),
            most_throttle: self.throttle,
            budget_kg: self.propellant_budget_kg,
            time_limit_s: self.time_limit_s,
            flip_at_m: self.flip_at_m,
        }
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub flight: Flight,
    pub plan: Plan,
}

impl AsRef<Flight> for Trace {
    fn as_ref(&self) -> &Flight {
        &self.flight
    }
}

pub struct Transit;

impl Experiment for Transit {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &TRANSIT
    }

    fn run(context: &mut Context, inputs: &Inputs, mut trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let rules: &FlightRules = context.rules()?;
        let ship = super::ship_of(context, &inputs.ship)?;
        let trip = inputs.trip(&ship);
        let mut flying = Flying::new(ship, trip.start, trace.as_mut().map(|trace| &mut trace.flight));
        let mut metrics = Metrics { endurance_s: ship.endurance_s(), ..Metrics::default() };
        let planned = Plan::new(&ship, &trip);
        let mut findings = match &planned {
            Err(impossible) => vec![refusal(context, *impossible, inputs)],
            Ok(plan) => {
                flying.fly(plan, |_, _| {});
                let (end, target) = (flying.state, trip.target);
                let past_m = end.position_m - (target.position_m + target.velocity_mps * flying.time_s());
                let (miss_m, residual_mps) = (past_m.length(), end.velocity_mps.distance(target.velocity_mps));
                metrics = Metrics {
                    duration_s: Some(flying.time_s()),
                    flip_at_m: plan.legs.last().map(|leg| flying.last_flip_m.distance(leg.from.position_m)),
                    peak_speed_mps: Some(flying.peak_speed_mps),
                    propellant_used_kg: Some(ship.tank_kg - end.propellant_kg),
                    miss_m: Some(miss_m),
                    residual_mps: Some(residual_mps),
                    coast_s: Some(plan.coast_s()),
                    can_clamp: Approach([miss_m, residual_mps, 0.0]).can_clamp(rules),
                    ..metrics
                };
                let missed = plan.legs.last().filter(|_| !metrics.can_clamp).map(|leg| {
                    if inputs.flip_at_m.is_some() {
                        missed(context, past_m, leg)
                    } else {
                        let detail = format!(
                            "It ends {} off, as rounding adds up over so long a trip.",
                            context.show(miss_m, Unit::Metres)
                        );
                        Finding::warning("arrives_wide", "It arrives outside the clamp gate", detail)
                    }
                });
                missed.into_iter().chain(coasts(context, plan, inputs, &ship)).collect()
            }
        };
        let hash = flying.state.hash(StateHash::default()).vector(flying.last_flip_m).number(flying.time_s());
        findings.splice(
            0..0,
            inputs.mission_s.zip(metrics.duration_s).map(|(mission_s, trip_s)| mission_fit(context, mission_s, trip_s)),
        );
        let runs_dry = findings.iter().any(|finding| ["needs_coast", "impossible_trip"].contains(&finding.id));
        let about_the_hull = hull_findings(context, &inputs.ship, &ship, inputs.mission_s).into_iter();
        findings.extend(about_the_hull.filter(|finding| !(runs_dry && finding.id == "tank_outlasts_mission")));
        if let Some((trace, plan)) = trace.zip(planned.ok()) {
            trace.plan = plan;
        }
        Ok(Outcome { metrics, findings, hash })
    }
}

pub(super) fn why_not(context: &Context, impossible: Impossible) -> Finding {
    let detail = match impossible {
        Impossible::NeedsPropellant { needed_kg, allowed_kg } => {
            let [needed, allowed] = [needed_kg, allowed_kg].map(|kg| context.units.show(kg, Unit::Kilograms));
            format!("Its turns and burns take at least {needed} of propellant, and it has {allowed} to spend.")
        }
        Impossible::MissesTimeLimit { fastest_s } => format!(
            "The fastest plan that it can afford takes {}, which is over the time limit.",
            context.units.show(fastest_s, Unit::Seconds)
        ),
        Impossible::TooLong => {
            format!("It would take over {LONGEST_TRIP_YEARS} years, the longest that the planner flies.")
        }
        Impossible::NoThrust => "Damage has left the engine with no thrust.".to_owned(),
        Impossible::NoWayFound => "The planner finds no two burns that do it.".to_owned(),
    };
    Finding::warning("impossible_trip", "This trip cannot be flown", detail)
}

fn refusal(context: &Context, impossible: Impossible, inputs: &Inputs) -> Finding {
    let limits = [
        ("flip_at_m", inputs.flip_at_m),
        ("propellant_budget_kg", inputs.propellant_budget_kg),
        ("time_limit_s", inputs.time_limit_s),
    ];
    let lifted: Vec<_> = limits
        .iter()
        .filter(|(_, limit)| limit.is_some())
        .map(|(key, _)| Owner::Inputs(&TRANSIT).set(*key, Value::Null))
        .collect();
    if lifted.is_empty() {
        why_not(context, impossible)
    } else {
        why_not(context, impossible).fixed_by("Lift the trip’s limits", lifted)
    }
}

fn coasts(context: &Context, plan: &Plan, inputs: &Inputs, ship: &Ship) -> Option<Finding> {
    let coast = context.show(Some(plan.coast_s()).filter(|&seconds| seconds > 0.0)?, Unit::Seconds);
    Some(
        if inputs.time_limit_s.is_some()
            || inputs.propellant_budget_kg.is_some_and(|budget_kg| budget_kg < ship.tank_kg)
        {
            Finding::note(
                "coasts_by_choice",
                format!("It coasts for {coast}"),
                "That is what keeps to the limits that you set.",
            )
        } else {
            Finding::warning(
                "needs_coast",
                "This trip needs a coast",
                format!("The tank cannot feed a burn all the way, so the ship drifts for {coast} and arrives empty."),
            )
        },
    )
}

fn missed(context: &Context, past_m: DVec3, leg: &Leg) -> Finding {
    let by = context.show(past_m.length(), Unit::Metres);
    let title = if past_m.dot(leg.cruise_mps - leg.to.velocity_mps) > 0.0 {
        format!("Overshoots by {by}")
    } else {
        format!("Stops {by} short")
    };
    let (drift, flip) = (
        context.show(leg.cruise_mps.length() * leg.flip * TICK_S, Unit::Metres),
        context.show(leg.flip * TICK_S, Unit::Seconds),
    );
    Finding::warning(
        "misses_target",
        title,
        format!("All the speed must be burned off again, and the ship drifts {drift} during its {flip} flip."),
    )
    .fixed_by("Let the plan place the flip", [Owner::Inputs(&TRANSIT).set("flip_at_m", Value::Null)])
}

fn mission_fit(context: &Context, mission_s: f64, trip_s: f64) -> Finding {
    let [mission, trip, gap] =
        [mission_s, trip_s, (mission_s - trip_s).abs()].map(|seconds| context.show(seconds, Unit::Seconds));
    if trip_s <= mission_s {
        Finding::note(
            "fits_its_mission",
            format!("It fits its {mission}"),
            format!("The trip takes {trip}, which leaves {gap}."),
        )
    } else {
        Finding::warning(
            "overruns_its_mission",
            format!("It does not fit its {mission}"),
            format!("The trip takes {trip}, which is {gap} too long."),
        )
    }
}
