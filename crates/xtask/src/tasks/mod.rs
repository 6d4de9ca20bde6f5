//! One module for each `cargo xtask` command.

pub mod bench;
pub mod build;
pub mod serve;
pub mod test;

const BROWSER_TESTS: &str = "tests/browser";
