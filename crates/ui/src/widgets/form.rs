//! A form for any record, generated from its declaration.

use super::number_field::NumberField;
use super::sought::{found, is_sought};
use super::typing::TextBox;
use super::{Button, Grab, chevron, describe, fitted, focus_ring, menu, paragraph, region};
use crate::desk::Desk;
use crate::theme::{self, Palette};
use egui::accesskit::{Role, Toggled};
use egui::{Align, CursorIcon, Id, Layout, Rect, Sense, Ui, Vec2, pos2, vec2};
use serde_json::Value;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::record::{FieldPath, Leaf, leaves};
use shakedown_lab::view::Bench;
use shakedown_sim::declare::{Kind, List, Source};

const ROW_HEIGHT: f32 = 25.0;
const BOX_WIDTH: f32 = 92.0;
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
            let id = ui.scope_id().with(title);
            ui.data_mut(|data| data.insert_temp(id, true));
        }
        section(ui, title, starts_open)
    }

    pub fn show_open(&self, ui: &mut Ui, desk: &mut Desk) {
        self.show(ui, desk, &self.groups().into_iter().map(|(group, _)| group).collect::<Vec<_>>());
    }

    pub fn row(&self, ui: &mut Ui, desk: &mut Desk, leaf: &Leaf) {
        let id = Id::unique((&self.owner, &leaf.path));
        let value = leaf.path.get(&self.record);
        let reset = desk.document.reset(&self.owner, leaf);
        let ink = if reset.is_some() { desk.palette.edited } else { desk.palette.text };
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 1.0);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let width = match leaf.field.kind {
            Kind::Flag => 34.0,
            Kind::List(_) => 0.0,
            Kind::Number(_) => BOX_WIDTH,
            _ => (0.7 * row.width())
                .min(row.width() - if reset.is_some() { 54.0 } else { 20.0 } - 7.0 * leaf.label.len() as f32)
                .max(BOX_WIDTH),
        };
        if is_sought(ui, id) {
            found(ui);
            ui.scroll_to_rect(row, Some(Align::Center));
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let (caption, control) = row.split_left_right_at_x(row.right() - width);
        let set = |value: Value| self.owner.set(leaf.path.clone(), value);

        if self.caption(ui, desk, leaf, id, caption, reset.is_some()) {
            desk.edit(Vec::from_iter(
                reset.clone().or_else(|| desk.document.toggle_confirmed(&self.owner, &leaf.path)),
            ));
        }
        match &leaf.field.kind {
            Kind::Number(scale) => {
                let unedited = reset.as_ref().map_or(value, |edit| &edit.value).as_f64();
                let (stock, scale) = (reset.and(unedited), &scale.reaching(held_through_a_drag(ui, id, unedited)));
                NumberField { id, owner: &self.owner, leaf, scale, value: value.as_f64(), stock, ink }
                    .show(ui, desk, control);
            }
            Kind::Flag => {
                if switch(ui, id, control, &leaf.label, value == true) {
                    desk.edit([set((value != true).into())]);
                }
            }
            Kind::List(list) => {
                if let Some(chosen) = choice_chips(ui, list, value) {
                    desk.edit([set(chosen)]);
                }
            }
            Kind::Choice(_) | Kind::Entry(_) => {
                let shown = desk.show_value(leaf, value);
                let name = format!("{}: {shown}", leaf.label);
                let button = Button::new(&shown).named(&name).opening_a_menu().width(width).height(ROW_HEIGHT);
                let opener = region(ui, leaf.path.as_str(), control, Layout::left_to_right(Align::Center)).add(button);
                let options = options(desk, leaf);
                if let Some(index) =
                    menu(&opener, options.len(), |index| (options[index].1, value.as_str() == options[index].0))
                {
                    desk.edit([set(options[index].0.into())]);
                }
            }
            _ => {
                let shown = value.as_str().unwrap_or_default();
                let boxed = TextBox { id, rect: control, shown, ink, align: Align::Min }.show(ui, desk, |text| {
                    Ok(set(if leaf.field.optional && text.trim().is_empty() { Value::Null } else { text.into() }))
                });
                if !boxed.has_focus() && Grab::of(&boxed, || ()).is_some() && boxed.drag_stopped() {
                    boxed.request_focus();
                }
                describe(&boxed, Role::TextInput, &leaf.label);
                ui.ctx().accesskit_node_builder(id, |node| node.set_value(shown));
            }
        }
        TextBox::show_refusal(id, ui, desk);
        ui.spacing_mut().item_spacing.y = spacing;
        ui.add_space(if matches!(leaf.field.kind, Kind::Number(_)) { 2.0 } else { 6.0 });
    }

    /// The label, then the value's source or, once it is edited, a reset. Returns whether that was clicked.
    /// On the Catalogs tab, a click on a number's source confirms it.
    fn caption(&self, ui: &Ui, desk: &Desk, leaf: &Leaf, id: Id, rect: Rect, edited: bool) -> bool {
        let palette = desk.palette;
        let (tag, tag_ink) = if edited {
            ("↺ reset", palette.edited)
        } else {
            (self.source(desk, leaf).map_or("", |source| source.0), palette.muted)
        };
        let tag = fitted(ui, tag, theme::tiny(), tag_ink, rect.width());
        let label = fitted(
            ui,
            &leaf.label,
            theme::body(),
            palette.text,
            rect.width() - 4.0 - if edited { tag.size().x + 6.0 } else { 0.0 },
        );
        let label_rect = Rect::from_min_size(pos2(rect.left(), rect.center().y - 0.5 * label.size().y), label.size());
        let tag_rect =
            Rect::from_min_size(pos2(label_rect.right() + 5.0, label_rect.bottom() - tag.size().y - 1.0), tag.size());
        ui.painter().galley(label_rect.min, label, palette.text);
        let tag_fits = tag_rect.width() > 0.0 && tag_rect.right() <= rect.right() - 2.0;
        if tag_fits {
            ui.painter().galley(tag_rect.min, tag, tag_ink);
        }
        ui.interact(rect, id.with("caption"), Sense::hover()).on_hover_ui(|ui| self.tooltip(ui, desk, leaf));
        let entry = desk.document.entry(&self.owner).filter(|_| desk.view.bench == Bench::Catalogs && tag_fits);
        let can_confirm = entry.is_some_and(|entry| leaf.path.get(entry.record()).is_number());
        (edited || can_confirm) && {
            let response = ui.interact(tag_rect.expand2(vec2(2.0, 5.0)), id.with("reset"), Sense::click());
            describe(&response, Role::Button, &format!("{} {}", if edited { "Reset" } else { "Confirm" }, leaf.label));
            let response = if edited {
                response
            } else {
                response.on_hover_text("Click to mark it as checked against the game, or to take that off.")
            };
            focus_ring(ui, &response);
            response.on_hover_cursor(CursorIcon::PointingHand).clicked()
        }
    }

    /// The tag, and what it means.
    fn source(&self, desk: &Desk, leaf: &Leaf) -> Option<(&'static str, &'static str)> {
        let stored = desk.document.record(&self.owner).is_some_and(|record| !leaf.path.get(record).is_null());
        match (&self.owner, leaf.source()) {
            (Owner::Inputs(_), Source::Derived) if !stored => Some(("planned", "The run chooses it until you set it.")),
            (Owner::Inputs(_), _) => None,
            _ if desk.document.entry(&self.owner).is_some_and(|entry| entry.is_confirmed(&leaf.path)) => {
                Some(("✓ confirmed", "A designer has checked this value against the game."))
            }
            _ if desk.document.entry(&self.owner).is_some_and(|entry| entry.inherits(leaf.root.key).is_some()) => {
                Some(("inherited", "This variant follows its parent until you set it."))
            }
            _ if leaf.root.inherited
                && desk.document.entry(&self.owner).is_some_and(|entry| entry.parent().is_some())
                && stored =>
            {
                Some(("overridden", "This variant sets it, and so does not follow its parent."))
            }
            (Owner::Entry(CatalogId::RealCars, _), _) => None,
            _ if matches!(leaf.field.kind, Kind::Text) => None,
            (_, Source::Spec) => Some(("spec", "The stock value is from the game’s specification.")),
            (_, Source::Derived) if !stored => Some(("derived", "It follows from other values until you set it.")),
            _ => Some(("assumed", "The specification gives no value, so the stock one is assumed.")),
        }
    }

    fn tooltip(&self, ui: &mut Ui, desk: &Desk, leaf: &Leaf) {
        let palette = desk.palette;
        paragraph(ui, &leaf.label, theme::strong(13.0), palette.text);
        paragraph(ui, leaf.doc, theme::body(), palette.text);
        if let Kind::Number(scale) = &leaf.field.kind {
            let [least, most] = [scale.limits.start(), scale.limits.end()].map(|&limit| desk.show(limit, scale.unit));
            paragraph(ui, format!("Takes {least} to {most}."), theme::small(), palette.muted);
        }
        if let Some((_, meaning)) = self.source(desk, leaf) {
            paragraph(ui, meaning, theme::small(), palette.muted);
        }
        if let Some(reason) = leaf.needs_code() {
            paragraph(ui, format!("A change needs game code: {reason}."), theme::small(), palette.needs_code);
        }
    }
}

