use crate::files;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::{Listing, Report};
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::record::leaves;
use shakedown_lab::tools::Scenario;
use shakedown_lab::{Problem, json};
use std::path::PathBuf;

/// The run that a command is about.
#[derive(clap::Args)]
pub struct Subject {
    /// The experiment's id, such as ship.transit
    experiment: String,
    /// A JSON object, or - for standard input; inputs that it leaves out take their defaults
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// A folder of catalog files to use in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    catalogs: Option<PathBuf>,
    /// Prints the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl Subject {
    pub fn load(&self) -> Result<(Catalogs, Scenario), Problem> {
        let (listing, catalogs) = (Listing::find(&self.experiment)?, files::catalogs(self.catalogs.as_deref())?);
        let inputs = self.inputs.as_deref().map_or(Ok(serde_json::json!({})), files::inputs)?;
        Ok((catalogs, Scenario::new(listing, inputs)?))
    }
}

pub fn run(subject: &Subject) -> Result<String, Problem> {
    let (catalogs, Scenario { experiment, inputs }) = subject.load()?;
    let report = experiment.run(&catalogs, inputs)?;
    Ok(if subject.json { json::write(&json::of(report)) } else { readable(experiment, &report) })
}

fn readable(listing: &Listing, report: &Report) -> String {
    let metrics = leaves((listing.metrics)(), &report.metrics)
        .into_iter()
        .map(|leaf| format!("{:<32}{}\n", leaf.label, leaf.show(leaf.path.get(&report.metrics), UnitSystem::Metric)));
    let findings = report.findings.iter().map(|finding| format!("\n{}\n  {}\n", finding.title, finding.detail));
    metrics.chain([format!("{:<32}{}\n", "Hash", report.hash)]).chain(findings).collect()
}
