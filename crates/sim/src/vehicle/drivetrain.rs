//! The one drivetrain model: the forces on a vehicle in a straight line. The game and road presets differ only
//! in the numbers that they put here.

use super::{Gearbox, RAD_PER_S_PER_RPM, TorqueCurve, lesser};
use crate::STANDARD_GRAVITY_MPS2;

#[derive(Clone, Debug, PartialEq)]
pub struct Drivetrain {
    pub curve: TorqueCurve,
    pub gearbox: Gearbox,
    /// The engine turns no slower: idle in Chaos, which has no clutch, or where a slipping clutch holds it.
    pub launch_rpm: f64,
    pub max_rpm: f64,
    /// Radians at the gearbox's output for each metre of road.
    pub rad_per_m: f64,
    pub efficiency: f64,
    pub mass_kg: f64,
    /// The wheels' spin, as the mass that it acts like.
    pub wheel_inertia_kg: f64,
    pub engine_inertia_kg_m2: f64,
    /// As a share of the weight.
    pub rolling_resistance: f64,
    pub drag_n_per_mps2: f64,
    pub downforce_n_per_mps2: f64,
    /// The most thrust for each newton on all the wheels.
    pub thrust_per_load: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Traction {
    pub friction: f64,
    /// At rest.
    pub driven_load_share: f64,
    /// Load that each newton of thrust moves onto the driven wheels; negative for front drive.
    pub weight_transfer: f64,
}

impl Traction {
    /// Solves thrust = friction × (load at rest + transfer × thrust), up to the point where the other wheels lift.
    pub fn thrust_per_load(&self) -> f64 {
        let Self { friction, driven_load_share, weight_transfer } = *self;
        let lift_off = if weight_transfer > 0.0 { (1.0 - driven_load_share) / weight_transfer } else { f64::INFINITY };
        let slip = friction * driven_load_share / (1.0 - friction * weight_transfer).max(1e-9);
        slip.min(lift_off.max(friction * driven_load_share))
    }
}

impl Drivetrain {
    /// The road speed at which the wheels turn the engine at `rpm` through `ratio`.
    pub fn speed_through_mps(&self, ratio: f64, rpm: f64) -> f64 {
        rpm * RAD_PER_S_PER_RPM / (ratio * self.rad_per_m)
    }

    pub fn speed_mps(&self, gear: usize, rpm: f64) -> f64 {
        self.speed_through_mps(self.gearbox.ratios()[gear], rpm)
    }

    pub fn rpm(&self, gear: usize, speed_mps: f64) -> f64 {
        (speed_mps * (self.gearbox.ratios()[gear] * self.rad_per_m * (1.0 / RAD_PER_S_PER_RPM)))
            .clamp(self.launch_rpm, self.max_rpm)
    }

    /// What the engine offers at the wheels, before grip and the rev limiter have their say.
    pub fn engine_force_n(&self, gear: usize, speed_mps: f64) -> f64 {
        self.curve.torque_nm(self.rpm(gear, speed_mps)) * self.n_per_nm(gear)
    }

    pub(super) fn n_per_nm(&self, gear: usize) -> f64 {
        self.gearbox.ratios()[gear] * self.rad_per_m * self.efficiency
    }

    /// Weight and downforce.
    pub fn load_n(&self, speed_mps: f64) -> f64 {
        self.mass_kg * STANDARD_GRAVITY_MPS2 + self.downforce_n_per_mps2 * speed_mps * speed_mps
    }

    pub fn grip_n(&self, speed_mps: f64) -> f64 {
        self.thrust_per_load * self.load_n(speed_mps)
    }

    /// The air and the tyres together.
    pub fn resistance_n(&self, speed_mps: f64) -> f64 {
        self.rolling_resistance * self.mass_kg * STANDARD_GRAVITY_MPS2 + self.drag_n_per_mps2 * speed_mps * speed_mps
    }

    pub(super) fn rolling_mass_kg(&self) -> f64 {
        self.mass_kg + self.wheel_inertia_kg
    }

    /// The engine must spin itself up too, and the lower the gear the more that counts.
    pub(super) fn driven_mass_kg(&self, gear: usize) -> f64 {
        let rad_per_m = self.gearbox.ratios()[gear] * self.rad_per_m;
        self.rolling_mass_kg() + self.engine_inertia_kg_m2 * rad_per_m * rad_per_m
    }

    /// At full throttle, below the rev limiter.
    pub fn acceleration_mps2(&self, gear: usize, speed_mps: f64) -> f64 {
        let resistance_n = self.resistance_n(speed_mps);
        let by_engine = (self.engine_force_n(gear, speed_mps) - resistance_n) / self.driven_mass_kg(gear);
        lesser(by_engine, (self.grip_n(speed_mps) - resistance_n) / self.rolling_mass_kg())
    }

    /// The speed after `dt_s` with no drive. Exact for drag alone, and stable however strong that is.
    pub(super) fn coasted_mps(&self, speed_mps: f64, dt_s: f64) -> f64 {
        let per_kg_s = dt_s / self.rolling_mass_kg();
        (speed_mps / (1.0 + self.drag_n_per_mps2 * speed_mps * per_kg_s) - self.resistance_n(0.0) * per_kg_s).max(0.0)
    }

    /// The speed below which the gearbox leaves `gear` downwards, and that at which it leaves it upwards.
    /// The engine never turns below its launch revs or above its maximum, so a threshold out there is always met
    /// or never.
    pub(super) fn shift_speeds_mps(&self, gear: usize) -> (Option<f64>, Option<f64>) {
        let (up_rpm, down_rpm) = (self.gearbox.shift_up_rpm[gear], self.gearbox.shift_down_rpm);
        let down = (gear > 0 && down_rpm > self.launch_rpm)
            .then(|| if down_rpm > self.max_rpm { f64::INFINITY } else { self.speed_mps(gear, down_rpm) });
        let up = (gear + 1 < self.gearbox.ratios().len() && up_rpm <= self.max_rpm)
            .then(|| if up_rpm <= self.launch_rpm { 0.0 } else { self.speed_mps(gear, up_rpm) });
        (down, up)
    }
}
