//! Reputation, gates and lock-outs. Factions are known by their place in the catalog.

use crate::declare::{Count, Unit};

crate::declare! {
    pub struct Faction {
        /// A primary faction can decide the ending, and a secondary one can be an ally.
        primary: bool => "Primary".spec().group("Faction");
        /// Reputation before the first mission. Raise it to open its gates sooner.
        starts_at: f64 => "Starts at".limits(-1000.0..=1000.0).slider(-20.0..=60.0).group("Faction");
    }

    pub struct CampaignRules {
        /// A secondary faction is an ally with more than this. Raise it to make allies rarer.
        ally_above: f64 => "Ally above".limits(-1000.0..=1000.0).slider(0.0..=100.0).spec().in_code().group("Politics");
        /// What the bidder who is turned down loses, as a share of the reward. Raise it to make choices cost more.
        snub: f64 => "Snub costs".unit(Unit::Share).limits(0.0..=10.0).slider(0.0..=1.5).group("Politics");
        /// At this reputation or below, a faction will have no more to do with you. Raise it for shorter tempers.
        locks_out_at: f64 => "Locks out at".limits(-1000.0..=1000.0).slider(-100.0..=0.0).group("Politics");
        /// Reputation goes no higher. Raise it to keep the last missions worth something.
        most_reputation: f64 => "Most reputation".limits(0.0..=1000.0).slider(50.0..=200.0).group("Politics");
        /// How many can join one co-op session. The game has six. Raise it for more relief seats.
        most_players: Option<Count> => "Session seats".limits(1.0..=12.0).derived().in_code().group("Co-op");
    }
}

impl CampaignRules {
    pub fn session_size(&self) -> u32 {
        self.most_players.map_or(6, |players| players.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub reputation: f64,
    pub is_locked_out: bool,
}

/// A mission's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contract {
    pub bidders: [Option<usize>; 2],
    pub reward: f64,
    /// The faction, which is nothing if it does not exist, and the reputation that it asks for.
    pub gate: Option<(Option<usize>, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    OpenWork,
    Cleared,
    NoSuchFaction,
    LockedOut,
    TooLow,
}

impl Gate {
    pub fn is_open(self) -> bool {
        matches!(self, Self::OpenWork | Self::Cleared)
    }
}

/// Where the player stands with each faction.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Politics(pub Vec<Standing>);

impl Politics {
    pub fn at_the_start(factions: &[&Faction], rules: &CampaignRules) -> Self {
        Self(
            factions
                .iter()
                .map(|faction| Standing {
                    reputation: faction.starts_at,
                    is_locked_out: faction.starts_at <= rules.locks_out_at,
                })
                .collect(),
        )
    }

    pub fn gate(&self, contract: &Contract) -> Gate {
        let Some((faction, least)) = contract.gate else { return Gate::OpenWork };
        match faction.map(|faction| self.0[faction]) {
            None => Gate::NoSuchFaction,
            Some(standing) if standing.is_locked_out => Gate::LockedOut,
            Some(standing) if standing.reputation < least => Gate::TooLow,
            Some(_) => Gate::Cleared,
        }
    }

    /// Those who would hire the player for it.
    pub fn employers(&self, contract: &Contract) -> impl Iterator<Item = usize> {
        let is_open = self.gate(contract).is_open();
        contract.bidders.into_iter().flatten().filter(move |&faction| is_open && !self.0[faction].is_locked_out)
    }

    pub fn fly(&mut self, contract: &Contract, employer: usize, rules: &CampaignRules) {
        let hired = &mut self.0[employer].reputation;
        *hired = (*hired + contract.reward).min(rules.most_reputation.max(*hired));
        for snubbed in contract.bidders.into_iter().flatten().filter(|&faction| faction != employer) {
            let standing = &mut self.0[snubbed];
            standing.reputation -= rules.snub * contract.reward;
            standing.is_locked_out |= standing.reputation <= rules.locks_out_at;
        }
    }
}
