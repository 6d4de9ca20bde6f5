//! `pvp.mode`: a mode in an arena, and the lag that its netcode hides.

use crate::Problem;
use crate::experiment::{Context, DUEL, Experiment, Finding, Listing, MODES, Outcome};
use crate::tools::Scenario;
use serde_json::json;
use shakedown_sim::combat::DuelRules;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::pvp::{Arena, Mode};

shakedown_sim::declare! {
    pub struct Inputs {
        /// What is played.
        mode: String => "Mode".entry_of("modes");
        /// Where it is played.
        arena: String => "Arena".entry_of("arenas");
    }

    pub struct Metrics {
        /// On both sides together.
        ships: Count => "Ships";
        /// Between the two sides, in this arena.
        start_range_m: f64 => "Start range".unit(Unit::Metres);
        /// The time between two steps of the server.
        tick_ms: f64 => "Tick".unit(Unit::Milliseconds);
        /// The rollback window as time. With more one-way lag than this, the game must wait.
        window_ms: f64 => "Rollback hides".unit(Unit::Milliseconds);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { mode: "capital_raid".into(), arena: "shepherd_gap".into() }
    }
}

/// The fight that the Gunnery bench runs for it.
pub fn as_a_duel(mode: &Mode, arena: &Arena) -> Result<Scenario, Problem> {
    let side = json!({ "ship": mode.ship });
    Scenario::new(
        &DUEL,
        json!({ "blue": side, "red": side, "ships_a_side": mode.ships_a_side, "range_m": arena.start_range_m }),
    )
}

pub struct ModeCheck;

impl Experiment for ModeCheck {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = ();

    fn listing() -> &'static Listing {
        &MODES
    }

    fn run(context: &mut Context, inputs: &Inputs, _: Option<&mut ()>) -> Result<Outcome<Metrics>, Problem> {
        let (mode, arena): (&Mode, &Arena) =
            (context.entry("mode", &inputs.mode)?, context.entry("arena", &inputs.arena)?);
        let (tick_ms, frames) = (1000.0 / f64::from(mode.tick_rate.0), context.rules::<DuelRules>()?.rollback_frames.0);
        let window_ms = if arena.supports_rollback { tick_ms * f64::from(frames) } else { 0.0 };
        let findings = [
            (mode.ranked && !mode.anti_cheat).then(|| {
                Finding::warning("ranked_unguarded", "Ranked without anti-cheat", "A cheat’s win would earn points.")
            }),
            (!arena.supports_rollback).then(|| {
                Finding::warning(
                    "no_rollback",
                    "This arena has no rollback",
                    "Every input must wait for the other side’s.",
                )
            }),
            Some(Finding::note(
                "hazard_not_modelled",
                "Hazards are not simulated",
                "The specification names them and gives them no rule, so the fight is in empty space.",
            )),
        ];
        let metrics =
            Metrics { ships: Count(2 * mode.ships_a_side.0), start_range_m: arena.start_range_m, tick_ms, window_ms };
        let hash = StateHash::default().whole(mode.ships_a_side.0.into()).number(arena.start_range_m).number(window_ms);
        Ok(Outcome { metrics, findings: findings.into_iter().flatten().collect(), hash })
    }
}
