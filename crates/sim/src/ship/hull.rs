//! What a designer tunes about ships.

use super::Health;
use crate::STANDARD_GRAVITY_MPS2;
use crate::declare::{Count, ItemNames, Unit};

crate::choices! {
    pub enum ShipClass {
        Skiff = "skiff" => "Skiff",
        Corvette = "corvette" => "Corvette",
        Frigate = "frigate" => "Frigate",
        Capital = "capital" => "Capital",
    }

    pub enum Station {
        Captain = "captain" => "Captain",
        Pilot = "pilot" => "Pilot",
        Navigator = "navigator" => "Navigator",
        Weapons = "weapons" => "Weapons",
        Comms = "comms" => "Comms",
        Engineer = "engineer" => "Engineer",
        Reactor = "reactor" => "Reactor",
        DamageControl = "damage_control" => "Damage control",
    }

    pub enum Hardpoint {
        SpinalRailgun = "spinal_railgun" => "Spinal railgun",
        PortPdc = "pdc_port" => "Port PDC",
        StarboardPdc = "pdc_starboard" => "Starboard PDC",
        DorsalPdc = "pdc_dorsal" => "Dorsal PDC",
        VentralPdc = "pdc_ventral" => "Ventral PDC",
        ForwardTorpedoes = "torpedo_forward" => "Forward torpedoes",
        AftTorpedoes = "torpedo_aft" => "Aft torpedoes",
        BoardingClamp = "boarding_clamp" => "Boarding clamp",
    }
}

