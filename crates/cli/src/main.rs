//! `shakedown`: the sandbox's experiments and validators, for scripts and CI.

mod check;
mod export;
mod files;
mod import;
mod list;
mod run;
mod tools;
mod workers;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use shakedown_lab::Problem;
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Document;
use shakedown_lab::view::View;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

const CHECK_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

#[derive(Parser)]
#[command(
    name = "shakedown",
    version,
    about = "Runs V5's ship, vehicle and horse experiments, and checks its catalogs"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Lists the experiments, with their inputs and metrics
    List,
    /// Runs one experiment
    Run(run::Subject),
    /// Finds the smallest change that gives the figures wanted; exits 1 if there is none
    Solve(tools::SolveArguments),
    /// Prints figures over a range of one or two tunables, as CSV
    Sweep(tools::SweepArguments),
    /// Ranks the tunables that move a figure
    Sensitivity(tools::SensitivityArguments),
    /// Prints two runs' figures, and the tunables that differ
    Compare(tools::CompareArguments),
    /// Validates catalog files and runs their design targets; exits 1 if any fails
    Check {
        /// A folder of catalog files, or one file [default: the built-in catalogs]
        dir: Option<PathBuf>,
    },
    /// Shows what a file would change in the catalogs; exits 1 if it has errors
    Import(import::Arguments),
    /// Prints a catalog, a vehicle's drivetrain or a change report in another format
    Export(export::Arguments),
}

/// One of `all`, by its key.
fn choice<T: Copy + Send + Sync>(all: &'static [T], key: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    let keys = PossibleValuesParser::new(all.iter().map(|&one| key(one)));
    keys.try_map(move |text| all.iter().copied().find(|&one| key(one) == text).ok_or("unknown"))
}

fn view_of(document: &Document, catalog: Option<CatalogId>, vehicle: Option<&str>) -> Result<View, Problem> {
    let vehicle = vehicle.map(|id| document.tuned.entry(CatalogId::Vehicles, id)).transpose()?;
    let selected = vehicle.into_iter().map(|entry| (CatalogId::Vehicles, entry.id().to_owned())).collect();
    Ok(View { catalog, selected, ..View::default() })
}

/// What to print, and whether all was well.
fn execute(command: Command) -> Result<(String, bool), Problem> {
    Catalogs::built_in().map_err(Problem::clone)?;
    Ok(match command {
        Command::List => (list::describe_experiments(), true),
        Command::Run(subject) => (run::run(&subject)?, true),
        Command::Solve(arguments) => tools::solve(&arguments)?,
        Command::Sweep(arguments) => (tools::sweep(&arguments)?, true),
        Command::Sensitivity(arguments) => (tools::sensitivity(&arguments)?, true),
        Command::Compare(arguments) => (tools::compare(&arguments)?, true),
        Command::Check { dir } => check::check(dir.as_deref())?,
        Command::Import(arguments) => import::import(&arguments)?,
        Command::Export(arguments) => (export::export(&arguments)?, true),
    })
}

fn main() -> ExitCode {
    let printed = execute(Arguments::parse().command).and_then(|(text, passed)| {
        match std::io::stdout().write_all(text.as_bytes()) {
            // A reader such as `head` may stop early, which is no fault.
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                Err(Problem::new(format!("Cannot print: {error}.")))
            }
            _ => Ok(passed),
        }
    });
    match printed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(CHECK_FAILED),
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::from(BAD_INPUT)
        }
    }
}
