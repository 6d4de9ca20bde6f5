//! Sets of conda-forge packages, each in its own folder of the cache.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::process::{Run, announce};
use crate::workshop::Workshop;

pub struct Environment {
    pub folder: &'static str,
    /// Each is a name, with or without a version such as `=1.2` or `>=3`.
    pub packages: &'static [&'static str],
}

impl Environment {
    /// The folders that hold its programs, if it is wholly installed.
    pub fn installed(&self, workshop: &Workshop) -> Option<Vec<PathBuf>> {
        let prefix = workshop.cache.join(self.folder);
        self.is_whole(&prefix).then(|| program_folders(&prefix))
    }

    /// Installs it if need be, and returns the folders that hold its programs.
    pub fn install(&self, workshop: &Workshop) -> Result<Vec<PathBuf>> {
        let prefix = workshop.cache.join(self.folder);
        let _lock = workshop.lock_cache()?;
        if !self.is_whole(&prefix) {
            let installer = ["micromamba", "mamba", "conda"].into_iter().find_map(|name| workshop.find(name));
            let installer = installer.context("none of micromamba, mamba and conda is on PATH")?;
            announce(&format!("Installing {} from conda-forge", self.packages.join(", ")));
            if prefix.exists() {
                fs::remove_dir_all(&prefix).with_context(|| format!("could not clear {}", prefix.display()))?;
            }
            let mut create = workshop.command(installer);
            create.args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]);
            create.arg("--prefix").arg(&prefix).args(self.packages).run()?;
            ensure!(self.is_whole(&prefix), "the install in {} is incomplete", prefix.display());
        }
        Ok(program_folders(&prefix))
    }

    /// The installers add packages to the history last of all, so an interrupted install has none there.
    fn is_whole(&self, prefix: &Path) -> bool {
        let history = fs::read_to_string(prefix.join("conda-meta/history")).unwrap_or_default();
        let added: Vec<_> = history.lines().filter_map(added_package).collect();
        self.packages
            .iter()
            .all(|package| package.split(['=', '>', '<']).next().is_some_and(|name| added.contains(&name)))
    }
}

/// The name in a history line of the form `+channel::name-version-build`.
fn added_package(line: &str) -> Option<&str> {
    let (_channel, package) = line.strip_prefix('+')?.rsplit_once("::")?;
    package.rsplitn(3, '-').nth(2)
}

fn program_folders(prefix: &Path) -> Vec<PathBuf> {
    let mut folders = vec![prefix.join("bin")];
    if cfg!(windows) {
        folders.extend([prefix.to_owned(), prefix.join("Library/bin")]);
    }
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_install_is_whole_once_its_history_has_every_package() {
        let environment = Environment { folder: "rust", packages: &["rust=1.96.0", "rust-std-wasm32>=1"] };
        let prefix = tempfile::tempdir().unwrap();
        fs::create_dir(prefix.path().join("conda-meta")).unwrap();
        assert!(!environment.is_whole(prefix.path()));

        let is_whole_with = |history: &str| {
            fs::write(prefix.path().join("conda-meta/history"), history).unwrap();
            environment.is_whole(prefix.path())
        };
        let library = "# cmd: create rust=1.96.0\n+conda-forge/noarch::rust-std-wasm32-1.96.0-unix_0\n";
        assert!(!is_whole_with(library));
        assert!(is_whole_with(&format!("{library}+conda-forge/linux-64::rust-1.96.0-h53717f1_0\n")));
    }
}
