//! `campaign.walk`: one way through the missions.

use super::{Path, World, ending};
use crate::Problem;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, WALK};
use shakedown_sim::campaign::Faction;
use shakedown_sim::declare::{Count, ItemNames};
use shakedown_sim::hash::StateHash;

shakedown_sim::declare! {
    pub struct Pick {
        mission: String => "mission".entry_of("missions");
        /// With none, the mission is passed over.
        employer: Option<String> => "employer".entry_of("factions");
    }

    pub struct Inputs {
        /// Whom to work for wherever they bid. Elsewhere the first bidder gets it.
        faction: String => "Side with".entry_of("factions");
        /// Missions that are chosen by hand.
        picks: Vec<Pick> => "Choices".items(ItemNames::Numbered("Choice"), 0..=1000);
    }

    pub struct Metrics {
        outcome: ending::Metrics => "";
        /// At the end, with the faction that you side with.
        reputation: f64 => "Reputation";
        /// The rest were behind a shut gate, or were passed over.
        flown: Count => "Missions flown";
        /// Gates that asked for more than you had, or whose faction had locked you out.
        gates_shut: Count => "Gates shut";
        /// The factions that were snubbed once too often.
        locked_out: Vec<String> => "Locked out by";
        /// The Political and Finale missions that were flown.
        counted: Vec<String> => "Counted for the endgame";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { faction: "free_belt".into(), picks: Vec::new() }
    }
}

impl Pick {
    /// The choices that make this path, whoever is sided with.
    pub fn all_of(world: &World, path: &Path) -> Vec<Self> {
        let employer = |faction: usize| world.faction_entries[faction].id().to_owned();
        let legs = world.missions.iter().zip(&path.legs);
        legs.map(|((entry, _), leg)| Self { mission: entry.id().to_owned(), employer: leg.employer.map(employer) })
            .collect()
    }
}

pub struct Walk;

impl Experiment for Walk {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Path;

    fn listing() -> &'static Listing {
        &WALK
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Path>) -> Result<Outcome<Metrics>, Problem> {
        context.entry::<Faction>("faction", &inputs.faction)?;
        let world = World::new(context)?;
        let side = world.faction(&inputs.faction).unwrap_or(0);
        let path = world.walk(|number, offers| {
            match inputs.picks.iter().find(|pick| pick.mission == world.missions[number].0.id()) {
                Some(pick) => world.faction(pick.employer.as_ref()?),
                None => offers.contains(&side).then_some(side).or(offers.first().copied()),
            }
        });
        let flown = || {
            world.missions.iter().zip(&path.legs).filter(|(_, leg)| leg.employer.is_some()).map(|(mission, _)| mission)
        };
        let locked_out: Vec<_> =
            (0..world.factions.len()).filter(|&faction| path.end.0[faction].is_locked_out).collect();
        let metrics = Metrics {
            outcome: ending::Metrics::of(&world, &path),
            reputation: path.end.0[side].reputation,
            flown: Count(flown().count() as u32),
            gates_shut: Count(path.legs.iter().filter(|leg| !leg.gate.is_open()).count() as u32),
            locked_out: locked_out.iter().map(|&faction| world.faction_entries[faction].id().to_owned()).collect(),
            counted: flown()
                .filter(|(_, mission)| mission.shape.counts_for_the_endgame())
                .map(|(entry, _)| entry.id().to_owned())
                .collect(),
        };
        let mut findings = world.endgame_findings(&path);
        findings.extend(locked_out.into_iter().map(|faction| lock_out(&world, &path, faction)));
        let hash = path.hash(StateHash::default());
        trace.into_iter().for_each(|trace| trace.clone_from(&path));
        Ok(Outcome { metrics, findings, hash })
    }
}

fn lock_out(world: &World, path: &Path, faction: usize) -> Finding {
    let last_straw = path.legs.iter().rposition(|leg| !leg.before.0[faction].is_locked_out).unwrap_or(0);
    let detail = format!(
        "It was turned down once too often, in {}. It offers no more work.",
        world.missions[last_straw].0.name()
    );
    Finding::note("locked_out", format!("{} locks you out", world.name(faction)), detail)
}
