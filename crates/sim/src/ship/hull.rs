//! What a designer tunes about ships.

use crate::STANDARD_GRAVITY_MPS2;
use crate::declare::Unit;

crate::choices! {
    pub enum ShipClass {
        Skiff = "skiff" => "Skiff",
        Corvette = "corvette" => "Corvette",
        Frigate = "frigate" => "Frigate",
        Capital = "capital" => "Capital",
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
        rcs_deg_per_s: f64 => "Turn rate"
            .unit(Unit::DegreesPerSecond).limits(0.5..=720.0).slider(2.0..=60.0).spec().group("Hull");
        /// A full tank, shared by the engine and the thrusters. Raise it if long trips need a coast.
        propellant_kg: f64 => "Propellant"
            .unit(Unit::Kilograms).limits(0.0..=1e9).slider(100.0..=1e6).spec().group("Hull");
        /// Mass with an empty tank. The game's flight model never reads it.
        dry_mass_kg: f64 => "Dry mass"
            .unit(Unit::Kilograms).limits(1.0..=1e10).slider(1e4..=1e7).spec().group("Hull");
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
            .unit(Unit::Metres).limits(0.01..=1e5).slider(1.0..=100.0).spec().in_code().group("Game constants");
        /// The most drift that a boarding clamp takes. Raise it to forgive faster arrivals.
        clamp_drift_mps: f64 => "Clamp drift"
            .unit(Unit::MetresPerSecond).limits(0.001..=1e3).slider(0.05..=3.0).spec().in_code()
            .group("Game constants");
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

    /// How long a full tank lasts at full throttle; nothing if the engine burns none.
    pub fn endurance_s(&self) -> Option<f64> {
        Some(self.tank_kg / self.engine_kg_per_s).filter(|seconds| seconds.is_finite())
    }
}
