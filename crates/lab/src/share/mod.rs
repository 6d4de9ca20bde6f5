//! Work that outlives the tab: links and drafts. Both hold the same snapshot of a document.

pub mod drafts;
pub mod link;
mod snapshot;

pub use snapshot::Snapshot;
