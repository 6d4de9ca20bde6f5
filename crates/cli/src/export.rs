//! `shakedown export`: any of the page's exports, on standard output.

use crate::{choice, files};
use shakedown_lab::Problem;
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Document;
use shakedown_lab::exchange::Format;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = choice(Format::ALL, Format::key))]
    format: Format,
    /// Not needed for a vehicle's formats or the report
    #[arg(value_parser = choice(CatalogId::ALL, CatalogId::key))]
    catalog: Option<CatalogId>,
    /// The id of the vehicle, for curvetable, engine and transmission
    #[arg(long, value_name = "ID")]
    vehicle: Option<String>,
    /// A folder of catalog files to use in place of the built-in ones, which the report compares them with
    #[arg(long, value_name = "DIR")]
    catalogs: Option<PathBuf>,
}

pub fn export(Arguments { format, catalog, vehicle, catalogs }: &Arguments) -> Result<String, Problem> {
    if format.is_of_a_vehicle() && vehicle.is_none() {
        return Err(Problem::new("Say whose with --vehicle."));
    }
    if !format.is_of_a_vehicle() && ![Format::Report, Format::Targets].contains(format) && catalog.is_none() {
        return Err(Problem::new(format!("Say which catalog, as in: shakedown export {} vehicles", format.key())));
    }
    let mut document = Document::new(Catalogs::stock());
    document.tuned = files::catalogs(catalogs.as_deref())?;
    Ok(format.export(&document, &crate::view_of(&document, *catalog, vehicle.as_deref())?)?.text)
}
