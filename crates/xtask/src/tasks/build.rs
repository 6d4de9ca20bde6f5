//! Writes the release site.

use std::path::PathBuf;

use anyhow::Result;

use crate::process::{Run, announce};
use crate::setup::{self, rust::Parts, trunk};
use crate::workshop::Workshop;

pub fn run(workshop: &mut Workshop) -> Result<()> {
    setup::ensure_site_tools(workshop, Parts::Compiler)?;
    let site = build_site(workshop)?;
    println!("The site is in {}", site.display());
    Ok(())
}

/// Returns the folder that holds the site.
pub fn build_site(workshop: &Workshop) -> Result<PathBuf> {
    announce("Building the site");
    let site = workshop.root.join("dist");
    trunk::release_command(workshop, "build").arg("--dist").arg(&site).run()?;
    Ok(site)
}
