//! Work that outlives the tab: links and drafts, which hold the same snapshot of a document, blueprints and horses.

pub mod blueprint;
pub mod drafts;
pub mod horse_file;
pub mod link;
mod packing;
pub mod review;
mod snapshot;

pub use snapshot::Snapshot;
