//! Three looks aboard at one moment: the cabin, the spin ring, and a marine outside.

use crate::desk::Desk;
use crate::runs::Run;
use crate::theme::{self, PLUME};
use crate::widgets::Card;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use glam::DVec3;
use shakedown_lab::experiment::ship::deck::{CUP_PLACE_M, Deck};
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::deck::CABIN_HALF_M;
use std::f64::consts::TAU;

/// Someone `height` tall, whose middle is at `centre` and whose head is towards `up`.
fn person(painter: &Painter, centre: Pos2, up: Vec2, height: f32, colour: Color32) {
    let (at, stroke) = (
        |across: f32, along: f32| centre + (up * along - up.rot90() * across) * height,
        Stroke::new(0.09 * height, colour),
    );
    painter.circle_filled(at(0.0, 0.4), 0.1 * height, colour);
    painter.line_segment([at(0.0, 0.28), at(0.0, -0.08)], Stroke::new(0.17 * height, colour));
    for side in [-1.0, 1.0] {
        painter.line_segment([at(0.04 * side, -0.05), at(0.1 * side, -0.5)], stroke);
        painter.line_segment([at(0.07 * side, 0.24), at(0.22 * side, -0.02)], Stroke::new(0.06 * height, colour));
    }
}

fn down_arrow(painter: &Painter, from: Pos2, down: Vec2, length: f32, colour: Color32) {
    painter.arrow(from, down * length, Stroke::new(2.0, colour));
    painter.text(
        from + down * 0.5 * length + down.rot90() * 20.0,
        Align2::CENTER_CENTER,
        "down",
        theme::small(),
        colour,
    );
}

/// From the side, nose to the right.
pub(super) fn cabin(ui: &Ui, desk: &Desk, rect: Rect, run: &Run<Deck>, time_s: f64) {
    let (palette, mut card) = (desk.palette, Card::titled(ui, rect, "Cabin"));
    let Some((before, after, share)) = run.trace.cabin.around(time_s) else { return };
    let (gravity, cup_m) = (after.zone.gravity(), before.cup_m.lerp(after.cup_m, share));
    let cup = match gravity {
        _ if run.inputs.cup_strapped => "is strapped down",
        None if time_s == 0.0 => "is on the table",
        None => "floats",
        Some(_) if cup_m.x > 0.02 - CABIN_HALF_M.x => "slides aft",
        Some(_) => "lies against the aft wall",
    };
    let zone = gravity
        .map_or("Zero-G".to_owned(), |gravity| format!("Thrust-G, {}", desk.show_roughly(gravity.g, Unit::Gravities)));
    card.status(ui, &format!("{zone} · the cup {cup}"), palette.text);

    let (painter, scale) =
        (ui.painter_at(card.body), (card.body.width() / 13.5).min((card.body.height() - 10.0) / 4.5));
    let middle = card.body.center() - vec2(0.0, 5.0);
    let at = |x: f32, z: f32| middle + vec2(x, -z) * scale;
    let place = |point_m: DVec3| at(point_m.x as f32, point_m.z as f32);
    let solid = |corners: &[[f32; 2]], fill| {
        painter.add(Shape::convex_polygon(corners.iter().map(|&[x, z]| at(x, z)).collect(), fill, Stroke::NONE))
    };
    if gravity.is_some() {
        solid(&[[-4.0, 1.0], [-4.0, -1.0], [-6.7, 0.0]], PLUME.gamma_multiply(0.55));
    }
    solid(&[[-4.0, 1.2], [-3.0, 0.6], [-3.0, -0.6], [-4.0, -1.2]], palette.ghost);
    solid(
        &[[-3.1, 1.7], [-2.6, 2.2], [2.8, 2.2], [6.0, 0.4], [6.0, -0.4], [2.8, -2.2], [-2.6, -2.2], [-3.1, -1.7]],
        palette.control_hovered,
    );
    let room = Rect::from_two_pos(place(-CABIN_HALF_M), place(CABIN_HALF_M)).expand(0.16 * scale);
    painter.rect(room, 4, palette.page, Stroke::new(1.0, palette.ghost), StrokeKind::Outside);
    let table = place(CUP_PLACE_M) + vec2(0.0, 0.2 * scale);
    painter.hline(table.x - 0.6 * scale..=table.x + 0.6 * scale, table.y, Stroke::new(0.08 * scale, palette.ghost));
    painter.vline(table.x, table.y..=room.bottom(), Stroke::new(0.1 * scale, palette.ghost));

    if gravity.is_some() {
        person(&painter, pos2(room.left() + 0.87 * scale, at(0.0, 1.1).y), Vec2::RIGHT, 1.7 * scale, palette.accent);
        down_arrow(&painter, at(4.2, 0.3), Vec2::LEFT, 1.8 * scale, palette.good);
    } else {
        person(
            &painter,
            at(-0.6, 0.6),
            Vec2::angled(-1.1 + 0.25 * (0.4 * time_s % TAU) as f32 / TAU as f32),
            1.7 * scale,
            palette.accent,
        );
        painter.text(at(3.6, 0.0), Align2::CENTER_CENTER, "no down", theme::small(), palette.muted);
    }
    let cup_at = place(cup_m);
    painter.circle_stroke(cup_at + vec2(0.15 * scale, 0.0), 0.08 * scale, Stroke::new(0.04 * scale, palette.edited));
    painter.rect_filled(Rect::from_center_size(cup_at, vec2(0.26, 0.32) * scale), 2, palette.edited);
    if run.inputs.cup_strapped {
        painter.vline(cup_at.x, cup_at.y - 0.2 * scale..=table.y, Stroke::new(0.07 * scale, palette.text));
    }
}

