//! A tunable is declared once, on its struct. Its widget, tooltip, validation, JSON Schema and line in the
//! list of changes all come from that declaration.

mod field;
mod field_type;
mod macros;
mod unit;

pub use field::{Choice, Field, Home, ItemNames, Kind, List, Scale, Source};
pub use field_type::{Count, FieldType, Record};
pub use unit::Unit;
