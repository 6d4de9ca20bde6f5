//! A whole trip: its legs, and how much they coast to meet a budget or a deadline.

use super::leg::{Departure, Destination, Leg, Means};
use crate::ship::rcs::Slew;
use crate::ship::{Ship, ShipState};
use crate::{TICK_S, last_where};
use glam::DVec3;

pub const LONGEST_TRIP_YEARS: f64 = 100.0;
const LONGEST_TRIP_S: f64 = LONGEST_TRIP_YEARS * 365.25 * 86_400.0;
/// Kept back so that rounding cannot empty the tank before the last tick.
const RESERVE_SHARE: f64 = 1e-9;
/// Waypoints are tried at these shares of the speed that a leg could build.
const PASSING_SHARES: [f64; 5] = [0.0, 0.3, 0.6, 0.9, 1.2];

#[derive(Clone, Debug, PartialEq)]
pub struct Trip<'a> {
    pub start: ShipState,
    /// Fixed places to pass through, in order.
    pub waypoints_m: &'a [DVec3],
    pub target: Destination,
    pub most_throttle: f64,
    pub budget_kg: Option<f64>,
    /// With one, the plan uses the least propellant that makes it. Without, the least time.
    pub time_limit_s: Option<f64>,
    /// Flip this far into the last leg, wherever the ship then stops.
    pub flip_at_m: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub legs: Vec<Leg>,
    pub duration_s: f64,
    pub propellant_kg: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impossible {
    /// Not at any pace.
    NeedsPropellant {
        needed_kg: f64,
        allowed_kg: f64,
    },
    MissesTimeLimit {
        fastest_s: f64,
    },
    TooLong,
    NoThrust,
    NoWayFound,
}

struct Planner<'a> {
    trip: &'a Trip<'a>,
    means: Means,
    passing_share: f64,
}

impl Plan {
    pub fn new(ship: &Ship, trip: &Trip) -> Result<Self, Impossible> {
        if ship.acceleration_mps2 == 0.0 {
            return Err(Impossible::NoThrust);
        }
        let planner = Planner::new(ship, trip);
        let allowed_kg = trip.budget_kg.unwrap_or(f64::MAX).min(trip.start.propellant_kg);
        let (slowness, mut plan) = planner.fastest_within(allowed_kg)?;
        if let Some(limit_s) = trip.time_limit_s {
            if plan.duration_s > limit_s {
                return Err(Impossible::MissesTimeLimit { fastest_s: plan.duration_s });
            }
            let is_in_time = |slowness| planner.plan(slowness).is_some_and(|slower| slower.duration_s <= limit_s);
            let too_slow = planner.paces().find(|&pace| pace > slowness && !is_in_time(pace)).unwrap_or(slowness);
            plan = planner
                .plan(last_where(slowness, too_slow, is_in_time))
                .filter(|slower| slower.propellant_kg < plan.propellant_kg)
                .unwrap_or(plan);
        }
        if let Some((distance_m, last)) = trip.flip_at_m.zip(plan.legs.last_mut()) {
            *last = last.flipped_at(&planner.means, distance_m);
            plan = planner.total(plan.legs);
        }
        if plan.propellant_kg > allowed_kg {
            return Err(Impossible::NeedsPropellant { needed_kg: plan.propellant_kg, allowed_kg });
        }
        if plan.duration_s > LONGEST_TRIP_S { Err(Impossible::TooLong) } else { Ok(plan) }
    }

    /// Time and propellant, from the fastest plan that the tank allows to one some four times as slow.
    pub fn trade_off(ship: &Ship, trip: &Trip) -> Vec<[f64; 2]> {
        if ship.acceleration_mps2 == 0.0 {
            return Vec::new();
        }
        let planner = Planner::new(ship, trip);
        let Ok((least, fastest)) = planner.fastest_within(trip.start.propellant_kg) else { return Vec::new() };
        let end_s = (4.0 * fastest.duration_s).max(1.1 * trip.time_limit_s.unwrap_or(0.0));
        let most = planner
            .paces()
            .find(|&pace| pace > least && planner.plan(pace).is_some_and(|plan| plan.duration_s >= end_s))
            .unwrap_or(least);
        let mut points: Vec<[f64; 2]> = Vec::new();
        for share in (0..=32).map(|step| f64::from(step * step) / 1024.0) {
            let plan = planner.plan(least + (most - least) * share).filter(|plan| plan.duration_s <= 1.2 * end_s);
            let is_better = |plan: &Plan| {
                points.last().is_none_or(|last| plan.duration_s > last[0] && plan.propellant_kg <= last[1])
            };
            points.extend(plan.filter(is_better).map(|plan| [plan.duration_s, plan.propellant_kg]));
        }
        points
    }

