//! Where the speed goes while a vehicle stays in one gear at full throttle.

use super::Drivetrain;
use crate::last_where;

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
    /// The speeds at which the engine's force changes slope, rising.
    pub fn bends_mps(&self, gear: usize) -> impl DoubleEndedIterator<Item = f64> {
        let mps_per_rpm = self.speed_mps(gear, 1.0);
        self.curve
            .points()
            .iter()
            .map(move |&[rpm, _]| mps_per_rpm * if rpm > self.launch_rpm { rpm } else { self.launch_rpm })
    }

    pub(super) fn limiter_mps(&self, gear: usize) -> f64 {
        self.speed_mps(gear, 1.0) * self.max_rpm
    }

    pub(super) fn heading(&self, gear: usize, speed_mps: f64) -> Heading {
        let (down_mps, up_mps) = self.shift_speeds_mps(gear);
        if up_mps.is_some_and(|up| speed_mps >= up) {
            return Heading { speed_mps, then: Ending::ShiftUp };
        }
        if down_mps.is_some_and(|down| speed_mps < down) {
            return Heading { speed_mps, then: Ending::ShiftDown };
        }
        let limiter = Heading { speed_mps: self.limiter_mps(gear), then: Ending::RevLimiter };
        let (from_mps, bends) = (speed_mps.min(limiter.speed_mps), self.bends_mps(gear));
        if self.acceleration_mps2(gear, from_mps) > 0.0 {
            let end = up_mps.map_or(limiter, |speed_mps| Heading { speed_mps, then: Ending::ShiftUp });
            self.balance_before(end, gear, from_mps, bends.filter(|&bend| from_mps < bend && bend < end.speed_mps))
        } else {
            let stop = Heading { speed_mps: 0.0, then: Ending::ForcesBalance };
            let end = down_mps.map_or(stop, |speed_mps| Heading { speed_mps, then: Ending::ShiftDown });
            self.balance_before(
                end,
                gear,
                from_mps,
                bends.rev().filter(|&bend| end.speed_mps < bend && bend < from_mps),
            )
        }
    }

    /// The first speed on the way to `end` where the net force changes sign, or else `end`.
    fn balance_before(&self, end: Heading, gear: usize, from_mps: f64, bends: impl Iterator<Item = f64>) -> Heading {
        let pulled = self.acceleration_mps2(gear, from_mps) > 0.0;
        let unchanged = |speed_mps| (self.acceleration_mps2(gear, speed_mps) > 0.0) == pulled;
        let mut near_mps = from_mps;
        for far_mps in bends.chain([end.speed_mps]) {
            if !unchanged(far_mps) {
                return Heading { speed_mps: last_where(near_mps, far_mps, unchanged), then: Ending::ForcesBalance };
            }
            near_mps = far_mps;
        }
        end
    }
}

/// The acceleration between two bends, as polynomials in the speed, so that a tick needs no look-up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stretch {
    pub end_mps: f64,
    by_engine: [f64; 3],
    by_grip: [f64; 2],
}

impl Stretch {
    /// From `from_mps` to the next bend on the way to `goal_mps`.
    pub fn new(drivetrain: &Drivetrain, gear: usize, from_mps: f64, goal_mps: f64) -> Self {
        let mut bends = drivetrain.bends_mps(gear);
        let end_mps = if goal_mps > from_mps {
            bends.find(|&bend| bend > from_mps).map_or(goal_mps, |bend| bend.min(goal_mps))
        } else {
            bends.rfind(|&bend| bend < from_mps).map_or(goal_mps, |bend| bend.max(goal_mps))
        };
        let is_cut = from_mps > drivetrain.limiter_mps(gear);
        let [from_n, end_n] =
            [from_mps, end_mps].map(|speed| if is_cut { 0.0 } else { drivetrain.engine_force_n(gear, speed) });
        let slope = if (end_mps - from_mps).abs() > 1e-9 { (end_n - from_n) / (end_mps - from_mps) } else { 0.0 };
        let (rolling_n, drag) = (drivetrain.resistance_n(0.0), drivetrain.drag_n_per_mps2);
        let grip_gain = drivetrain.thrust_per_load * drivetrain.downforce_n_per_mps2;
        Self {
            end_mps,
            by_engine: [from_n - slope * from_mps - rolling_n, slope, -drag]
                .map(|term| term / drivetrain.driven_mass_kg(gear)),
            by_grip: [drivetrain.grip_n(0.0) - rolling_n, grip_gain - drag]
                .map(|term| term / drivetrain.rolling_mass_kg()),
        }
    }

    #[inline]
    pub fn acceleration_mps2(&self, speed_mps: f64) -> f64 {
        let ([constant, linear, square], squared) = (self.by_engine, speed_mps * speed_mps);
        super::lesser(constant + linear * speed_mps + square * squared, self.by_grip[0] + self.by_grip[1] * squared)
    }
}
