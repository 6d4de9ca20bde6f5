//! What the handling model knows of a vehicle, and what it can do in a steady corner.

use crate::vehicle::{Drivetrain, Effective, KMH_PER_MPS};
use crate::{RADIANS_PER_DEGREE, STANDARD_GRAVITY_MPS2, last_where};
use glam::DVec2;

crate::choices! {
    pub enum CornerLimit {
        Grip = "grip" => "grip",
        Tipping = "tipping" => "tipping",
        TopSpeed = "top_speed" => "top speed",
        Lock = "lock" => "steering lock",
    }
}

/// The weight rests half on each axle. Arrays go front left, front right, rear left, rear right.
#[derive(Clone, Debug, PartialEq)]
pub struct Chassis {
    pub drivetrain: Drivetrain,
    pub wheelbase_m: f64,
    /// Zero for a vehicle that leans.
    pub track_m: f64,
    pub centre_of_gravity_m: f64,
    pub frictions: [f64; 4],
    pub rolling_resistances: [f64; 4],
    pub drives_front_wheels: bool,
    /// On all the driven wheels together.
    pub engine_braking_n_per_rpm: f64,
    pub brake_mps2: f64,
    pub front_brake_share: f64,
    /// The share of their force that the brakes lose for each J/kg that they have taken.
    pub fade_per_j_per_kg: f64,
    pub steering_response: f64,
    pub lock_tangent: f64,
}

impl Chassis {
    pub fn new(effective: &Effective) -> Self {
        let (base, rules) = (effective.base, effective.rules);
        let driven_wheels = match (effective.drives_front_wheels(), base.body.leans()) {
            (true, false) => 4.0,
            (true, true) | (false, false) => 2.0,
            (false, true) => 1.0,
        };
        let hundred_kmh_j_per_kg = 0.5 * (100.0 / KMH_PER_MPS) * (100.0 / KMH_PER_MPS);
        Self {
            drivetrain: effective.drivetrain(),
            wheelbase_m: base.wheelbase_m,
            track_m: if base.body.leans() { 0.0 } else { base.width_m * rules.track_share },
            centre_of_gravity_m: effective.centre_of_gravity_m(),
            frictions: effective.frictions(),
            rolling_resistances: effective.rolling_resistances(),
            drives_front_wheels: effective.drives_front_wheels(),
            engine_braking_n_per_rpm: driven_wheels * rules.engine_braking / base.wheel_radius_m,
            brake_mps2: effective.brake_mps2(),
            front_brake_share: rules.front_brake_share,
            fade_per_j_per_kg: if base.drum_brakes { rules.drum_fade / hundred_kmh_j_per_kg } else { 0.0 },
            steering_response: effective.steering_response(),
            lock_tangent: libm::tan(rules.steering_lock_deg * RADIANS_PER_DEGREE),
        }
    }

    pub fn mean_friction(&self) -> f64 {
        0.25 * self.frictions.iter().sum::<f64>()
    }

    /// The load on each tyre under an acceleration. A tyre that lifts has none.
    #[inline]
    pub fn loads_n(&self, speed_mps: f64, acceleration_mps2: DVec2) -> [f64; 4] {
        let total_n = self.drivetrain.load_n(speed_mps);
        let moment_share = acceleration_mps2 * (self.drivetrain.mass_kg * self.centre_of_gravity_m / total_n);
        let front = (0.5 - moment_share.x / self.wheelbase_m).clamp(0.0, 1.0);
        let left = if self.track_m > 0.0 { (0.5 + moment_share.y / self.track_m).clamp(0.0, 1.0) } else { 0.5 };
        [front * left, front * (1.0 - left), (1.0 - front) * left, (1.0 - front) * (1.0 - left)]
            .map(|share| share * total_n)
    }

    /// The sideways force, for each newton of load, at which the inner wheels lift.
    #[inline]
    pub fn tipping_ratio(&self) -> f64 {
        if self.track_m > 0.0 { 0.5 * self.track_m / self.centre_of_gravity_m } else { f64::INFINITY }
    }

    /// Whether both axles can hold this steady cornering, to the left and to the right.
    fn holds(&self, speed_mps: f64, lateral_mps2: f64) -> bool {
        let needed_n = 0.5 * self.drivetrain.mass_kg * lateral_mps2;
        [lateral_mps2, -lateral_mps2].into_iter().all(|lateral_mps2| {
            let loads_n = self.loads_n(speed_mps, DVec2::new(0.0, lateral_mps2));
            let most_n = |tyre: usize| loads_n[tyre] * self.frictions[tyre].min(self.tipping_ratio());
            most_n(0) + most_n(1) >= needed_n && most_n(2) + most_n(3) >= needed_n
        })
    }

    /// The most cornering force for each newton of load.
    pub fn cornering_friction(&self) -> f64 {
        last_where(0.0, 300.0, |ratio| self.holds(0.0, ratio * STANDARD_GRAVITY_MPS2))
    }

    /// The fastest steady speed round a circle, and what sets it.
    pub fn cornering_mps(&self, radius_m: f64, top_speed_mps: f64) -> (f64, CornerLimit) {
        let holds = |speed_mps: f64| self.holds(speed_mps, speed_mps * speed_mps / radius_m);
        if self.wheelbase_m > radius_m * self.lock_tangent {
            (0.0, CornerLimit::Lock)
        } else if holds(top_speed_mps) {
            (top_speed_mps, CornerLimit::TopSpeed)
        } else {
            let tips = self.cornering_friction() >= self.tipping_ratio() * (1.0 - 1e-6);
            (last_where(0.0, top_speed_mps, holds), if tips { CornerLimit::Tipping } else { CornerLimit::Grip })
        }
    }
}
