//! Everything that goes out as a file.

use super::cell::{self, Decimal};
use super::{chaos, report, unreal_text, write_rows};
use crate::catalog::{Catalog, CatalogFile, CatalogId, Entry, audit};
use crate::document::Document;
use crate::experiment::Context;
use crate::record::columns;
use crate::view::View;
use crate::{Problem, json};
use indexmap::IndexSet;
use serde_json::{Map, Value};
use shakedown_sim::vehicle::Effective;

shakedown_sim::choices! {
    pub enum Format {
        Json = "json" => "Catalog JSON",
        Csv = "csv" => "CSV, with decimal points",
        CsvSemicolons = "csv-semicolons" => "CSV, with decimal commas",
        Schema = "schema" => "JSON Schema",
        DataTableCsv = "datatable-csv" => "Unreal DataTable, CSV",
        DataTableJson = "datatable-json" => "Unreal DataTable, JSON",
        CurveTable = "curvetable" => "This torque curve as a CurveTable",
        Engine = "engine" => "This engine as Chaos text",
        Transmission = "transmission" => "This gearbox as Chaos text",
        Targets = "targets" => "Targets JSON",
        Report = "report" => "Change report, in Markdown",
    }
}

#[derive(Debug)]
pub struct Exported {
    pub file_name: String,
    pub text: String,
}

impl Format {
    /// Whether it is of the selected vehicle, and not of a whole catalog.
    pub fn is_of_a_vehicle(self) -> bool {
        matches!(self, Self::CurveTable | Self::Engine | Self::Transmission)
    }

    /// Of the view's open catalog, or its selected vehicle.
    pub fn export(self, document: &Document, view: &View) -> Result<Exported, Problem> {
        let id = view.open_catalog();
        let (catalog, vehicle) = (document.tuned.get(id), view.selection(&document.tuned, CatalogId::Vehicles));
        let bare = || {
            let mut context = Context::new(&document.tuned);
            Ok::<_, Problem>(Effective::bare(context.entry("vehicle", vehicle.id())?, context.rules()?))
        };
        let table = || game_ready(document, id).map(|()| data_table(catalog));
        let (suffix, text) = match self {
            Self::Json => (".json", catalog.to_text()),
            Self::Csv => (".csv", spreadsheet(catalog, b',', Decimal::Point)),
            Self::CsvSemicolons => (".csv", spreadsheet(catalog, b';', Decimal::Comma)),
            Self::Schema => (".schema.json", json::write(&CatalogFile::schema(id))),
            Self::DataTableCsv => ("-datatable.csv", data_table_csv(&table()?)),
            Self::DataTableJson => ("-datatable.json", json::write(&table()?.into())),
            Self::CurveTable => ("-curvetable.csv", curve_table(vehicle.id(), &chaos::keys(bare()?.base))),
            Self::Engine => ("-engine.txt", chaos::engine_text(&bare()?)),
            Self::Transmission => ("-transmission.txt", chaos::transmission_text(&bare()?)),
            Self::Targets => {
                return Ok(Exported { file_name: "targets.json".to_owned(), text: document.tuned.targets.to_text() });
            }
            Self::Report => return Ok(Exported { file_name: "changes.md".to_owned(), text: report::write(document) }),
        };
        Ok(Exported {
            file_name: format!("{}{suffix}", if self.is_of_a_vehicle() { vehicle.id() } else { id.key() }),
            text,
        })
    }
}

fn game_ready(document: &Document, id: CatalogId) -> Result<(), Problem> {
    let breach =
        audit(&document.tuned, id).into_iter().find_map(|check| Some(format!("{}; {}", check.rule, check.breach?)));
    breach.map_or(Ok(()), |breach| {
        Err(Problem::new(format!(
            "The game would refuse this catalog. {breach}. It can still be saved as JSON or CSV."
        )))
    })
}

fn unknown_keys(catalog: &Catalog) -> IndexSet<&str> {
    let keys = catalog.entries().flat_map(|entry| entry.own().as_object()).flat_map(Map::keys).map(String::as_str);
    keys.filter(|&key| catalog.id().fields().iter().all(|field| field.key != key)).collect()
}

/// A variant's cell is empty where it inherits. Excel needs the byte-order mark to read UTF-8.
fn spreadsheet(catalog: &Catalog, separator: u8, decimal: Decimal) -> String {
    let (mut leaves, unknown) = (columns(catalog.id().fields()), unknown_keys(catalog));
    let is_used = |key| catalog.entries().any(|entry| entry.own().get(key).is_some());
    leaves.retain(|leaf| !["inherits", "confirmed"].contains(&leaf.root.key) || is_used(leaf.root.key));
    let header = leaves.iter().map(|leaf| leaf.path.to_string()).chain(unknown.iter().map(|key| cell::guarded(key)));
    let rows = catalog.entries().map(|entry| {
        let known = leaves.iter().map(|leaf| entry.own().pointer(&format!("/{}", leaf.path).replace('.', "/")));
        known.chain(unknown.iter().map(|&key| entry.own().get(key))).map(|value| cell::write(value, decimal)).collect()
    });
    format!("\u{feff}{}", write_rows([header.collect()].into_iter().chain(rows), separator))
}

/// Unreal's rows cannot inherit, so each has all its values.
fn data_table(catalog: &Catalog) -> Vec<Value> {
    let unknown = unknown_keys(catalog);
    let row = |entry: &Entry| {
        let mut row =
            Map::from_iter([("Name".to_owned(), entry.id().into()), ("DisplayName".to_owned(), entry.name().into())]);
        for field in
            catalog.id().fields().iter().filter(|field| !["id", "name", "inherits", "confirmed"].contains(&field.key))
        {
            row.insert(unreal_text::property_name(field), unreal_text::renamed(field, &entry.record()[field.key]));
        }
        row.extend(unknown.iter().map(|&key| (key.to_owned(), entry.own()[key].clone())));
        Value::Object(row)
    };
    catalog.entries().map(|entry| row(entry)).collect()
}

fn data_table_csv(rows: &[Value]) -> String {
    let members = |row: &Value| row.as_object().cloned().unwrap_or_default();
    let header =
        ["---".to_owned()].into_iter().chain(members(&rows[0]).keys().skip(1).map(|key| cell::guarded(key))).collect();
    let text = |value: &Value| value.as_str().map_or_else(|| unreal_text::write(value), cell::guarded);
    write_rows([header].into_iter().chain(rows.iter().map(|row| members(row).values().map(text).collect())), b',')
}

fn curve_table(name: &str, keys: &[[f64; 2]]) -> String {
    let row =
        |first: String, axis: usize| [first].into_iter().chain(keys.iter().map(|key| key[axis].to_string())).collect();
    write_rows([row("---".to_owned(), 0), row(cell::guarded(name), 1)], b',')
}
