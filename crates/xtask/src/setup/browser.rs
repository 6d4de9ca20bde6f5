//! Chrome or Chromium, and the driver through which wasm-bindgen's test runner controls it.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::apt;
use crate::process::warn;
use crate::workshop::Workshop;

pub struct Program {
    /// The environment variable that overrides the search.
    variable: &'static str,
    candidates: &'static [&'static str],
    debian_package: &'static str,
    advice: &'static str,
}

pub const CHROME: Program = Program {
    variable: "CHROME",
    candidates: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
    debian_package: "chromium",
    advice: "Chrome or Chromium is needed. Install one, or set CHROME to its path.
  Debian:    sudo apt-get install chromium chromium-driver
  Fedora:    sudo dnf install chromium chromedriver
  macOS:     brew install --cask google-chrome chromedriver
  Anywhere:  npx @puppeteer/browsers install chrome@stable",
};

pub const CHROMEDRIVER: Program = Program {
    variable: "CHROMEDRIVER",
    candidates: &["chromedriver", "chromium.chromedriver"],
    debian_package: "chromium-driver",
    advice: "ChromeDriver is needed, in the same version as the browser. Install it, or set CHROMEDRIVER to its path.
  Debian:    sudo apt-get install chromium-driver
  Fedora:    sudo dnf install chromedriver
  macOS:     brew install --cask chromedriver
  Anywhere:  npx @puppeteer/browsers install chromedriver@stable",
};

impl Program {
    pub fn ensure(&self, workshop: &Workshop) -> Result<PathBuf> {
        if let Some(chosen) = env::var_os(self.variable).filter(|value| !value.is_empty()) {
            let found = workshop.find(&chosen);
            return found.with_context(|| format!("{} is {}, which is not a program", self.variable, chosen.display()));
        }
        let search = || self.candidates.iter().find_map(|candidate| workshop.find(candidate));
        if search().is_none()
            && let Err(error) = apt::install(workshop, &[self.debian_package])
        {
            warn(&error);
        }
        search().context(self.advice)
    }
}

/// What ChromeDriver needs to know to start this browser without it calling home.
pub fn webdriver_capabilities(workshop: &Workshop, chrome: &Path) -> Value {
    let mut flags = vec![
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
        "--disable-gpu",
    ];
    // Chrome will not start its sandbox as root.
    if apt::is_root(workshop) {
        flags.push("--no-sandbox");
    }
    json!({ "goog:chromeOptions": { "binary": chrome.to_string_lossy(), "args": flags } })
}
