//! `combat.duel`: one seeded fight, of one ship a side or of up to five.

use super::{History, arena};
use crate::Problem;
use crate::experiment::recording::{MOST_TICKS, Recording};
use crate::experiment::{Context, DUEL, Experiment, Finding, Listing, Outcome};
use shakedown_sim::TICKS_PER_SECOND;
use shakedown_sim::combat::{Arena, Arm, Battle, Doctrine, Helm, Loss, MOST_SHIPS_A_SIDE, Side};
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::random::Random;
use shakedown_sim::ship::helm::Sticks;

shakedown_sim::declare! {
    pub struct Team {
        /// The hull of every ship on this side.
        ship: String => "hull".entry_of("ships");
        /// The range that its pilots hold, and how they use their torpedoes.
        doctrine: Doctrine => "doctrine";
    }

    pub struct Hold {
        /// How long the controls are held, at 60 ticks a second.
        ticks: Count => "ticks".limits(1.0..=f64::from(MOST_TICKS));
        /// From 0 to 1.
        throttle: f64 => "throttle".unit(Unit::Share).limits(0.0..=1.0);
        /// Positive lifts the nose.
        pitch: f64 => "pitch".unit(Unit::Share).limits(-1.0..=1.0);
        /// Positive swings the nose right.
        yaw: f64 => "yaw".unit(Unit::Share).limits(-1.0..=1.0);
        /// Positive rolls right.
        roll: f64 => "roll".unit(Unit::Share).limits(-1.0..=1.0);
        /// At 1, the autopilot turns the nose to the foe.
        aim: Count => "aim".limits(0.0..=1.0);
        /// At 1, the railgun and the torpedo bays fire when they can.
        fire: Count => "fire".limits(0.0..=1.0);
    }

    pub struct Inputs {
        blue: Team => "Blue".group("Sides");
        red: Team => "Red".group("Sides");
        /// One for a duel, and five for the raid.
        ships_a_side: Count => "Ships a side".limits(1.0..=f64::from(MOST_SHIPS_A_SIDE)).group("Fight");
        /// How far apart the sides begin.
        range_m: f64 => "Start range".unit(Unit::Metres).limits(500.0..=1e6).slider(2e3..=8e4).group("Fight");
        /// A fight that lasts this long is a draw.
        time_limit_s: f64 => "Time limit".unit(Unit::Seconds).limits(1.0..=1800.0).slider(60.0..=1200.0).group("Fight");
        /// Picks the start and the luck of every shot.
        seed: Count => "Seed".limits(0.0..=1e9).slider(0.0..=100.0).group("Fight");
        /// The controls of Blue’s leader, from the start. When they end, its doctrine takes over.
        holds: Recording => "Recording".rows_of(Hold::fields());
    }

    pub struct Metrics {
        /// The side with ships still fighting. There is none in a draw.
        winner: Option<Side> => "Winner";
        /// How most of the losers went.
        won_by: Option<Loss> => "Won by";
        /// Until one side is out, the time limit, or the last round.
        duration_s: f64 => "Fight lasts".unit(Unit::Seconds);
        /// The mean health of its components at the end.
        blue_health: f64 => "Blue health".unit(Unit::Share);
        /// The mean health of its components at the end.
        red_health: f64 => "Red health".unit(Unit::Share);
        /// From both sides.
        torpedoes_fired: Count => "Torpedoes fired";
        /// Those that got through and went off.
        torpedo_hits: Count => "Torpedo hits";
        /// Red ships put out, less Blue ones.
        score_diff: f64 => "Score difference";
        /// Red ships that lost their reactor.
        cores: Count => "Cores";
        /// Red ships that were boarded and taken.
        breaches: Count => "Breaches";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        let corvette = |doctrine| Team { ship: "corvette".into(), doctrine };
        Self {
            blue: corvette(Doctrine::CloseIn),
            red: corvette(Doctrine::Salvo),
            ships_a_side: Count(1),
            range_m: 30_000.0,
            time_limit_s: 600.0,
            seed: Count(1),
            holds: Recording::default(),
        }
    }
}

/// `controls` are a [`Hold`]'s, after its ticks.
pub fn helm(controls: &[f64]) -> Helm {
    let &[throttle, pitch, yaw, roll, aim, fire] = controls.first_chunk().unwrap_or(&[0.0; 6]);
    Helm { sticks: Sticks { throttle, pitch, yaw, roll }, aims: aim > 0.0, fires: fire > 0.0 }
}

/// The inputs, ready to be fought any number of times.
#[derive(Clone, Debug)]
pub struct Fight {
    pub arena: Arena,
    range_m: f64,
    seed: u32,
    most_ticks: u32,
}

impl Fight {
    pub fn new(context: &mut Context, inputs: &Inputs) -> Result<Self, Problem> {
        let Inputs { blue, red, .. } = inputs;
        let mut arena =
            arena(context, &[("blue.ship", &blue.ship, blue.doctrine), ("red.ship", &red.ship, red.doctrine)])?;
        arena.fits = arena.fits.iter().cycle().take(2 * inputs.ships_a_side.0 as usize).cloned().collect();
        let most_ticks = libm::round(inputs.time_limit_s * TICKS_PER_SECOND) as u32;
        Ok(Self { arena, range_m: inputs.range_m, seed: inputs.seed.0, most_ticks })
    }

