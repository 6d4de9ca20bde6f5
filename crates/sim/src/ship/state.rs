use super::Ship;
use crate::RADIANS_PER_DEGREE;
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

/// The unit vector this far right of forward and above level.
pub fn direction(yaw_deg: f64, pitch_deg: f64) -> DVec3 {
    let [(right, forward), (up, level)] =
        [yaw_deg, pitch_deg].map(|degrees| libm::sincos(degrees * RADIANS_PER_DEGREE));
    DVec3::new(forward * level, right * level, up)
}

/// Wings level and the nose along a vector, except for any angle that is given.
pub fn attitude_towards(vector: DVec3, yaw_deg: Option<f64>, pitch_deg: Option<f64>) -> DQuat {
    // Adding zero clears −0, which `atan2` would read as facing backwards.
    let DVec3 { x, y, z } = vector + DVec3::ZERO;
    let yaw_rad = yaw_deg.map_or(libm::atan2(y, x), |degrees| degrees * RADIANS_PER_DEGREE);
    let pitch_rad = pitch_deg.map_or(libm::atan2(z, libm::hypot(x, y)), |degrees| degrees * RADIANS_PER_DEGREE);
    DQuat::from_rotation_z(yaw_rad) * DQuat::from_rotation_y(-pitch_rad)
}

impl ShipState {
    /// Yaw, pitch and roll, as a pilot reads them.
    pub fn angles_deg(&self) -> [f64; 3] {
        let (nose, right, up) = (self.nose(), self.attitude * DVec3::Y, self.attitude * DVec3::Z);
        [libm::atan2(nose.y, nose.x), libm::atan2(nose.z, libm::hypot(nose.x, nose.y)), libm::atan2(-right.z, up.z)]
            .map(|radians| radians / RADIANS_PER_DEGREE)
    }

    /// At the origin with a full tank, the nose along the velocity, or along +X at rest.
    pub fn launched(ship: &Ship, velocity_mps: DVec3) -> Self {
        Self {
            position_m: DVec3::ZERO,
            velocity_mps,
            attitude: attitude_towards(velocity_mps, None, None),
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
