//! The parts of a ship that can be hit.

use crate::declare::Unit;
use std::ops::{Index, IndexMut};

crate::choices! {
    pub enum Component {
        Engine = "engine" => "Engine",
        Comms = "comms" => "Comms",
        Weapons = "weapons" => "Weapons",
        Reactor = "reactor" => "Reactor",
        Airlock = "airlock" => "Airlock",
        Bridge = "bridge" => "Bridge",
    }
}

crate::declare! {
    #[derive(Copy)]
    pub struct Health {
        /// What is left of the engine. Lower it to lose thrust, here and on the Flight bench.
        engine: f64 => "Engine health".unit(Unit::Share).limits(0.0..=1.0);
        /// What is left of the comms array. Lower it and this ship’s torpedoes lose their guidance.
        comms: f64 => "Comms health".unit(Unit::Share).limits(0.0..=1.0);
        /// What is left of fire control. Lower it and the guns track worse.
        weapons: f64 => "Weapons health".unit(Unit::Share).limits(0.0..=1.0);
        /// What is left of the reactor. At nothing the ship shuts down.
        reactor: f64 => "Reactor health".unit(Unit::Share).limits(0.0..=1.0);
        /// What is left of the airlock. Lower it and boarders get through sooner.
        airlock: f64 => "Airlock health".unit(Unit::Share).limits(0.0..=1.0);
        /// What is left of the bridge. At nothing the ship is out of a fight.
        bridge: f64 => "Bridge health".unit(Unit::Share).limits(0.0..=1.0);
    }
}

impl Health {
    pub const WHOLE: Self = Self { engine: 1.0, comms: 1.0, weapons: 1.0, reactor: 1.0, airlock: 1.0, bridge: 1.0 };

    pub fn mean(&self) -> f64 {
        Component::ALL.iter().map(|&component| self[component]).sum::<f64>() / Component::ALL.len() as f64
    }
}

impl Index<Component> for Health {
    type Output = f64;

    fn index(&self, component: Component) -> &f64 {
        [&self.engine, &self.comms, &self.weapons, &self.reactor, &self.airlock, &self.bridge][component as usize]
    }
}

impl IndexMut<Component> for Health {
    fn index_mut(&mut self, component: Component) -> &mut f64 {
        let Self { engine, comms, weapons, reactor, airlock, bridge } = self;
        [engine, comms, weapons, reactor, airlock, bridge][component as usize]
    }
}