    /// Trial 0 is the one that the Duel view shows.
    pub fn begin(&self, trial: u32) -> Battle {
        self.arena.line_up(self.range_m, Random::new(self.seed, trial))
    }

    pub fn is_over(&self, battle: &Battle) -> bool {
        // Pilots pick their foes on the first tick, and a boarder counts as armed only once it has one.
        battle.tick >= self.most_ticks || (battle.tick > 0 && self.arena.is_over(battle))
    }
}

impl Metrics {
    pub fn of(battle: &Battle) -> Self {
        let winner = match Side::ALL.iter().filter(|&&side| battle.fighting(side) > 0).collect::<Vec<_>>()[..] {
            [&side] => Some(side),
            _ => None,
        };
        let losses = battle
            .ships
            .iter()
            .filter(|ship| winner.is_some_and(|winner| ship.side != winner))
            .filter_map(|ship| ship.loss);
        let red_lost = |loss| {
            Count(battle.ships.iter().filter(|ship| ship.side == Side::Red && ship.loss == Some(loss)).count() as u32)
        };
        Self {
            score_diff: battle.fighting(Side::Blue) as f64 - battle.fighting(Side::Red) as f64,
            cores: red_lost(Loss::Shutdown),
            breaches: red_lost(Loss::Captured),
            winner,
            won_by: losses.clone().max_by_key(|&loss| (losses.clone().filter(|&other| other == loss).count(), loss)),
            duration_s: battle.time_s(),
            blue_health: battle.strength(Side::Blue),
            red_health: battle.strength(Side::Red),
            torpedoes_fired: Count(battle.launched),
            torpedo_hits: Count(battle.ships.iter().map(|ship| ship.leakers).sum()),
        }
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub fight: Option<Fight>,
    pub history: History,
    helms: Vec<Helm>,
}

impl Trace {
    pub fn at(&self, time_s: f64) -> Option<Battle> {
        let arena = &self.fight.as_ref()?.arena;
        self.history
            .at(time_s, |battle| arena.step(battle, &[self.helms.get(battle.tick as usize).copied(), None], None))
    }
}

pub struct Duel;

impl Experiment for Duel {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &DUEL
    }

    fn run(context: &mut Context, inputs: &Inputs, mut trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let (fight, helms) = (Fight::new(context, inputs)?, inputs.holds.replay().map(helm).collect::<Vec<_>>());
        let mut battle = fight.begin(0);
        while !fight.is_over(&battle) {
            let events = trace.as_mut().map(|trace| trace.history.record(&battle));
            let helm = helms.get(battle.tick as usize).copied();
            fight.arena.step(&mut battle, &[helm, None], events);
        }
        let metrics = Metrics::of(&battle);
        let findings = [findings(context, &fight, &battle, &metrics), inputs.holds.findings()].concat();
        if let Some(trace) = trace {
            trace.history.close(&battle);
            (trace.fight, trace.helms) = (Some(fight), helms);
        }
        Ok(Outcome { metrics, findings, hash: battle.hash(StateHash::default()) })
    }
}

fn findings(context: &Context, fight: &Fight, end: &Battle, metrics: &Metrics) -> Vec<Finding> {
    let (arena, mut findings) = (&fight.arena, Vec::from_iter(super::crowding(end)));
    if Side::ALL.iter().all(|&side| end.fighting(side) > 0) {
        let apart = context.show(end.ships[0].state.position_m.distance(end.ships[1].state.position_m), Unit::Metres);
        let cause = if end.tick < fight.most_ticks {
            "Both sides are out of ammunition".to_owned()
        } else {
            format!("Time runs out with the leaders {apart} apart")
        };
        findings.push(Finding::warning("stalemate", "Nobody wins", format!("{cause}.")));
    }
    let (fired, stopped) = (metrics.torpedoes_fired.0, end.ships.iter().map(|ship| ship.shot_down).sum::<u32>());
    let missed = fired - stopped - metrics.torpedo_hits.0 - end.torpedoes.len() as u32;
    if 2 * missed > fired {
        let detail = "Nothing shot them down. A torpedo that cannot make up its target’s crossing speed flies past.";
        findings.push(Finding::warning("torpedoes_miss", format!("{missed} of {fired} torpedoes simply miss"), detail));
    }
    let unsuited = Side::ALL.iter().zip(&arena.fits).filter_map(|(side, fit)| match fit.doctrine {
        Doctrine::Salvo if fit.mounts(Arm::Torpedo) == 0 => {
            Some((side, "It has no torpedo bay, so it closes in instead."))
        }
        Doctrine::KeepRange if fit.mounts(Arm::Railgun) == 0 && arena.rules.stand_off_m > arena.armoury.pdc.range_m => {
            Some((side, "It has no railgun, and its PDCs do not reach that far."))
        }
        Doctrine::Board if !fit.can_board(&arena.fits[1 - *side as usize]) => {
            Some((side, "It has no clamp, or its foe cannot be boarded, so it closes in instead."))
        }
        _ => None,
    });
    findings.extend(unsuited.map(|(side, why)| {
        Finding::note("doctrine_unsuited", format!("{}’s hull does not suit its doctrine", side.label()), why)
    }));
    findings
}
