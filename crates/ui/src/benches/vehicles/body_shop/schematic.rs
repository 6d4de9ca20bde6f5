//! The vehicle from above, nose to the right. A click aims the next hit at a zone, or punctures a tyre.

use crate::desk::Desk;
use crate::runs::Run;
use crate::theme;
use crate::widgets::{Button, Card, as_control, fitted, region, say};
use egui::accesskit::Role;
use egui::{Align, Align2, Layout, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use serde_json::Value;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::BODY_SHOP;
use shakedown_lab::experiment::vehicle::body_shop::BodyShop;
use shakedown_lab::json;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Effective, TyreSocket, Zone};

/// Left, top, right and bottom, as shares of the body.
fn zone_bounds(zone: Zone) -> [f32; 4] {
    match zone {
        Zone::Rear => [0.0, 0.0, 0.2, 1.0],
        Zone::Left => [0.2, 0.0, 0.57, 0.5],
        Zone::Right => [0.2, 0.5, 0.57, 1.0],
        Zone::Engine => [0.57, 0.0, 0.81, 1.0],
        Zone::Front => [0.81, 0.0, 1.0, 1.0],
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, rect: Rect, run: &Run<BodyShop>, effective: &Effective) {
    let (palette, metrics) = (desk.palette, &run.metrics);
    let mut card = Card::titled(ui, rect, "Damage");
    let [energy, shove, slide] = [
        (metrics.hit_energy_j, Unit::Joules),
        (metrics.hit_shove_kmh, Unit::KilometresPerHour),
        (metrics.hit_slide_m, Unit::Metres),
    ]
    .map(|(value, unit)| desk.show_roughly(value, unit));
    card.status(ui, &format!("{} crumpled", desk.show_roughly(metrics.deformation, Unit::Share)), palette.text);
    let (floor, buttons) = card.body.split_top_bottom_at_y(rect.bottom() - 48.0);
    let caption = format!(
        "{} shoves it to {shove}, and it slides {slide}",
        desk.show_roughly(metrics.hit_impulse_ns, Unit::NewtonSeconds)
    );
    let galley = fitted(ui, &caption, theme::small(), palette.muted, floor.width() - 24.0);
    let caption_rect = Rect::from_min_size(pos2(floor.left() + 12.0, floor.bottom() - 12.0), galley.size());
    ui.painter().galley(caption_rect.min, galley, palette.muted);
    say(ui, caption_rect, "shove", &caption);

    let length = (floor.width() - 90.0).min(2.5 * (floor.height() - 84.0)).max(120.0);
    let body = Rect::from_center_size(floor.center() - vec2(0.0, 10.0), vec2(length, 0.4 * length));
    tyres(ui, desk, body, effective);
    zones(ui, desk, body, effective, run.inputs.zone);

    let (owner, vehicle) = (desk.selected(CatalogId::Vehicles), effective.base);
    let mut row = region(ui, "damage", buttons.shrink2(vec2(12.0, 0.0)), Layout::left_to_right(Align::Center));
    if row.add(Button::primary(&format!("Hit it with {energy}")).named("Hit it")).clicked() {
        let impacts: Vec<_> =
            vehicle.impacts.iter().flatten().copied().chain([run.inputs.impact(vehicle.mass_kg)]).collect();
        desk.edit([owner.set("impacts", json::of(impacts))]);
    }
    if row.add_enabled(vehicle.impacts.is_some() || vehicle.flat_tyres.is_some(), Button::new("Repair")).clicked() {
        desk.edit(["impacts", "flat_tyres"].map(|key| owner.set(key, Value::Null)));
    }
}

fn clickable(ui: &Ui, rect: Rect, role: Role, name: &str, chosen: bool) -> Response {
    let response = as_control(ui, ui.interact(rect, ui.scope_id().with(name), Sense::click()), role, name);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(chosen.into()));
    response
}

fn tyres(ui: &Ui, desk: &mut Desk, body: Rect, effective: &Effective) {
    for &socket in TyreSocket::ALL {
        let (index, is_flat) = (socket as usize, effective.is_flat[socket as usize]);
        let centre = pos2(
            body.lerp_inside(vec2(if index < 2 { 0.78 } else { 0.18 }, 0.0)).x,
            if index % 2 == 0 { body.top() - 8.0 } else { body.bottom() + 8.0 },
        );
        let rect = Rect::from_center_size(centre, vec2((0.17 * body.width()).max(30.0), 15.0));
        let response = clickable(ui, rect, Role::CheckBox, &format!("{} tyre is flat", socket.label()), is_flat);
        let fill = if is_flat {
            desk.palette.edited
        } else if response.hovered() {
            desk.palette.muted
        } else {
            desk.palette.ghost
        };
        ui.painter().rect_filled(rect, 4, fill);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            if is_flat { "flat" } else { "" },
            theme::tiny(),
            desk.palette.panel,
        );
        if response
            .on_hover_text(if is_flat { "Click to mend this tyre" } else { "Click to puncture this tyre" })
            .clicked()
        {
            let flats: Vec<_> = TyreSocket::ALL
                .iter()
                .filter(|&&other| effective.is_flat[other as usize] != (other == socket))
                .collect();
            desk.edit([desk
                .selected(CatalogId::Vehicles)
                .set("flat_tyres", json::of(Some(flats).filter(|flats| !flats.is_empty())))]);
        }
    }
}

fn zones(ui: &Ui, desk: &mut Desk, body: Rect, effective: &Effective, aimed: Zone) {
    let (palette, painter) = (desk.palette, ui.painter());
    for &zone in Zone::ALL {
        let [left, top, right, bottom] = zone_bounds(zone);
        let rect =
            Rect::from_min_max(body.lerp_inside(vec2(left, top)), body.lerp_inside(vec2(right, bottom))).shrink(1.5);
        let harm = if zone == Zone::Engine {
            1.0 - effective.damage.engine_condition
        } else {
            effective.damage.deformation[zone as usize]
        };
        let response = clickable(ui, rect, Role::RadioButton, &format!("Aim at: {}", zone.label()), zone == aimed);
        let damage = format!("{:.0}% damaged", 100.0 * harm);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(damage));
        let sound = if response.hovered() { palette.control_hovered } else { palette.control };
        let [nose, tail] = [Zone::Front, Zone::Rear].map(|end| if zone == end { 20 } else { 4 });
        let corners = egui::CornerRadius { nw: tail, sw: tail, ne: nose, se: nose };
        let edge = if zone == aimed { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
        painter.rect(rect, corners, sound.lerp_to_gamma(palette.error, 0.45 * harm as f32), edge, StrokeKind::Inside);
        let harmed = format!("{}\n−{:.0}%", zone.label(), 100.0 * harm);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            if harm > 0.0 { &harmed } else { zone.label() },
            theme::tiny(),
            palette.text,
        );
        if response.clicked() {
            desk.edit([Owner::Inputs(&BODY_SHOP).set("zone", zone.key())]);
        }
    }
    let push = aimed.push().as_vec2();
    let push = vec2(push.x, push.y);
    let tip =
        body.center() - push * (0.5 * body.size() + vec2(5.0, 5.0)) - vec2(0.1 * body.width() * push.y.abs(), 0.0);
    painter.line_segment([tip - push * 26.0, tip - push * 8.0], Stroke::new(3.0, palette.accent));
    painter.add(Shape::convex_polygon(
        vec![tip, tip - push * 11.0 + push.rot90() * 7.0, tip - push * 11.0 - push.rot90() * 7.0],
        palette.accent,
        Stroke::NONE,
    ));
}
