//! The game's rules. Each model is a parameter struct, a state struct and a pure step.
//! Nothing here reads a clock, a file or a screen, and the same inputs give the same bits everywhere.

pub mod campaign;
pub mod combat;
pub mod declare;
pub mod hash;
pub mod horse;
pub mod netcode;
pub mod pvp;
pub mod random;
pub mod ship;
pub mod vehicle;
pub mod weapon;

pub const TICKS_PER_SECOND: f64 = 60.0;
pub const TICK_S: f64 = 1.0 / TICKS_PER_SECOND;
pub const STANDARD_GRAVITY_MPS2: f64 = 9.80665;
pub const RADIANS_PER_DEGREE: f64 = std::f64::consts::PI / 180.0;

/// In radians. Unlike an arc cosine, it is exact near none and near a half turn.
#[inline]
pub fn angle_between(a: glam::DVec3, b: glam::DVec3) -> f64 {
    libm::atan2(a.cross(b).length_squared().sqrt(), a.dot(b))
}

/// By halving, the last value from `good` towards `bad` at which `holds` does.
fn last_where(mut good: f64, mut bad: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..48 {
        let middle = 0.5 * (good + bad);
        *(if holds(middle) { &mut good } else { &mut bad }) = middle;
    }
    good
}
