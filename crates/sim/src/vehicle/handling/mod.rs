//! A vehicle on a level plane: four tyres, the weight that moves between them, and a driver.
//! X is forward and Y right, so a positive turn is to the right.

mod chassis;
mod course;
mod driver;
mod step;

pub use chassis::{Chassis, CornerLimit};
pub use course::{Course, Progress, TRACK_WIDTH_M};
pub use driver::Driver;
pub use step::{CarState, Controls};
