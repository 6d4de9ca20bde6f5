//! One tick of the handling model.

use super::Chassis;
use crate::TICK_S;
use crate::hash::StateHash;
use crate::vehicle::lesser;
use glam::DVec2;

/// The slip at which a tyre gives all its grip. The rear's is smaller, so a vehicle runs wide before it spins.
pub(super) const PEAK_SLIP: [f64; 2] = [0.11, 0.07];
const BRAKE_COOLING_S: f64 = 45.0;
const MOST_FADE: f64 = 0.6;

/// Throttle and brake run from 0 to 1, and the stick from −1 (left) to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    pub throttle: f64,
    pub brake: f64,
    pub steer: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CarState {
    pub time_s: f64,
    pub position_m: DVec2,
    /// A unit vector.
    pub facing: DVec2,
    /// In the vehicle's own axes, as is the acceleration.
    pub velocity_mps: DVec2,
    pub acceleration_mps2: DVec2,
    pub yaw_rad_per_s: f64,
    pub steer_tangent: f64,
    pub distance_m: f64,
    pub gear: usize,
    pub shifting_s: f64,
    pub brake_heat_j_per_kg: f64,
}

impl CarState {
    #[inline]
    pub fn speed_mps(&self) -> f64 {
        self.velocity_mps.length_squared().sqrt()
    }

    pub fn hash(&self, hash: StateHash) -> StateHash {
        let pairs = [self.position_m, self.facing, self.velocity_mps].into_iter().flat_map(|pair| pair.to_array());
        let numbers = [self.time_s, self.yaw_rad_per_s, self.steer_tangent, self.shifting_s, self.brake_heat_j_per_kg];
        pairs.chain(numbers).fold(hash, StateHash::number).whole(self.gear as u64)
    }
}

impl Chassis {
    /// Running straight, in the gear that full throttle would have reached.
    pub fn rolling(&self, position_m: DVec2, facing: DVec2, speed_mps: f64) -> CarState {
        let has_left = |&gear: &usize| {
            self.drivetrain.shift_speeds_mps(gear).1.is_some_and(|up| speed_mps > 0.0 && speed_mps >= up)
        };
        let gear = (0..self.drivetrain.gearbox.ratios().len()).take_while(has_left).count();
        CarState { position_m, facing, velocity_mps: DVec2::X * speed_mps, gear, ..CarState::default() }
    }

    /// The wheels' angle at full stick. It narrows with speed to what the tyres can use, as a game's does.
    #[inline]
    pub(super) fn usable_tangent(&self, speed_mps: f64) -> f64 {
        let friction = self.mean_friction();
        let lateral_mps2 = friction * self.drivetrain.load_n(speed_mps) / self.drivetrain.mass_kg;
        lesser(
            self.lock_tangent,
            self.wheelbase_m * lateral_mps2 / (speed_mps * speed_mps) + PEAK_SLIP[0] - PEAK_SLIP[1],
        )
    }

    /// The share of their force that the brakes still have.
    #[inline]
    pub fn brake_strength(&self, heat_j_per_kg: f64) -> f64 {
        1.0 - lesser(self.fade_per_j_per_kg * heat_j_per_kg, MOST_FADE)
    }

    /// The heat that is left after a rest.
    pub fn cooled(heat_j_per_kg: f64, rest_s: f64) -> f64 {
        heat_j_per_kg * libm::exp(-rest_s / BRAKE_COOLING_S)
    }

