//! The game's impact model. It gives the reference energy and the threshold; the rates are assumed.

use super::VehicleRules;
use crate::declare::Unit;
use glam::DVec2;

crate::choices! {
    pub enum Zone {
        Front = "front" => "Front",
        Rear = "rear" => "Rear",
        Left = "left" => "Left side",
        Right = "right" => "Right side",
        Engine = "engine" => "Engine",
    }

    pub enum TyreSocket {
        FrontLeft = "front_left" => "Front left",
        FrontRight = "front_right" => "Front right",
        RearLeft = "rear_left" => "Rear left",
        RearRight = "rear_right" => "Rear right",
    }
}

impl Zone {
    /// The way that a hit here pushes the vehicle: X forward, Y right.
    pub fn push(self) -> DVec2 {
        match self {
            Self::Front | Self::Engine => DVec2::NEG_X,
            Self::Rear => DVec2::X,
            Self::Left => DVec2::Y,
            Self::Right => DVec2::NEG_Y,
        }
    }
}

crate::declare! {
    #[derive(Copy)]
    pub struct Impact {
        /// Where the hit lands.
        zone: Zone => "zone";
        /// The energy of the hit. Raise it for a worse crash.
        energy_j: f64 => "energy".unit(Unit::Joules).limits(0.0..=1e13).slider(1e3..=2e7);
    }
}

impl Impact {
    /// Into a wall, which takes all of the vehicle's kinetic energy.
    pub fn at_speed(zone: Zone, mass_kg: f64, speed_mps: f64) -> Self {
        Self { zone, energy_j: 0.5 * mass_kg * speed_mps * speed_mps }
    }

    /// The impulse that gives a standing vehicle this energy.
    pub fn impulse_ns(&self, mass_kg: f64) -> f64 {
        (2.0 * mass_kg * self.energy_j).sqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damage {
    /// From 0 to 1, by [`Zone`].
    pub deformation: [f64; 5],
    /// From 1 down to 0, which is a knock-out.
    pub engine_condition: f64,
}

impl Damage {
    pub fn after(impacts: &[Impact], rules: &VehicleRules) -> Self {
        let mut damage = Self { deformation: [0.0; 5], engine_condition: 1.0 };
        for impact in impacts {
            let severity = impact.energy_j / rules.reference_impact_j;
            let deformation = &mut damage.deformation[impact.zone as usize];
            *deformation = (*deformation + severity * rules.deformation_per_hit).min(1.0);
            if impact.zone == Zone::Engine || impact.energy_j > rules.engine_threshold_j {
                let left = damage.engine_condition - severity * rules.engine_wear_per_hit;
                // Five fifths must be a knock-out, whatever the rounding.
                damage.engine_condition = if left > 1e-9 { left } else { 0.0 };
            }
        }
        damage
    }

    /// Of the whole body.
    pub fn body_deformation(&self) -> f64 {
        self.deformation.iter().sum::<f64>().min(1.0)
    }
}
