//! The game's effective tuning: the base, times the parts' clamped scalars, times damage.

use super::{Body, Damage, Part, TyreSocket, Vehicle, VehicleRules, Zone};
use crate::hash::StateHash;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effective<'a> {
    pub base: &'a Vehicle,
    pub rules: &'a VehicleRules,
    /// The parts' products for torque, grip, steering and ride height, each held to the rules' band.
    pub scalars: [f64; 4],
    pub damage: Damage,
    /// By [`TyreSocket`].
    pub is_flat: [bool; 4],
}

impl<'a> Effective<'a> {
    /// As it leaves the factory.
    pub fn bare(base: &'a Vehicle, rules: &'a VehicleRules) -> Self {
        Self { base, rules, scalars: [1.0; 4], damage: Damage::after(&[], rules), is_flat: [false; 4] }
    }

    pub fn new(base: &'a Vehicle, rules: &'a VehicleRules, parts: &[&Part]) -> Self {
        let is_flat = |socket: usize| base.flat_tyres.iter().flatten().any(|&flat| flat == TyreSocket::ALL[socket]);
        Self {
            damage: Damage::after(base.impacts.as_deref().unwrap_or_default(), rules),
            is_flat: std::array::from_fn(is_flat),
            ..Self::bare(base, rules).fitted_with(parts)
        }
    }

    #[must_use]
    pub fn fitted_with(self, parts: &[&Part]) -> Self {
        Self {
            scalars: std::array::from_fn(|index| {
                Part::product(parts, index).clamp(self.rules.least_scalar, self.rules.most_scalar)
            }),
            ..self
        }
    }

    pub fn peak_torque_nm(&self) -> f64 {
        self.base.peak_torque_nm * self.scalars[0] * self.damage.engine_condition
    }

    /// The friction under each tyre, by [`TyreSocket`].
    pub fn frictions(&self) -> [f64; 4] {
        let sound = self.rules.road_friction * self.base.tyre_grip * self.scalars[1];
        self.is_flat.map(|is_flat| if is_flat { sound * self.rules.flat_tyre_grip } else { sound })
    }

    /// Chaos has no rolling resistance, so only a flat tyre drags.
    pub fn rolling_resistances(&self) -> [f64; 4] {
        self.is_flat.map(|is_flat| if is_flat { self.rules.flat_tyre_drag } else { 0.0 })
    }

    pub fn steering_response(&self) -> f64 {
        let bent = self.damage.deformation[Zone::Front as usize] * self.rules.wrecked_steering_loss;
        self.base.steering_response * self.scalars[2] * (1.0 - bent)
    }

    pub fn centre_of_gravity_m(&self) -> f64 {
        self.base.centre_of_gravity_m * self.scalars[3]
    }

    pub fn undamaged_drag_coefficient(&self) -> f64 {
        let usual = if self.base.body == Body::FixedWing { self.rules.fixed_wing_drag } else { self.rules.drag };
        self.base.drag_coefficient.unwrap_or(usual)
    }

    pub fn drag_coefficient(&self) -> f64 {
        self.undamaged_drag_coefficient() * (1.0 + self.damage.body_deformation() * self.rules.wrecked_drag_gain)
    }

    pub fn brake_mps2(&self) -> f64 {
        self.base.brake_mps2 * if self.base.drum_brakes { self.rules.drum_strength } else { 1.0 }
    }

    /// As in the game, it covers the effective tuning and the parts' scalars, so that a saved car can prove that it came back whole.
    /// The game's own checksum uses Unreal's hash, so the two are not comparable.
    pub fn checksum(&self) -> StateHash {
        let (base, gearbox) = (self.base, self.gearbox());
        let effective = [
            self.peak_torque_nm(),
            self.steering_response(),
            self.centre_of_gravity_m(),
            self.drag_coefficient(),
            self.brake_mps2(),
            self.idle_rpm(),
        ];
        let hardware = [
            base.max_rpm,
            base.final_drive,
            base.mass_kg,
            base.wheelbase_m,
            base.wheel_radius_m,
            base.width_m,
            base.height_m,
        ];
        let shifts = [gearbox.shift_up_rpm[0], gearbox.shift_down_rpm, gearbox.shift_time_s];
        let keys = base.torque_curve.iter().flat_map(|key| [key.revs, key.torque]);
        let numbers =
            effective.into_iter().chain(hardware).chain(shifts).chain(keys).chain(self.frictions()).chain(self.scalars);
        let hash = numbers.chain(gearbox.ratios().iter().copied()).fold(StateHash::default(), StateHash::number);
        let hash = hash.bytes(base.body.key().as_bytes()).whole(base.drum_brakes.into());
        base.differential.map_or(hash, |differential| hash.bytes(differential.key().as_bytes()))
    }
}