crate::declare! {
    pub struct Hull {
        /// The size of ship. Here it picks the shape that is drawn.
        class: ShipClass => "Class".spec().group("Identity");
        /// Acceleration at full throttle. Raise it for shorter trips; propellant use rises with it.
        main_engine_g: f64 => "Main engine"
            .unit(Unit::Gravities).limits(0.001..=100.0).slider(0.1..=4.0).spec().group("Hull");
        /// How fast the thrusters swing the nose. Raise it if the ship drifts too far during a flip.
        /// A class that sets none has 18 °/s in the game.
        rcs_deg_per_s: f64 => "Turn rate"
            .unit(Unit::DegreesPerSecond).limits(0.5..=720.0).slider(2.0..=60.0).spec().group("Hull");
        /// A full tank, shared by the engine and the thrusters. Raise it if long trips need a coast.
        propellant_kg: f64 => "Propellant"
            .unit(Unit::Kilograms).limits(0.0..=1e9).slider(100.0..=1e6).spec().group("Hull");
        /// Mass with an empty tank. The game's flight model never reads it.
        dry_mass_kg: f64 => "Dry mass"
            .unit(Unit::Kilograms).limits(1.0..=1e10).slider(1e4..=1e7).spec().group("Hull");
        /// From nose to nozzle. It sets only how large the hull is drawn from close by.
        length_m: f64 => "Length".unit(Unit::Metres).limits(1.0..=1e4).slider(10.0..=600.0).group("Identity");
        /// The size of the sphere that a shot must touch. Lower it to make dodging pay.
        radius_m: f64 => "Hit radius".unit(Unit::Metres).limits(0.1..=1e4).slider(2.0..=150.0).group("Armour");
        /// The hit points of each of its six components. Raise it for longer fights.
        component_hp: f64 => "Armour".unit(Unit::HitPoints).limits(1.0..=1e7).slider(20.0..=2000.0).group("Armour");
        /// Damage that it carries into every view.
        health: Health => "".group("Damage");
        /// Players can take it. The game wants exactly three such classes.
        player_class: bool => "Player class".spec().group("Crew and role");
        /// The fewest who can fly it.
        least_crew: Count => "Least crew".limits(1.0..=1000.0).slider(1.0..=12.0).spec().group("Crew and role");
        /// The most that it seats. Raise it for larger parties.
        most_crew: Count => "Most crew".limits(1.0..=1000.0).slider(1.0..=12.0).spec().group("Crew and role");
        /// It can board and be boarded.
        supports_boarding: bool => "Boarding".spec_of(&["asterion"]).group("Crew and role");
        /// It can anchor the 5v5 raid.
        supports_raid: bool => "5v5 raid".spec_of(&["asterion"]).group("Crew and role");
        /// Its seats. The specification lists them for the Frigate and the Asterion.
        stations: Vec<Station> => "Stations".items(ItemNames::Numbered("Station"), 0..=8).spec_of(&["frigate", "asterion"]).group("Fittings");
        /// Its mounts. The specification lists them for the Asterion alone.
        hardpoints: Vec<Hardpoint> => "Hardpoints".items(ItemNames::Numbered("Hardpoint"), 0..=8).spec_of(&["asterion"]).group("Fittings");
    }

    pub struct FlightRules {
        /// Propellant burned each second for each G of thrust. Raise it to make propellant matter.
        engine_kg_per_g_s: f64 => "Engine use per G"
            .unit(Unit::KilogramsPerSecond).limits(0.0..=1e5).slider(1.0..=200.0).spec().in_code()
            .group("Game constants");
        /// Propellant burned each second of a turn. Raise it to make turning costly.
        rcs_kg_per_s: f64 => "Thruster use"
            .unit(Unit::KilogramsPerSecond).limits(0.0..=1e5).slider(0.0..=5.0).spec().in_code()
            .group("Game constants");
        /// Flip-and-burn fires once the nose is this close to the wanted direction. Raise it for fewer,
        /// larger corrections.
        aim_gate_deg: f64 => "Aim gate"
            .unit(Unit::Degrees).limits(0.01..=45.0).slider(0.1..=10.0).spec().in_code().group("Autopilot");
        /// Throttle the last tick and stop on arrival. The game has no such rule: switch it off to see a
        /// ship overshoot and flip for ever.
        stops_on_arrival: bool => "Stop on arrival"
            .needs_code("the game's routine has no stopping rule").group("Autopilot");
        /// A velocity counts as matched within this. Raise it to skip the last small corrections.
        arrival_mps: f64 => "Matched within"
            .unit(Unit::MetresPerSecond).limits(1e-4..=100.0).slider(0.001..=1.0)
            .needs_code("the game's routine has no stopping rule").group("Autopilot");
        /// The farthest that a boarding clamp reaches. Raise it to forgive sloppier arrivals.
        clamp_range_m: f64 => "Clamp range"
            .unit(Unit::Metres).limits(0.01..=1e5).slider(1.0..=100.0).spec().in_code().group("Boarding gates");
        /// The most drift that a boarding clamp takes. Raise it to forgive faster arrivals.
        clamp_drift_mps: f64 => "Clamp drift"
            .unit(Unit::MetresPerSecond).limits(0.001..=1e3).slider(0.05..=3.0).spec().in_code()
            .group("Boarding gates");
        /// The most that two ports may be out of line for a breach. Raise it to forgive a rough clamp.
        breach_alignment_deg: f64 => "Breach within"
            .unit(Unit::Degrees).limits(0.01..=180.0).slider(1.0..=30.0).spec().in_code().group("Boarding gates");
    }
}

/// A hull under the game's rules: all that the engine and thruster steps read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub acceleration_mps2: f64,
    pub engine_kg_per_s: f64,
    pub rcs_deg_per_s: f64,
    pub rcs_kg_per_s: f64,
    pub tank_kg: f64,
}

impl Ship {
    pub fn new(hull: &Hull, rules: &FlightRules) -> Self {
        Self {
            acceleration_mps2: hull.main_engine_g * STANDARD_GRAVITY_MPS2,
            engine_kg_per_s: hull.main_engine_g * rules.engine_kg_per_g_s,
            rcs_deg_per_s: hull.rcs_deg_per_s,
            rcs_kg_per_s: rules.rcs_kg_per_s,
            tank_kg: hull.propellant_kg,
        }
    }

    /// With a damaged engine, which also burns less.
    #[inline]
    #[must_use]
    pub fn with_thrust(&self, share: f64) -> Self {
        Self {
            acceleration_mps2: self.acceleration_mps2 * share,
            engine_kg_per_s: self.engine_kg_per_s * share,
            ..*self
        }
    }

    /// How long a full tank lasts at full throttle; nothing if the engine burns none.
    pub fn endurance_s(&self) -> Option<f64> {
        Some(self.tank_kg / self.engine_kg_per_s).filter(|seconds| seconds.is_finite())
    }
}
