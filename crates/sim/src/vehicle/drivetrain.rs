//! The forces on a vehicle at full throttle. Gears are counted from zero.

use super::{Gearbox, RAD_PER_S_PER_RPM, TorqueCurve, Vehicle, VehicleRules};
use crate::STANDARD_GRAVITY_MPS2;

const AIR_KG_PER_M3: f64 = 1.225;

#[derive(Clone, Debug, PartialEq)]
pub struct Drivetrain {
    pub curve: TorqueCurve,
    pub gearbox: Gearbox,
    pub idle_rpm: f64,
    pub max_rpm: f64,
    pub mass_kg: f64,
    /// Radians at the gearbox's output for each metre of road.
    rad_per_m: f64,
    efficiency: f64,
    drag_n_per_mps2: f64,
    grip_at_rest_n: f64,
    grip_n_per_mps2: f64,
}

/// Where the speed goes while the vehicle stays in one gear, and what happens when it gets there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heading {
    pub speed_mps: f64,
    pub then: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    ShiftUp,
    ShiftDown,
    RevLimiter,
    ForcesBalance,
}

impl Drivetrain {
    pub fn new(vehicle: &Vehicle, rules: &VehicleRules) -> Self {
        let air_n_per_mps2 = 0.5 * AIR_KG_PER_M3 * vehicle.width_m * vehicle.height_m;
        let friction = rules.road_friction * vehicle.tyre_grip * rules.driven_load_share_of(vehicle.body);
        Self {
            curve: TorqueCurve::new(vehicle),
            gearbox: Gearbox::new(vehicle, rules),
            idle_rpm: rules.idle_rpm_of(vehicle),
            max_rpm: vehicle.max_rpm,
            mass_kg: vehicle.mass_kg,
            rad_per_m: vehicle.final_drive / vehicle.wheel_radius_m,
            efficiency: rules.efficiency,
            drag_n_per_mps2: air_n_per_mps2 * vehicle.drag_coefficient,
            grip_at_rest_n: friction * vehicle.mass_kg * STANDARD_GRAVITY_MPS2,
            grip_n_per_mps2: friction * air_n_per_mps2 * rules.downforce_of(vehicle.body),
        }
    }

    /// The road speed at which the wheels turn the engine at `rpm` through `ratio`.
    pub fn speed_through_mps(&self, ratio: f64, rpm: f64) -> f64 {
        rpm * RAD_PER_S_PER_RPM / (ratio * self.rad_per_m)
    }

    pub fn speed_mps(&self, gear: usize, rpm: f64) -> f64 {
        self.speed_through_mps(self.gearbox.ratios()[gear], rpm)
    }

    /// There is no clutch: the engine follows the wheels, held between idle and max revs.
    pub fn rpm(&self, gear: usize, speed_mps: f64) -> f64 {
        (speed_mps / self.speed_mps(gear, 1.0)).clamp(self.idle_rpm, self.max_rpm)
    }

    /// What the engine offers at the wheels, before grip and the rev limiter have their say.
    pub fn engine_force_n(&self, gear: usize, speed_mps: f64) -> f64 {
        let n_per_nm = self.gearbox.ratios()[gear] * self.rad_per_m * self.efficiency;
        self.curve.torque_nm(self.rpm(gear, speed_mps)) * n_per_nm
    }

    pub fn grip_n(&self, speed_mps: f64) -> f64 {
        self.grip_at_rest_n + self.grip_n_per_mps2 * speed_mps * speed_mps
    }

    pub fn drag_n(&self, speed_mps: f64) -> f64 {
        self.drag_n_per_mps2 * speed_mps * speed_mps
    }

    pub(super) fn net_force_n(&self, gear: usize, speed_mps: f64) -> f64 {
        self.engine_force_n(gear, speed_mps).min(self.grip_n(speed_mps)) - self.drag_n(speed_mps)
    }

    /// The speed after `dt_s` with no drive. Exact, as drag is then the only force.
    pub(super) fn coasted_mps(&self, speed_mps: f64, dt_s: f64) -> f64 {
        speed_mps / (1.0 + self.drag_n_per_mps2 / self.mass_kg * speed_mps * dt_s)
    }

    /// The speeds at which the gearbox leaves `gear`, downwards and upwards, if it ever does.
    fn shift_speeds_mps(&self, gear: usize) -> (Option<f64>, Option<f64>) {
        let Gearbox { shift_up_rpm, shift_down_rpm, .. } = self.gearbox;
        // The engine never turns below idle or above max revs, so thresholds out there are always or never met.
        let down = (gear > 0 && shift_down_rpm > self.idle_rpm)
            .then(|| if shift_down_rpm > self.max_rpm { f64::INFINITY } else { self.speed_mps(gear, shift_down_rpm) });
        let up = (gear + 1 < self.gearbox.ratios().len() && shift_up_rpm <= self.max_rpm)
            .then(|| if shift_up_rpm <= self.idle_rpm { 0.0 } else { self.speed_mps(gear, shift_up_rpm) });
        (down, up)
    }

    pub(super) fn heading(&self, gear: usize, speed_mps: f64) -> Heading {
        let (down_mps, up_mps) = self.shift_speeds_mps(gear);
        let limiter = Heading { speed_mps: self.speed_mps(gear, self.max_rpm), then: Ending::RevLimiter };
        if up_mps.is_some_and(|up| speed_mps >= up) {
            return Heading { speed_mps, then: Ending::ShiftUp };
        }
        if down_mps.is_some_and(|down| speed_mps < down) {
            return Heading { speed_mps, then: Ending::ShiftDown };
        }
        let bends = self.curve.sample_rpms().map(|rpm| self.speed_mps(gear, rpm.max(self.idle_rpm)));
        let from_mps = speed_mps.min(limiter.speed_mps);
        if self.net_force_n(gear, from_mps) > 0.0 {
            let end = up_mps.map_or(limiter, |speed_mps| Heading { speed_mps, then: Ending::ShiftUp });
            self.balance_before(end, gear, from_mps, bends.filter(|&bend| from_mps < bend && bend < end.speed_mps))
        } else {
            let stop = Heading { speed_mps: 0.0, then: Ending::ForcesBalance };
            let end = down_mps.map_or(stop, |speed_mps| Heading { speed_mps, then: Ending::ShiftDown });
            let bends = bends.rev().filter(|&bend| end.speed_mps < bend && bend < from_mps);
            self.balance_before(end, gear, from_mps, bends)
        }
    }

    /// The first speed on the way to `end` where the net force changes sign, or else `end`.
    fn balance_before(&self, end: Heading, gear: usize, from_mps: f64, bends: impl Iterator<Item = f64>) -> Heading {
        let pulls = |speed_mps| self.net_force_n(gear, speed_mps) > 0.0;
        let pulled = pulls(from_mps);
        let mut near_mps = from_mps;
        for mut far_mps in bends.chain([end.speed_mps]) {
            if pulls(far_mps) != pulled {
                for _ in 0..48 {
                    let middle_mps = 0.5 * (near_mps + far_mps);
                    *(if pulls(middle_mps) == pulled { &mut near_mps } else { &mut far_mps }) = middle_mps;
                }
                return Heading { speed_mps: near_mps, then: Ending::ForcesBalance };
            }
            near_mps = far_mps;
        }
        end
    }
}
