//! Numbers as people read and type them. Stored values never change with the display.

mod format;
mod measures;
mod parse;

pub use format::{counted, digits, ordinal, round_step, round_to_digits, signed_percent};
pub use measures::{Measure, UnitSystem};
pub use parse::parse;
pub(crate) use parse::{narrowed, unknown_unit};