    pub fn step(&self, state: &mut CarState, controls: Controls, dt_s: f64) {
        let (mass_kg, speed_mps) = (self.drivetrain.mass_kg, state.speed_mps());
        let followed = self.steering_response * dt_s / (1.0 + 0.5 * self.steering_response * dt_s);
        let steered = (controls.steer * self.usable_tangent(speed_mps) - state.steer_tangent) * lesser(followed, 1.0);
        let pedals = self.pedal_forces(state, controls, dt_s);
        // The tyres act at the wheels' mean angle over the tick.
        state.steer_tangent += 0.5 * steered;
        let tyres = self.tyre_forces(state, speed_mps, pedals, dt_s);
        state.steer_tangent += 0.5 * steered;

        // Drag is taken implicitly, so that the lightest vehicle cannot be blown backwards.
        let pushed_mps = state.velocity_mps + tyres.force_n * (dt_s / mass_kg);
        let velocity_mps = pushed_mps / (1.0 + self.drivetrain.drag_n_per_mps2 * speed_mps * dt_s / mass_kg);
        state.acceleration_mps2 = tyres.force_n / mass_kg;
        state.yaw_rad_per_s += tyres.moment_nm * dt_s / self.yaw_inertia_kg_m2();
        let mean_mps = 0.5 * (state.velocity_mps + velocity_mps);
        let travelled_m = mean_mps.length_squared().sqrt() * dt_s;
        state.position_m += state.facing.rotate(mean_mps) * dt_s;
        state.distance_m += travelled_m;
        state.brake_heat_j_per_kg +=
            tyres.braking_n * travelled_m / mass_kg - state.brake_heat_j_per_kg * dt_s / BRAKE_COOLING_S;

        // A rotation of exactly unit length that needs no sine.
        let half_rad = 0.5 * state.yaw_rad_per_s * dt_s;
        let turn = DVec2::new(1.0 - half_rad * half_rad, 2.0 * half_rad) / (1.0 + half_rad * half_rad);
        state.facing = turn.rotate(state.facing);
        state.velocity_mps = DVec2::new(turn.x, -turn.y).rotate(velocity_mps);
        state.time_s += dt_s;
    }

    fn yaw_inertia_kg_m2(&self) -> f64 {
        0.25 * self.drivetrain.mass_kg * (self.wheelbase_m * self.wheelbase_m + 0.5 * self.track_m * self.track_m)
    }

    /// Also works the gearbox.
    fn pedal_forces(&self, state: &mut CarState, controls: Controls, dt_s: f64) -> Pedals {
        let (drivetrain, speed_mps) = (&self.drivetrain, state.velocity_mps.x);
        if state.shifting_s <= 0.0 {
            let (down_mps, up_mps) = drivetrain.shift_speeds_mps(state.gear);
            if up_mps.is_some_and(|up| speed_mps >= up) {
                (state.gear, state.shifting_s) = (state.gear + 1, drivetrain.gearbox.shift_time_s);
            } else if down_mps.is_some_and(|down| speed_mps < down) {
                (state.gear, state.shifting_s) = (state.gear - 1, drivetrain.gearbox.shift_time_s);
            }
        }
        let neutral_s = lesser(state.shifting_s, dt_s);
        state.shifting_s -= neutral_s;
        let in_gear = 1.0 - neutral_s / dt_s;
        // Drive is cut at the limiter: it gives no more than holds the speed there.
        let headroom_n = (drivetrain.limiter_mps(state.gear) - speed_mps) * drivetrain.mass_kg / dt_s
            + drivetrain.resistance_n(speed_mps);
        let engine_n = controls.throttle * controls.throttle * drivetrain.engine_force_n(state.gear, speed_mps);
        let engine_braking_n = self.engine_braking_n_per_rpm * drivetrain.rpm(state.gear, speed_mps);
        Pedals {
            drive_n: if headroom_n > 0.0 { in_gear * lesser(engine_n, headroom_n) } else { 0.0 },
            engine_braking_n: if controls.throttle == 0.0 { in_gear * engine_braking_n } else { 0.0 },
            brake_n: controls.brake
                * self.brake_mps2
                * drivetrain.mass_kg
                * self.brake_strength(state.brake_heat_j_per_kg),
        }
    }

