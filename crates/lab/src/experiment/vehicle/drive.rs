//! `vehicle.drive`: a drive by hand on the test circuit, replayed from its recorded controls.

use super::findings::not_modelled;
use super::lap::{Metrics, Stint};
use super::{OneVehicle, Outing, effective_tuning};
use crate::Problem;
use crate::experiment::recording::{MOST_TICKS, Recording};
use crate::experiment::{Context, DRIVE, Experiment, Listing, Outcome};
use shakedown_sim::TICK_S;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::vehicle::handling::{Chassis, Controls};

shakedown_sim::declare! {
    pub struct Hold {
        /// How long the controls are held, at 60 ticks a second.
        ticks: Count => "ticks".limits(1.0..=f64::from(MOST_TICKS));
        /// From −1, full brake, to 1, full throttle.
        pedal: f64 => "pedal".unit(Unit::Share).limits(-1.0..=1.0);
        /// From −1, full left, to 1, full right.
        stick: f64 => "stick".unit(Unit::Share).limits(-1.0..=1.0);
    }

    pub struct Inputs {
        /// The vehicle that is driven.
        vehicle: String => "Vehicle".entry_of("vehicles");
        /// The controls, in order. Only the first ten minutes are driven.
        holds: Recording => "Recording".rows_of(Hold::fields());
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { vehicle: OneVehicle::default().vehicle, holds: Recording::default() }
    }
}

/// From a [`Hold`]'s values, after its ticks.
pub fn controls(recorded: &[f64]) -> Controls {
    let &[pedal, steer] = recorded.first_chunk().unwrap_or(&[0.0; 2]);
    Controls { throttle: pedal.max(0.0), brake: (-pedal).max(0.0), steer }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub outing: Outing,
    /// Where driving carries on from.
    pub end: Option<Stint>,
}

pub struct Drive;

impl Experiment for Drive {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &DRIVE
    }

    fn run(context: &mut Context, inputs: &Inputs, mut trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let effective = effective_tuning(context, &inputs.vehicle)?;
        let chassis = Chassis::new(&effective);
        let mut stint = Stint::on_the_grid(&chassis);
        for controls in inputs.holds.replay().map(controls) {
            trace.iter_mut().for_each(|trace| trace.outing.offer(stint.now));
            stint.step(&chassis, controls, TICK_S);
        }
        if let Some(trace) = trace {
            trace.outing.push(stint.now);
            trace.end = Some(stint);
        }
        let findings = inputs.holds.findings().into_iter().chain(not_modelled(effective.base)).collect();
        Ok(Outcome { metrics: stint.metrics(&chassis), findings, hash: stint.now.state.hash(StateHash::default()) })
    }
}
