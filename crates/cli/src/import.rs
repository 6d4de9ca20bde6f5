//! `shakedown import`: the page's preview as text, and with `--write` its acceptance.

use crate::{choice, files};
use shakedown_lab::Problem;
use shakedown_lab::catalog::{Catalog, CatalogId};
use shakedown_lab::document::Document;
use shakedown_lab::exchange::cell::Decimal;
use shakedown_lab::exchange::{Choices, Destination, Import, Mapping, Preview};
use shakedown_lab::quantity::{UnitSystem, counted};
use shakedown_lab::record::Leaf;
use shakedown_lab::view::View;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Catalog JSON, CSV, TSV, an Unreal table or a torque curve; - for standard input
    file: PathBuf,
    /// The folder of catalog files to import into [default: the built-in catalogs]
    #[arg(long, value_name = "DIR")]
    catalogs: Option<PathBuf>,
    /// The catalog that a table is for [default: the one that its headers fit]
    #[arg(long, value_parser = choice(CatalogId::ALL, CatalogId::key))]
    into: Option<CatalogId>,
    /// The id of the vehicle that a torque curve is for
    #[arg(long, value_name = "ID")]
    vehicle: Option<String>,
    /// The row of a CurveTable, or the column of a dyno sheet, where there are several
    #[arg(long, value_name = "NAME")]
    curve: Option<String>,
    /// Reads a column as a field, or skips it if the field is empty
    #[arg(long, value_name = "HEADER=FIELD")]
    map: Vec<String>,
    /// The decimal mark, where the file does not show it
    #[arg(long, value_parser = ["point", "comma"])]
    decimal: Option<String>,
    /// Deletes the entries that the table has no row for
    #[arg(long)]
    delete_missing: bool,
    /// Saves the result in DIR, if there are no errors
    #[arg(long, requires = "catalogs")]
    write: bool,
}

/// The preview, and whether it has no errors.
pub fn import(arguments: &Arguments) -> Result<(String, bool), Problem> {
    let document = Document::new(&files::catalogs_or_none(arguments.catalogs.as_deref())?);
    let import = Import::read(&files::read(&arguments.file)?)
        .map_err(|problem| problem.within(&arguments.file.display().to_string()))?;
    let view = crate::view_of(&document, arguments.into, arguments.vehicle.as_deref())?;
    let preview = settled(&import, &document, &view, arguments)?;
    let mut lines = describe(&preview);
    let result = preview.result.as_ref().filter(|_| preview.faults.is_empty());
    if arguments.write && preview.destination == Destination::Targets {
        return Err(Problem::new("A file of targets needs no import. Put it in the folder of catalogs."));
    }
    let mut written = Vec::new();
    if let Some((result, dir)) = result.zip(arguments.catalogs.as_deref().filter(|_| arguments.write)) {
        for &id in CatalogId::ALL.iter().filter(|&&id| result.tuned.get(id) != document.tuned.get(id)) {
            written.push(format!("Wrote {}.", save(dir, result.tuned.get(id))?.display()));
        }
    }
    lines.extend(if written.is_empty() { vec!["Nothing was written.".to_owned()] } else { written });
    Ok((lines.join("\n") + "\n", result.is_some()))
}

/// Some choices name what only a first reading finds.
fn settled(import: &Import, document: &Document, view: &View, arguments: &Arguments) -> Result<Preview, Problem> {
    let mut choices = Choices {
        destination: arguments.into.map(Destination::Catalog),
        decimal: arguments.decimal.as_ref().map(|mark| if mark == "comma" { Decimal::Comma } else { Decimal::Point }),
        removes_left_out: arguments.delete_missing,
        ..Choices::default()
    };
    let first = import.preview(document, view, &choices);
    if first.destination == Destination::Drivetrain && arguments.vehicle.is_none() {
        return Err(Problem::new("It is a torque curve or a gearbox. Say whose with --vehicle."));
    }
    if first.curves.len() > 1 {
        let asked = first
            .curves
            .iter()
            .position(|name| arguments.curve.as_ref().is_some_and(|asked| asked.eq_ignore_ascii_case(name)));
        choices.curve = Some(asked.ok_or_else(|| {
            Problem::new(format!("Choose a curve with --curve. It has {}.", first.curves.join(", ")))
        })?);
    }
    for pair in &arguments.map {
        let refused = |cause: &str| Problem::new(format!("--map {pair}: {cause}"));
        let (header, field) = pair.rsplit_once('=').ok_or_else(|| refused("Write it as HEADER=FIELD."))?;
        let column = first.columns.iter().position(|column| column.header.eq_ignore_ascii_case(header));
        let mapping = match first.destination {
            _ if field.is_empty() => Some(Mapping::Skip),
            Destination::Catalog(id) => Leaf::at(id.fields(), field).map(|leaf| Mapping::Field(leaf.path)),
            Destination::Drivetrain | Destination::Targets => None,
        };
        let column = column.ok_or_else(|| refused("The file has no such header."))?;
        choices.mappings.insert(column, mapping.ok_or_else(|| refused("The catalog has no such field."))?);
    }
    Ok(if choices.curve.is_none() && choices.mappings.is_empty() {
        first
    } else {
        import.preview(document, view, &choices)
    })
}

fn describe(preview: &Preview) -> Vec<String> {
    let target = if let Destination::Catalog(id) = preview.destination {
        Some(format!("It is for {}.", id.label()))
    } else {
        None
    };
    let kept = preview.columns.iter().filter(|column| column.mapping == Mapping::Keep);
    let changes = preview.changes.iter().map(|(place, change)| {
        let wording = change.wording(|leaf, value| leaf.show(value, UnitSystem::Metric));
        format!("change  {place}{}{}: {wording}", if place.is_empty() { "" } else { ": " }, change.owner_name)
    });
    let notes = preview
        .remarks
        .iter()
        .cloned()
        .chain(target)
        .chain(kept.map(|column| format!("Nothing reads the column {}. It is kept.", column.header)));
    let total = format!(
        "{}, {}.",
        counted(preview.changes.len(), "change", "changes"),
        counted(preview.faults.len(), "error", "errors")
    );
    notes
        .map(|note| format!("note    {note}"))
        .chain(changes)
        .chain(preview.faults.iter().map(|fault| format!("ERROR   {fault}")))
        .chain([total])
        .collect()
}

/// Over the file that holds that catalog, whatever it is called. A failed write leaves the old one whole.
fn save(dir: &Path, catalog: &Catalog) -> Result<PathBuf, Problem> {
    let holds_it = |found: &files::Found| found.file.as_ref().is_ok_and(|file| file.catalog.id() == catalog.id());
    let found = files::folder(dir).into_iter().flat_map(|folder| folder.catalogs).find(holds_it);
    let is_its_own = found.is_some();
    let path = found.map_or_else(|| dir.join(format!("{}.json", catalog.id().key())), |found| found.name.into());
    let refused =
        |cause: &dyn std::fmt::Display| Problem::new(format!("{} cannot be written: {cause}.", path.display()));
    match path.metadata() {
        Ok(_) if !is_its_own => return Err(refused(&"it holds something else")),
        Ok(file) if file.permissions().readonly() => return Err(refused(&"it is read-only")),
        _ => {}
    }
    // A link stays a link, to the file that is replaced.
    let real = path.canonicalize().unwrap_or_else(|_| path.clone());
    let partial = real.with_extension("partial");
    let written = std::fs::write(&partial, catalog.to_text()).and_then(|()| std::fs::rename(&partial, &real));
    written.map_err(|error| refused(&error))?;
    Ok(path)
}
