//! Trunk, which turns the web crate and `index.html` into a site.

use std::process::Command;

use anyhow::{Context, Result};

use super::cargo_install::Tool;
use super::conda::Environment;
use crate::process::warn;
use crate::workshop::Workshop;

const FROM_CONDA: Environment = Environment { folder: "trunk-conda-0.21.14", packages: &["trunk=0.21.14", "binaryen"] };
const FROM_SOURCE: Tool = Tool { folder: "trunk-0.21.14", package: "trunk", version: "0.21.14" };

pub fn ensure(workshop: &mut Workshop) -> Result<()> {
    if workshop.find("trunk").is_some() {
        return Ok(());
    }
    if let Some(folder) = FROM_SOURCE.installed(workshop) {
        return workshop.prefer([folder]);
    }
    // conda-forge goes first: it takes seconds, and compiling takes minutes.
    if let Ok(folders) = FROM_CONDA.install(workshop).inspect_err(warn) {
        return workshop.prefer(folders);
    }
    let folder = FROM_SOURCE.install(workshop).context("could not install Trunk; put Trunk 0.21 or later on PATH")?;
    workshop.prefer([folder])
}

/// `trunk build` or `trunk serve`, for a release.
pub fn release_command(workshop: &Workshop, action: &str) -> Command {
    let mut trunk = workshop.command("trunk");
    trunk.args([action, "--release", "--locked", "--skip-version-check"]);
    // Trunk refuses to start on NO_COLOR=1, the usual spelling.
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        trunk.env("NO_COLOR", "true");
    }
    // Set-up has seen to wasm-bindgen, so wasm-opt is all that Trunk might have to download.
    if workshop.find("wasm-opt").is_some() {
        trunk.arg("--offline");
    }
    trunk
}
