//! Programs compiled from crates.io, each in its own folder of the cache.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::process::{Run, announce};
use crate::workshop::Workshop;

pub struct Tool<'a> {
    pub folder: &'a str,
    pub package: &'a str,
    pub version: &'a str,
}

impl Tool<'_> {
    /// The folder that holds its programs, if it is wholly installed.
    pub fn installed(&self, workshop: &Workshop) -> Option<PathBuf> {
        let root = workshop.cache.join(self.folder);
        self.is_whole(&root).then(|| root.join("bin"))
    }

    /// Installs it if need be, and returns the folder that holds its programs.
    pub fn install(&self, workshop: &Workshop) -> Result<PathBuf> {
        let root = workshop.cache.join(self.folder);
        let _lock = workshop.lock_cache()?;
        if !self.is_whole(&root) {
            announce(&format!("Compiling {} {}, which takes a few minutes, once", self.package, self.version));
            let mut install = workshop.command("cargo");
            // --force replaces whatever an interrupted install left.
            install.args(["install", self.package, "--version", self.version, "--locked", "--force"]);
            install.arg("--root").arg(&root).run()?;
        }
        Ok(root.join("bin"))
    }

    /// Cargo creates its record empty, and names the package there once the programs are in place.
    fn is_whole(&self, root: &Path) -> bool {
        let record = fs::read_to_string(root.join(".crates.toml")).unwrap_or_default();
        record.contains(&format!("\"{} {} ", self.package, self.version)) && root.join("bin").is_dir()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_install_is_whole_once_cargo_has_recorded_that_version() {
        let tool = Tool { folder: "trunk", package: "trunk", version: "0.21.1" };
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("bin")).unwrap();
        let is_whole_with = |record: &str| {
            fs::write(root.path().join(".crates.toml"), record).unwrap();
            tool.is_whole(root.path())
        };
        assert!(!is_whole_with(""));
        assert!(!is_whole_with("[v1]\n\"trunk 0.21.14 (registry)\" = [\"trunk\"]"));
        assert!(is_whole_with("[v1]\n\"trunk 0.21.1 (registry)\" = [\"trunk\"]"));
    }
}
