//! Chrome or Chromium and Firefox, and the drivers through which wasm-bindgen's test runner controls them.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::apt;
use super::conda::Environment;
use crate::process::warn;
use crate::workshop::Workshop;

pub struct Program {
    /// The environment variable that overrides the search.
    variable: &'static str,
    candidates: &'static [&'static str],
    source: Source,
    advice: &'static str,
}

enum Source {
    Debian(&'static str),
    CondaForge(Environment),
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
    source: Source::Debian("chromium"),
    advice: "Chrome or Chromium is needed. Install one, or set CHROME to its path.
  Debian:    sudo apt-get install chromium chromium-driver
  Fedora:    sudo dnf install chromium chromedriver
  macOS:     brew install --cask google-chrome chromedriver
  Anywhere:  npx @puppeteer/browsers install chrome@stable",
};

pub const CHROMEDRIVER: Program = Program {
    variable: "CHROMEDRIVER",
    candidates: &["chromedriver", "chromium.chromedriver"],
    source: Source::Debian("chromium-driver"),
    advice: "ChromeDriver is needed, in the same version as the browser. Install it, or set CHROMEDRIVER to its path.
  Debian:    sudo apt-get install chromium-driver
  Fedora:    sudo dnf install chromedriver
  macOS:     brew install --cask chromedriver
  Anywhere:  npx @puppeteer/browsers install chromedriver@stable",
};

pub const FIREFOX: Program = Program {
    variable: "FIREFOX",
    candidates: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    source: Source::Debian("firefox-esr"),
    advice: "Firefox is needed. Install it, or set FIREFOX to its path.
  Debian:    sudo apt-get install firefox-esr
  Fedora:    sudo dnf install firefox
  macOS:     brew install --cask firefox",
};

pub const GECKODRIVER: Program = Program {
    variable: "GECKODRIVER",
    candidates: &["geckodriver"],
    source: Source::CondaForge(Environment { folder: "geckodriver", packages: &["geckodriver"] }),
    advice: "geckodriver is needed. Install it, or set GECKODRIVER to its path.
  macOS:     brew install geckodriver
  Anywhere:  cargo install --locked geckodriver",
};

impl Program {
    pub fn ensure(&self, workshop: &Workshop) -> Result<PathBuf> {
        if let Some(chosen) = env::var_os(self.variable).filter(|value| !value.is_empty()) {
            let found = workshop.find(&chosen);
            return found.with_context(|| format!("{} is {}, which is not a program", self.variable, chosen.display()));
        }
        let search = || self.candidates.iter().find_map(|candidate| workshop.find(candidate));
        let install = || match &self.source {
            Source::Debian(package) => {
                apt::install(workshop, &[package]).inspect_err(warn).ok().and_then(|()| search())
            }
            Source::CondaForge(environment) => {
                let folders = environment.install(workshop).inspect_err(warn).ok()?;
                folders.iter().find_map(|folder| workshop.find(folder.join(self.candidates[0])))
            }
        };
        search().or_else(install).context(self.advice)
    }
}

/// What ChromeDriver needs to know to start this browser without it calling home.
pub fn chrome_capabilities(workshop: &Workshop, chrome: &Path) -> Value {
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

/// geckodriver's own profile already turns off updates and telemetry.
pub fn firefox_capabilities(firefox: &Path) -> Value {
    json!({ "moz:firefoxOptions": { "binary": firefox.to_string_lossy(), "prefs": { "dom.max_script_run_time": 0 } } })
}
