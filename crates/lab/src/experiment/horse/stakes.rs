//! `horse.stakes`: what one wound would cost the story's horse as it starts out, and whether its bag is in reach.

use super::story;
use crate::Problem;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, STAKES};
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::horse::{Fate, Horse, Item};

shakedown_sim::declare! {
    pub struct Inputs {
        /// The horse, its bag and the difficulty. The steps play no part.
        story: story::Inputs => "".inputs_of("horse.story");
        /// The health that the wound takes.
        damage: f64 => "Wound".limits(0.0..=1e4).slider(0.0..=200.0).group("What if");
        /// From the player to the horse.
        distance_m: f64 => "Distance".unit(Unit::Metres).limits(0.0..=1e5).slider(0.0..=100.0).group("What if");
    }

    pub struct Metrics {
        /// Death takes both the horse’s flag and the difficulty. Otherwise it is downed until the vet comes.
        fate: Fate => "Fate";
        /// After the wound.
        health: f64 => "Health left";
        /// A dead horse takes its bond with it.
        bond_lost_xp: f64 => "Bond lost".unit(Unit::Xp);
        /// Whether the player is near enough to use it, on the horse or at the carcass.
        bag_in_reach: bool => "Bag in reach";
        /// None of them is lost with the horse.
        items_in_bag: Count => "In the bag";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { story: story::Inputs::default(), damage: 40.0, distance_m: 10.0 }
    }
}

impl Inputs {
    /// Under any flag and difficulty, with the health that is left.
    pub fn outcome(&self, horse: Horse, has_flag: bool, difficulty_allows: bool) -> (Fate, f64) {
        let mut state = horse.fresh(self.story.start.xp);
        state.wound(self.damage, has_flag, difficulty_allows).ok();
        (state.fate, state.health)
    }
}

pub struct Stakes;

impl Experiment for Stakes {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = ();

    fn listing() -> &'static Listing {
        &STAKES
    }

    fn run(context: &mut Context, inputs: &Inputs, _: Option<&mut ()>) -> Result<Outcome<Metrics>, Problem> {
        let (horse, start) = (super::horse(context, &inputs.story.breed)?, &inputs.story.start);
        let ((fate, health), bag) =
            (inputs.outcome(horse, start.permadeath, inputs.story.difficulty_allows_permadeath), start.belongings.bag);
        let metrics = Metrics {
            fate,
            health,
            bond_lost_xp: if fate == Fate::Dead { start.xp } else { 0.0 },
            bag_in_reach: horse.rules.reaches_bag(inputs.distance_m).is_ok(),
            items_in_bag: Count(bag.total()),
        };
        let overfull = Item::ALL.iter().find(|&&item| bag.of(item) > horse.rules.bag_holds.of(item)).map(|&item| {
            let detail = format!(
                "It has {} and room for {}. They stay in it, but no more go in.",
                bag.of(item),
                horse.rules.bag_holds.of(item)
            );
            Finding::warning("bag_overfull", format!("Too much in the bag: {}", item.key()), detail)
        });
        let hash = StateHash::default()
            .number(health)
            .bytes(&[fate as u8, metrics.bag_in_reach.into()])
            .whole(bag.total().into());
        Ok(Outcome { metrics, findings: overfull.into_iter().collect(), hash })
    }
}
