//! Node and the npm packages of the browser tests. Nothing from them ships.

use std::fs;

use anyhow::{Context, Result, ensure};

use super::apt;
use super::conda::Environment;
use crate::process::{Run, announce, warn};
use crate::workshop::Workshop;

/// The first with `--test-concurrency`.
const OLDEST_VERSION: (u32, u32) = (20, 10);

const FROM_CONDA: Environment = Environment { folder: "node", packages: &["nodejs>=20.10"] };

pub fn ensure(workshop: &mut Workshop) -> Result<()> {
    if is_ready(workshop) {
        return Ok(());
    }
    if let Ok(folders) = FROM_CONDA.install(workshop).inspect_err(warn) {
        workshop.prefer(folders)?;
    } else if let Err(error) = apt::install(workshop, &["nodejs", "npm"]) {
        warn(&error);
    }
    let (major, minor) = OLDEST_VERSION;
    ensure!(
        is_ready(workshop),
        "Node.js {major}.{minor} or later is needed, with npm. Install it from https://nodejs.org, or install \
         micromamba, and then run this again."
    );
    Ok(())
}

/// Installs the packages that the `package.json` in a folder of the checkout names.
pub fn ensure_packages(workshop: &Workshop, folder: &str) -> Result<()> {
    let path = workshop.root.join(folder);
    let manifest =
        fs::read(path.join("package.json")).with_context(|| format!("could not read {folder}/package.json"))?;
    // Written last, so that an interrupted install or a changed manifest means another install.
    let receipt = path.join("node_modules/.installed-from.json");
    if fs::read(&receipt).is_ok_and(|installed| installed == manifest) {
        return Ok(());
    }
    announce(&format!("Installing the npm packages of {folder}"));
    let mut npm = workshop.command("npm");
    npm.args(["install", "--include=dev", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]);
    npm.current_dir(&path).run()?;
    fs::write(&receipt, manifest).with_context(|| format!("could not write {}", receipt.display()))
}

fn is_ready(workshop: &Workshop) -> bool {
    let version = workshop.command("node").arg("--version").probe();
    version.is_some_and(|version| is_recent(&version)) && workshop.find("npm").is_some()
}

fn is_recent(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map_while(|number| number.parse().ok());
    numbers.next().zip(numbers.next()).is_some_and(|found| found >= OLDEST_VERSION)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        for recent in ["v20.10.0", "v22.0.1", "v100.0.0"] {
            assert!(is_recent(recent), "{recent}");
        }
        for old in ["v20.9.0", "v18.20.4", "v8.17.0", ""] {
            assert!(!is_recent(old), "{old}");
        }
    }
}
