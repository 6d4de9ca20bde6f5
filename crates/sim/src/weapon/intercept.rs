//! The game's lead solver: the earliest t with |P + V·t| = s·t.

use super::Weapon;
use glam::DVec3;
use std::ops::{Add, Mul, Sub};
use twofloat::TwoFloat;

/// Rounding must not turn an equal speed into a faster one, or an impact at the limit into one past it.
const SAME_WITHIN: f64 = 1e-12;
/// A difference smaller than this share of its terms has lost too many digits.
const CANCELS_BELOW: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub position_m: DVec3,
    pub velocity_mps: DVec3,
}

impl Target {
    pub fn position_at(&self, time_s: f64) -> DVec3 {
        self.position_m + self.velocity_mps * time_s
    }

    #[inline]
    #[must_use]
    pub fn seen_from(&self, position_m: DVec3, velocity_mps: DVec3) -> Self {
        Self { position_m: self.position_m - position_m, velocity_mps: self.velocity_mps - velocity_mps }
    }

    /// When it is nearest the origin between two times, and how near.
    #[inline]
    pub fn closest(&self, from_s: f64, to_s: f64) -> (f64, f64) {
        let nearest_s = -self.position_m.dot(self.velocity_mps) / self.velocity_mps.length_squared();
        let time_s = if nearest_s > from_s { nearest_s.min(to_s) } else { from_s };
        (time_s, self.position_at(time_s).length_squared().sqrt())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intercept {
    pub time_s: f64,
    pub impact_point_m: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoShot {
    TrackingTooPoor,
    /// The target is opening the range, and the shot is no faster than it.
    Outruns,
    /// The target closes, but slips past before a shot can reach its path.
    CrossesTooFast,
    OutOfRange(Intercept),
}

pub fn solve(weapon: &Weapon, target: &Target, tracking_quality: f64) -> Result<Intercept, NoShot> {
    if tracking_quality < weapon.least_tracking {
        return Err(NoShot::TrackingTooPoor);
    }
    let quadratic = Quadratic::new(weapon.muzzle_speed_mps, target);
    let is_closing = quadratic.half_b < 0.0;
    let Some(time_s) = quadratic.roots_s().into_iter().flatten().find(|&time_s| time_s >= 0.0) else {
        return Err(if is_closing { NoShot::CrossesTooFast } else { NoShot::Outruns });
    };
    let intercept = Intercept { time_s, impact_point_m: target.position_at(time_s) };
    if weapon.muzzle_speed_mps * time_s <= weapon.range_m * (1.0 + SAME_WITHIN) {
        Ok(intercept)
    } else if !is_closing && quadratic.a.abs() <= SAME_WITHIN * target.velocity_mps.length_squared() {
        Err(NoShot::Outruns)
    } else {
        Err(NoShot::OutOfRange(intercept))
    }
}

/// Both roots, the lesser first. One is missing in the linear case, and both where the paths never meet.
pub fn roots_s(weapon: &Weapon, target: &Target) -> [Option<f64>; 2] {
    Quadratic::new(weapon.muzzle_speed_mps, target).roots_s()
}

/// a·t² + 2·half_b·t + c
struct Quadratic {
    a: f64,
    half_b: f64,
    c: f64,
    discriminant: f64,
}

impl Quadratic {
    /// Near the shot's own speed, or for a shot that only grazes, it is worked out again with twice the digits.
    #[inline]
    fn new(speed_mps: f64, target: &Target) -> Self {
        let plain = Self::in_precision::<f64>(speed_mps, target);
        let scale = speed_mps * speed_mps;
        let is_sound = plain.a.abs() > CANCELS_BELOW * scale
            && plain.discriminant.abs() > CANCELS_BELOW * plain.c * (scale + plain.a.max(0.0));
        if is_sound { plain } else { Self::in_precision::<TwoFloat>(speed_mps, target) }
    }

    #[inline]
    fn in_precision<N>(speed_mps: f64, target: &Target) -> Self
    where
        N: Copy + From<f64> + Into<f64> + Add<Output = N> + Sub<Output = N> + Mul<Output = N>,
    {
        let times = |a: f64, b: f64| N::from(a) * N::from(b);
        let dot = |a: DVec3, b: DVec3| times(a.x, b.x) + times(a.y, b.y) + times(a.z, b.z);
        let Target { position_m, velocity_mps } = *target;
        let a = dot(velocity_mps, velocity_mps) - times(speed_mps, speed_mps);
        let (half_b, c) = (dot(position_m, velocity_mps), dot(position_m, position_m));
        Self { a: a.into(), half_b: half_b.into(), c: c.into(), discriminant: (half_b * half_b - a * c).into() }
    }

    #[inline]
    fn roots_s(&self) -> [Option<f64>; 2] {
        if self.c == 0.0 {
            return [Some(0.0), None];
        }
        // This form adds numbers of one sign, so nothing cancels. A root that does not exist is not finite.
        let q = -(self.half_b + self.discriminant.sqrt().copysign(self.half_b));
        match [self.c / q, q / self.a].map(|root| root.is_finite().then_some(root)) {
            [Some(one), Some(other)] => [Some(one.min(other)), Some(one.max(other))],
            [one, other] => [one.or(other), None],
        }
    }
}
