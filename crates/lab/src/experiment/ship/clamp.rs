//! `ship.clamp`: the boarding gate at one moment.

use crate::Problem;
use crate::experiment::{CLAMP, Context, Experiment, Finding, Listing, Outcome};
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::ship::FlightRules;
use shakedown_sim::ship::boarding::{Approach, Gate};

pub const GATE_UNITS: [Unit; 3] = [Unit::Metres, Unit::MetresPerSecond, Unit::Degrees];

shakedown_sim::declare! {
    pub struct Inputs {
        /// Between the two docking ports. Raise it past the clamp's range to see that gate fail.
        distance_m: f64 => "Gap".unit(Unit::Metres).limits(0.0..=1e13).slider(0.0..=60.0).group("At the end");
        /// The speed of one ship against the other. Raise it past the clamp's limit to see that gate fail.
        drift_mps: f64 => "Drift".unit(Unit::MetresPerSecond).limits(0.0..=1e7).slider(0.0..=2.0).group("At the end");
        /// Between the two ports' axes. Raise it and the ship clamps but cannot breach.
        misalignment_deg: f64 => "Misalignment".unit(Unit::Degrees).limits(0.0..=180.0).slider(0.0..=20.0).group("At the end");
    }

    pub struct Metrics {
        /// Within range, and drifting no faster than the limit.
        can_clamp: bool => "Clamps";
        /// Clamped, and aligned as well.
        breach_ready: bool => "Can breach";
        /// The gates that fail.
        failing: Vec<Gate> => "Failing";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { distance_m: 15.0, drift_mps: 0.2, misalignment_deg: 2.0 }
    }
}

pub struct Clamp;

impl Experiment for Clamp {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = ();

    fn listing() -> &'static Listing {
        &CLAMP
    }

    fn run(context: &mut Context, inputs: &Inputs, _: Option<&mut ()>) -> Result<Outcome<Metrics>, Problem> {
        let rules = context.rules()?;
        Ok(judge(context, rules, Approach([inputs.distance_m, inputs.drift_mps, inputs.misalignment_deg])))
    }
}

pub(super) fn judge(context: &Context, rules: &FlightRules, approach: Approach) -> Outcome<Metrics> {
    let failing: Vec<_> = Gate::ALL.iter().copied().filter(|&gate| !approach.passes(gate, rules)).collect();
    let finding = |&gate: &Gate| {
        let (index, unit) = (gate as usize, GATE_UNITS[gate as usize]);
        let [is, limit] = [approach.0[index], rules.gate_limits()[index]]
            .map(|value| context.units.measure(unit, value).show(value, 6));
        let (id, title) = [
            ("too_far", "Too far to clamp"),
            ("too_much_drift", "Too much drift to clamp"),
            ("misaligned", "Too far out of line to breach"),
        ][index];
        Finding::warning(id, title, format!("The {} gate allows {limit}, and this is {is}.", gate.key()))
    };
    let hash =
        failing.iter().fold(approach.0.into_iter().fold(StateHash::default(), StateHash::number), |hash, &gate| {
            hash.whole(gate as u64)
        });
    let findings = failing.iter().map(finding).collect();
    Outcome {
        metrics: Metrics {
            can_clamp: approach.can_clamp(rules),
            breach_ready: approach.is_breach_ready(rules),
            failing,
        },
        findings,
        hash,
    }
}
