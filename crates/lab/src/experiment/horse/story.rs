//! `horse.story`: what a player does with one horse, replayed under the present tuning.

use super::step::{Action, Step};
use super::telling::Telling;
use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, STORY, Series, Timed};
use shakedown_sim::declare::{Count, ItemNames, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::horse::{Belongings, Fate, Horse, HorseState, Item, Kit, Reaction, Refusal, Tier, Unlock};

pub const MOST_STEPS: usize = 1000;

shakedown_sim::declare! {
    /// What the game saves of a horse.
    #[derive(Copy)]
    pub struct Companion {
        /// The bond that it starts with.
        xp: f64 => "Starts with".unit(Unit::Xp).limits(0.0..=1e12).slider(0.0..=1000.0).group("This horse");
        /// The horse’s own flag. It can die only if the difficulty allows that too.
        permadeath: bool => "Permadeath flag".group("This horse");
        belongings: Belongings => "".group("Packed");
    }

    pub struct Inputs {
        /// The horse’s breed.
        breed: String => "Breed".entry_of("horses");
        start: Companion => "";
        /// The difficulty setting. The horse can die only if its own flag allows that too.
        difficulty_allows_permadeath: bool => "Difficulty allows death".group("This horse");
        /// What the player does, in order.
        steps: Vec<Step> => "Story".items(ItemNames::Numbered("Step"), 0..=MOST_STEPS);
    }

    pub struct Metrics {
        /// The tier at the end of the story.
        tier: Tier => "Tier";
        /// All that this tier and those below it grant.
        unlocks: Vec<Unlock> => "Unlocks";
        /// From care and riding, times the breed’s bonding rate.
        xp: f64 => "Bond XP".unit(Unit::Xp);
        /// The whole story, waits for cooldowns included.
        duration_s: f64 => "Time together".unit(Unit::Seconds);
        /// When the XP first reaches the Familiar threshold in this story.
        familiar_s: Option<f64> => "Familiar after".unit(Unit::Seconds);
        /// When the XP first reaches the Trusted threshold in this story.
        trusted_s: Option<f64> => "Trusted after".unit(Unit::Seconds);
        /// When the XP first reaches the Bonded threshold in this story.
        bonded_s: Option<f64> => "Bonded after".unit(Unit::Seconds);
        /// Over the ground, at the gaits that the horse really took.
        distance_m: f64 => "Distance ridden".unit(Unit::Metres);
        /// How the story leaves the horse.
        fate: Fate => "Fate";
        /// At the end.
        belongings: Belongings => "";
        /// Why each step that was refused was, in order.
        refusals: Vec<Refusal> => "Refusals";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        use Action::{
            Brush, Canter, Feed, Gallop, Gunfire, Predator, Rear, Rest, Talk, Trot, Vet, Walk, WalkOff, Whistle, Wound,
        };
        let actions = [
            Talk, Feed, Brush, Trot, Gunfire, Walk, Feed, Brush, Canter, Talk, Gallop, Rest, Feed, Wound, Vet, Rear,
            Brush, Canter, Predator, Feed, Brush, Talk, WalkOff, Whistle, Gallop,
        ];
        let kit = |counts: [u32; 6]| {
            let [weapons, outfits, ammo, medicine, food, supplies] = counts.map(Count);
            Kit { weapons, outfits, ammo, medicine, food, supplies }
        };
        let belongings = Belongings { bag: kit([9, 4, 12, 3, 8, 5]), carried: kit([4, 3, 6, 2, 2, 1]) };
        Self {
            breed: "quarter_horse".into(),
            start: Companion { xp: 0.0, permadeath: true, belongings },
            difficulty_allows_permadeath: false,
            steps: actions.map(Step::usual).into(),
        }
    }
}

/// One step of the story as it turned out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub action: Action,
    pub start_s: f64,
    /// For a cooldown.
    pub waited_s: f64,
    pub end_s: f64,
    pub earned_xp: f64,
    pub refusal: Option<Refusal>,
    pub reaction: Option<Reaction>,
    pub after: HorseState,
    pub belongings: Belongings,
}

impl Timed for HorseState {
    fn time_s(&self) -> f64 {
        self.time_s
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub states: Series<HorseState>,
    pub events: Vec<Event>,
}

/// Breaking out again more often than this is a flicker.
const FLICKER_S: f64 = 10.0;

pub struct Story;

impl Experiment for Story {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &STORY
    }

    fn run(context: &mut Context, inputs: &Inputs, mut trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let horse = super::horse(context, &inputs.breed)?;
        let mut telling = Telling::new(horse, inputs, trace.as_mut().map(|trace| &mut trace.states));
        let events: Vec<_> = inputs.steps.iter().map(|step| telling.take(step)).collect();

        let Telling { state, belongings, reached_s: [_, familiar_s, trusted_s, bonded_s], gait_changes, .. } = telling;
        let tier = horse.tier(&state);
        let metrics = Metrics {
            tier,
            unlocks: horse.rules.unlocked(tier),
            xp: state.xp(),
            duration_s: state.time_s,
            familiar_s,
            trusted_s,
            bonded_s,
            distance_m: state.distance_m,
            fate: state.fate,
            belongings,
            refusals: events.iter().filter_map(|event| event.refusal).collect(),
        };
        let findings = findings(context, horse, &events, gait_changes);
        if let Some(trace) = trace {
            trace.events = events;
        }
        let hash = state.hash(StateHash::default()).whole(tier as u64);
        Ok(Outcome {
            metrics,
            findings,
            hash: Item::ALL.iter().fold(hash, |hash, &item| hash.whole(belongings.bag.of(item).into())),
        })
    }
}

fn findings(context: &Context, horse: Horse, events: &[Event], gait_changes: u32) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(event) = events.iter().find(|event| event.refusal == Some(Refusal::Wild)) {
        let tier = horse.rules.hurrying_tier();
        let from = context.show(horse.rules.threshold_xp(tier), Unit::Xp);
        let detail = format!("Asked to {}, it walks until it is {}, at {from}.", event.action.key(), tier.label());
        findings.push(Finding::note(
            "wild_refuses",
            format!("A {} horse only walks", horse.rules.last_walking_tier().label()),
            detail,
        ));
    }
    let spent = events.iter().filter(|event| event.refusal == Some(Refusal::Spent));
    let spent_s: f64 = spent.map(|event| event.end_s - event.start_s).sum();
    if gait_changes > 1 && (horse.rules.resume_stamina == 0.0 || spent_s < FLICKER_S * f64::from(gait_changes)) {
        let detail = format!(
            "It drops to a walk and breaks out again {gait_changes} times, as it goes again on next to no stamina."
        );
        let resume = Owner::rules(CatalogId::HorseRules).set("resume_stamina", libm::ceil(0.25 * horse.breed.stamina));
        findings.push(
            Finding::warning("gait_flicker", "A spent horse flickers between gaits", detail)
                .fixed_by("Walk until a quarter rested", [resume]),
        );
    }
    let waited_s: f64 = events.iter().map(|event| event.waited_s).sum();
    if waited_s > 0.0 {
        let title = format!("{} goes in waiting", context.show(waited_s, Unit::Seconds));
        findings.push(Finding::note(
            "waits",
            title,
            "Care that is asked for again too soon has to wait out its cooldown.",
        ));
    }
    findings
}
