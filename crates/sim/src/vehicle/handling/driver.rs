//! A test driver, the same for every vehicle: it follows the centre line at the speeds that the chassis allows.

use super::step::PEAK_SLIP;
use super::{CarState, Chassis, Controls, Course, Progress};
use crate::STANDARD_GRAVITY_MPS2;
use glam::DVec2;

/// The share of the tyres' grip that it plans to corner with, less an allowance for each second of steering lag.
const CORNERING_SHARE: f64 = 0.92;
const CORNERING_LOST_PER_LAG_S: f64 = 0.6;
const BRAKING_SHARE: f64 = 0.72;
const LOOKS_AHEAD_S: f64 = 0.42;
const LEAST_LOOK_AHEAD_M: f64 = 5.0;
const REACTS_IN_S: f64 = 0.25;

pub struct Driver<'a> {
    chassis: &'a Chassis,
    course: &'a Course,
    cornering_friction: f64,
    /// The fastest that each point of the course may be passed.
    limits_mps: Vec<f64>,
}

impl<'a> Driver<'a> {
    /// Holds one speed.
    pub fn steady(chassis: &'a Chassis, course: &'a Course, speed_mps: f64) -> Self {
        Self {
            chassis,
            course,
            cornering_friction: chassis.cornering_friction(),
            limits_mps: vec![speed_mps; course.points_m().len()],
        }
    }

    /// Goes as fast as it dares, and brakes in time for each corner.
    pub fn racing(chassis: &'a Chassis, course: &'a Course) -> Self {
        let mut driver = Self::steady(chassis, course, 1e4);
        let friction =
            driver.cornering_friction * CORNERING_SHARE / (1.0 + CORNERING_LOST_PER_LAG_S / chassis.steering_response);
        let downforce_per_m = chassis.drivetrain.downforce_n_per_mps2 / chassis.drivetrain.mass_kg;
        let tyres_mps2 = chassis.mean_friction() * STANDARD_GRAVITY_MPS2;
        // It counts on the brakes being as hot as two stops from 100 km/h leave them.
        let braking_mps2 = BRAKING_SHARE * (chassis.brake_mps2 * chassis.brake_strength(800.0)).min(tyres_mps2);
        let (count, mut next_mps) = (driver.limits_mps.len(), 1e4);
        // Twice round, backwards, so that the first corner slows the last straight.
        for index in (0..2 * count).rev().map(|index| index % count) {
            let slack_per_m = course.curvature_per_m(index) - friction * downforce_per_m;
            let corner_squared = friction * STANDARD_GRAVITY_MPS2 / slack_per_m.max(1e-7);
            let planned_share = (next_mps * next_mps / corner_squared).min(0.95);
            let balanced_mps2 =
                BRAKING_SHARE * driver.most_pitching_mps2(planned_share * friction / driver.cornering_friction);
            let slowing_mps2 = balanced_mps2.min(braking_mps2 * (1.0 - planned_share));
            next_mps = corner_squared.min(next_mps * next_mps + 2.0 * slowing_mps2 * course.spacing_m()).sqrt();
            driver.limits_mps[index] = next_mps;
        }
        driver
    }

    /// The most braking or acceleration that leaves the lighter axle enough load to corner with this share of its grip.
    fn most_pitching_mps2(&self, grip_used: f64) -> f64 {
        let lifts_at_mps2 = 0.5 * STANDARD_GRAVITY_MPS2 * self.chassis.wheelbase_m / self.chassis.centre_of_gravity_m;
        lifts_at_mps2 * (0.9 - grip_used).max(0.03)
    }

    pub fn controls(&self, state: &CarState, progress: Progress) -> Controls {
        let (chassis, speed_mps) = (self.chassis, state.speed_mps());
        let ahead_m = LEAST_LOOK_AHEAD_M + speed_mps * (LOOKS_AHEAD_S + 0.5 / chassis.steering_response);
        let to_aim_m = self.course.point_at_m(progress.along_m + ahead_m) - state.position_m;
        let travel = if speed_mps > 1.0 { state.velocity_mps / speed_mps } else { DVec2::X };
        // The arc from the way that it is really going to the point that it is looking at.
        let curvature_per_m = 2.0 * state.facing.rotate(travel).perp_dot(to_aim_m) / (to_aim_m.length_squared() + 1e-9);
        let load_mps2 = chassis.drivetrain.load_n(speed_mps) / chassis.drivetrain.mass_kg;
        let grip_used =
            (curvature_per_m * speed_mps * speed_mps / (self.cornering_friction * load_mps2)).clamp(-1.0, 1.0);
        let yaw_short_per_m = curvature_per_m - state.yaw_rad_per_s / (speed_mps + 1e-9);
        let wanted =
            chassis.wheelbase_m * (curvature_per_m + 1.5 * yaw_short_per_m) + (PEAK_SLIP[0] - PEAK_SLIP[1]) * grip_used;
        // It leads slow steering by asking for more than it wants.
        let asked = wanted + (wanted - state.steer_tangent) * 6.0 / chassis.steering_response;

        let (index, share) = self.course.locate(progress.along_m + speed_mps * REACTS_IN_S);
        let (here_mps, next_mps) = (self.limits_mps[index], self.limits_mps[(index + 1) % self.limits_mps.len()]);
        let short_mps = here_mps + (next_mps - here_mps) * share - speed_mps;
        let (drivetrain, most_mps2) = (&chassis.drivetrain, self.most_pitching_mps2(grip_used.abs()));
        let most_drive_n = most_mps2 * drivetrain.mass_kg + drivetrain.resistance_n(speed_mps);
        let most_throttle = (most_drive_n / (drivetrain.engine_force_n(state.gear, speed_mps) + 1e-9)).sqrt().min(1.0);
        Controls {
            throttle: (0.3 + 2.0 * short_mps).clamp(0.0, most_throttle),
            brake: ((-short_mps - 0.15) / (REACTS_IN_S * chassis.brake_mps2))
                .clamp(0.0, (most_mps2 / chassis.brake_mps2).min(1.0)),
            steer: (asked / chassis.usable_tangent(speed_mps)).clamp(-1.0, 1.0),
        }
    }
}
