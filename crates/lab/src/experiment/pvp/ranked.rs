//! `pvp.ranked`: the points for one match.

use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::gunnery::duel;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, RANKED};
use shakedown_sim::combat::Side;
use shakedown_sim::declare::{ItemNames, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::pvp::{MatchResult, RankedRules, Rejection};

pub const TERMS: [&str; 5] = ["Win", "Score", "Cores", "Breaches", "Time"];

shakedown_sim::declare! {
    pub struct Metrics {
        /// The sum of the five terms. A rejected match has none.
        points: Option<f64> => "Points";
        /// Anti-cheat is checked first, then leavers, then the result.
        rejection: Option<Rejection> => "Rejected";
        /// For the win, the score, the cores, the breaches and the time.
        terms: Vec<f64> => "Terms".items(ItemNames::Numbered("Term"), 5..=5);
        /// What this team would gain by waiting before it finishes.
        stalling_pays: f64 => "Stalling pays";
        /// How long a wait earns as much as one more point of score.
        wait_per_score_s: Option<f64> => "A kill is worth".unit(Unit::Seconds);
    }
}

/// A simulated fight, as Blue's match.
pub fn result_of(fight: &duel::Metrics) -> MatchResult {
    let duel::Metrics { score_diff, cores, breaches, duration_s, .. } = *fight;
    MatchResult {
        score_diff,
        cores,
        breaches,
        duration_s,
        won: fight.winner == Some(Side::Blue),
        ..MatchResult::default()
    }
}

pub struct Ranked;

impl Experiment for Ranked {
    type Inputs = MatchResult;
    type Metrics = Metrics;
    type Trace = ();

    fn listing() -> &'static Listing {
        &RANKED
    }

    fn run(context: &mut Context, result: &MatchResult, _: Option<&mut ()>) -> Result<Outcome<Metrics>, Problem> {
        let (rules, rejection): (&RankedRules, _) = (context.rules()?, result.rejection());
        let (points, stalled) = (
            rules.points(result),
            MatchResult { duration_s: result.duration_s.max(rules.counted_s), ..result.clone() },
        );
        let prize = rules.per_second * rules.counted_s;
        let metrics = Metrics {
            points: rejection.is_none().then_some(points),
            rejection,
            terms: rules.terms(result).into(),
            stalling_pays: if rejection.is_some() { 0.0 } else { (rules.points(&stalled) - points).max(0.0) },
            wait_per_score_s: (rules.per_second > 0.0 && (0.0..=prize).contains(&rules.per_score))
                .then(|| rules.per_score / rules.per_second),
        };
        let rejected = rejection.map(|reason| {
            Finding::warning("rejected", "No points", format!("{}, so the game awards nothing.", reason.label()))
        });
        let stalls = (prize > 0.0).then(|| {
            let [prize, core] = [prize, rules.per_core].map(|points| context.show(points, Unit::Plain));
            let detail = format!(
                "A winning team gains up to {prize} by waiting until {}, where a core gives {core}.",
                context.show(rules.counted_s, Unit::Seconds)
            );
            Finding::warning("pays_for_stalling", "The formula pays for stalling", detail)
                .fixed_by("Pay nothing for time", [Owner::rules(CatalogId::RankedRules).set("per_second", 0)])
        });
        let hash = StateHash::default().number(points).whole(rejection.map_or(0, |reason| reason as u64 + 1));
        Ok(Outcome { metrics, findings: rejected.into_iter().chain(stalls).collect(), hash })
    }
}
