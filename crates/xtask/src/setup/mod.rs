//! Finding or installing tools. Each `ensure` leaves its tool ready or says what to install by hand.

pub mod browser;
pub mod node;
pub mod rust;
pub mod trunk;
pub mod wasm_bindgen;

mod apt;
mod cargo_install;
mod conda;

use anyhow::Result;

use crate::workshop::Workshop;

/// Everything that building the site needs.
pub fn ensure_site_tools(workshop: &mut Workshop, parts: rust::Parts) -> Result<()> {
    // Rust comes first: its conda-forge form brings Trunk along, and the others may be compiled with it.
    rust::ensure(workshop, parts)?;
    trunk::ensure(workshop)?;
    wasm_bindgen::ensure(workshop)
}
