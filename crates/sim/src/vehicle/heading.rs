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
        self.bends(gear).map(|bend| bend[0])
    }

    /// Each with the engine's force there, which the curve gives without a look-up.
    #[inline]
    fn bends(&self, gear: usize) -> impl DoubleEndedIterator<Item = [f64; 2]> {
        let (mps_per_rpm, n_per_nm) = (self.speed_mps(gear, 1.0), self.n_per_nm(gear));
        let points = self.curve.points();
        let above = &points[points.partition_point(|point| point[0] <= self.launch_rpm)..];
        let launch = [self.launch_rpm, self.curve.torque_nm(self.launch_rpm)];
        [launch].into_iter().chain(above.iter().copied()).map(move |[rpm, nm]| [mps_per_rpm * rpm, n_per_nm * nm])
    }

    /// Whether the speed rises, with this force from the engine.
    #[inline]
    fn is_pulled(&self, [speed_mps, engine_n]: [f64; 2]) -> bool {
        super::lesser(engine_n, self.grip_n(speed_mps)) > self.resistance_n(speed_mps)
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
        let (from_mps, bends) = (speed_mps.min(limiter.speed_mps), self.bends(gear));
        let from = [from_mps, self.engine_force_n(gear, from_mps)];
        if self.is_pulled(from) {
            let end = up_mps.map_or(limiter, |speed_mps| Heading { speed_mps, then: Ending::ShiftUp });
            self.balance_before(end, gear, from, bends.filter(|bend| from_mps < bend[0] && bend[0] < end.speed_mps))
        } else {
            let stop = Heading { speed_mps: 0.0, then: Ending::ForcesBalance };
            let end = down_mps.map_or(stop, |speed_mps| Heading { speed_mps, then: Ending::ShiftDown });
            self.balance_before(
                end,
                gear,
                from,
                bends.rev().filter(|bend| end.speed_mps < bend[0] && bend[0] < from_mps),
            )
        }
    }

    /// The first speed on the way to `end` where the net force changes sign, or else `end`.
    fn balance_before(
        &self,
        end: Heading,
        gear: usize,
        from: [f64; 2],
        bends: impl Iterator<Item = [f64; 2]>,
    ) -> Heading {
        let (pulled, mut near) = (self.is_pulled(from), from);
        let last = [end.speed_mps, self.engine_force_n(gear, end.speed_mps)];
        let mut ahead = bends.chain([last]).map(|far| (std::mem::replace(&mut near, far), far));
        let Some((near, far)) = ahead.find(|&(_, far)| self.is_pulled(far) != pulled) else { return end };
        let slope = (far[1] - near[1]) / (far[0] - near[0]);
        let unchanged = |speed_mps: f64| self.is_pulled([speed_mps, near[1] + slope * (speed_mps - near[0])]) == pulled;
        Heading { speed_mps: last_where(near[0], far[0], unchanged), then: Ending::ForcesBalance }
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
        let mut bends = drivetrain.bends(gear);
        let bend = if goal_mps > from_mps {
            bends.find(|bend| bend[0] > from_mps).filter(|bend| bend[0] < goal_mps)
        } else {
            bends.rfind(|bend| bend[0] < from_mps).filter(|bend| bend[0] > goal_mps)
        };
        let [end_mps, end_n] = bend.unwrap_or_else(|| [goal_mps, drivetrain.engine_force_n(gear, goal_mps)]);
        let is_cut = from_mps > drivetrain.limiter_mps(gear);
        let [from_n, end_n] = if is_cut { [0.0; 2] } else { [drivetrain.engine_force_n(gear, from_mps), end_n] };
        let slope = if (end_mps - from_mps).abs() > 1e-9 { (end_n - from_n) / (end_mps - from_mps) } else { 0.0 };
        let (rolling_n, drag) = (drivetrain.resistance_n(0.0), drivetrain.drag_n_per_mps2);
        let grip_gain = drivetrain.thrust_per_load * drivetrain.downforce_n_per_mps2;
        let (per_driven_kg, per_rolling_kg) =
            (1.0 / drivetrain.driven_mass_kg(gear), 1.0 / drivetrain.rolling_mass_kg());
        Self {
            end_mps,
            by_engine: [from_n - slope * from_mps - rolling_n, slope, -drag].map(|term| term * per_driven_kg),
            by_grip: [drivetrain.grip_n(0.0) - rolling_n, grip_gain - drag].map(|term| term * per_rolling_kg),
        }
    }

    #[inline]
    pub fn acceleration_mps2(&self, speed_mps: f64) -> f64 {
        let ([constant, linear, square], squared) = (self.by_engine, speed_mps * speed_mps);
        super::lesser(constant + linear * speed_mps + square * squared, self.by_grip[0] + self.by_grip[1] * squared)
    }
}
