use super::Ship;
use crate::hash::StateHash;
use glam::{DQuat, DVec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightMode {
    Coast,
    Burn,
    Turn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShipState {
    pub position_m: DVec3,
    pub velocity_mps: DVec3,
    pub attitude: DQuat,
    /// About the hull's own roll (X), pitch (Y) and yaw (Z) axes.
    pub spin_deg_per_s: DVec3,
    pub propellant_kg: f64,
    pub mode: FlightMode,
}

impl ShipState {
    /// At the origin with a full tank, the nose along the velocity, or along +X at rest.
    pub fn launched(ship: &Ship, velocity_mps: DVec3) -> Self {
        // Adding zero clears −0, which `atan2` would read as facing backwards.
        let DVec3 { x, y, z } = velocity_mps + DVec3::ZERO;
        let yaw = DQuat::from_rotation_z(libm::atan2(y, x));
        let pitch = DQuat::from_rotation_y(-libm::atan2(z, libm::hypot(x, y)));
        Self {
            position_m: DVec3::ZERO,
            velocity_mps,
            attitude: yaw * pitch,
            spin_deg_per_s: DVec3::ZERO,
            propellant_kg: ship.tank_kg,
            mode: FlightMode::Coast,
        }
    }

    #[inline]
    pub fn nose(&self) -> DVec3 {
        // The first column of the rotation matrix, at a third of the cost of rotating +X.
        let DQuat { x, y, z, w } = self.attitude;
        DVec3::new(1.0 - 2.0 * (y * y + z * z), 2.0 * (x * y + w * z), 2.0 * (x * z - w * y))
    }

    #[inline]
    pub fn drift(&mut self, dt_s: f64) {
        self.position_m += self.velocity_mps * dt_s;
    }

    /// Draws on the tank for `dt_s` and returns how much of that time it could supply.
    #[inline]
    pub(super) fn draw_propellant(&mut self, kg_per_s: f64, dt_s: f64) -> f64 {
        let wanted_kg = kg_per_s * dt_s;
        if wanted_kg <= self.propellant_kg {
            self.propellant_kg -= wanted_kg;
            dt_s
        } else {
            std::mem::take(&mut self.propellant_kg) / kg_per_s
        }
    }

    pub fn hash(&self, hash: StateHash) -> StateHash {
        hash.vector(self.position_m)
            .vector(self.velocity_mps)
            .vector(self.attitude.xyz())
            .number(self.attitude.w)
            .vector(self.spin_deg_per_s)
            .number(self.propellant_kg)
            .whole(self.mode as u64)
    }
}
