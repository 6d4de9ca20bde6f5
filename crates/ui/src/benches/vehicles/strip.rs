//! A straight road from the side, with a lane for the vehicle and one for what it is measured against.

use super::silhouette::Livery;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::say;
use egui::{Align2, Color32, Rect, Shape, Stroke, Ui, pos2, vec2};
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_sim::declare::Unit;

#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub livery: Livery,
    pub distance_m: f64,
    pub name: &'a str,
}

impl<'a> Runner<'a> {
    pub fn of(entry: &Entry, distance_m: f64, colour: Color32) -> Self {
        Self { livery: Livery::plain(entry, colour), distance_m, name: "" }
    }

    pub fn selected(desk: &Desk, distance_m: f64) -> Self {
        Self { livery: Livery::as_fitted(desk, desk.selection(CatalogId::Vehicles)), distance_m, name: "" }
    }

    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn ghost(self, desk: &Desk, distance_m: f64) -> Self {
        Self { livery: self.livery.painted(desk.palette.ghost), distance_m, name: "stock" }
    }
}

pub(super) struct Strip<'a> {
    /// The view holds this much, then travels with the vehicle.
    pub length_m: f64,
    pub mark: (f64, &'a str),
    pub own: Runner<'a>,
    pub other: Option<Runner<'a>>,
}

impl Strip<'_> {
    pub fn show(&self, ui: &Ui, desk: &Desk, rect: Rect) {
        let (palette, painter) = (desk.palette, ui.painter_at(rect));
        let road = Rect::from_center_size(
            rect.center() - vec2(0.0, 12.0),
            vec2(rect.width(), (rect.height() - 24.0).min(150.0)),
        );
        let lane_height = 0.5 * road.height();
        painter.rect_filled(road, 0, palette.raised);
        painter.extend(Shape::dashed_line(
            &[road.left_center(), road.right_center()],
            Stroke::new(1.5, palette.control_hovered),
            14.0,
            12.0,
        ));

        let length = (2.2 * lane_height).min(110.0).min(0.2 * road.width());
        let (start_x, finish_x) = (road.left() + length + 14.0, road.right() - 56.0);
        let points_per_m = f64::from(finish_x - start_x).max(1.0) / self.length_m.max(0.1);
        let passed_m = (self.own.distance_m - self.length_m).max(0.0);
        let x_of = |distance_m: f64| start_x + ((distance_m - passed_m) * points_per_m).clamp(-1e4, 1e4) as f32;
        let caption = |x, text: &str, ink| {
            painter.text(pos2(x, road.bottom() + 4.0), Align2::CENTER_TOP, text, theme::small(), ink)
        };
        let measure = desk.units.measure(Unit::Metres, self.length_m.clamp(1.0, 999.0));
        let step_m = measure.round_step(90.0 / points_per_m);
        let (mark_m, mark_name) = self.mark;
        let first_post = libm::floor(passed_m / step_m) - 1.0;
        for post_m in (0..24).map(|post| (first_post + f64::from(post)) * step_m).filter(|&post_m| post_m >= 0.0) {
            painter.vline(x_of(post_m), road.y_range(), Stroke::new(1.0, palette.line));
            let is_clear = (x_of(post_m) - x_of(mark_m)).abs() > 54.0;
            if is_clear && road.shrink2(vec2(26.0, 0.0)).x_range().contains(x_of(post_m)) {
                caption(x_of(post_m), &measure.show(post_m, 4), palette.muted);
            }
        }
        painter.vline(x_of(mark_m), road.y_range(), Stroke::new(2.0, palette.good));
        caption(x_of(mark_m), mark_name, palette.good);
        let gone = |runner: &Runner| desk.show_roughly(runner.distance_m, Unit::Metres);
        let other = self.other.map(|other| format!(", and {} {}", other.name, gone(&other))).unwrap_or_default();
        say(ui, road, "strip", &format!("It has gone {}{other}", gone(&self.own)));

        for (runner, ground_y) in
            self.other.iter().map(|other| (other, road.center().y)).chain([(&self.own, road.bottom())])
        {
            let nose = pos2(x_of(runner.distance_m), ground_y - 2.0);
            runner.livery.draw(&painter, palette, nose, length, runner.distance_m);
            let name = painter.layout_no_wrap(runner.name.to_owned(), theme::small(), runner.livery.paint);
            let ahead = nose.x + name.size().x + 16.0 < road.right();
            let x = if ahead {
                nose.x.max(road.left()) + 8.0
            } else {
                (nose.x - length).min(road.right()) - name.size().x - 8.0
            };
            painter.galley(pos2(x, ground_y - 0.5 * (lane_height + name.size().y)), name, runner.livery.paint);
        }
    }
}
