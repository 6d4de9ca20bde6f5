//! `campaign.ending`: the ending and the allies at given reputations.

use super::{Path, World};
use crate::Problem;
use crate::experiment::{Context, ENDING, Experiment, Listing, Outcome};
use shakedown_sim::campaign::{Politics, Standing};
use shakedown_sim::declare::Count;
use shakedown_sim::hash::StateHash;

macro_rules! factions {
    ($($variant:ident $key:ident = $id:literal => $name:literal,)*) => {
        shakedown_sim::choices! {
            /// Those that the game pins, with the primary ones first.
            pub enum FactionId { $($variant = $id => $name,)* }
        }

        shakedown_sim::declare! {
            #[derive(Default)]
            pub struct Reputation {$(
                /// Where you stand with them at the end. Raise it to win their ending or their friendship.
                $key: f64 => $name.limits(-1e6..=1e6).slider(0.0..=100.0);
            )*}
        }

        impl Reputation {
            pub fn with(&self, id: FactionId) -> f64 {
                [$(self.$key),*][id as usize]
            }
        }
    };
}

factions! {
    OuterAuthority outer_authority = "outer_authority" => "Outer Authority",
    FreeBelt free_belt = "free_belt" => "Free Belt",
    BlackChannel black_channel = "black_channel" => "Black Channel",
    SaturnBrokers saturn_brokers = "saturn_brokers" => "Saturn Brokers",
    MinerGuild miner_guild = "miner_guild" => "Miner Guild",
    SignalClergy signal_clergy = "signal_clergy" => "Signal Clergy",
}

shakedown_sim::declare! {
    #[derive(Default)]
    pub struct Inputs {
        reputation: Reputation => "".group("Reputation");
        /// Those that will have nothing to do with you, and so cannot decide the ending.
        locked_out: Vec<FactionId> => "Locked out by".group("Lock-outs");
    }

    pub struct Metrics {
        /// That of the leading primary faction, if your reputation with it is high enough.
        ending: Option<String> => "Ending".entry_of("endings");
        /// The secondary factions above the bar.
        allies: Vec<String> => "Allied factions";
        /// The primary faction that thinks most of you, of those that have not locked you out.
        dominant: Option<String> => "Leading faction".entry_of("factions");
        /// Your reputation with the leading faction, less what its ending needs.
        margin: Option<f64> => "Margin";
        /// The secondary factions above the bar.
        ally_count: Count => "Allies";
    }
}

impl Metrics {
    pub(super) fn of(world: &World, path: &Path) -> Self {
        let (endgame, id) = (&path.endgame, |faction: usize| world.faction_entries[faction].id().to_owned());
        let margin = |faction: usize| Some(path.end.0[faction].reputation - world.least_for_an_ending(faction)?);
        Self {
            ending: endgame.ending.map(|ending| world.ending_entries[ending].id().to_owned()),
            allies: endgame.allies.iter().copied().map(id).collect(),
            dominant: endgame.dominant.map(id),
            margin: endgame.dominant.and_then(margin),
            ally_count: Count(endgame.allies.len() as u32),
        }
    }
}

pub struct Resolve;

impl Experiment for Resolve {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Path;

    fn listing() -> &'static Listing {
        &ENDING
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Path>) -> Result<Outcome<Metrics>, Problem> {
        let world = World::without_missions(context)?;
        let mut politics = Politics(vec![Standing::default(); world.factions.len()]);
        for &id in FactionId::ALL {
            let standing =
                Standing { reputation: inputs.reputation.with(id), is_locked_out: inputs.locked_out.contains(&id) };
            match world.faction(id.key()) {
                Some(faction) => politics.0[faction] = standing,
                None if standing == Standing::default() => {}
                None => {
                    return Err(Problem::new(format!("{} is no longer a faction.", id.label()))
                        .at(format!("reputation.{}", id.key())));
                }
            }
        }
        let path = world.concluded(Vec::new(), politics);
        let hash = path.hash(StateHash::default()).whole(path.endgame.ending.map_or(0, |ending| ending as u64 + 1));
        let outcome = Outcome { metrics: Metrics::of(&world, &path), findings: world.endgame_findings(&path), hash };
        trace.into_iter().for_each(|trace| trace.clone_from(&path));
        Ok(outcome)
    }
}