/// A chip for each choice of a set. Gives the set after a click.
fn choice_chips(ui: &mut Ui, list: &List, value: &Value) -> Option<Value> {
    let Kind::Choice(choices) = list.item.kind else { return None };
    let has = |key: &str| value.as_array().is_some_and(|chosen| chosen.iter().any(|item| item == key));
    let chips = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        choices
            .iter()
            .filter(|choice| ui.add(Button::toggle(choice.label, has(choice.key)).height(25.0)).clicked())
            .last()
    });
    chips.inner.map(|clicked| {
        choices.iter().filter(|&choice| has(choice.key) != (choice == clicked)).map(|choice| choice.key).collect()
    })
}

/// What a menu offers for a field: each stored value with its name.
fn options<'a>(desk: &Desk<'a>, leaf: &Leaf) -> Vec<(Option<&'a str>, &'a str)> {
    let mut options = Vec::from_iter(leaf.field.optional.then_some((None, "None")));
    if let Kind::Choice(choices) = leaf.field.kind {
        options.extend(choices.iter().map(|choice| (Some(choice.key), choice.label)));
    }
    let entries = leaf.entry_catalog().into_iter().flat_map(|catalog| desk.document.tuned.get(catalog).entries());
    options.extend(entries.map(|entry| (Some(entry.id()), entry.name())));
    options
}

