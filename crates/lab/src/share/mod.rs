//! Work that outlives the tab: links and drafts, which hold the same snapshot of a document, and blueprints.

pub mod blueprint;
pub mod drafts;
pub mod link;
mod snapshot;

pub use snapshot::Snapshot;
