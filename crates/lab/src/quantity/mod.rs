//! Numbers as people read and type them. Stored values never change with the display.

mod format;
mod measures;
mod parse;

pub use format::{counted, digits, ordinal, round_to_digits};
pub use measures::{Measure, UnitSystem};
pub use parse::parse;
pub(crate) use parse::unknown_unit;
