//! `shakedown`: the sandbox's experiments and validators, for scripts and CI.

mod check;
mod files;
mod list;
mod run;

use clap::{Parser, Subcommand};
use shakedown_lab::catalog::{CatalogFile, CatalogId};
use shakedown_lab::{Problem, json};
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
    Run {
        /// Its id, such as ship.transit
        experiment: String,
        /// A JSON object, or - for standard input; inputs that it leaves out take their defaults
        #[arg(long, value_name = "FILE")]
        inputs: Option<PathBuf>,
        /// A folder of catalog files to use in place of the built-in ones
        #[arg(long, value_name = "DIR")]
        catalogs: Option<PathBuf>,
        /// Prints the metrics, findings and hash as JSON
        #[arg(long)]
        json: bool,
    },
    /// Validates catalog files; exits 1 if any fails
    Check {
        /// A folder of catalog files, or one file [default: the built-in catalogs]
        dir: Option<PathBuf>,
    },
    /// Prints the JSON Schema of a catalog's file
    Schema {
        #[arg(value_parser = clap::builder::PossibleValuesParser::new(CatalogId::ALL.iter().map(|id| id.key())))]
        catalog: String,
    },
}

/// What to print, and whether all was well.
fn execute(command: Command) -> Result<(String, bool), Problem> {
    Ok(match command {
        Command::List => (list::describe_experiments(), true),
        Command::Run { experiment, inputs, catalogs, json } => {
            (run::run(&experiment, inputs.as_deref(), catalogs.as_deref(), json)?, true)
        }
        Command::Check { dir } => check::check(dir.as_deref())?,
        Command::Schema { catalog } => {
            (CatalogId::from_key(&catalog).map(|id| json::write(&CatalogFile::schema(id))).unwrap_or_default(), true)
        }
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
