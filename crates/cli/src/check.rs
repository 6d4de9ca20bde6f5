use crate::files::{self, Folder, Found};
use shakedown_lab::Problem;
use shakedown_lab::catalog::{CatalogFile, CatalogId, Catalogs, audit};
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::tools::{Target, Targets};
use std::collections::BTreeSet;
use std::path::Path;

/// The report, and whether every catalog passed and every target held.
pub fn check(dir: Option<&Path>) -> Result<(String, bool), Problem> {
    let built_in =
        |id: &CatalogId| Found { name: format!("{}.json", id.key()), file: CatalogFile::read(id.stock_bytes()) };
    let stock_targets = vec![("targets.json".to_owned(), Ok(Catalogs::stock().targets.clone()))];
    let stock = || Ok(Folder { catalogs: CatalogId::ALL.iter().map(built_in).collect(), targets: stock_targets });
    let Folder { catalogs: found, targets } = dir.map_or_else(stock, files::folder)?;
    let mut together = Catalogs::stock().clone();
    found.iter().flat_map(|found| &found.file).for_each(|file| together.replace(file.catalog.clone().into()));

    let (mut lines, mut passed) = (Vec::new(), 0);
    for Found { name, file } in &found {
        let faults = match file {
            Ok(file) => faults_among(&together, file.catalog.id()),
            Err(problems) => problems.iter().map(Problem::to_string).collect(),
        };
        lines.extend(faults.iter().map(|fault| format!("FAIL  {name}: {fault}")));
        if let (Ok(CatalogFile { catalog, unknown_fields }), true) = (file, faults.is_empty()) {
            let count = catalog.entries().len();
            lines.push(format!("ok    {name}: {count} {}", if count == 1 { "entry" } else { "entries" }));
            lines.extend(unknown_fields.iter().map(|field| format!("note  {name}: nothing reads the field {field}")));
            passed += 1;
        }
    }
    // The built-in catalogs that the folder leaves in place may refer to what it took away.
    let is_replaced =
        |id: &&CatalogId| found.iter().flat_map(|found| &found.file).any(|file| file.catalog.id() == **id);
    let left = CatalogId::ALL.iter().filter(|id| !is_replaced(id));
    let broken: Vec<_> = left
        .flat_map(|&id| {
            faults_among(&together, id)
                .into_iter()
                .map(move |fault| format!("FAIL  the built-in {}: {fault}", id.label()))
        })
        .collect();
    lines.extend(broken.iter().cloned());
    let verdicts: Vec<_> = targets.iter().flat_map(|(name, targets)| verdicts(&together, name, targets)).collect();
    let held = verdicts.iter().filter(|(holds, _)| *holds).count();
    lines.extend(verdicts.iter().map(|(holds, text)| format!("{:<6}{text}", if *holds { "ok" } else { "FAIL" })));
    for (name, targets) in &targets {
        let unread: BTreeSet<_> =
            targets.iter().flat_map(|targets| targets.iter()).flat_map(|target| target.unread.keys()).collect();
        lines.extend(unread.iter().map(|key| format!("note  {name}: nothing reads the field {key}")));
    }
    lines.push(format!("{passed} of {} catalogs pass, and {held} of {} targets hold.\n", found.len(), verdicts.len()));
    Ok((lines.join("\n"), passed == found.len() && broken.is_empty() && held == verdicts.len()))
}

/// For each target of a file, whether it holds and a line that says so.
fn verdicts(catalogs: &Catalogs, name: &str, targets: &Result<Targets, Problem>) -> Vec<(bool, String)> {
    let verdict = |target: &Target| {
        let value = target.measure(catalogs);
        let found = value.as_ref().map_or_else(Problem::to_string, |&value| {
            format!("it is {}", target.leaf().show(&value.into(), UnitSystem::Metric))
        });
        let text =
            format!("{name}: {}: {}; {found}", target.scenario.describe(catalogs), target.describe(UnitSystem::Metric));
        (target.bounds.hold(value.ok().flatten()), text)
    };
    targets.as_ref().map_or_else(
        |problem| vec![(false, format!("{name}: {problem}"))],
        |targets| targets.iter().map(verdict).collect(),
    )
}

/// What is wrong with a valid catalog once it stands among the others.
fn faults_among(catalogs: &Catalogs, id: CatalogId) -> Vec<String> {
    let parts =
        catalogs.check_fitted_parts().err().filter(|_| id == CatalogId::Vehicles).map(|problem| problem.to_string());
    let breaches =
        audit(catalogs, id).into_iter().filter_map(|check| Some(format!("{}; {}.", check.rule, check.breach?)));
    parts.into_iter().chain(breaches).collect()
}
