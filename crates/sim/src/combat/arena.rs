//! All that stays the same in a fight, and the order of a tick.

use super::battle::{Log, Turret};
use super::damage::DamageRules;
use super::doctrine::Manoeuvre;
use super::{Armoury, Battle, DuelRules, Event, Fit, Side, Warship};
use crate::hash::StateHash;
use crate::netcode::Model;
use crate::random::Random;
use crate::ship::helm::Sticks;
use crate::ship::{FlightRules, ShipState, attitude_towards};
use crate::weapon::Mount;
use glam::DVec3;

pub const MOST_SHIPS_A_SIDE: u32 = 5;
const LINE_ABREAST_M: f64 = 3000.0;
/// A seed moves each ship's start by up to this share of the range, and gives it up to this drift on each axis.
const START_SCATTER: f64 = 0.03;
const START_DRIFT_MPS: f64 = 2.0;

/// A player's controls for one tick. PDCs stay automatic.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Helm {
    pub sticks: Sticks,
    /// The autopilot turns the nose to the foe, in place of the sticks.
    pub aims: bool,
    /// The railgun and the torpedo bays.
    pub fires: bool,
}

#[derive(Clone, Debug)]
pub struct Arena {
    /// The sides take turns, so the first two are their leaders.
    pub fits: Vec<Fit>,
    pub armoury: Armoury,
    pub flight: FlightRules,
    pub damage: DamageRules,
    pub rules: DuelRules,
}

impl Arena {
    /// Two lines abreast, facing each other across `range_m`.
    pub fn line_up(&self, range_m: f64, mut random: Random) -> Battle {
        let middle = 0.5 * (self.fits.len().div_ceil(2) - 1) as f64;
        let mut scatter = || DVec3::new(random.signed(), random.signed(), random.signed());
        let states = self.fits.iter().enumerate().map(|(index, fit)| {
            let facing = if index % 2 == 0 { 1.0 } else { -1.0 };
            let place_m = DVec3::new(-0.5 * range_m, ((index / 2) as f64 - middle) * LINE_ABREAST_M, 0.0) * facing;
            ShipState {
                position_m: place_m + scatter() * (START_SCATTER * range_m),
                attitude: attitude_towards(DVec3::X * facing, None, None),
                ..ShipState::launched(&fit.ship, scatter() * START_DRIFT_MPS)
            }
        });
        self.begin(states.collect(), random)
    }

    /// The first ship at the origin, facing the way that torpedoes will come from.
    pub fn alone(&self, velocity_mps: DVec3, random: Random) -> Battle {
        let state = ShipState { velocity_mps, ..ShipState::launched(&self.fits[0].ship, DVec3::ZERO) };
        self.begin(vec![state], random)
    }

    fn begin(&self, states: Vec<ShipState>, random: Random) -> Battle {
        let fitted = || self.fits.iter().zip(&states);
        let ships = fitted().zip(Side::ALL.iter().cycle()).map(|((fit, &state), &side)| Warship {
            side,
            state,
            health: fit.health,
            effects: self.damage.effects(&fit.health),
            loss: self.loss(&fit.health),
            torpedoes_left: fit.bays * self.armoury.torpedo.magazine.0,
            leakers: 0,
            shot_down: 0,
            began: super::motion_of(&state),
            foe: None,
            manoeuvre: Manoeuvre::Aim,
            wanted_mps: DVec3::ZERO,
            salvo_left: 0,
            launch_ready_s: 0.0,
            breach_ticks: 0,
        });
        let turrets = fitted().flat_map(|(fit, state)| {
            fit.guns.iter().map(|place| Turret { mount: Mount::loaded(&place.gun, state.nose()), mark: None })
        });
        let (torpedoes, shots) = (Vec::new(), Vec::new());
        Battle {
            tick: 0,
            ships: ships.collect(),
            turrets: turrets.collect(),
            torpedoes,
            shots,
            launched: 0,
            was_crowded: false,
            random,
        }
    }

    /// One tick. A side's leader follows its helm if it has one, and its doctrine otherwise.
    pub fn step(&self, battle: &mut Battle, helms: &[Option<Helm>; 2], events: Option<&mut Vec<Event>>) {
        let mut log = Log { events, time_s: battle.time_s() };
        self.choose_foes(battle);
        self.open_fire(battle, helms, &mut log);
        self.steer(battle, helms);
        battle.tick += 1;
        log.time_s = battle.time_s();
        self.fly_torpedoes(battle, &mut log);
        self.land_shots(battle, &mut log);
        self.board(battle, &mut log);
    }

    /// Whether a battle that began under another tuning has the ships and mounts to go on under this one.
    pub fn fits_battle(&self, battle: &Battle) -> bool {
        self.fits.len() == battle.ships.len()
            && self.fits.iter().map(|fit| fit.guns.len()).sum::<usize>() == battle.turrets.len()
    }

    /// Whether nothing more can change who wins.
    pub fn is_over(&self, battle: &Battle) -> bool {
        let is_armed = |(index, ship): (usize, &Warship)| {
            ship.is_fighting() && (ship.torpedoes_left > 0 || self.means_to_board(battle, index))
        };
        Side::ALL.iter().any(|&side| battle.fighting(side) == 0)
            || (battle.shots.is_empty()
                && battle.torpedoes.is_empty()
                && battle.turrets.iter().all(|turret| turret.mount.rounds == 0)
                && !battle.ships.iter().enumerate().any(is_armed))
    }
}

impl Model for Arena {
    type State = Battle;
    type Input = Option<Helm>;

    fn advance(&self, battle: &mut Battle, helms: &[Option<Helm>; 2]) {
        self.step(battle, helms, None);
    }

    fn hash(&self, battle: &Battle) -> StateHash {
        battle.hash(StateHash::default())
    }
}
