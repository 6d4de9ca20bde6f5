//! Life aboard: which way is down, a loose cup, and a marine's recoil.

use crate::STANDARD_GRAVITY_MPS2;
use glam::{DQuat, DVec3};

/// Half the size of the cabin, which is centred on the point that the hull turns about. It is wider than it is long,
/// so that its walls clear what floats off the aft one in a flip.
pub const CABIN_HALF_M: DVec3 = DVec3::new(1.7, 1.8, 1.8);
/// The share of its speed that a cup keeps off a wall, and along it.
const BOUNCE: f64 = 0.3;
const SKID: f64 = 0.8;

/// Where a pawn is, as the game's gravity zones have it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GravityZone {
    Thrust {
        acceleration_mps2: DVec3,
    },
    /// `offset_m` is from the ring's axis.
    Spin {
        offset_m: DVec3,
        rad_per_s: f64,
    },
    Zero,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gravity {
    pub down: DVec3,
    pub g: f64,
}

impl GravityZone {
    /// Nothing where there is no field.
    pub fn gravity(self) -> Option<Gravity> {
        let pull_mps2 = match self {
            Self::Thrust { acceleration_mps2 } => -acceleration_mps2,
            Self::Spin { offset_m, rad_per_s } => offset_m * (rad_per_s * rad_per_s),
            Self::Zero => DVec3::ZERO,
        };
        Some(Gravity { down: pull_mps2.try_normalize()?, g: pull_mps2.length() / STANDARD_GRAVITY_MPS2 })
    }
}

/// A loose object, measured from the ship's centre along the axes of space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LooseObject {
    pub position_m: DVec3,
    pub velocity_mps: DVec3,
}

impl LooseObject {
    /// It keeps its own momentum, as in the game, while the hull goes from one attitude to the next around it.
    /// The walls are ours. Returns the speed of any knock against one.
    pub fn step(&mut self, ship_mps2: DVec3, [from, to]: [DQuat; 2], dt_s: f64) -> f64 {
        self.velocity_mps -= ship_mps2 * dt_s;
        self.position_m += self.velocity_mps * dt_s;
        let aboard_m = to.conjugate() * self.position_m;
        let inside_m = aboard_m.clamp(-CABIN_HALF_M, CABIN_HALF_M);
        let Some(outward) = (to * (aboard_m - inside_m)).try_normalize() else { return 0.0 };
        self.position_m = to * inside_m;
        let wall_mps = (self.position_m - from * inside_m) / dt_s;
        let relative_mps = self.velocity_mps - wall_mps;
        let knock_mps = relative_mps.dot(outward).max(0.0);
        self.velocity_mps = wall_mps + (relative_mps - outward * knock_mps) * SKID - outward * (knock_mps * BOUNCE);
        knock_mps
    }
}

/// Newton's third law, for someone who fires in vacuum.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recoil {
    pub velocity_mps: DVec3,
    pub tumble_rad_per_s: DVec3,
}

impl Recoil {
    /// A rifle at the shoulder is this far from the centre of mass, of a body with this radius of gyration.
    const LEVER_M: f64 = 0.35;
    const GYRATION_M: f64 = 0.45;

    pub fn of(direction: DVec3, impulse_ns: f64, mass_kg: f64) -> Self {
        let kick_mps = impulse_ns / mass_kg;
        Self {
            velocity_mps: -direction * kick_mps,
            tumble_rad_per_s: direction.cross(DVec3::Z)
                * (kick_mps * Self::LEVER_M / (Self::GYRATION_M * Self::GYRATION_M)),
        }
    }
}
