//! A tunable number: a box that takes typing, arrow keys and drags, above a slider.

use super::access::arrow_steps;
use super::typing::TextBox;
use super::{Grab, Track};
use crate::desk::Desk;
use egui::accesskit::Role;
use egui::{Align, Color32, CursorIcon, Id, Key, Rect, Response, Sense, Ui, WidgetInfo, vec2};
use serde_json::Value;
use shakedown_lab::document::Owner;
use shakedown_lab::quantity::parse;
use shakedown_lab::record::Leaf;
use shakedown_sim::declare::Scale;

/// A slider whose ends are this far apart is logarithmic.
const WIDE_RATIO: f64 = 40.0;
const SHARE_PER_KEY: f64 = 0.01;
const SHARE_PER_POINT_DRAGGED: f64 = 0.002;

pub(super) struct NumberField<'a> {
    pub id: Id,
    pub owner: &'a Owner,
    pub leaf: &'a Leaf,
    pub scale: &'a Scale,
    pub value: Option<f64>,
    pub stock: Option<f64>,
    pub ink: Color32,
}

impl NumberField<'_> {
    pub fn show(&self, ui: &mut Ui, desk: &mut Desk, box_rect: Rect) {
        let Scale { unit, .. } = *self.scale;
        let shown = self.value.map_or_else(|| "none".to_owned(), |value| desk.show(value, unit));
        let value = self.value.unwrap_or(*self.scale.slider.start());
        let has_keyboard = ui.memory(|memory| memory.has_focus(self.id));
        let mut steps = if has_keyboard { arrow_steps(ui.ctx(), Key::ArrowDown, Key::ArrowUp) } else { 0.0 };

        let measure = desk.units.measure(unit, value);
        let text_box = TextBox { id: self.id, rect: box_rect, shown: &shown, ink: self.ink, align: Align::Max };
        let boxed = text_box.show(ui, desk, |text| {
            let typed = if text.trim().is_empty() && self.leaf.field.optional {
                Value::Null
            } else {
                parse(text, unit, measure).map_err(|cause| format!("{} {cause}", self.leaf.label))?.into()
            };
            Ok(self.owner.set(self.leaf.path.clone(), typed))
        });
        self.describe(&boxed, Role::SpinButton, value, &shown);
        let mut asked = None;
        if !has_keyboard {
            match Grab::of(&boxed, || self.share_of(value)) {
                Some(grab) if grab.has_moved => {
                    asked = Some(self.value_at(grab.start + f64::from(grab.travel.x) * SHARE_PER_POINT_DRAGGED));
                }
                Some(_) if boxed.drag_stopped() => boxed.request_focus(),
                _ => {}
            }
            boxed.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
        }

        let (_, rail) = ui.allocate_space(vec2(ui.available_width(), 16.0));
        let slid = ui.interact(rail, self.id.with("slider"), Sense::drag());
        let fill_from = if *self.scale.slider.start() < 0.0 { self.share_of(0.0) } else { 0.0 };
        let track =
            Track { share: self.share_of(value), fill_from, stock_share: self.stock.map(|stock| self.share_of(stock)) };
        asked = track.show(ui, &slid).map(|share| self.value_at(share)).or(asked);
        steps += Track::key_steps(&slid);
        self.describe(&slid, Role::Slider, value, &shown);

        let stepped = (steps != 0.0).then(|| self.stepped(value, steps, desk));
        if let Some(new) = stepped.or(asked.map(|asked| self.tidy(asked, desk))).filter(|&new| Some(new) != self.value)
        {
            let edit = [self.owner.set(self.leaf.path.clone(), new)];
            match desk.document.edited(&edit) {
                Ok(_) => desk.edit(edit),
                Err(problem) => desk.typing.refuse(self.id, problem.message),
            }
        }
    }

    fn describe(&self, response: &Response, role: Role, value: f64, shown: &str) {
        response.widget_info(|| WidgetInfo {
            value: Some(value),
            current_text_value: Some(shown.to_owned()),
            ..WidgetInfo::labeled(role, true, &self.leaf.label)
        });
        let range = if role == Role::Slider { &self.scale.slider } else { &self.scale.limits };
        response.ctx.accesskit_node_builder(response.id, |node| {
            node.set_min_numeric_value(range.start().min(value));
            node.set_max_numeric_value(range.end().max(value));
        });
    }

    fn logarithm_of_range(&self) -> Option<f64> {
        let (low, high) = (*self.scale.slider.start(), *self.scale.slider.end());
        (low > 0.0 && high / low >= WIDE_RATIO).then(|| libm::log(high / low))
    }

    /// Below 0 or above 1 for a value beyond the slider.
    fn share_of(&self, value: f64) -> f64 {
        let (low, high) = (*self.scale.slider.start(), *self.scale.slider.end());
        match self.logarithm_of_range() {
            Some(range) => libm::log((value / low).max(1e-3)) / range,
            None => (value - low) / (high - low),
        }
    }

    fn value_at(&self, share: f64) -> f64 {
        let (low, high) = (*self.scale.slider.start(), *self.scale.slider.end());
        self.logarithm_of_range().map_or(low + (high - low) * share, |range| low * libm::exp(range * share))
    }

    fn tidy(&self, value: f64, desk: &Desk) -> f64 {
        let tidied = if self.scale.whole { libm::round(value) } else { desk.units.tidy(value, self.scale.unit) };
        tidied.clamp(*self.scale.limits.start(), *self.scale.limits.end())
    }

    fn stepped(&self, value: f64, steps: f64, desk: &Desk) -> f64 {
        if self.scale.whole {
            return self.tidy(value + steps, desk);
        }
        let fine = self.tidy(self.value_at(self.share_of(value) + steps * SHARE_PER_KEY), desk);
        // Far beyond the slider, its step is lost in the rounding.
        if (fine - value) * steps > 0.0 { fine } else { self.tidy(value + value.abs() * steps * SHARE_PER_KEY, desk) }
    }
}
