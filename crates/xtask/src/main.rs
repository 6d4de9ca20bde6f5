//! `cargo xtask`: each task installs what it lacks, then does its job.

mod process;
mod setup;
mod tasks;
mod workshop;

use std::env;
use std::process::ExitCode;

use anyhow::Result;

use workshop::Workshop;

const USAGE: &str = "\
Usage: cargo xtask <task>

  serve   Build the sandbox, serve it on loopback and rebuild it on every change
  build   Write the release site to dist/
  test    Run every check
  bench   Time our runs beside Jolt's and Rapier's, and weigh the download

Missing tools are installed under ~/.cache/shakedown, or $XDG_CACHE_HOME/shakedown.
CHROME, CHROMEDRIVER, FIREFOX and GECKODRIVER name browsers and drivers that are not on PATH.
SHAKEDOWN_CATALOGS names a folder of catalog files for serve and build to start from.";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let name = match arguments.as_slice() {
        [name] => name.to_str(),
        _ => None,
    };
    let task: fn(&mut Workshop) -> Result<()> = match name {
        Some("serve") => tasks::serve::run,
        Some("build") => tasks::build::run,
        Some("test") => tasks::test::run,
        Some("bench") => tasks::bench::run,
        Some("help" | "--help" | "-h") => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match Workshop::open().and_then(|mut workshop| task(&mut workshop)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        }
    }
}
