//! `combat.rewind`: a fight that is rolled back and run again on every tick.

use super::duel::{self, Fight, helm};
use crate::Problem;
use crate::experiment::{Context, Experiment, Listing, Outcome, REWIND};
use shakedown_sim::declare::Count;
use shakedown_sim::hash::StateHash;
use shakedown_sim::netcode::rewind_every_tick;

shakedown_sim::declare! {
    #[derive(Default)]
    pub struct Inputs {
        /// The fight.
        duel: duel::Inputs => "".inputs_of("combat.duel");
    }

    pub struct Metrics {
        /// Each restores a save, runs the whole rollback window again and compares hashes.
        rewinds: Count => "Rewinds";
        /// The first tick that came out differently. There should be none.
        diverged_at: Option<Count> => "Diverged at tick";
    }
}

pub struct Rewind;

impl Experiment for Rewind {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = ();

    fn listing() -> &'static Listing {
        &REWIND
    }

    fn run(context: &mut Context, inputs: &Inputs, _: Option<&mut ()>) -> Result<Outcome<Metrics>, Problem> {
        let (fight, mut helms) = (Fight::new(context, &inputs.duel)?, inputs.duel.holds.replay().map(helm));
        let frames = fight.arena.rules.rollback_frames.0 as usize;
        let rewound = rewind_every_tick(&fight.arena, fight.begin(0), frames, |battle| {
            (!fight.is_over(battle)).then(|| [helms.next(), None])
        });
        let metrics = Metrics { rewinds: Count(rewound.rewinds), diverged_at: rewound.diverged_at.map(Count) };
        Ok(Outcome { metrics, findings: Vec::new(), hash: rewound.end.hash(StateHash::default()) })
    }
}