    fn tyre_forces(&self, state: &CarState, speed_mps: f64, pedals: Pedals, dt_s: f64) -> Tyres {
        let (mass_kg, tipping_ratio) = (self.drivetrain.mass_kg, self.tipping_ratio());
        let loads_n = self.loads_n(speed_mps, state.acceleration_mps2);
        let side_loads_n = [0.5 * (loads_n[0] + loads_n[2]), 0.5 * (loads_n[1] + loads_n[3])];
        let steered = DVec2::new(1.0, state.steer_tangent) / (1.0 + state.steer_tangent * state.steer_tangent).sqrt();
        let contacts: [Contact; 4] = std::array::from_fn(|tyre| {
            let (axle, side) = (tyre / 2, tyre as f64 % 2.0 - 0.5);
            let arm_m = DVec2::new((0.5 - axle as f64) * self.wheelbase_m, side * self.track_m);
            let rolls = if axle == 0 { steered } else { DVec2::X };
            let velocity_mps = state.velocity_mps + arm_m.perp() * state.yaw_rad_per_s;
            let (along_mps, across_mps) = (velocity_mps.dot(rolls), velocity_mps.dot(rolls.perp()));
            let across_friction = lesser(self.frictions[tyre], tipping_ratio);
            let (grip_n, most_across_n) = (loads_n[tyre] * self.frictions[tyre], loads_n[tyre] * across_friction);
            // An axle keeps its stiffness as weight moves off it, or braking would spin a motorcycle. At a crawl the slip is
            // undefined, so it gives no more than would stop its slide within a tick.
            let stiffness_n = side_loads_n[tyre % 2] * across_friction / PEAK_SLIP[axle];
            let n_per_mps = lesser(stiffness_n / (along_mps.abs() + 1e-9), 0.25 * mass_kg / TICK_S);
            let across_n = (-across_mps * n_per_mps).clamp(-most_across_n, most_across_n);
            let spare_n = (grip_n * grip_n - across_n * across_n).abs().sqrt();
            Contact {
                arm_m,
                rolls,
                along_mps,
                across_n,
                grip_n,
                spare_n,
                is_driven: axle == 1 || self.drives_front_wheels,
            }
        });

        let driven_spare_n: f64 =
            contacts.iter().filter(|contact| contact.is_driven).map(|contact| contact.spare_n).sum();
        let drive_share = lesser(pedals.drive_n / (driven_spare_n + 1e-9), 1.0);
        let mut tyres = Tyres::default();
        for (tyre, contact) in contacts.iter().enumerate() {
            let is_front = tyre < 2;
            let brake_n =
                0.5 * pedals.brake_n * if is_front { self.front_brake_share } else { 1.0 - self.front_brake_share };
            let engine_share = if !contact.is_driven {
                0.0
            } else if self.drives_front_wheels {
                0.25
            } else {
                0.5
            };
            // Front brakes take grip from the steering. The rear tyres keep theirs for holding the line.
            let slowing_n = lesser(
                brake_n + engine_share * pedals.engine_braking_n,
                if is_front { contact.grip_n } else { contact.spare_n },
            );
            let dragging_n = slowing_n + self.rolling_resistances[tyre] * loads_n[tyre];
            let drive_n = if contact.is_driven { drive_share * contact.spare_n } else { 0.0 };
            let to_stop_n = drive_n + 0.25 * mass_kg * contact.along_mps / dt_s;
            let mut force_n = DVec2::new(drive_n - to_stop_n.clamp(-dragging_n, dragging_n), contact.across_n);
            let used_squared = slowing_n * slowing_n + contact.across_n * contact.across_n;
            if used_squared > contact.grip_n * contact.grip_n {
                force_n *= contact.grip_n / used_squared.sqrt();
            }
            let force_n = contact.rolls.rotate(force_n);
            tyres.force_n += force_n;
            tyres.moment_nm += contact.arm_m.perp_dot(force_n);
            tyres.braking_n += lesser(brake_n, slowing_n);
        }
        tyres
    }
}

#[derive(Clone, Copy)]
struct Pedals {
    drive_n: f64,
    engine_braking_n: f64,
    brake_n: f64,
}

struct Contact {
    arm_m: DVec2,
    rolls: DVec2,
    along_mps: f64,
    across_n: f64,
    grip_n: f64,
    /// The grip that cornering leaves for driving or braking.
    spare_n: f64,
    is_driven: bool,
}

#[derive(Default)]
struct Tyres {
    force_n: DVec2,
    moment_nm: f64,
    braking_n: f64,
}
