use crate::files::{self, Found};
use shakedown_lab::Problem;
use shakedown_lab::catalog::{CatalogFile, CatalogId};
use std::path::Path;

/// The report, and whether every catalog passed.
pub fn check(dir: Option<&Path>) -> Result<(String, bool), Problem> {
    let built_in = |id: &CatalogId| Found {
        name: format!("{}.json", id.key()),
        file: CatalogFile::read(id.stock_text().as_bytes()),
    };
    let found = dir.map_or_else(|| Ok(CatalogId::ALL.iter().map(built_in).collect()), files::catalogs_in)?;
    let mut lines = Vec::new();
    for Found { name, file } in &found {
        match file {
            Ok(CatalogFile { catalog, unknown_fields }) => {
                let count = catalog.entries().len();
                lines.push(format!("ok    {name}: {count} {}", if count == 1 { "entry" } else { "entries" }));
                lines.extend(
                    unknown_fields.iter().map(|field| format!("note  {name}: nothing reads the field {field}")),
                );
            }
            Err(problems) => lines.extend(problems.iter().map(|problem| format!("FAIL  {name}: {problem}"))),
        }
    }
    let failed = found.iter().filter(|found| found.file.is_err()).count();
    lines.push(format!("{} of {} catalogs are valid.\n", found.len() - failed, found.len()));
    Ok((lines.join("\n"), failed == 0))
}
