//! The circuit from above, with the line that was driven coloured by gear.

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Card, describe};
use egui::accesskit::Role;
use egui::{Align2, Color32, Rect, Sense, Shape, Stroke, Ui, vec2};
use glam::DVec2;
use shakedown_lab::experiment::Timed;
use shakedown_lab::experiment::vehicle::{CarSample, Outing};
use shakedown_lab::quantity::ordinal;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::handling::{Course, TRACK_WIDTH_M};

/// A gear held for less of the map than this is not numbered on it.
const LEAST_NUMBERED_POINTS: f32 = 26.0;

pub(super) fn show(ui: &Ui, desk: &Desk, rect: Rect, outing: &Outing, now: &CarSample, ghost: Option<CarSample>) {
    let (course, palette) = (Course::circuit(), desk.palette);
    let mut card = Card::titled(ui, rect, "Gear map");
    card.trail(ui, &desk.show_roughly(course.length_m(), Unit::Metres), palette.muted);
    let (painter, room) = (ui.painter_at(card.body), card.body.shrink2(vec2(28.0, 22.0)).translate(vec2(0.0, -4.0)));
    let (low, high) = course
        .points_m()
        .iter()
        .fold((DVec2::MAX, DVec2::MIN), |(low, high), &point| (low.min(point), high.max(point)));
    let scale = (DVec2::new(room.width().into(), room.height().into()) / (high - low)).min_element().max(0.01);
    let place = |position_m: DVec2| {
        let offset = ((position_m - 0.5 * (low + high)) * scale).clamp_length_max(1e4).as_vec2();
        room.center() + vec2(offset.x, offset.y)
    };
    let width = ((TRACK_WIDTH_M * scale) as f32).max(7.0);
    painter.add(Shape::closed_line(
        course.points_m().iter().step_by(2).map(|&point| place(point)).collect(),
        Stroke::new(width, palette.control),
    ));
    painter.vline(
        place(course.points_m()[0]).x,
        place(course.points_m()[0]).y - width..=place(course.points_m()[0]).y + width,
        Stroke::new(2.0, palette.text),
    );

    let colours = [palette.series(3), palette.series(1), palette.accent, palette.series(2), palette.series(0)];
    let colour_of = |gear: usize| -> Color32 { colours[gear % colours.len()] };
    let (mut joint, mut spoken) = (None, Vec::new());
    for stretch in outing.samples().chunk_by(|a, b| a.state.gear == b.state.gear) {
        let (gear, middle) = (stretch[0].state.gear, stretch[stretch.len() / 2].state);
        let mut points: Vec<_> =
            joint.into_iter().chain(stretch.iter().map(|sample| place(sample.state.position_m))).collect();
        points.dedup_by(|next, kept| next.distance(*kept) < 2.0);
        joint = points.last().copied();
        if 2.5 * points.len() as f32 >= LEAST_NUMBERED_POINTS {
            let outward = -middle.facing.perp().as_vec2() * 13.0;
            painter.text(
                place(middle.position_m) + vec2(outward.x, outward.y),
                Align2::CENTER_CENTER,
                gear + 1,
                theme::strong(12.0),
                colour_of(gear),
            );
        }
        painter.add(Shape::line(points, Stroke::new(3.0, colour_of(gear))));
        spoken.push(format!("{} from {}", ordinal(gear), desk.show_roughly(stretch[0].time_s(), Unit::Seconds)));
    }
    painter.extend(ghost.map(|ghost| Shape::circle_filled(place(ghost.state.position_m), 4.5, palette.ghost)));
    painter.circle(place(now.state.position_m), 5.0, palette.text, Stroke::new(1.5, palette.panel));
    spoken.truncate(40);
    describe(
        &ui.interact(card.body, ui.scope_id().with("gear map"), Sense::hover()),
        Role::Image,
        &format!("Gears round the circuit: {}", spoken.join(", ")),
    );
}
