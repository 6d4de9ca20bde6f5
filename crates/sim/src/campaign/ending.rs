//! The game's endgame resolver.

use super::{CampaignRules, Faction, Politics};

crate::declare! {
    pub struct Ending {
        /// The primary faction that must come out on top.
        faction: String => "Faction".entry_of("factions").spec().group("Ending");
        /// The reputation that it takes with them. Raise it to make this ending harder to get.
        least_reputation: f64 => "Ending needs".limits(-1000.0..=1000.0).slider(0.0..=100.0).spec().in_code().group("Ending");
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Endgame {
    /// The primary faction with most reputation, of those that have not locked the player out.
    pub dominant: Option<usize>,
    /// Another with just as much, which comes later in the catalog and so loses.
    pub tied_with: Option<usize>,
    /// The dominant faction's, if its gate is met.
    pub ending: Option<usize>,
    pub allies: Vec<usize>,
}

impl Endgame {
    /// Each of `endings` is its faction and the reputation that it needs.
    pub fn of(
        politics: &Politics,
        factions: &[&Faction],
        endings: &[(Option<usize>, f64)],
        rules: &CampaignRules,
    ) -> Self {
        let reputation = |faction: usize| politics.0[faction].reputation;
        let contenders = || (0..factions.len()).filter(|&at| factions[at].primary && !politics.0[at].is_locked_out);
        let dominant = contenders().reduce(|best, next| if reputation(next) > reputation(best) { next } else { best });
        Self {
            dominant,
            tied_with: dominant
                .and_then(|best| contenders().find(|&other| other != best && reputation(other) == reputation(best))),
            ending: dominant.and_then(|best| {
                endings.iter().position(|&(faction, least)| faction == Some(best) && reputation(best) >= least)
            }),
            allies: (0..factions.len())
                .filter(|&at| !factions[at].primary && reputation(at) > rules.ally_above)
                .collect(),
        }
    }
}
