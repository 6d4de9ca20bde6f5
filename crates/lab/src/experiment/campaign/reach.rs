//! `campaign.reach`: which endings and missions can be reached, and how often seeded players get to each.

use super::{Path, World};
use crate::Problem;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, REACH};
use crate::quantity::digits;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::random::Random;

shakedown_sim::declare! {
    pub struct Inputs {
        /// How often a player takes the job from their favourite, where it bids. Each favours one primary faction.
        loyalty: f64 => "Loyalty".unit(Unit::Share).limits(0.0..=1.0).group("Players");
        /// How often a player passes a mission over. Raise it for players who rush the story.
        skips: f64 => "Skips".unit(Unit::Share).limits(0.0..=1.0).slider(0.0..=0.5).group("Players");
        /// Raise it for steadier shares.
        players: Count => "Players".limits(1.0..=20_000.0).slider(100.0..=5000.0).counts_trials().group("Chance");
        /// Picks the players.
        seed: Count => "Seed".limits(0.0..=1e9).slider(0.0..=100.0).group("Chance");
    }

    pub struct Metrics {
        /// Those with a path that proves it.
        endings_reachable: Count => "Endings in reach";
        /// Those with a path that proves it.
        missions_reachable: Count => "Missions in reach";
        /// The share of players who finish short of every ending.
        no_ending: f64 => "Get no ending".unit(Unit::Share);
        /// The share of players who get the ending that fewest get.
        rarest_ending: f64 => "Rarest ending".unit(Unit::Share);
        /// The share of players who get each, in catalog order.
        endings: Vec<f64> => "Endings".unit(Unit::Share);
        /// The share of players who fly each, in catalog order.
        missions: Vec<f64> => "Missions".unit(Unit::Share);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { loyalty: 0.8, skips: 0.05, players: Count(1000), seed: Count(1) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Reached(Path),
    /// With the reason.
    Impossible(String),
    /// No path was found, and none is ruled out.
    NotFound,
}

#[derive(Debug, Default)]
pub struct Verdicts {
    pub endings: Vec<Verdict>,
    pub missions: Vec<Verdict>,
}

impl Verdicts {
    /// The paths tried are those that work for one faction where they can, and else for a second or for anyone.
    fn of(world: &World) -> Self {
        let factions = world.factions.len();
        let loyal = |first: usize, second: usize| {
            world.walk(|_, offers| {
                [first, second]
                    .into_iter()
                    .find(|faction| offers.contains(faction))
                    .or(offers.first().copied().filter(|_| second == factions))
            })
        };
        let paths: Vec<_> = (0..factions)
            .flat_map(|first| (0..=factions).rev().map(move |second| (first, second)))
            .map(|(a, b)| loyal(a, b))
            .collect();
        let judged = |proves: &dyn Fn(&Path) -> bool, gate: Option<(Option<usize>, f64)>, missions: usize| {
            let proof = paths.iter().find(|path| proves(path)).cloned().map(Verdict::Reached);
            proof.or_else(|| out_of_reach(world, gate?, missions).map(Verdict::Impossible)).unwrap_or(Verdict::NotFound)
        };
        let ending = |(at, &gate)| judged(&|path| path.endgame.ending == Some(at), Some(gate), world.contracts.len());
        let mission = |at: usize| judged(&|path| path.legs[at].employer.is_some(), world.contracts[at].gate, at);
        Self {
            endings: world.endings.iter().enumerate().map(ending).collect(),
            missions: (0..world.contracts.len()).map(mission).collect(),
        }
    }
}

/// Why the first `missions` cannot bring that reputation, even with every other faction's gate open.
fn out_of_reach(world: &World, (faction, least): (Option<usize>, f64), missions: usize) -> Option<String> {
    let Some(faction) = faction else { return Some("Its faction does not exist.".to_owned()) };
    let start = world.factions[faction].starts_at;
    let best = world.contracts[..missions].iter().fold(start, |best, contract| {
        let is_shut = contract.gate.is_some_and(|(keeper, least)| keeper == Some(faction) && best < least);
        if is_shut || !contract.bidders.contains(&Some(faction)) {
            best
        } else {
            (best + contract.reward).min(world.rules.most_reputation.max(start))
        }
    });
    (best < least).then(|| {
        format!(
            "It needs {} with {}, and all their work by then gives {}.",
            digits(least, 4),
            world.name(faction),
            digits(best, 4)
        )
    })
}

pub struct Reach;

impl Experiment for Reach {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Verdicts;

    fn listing() -> &'static Listing {
        &REACH
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Verdicts>) -> Result<Outcome<Metrics>, Problem> {
        let world = World::new(context)?;
        let primaries: Vec<_> = (0..world.factions.len()).filter(|&faction| world.factions[faction].primary).collect();
        let (mut endings, mut missions, mut hash) =
            (vec![0_u32; world.endings.len()], vec![0_u32; world.contracts.len()], StateHash::default());
        for player in 0..inputs.players.0 {
            let mut random = Random::new(inputs.seed.0, player);
            let favourite = (!primaries.is_empty()).then(|| random.pick(&primaries));
            let path = world.walk(|_, offers| {
                // Every mission takes the same draws, so that an edit to one leaves the choices in the others alone.
                let (skips, is_loyal, whim) =
                    (random.chance(inputs.skips), random.chance(inputs.loyalty), random.share());
                let favoured = favourite.filter(|faction| is_loyal && offers.contains(faction));
                favoured.or(offers.get((whim * offers.len() as f64) as usize).copied()).filter(|_| !skips)
            });
            path.endgame.ending.into_iter().for_each(|ending| endings[ending] += 1);
            missions.iter_mut().zip(&path.legs).for_each(|(count, leg)| *count += u32::from(leg.employer.is_some()));
            hash = path.hash(hash);
        }
        let (verdicts, share) = (Verdicts::of(&world), |count: &u32| f64::from(*count) / f64::from(inputs.players.0));
        let reached =
            |all: &[Verdict]| Count(all.iter().filter(|verdict| matches!(verdict, Verdict::Reached(_))).count() as u32);
        let metrics = Metrics {
            endings_reachable: reached(&verdicts.endings),
            missions_reachable: reached(&verdicts.missions),
            no_ending: share(&(inputs.players.0 - endings.iter().sum::<u32>())),
            rarest_ending: endings.iter().min().map_or(0.0, share),
            endings: endings.iter().map(share).collect(),
            missions: missions.iter().map(share).collect(),
        };
        let names =
            world.ending_entries.iter().chain(world.missions.iter().map(|(entry, _)| entry)).map(|entry| entry.name());
        let findings =
            names.zip(verdicts.endings.iter().chain(&verdicts.missions)).filter_map(|(name, verdict)| match verdict {
                Verdict::Reached(_) => None,
                Verdict::Impossible(why) => {
                    Some(Finding::warning("unreachable", format!("{name} cannot be reached"), why))
                }
                Verdict::NotFound => Some(Finding::warning(
                    "no_path_found",
                    format!("No path was found to {name}"),
                    "No player who serves one or two factions gets there. A more tangled path might.",
                )),
            });
        let findings = findings.take(12).collect();
        if let Some(trace) = trace {
            *trace = verdicts;
        }
        Ok(Outcome { metrics, findings, hash })
    }
}
