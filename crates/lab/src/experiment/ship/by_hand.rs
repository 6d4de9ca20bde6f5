//! `ship.fly`: a flight by hand, replayed from its recorded controls.

use super::hull_findings::hull_findings;
use super::{Flight, FlightSample};
use crate::Problem;
use crate::experiment::recording::{MOST_TICKS, Recording};
use crate::experiment::{Context, Experiment, FLY, Listing, Outcome};
use glam::DVec3;
use shakedown_sim::TICK_S;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::ship::flip_and_burn::FlipAndBurn;
use shakedown_sim::ship::helm::Sticks;
use shakedown_sim::ship::{FlightRules, Ship, ShipState};

shakedown_sim::declare! {
    pub struct Hold {
        /// How long the controls are held, at 60 ticks a second.
        ticks: Count => "ticks".limits(1.0..=f64::from(MOST_TICKS));
        /// From 0 to 1.
        throttle: f64 => "throttle".unit(Unit::Share).limits(0.0..=1.0);
        /// Positive lifts the nose.
        pitch: f64 => "pitch".unit(Unit::Share).limits(-1.0..=1.0);
        /// Positive swings the nose right.
        yaw: f64 => "yaw".unit(Unit::Share).limits(-1.0..=1.0);
        /// Positive rolls right.
        roll: f64 => "roll".unit(Unit::Share).limits(-1.0..=1.0);
        /// At 1, the game's flip-and-burn has the ship and brings it to rest.
        autopilot: Count => "autopilot".limits(0.0..=1.0);
    }

    pub struct Inputs {
        /// The hull that flies.
        ship: String => "Ship".entry_of("ships");
        /// How fast the ship is moving, nose first, when you take it.
        start_speed_mps: f64 => "Start speed".unit(Unit::MetresPerSecond).limits(0.0..=1e6).slider(0.0..=1000.0).group("Start");
        /// The controls, in order. Only the first ten minutes are flown.
        holds: Recording => "Recording".rows_of(Hold::fields());
    }

    pub struct Metrics {
        /// At the end of the recording.
        speed_mps: f64 => "Speed".unit(Unit::MetresPerSecond);
        /// In a straight line.
        distance_m: f64 => "From the start".unit(Unit::Metres);
        /// The engine and the thrusters together.
        propellant_used_kg: f64 => "Propellant used".unit(Unit::Kilograms);
        /// Nothing stops a spin but the opposite stick, or the autopilot.
        spin_deg_per_s: f64 => "Spin".unit(Unit::DegreesPerSecond);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { ship: "corvette".into(), start_speed_mps: 100.0, holds: Recording::default() }
    }
}

/// What turns a tick's controls into the game's steps.
pub struct Helm {
    ship: Ship,
    to_rest: FlipAndBurn,
}

impl Helm {
    pub fn new(context: &mut Context, id: &str) -> Result<Self, Problem> {
        let rules: &FlightRules = context.rules()?;
        let ship = super::ship_of(context, id)?;
        Ok(Self { ship, to_rest: FlipAndBurn::new(&ship, rules, DVec3::ZERO) })
    }

    pub fn metrics(&self, state: &ShipState) -> Metrics {
        Metrics {
            speed_mps: state.velocity_mps.length(),
            distance_m: state.position_m.length(),
            propellant_used_kg: (self.ship.tank_kg - state.propellant_kg).max(0.0),
            spin_deg_per_s: state.spin_deg_per_s.length(),
        }
    }

    /// `controls` are a [`Hold`]'s, after its ticks.
    pub fn step(&self, before: &FlightSample, controls: &[f64]) -> FlightSample {
        let (mut state, &[throttle, pitch, yaw, roll, autopilot]) =
            (before.state, controls.first_chunk().unwrap_or(&[0.0; 5]));
        if autopilot > 0.0 {
            self.to_rest.step(&mut state);
        } else {
            Sticks { throttle, pitch, yaw, roll }.fly(&mut state, &self.ship);
        }
        FlightSample::unplanned(before.time_s + TICK_S, state, before.state.velocity_mps)
    }
}

pub struct ByHand;

impl Experiment for ByHand {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Flight;

    fn listing() -> &'static Listing {
        &FLY
    }

    fn run(
        context: &mut Context,
        inputs: &Inputs,
        mut trace: Option<&mut Flight>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let helm = Helm::new(context, &inputs.ship)?;
        let mut now = FlightSample::unplanned(
            0.0,
            ShipState::launched(&helm.ship, DVec3::X * inputs.start_speed_mps),
            DVec3::ZERO,
        );
        for controls in inputs.holds.replay() {
            trace.iter_mut().for_each(|flight| flight.offer(now));
            now = helm.step(&now, controls);
        }
        trace.into_iter().for_each(|flight| flight.push(now));
        let metrics = helm.metrics(&now.state);
        let findings = [inputs.holds.findings(), hull_findings(context, &inputs.ship, &helm.ship, None)].concat();
        Ok(Outcome { metrics, findings, hash: now.state.hash(StateHash::default()) })
    }
}
