//! The tuning tools. Each is written once, over any tunable and any figure of any experiment.

mod compare;
mod scenario;
mod sensitivity;
mod solve;
mod study;
mod sweep;
mod target;
mod tunable;

pub use compare::{Difference, Pin, differences};
pub use scenario::Scenario;
pub use sensitivity::{Influence, Sensitivity};
pub use solve::{Solution, Solve};
pub use study::Study;
pub use sweep::{Axis, MOST_POINTS, Sweep, SweepRequest};
pub use target::{Bounds, TARGETS_KEY, Target, Targets};
pub use tunable::Tunable;
