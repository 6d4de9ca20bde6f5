//! Wheeled vehicles, as Chaos drives them. The game runs its boats and aircraft through the same model.

mod content;
mod damage;
mod drivetrain;
mod effective;
mod game_preset;
mod gearbox;
pub mod handling;
mod heading;
mod launch;
mod part;
mod road_preset;
mod rules;
mod top_speed;
mod torque_curve;
mod tuning;

pub use content::{Cell, MESH_ROOT, MeshGroup, RadioProfile};
pub use damage::{Damage, Impact, TyreSocket, Zone};
pub use drivetrain::{Drivetrain, Traction};
pub use effective::Effective;
pub use gearbox::{Gearbox, geometric_ladder};
pub use launch::{LAUNCH_S, LONGEST_LAUNCH_S, Launch, LaunchState, Marks, QUARTER_MILE_M, SIXTY_MPH_MPS};
pub use part::{Part, PartGroup, PartKind};
pub use road_preset::{DrivenWheels, GearboxKind, RealCar, RoadRules, SheetKind, SpecSheet, TorquePoint};
pub use rules::VehicleRules;
pub use top_speed::{Limit, TopSpeed};
pub use torque_curve::TorqueCurve;
pub use tuning::{Body, CurveKey, Differential, Domain, MOST_GEARS, MOST_KEYS, Vehicle};

pub const KMH_PER_MPS: f64 = 3.6;
pub const RAD_PER_S_PER_RPM: f64 = std::f64::consts::PI / 30.0;
const HALF_AIR_KG_PER_M3: f64 = 0.5 * 1.225;

/// `f64::min` is a library call in WebAssembly, for the sake of NaNs that cannot arise here.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
