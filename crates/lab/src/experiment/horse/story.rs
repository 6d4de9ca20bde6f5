//! `horse.story`: what a player does with one horse, from Wild onwards, replayed under the present tuning.

use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, STORY, Series, Timed};
use shakedown_sim::declare::{ItemNames, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::horse::{Care, Gait, GaitRefusal, Horse, HorseState, RIDE_STEP_S, Tier, Unlock};

pub const USUAL_RIDE_S: f64 = 120.0;

shakedown_sim::choices! {
    pub enum Action {
        Feed = "feed" => "Feed",
        Brush = "brush" => "Brush",
        Talk = "talk" => "Talk",
        Rest = "rest" => "Rest",
        Walk = "walk" => "Walk",
        Trot = "trot" => "Trot",
        Canter = "canter" => "Canter",
        Gallop = "gallop" => "Gallop",
    }
}

impl Action {
    pub fn care(self) -> Option<Care> {
        match self {
            Self::Feed => Some(Care::Feed),
            Self::Brush => Some(Care::Brush),
            Self::Talk => Some(Care::Talk),
            _ => None,
        }
    }

    pub fn gait(self) -> Option<Gait> {
        Gait::from_key(self.key())
    }
}

shakedown_sim::declare! {
    pub struct Step {
        /// Care that is still cooling down is waited for.
        action: Action => "action";
        /// How long a ride or a rest lasts; two minutes if left out. Care takes the time that the rules give it.
        duration_s: Option<f64> => "length".unit(Unit::Seconds).limits(1.0..=3600.0).slider(10.0..=600.0);
    }

    pub struct Inputs {
        /// The horse’s breed.
        breed: String => "Breed".entry_of("horses");
        /// What the player does, in order.
        steps: Vec<Step> => "Story".items(ItemNames::Numbered("Step"), 0..=1000);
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
    }
}

impl Default for Inputs {
    fn default() -> Self {
        use Action::{Brush, Canter, Feed, Gallop, Rest, Talk, Trot, Walk};
        let actions = [
            Talk, Feed, Brush, Walk, Talk, Walk, Brush, Trot, Feed, Canter, Rest, Brush, Gallop, Talk, Walk, Feed,
            Brush, Canter,
        ];
        Self { breed: "quarter_horse".into(), steps: actions.map(|action| Step { action, duration_s: None }).into() }
    }
}

/// One step of the story as it turned out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub action: Action,
    pub start_s: f64,
    pub waited_s: f64,
    pub end_s: f64,
    pub earned_xp: f64,
    pub refusal: Option<GaitRefusal>,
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

pub struct Story;

impl Experiment for Story {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &STORY
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let horse = Horse { breed: context.entry("breed", &inputs.breed)?, rules: context.rules()? };
        let mut telling = Telling { horse, state: horse.wild(), reached_s: [None; 4], gait_changes: 0, trace };
        telling.observe(Series::push);
        let events: Vec<_> = inputs.steps.iter().map(|step| telling.take(step)).collect();

        let Telling { state, reached_s, gait_changes, trace, .. } = telling;
        let tier = horse.rules.tier(state.xp());
        let metrics = Metrics {
            tier,
            unlocks: horse.rules.unlocked(tier),
            xp: state.xp(),
            duration_s: state.time_s,
            familiar_s: reached_s[Tier::Familiar as usize],
            trusted_s: reached_s[Tier::Trusted as usize],
            bonded_s: reached_s[Tier::Bonded as usize],
            distance_m: state.distance_m,
        };
        let findings = findings(context, horse, &events, gait_changes);
        if let Some(trace) = trace {
            trace.events = events;
        }
        Ok(Outcome { metrics, findings, hash: state.hash(StateHash::default()).whole(tier as u64) })
    }
}

struct Telling<'a> {
    horse: Horse<'a>,
    state: HorseState,
    reached_s: [Option<f64>; 4],
    /// How often a spent horse broke back into the gait that was asked.
    gait_changes: u32,
    trace: Option<&'a mut Trace>,
}

impl Telling<'_> {
    fn observe(&mut self, record: fn(&mut Series<HorseState>, HorseState)) {
        let tier = self.horse.rules.tier(self.state.xp());
        for reached_s in &mut self.reached_s[..=tier as usize] {
            reached_s.get_or_insert(self.state.time_s);
        }
        if let Some(trace) = &mut self.trace {
            record(&mut trace.states, self.state);
        }
    }

    /// Rests, with a sample where stamina comes full, so that its graph bends there.
    fn rest(&mut self, duration_s: f64) {
        let until_full_s = (self.horse.breed.stamina - self.state.stamina) / self.horse.rules.recovery_per_s;
        let first_s = until_full_s.min(duration_s);
        for part_s in [first_s, duration_s - first_s] {
            self.horse.rest(&mut self.state, part_s);
            self.observe(Series::push);
        }
    }

    fn take(&mut self, step: &Step) -> Event {
        let (before, duration_s) = (self.state, step.duration_s.unwrap_or(USUAL_RIDE_S));
        let (mut waited_s, mut refusal) = (0.0, None);
        if let Some(care) = step.action.care() {
            waited_s = self.horse.cooldown_left_s(&self.state, care);
            self.rest(waited_s);
            self.horse.care(&mut self.state, care);
        } else if let Some(gait) = step.action.gait() {
            let (mut left_s, mut was_refused) = (duration_s, None);
            while left_s > 0.0 {
                let refused = self.horse.ride(&mut self.state, gait, left_s.min(RIDE_STEP_S));
                self.gait_changes += u32::from(was_refused == Some(GaitRefusal::Spent) && refused.is_none());
                (refusal, was_refused) = (refusal.or(refused), refused);
                left_s -= RIDE_STEP_S;
                self.observe(Series::offer);
            }
        } else {
            self.rest(duration_s);
        }
        self.observe(Series::push);
        let earned_xp = self.state.xp() - before.xp();
        Event { action: step.action, start_s: before.time_s, waited_s, end_s: self.state.time_s, earned_xp, refusal }
    }
}

fn findings(context: &Context, horse: Horse, events: &[Event], gait_changes: u32) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(event) = events.iter().find(|event| event.refusal == Some(GaitRefusal::Wild)) {
        let familiar = context.show(horse.rules.thresholds.familiar_xp, Unit::Xp);
        let detail = format!("Asked to {}, it walks until it is Familiar, at {familiar}.", event.action.key());
        findings.push(Finding::note("wild_refuses", "A Wild horse only walks", detail));
    }
    if gait_changes > 1 && horse.rules.resume_stamina == 0.0 {
        let detail = format!(
            "It drops to a walk and breaks out again {gait_changes} times, as the game lets it go once it can afford one second."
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
