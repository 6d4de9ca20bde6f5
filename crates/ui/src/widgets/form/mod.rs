//! A form for any record, generated from its declaration.

mod caption;
mod row;

use super::section::{section, unfold};
use super::sought::is_sought;
use crate::desk::Desk;
use egui::{Id, Ui};
use serde_json::Value;
use shakedown_lab::document::Owner;
use shakedown_lab::record::{FieldPath, Leaf, leaves};
use shakedown_sim::declare::Kind;

/// Names and classes, which belong on the Catalogs tab and not on a bench.
const IDENTITY: &str = "Identity";

#[derive(Clone)]
pub struct Form {
    owner: Owner,
    record: Value,
    leaves: Vec<Leaf>,
    tools: fn(&mut Ui, &mut Desk, &str),
}

impl Form {
    pub fn new(desk: &Desk, owner: Owner) -> Self {
        let record = desk.document.effective(&owner).unwrap_or_default();
        let leaves = owner
            .fields()
            .iter()
            .filter(|field| {
                field.inputs_of.is_none() && !(field.group.is_empty() && matches!(field.kind, Kind::List(_)))
            })
            .flat_map(|field| leaves(std::slice::from_ref(field), &record))
            .filter(|leaf| !leaf.group.is_empty())
            .collect();
        Self { owner, record, leaves, tools: |_, _, _| {} }
    }

    /// For one value inside a list, whatever its group. `value` is what it stands at if it is left out.
    pub fn new_for_one(desk: &Desk, owner: Owner, path: &str, value: &Value) -> Self {
        let mut record = desk.document.effective(&owner).unwrap_or_default();
        FieldPath::from(path).set(&mut record, value.clone());
        let leaves = Vec::from_iter(Leaf::at(owner.fields(), path));
        Self { owner, record, leaves, tools: |_, _, _| {} }
    }

    pub fn show_rows(&self, ui: &mut Ui, desk: &mut Desk) {
        self.leaves.iter().filter(|leaf| leaf.group != IDENTITY).for_each(|leaf| self.row(ui, desk, leaf));
    }

    /// `tools` may add buttons under the heading of the group that it is given.
    #[must_use]
    pub fn with_tools(self, tools: fn(&mut Ui, &mut Desk, &str)) -> Self {
        Self { tools, ..self }
    }

    #[must_use]
    pub fn without(mut self, key: &str) -> Self {
        self.leaves.retain(|leaf| leaf.root.key != key);
        self
    }

    #[must_use]
    pub fn only(mut self, group: &str) -> Self {
        self.leaves.retain(|leaf| leaf.group == group);
        self
    }

    #[must_use]
    pub fn keeping(mut self, keys: &[&str]) -> Self {
        self.leaves.retain(|leaf| keys.contains(&leaf.root.key));
        self
    }

    /// For an optional input, the value that the run chose while it is left empty.
    #[must_use]
    pub fn deriving(mut self, key: &str, value: Option<f64>) -> Self {
        if self.record[key].is_null() {
            self.record[key] = value.into();
        }
        self
    }

    /// Each group with its fields, in the order declared.
    pub fn groups(&self) -> Vec<(&'static str, Vec<&Leaf>)> {
        let mut groups: Vec<(&str, Vec<&Leaf>)> = Vec::new();
        for leaf in &self.leaves {
            match groups.iter_mut().find(|(group, _)| *group == leaf.group) {
                Some((_, members)) => members.push(leaf),
                None => groups.push((leaf.group, vec![leaf])),
            }
        }
        groups
    }

    /// As a bench's side panel has it: each group folds, and the `leading` ones come first, unfolded.
    pub fn show(&self, ui: &mut Ui, desk: &mut Desk, leading: &[&str]) {
        let mut groups = self.groups();
        groups.sort_by_key(|(group, _)| leading.iter().position(|first| first == group).unwrap_or(usize::MAX));
        for (group, leaves) in groups.into_iter().filter(|(group, _)| *group != IDENTITY) {
            if self.section(ui, group, leading.contains(&group), &leaves) {
                (self.tools)(ui, desk, group);
                leaves.iter().for_each(|leaf| self.row(ui, desk, leaf));
            }
        }
    }

    /// Under one heading, for a panel that has several entries of one kind.
    pub fn show_as(&self, ui: &mut Ui, desk: &mut Desk, title: &str, starts_open: bool) {
        ui.push_id(&self.owner, |ui| {
            if self.section(ui, title, starts_open, &Vec::from_iter(&self.leaves)) {
                self.show_rows(ui, desk);
            }
        });
    }

    /// It unfolds for a field that is sought.
    fn section(&self, ui: &mut Ui, title: &str, starts_open: bool, leaves: &[&Leaf]) -> bool {
        if leaves.iter().any(|leaf| is_sought(ui, Id::unique((&self.owner, &leaf.path)))) {
            unfold(ui, title);
        }
        section(ui, title, starts_open)
    }

    pub fn show_open(&self, ui: &mut Ui, desk: &mut Desk) {
        self.show(ui, desk, &self.groups().into_iter().map(|(group, _)| group).collect::<Vec<_>>());
    }
}
