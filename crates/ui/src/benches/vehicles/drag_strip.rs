//! The launch from the side, against the stock vehicle.

use super::{Hardware, silhouette};
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{Card, round_step};
use egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};
use shakedown_lab::experiment::vehicle::launch::Launch;
use shakedown_lab::quantity::ordinal;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{KMH_PER_MPS, LaunchState, QUARTER_MILE_M};

pub(super) fn show(ui: &Ui, desk: &Desk, rect: Rect, runs: &Runs<Launch>, hardware: &Hardware, now: &LaunchState) {
    let palette = desk.palette;
    let mut card = Card::titled(ui, rect, "Drag strip");
    let gear = format!("{}{} gear", if now.shifting_s > 0.0 { "Shifting to " } else { "" }, ordinal(now.gear));
    let rpm = desk.show(libm::round(hardware.tuned.rpm(now.gear, now.speed_mps) / 10.0) * 10.0, Unit::Rpm);
    let speed = desk.show_roughly(now.speed_mps * KMH_PER_MPS, Unit::KilometresPerHour);
    card.status(ui, &format!("{gear} · {rpm} · {speed}"), palette.text);

    let road =
        Rect::from_min_max(card.body.min, pos2(rect.right(), (rect.bottom() - 24.0).min(card.body.top() + 130.0)));
    let (painter, lane_height) = (ui.painter_at(rect), 0.5 * road.height());
    painter.rect_filled(road, 0, palette.raised);
    painter.extend(Shape::dashed_line(
        &[road.left_center(), road.right_center()],
        Stroke::new(1.5, palette.control_hovered),
        14.0,
        12.0,
    ));

    // The view holds the whole quarter mile, then travels with the vehicle.
    let length = (2.4 * lane_height).min(100.0);
    let (start_x, finish_x) = (road.left() + length + 14.0, road.right() - 56.0);
    let (points_per_m, passed_m) =
        (f64::from(finish_x - start_x).max(1.0) / QUARTER_MILE_M, (now.distance_m - QUARTER_MILE_M).max(0.0));
    let x_of = |distance_m: f64| start_x + ((distance_m - passed_m) * points_per_m).clamp(-1e4, 1e4) as f32;
    let measure = desk.units.measure(Unit::Metres, 100.0);
    let step_m = round_step(90.0 / points_per_m / measure.size) * measure.size;
    let first_post = libm::floor(passed_m / step_m) - 1.0;
    for post_m in (0..16).map(|post| (first_post + f64::from(post)) * step_m).filter(|&post_m| post_m >= 0.0) {
        painter.vline(x_of(post_m), road.y_range(), Stroke::new(1.0, palette.line));
        if (x_of(post_m) - x_of(QUARTER_MILE_M)).abs() > 50.0 && road.shrink(26.0).x_range().contains(x_of(post_m)) {
            painter.text(
                pos2(x_of(post_m), road.bottom() + 4.0),
                Align2::CENTER_TOP,
                measure.show(post_m, 4),
                theme::small(),
                palette.muted,
            );
        }
    }
    painter.vline(x_of(QUARTER_MILE_M), road.y_range(), Stroke::new(2.0, palette.good));
    painter.text(
        pos2(x_of(QUARTER_MILE_M), road.bottom() + 4.0),
        Align2::CENTER_TOP,
        "¼ mile",
        theme::small(),
        palette.good,
    );

    let stock = runs.ghost.as_ref().and_then(|ghost| ghost.trace.at(now.time_s));
    for (state, ground_y, colour) in
        stock.iter().map(|stock| (stock, road.center().y, palette.ghost)).chain([(now, road.bottom(), palette.accent)])
    {
        let nose = pos2(x_of(state.distance_m), ground_y - 3.0);
        silhouette::draw(&painter, palette, hardware.vehicle, nose, length, colour, state.distance_m);
        if colour == palette.ghost {
            let at = pos2(nose.x.clamp(road.left(), road.right() - 44.0), nose.y) + vec2(8.0, -0.4 * lane_height);
            painter.text(at, Align2::LEFT_CENTER, "stock", theme::small(), palette.ghost);
        }
    }
}
