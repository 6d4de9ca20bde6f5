//! One leg: aim, burn, coast, flip, burn.
//!
//! A steady burn moves a ship exactly as a kick at its midpoint would. So once the length of every stage is
//! chosen, the cruising velocity that arrives follows from one division, and whole ticks cost no accuracy.

use crate::TICK_S;
use crate::ship::Ship;
use crate::ship::rcs::Slew;
use glam::DVec3;

/// A smaller change of velocity is not worth aiming for.
const NO_BURN_MPS: f64 = 1e-9;

/// Where a leg starts, as planned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Departure {
    pub position_m: DVec3,
    pub velocity_mps: DVec3,
    pub nose: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Destination {
    /// At the start of the leg.
    pub position_m: DVec3,
    /// How the place itself moves.
    pub velocity_mps: DVec3,
    /// How the ship should be moving as it gets there.
    pub arrive_at_mps: DVec3,
}

/// Times are in ticks. The two turns are allowances: a ship that is aimed sooner coasts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub from: Departure,
    pub to: Destination,
    pub aim: f64,
    pub burn: f64,
    pub coast: f64,
    pub flip: f64,
    pub brake: f64,
    pub cruise_mps: DVec3,
}

/// What a planner may use of a ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct Means {
    pub ship: Ship,
    pub slew: Slew,
    /// At the trip's throttle limit.
    pub mps_per_tick: f64,
}

impl Leg {
    /// The quickest leg that coasts for `coast` ticks. Nothing if its stages do not settle.
    pub(super) fn new(means: &Means, from: Departure, to: Destination, coast: f64) -> Option<Self> {
        let reach = ((to.position_m - from.position_m).length() / (means.mps_per_tick * TICK_S)).sqrt().max(1.0);
        let mut leg = Self { from, to, aim: 0.0, burn: reach, coast, flip: 0.0, brake: reach, cruise_mps: DVec3::ZERO };
        // Each stage's length depends on the others', so they are eased towards what they need.
        for _ in 0..80 {
            leg.solve_cruise();
            let (has, needs) = (leg.stages(), leg.needs(means));
            leg.set_stages(std::array::from_fn(|stage| 0.5 * (has[stage] + needs[stage])));
            if has.iter().zip(needs).all(|(has, needs)| (has - needs).abs() < 1e-4) {
                leg.set_stages(needs.map(|ticks| ticks - 1e-3));
                break;
            }
        }
        leg.set_stages(leg.stages().map(|ticks| ticks.ceil().max(0.0)));
        // From here they only grow, which settles even where a small burn swings from one direction to the other.
        for _ in 0..200 {
            leg.solve_cruise();
            let (has, needs) = (leg.stages(), leg.needs(means).map(whole_ticks));
            if has.iter().zip(needs).all(|(&has, needs)| has >= needs) {
                return Some(leg).filter(|leg| {
                    leg.end_position_m().distance(to.position_m + to.velocity_mps * leg.duration_s()) < 1.0
                });
            }
            leg.set_stages(std::array::from_fn(|stage| has[stage].max(needs[stage])));
        }
        None
    }

    fn stages(&self) -> [f64; 4] {
        [self.aim, self.burn, self.flip, self.brake]
    }

    fn set_stages(&mut self, stages: [f64; 4]) {
        [self.aim, self.burn, self.flip, self.brake] = stages;
    }

    fn solve_cruise(&mut self) {
        let (from, to) = (self.from, self.to);
        let before_m = (from.velocity_mps - to.velocity_mps) * ((self.aim + 0.5 * self.burn) * TICK_S);
        let after_m = (to.arrive_at_mps - to.velocity_mps) * (0.5 * self.brake * TICK_S);
        let cruise_s = (0.5 * (self.burn + self.brake) + self.coast + self.flip).max(1e-3) * TICK_S;
        self.cruise_mps = to.velocity_mps + (to.position_m - from.position_m - before_m - after_m) / cruise_s;
    }

