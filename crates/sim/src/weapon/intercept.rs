//! The game's lead solver: the earliest t with |P + V·t| = s·t.

use super::Weapon;
use glam::DVec3;

/// Rounding must not turn an equal speed into a faster one, or an impact at the limit into one past it.
const SAME_WITHIN: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub position_m: DVec3,
    pub velocity_mps: DVec3,
}

impl Target {
    pub fn position_at(&self, time_s: f64) -> DVec3 {
        self.position_m + self.velocity_mps * time_s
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
    let time_s = earliest_meeting_s(weapon.muzzle_speed_mps, target)?;
    let intercept = Intercept { time_s, impact_point_m: target.position_at(time_s) };
    if intercept.impact_point_m.length() > weapon.range_m * (1.0 + SAME_WITHIN) {
        return Err(NoShot::OutOfRange(intercept));
    }
    Ok(intercept)
}

fn earliest_meeting_s(speed_mps: f64, target: &Target) -> Result<f64, NoShot> {
    let speed_squared = speed_mps * speed_mps;
    let a = target.velocity_mps.length_squared() - speed_squared;
    let half_b = target.position_m.dot(target.velocity_mps);
    let c = target.position_m.length_squared();
    if c == 0.0 {
        return Ok(0.0);
    }
    let a = if a.abs() <= SAME_WITHIN * speed_squared { 0.0 } else { a };
    if a >= 0.0 && half_b >= 0.0 {
        return Err(NoShot::Outruns);
    }
    let discriminant = half_b * half_b - a * c;
    if discriminant < 0.0 {
        return Err(NoShot::CrossesTooFast);
    }
    // Each form adds numbers of one sign, so nothing cancels. The first is also the linear case.
    let root = discriminant.sqrt();
    Ok(if half_b < 0.0 { c / (root - half_b) } else { (half_b + root) / -a })
}
