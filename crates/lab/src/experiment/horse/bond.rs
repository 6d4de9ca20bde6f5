//! `horse.bond`: the tier and the unlocks at a total of XP.

use crate::Problem;
use crate::experiment::{BOND, Context, Experiment, Listing, Outcome};
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::horse::{HorseRules, Tier, Unlock};

shakedown_sim::declare! {
    #[derive(Default)]
    pub struct Inputs {
        /// All the bond XP that the horse has earned.
        xp: f64 => "Bond XP".unit(Unit::Xp).limits(0.0..=1e12).slider(0.0..=1000.0);
    }

    pub struct Metrics {
        /// The highest tier whose threshold the XP has reached.
        tier: Tier => "Tier";
        /// All that this tier and those below it grant.
        unlocks: Vec<Unlock> => "Unlocks";
    }
}

pub struct Bond;

impl Experiment for Bond {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = ();

    fn listing() -> &'static Listing {
        &BOND
    }

    fn run(context: &mut Context, inputs: &Inputs, _: Option<&mut ()>) -> Result<Outcome<Metrics>, Problem> {
        let rules: &HorseRules = context.rules()?;
        let tier = rules.tier(inputs.xp);
        let unlocks = rules.unlocked(tier);
        let state = StateHash::default().number(inputs.xp).whole(tier as u64);
        let hash = unlocks.iter().fold(state, |hash, &unlock| hash.whole(unlock as u64));
        Ok(Outcome { metrics: Metrics { tier, unlocks }, findings: Vec::new(), hash })
    }
}
