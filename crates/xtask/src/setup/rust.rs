//! A Rust toolchain that can build for the browser.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::conda::Environment;
use crate::process::{Run, announce, warn};
use crate::workshop::Workshop;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Behind a firewall rustup can wait far longer than a download takes.
const RUSTUP_LIMIT: Duration = Duration::from_secs(90);

/// A whole toolchain, because a wasm32 library only fits the compiler that built it.
const CONDA_TOOLCHAIN: Environment = Environment {
    folder: "rust-1.96.0",
    packages: &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0", "trunk", "binaryen"],
};

/// How much of the toolchain a task needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Parts {
    Compiler,
    CompilerAndLinters,
}

pub fn ensure(workshop: &mut Workshop, parts: Parts) -> Result<()> {
    // It is only there if rustup has failed before. Staying with it also keeps `target/` from being rebuilt.
    if let Some(folders) = CONDA_TOOLCHAIN.installed(workshop) {
        return workshop.switch_toolchain(folders);
    }
    if complete_with_rustup(workshop, parts).inspect_err(warn).is_ok() {
        return Ok(());
    }
    let folders = CONDA_TOOLCHAIN.install(workshop).with_context(|| {
        let linters =
            if parts == Parts::CompilerAndLinters { " and `rustup component add rustfmt clippy`" } else { "" };
        format!(
            "the Rust toolchain is incomplete. Run `rustup target add {WASM_TARGET}`{linters}, or install \
             micromamba, and then run this again.\nconda-forge could not be used"
        )
    })?;
    workshop.switch_toolchain(folders)
}

/// Adds what the current toolchain lacks. If that is nothing, rustup is not needed.
fn complete_with_rustup(workshop: &Workshop, parts: Parts) -> Result<()> {
    if !builds_wasm(workshop) {
        rustup_add(workshop, "target", WASM_TARGET)?;
        ensure!(builds_wasm(workshop), "rustup added {WASM_TARGET}, but the rustc on PATH cannot use it");
    }
    if parts == Parts::CompilerAndLinters {
        for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
            if workshop.command("cargo").args([subcommand, "--version"]).probe().is_none() {
                rustup_add(workshop, "component", component)?;
            }
        }
    }
    Ok(())
}

fn rustup_add(workshop: &Workshop, kind: &str, name: &str) -> Result<()> {
    announce(&format!("Adding {name} with rustup"));
    workshop.command("rustup").args([kind, "add", name]).run_within(RUSTUP_LIMIT)
}

/// Compiles an empty crate, which a partial or mismatched standard library fails as surely as a missing one.
fn builds_wasm(workshop: &Workshop) -> bool {
    let mut rustc = workshop.command("rustc");
    rustc.args(["-", "--crate-name=probe", "--crate-type=lib", "--emit=metadata", "--target", WASM_TARGET]);
    rustc.arg("--out-dir").arg(&workshop.cache).probe().is_some()
}
