//! `ship.boarding`: an approach to a drifting ship, measured from that ship's docking port, which faces −X.

use super::flight::Flying;
use super::transit::why_not;
use super::{Flight, clamp};
use crate::Problem;
use crate::experiment::{BOARDING, Context, Experiment, Listing, Outcome};
use glam::DVec3;
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::boarding::{Approach, Gate};
use shakedown_sim::ship::rcs::Slew;
use shakedown_sim::ship::transit::{Destination, Plan, Stretch, Trip};
use shakedown_sim::ship::{FlightRules, ShipClass, ShipState, attitude_towards, direction};
use shakedown_sim::{RADIANS_PER_DEGREE, TICK_S};

/// The ship holds its place for this long after it could have turned, so that the end can be seen.
const HOLD_TICKS: u64 = 120;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull that boards. Its docking port is in its nose.
        ship: String => "Ship".entry_of("ships");
        /// The ship that is boarded. It only sets what is drawn.
        target_class: ShipClass => "Target".group("Approach");
        /// From port to port at the start, with the nose on the target.
        start_m: f64 => "Start from".unit(Unit::Metres).limits(1.0..=1e6).slider(100.0..=5e4).group("Approach");
        /// How fast the gap is closing at the start. Raise it too far and the ship must overshoot and come back.
        closing_mps: f64 => "Closing at".unit(Unit::MetresPerSecond).limits(-2e3..=2e3).slider(-100.0..=500.0).group("Approach");
        /// How fast the target drifts across the line of approach.
        target_drift_mps: f64 => "Target drift".unit(Unit::MetresPerSecond).limits(-2e3..=2e3).slider(-50.0..=50.0).group("Approach");
        end: clamp::Inputs => "";
    }

    pub struct Metrics {
        /// The first moment inside both the range and the drift gate.
        first_clamp_s: Option<f64> => "First clamp".unit(Unit::Seconds);
        /// The first moment inside all three gates. The ship brakes tail first, so it must turn again.
        first_breach_s: Option<f64> => "First breach".unit(Unit::Seconds);
        /// At the end.
        can_clamp: bool => "Clamps";
        /// At the end.
        breach_ready: bool => "Can breach";
        /// The gates that fail at the end.
        failing: Vec<Gate> => "Failing";
        /// Every burn and turn of the approach.
        propellant_used_kg: f64 => "Propellant used".unit(Unit::Kilograms);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            ship: "skiff".into(),
            target_class: ShipClass::Frigate,
            start_m: 2000.0,
            closing_mps: 100.0,
            target_drift_mps: 10.0,
            end: clamp::Inputs::default(),
        }
    }
}

/// To a millionth, so that a flight aimed at exactly a limit is not failed by its rounding.
pub fn approach_of(state: &ShipState) -> Approach {
    let nose = state.nose();
    let misalignment_deg = libm::atan2((nose.y * nose.y + nose.z * nose.z).sqrt(), nose.x) / RADIANS_PER_DEGREE;
    let measured =
        [state.position_m.length_squared().sqrt(), state.velocity_mps.length_squared().sqrt(), misalignment_deg];
    Approach(measured.map(|value| libm::round(value * 1e6) / 1e6))
}

pub struct Boarding;

impl Experiment for Boarding {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Flight;

    fn listing() -> &'static Listing {
        &BOARDING
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Flight>) -> Result<Outcome<Metrics>, Problem> {
        let rules: &FlightRules = context.rules()?;
        let ship = super::ship_of(context, &inputs.ship)?;
        let start = ShipState {
            position_m: DVec3::NEG_X * inputs.start_m,
            attitude: attitude_towards(DVec3::X, None, None),
            ..ShipState::launched(&ship, DVec3::new(inputs.closing_mps, -inputs.target_drift_mps, 0.0))
        };
        // The last turn has a fixed allowance, so that the plan can leave room for the drift during it.
        let (slew, drift_mps) = (Slew::new(&ship), DVec3::X * inputs.end.drift_mps);
        let last_ticks = (slew.flip_ticks() + HOLD_TICKS) as f64;
        let position_m = DVec3::NEG_X * inputs.end.distance_m - drift_mps * (last_ticks * TICK_S);
        let target = Destination { position_m, velocity_mps: DVec3::ZERO, arrive_at_mps: drift_mps };
        let budget_kg = Some((ship.tank_kg - slew.flip_ticks() as f64 * TICK_S * ship.rcs_kg_per_s).max(0.0));
        let planned = Plan::new(
            &ship,
            &Trip {
                start,
                waypoints_m: &[],
                target,
                most_throttle: 1.0,
                budget_kg,
                time_limit_s: None,
                flip_at_m: None,
            },
        );

        let (mut flying, mut first_s) = (Flying::new(ship, start, trace), [None; 2]);
        let near_m = 1.001 * rules.clamp_range_m;
        let mut watch = |time_s: f64, state: &ShipState| {
            if let Some(approach) = (state.position_m.length_squared() <= near_m * near_m).then(|| approach_of(state)) {
                for (first_s, passes) in
                    first_s.iter_mut().zip([approach.can_clamp(rules), approach.is_breach_ready(rules)])
                {
                    *first_s = first_s.or(passes.then_some(time_s));
                }
            }
        };
        watch(0.0, &start);
        if let Ok(plan) = &planned {
            flying.fly(plan, &mut watch);
            let aligning =
                Stretch::turning(&ship, flying.state.nose(), direction(inputs.end.misalignment_deg, 0.0), last_ticks);
            flying.fly_stretches(&aligning, &mut watch);
        }

        let Outcome { metrics: clamp::Metrics { can_clamp, breach_ready, failing }, findings, hash } =
            clamp::judge(context, rules, approach_of(&flying.state));
        let ([first_clamp_s, first_breach_s], propellant_used_kg) =
            (first_s, ship.tank_kg - flying.state.propellant_kg);
        Ok(Outcome {
            metrics: Metrics { first_clamp_s, first_breach_s, can_clamp, breach_ready, failing, propellant_used_kg },
            findings: planned.map_or_else(|impossible| vec![why_not(context, impossible)], |_| findings),
            hash: flying.state.hash(hash),
        })
    }
}