    /// The change of velocity of each burn.
    pub fn kicks_mps(&self) -> [DVec3; 2] {
        [self.cruise_mps - self.from.velocity_mps, self.to.arrive_at_mps - self.cruise_mps]
    }

    /// Where the nose points in each burn.
    pub fn noses(&self) -> [DVec3; 2] {
        let along = |kick_mps: DVec3, otherwise| {
            let speed_mps = kick_mps.length_squared().sqrt();
            if speed_mps > NO_BURN_MPS { kick_mps / speed_mps } else { otherwise }
        };
        let [first_mps, second_mps] = self.kicks_mps();
        let first = along(first_mps, self.from.nose);
        [first, along(second_mps, first)]
    }

    /// The ticks that each of the four stages takes, for the present cruise.
    pub(super) fn needs(&self, means: &Means) -> [f64; 4] {
        let ([first, second], [burn, brake]) =
            (self.noses(), self.kicks_mps().map(|kick| kick.length_squared().sqrt() / means.mps_per_tick));
        [means.slew.ticks_between(self.from.nose, first), burn, means.slew.ticks_between(first, second), brake]
    }

    pub fn ticks(&self) -> f64 {
        self.aim + self.burn + self.coast + self.flip + self.brake
    }

    pub fn duration_s(&self) -> f64 {
        self.ticks() * TICK_S
    }

    pub fn flip_position_m(&self) -> DVec3 {
        self.from.position_m
            + (self.from.velocity_mps * (self.aim + 0.5 * self.burn) + self.cruise_mps * (0.5 * self.burn + self.coast))
                * TICK_S
    }

    pub fn end_position_m(&self) -> DVec3 {
        self.flip_position_m()
            + (self.cruise_mps * (self.flip + 0.5 * self.brake) + self.to.arrive_at_mps * (0.5 * self.brake)) * TICK_S
    }

    pub(super) fn arrival(&self) -> Departure {
        Departure { position_m: self.end_position_m(), velocity_mps: self.to.arrive_at_mps, nose: self.noses()[1] }
    }

    pub(super) fn propellant_kg(&self, means: &Means) -> f64 {
        let ([aim, _, flip, _], ship) = (self.needs(means).map(whole_ticks), &means.ship);
        let kicks_mps: f64 = self.kicks_mps().iter().map(|kick| kick.length()).sum();
        kicks_mps / ship.acceleration_mps2 * ship.engine_kg_per_s + (aim + flip) * TICK_S * ship.rcs_kg_per_s
    }

    /// The same leg with its flip this far from its start, wherever that then ends. A leg that coasts keeps its
    /// burn and changes its coast.
    pub(super) fn flipped_at(self, means: &Means, distance_m: f64) -> Self {
        let nose = self.noses()[0];
        let burning = |ticks: f64, burn: f64| Self {
            burn,
            cruise_mps: self.from.velocity_mps + nose * (ticks * means.mps_per_tick),
            ..self
        };
        let furthest = |most: f64, leg: &dyn Fn(f64) -> Self| {
            crate::last_where(0.0, most, |value| {
                leg(value).flip_position_m().distance(self.from.position_m) <= distance_m
            })
        };
        let mut leg = if self.coast > 0.0 {
            Self { coast: furthest(1e12, &|coast| Self { coast, ..self }).round(), ..self }
        } else {
            let burn = furthest(1e10, &|ticks| burning(ticks, ticks)).ceil();
            burning(furthest(burn, &|ticks| burning(ticks, burn)), burn)
        };
        [_, _, leg.flip, leg.brake] = leg.needs(means).map(whole_ticks);
        leg
    }
}

/// The allowance keeps an exact 450 from rounding up to 451.
pub(super) fn whole_ticks(ticks: f64) -> f64 {
    (ticks - 1e-9).ceil().max(0.0)
}
