//! Wheeled vehicles in a straight line, as Chaos drives them.

mod drivetrain;
mod gearbox;
mod launch;
mod rules;
mod top_speed;
mod torque_curve;
mod tuning;

pub use drivetrain::Drivetrain;
pub use gearbox::Gearbox;
pub use launch::{LAUNCH_S, LONGEST_LAUNCH_S, Launch, LaunchState, Marks, QUARTER_MILE_M, SIXTY_MPH_MPS};
pub use rules::VehicleRules;
pub use top_speed::{Limit, TopSpeed};
pub use torque_curve::TorqueCurve;
pub use tuning::{Body, CurveKey, Domain, MOST_GEARS, Vehicle};

pub const KMH_PER_MPS: f64 = 3.6;
pub const RAD_PER_S_PER_RPM: f64 = std::f64::consts::PI / 30.0;
