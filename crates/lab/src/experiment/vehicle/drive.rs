//! `vehicle.drive`: a drive by hand on the test circuit, replayed from its recorded controls.

use super::findings::not_modelled;
use super::lap::{Metrics, Stint};
use super::{OneVehicle, Outing, effective_tuning};
use crate::Problem;
use crate::experiment::{Context, DRIVE, Experiment, Finding, Listing, Outcome};
use serde::{Deserialize, Serialize};
use shakedown_sim::TICK_S;
use shakedown_sim::declare::{Count, Field, FieldType, ItemNames, Record, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::vehicle::handling::{Chassis, Controls};

/// Ten minutes.
pub const MOST_TICKS: u32 = 36_000;
/// A stick or a trigger is read to this many steps, so that a steady hand makes one long hold.
const STEPS: f64 = 20.0;

/// Ticks, pedal and stick, as a list to keep links short.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold(Count, f64, f64);

impl FieldType for Hold {
    fn field() -> Field {
        Field::columns(HoldColumns::fields())
    }
}

shakedown_sim::declare! {
    pub struct HoldColumns {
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
        holds: Vec<Hold> => "Recording".items(ItemNames::Numbered("Move"), 0..=MOST_TICKS as usize);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { vehicle: OneVehicle::default().vehicle, holds: Vec::new() }
    }
}

impl Hold {
    fn controls(self) -> Controls {
        Controls { throttle: self.1.max(0.0), brake: (-self.1).max(0.0), steer: self.2 }
    }

    /// Adds one tick to a recording, and gives the controls as they will be replayed.
    pub fn record(holds: &mut Vec<Self>, pedal: f64, stick: f64) -> Controls {
        let stepped = |value: f64| libm::round(value.clamp(-1.0, 1.0) * STEPS) / STEPS + 0.0;
        let tick = Self(Count(1), stepped(pedal), stepped(stick));
        match holds.last_mut().filter(|last| last.controls() == tick.controls()) {
            Some(Self(Count(ticks), ..)) => *ticks += 1,
            None => holds.push(tick),
        }
        tick.controls()
    }

    pub fn ticks_in(holds: &[Self]) -> u32 {
        holds.iter().map(|hold| hold.0.0).sum()
    }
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
        let ticks = inputs.holds.iter().flat_map(|hold| std::iter::repeat_n(hold.controls(), hold.0.0 as usize));
        for controls in ticks.take(MOST_TICKS as usize) {
            trace.iter_mut().for_each(|trace| trace.outing.offer(stint.now));
            stint.step(&chassis, controls, TICK_S);
        }
        if let Some(trace) = trace {
            trace.outing.push(stint.now);
            trace.end = Some(stint);
        }
        let replayed = (!inputs.holds.is_empty()).then(|| {
            let detail = "Your pedals and steering are replayed under the present tuning, so after an edit the line will differ.";
            Finding::note("replay", "This is a replay of your controls", detail)
        });
        let too_long = (Hold::ticks_in(&inputs.holds) >= MOST_TICKS).then(|| {
            Finding::warning(
                "recording_full",
                "The recording is full",
                "A drive lasts ten minutes at most. Start over to drive again.",
            )
        });
        let findings = too_long.into_iter().chain(replayed).chain(not_modelled(effective.base)).collect();
        Ok(Outcome { metrics: stint.metrics(&chassis), findings, hash: stint.now.state.hash(StateHash::default()) })
    }
}
