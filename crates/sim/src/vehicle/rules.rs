//! The constants by which the game turns a vehicle's tuning into a Chaos set-up.

use super::{Body, Vehicle};
use crate::declare::Unit;

crate::declare! {
    pub struct VehicleRules {
        /// The first ratio of every generated ladder. Raise it for harder launches.
        first_gear: f64 => "Ladder starts at"
            .unit(Unit::Ratio).limits(0.05..=30.0).slider(2.0..=5.0).spec().in_code().group("Game constants");
        /// The last ratio of every generated ladder. Raise it to close the wide gap before top gear.
        top_gear: f64 => "Ladder ends at"
            .unit(Unit::Ratio).limits(0.05..=30.0).slider(0.4..=1.5).spec().in_code().group("Game constants");
        /// Idle without a manual choke. Raise it for sharper starts.
        idle_rpm: f64 => "Usual idle"
            .unit(Unit::Rpm).limits(0.0..=10_000.0).slider(400.0..=2000.0).spec().in_code().group("Game constants");
        /// Idle with a manual choke. Raise it for sharper starts.
        choke_idle_rpm: f64 => "Choke idle"
            .unit(Unit::Rpm).limits(0.0..=10_000.0).slider(400.0..=2000.0).spec().in_code().group("Game constants");
        /// Shift time without a manual choke. Raise it to slow every such gearbox.
        shift_time_s: f64 => "Usual shift"
            .unit(Unit::Seconds).limits(0.01..=10.0).slider(0.05..=1.5).in_code().group("Game constants");
        /// Shift time with a manual choke. Raise it to slow every such gearbox.
        choke_shift_time_s: f64 => "Choke shift"
            .unit(Unit::Seconds).limits(0.01..=10.0).slider(0.05..=1.5).spec().in_code().group("Game constants");
        /// Downforce coefficient of all but sports cars. Raise it for more grip at speed.
        downforce: f64 => "Usual downforce".limits(0.0..=10.0).slider(0.0..=2.0).in_code().group("Game constants");
        /// Downforce coefficient of sports cars. Raise it for more grip at speed.
        sports_downforce: f64 => "Sports downforce"
            .limits(0.0..=10.0).slider(0.0..=2.0).spec().in_code().group("Game constants");
        /// The share of the engine's torque that reaches the wheels. Raise it to quicken every vehicle.
        efficiency: f64 => "Efficiency"
            .unit(Unit::Share).limits(0.01..=1.0).slider(0.5..=1.0).in_code().group("Game constants");
        /// Friction of the road. Raise it for less wheelspin.
        road_friction: f64 => "Road friction".limits(0.01..=5.0).slider(0.1..=1.5).in_code().group("Game constants");
        /// The share of a motorcycle's weight on its driven wheel. Raise it for less wheelspin.
        rear_wheel_load: f64 => "Rear-wheel load"
            .unit(Unit::Share).limits(0.05..=1.0).in_code().group("Game constants");
        /// Where gearboxes change up, as a share of max revs. Raise it to hold gears longer.
        shift_up_share: f64 => "Upshift share"
            .unit(Unit::Share).limits(0.1..=1.0).slider(0.5..=1.0).in_code().group("Game constants");
        /// Where gearboxes change down, as a share of the lowest revs that an upshift lands on. Raise it for
        /// earlier downshifts, at the risk of hunting.
        shift_down_share: f64 => "Downshift share"
            .unit(Unit::Share).limits(0.0..=1.0).in_code().group("Game constants");
    }
}

impl VehicleRules {
    /// The game's ratio for `gear`, counted from zero, of `count`.
    pub fn ladder_ratio(&self, gear: usize, count: usize) -> f64 {
        let share = if count > 1 { gear as f64 / (count - 1) as f64 } else { 0.0 };
        self.first_gear * (1.0 - share) + self.top_gear * share
    }

    pub(super) fn idle_rpm_of(&self, vehicle: &Vehicle) -> f64 {
        let usual = if vehicle.manual_choke { self.choke_idle_rpm } else { self.idle_rpm };
        vehicle.idle_rpm.unwrap_or(usual).min(vehicle.max_rpm)
    }

    pub(super) fn shift_time_s_of(&self, vehicle: &Vehicle) -> f64 {
        let usual = if vehicle.manual_choke { self.choke_shift_time_s } else { self.shift_time_s };
        vehicle.shift_time_s.unwrap_or(usual)
    }

    pub(super) fn downforce_of(&self, body: Body) -> f64 {
        if body == Body::SportsCar { self.sports_downforce } else { self.downforce }
    }

    pub(super) fn driven_load_share_of(&self, body: Body) -> f64 {
        if body == Body::Motorcycle { self.rear_wheel_load } else { 1.0 }
    }
}