    pub fn coast_s(&self) -> f64 {
        self.legs.iter().map(|leg| leg.coast * TICK_S).sum()
    }

    pub fn peak_speed_mps(&self) -> f64 {
        self.legs
            .iter()
            .flat_map(|leg| [leg.from.velocity_mps, leg.cruise_mps, leg.to.arrive_at_mps])
            .map(DVec3::length)
            .fold(0.0, f64::max)
    }
}

impl<'a> Planner<'a> {
    fn new(ship: &Ship, trip: &'a Trip) -> Self {
        let means = Means {
            ship: *ship,
            slew: Slew::new(ship),
            mps_per_tick: ship.acceleration_mps2 * trip.most_throttle * TICK_S,
        };
        let with = |passing_share| Self { trip, means, passing_share };
        let time_s = |share| with(share).plan(0.0).map_or(f64::MAX, |plan| plan.duration_s);
        let tried =
            PASSING_SHARES.into_iter().filter(|_| !trip.waypoints_m.is_empty()).map(|share| (share, time_s(share)));
        with(tried.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(share, _)| share))
    }

    /// Slownesses to try, in seconds of coast for each metre, from next to none up to a crawl.
    fn paces(&self) -> impl Iterator<Item = f64> + use<> {
        std::iter::successors(Some(1e-9), |pace| Some(2.0 * pace)).take(48)
    }

    /// The least slowness that keeps to a budget, and its plan.
    fn fastest_within(&self, allowed_kg: f64) -> Result<(f64, Plan), Impossible> {
        let affordable =
            |slowness| self.plan(slowness).filter(|plan| plan.propellant_kg <= allowed_kg * (1.0 - RESERVE_SHARE));
        if let Some(plan) = affordable(0.0) {
            return Ok((0.0, plan));
        }
        let Some(enough) = self.paces().find(|&pace| affordable(pace).is_some()) else {
            let least_kg =
                self.paces().filter_map(|pace| self.plan(pace)).map(|plan| plan.propellant_kg).reduce(f64::min);
            return Err(least_kg
                .map_or(Impossible::NoWayFound, |needed_kg| Impossible::NeedsPropellant { needed_kg, allowed_kg }));
        };
        let slowness = last_where(enough, 0.5 * enough, |slowness| affordable(slowness).is_some());
        affordable(slowness).map(|plan| (slowness, plan)).ok_or(Impossible::NoWayFound)
    }

    /// Every leg coasts for `slowness` seconds for each metre of its length.
    fn plan(&self, slowness: f64) -> Option<Plan> {
        let Trip { start, waypoints_m, target, .. } = *self.trip;
        let acceleration_mps2 = self.means.mps_per_tick / TICK_S;
        let mut from = Departure { position_m: start.position_m, velocity_mps: start.velocity_mps, nose: start.nose() };
        let (mut legs, mut elapsed_s) = (Vec::with_capacity(waypoints_m.len() + 1), 0.0);
        for index in 0..=waypoints_m.len() {
            let target = Destination { position_m: target.position_m + target.velocity_mps * elapsed_s, ..target };
            let to = waypoints_m.get(index).map_or(target, |&position_m| {
                let (inward_m, onward_m) = (
                    position_m - from.position_m,
                    *waypoints_m.get(index + 1).unwrap_or(&target.position_m) - position_m,
                );
                // The speed at which a burn, its coast and a brake just fill the shorter leg.
                let speed_squared = acceleration_mps2 * inward_m.length().min(onward_m.length());
                let half_coast_mps = 0.5 * slowness * speed_squared;
                let speed_mps = (half_coast_mps * half_coast_mps + speed_squared).sqrt() - half_coast_mps;
                // Half the sum of the two directions is shorter the sharper the corner.
                let through = 0.5 * (inward_m.normalize_or_zero() + onward_m.normalize_or_zero());
                Destination {
                    position_m,
                    velocity_mps: DVec3::ZERO,
                    arrive_at_mps: through * (self.passing_share * speed_mps),
                }
            });
            let length_m = to.position_m.distance(from.position_m)
                + from.velocity_mps.distance_squared(to.velocity_mps) / acceleration_mps2;
            let leg = Leg::new(&self.means, from, to, (slowness * length_m / TICK_S).round())?;
            (from, elapsed_s) = (leg.arrival(), elapsed_s + leg.duration_s());
            legs.push(leg);
        }
        Some(self.total(legs))
    }

    fn total(&self, legs: Vec<Leg>) -> Plan {
        let ticks: f64 = legs.iter().map(Leg::ticks).sum();
        Plan {
            duration_s: ticks / crate::TICKS_PER_SECOND,
            propellant_kg: legs.iter().map(|leg| leg.propellant_kg(&self.means)).sum(),
            legs,
        }
    }
}
