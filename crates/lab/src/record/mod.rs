//! JSON objects read through their declarations: catalog entries, and experiments' inputs and metrics.

mod leaf;
mod path;
mod schema;
mod validate;

pub use leaf::{Leaf, columns, leaves};
pub use path::FieldPath;
pub use schema::schema;
pub use validate::{Report, validate};
