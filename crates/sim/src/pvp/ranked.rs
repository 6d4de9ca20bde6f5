//! Ranked points, which fail closed.

use crate::declare::{Count, Unit};

crate::choices! {
    /// In the order that they are checked. The keys are the game's.
    pub enum Rejection {
        Dirty = "anti-cheat.dirty" => "Anti-cheat flagged it",
        Leaver = "match.leaver_forfeit" => "Forfeited by a leaver",
        Loss = "match.loss" => "It was a loss",
    }
}

crate::declare! {
    pub struct RankedRules {
        /// For any clean win. Raise it to make winning count for more than how.
        base: f64 => "For a win".limits(-1e6..=1e6).slider(0.0..=3000.0).spec().in_code().group("Weights");
        /// For each point of the score difference. Raise it to reward routs.
        per_score: f64 => "For each of score".limits(-1e6..=1e6).slider(0.0..=400.0).spec().in_code().group("Weights");
        /// Raise it to send teams after reactors.
        per_core: f64 => "For each core".limits(-1e6..=1e6).slider(0.0..=600.0).spec().in_code().group("Weights");
        /// Raise it to make boarding worth its risk.
        per_breach: f64 => "For each breach".limits(-1e6..=1e6).slider(0.0..=400.0).spec().in_code().group("Weights");
        /// Above zero it pays to drag a match out; below, to finish it.
        per_second: f64 => "For each second".limits(-1e6..=1e6).slider(-5.0..=5.0).spec().in_code().group("Weights");
        /// Time past this earns nothing. Lower it to shrink the prize for stalling.
        counted_s: f64 => "Time counts up to".unit(Unit::Seconds).limits(0.0..=1e6).slider(0.0..=600.0).spec().in_code().group("Weights");
    }

    pub struct MatchResult {
        /// This team's score, less the other's.
        score_diff: f64 => "Score difference".limits(-1e6..=1e6).slider(0.0..=10.0).group("Match");
        /// Enemy reactor cores destroyed.
        cores: Count => "Cores".limits(0.0..=1e6).slider(0.0..=5.0).group("Match");
        /// Enemy airlocks breached.
        breaches: Count => "Breaches".limits(0.0..=1e6).slider(0.0..=5.0).group("Match");
        /// How long the match lasted.
        duration_s: f64 => "Duration".unit(Unit::Seconds).limits(-1e9..=1e9).slider(0.0..=900.0).group("Match");
        /// Only a win earns points.
        won: bool => "Won".group("Outcome");
        /// Someone on this team left before the end.
        leaver: bool => "Had a leaver".group("Outcome");
        /// Anti-cheat found nothing.
        clean: bool => "Anti-cheat clean".group("Outcome");
    }
}

impl Default for MatchResult {
    fn default() -> Self {
        Self {
            score_diff: 3.0,
            cores: Count(2),
            breaches: Count(1),
            duration_s: 60.0,
            won: true,
            leaver: false,
            clean: true,
        }
    }
}

impl MatchResult {
    pub fn rejection(&self) -> Option<Rejection> {
        Rejection::ALL
            .iter()
            .zip([!self.clean, self.leaver, !self.won])
            .find_map(|(&reason, applies)| applies.then_some(reason))
    }
}

impl RankedRules {
    /// For the win, the score, the cores, the breaches and the time.
    pub fn terms(&self, result: &MatchResult) -> [f64; 5] {
        [
            self.base,
            self.per_score * result.score_diff,
            self.per_core * f64::from(result.cores.0),
            self.per_breach * f64::from(result.breaches.0),
            self.per_second * result.duration_s.clamp(0.0, self.counted_s),
        ]
    }

    /// As if it were a clean win.
    pub fn points(&self, result: &MatchResult) -> f64 {
        self.terms(result).iter().sum()
    }
}
