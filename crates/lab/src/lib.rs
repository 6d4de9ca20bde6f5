//! What a designer does with the game's rules: edit catalogs, run experiments, undo, keep drafts, share links.

pub mod batch;
pub mod catalog;
pub mod document;
pub mod examples;
pub mod exchange;
pub mod experiment;
pub mod json;
mod problem;
pub mod quantity;
pub mod record;
pub mod share;
pub mod tools;
pub mod view;
pub mod workspace;

pub use problem::Problem;
