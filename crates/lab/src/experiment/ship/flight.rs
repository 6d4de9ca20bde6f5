//! A flight as recorded for drawing.

use crate::experiment::{Series, Timed};
use glam::DVec3;
use shakedown_sim::TICKS_PER_SECOND;
use shakedown_sim::ship::transit::{Phase, Plan, Stretch};
use shakedown_sim::ship::{FlightMode, Ship, ShipState};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlightSample {
    pub time_s: f64,
    pub state: ShipState,
    /// What the ship did on its way to this sample.
    pub phase: Phase,
}

impl Timed for FlightSample {
    fn time_s(&self) -> f64 {
        self.time_s
    }
}

pub type Flight = Series<FlightSample>;

impl Flight {
    /// Exact between two samples of one burn or coast.
    pub fn at(&self, time_s: f64) -> Option<FlightSample> {
        let (before, after, share) = self.around(time_s)?;
        let (from, to, span_s) = (before.state, after.state, after.time_s - before.time_s);
        let bow_m = (to.velocity_mps - from.velocity_mps) * (0.5 * span_s * share * (1.0 - share));
        let state = ShipState {
            position_m: from.position_m.lerp(to.position_m, share) - bow_m,
            velocity_mps: from.velocity_mps.lerp(to.velocity_mps, share),
            attitude: from.attitude.slerp(to.attitude, share),
            propellant_kg: from.propellant_kg + (to.propellant_kg - from.propellant_kg) * share,
            ..to
        };
        Some(FlightSample { time_s: before.time_s + span_s * share, state, phase: after.phase })
    }
}

impl AsRef<Flight> for Flight {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl FlightSample {
    /// For a ship that no plan steers: a burn against its motion is braking.
    pub fn unplanned(time_s: f64, state: ShipState, was_moving_mps: DVec3) -> Self {
        let phase = match state.mode {
            FlightMode::Coast => Phase::Coast,
            FlightMode::Turn => Phase::Flip,
            // The margin keeps rounding from painting a burn square across the path as braking.
            FlightMode::Burn if state.nose().dot(was_moving_mps) < -0.02 * was_moving_mps.length_squared().sqrt() => {
                Phase::Brake
            }
            FlightMode::Burn => Phase::Accelerate,
        };
        Self { time_s, state, phase }
    }
}

const SAMPLES_IN_A_STRETCH: u64 = 64;

/// A ship on its way through a plan.
pub(super) struct Flying<'a> {
    ship: Ship,
    pub state: ShipState,
    ticks: u64,
    pub peak_speed_mps: f64,
    pub last_flip_m: DVec3,
    flight: Option<&'a mut Flight>,
}

impl<'a> Flying<'a> {
    pub fn new(ship: Ship, state: ShipState, mut flight: Option<&'a mut Flight>) -> Self {
        flight.iter_mut().for_each(|flight| flight.push(FlightSample { time_s: 0.0, state, phase: Phase::Coast }));
        Self {
            ship,
            state,
            ticks: 0,
            peak_speed_mps: state.velocity_mps.length(),
            last_flip_m: state.position_m,
            flight,
        }
    }

    pub fn time_s(&self) -> f64 {
        self.ticks as f64 / TICKS_PER_SECOND
    }

    /// Tells `watch` the time and the state after each step.
    pub fn fly(&mut self, plan: &Plan, mut watch: impl FnMut(f64, &ShipState)) {
        for leg in &plan.legs {
            let stretches = leg.stretches(&self.ship);
            let (before_flip, from_flip) = stretches.split_at(4);
            self.fly_stretches(before_flip, &mut watch);
            self.last_flip_m = self.state.position_m;
            self.fly_stretches(from_flip, &mut watch);
        }
    }

    pub fn fly_stretches(&mut self, stretches: &[Stretch], watch: &mut impl FnMut(f64, &ShipState)) {
        for stretch in stretches {
            let (began, mut next_sample) = (self.ticks, 0);
            stretch.fly(&self.ship, &mut self.state, |flown, state| {
                let time_s = || (began + flown) as f64 / TICKS_PER_SECOND;
                watch(time_s(), state);
                if let Some(flight) = self.flight.as_mut().filter(|_| flown >= next_sample) {
                    next_sample = stretch.ticks.min(flown + stretch.ticks.div_ceil(SAMPLES_IN_A_STRETCH));
                    flight.push(FlightSample { time_s: time_s(), state: *state, phase: stretch.phase });
                }
            });
            self.ticks += stretch.ticks;
            self.peak_speed_mps = self.peak_speed_mps.max(self.state.velocity_mps.length());
        }
    }
}
