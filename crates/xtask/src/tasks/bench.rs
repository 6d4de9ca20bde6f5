//! Builds the site and hands it to the benchmark, which runs in a browser.

use anyhow::Result;

use super::BROWSER_TESTS;
use super::build::build_site;
use crate::process::{Run, announce};
use crate::setup::{self, browser::CHROME, node, rust::Parts};
use crate::workshop::Workshop;

const BENCH: &str = "tests/browser/bench";

pub fn run(workshop: &mut Workshop) -> Result<()> {
    let chrome = CHROME.ensure(workshop)?;
    node::ensure(workshop)?;
    node::ensure_packages(workshop, BROWSER_TESTS)?;
    node::ensure_packages(workshop, BENCH)?;
    setup::ensure_site_tools(workshop, Parts::Compiler)?;

    let site = build_site(workshop)?;
    announce("Measuring");
    workshop.command("node").arg(format!("{BENCH}/main.js")).env("CHROME", chrome).env("SHAKEDOWN_SITE", site).run()
}
