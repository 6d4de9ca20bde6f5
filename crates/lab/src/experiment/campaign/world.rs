//! The campaign's catalogs, joined up, and one way through its missions.

use crate::Problem;
use crate::catalog::Entry;
use crate::experiment::{Context, Finding};
use crate::quantity::digits;
use shakedown_sim::campaign::{CampaignRules, Contract, Endgame, Ending, Faction, Gate, Mission, Politics};
use shakedown_sim::hash::StateHash;
use std::sync::Arc;

const MOST_MISSIONS: usize = 240;
const MOST_FACTIONS: usize = 24;

pub struct World<'a> {
    pub rules: &'a CampaignRules,
    pub faction_entries: Vec<&'a Arc<Entry>>,
    pub factions: Vec<&'a Faction>,
    pub ending_entries: Vec<&'a Arc<Entry>>,
    /// Each one's faction, and the reputation that it needs.
    pub endings: Vec<(Option<usize>, f64)>,
    pub missions: Vec<(&'a Arc<Entry>, &'a Mission)>,
    pub contracts: Vec<Contract>,
}

/// One mission of a path.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub before: Politics,
    pub gate: Gate,
    /// Nothing if it was not flown.
    pub employer: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub legs: Vec<Leg>,
    pub end: Politics,
    pub endgame: Endgame,
}

impl Path {
    pub fn hash(&self, hash: StateHash) -> StateHash {
        self.end
            .0
            .iter()
            .fold(hash, |hash, standing| hash.number(standing.reputation).whole(standing.is_locked_out.into()))
    }
}

impl<'a> World<'a> {
    pub fn without_missions(context: &mut Context<'a>) -> Result<Self, Problem> {
        let (faction_entries, factions) = whole::<Faction>(context, MOST_FACTIONS)?.into_iter().unzip();
        let (ending_entries, endings): (Vec<_>, Vec<_>) = whole::<Ending>(context, MOST_FACTIONS)?.into_iter().unzip();
        let (missions, contracts) = Default::default();
        let mut world = Self {
            rules: context.rules()?,
            faction_entries,
            factions,
            ending_entries,
            endings: Vec::new(),
            missions,
            contracts,
        };
        world.endings =
            endings.iter().map(|ending| (world.faction(&ending.faction), ending.least_reputation)).collect();
        Ok(world)
    }

    pub fn new(context: &mut Context<'a>) -> Result<Self, Problem> {
        let (missions, world) = (whole::<Mission>(context, MOST_MISSIONS)?, Self::without_missions(context)?);
        let contract = |(_, mission): &(_, &Mission)| {
            let bidders = [Some(&mission.employer), mission.rival.as_ref().filter(|&rival| *rival != mission.employer)];
            let gate = mission.required_faction.as_ref().map(|id| (world.faction(id), mission.least_reputation));
            Contract { bidders: bidders.map(|id| world.faction(id?)), reward: mission.reward, gate }
        };
        Ok(Self { contracts: missions.iter().map(contract).collect(), missions, ..world })
    }

    pub fn faction(&self, id: &str) -> Option<usize> {
        self.faction_entries.iter().position(|entry| entry.id() == id)
    }

    pub fn name(&self, faction: usize) -> &'a str {
        self.faction_entries[faction].name()
    }

    /// `choose` is given each mission's number and those who would hire the player, and may pick one.
    pub fn walk(&self, mut choose: impl FnMut(usize, &[usize]) -> Option<usize>) -> Path {
        let mut politics = Politics::at_the_start(&self.factions, self.rules);
        let leg = |(number, contract): (usize, &Contract)| {
            let offers: Vec<_> = politics.employers(contract).collect();
            let employer = choose(number, &offers).filter(|faction| offers.contains(faction));
            let leg = Leg { before: politics.clone(), gate: politics.gate(contract), employer };
            employer.inspect(|&employer| politics.fly(contract, employer, self.rules));
            leg
        };
        let legs = self.contracts.iter().enumerate().map(leg).collect();
        self.concluded(legs, politics)
    }

    pub fn concluded(&self, legs: Vec<Leg>, end: Politics) -> Path {
        Path { endgame: Endgame::of(&end, &self.factions, &self.endings, self.rules), legs, end }
    }

    pub fn gate_reason(&self, number: usize, leg: &Leg) -> String {
        let Some((Some(faction), least)) = self.contracts[number].gate else {
            return if leg.gate.is_open() { "Open contract work." } else { "Shut: its faction does not exist." }
                .to_owned();
        };
        let (name, [least, has]) =
            (self.name(faction), [least, leg.before.0[faction].reputation].map(|value| digits(value, 4)));
        match leg.gate {
            Gate::LockedOut => format!("Shut: {name} has locked you out."),
            gate => format!(
                "{}: {name} asks for {least}, and you have {has}.",
                if gate.is_open() { "Open" } else { "Shut" }
            ),
        }
    }

    /// The reputation at which a faction's easiest ending is reached.
    pub fn least_for_an_ending(&self, faction: usize) -> Option<f64> {
        self.endings.iter().filter(|ending| ending.0 == Some(faction)).map(|ending| ending.1).reduce(f64::min)
    }

    /// Why the ending is what it is.
    pub fn ending_reason(&self, path: &Path) -> String {
        let Some(dominant) = path.endgame.dominant else {
            let has_any = self.factions.iter().any(|faction| faction.primary);
            return if has_any { "Every primary faction has locked you out." } else { "No faction is a primary one." }
                .to_owned();
        };
        let leads = format!("{} leads with {}", self.name(dominant), digits(path.end.0[dominant].reputation, 6));
        match (path.endgame.ending, self.least_for_an_ending(dominant)) {
            (Some(ending), _) => {
                format!("{leads}, which meets the {} that its ending needs.", digits(self.endings[ending].1, 6))
            }
            (None, Some(least)) => format!("{leads}, short of the {} that its ending needs.", digits(least, 6)),
            (None, None) => format!("{leads}, and has no ending."),
        }
    }

    pub(super) fn endgame_findings(&self, path: &Path) -> Vec<Finding> {
        let Endgame { dominant, tied_with, ending, allies } = &path.endgame;
        let none = ending.is_none().then(|| Finding::warning("no_ending", "No ending", self.ending_reason(path)));
        let would_end = |faction: usize| {
            self.least_for_an_ending(faction).is_some_and(|least| path.end.0[faction].reputation >= least)
        };
        let tie = dominant.zip(*tied_with).filter(|&(_, second)| ending.is_some() || would_end(second)).map(
            |(first, second)| {
                let detail = format!(
                    "{} has as much as {}, and wins only by coming first in the catalog.",
                    self.name(first),
                    self.name(second)
                );
                Finding::warning("tie", "A tie decides the ending", detail)
            },
        );
        let odd = allies.iter().find(|&&ally| path.end.0[ally].is_locked_out).map(|&ally| {
            Finding::note(
                "locked_ally",
                format!("{} is an ally that locked you out", self.name(ally)),
                "The game counts allies by reputation alone.",
            )
        });
        [none, tie, odd].into_iter().flatten().collect()
    }
}

fn whole<'a, T: crate::catalog::EntryType>(
    context: &mut Context<'a>,
    most: usize,
) -> Result<Vec<(&'a Arc<Entry>, &'a T)>, Problem> {
    let entries = context.each(most + 1)?;
    if entries.len() > most {
        return Err(Problem::new(format!(
            "A campaign is simulated with up to {most} entries in {}.",
            T::CATALOG.label()
        )));
    }
    Ok(entries)
}
