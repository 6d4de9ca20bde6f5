//! Every check, the quick ones first. A check that cannot run, or finds nothing to run, fails.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::BROWSER_TESTS;
use super::build::build_site;
use crate::process::{Run, announce};
use crate::setup::browser::{self, CHROME, CHROMEDRIVER, FIREFOX, GECKODRIVER};
use crate::setup::rust::{Parts, WASM_TARGET};
use crate::setup::{self, node};
use crate::workshop::Workshop;

pub fn run(workshop: &mut Workshop) -> Result<()> {
    // What only the user can put right comes before the minutes of compiling.
    let journeys = find_journeys(&workshop.root.join(BROWSER_TESTS).join("journeys"))?;
    let chrome = CHROME.ensure(workshop)?;
    let driver = CHROMEDRIVER.ensure(workshop)?;
    let (firefox, geckodriver) = (FIREFOX.ensure(workshop)?, GECKODRIVER.ensure(workshop)?);
    node::ensure(workshop)?;
    node::ensure_packages(workshop, BROWSER_TESTS)?;
    setup::ensure_site_tools(workshop, Parts::CompilerAndLinters)?;

    lint(workshop)?;
    announce("Native tests");
    workshop.command("cargo").args(["test", "--locked", "--workspace"]).run()?;
    goldens_in(workshop, "Chrome", ("CHROMEDRIVER", &driver), &browser::chrome_capabilities(workshop, &chrome))?;
    goldens_in(workshop, "Firefox", ("GECKODRIVER", &geckodriver), &browser::firefox_capabilities(&firefox))?;

    let site = build_site(workshop)?;
    announce("Download size");
    workshop.command("node").arg(format!("{BROWSER_TESTS}/bench/check-size.js")).env("SHAKEDOWN_SITE", &site).run()?;

    let cli = build_cli(workshop)?;
    announce("Browser journeys");
    let mut node = workshop.command("node");
    // One at a time: browsers that draw in software starve each other into timeouts.
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]).args(journeys);
    node.env("CHROME", chrome).env("SHAKEDOWN_CLI", cli).env("SHAKEDOWN_SITE", site).run()?;

    announce("Every check passed");
    Ok(())
}

fn lint(workshop: &Workshop) -> Result<()> {
    announce("rustfmt");
    workshop.command("cargo").args(["fmt", "--all", "--check"]).run()?;

    announce("ESLint");
    let mut eslint = workshop.command("node");
    eslint.args(["node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."]);
    eslint.current_dir(workshop.root.join(BROWSER_TESTS)).run()?;

    announce("The JavaScript that ships");
    // ESLint looks only below the folder that it runs in.
    let tool = |path| format!("{BROWSER_TESTS}/{path}");
    let mut eslint = workshop.command("node");
    eslint.args([tool("node_modules/eslint/bin/eslint.js"), "--config".into(), tool("eslint.config.js")]);
    eslint.args(["--max-warnings=0", "web"]).run()?;
    workshop
        .command("node")
        .arg(tool("node_modules/typescript/bin/tsc"))
        .args(["--project", "web/jsconfig.json"])
        .run()?;

    let clippy = |scope: &[&str]| {
        let mut cargo = workshop.command("cargo");
        cargo.args(["clippy", "--locked", "--all-targets"]).args(scope).args(["--", "-D", "warnings"]).run()
    };
    announce("Clippy, native");
    clippy(&["--workspace"])?;
    announce("Clippy, wasm32");
    clippy(&["-p", "shakedown-web", "-p", "shakedown-tests", "--target", WASM_TARGET])
}

/// `driver` is the variable that the runner finds it by, and its path.
fn goldens_in(workshop: &Workshop, name: &str, driver: (&str, &Path), wishes: &Value) -> Result<()> {
    announce(&format!("Goldens in {name}"));
    let folder = workshop.root.join("target");
    let capabilities = folder.join("webdriver.json");
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&capabilities, wishes.to_string()))
        .with_context(|| format!("could not write {}", capabilities.display()))?;

    let report = workshop
        .command("cargo")
        .args(["test", "--locked", "-p", "shakedown-tests", "--test", "goldens", "--target", WASM_TARGET])
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities)
        .env("WASM_BINDGEN_USE_BROWSER", "1")
        // In seconds. The defaults, 20 and 5, are too tight for a debug build on a busy machine.
        .env("WASM_BINDGEN_TEST_TIMEOUT", "180")
        .env("WASM_BINDGEN_TEST_DRIVER_TIMEOUT", "30")
        // The runner takes the first of these that is set.
        .env_remove("GECKODRIVER")
        .env_remove("SAFARIDRIVER")
        .env(driver.0, driver.1)
        .read()?;
    print!("{report}");
    // The runner does not see a plain #[test], and exits with success when it finds nothing.
    ensure!(some_test_passed(&report), "no golden ran in {name}; each needs #[wasm_bindgen_test]");
    Ok(())
}

fn some_test_passed(report: &str) -> bool {
    report.split_once("test result: ok. ").is_some_and(|(_, counts)| !counts.starts_with("0 passed"))
}

/// Returns the path that Cargo reports, since the target folder can be configured to be anywhere.
fn build_cli(workshop: &Workshop) -> Result<PathBuf> {
    announce("Building the command line");
    let mut cargo = workshop.command("cargo");
    cargo.args(["build", "--locked", "-p", "shakedown-cli", "--message-format=json-render-diagnostics"]);
    let messages = cargo.read()?;
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("Cargo built no program for shakedown-cli")
}

fn find_journeys(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut journeys = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("could not list the journeys in {}", folder.display()))? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().ends_with(".test.js") {
            journeys.push(entry.path());
        }
    }
    ensure!(!journeys.is_empty(), "there are no journeys (*.test.js) in {}", folder.display());
    journeys.sort();
    Ok(journeys)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_no_tests_is_not_a_pass() {
        assert!(some_test_passed("running 10 tests\n\ntest result: ok. 10 passed; 0 failed"));
        assert!(!some_test_passed("test result: ok. 0 passed; 0 failed; 3 ignored"));
        assert!(!some_test_passed("no tests to run!"));
    }

    #[test]
    fn there_must_be_a_journey() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("helpers.js"), "").unwrap();
        assert!(find_journeys(folder.path()).is_err());

        let journey = folder.path().join("undo.test.js");
        fs::write(&journey, "").unwrap();
        assert_eq!(find_journeys(folder.path()).unwrap(), [journey]);
    }
}
