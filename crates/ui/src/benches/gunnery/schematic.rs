//! The ship from above, with a box for each component: a click hits it, and its bar sets it.

use crate::desk::Desk;
use crate::theme::{self, CONTROL_RADIUS};
use crate::widgets::{Button, Card, Handle, describe, fitted, focus_ring, region};
use egui::accesskit::Role;
use egui::{Align, Align2, CursorIcon, Layout, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::Context;
use shakedown_lab::experiment::gunnery::armoury;
use shakedown_lab::json;
use shakedown_sim::combat::Arm;
use shakedown_sim::combat::damage::{Cascade, DamageRules, hit};
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::{Component, Health, Hull};

/// Nose to the right, as shares of the drawing. The lower half mirrors it.
const OUTLINE: [[f32; 2]; 6] = [[0.03, 0.3], [0.05, 0.22], [0.27, 0.03], [0.7, 0.03], [0.94, 0.27], [1.0, 0.46]];
const PLACES: [(Component, [f32; 2]); 6] = [
    (Component::Engine, [0.165, 0.5]),
    (Component::Reactor, [0.385, 0.29]),
    (Component::Airlock, [0.385, 0.71]),
    (Component::Weapons, [0.605, 0.29]),
    (Component::Comms, [0.605, 0.71]),
    (Component::Bridge, [0.825, 0.5]),
];

pub(super) struct Schematic {
    arm: Arm,
}

impl Default for Schematic {
    fn default() -> Self {
        Self { arm: Arm::Railgun }
    }
}

impl Schematic {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, hull: &Hull, rules: &DamageRules) {
        let (card, palette, owner) =
            (Card::titled(ui, rect, "Click a part to hit it"), desk.palette, desk.selected(CatalogId::Ships));
        let mut header = region(ui, "repair", card.header, Layout::right_to_left(Align::Center));
        if header.add_enabled(hull.health != Health::WHOLE, Button::new("Repair").height(24.0)).clicked() {
            desk.edit([owner.set("health", json::of(Health::WHOLE))]);
        }
        let (space, footer) = card.body.shrink2(vec2(10.0, 0.0)).split_top_bottom_at_y(rect.bottom() - 40.0);
        let mut row = region(ui, "arms", footer, Layout::left_to_right(Align::Center));
        row.spacing_mut().item_spacing.x = 2.0;
        for &arm in Arm::ALL {
            let name = if arm == Arm::Pdc { "PDC, 1 s" } else { arm.label() };
            self.arm = if row.add(Button::option(name, arm == self.arm)).clicked() { arm } else { self.arm };
        }
        let Ok(armoury) = armoury(&mut Context::new(&desk.document.tuned)) else { return };
        let hit_hp = armoury.damage_hp(self.arm) * if self.arm == Arm::Pdc { armoury.pdc.rounds_per_s } else { 1.0 };
        ui.painter().text(
            footer.right_center(),
            Align2::RIGHT_CENTER,
            desk.show(hit_hp, Unit::HitPoints),
            theme::small(),
            palette.muted,
        );

        let drawing =
            Rect::from_center_size(space.center(), vec2(space.width(), space.height().min(0.6 * space.width())));
        let at = |[x, y]: [f32; 2]| drawing.min + drawing.size() * vec2(x, y);
        let outline = OUTLINE.into_iter().chain(OUTLINE.into_iter().rev().map(|[x, y]| [x, 1.0 - y]));
        ui.painter().add(Shape::convex_polygon(
            outline.map(at).collect(),
            palette.raised,
            Stroke::new(1.5, palette.control_hovered),
        ));
        let plume = 0.03 * rules.effects(&hull.health).thrust as f32;
        ui.painter().add(Shape::convex_polygon(
            [[0.03 - plume, 0.5], [0.03, 0.38], [0.03, 0.62]].map(at).into(),
            palette.accent,
            Stroke::NONE,
        ));

        for (component, place) in PLACES {
            let (part, mut health) = (
                Rect::from_center_size(at(place), vec2(0.208 * drawing.width(), (0.36 * drawing.height()).max(54.0))),
                hull.health,
            );
            let response = ui
                .interact(part, ui.scope_id().with(component.key()), Sense::click())
                .on_hover_cursor(CursorIcon::Crosshair);
            describe(&response, Role::Button, &format!("Hit the {}", component.key()));
            if response.clicked() {
                let struck = hit(&mut health, component, hit_hp / hull.component_hp);
                desk.edit([owner.set(format!("health.{}", struck.key()).as_str(), health[struck])]);
            }
            if let Some(share) = draw_part(ui, desk, part, response.hovered(), component, &hull.health, rules) {
                desk.edit_if_valid([owner.set(format!("health.{}", component.key()).as_str(), share)]);
            }
            focus_ring(ui, &response);
        }
    }
}

/// Gives the health that its bar is dragged to.
fn draw_part(
    ui: &Ui,
    desk: &Desk,
    rect: Rect,
    is_hovered: bool,
    component: Component,
    health: &Health,
    rules: &DamageRules,
) -> Option<f64> {
    let (palette, painter, left) = (desk.palette, ui.painter(), health[component]);
    let mut own = Cascade::ALL.iter().filter(|cascade| cascade.component() == component);
    let threshold = own.clone().find_map(|&cascade| rules.threshold(cascade));
    let colour = match own.any(|&cascade| rules.emits(cascade, health)) {
        _ if left == 0.0 => palette.error,
        true => palette.edited,
        false => palette.good,
    };
    let fill = palette.panel.lerp_to_gamma(colour, if is_hovered { 0.22 } else { 0.1 });
    painter.rect(rect, CONTROL_RADIUS, fill, Stroke::new(1.0, colour.gamma_multiply(0.7)), StrokeKind::Inside);
    let value_text = desk.show_roughly(left, Unit::Share);
    for (text, font, ink, down) in
        [(component.label(), theme::small(), palette.text, -16.0), (&value_text, theme::strong(14.0), colour, 0.0)]
    {
        let galley = fitted(ui, text, font, ink, rect.width() - 4.0);
        painter.galley(rect.center() + vec2(0.0, down - 2.0) - 0.5 * galley.size(), galley, ink);
    }
    let along =
        move |share: f64| pos2(rect.left() + 9.0 + (rect.width() - 18.0) * share as f32, rect.center().y + 17.0);
    painter.line_segment([along(0.0), along(1.0)], Stroke::new(3.0, palette.control_hovered));
    painter.line_segment([along(0.0), along(left)], Stroke::new(3.0, colour));
    painter.extend(threshold.map(|share| {
        Shape::vline(along(share).x, along(share).y - 4.0..=along(share).y + 4.0, Stroke::new(1.0, palette.text))
    }));
    let ((), to) = Handle { name: component.label(), at: along(left), colour, value: left, value_text: &value_text }
        .show(ui, || ())?;
    Some(libm::round(100.0 * f64::from((to.x - along(0.0).x) / (rect.width() - 18.0)).clamp(0.0, 1.0)) / 100.0)
}