pub(super) fn ring(ui: &Ui, desk: &Desk, rect: Rect, run: &Run<Deck>, time_s: f64) {
    let (palette, mut card) = (desk.palette, Card::titled(ui, rect, "Spin ring"));
    let spins = run.metrics.spin_g > 0.0;
    card.status(
        ui,
        &if spins {
            format!("Spin-G, {}", desk.show_roughly(run.metrics.spin_g, Unit::Gravities))
        } else {
            "Zero-G".to_owned()
        },
        palette.text,
    );
    let (painter, hub) = (ui.painter_at(card.body), card.body.center() - vec2(0.0, 5.0));
    let (radius, outward) =
        (0.5 * card.body.height() - 12.0, Vec2::angled((0.9 + run.inputs.ring_rad_per_s() * time_s % TAU) as f32));
    for spoke in [outward.rot90(), outward].map(|way| (way + way.rot90()).normalized() * radius) {
        painter.line_segment([hub - spoke, hub + spoke], Stroke::new(2.0, palette.control_hovered));
    }
    painter.circle_stroke(hub, radius, Stroke::new(4.0, palette.ghost));
    painter.circle_filled(hub, 5.0, palette.ghost);
    person(&painter, hub + outward * 0.77 * radius, -outward, 0.44 * radius, palette.accent);
    if spins {
        down_arrow(&painter, hub - outward * 0.15 * radius, outward, 0.6 * radius, palette.good);
    }
    let sizes = format!(
        "{} radius\n{}",
        desk.show(run.inputs.ring_radius_m, Unit::Metres),
        desk.show(run.inputs.ring_rpm, Unit::Rpm)
    );
    painter.text(
        card.body.left_bottom() + vec2(12.0, -10.0),
        Align2::LEFT_BOTTOM,
        sizes,
        theme::small(),
        palette.muted,
    );
}

/// The view stays with the marine, so it is the stars that move.
pub(super) fn marine(ui: &Ui, desk: &Desk, rect: Rect, run: &Run<Deck>, time_s: f64) {
    let (palette, mut card) = (desk.palette, Card::titled(ui, rect, "Marine in vacuum"));
    let (recoil, since_s) = (run.inputs.recoil(), time_s - run.trace.fires_at_s);
    let moved_m = recoil.velocity_mps * since_s.max(0.0);
    let status = if since_s < 0.0 {
        format!("Fires in {}", desk.show_roughly(-since_s, Unit::Seconds))
    } else {
        format!("Pushed {}", desk.show_roughly(moved_m.length(), Unit::Metres))
    };
    card.status(ui, &status, palette.text);
    let (field, height) = (card.body.shrink2(vec2(10.0, 6.0)), 0.66 * card.body.height());
    let (painter, points_per_m) = (ui.painter_at(field), f64::from(height) / 1.8);
    for star in 0..26_u8 {
        let wrapped = |seed: f64, moved_m: f64, span: f32| {
            (seed * f64::from(star) * f64::from(span) + moved_m * points_per_m).rem_euclid(span.into()) as f32
        };
        painter.circle_filled(
            field.min
                + vec2(
                    wrapped(0.618, -moved_m.x, field.width()),
                    wrapped(0.291 * f64::from(star), moved_m.z, field.height()),
                ),
            1.0,
            palette.ghost,
        );
    }
    // A tumble about −Y lifts the muzzle, which on screen is anticlockwise.
    let turned_rad = (recoil.tumble_rad_per_s.y * since_s.max(0.0) % TAU) as f32;
    let (up, aim) =
        (Vec2::angled(turned_rad).rot90(), Vec2::angled(turned_rad - (run.inputs.aim_deg as f32).to_radians()));
    person(&painter, field.center(), up, height, palette.accent);
    let shoulder = field.center() + up * 0.2 * height;
    painter.line_segment([shoulder, shoulder + aim * 0.5 * height], Stroke::new(0.06 * height, palette.text));
    if (0.0..0.5).contains(&since_s) && run.metrics.recoil_mps > 0.0 {
        painter.circle_filled(shoulder + aim * 0.58 * height, 0.08 * height, palette.edited);
    }
}
