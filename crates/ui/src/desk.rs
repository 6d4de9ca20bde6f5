use crate::command::Command;
use crate::host::Host;
use crate::theme::Palette;
use crate::tools::{Reading, Tool};
use crate::widgets::Typing;
use serde_json::Value;
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::document::{Document, Edit, Owner};
use shakedown_lab::quantity::{UnitSystem, round_to_digits};
use shakedown_lab::record::Leaf;
use shakedown_lab::view::View;
use shakedown_lab::workspace::Workspace;
use shakedown_sim::declare::Unit;

/// All that a panel has to hand during one frame.
pub struct Desk<'a> {
    pub workspace: &'a Workspace,
    pub document: &'a Document,
    pub view: &'a View,
    pub units: UnitSystem,
    pub palette: &'static Palette,
    pub host: &'a mut dyn Host,
    pub context: egui::Context,
    pub typing: &'a mut Typing,
    /// The tool that is open.
    pub tool: Option<Tool>,
    /// One for each target.
    pub readings: Vec<Reading>,
    pub commands: Vec<Command>,
    /// Keeps the undo step open, for a gesture that no button or key is held for.
    pub gesture_goes_on: bool,
}

impl<'a> Desk<'a> {
    pub fn issue(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn edit(&mut self, edits: impl Into<Vec<Edit>>) {
        self.issue(Command::Edit(edits.into()));
    }

    /// For a handle, which simply stops where the values would no longer be valid.
    pub fn edit_if_valid(&mut self, edits: impl Into<Vec<Edit>>) {
        let edits = edits.into();
        if self.document.edited(&edits).is_ok_and(|edited| edited != *self.document) {
            self.edit(edits);
        }
    }

    pub fn change_view(&mut self, change: impl FnOnce(&mut View)) {
        let mut view = self.view.clone();
        change(&mut view);
        self.issue(Command::Show(view));
    }

    pub fn select(&mut self, catalog: CatalogId, id: &str) {
        self.change_view(|view| drop(view.selected.insert(catalog, id.to_owned())));
    }

    pub fn selection(&self, catalog: CatalogId) -> &'a Entry {
        self.view.selection(&self.document.tuned, catalog)
    }

    pub fn selected(&self, catalog: CatalogId) -> Owner {
        Owner::entry(catalog, self.selection(catalog).id())
    }

    pub fn show(&self, value: f64, unit: Unit) -> String {
        self.units.show(value, unit)
    }

    /// A metric, with a dash where it has no value.
    pub fn show_figure(&self, leaf: &Leaf, value: &Value) -> String {
        match (value.as_f64(), leaf.field.scale().map(|scale| scale.unit)) {
            (Some(value), Some(unit @ (Unit::Gravities | Unit::Share | Unit::Plain))) => self.show_roughly(value, unit),
            _ if value.is_null() => "—".to_owned(),
            _ => self.show_value(leaf, value),
        }
    }

    /// A tunable's value, with an entry's name in place of its id.
    pub fn show_value(&self, leaf: &Leaf, value: &Value) -> String {
        let named = leaf
            .entry_catalog()
            .zip(value.as_str())
            .and_then(|(catalog, id)| self.document.tuned.get(catalog).entry(id));
        named.map_or_else(|| leaf.show(value, self.units), |entry| entry.name().to_owned())
    }

    /// As [`Self::show_value`], with more digits where four would hide a small change.
    pub fn show_exactly(&self, leaf: &Leaf, value: &Value) -> String {
        // Judged in metric, as nearly every value has endless digits in feet and pounds.
        let is_fine = |value: &f64| {
            let metric = value / UnitSystem::Metric.measure(leaf.unit(), *value).size;
            round_to_digits(metric, 4) != round_to_digits(metric, 7)
        };
        match value.as_f64().filter(is_fine) {
            Some(value) if leaf.unit() != Unit::Seconds && leaf.unit() != Unit::MilesPerHour => {
                self.units.measure(leaf.unit(), value).show(value, 7)
            }
            _ => self.show_value(leaf, value),
        }
    }

    pub fn show_roughly(&self, value: f64, unit: Unit) -> String {
        self.units.show_roughly(value, unit)
    }
}
