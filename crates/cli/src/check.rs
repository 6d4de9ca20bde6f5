use crate::files::{self, Found};
use shakedown_lab::Problem;
use shakedown_lab::catalog::{CatalogFile, CatalogId, Catalogs, audit};
use std::path::Path;

/// The report, and whether every catalog passed.
pub fn check(dir: Option<&Path>) -> Result<(String, bool), Problem> {
    let built_in =
        |id: &CatalogId| Found { name: format!("{}.json", id.key()), file: CatalogFile::read(id.stock_bytes()) };
    let found = dir.map_or_else(|| Ok(CatalogId::ALL.iter().map(built_in).collect()), files::catalogs_in)?;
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
    lines.push(format!("{passed} of {} catalogs pass.\n", found.len()));
    Ok((lines.join("\n"), passed == found.len()))
}

/// What is wrong with a valid catalog once it stands among the others.
fn faults_among(catalogs: &Catalogs, id: CatalogId) -> Vec<String> {
    let parts =
        catalogs.check_fitted_parts().err().filter(|_| id == CatalogId::Vehicles).map(|problem| problem.to_string());
    let breaches =
        audit(catalogs, id).into_iter().filter_map(|check| Some(format!("{}; {}.", check.rule, check.breach?)));
    parts.into_iter().chain(breaches).collect()
}