/// A heading that folds what follows it. Returns whether that is open.
pub fn section(ui: &mut Ui, title: &str, starts_open: bool) -> bool {
    let (id, palette) = (ui.scope_id().with(title), Palette::of_ui(ui));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let open = ui.data(|data| data.get_temp(id)).unwrap_or(starts_open) != response.clicked();
    ui.data_mut(|data| data.insert_temp(id, open));
    let ink = if response.hovered() { palette.text } else { palette.muted };
    chevron(ui.painter(), rect.left_center() + vec2(4.0, 0.0), if open { Vec2::DOWN } else { Vec2::RIGHT }, ink);
    ui.painter().text(
        rect.left_center() + vec2(14.0, 0.0),
        egui::Align2::LEFT_CENTER,
        title.to_uppercase(),
        theme::strong(11.0),
        ink,
    );
    describe(&response, Role::Button, title);
    ui.ctx().accesskit_node_builder(id, |node| node.set_expanded(open));
    focus_ring(ui, &response);
    open
}

fn switch(ui: &Ui, id: Id, rect: Rect, name: &str, on: bool) -> bool {
    let (palette, track) = (Palette::of_ui(ui), Rect::from_center_size(rect.center(), vec2(rect.width(), 18.0)));
    let response = ui.interact(track, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    ui.painter().rect_filled(track, 9, if on { palette.accent } else { palette.control_hovered });
    let knob_x = if on { track.right() - 9.0 } else { track.left() + 9.0 };
    ui.painter().circle_filled(pos2(knob_x, track.center().y), 6.5, if on { palette.on_accent } else { palette.muted });
    describe(&response, Role::CheckBox, name);
    ui.ctx().accesskit_node_builder(id, |node| node.set_toggled(Toggled::from(on)));
    focus_ring(ui, &response);
    response.clicked()
}

/// A derived value stops being one as soon as it is dragged, and its slider must not change length under the hand.
fn held_through_a_drag(ui: &Ui, id: Id, value: Option<f64>) -> Option<f64> {
    let is_dragging = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    ui.data_mut(|data| {
        let held = data.get_temp_mut_or(id.with("reach"), value);
        *held = if is_dragging { *held } else { value };
        *held
    })
}
