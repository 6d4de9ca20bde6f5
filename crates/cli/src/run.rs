use crate::files;
use serde_json::json;
use shakedown_lab::experiment::{Listing, Report};
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::record::leaves;
use shakedown_lab::{Problem, json};
use std::path::Path;

pub fn run(
    experiment: &str,
    inputs: Option<&Path>,
    catalog_dir: Option<&Path>,
    as_json: bool,
) -> Result<String, Problem> {
    let listing = Listing::find(experiment)?;
    let catalogs = files::catalogs(catalog_dir)?;
    let inputs = match inputs {
        Some(path) => json::read(&files::read(path)?).map_err(|problem| problem.within("The inputs"))?,
        None => json!({}),
    };
    let report = listing.run(&catalogs, inputs)?;
    Ok(if as_json { json::write(&json::of(report)) } else { readable(listing, &report) })
}

fn readable(listing: &Listing, report: &Report) -> String {
    let metrics = leaves((listing.metrics)(), &report.metrics)
        .into_iter()
        .map(|leaf| format!("{:<32}{}\n", leaf.label, leaf.show(leaf.path.get(&report.metrics), UnitSystem::Metric)));
    let findings = report.findings.iter().map(|finding| format!("\n{}\n  {}\n", finding.title, finding.detail));
    metrics.chain([format!("{:<32}{}\n", "Hash", report.hash)]).chain(findings).collect()
}
