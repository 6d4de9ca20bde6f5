//! All that changes in a fight. A copy of it is a save that can be rewound to.

use super::Arm;
use super::damage::{Cascade, Effects};
use super::doctrine::Manoeuvre;
use crate::TICK_S;
use crate::hash::StateHash;
use crate::random::Random;
use crate::ship::{Component, Health, ShipState};
use crate::weapon::{Mount, Target, Torpedo};
use glam::DVec3;

crate::choices! {
    pub enum Side {
        Blue = "blue" => "Blue",
        Red = "red" => "Red",
    }

    pub enum Loss {
        Shutdown = "shutdown" => "reactor dead",
        Bridge = "bridge" => "bridge destroyed",
        Captured = "captured" => "captured",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub tick: u32,
    pub ships: Vec<Warship>,
    /// In the order of their ids.
    pub torpedoes: Vec<Inbound>,
    pub shots: Vec<Shot>,
    /// Every ship's, one ship after another.
    pub(super) turrets: Vec<Turret>,
    pub launched: u32,
    /// At some time the guns had to wait, as too many rounds were in flight.
    pub was_crowded: bool,
    pub(super) random: Random,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warship {
    pub side: Side,
    pub state: ShipState,
    pub health: Health,
    pub effects: Effects,
    pub loss: Option<Loss>,
    pub torpedoes_left: u32,
    /// Of the torpedoes that were fired at it.
    pub leakers: u32,
    pub shot_down: u32,
    /// Its place and motion when the tick began. All decisions read this, so that no ship moves first.
    pub(super) began: Target,
    pub(super) foe: Option<u8>,
    pub(super) manoeuvre: Manoeuvre,
    /// The velocity that it is burning for, seen from its foe.
    pub(super) wanted_mps: DVec3,
    pub(super) salvo_left: u32,
    pub(super) launch_ready_s: f64,
    /// How long it has been breach-ready on its foe.
    pub(super) breach_ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inbound {
    pub body: Torpedo,
    pub shooter: Option<u8>,
    pub(super) id: u32,
    pub(super) target: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Ship(u8),
    Torpedo(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Turret {
    pub mount: Mount,
    pub mark: Option<Mark>,
}

/// A round in flight. It moves in a straight line, so it is not stepped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub arm: Arm,
    pub shooter: u8,
    pub(super) mark: Mark,
    pub(super) muzzle: Target,
    pub(super) fired_s: f64,
    pub(super) due_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub time_s: f64,
    pub ship: u8,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Fired(Arm),
    /// The event's ship is the one that was hit.
    Struck(Arm, Component),
    ShotDown {
        at_m: DVec3,
    },
    Suffered(Cascade),
    BeganBreach,
    Lost(Loss),
}

impl Mark {
    fn number(mark: Option<Self>) -> f64 {
        match mark {
            None => 0.0,
            Some(Self::Ship(index)) => -1.0 - f64::from(index),
            Some(Self::Torpedo(id)) => 1.0 + f64::from(id),
        }
    }
}

impl Shot {
    /// Where it is, but no earlier than the muzzle.
    pub fn position_at(&self, time_s: f64) -> DVec3 {
        self.muzzle.position_at((time_s - self.fired_s).max(0.0))
    }
}

impl Warship {
    pub fn is_fighting(&self) -> bool {
        self.loss.is_none()
    }

    pub(super) fn motion(&self) -> Target {
        super::motion_of(&self.state)
    }

    /// `effects` follow from `health`, and `began` is set afresh each tick.
    fn hash(&self, hash: StateHash) -> StateHash {
        let Self { state, health, .. } = self;
        let code = |code: Option<u8>| code.map_or(-1.0, f64::from);
        hash.vectors(&[
            state.position_m,
            state.velocity_mps,
            state.attitude.xyz(),
            state.spin_deg_per_s,
            self.wanted_mps,
            DVec3::new(state.attitude.w, state.propellant_kg, (state.mode as u8).into()),
            DVec3::new(health.engine, health.comms, health.weapons),
            DVec3::new(health.reactor, health.airlock, health.bridge),
            DVec3::new(code(self.loss.map(|loss| loss as u8)), code(self.foe), (self.manoeuvre as u8).into()),
            DVec3::new(self.torpedoes_left.into(), self.leakers.into(), self.shot_down.into()),
            DVec3::new(self.salvo_left.into(), self.launch_ready_s, self.breach_ticks.into()),
        ])
    }
}

impl Battle {
    pub fn time_s(&self) -> f64 {
        f64::from(self.tick) * TICK_S
    }

    pub fn fighting(&self, side: Side) -> usize {
        self.ships.iter().filter(|ship| ship.side == side && ship.is_fighting()).count()
    }

    /// The mean health of a side's components.
    pub fn strength(&self, side: Side) -> f64 {
        let ships = self.ships.iter().filter(|ship| ship.side == side);
        ships.clone().map(|ship| ship.health.mean()).sum::<f64>() / ships.count().max(1) as f64
    }

    pub fn rounds_left(&self) -> u64 {
        self.turrets.iter().map(|turret| u64::from(turret.mount.rounds)).sum()
    }

    pub fn launch(&mut self, body: Torpedo, shooter: Option<u8>, target: u8) {
        self.torpedoes.push(Inbound { body, shooter, id: self.launched, target });
        self.launched += 1;
    }

    pub(super) fn torpedo_index(&self, id: u32) -> Option<usize> {
        self.torpedoes.binary_search_by_key(&id, |inbound| inbound.id).ok()
    }

    pub fn hash(&self, hash: StateHash) -> StateHash {
        let mut hash = self.random.hash(hash).vectors(&[DVec3::new(self.tick.into(), self.launched.into(), 0.0)]);
        hash = self.ships.iter().fold(hash, |hash, ship| ship.hash(hash));
        for Turret { mount, mark } in &self.turrets {
            hash = mount.hash(hash, Mark::number(*mark));
        }
        for Inbound { body, shooter, id, target } in &self.torpedoes {
            hash =
                body.hash(hash).vectors(&[DVec3::new(shooter.map_or(-1.0, f64::from), (*id).into(), (*target).into())]);
        }
        for Shot { arm, shooter, mark, muzzle, fired_s, due_s } in &self.shots {
            let who = DVec3::new((*arm as u8).into(), (*shooter).into(), Mark::number(Some(*mark)));
            hash = hash.vectors(&[muzzle.position_m, muzzle.velocity_mps, who, DVec3::new(*fired_s, *due_s, 0.0)]);
        }
        hash
    }
}

/// Where a step reports what happened, if anyone is listening.
pub(super) struct Log<'a> {
    pub events: Option<&'a mut Vec<Event>>,
    pub time_s: f64,
}

impl Log<'_> {
    pub fn note(&mut self, ship: usize, deed: Deed) {
        if let Some(events) = &mut self.events {
            events.push(Event { time_s: self.time_s, ship: ship as u8, deed });
        }
    }
}
