//! `combat.matchup`: the same fight under many seeds.

use super::duel::{self, Fight};
use crate::Problem;
use crate::experiment::statistics::{mean_and_margin, share_interval};
use crate::experiment::{Context, Experiment, Listing, MATCHUP, Outcome};
use shakedown_sim::combat::Side;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;

/// No further fight begins after this many steps of a ship, which is a second or two of work.
const MOST_STEPS: u64 = 20_000_000;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The fight. Its recorded controls are left out.
        duel: duel::Inputs => "".inputs_of("combat.duel");
        /// For each pairing. Raise it for tighter error bars.
        duels: Count => "Duels each".limits(1.0..=2000.0).slider(4.0..=200.0).counts_trials().group("Matrix");
    }

    pub struct Metrics {
        /// Blue’s share of the wins. A draw counts as half.
        win_rate: f64 => "Blue wins".unit(Unit::Share);
        /// The true rate is above this, 39 times in 40.
        win_rate_low: f64 => "Blue wins at least".unit(Unit::Share);
        /// The true rate is below this, 39 times in 40.
        win_rate_high: f64 => "Blue wins at most".unit(Unit::Share);
        /// Fights that neither side won.
        draws: f64 => "Draws".unit(Unit::Share);
        /// The mean length of the fights that one side won.
        time_to_kill_s: Option<f64> => "Time to kill".unit(Unit::Seconds);
        /// The true mean is within this of it, 19 times in 20.
        time_to_kill_margin_s: Option<f64> => "Time to kill, give or take".unit(Unit::Seconds);
        /// Fewer than asked for only where they would take more than a second or two.
        duels: Count => "Duels fought";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { duel: duel::Inputs::default(), duels: Count(20) }
    }
}

pub struct Matchup;

impl Experiment for Matchup {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = ();

    fn listing() -> &'static Listing {
        &MATCHUP
    }

    fn run(context: &mut Context, inputs: &Inputs, _: Option<&mut ()>) -> Result<Outcome<Metrics>, Problem> {
        let fight = Fight::new(context, &inputs.duel)?;
        let (mut fought, mut wins, mut kills_s, mut steps, mut hash) = (0, 0.0, Vec::new(), 0, StateHash::default());
        while fought < inputs.duels.0 && steps < MOST_STEPS {
            let mut battle = fight.begin(fought);
            while !fight.is_over(&battle) {
                fight.arena.step(&mut battle, &[None; 2], None);
            }
            let winner = duel::Metrics::of(&battle).winner;
            wins += winner.map_or(0.5, |winner| f64::from(winner == Side::Blue));
            kills_s.extend(winner.map(|_| battle.time_s()));
            (fought, hash) = (fought + 1, battle.hash(hash));
            steps += u64::from(battle.tick) * battle.ships.len() as u64;
        }
        let (duels, (time_to_kill_s, time_to_kill_margin_s)) = (f64::from(fought), mean_and_margin(&kills_s));
        let [win_rate_low, win_rate_high] = share_interval(wins / duels, duels);
        let metrics = Metrics {
            win_rate: wins / duels,
            win_rate_low,
            win_rate_high,
            draws: 1.0 - kills_s.len() as f64 / duels,
            time_to_kill_s,
            time_to_kill_margin_s,
            duels: Count(fought),
        };
        Ok(Outcome { metrics, findings: Vec::new(), hash })
    }
}
