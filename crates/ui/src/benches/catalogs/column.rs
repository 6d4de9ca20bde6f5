//! A column of the sheet: a field of the catalog, or a figure simulated for each entry.

use crate::desk::Desk;
use serde_json::Value;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::exchange::cell::{self, Decimal};
use shakedown_lab::json;
use shakedown_lab::quantity::{Measure, UnitSystem, digits, round_to_digits};
use shakedown_lab::record::{Leaf, columns};
use shakedown_sim::declare::Kind;

pub(super) struct Column {
    pub leaf: Leaf,
    /// Its place among the simulated figures, if it is one.
    pub simulated: Option<usize>,
}

impl Column {
    /// The name, the simulated figures, and then the fields, with the ids last.
    pub fn all(catalog: CatalogId) -> Vec<Self> {
        let figures = catalog.simulated_figures().into_iter().zip(0..);
        let mut all: Vec<_> = figures.map(|(leaf, index)| Self { leaf, simulated: Some(index) }).collect();
        let fields = columns(catalog.fields()).into_iter().filter(|leaf| leaf.root.key != "confirmed");
        all.extend(fields.map(|leaf| Self { leaf, simulated: None }));
        all.sort_by_key(|column| match column.leaf.path.as_str() {
            "name" => 0,
            _ if column.simulated.is_some() => 1,
            "id" | "inherits" => 4,
            _ if matches!(column.leaf.field.kind, Kind::Text | Kind::List(_)) => 3,
            _ => 2,
        });
        all
    }

    /// One for the whole column, so that its numbers can be compared and pasted.
    pub fn measure(&self, units: UnitSystem) -> Measure {
        units.measure(self.leaf.unit(), 1.0)
    }

    pub fn header(&self, units: UnitSystem) -> String {
        self.with_unit(&self.leaf.label, units)
    }

    /// As an import would match it, whatever other field shares its label.
    pub fn paste_header(&self, units: UnitSystem) -> String {
        if self.simulated.is_some() { String::new() } else { self.with_unit(self.leaf.path.as_str(), units) }
    }

    fn with_unit(&self, name: &str, units: UnitSystem) -> String {
        match self.measure(units).symbol {
            symbol if symbol.is_empty() || !self.leaf.is_number() => name.to_owned(),
            symbol => format!("{name} ({symbol})"),
        }
    }

    pub fn width(&self, units: UnitSystem) -> f32 {
        let least = match self.leaf.field.kind {
            Kind::Text => 170.0,
            Kind::Entry(_) | Kind::List(_) => 130.0,
            Kind::Choice(_) => 100.0,
            _ => 64.0,
        };
        (30.0 + 6.2 * self.header(units).chars().count() as f32).max(least)
    }

    pub fn shown(&self, value: &Value, desk: &Desk) -> String {
        match value.as_f64() {
            Some(number) => digits(number / self.measure(desk.units).size, 4),
            None if value.is_null() => String::new(),
            None => desk.show_value(&self.leaf, value),
        }
    }

    /// With every digit, for the clipboard.
    pub fn copied(&self, value: &Value, units: UnitSystem, decimal: Decimal) -> String {
        let size = self.measure(units).size;
        let converted =
            value.as_f64().filter(|_| size != 1.0).map(|number| json::number(round_to_digits(number / size, 14)));
        cell::write(Some(converted.as_ref().unwrap_or(value)).filter(|value| !value.is_null()), decimal)
    }
}
