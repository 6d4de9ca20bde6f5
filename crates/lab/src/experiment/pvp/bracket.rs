//! `pvp.bracket`: the Pro Circuit, with the matches that are decided and the odds from there.

use crate::Problem;
use crate::catalog::Entry;
use crate::experiment::{BRACKET, Context, Experiment, Finding, Listing, Outcome};
use shakedown_sim::declare::{Count, ItemNames, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::pvp::bracket::{Game, MATCHES, SEEDS, Source, play, sources};
use shakedown_sim::pvp::{CircuitRules, Team};
use shakedown_sim::random::Random;
use std::sync::Arc;

shakedown_sim::declare! {
    pub struct Pick {
        /// Counted from 1.
        game: Count => "match".limits(1.0..=MATCHES as f64 + 1.0);
        /// It counts only if that team is in that match.
        winner: String => "winner".entry_of("teams");
    }

    pub struct Inputs {
        /// The team that the odds are of.
        team: String => "Team".entry_of("teams");
        /// Raise it for steadier odds.
        tournaments: Count => "Tournaments".limits(1.0..=200_000.0).slider(500.0..=2e4).counts_trials().group("Chance");
        /// Picks the luck.
        seed: Count => "Seed".limits(0.0..=1e9).slider(0.0..=100.0).group("Chance");
        /// The matches that are decided.
        picks: Vec<Pick> => "Results".items(ItemNames::Numbered("Result"), 0..=MATCHES + 1);
    }

    pub struct Metrics {
        /// With your results, and the higher rating winning every other match.
        champion: Option<String> => "Champion".entry_of("teams");
        /// With your results, and the higher rating winning every other match.
        matches: Count => "Matches";
        /// The share of simulated tournaments that this team wins.
        title_odds: f64 => "Wins the title".unit(Unit::Share);
        /// The share of simulated tournaments in which this team plays the grand final.
        final_odds: f64 => "Reaches the final".unit(Unit::Share);
        /// Each seed's share of the titles.
        odds: Vec<f64> => "Odds".unit(Unit::Share);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { team: "hard_burn".into(), tournaments: Count(5000), seed: Count(1), picks: Vec::new() }
    }
}

/// The bracket as it is drawn.
#[derive(Debug, Default)]
pub struct Drawn {
    /// By seed.
    pub teams: Vec<Arc<Entry>>,
    pub games: Vec<Game>,
    /// For each match, whether a pick settles it.
    pub is_decided: Vec<bool>,
}

impl Drawn {
    /// The picks after a click on `winner` in a match. That settles the matches that lead to it as they are drawn, and
    /// opens again those that follow from it. A second click opens the match itself.
    pub fn picks_with(&self, game: usize, winner: usize) -> Vec<Pick> {
        fn leads_to(earlier: usize, game: usize) -> bool {
            earlier == game || sources(game).iter().any(|source| matches!(*source, Source::Winner(from) | Source::Loser(from) if from >= earlier && leads_to(earlier, from)))
        }
        let is_taken_back = self.is_decided[game] && self.games[game].winner == Some(winner);
        let pick = |number: usize| {
            let team = match number {
                _ if number == game => Some(winner).filter(|_| !is_taken_back),
                _ if leads_to(game, number) => None,
                _ => self.games[number].winner.filter(|_| self.is_decided[number] || leads_to(number, game)),
            };
            Some(Pick { game: Count(number as u32 + 1), winner: self.teams[team?].id().to_owned() })
        };
        (0..self.games.len()).filter_map(pick).collect()
    }
}

pub struct Bracket;

impl Experiment for Bracket {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Drawn;

    fn listing() -> &'static Listing {
        &BRACKET
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Drawn>) -> Result<Outcome<Metrics>, Problem> {
        context.entry::<Team>("team", &inputs.team)?;
        let (rules, mut teams): (&CircuitRules, _) = (context.rules()?, context.each::<Team>(usize::MAX)?);
        let entered = teams.len();
        teams.sort_by_key(|(_, team)| team.seed.0);
        teams.truncate(SEEDS);
        let seed_of = |id: &str| teams.iter().position(|(entry, _)| entry.id() == id);
        let mut picked = [None; MATCHES + 1];
        inputs.picks.iter().for_each(|pick| picked[pick.game.0 as usize - 1] = seed_of(&pick.winner));
        let settled =
            |game: usize, pair: [usize; 2]| picked[game].filter(|team| pair.contains(team)).map(|team| team == pair[0]);
        let chances: Vec<Vec<_>> =
            teams.iter().map(|a| teams.iter().map(|b| rules.chance_to_win(a.1.rating, b.1.rating)).collect()).collect();
        let games = play(teams.len(), rules.grand_final_reset, |game, pair| {
            settled(game, pair).unwrap_or(chances[pair[0]][pair[1]] >= 0.5)
        });

        let (own, mut titles, mut finals, mut hash) =
            (seed_of(&inputs.team), vec![0_u32; teams.len()], 0, StateHash::default());
        for tournament in 0..inputs.tournaments.0 {
            let mut random = Random::new(inputs.seed.0, tournament);
            let played = play(teams.len(), rules.grand_final_reset, |game, pair| {
                let by_luck = random.chance(chances[pair[0]][pair[1]]);
                settled(game, pair).unwrap_or(by_luck)
            });
            let champion = played[played.len() - 1].winner.unwrap_or(0);
            titles[champion] += 1;
            finals += u32::from(own.is_some() && played[MATCHES - 1].teams.contains(&own));
            hash = hash.whole(champion as u64);
        }
        let share = |count: u32| f64::from(count) / f64::from(inputs.tournaments.0);
        let metrics = Metrics {
            champion: games[games.len() - 1].winner.map(|team| teams[team].0.id().to_owned()),
            matches: Count(games.iter().filter(|game| game.loser.is_some()).count() as u32),
            title_odds: own.map_or(0.0, |team| share(titles[team])),
            final_odds: share(finals),
            odds: titles.into_iter().map(share).collect(),
        };
        let findings = [
            (entered != SEEDS).then(|| Finding::warning("not_16_teams", format!("There are {entered} teams"), "The first 16 seeds play, and an empty place is a bye.")),
            (!rules.grand_final_reset).then(|| Finding::note("one_loss_finalist", "An unbeaten team can go out on one loss", "Thirty matches leave no room to replay the final, so the upper bracket’s winner gets no second chance.")),
        ];
        if let Some(trace) = trace {
            let is_decided =
                games.iter().zip(picked).map(|(game, pick)| pick.is_some() && pick == game.winner).collect();
            *trace = Drawn { teams: teams.iter().map(|(entry, _)| Arc::clone(entry)).collect(), games, is_decided };
        }
        Ok(Outcome { metrics, findings: findings.into_iter().flatten().collect(), hash })
    }
}
