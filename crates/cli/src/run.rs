use crate::files::{self, Found};
use serde_json::json;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::{Listing, Report};
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::record::Leaf;
use shakedown_lab::{Problem, json};
use std::path::Path;

pub fn run(
    experiment: &str,
    inputs: Option<&Path>,
    catalog_dir: Option<&Path>,
    as_json: bool,
) -> Result<String, Problem> {
    let listing = Listing::find(experiment)?;
    let mut catalogs = Catalogs::stock().clone();
    for Found { name, file } in catalog_dir.map(files::catalogs_in).transpose()?.unwrap_or_default() {
        catalogs.replace(file.map_err(|mut problems| problems.swap_remove(0).within(&name))?.catalog.into());
    }
    let inputs = match inputs {
        Some(path) => json::read(&files::read(path)?).map_err(|problem| problem.within("The inputs"))?,
        None => json!({}),
    };
    let report = listing.run(&catalogs, inputs)?;
    Ok(if as_json { json::write(&json::of(report)) } else { readable(listing, &report) })
}

fn readable(listing: &Listing, report: &Report) -> String {
    let metrics = (listing.metrics)().iter().map(|field| {
        format!("{:<26}{}\n", field.label, Leaf::root(field).show(&report.metrics[field.key], UnitSystem::Metric))
    });
    let findings = report.findings.iter().map(|finding| format!("\n{}\n  {}\n", finding.title, finding.detail));
    metrics.chain([format!("{:<26}{}\n", "Hash", report.hash)]).chain(findings).collect()
}
