//! A studio's data, in and out: catalogs as JSON, spreadsheets and Unreal tables, and torque curves.

pub mod cell;
mod chaos;
mod columns;
mod curve;
mod curve_sheet;
mod directory;
mod export;
mod grid;
mod headers;
mod import;
mod markdown;
mod preview;
mod report;
mod rows;
mod unreal_text;

pub(crate) use directory::Directory;
pub use export::{Exported, Format};
pub use grid::write_rows;
pub use headers::Mapping;
pub use import::{Choices, Destination, Import};
pub use preview::{ColumnRead, Fault, Preview};

/// A name without the case, spaces and marks that people vary.
fn bare(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
