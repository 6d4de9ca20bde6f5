//! Where the tasks work: the checkout, the tool cache, and the PATH that set-up builds from it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::announce;

/// What `cargo xtask` inherits that would pull another toolchain back to the one that built it.
const TOOLCHAIN_VARIABLES: [&str; 4] = ["CARGO", "RUSTC", "RUSTDOC", "RUSTUP_TOOLCHAIN"];

pub struct Workshop {
    pub root: PathBuf,
    /// Outside the checkout, so that a fresh clone finds its tools ready.
    pub cache: PathBuf,
    search_path: OsString,
    switched_toolchain: bool,
}

impl Workshop {
    pub fn open() -> Result<Self> {
        let cache = cache_folder(env::var_os("XDG_CACHE_HOME").map(PathBuf::from), env::home_dir())
            .context("there is no home folder to keep tools in; set XDG_CACHE_HOME")?;
        fs::create_dir_all(&cache).with_context(|| format!("could not create {}", cache.display()))?;
        // Cargo sets this at run time too, which stays true when a checkout is moved with its target folder.
        let own_folder = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&own_folder).ancestors().nth(2).context("xtask is not in crates/")?.to_owned();
        Ok(Self { root, cache, search_path: env::var_os("PATH").unwrap_or_default(), switched_toolchain: false })
    }

    /// Looks a program up by name or by path.
    pub fn find(&self, program: impl AsRef<OsStr>) -> Option<PathBuf> {
        which::which_in(program, Some(&self.search_path), &self.root).ok()
    }

    /// A command that runs in the checkout and sees every tool set up so far.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        // Resolved here because Windows would not find `npm.cmd` from `npm`.
        let mut command = Command::new(self.find(&program).unwrap_or_else(|| program.as_ref().into()));
        command.current_dir(&self.root).env("PATH", &self.search_path);
        if self.switched_toolchain {
            for name in TOOLCHAIN_VARIABLES {
                command.env_remove(name);
            }
        }
        command
    }

    /// Puts folders at the front of PATH.
    pub fn prefer(&mut self, folders: impl IntoIterator<Item = PathBuf>) -> Result<()> {
        self.search_path = env::join_paths(folders.into_iter().chain(env::split_paths(&self.search_path)))?;
        Ok(())
    }

    /// Makes every later command use the Rust toolchain in these folders.
    pub fn switch_toolchain(&mut self, folders: Vec<PathBuf>) -> Result<()> {
        self.switched_toolchain = true;
        self.prefer(folders)
    }

    /// Keeps other tasks from installing until the file is dropped. They would take ours for a broken install.
    pub fn lock_cache(&self) -> Result<File> {
        let path = self.cache.join("lock");
        let lock = File::create(&path).with_context(|| format!("could not create {}", path.display()))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                announce("Waiting for another task to finish installing");
                lock.lock()?;
            }
            other => other?,
        }
        Ok(lock)
    }
}

fn cache_folder(xdg_cache_home: Option<PathBuf>, home: Option<PathBuf>) -> Option<PathBuf> {
    // By the XDG rules an empty or relative value counts as unset.
    let base = xdg_cache_home.filter(|folder| folder.is_absolute()).or_else(|| Some(home?.join(".cache")))?;
    Some(base.join("shakedown"))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_an_absolute_xdg_folder_moves_the_cache() {
        let cache = |xdg: Option<&str>| cache_folder(xdg.map(PathBuf::from), Some("/home/ada".into())).unwrap();
        assert_eq!(cache(Some("/fast")), Path::new("/fast/shakedown"));
        for ignored in [None, Some(""), Some("relative")] {
            assert_eq!(cache(ignored), Path::new("/home/ada/.cache/shakedown"));
        }
    }
}
