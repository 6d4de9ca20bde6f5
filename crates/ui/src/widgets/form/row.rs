//! One field of a form, with the control that suits its kind.

use super::Form;
use crate::desk::Desk;
use crate::theme::Palette;
use crate::widgets::number_field::NumberField;
use crate::widgets::sought::{found, is_sought};
use crate::widgets::typing::TextBox;
use crate::widgets::{Button, Grab, as_control, describe, menu, region};
use egui::accesskit::{Role, Toggled};
use egui::{Align, Id, Layout, Rect, Sense, Ui, pos2, vec2};
use serde_json::Value;
use shakedown_lab::record::Leaf;
use shakedown_sim::declare::{Kind, List, Source};

const ROW_HEIGHT: f32 = 25.0;
const BOX_WIDTH: f32 = 92.0;

impl Form {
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
        self.explain_to_the_keyboard(ui, desk, leaf, row.with_max_y(ui.cursor().top()));
        TextBox::show_refusal(id, ui, desk);
        ui.spacing_mut().item_spacing.y = spacing;
        ui.add_space(if matches!(leaf.field.kind, Kind::Number(_)) { 2.0 } else { 6.0 });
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
    let mut options = Vec::from_iter(
        leaf.field.optional.then_some((None, if leaf.field.source == Source::Derived { "The usual" } else { "None" })),
    );
    if let Kind::Choice(choices) = leaf.field.kind {
        options.extend(choices.iter().map(|choice| (Some(choice.key), choice.label)));
    }
    let entries = leaf.entry_catalog().into_iter().flat_map(|catalog| desk.document.tuned.get(catalog).entries());
    options.extend(entries.map(|entry| (Some(entry.id()), entry.name())));
    options
}

fn switch(ui: &Ui, id: Id, rect: Rect, name: &str, on: bool) -> bool {
    let (palette, track) = (Palette::of_ui(ui), Rect::from_center_size(rect.center(), vec2(rect.width(), 18.0)));
    let response = as_control(ui, ui.interact(track, id, Sense::click()), Role::CheckBox, name);
    ui.painter().rect_filled(track, 9, if on { palette.accent } else { palette.control_hovered });
    let knob_x = if on { track.right() - 9.0 } else { track.left() + 9.0 };
    ui.painter().circle_filled(pos2(knob_x, track.center().y), 6.5, if on { palette.on_accent } else { palette.muted });
    ui.ctx().accesskit_node_builder(id, |node| node.set_toggled(Toggled::from(on)));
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
