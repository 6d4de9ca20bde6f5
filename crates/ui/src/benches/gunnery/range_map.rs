//! The engagement from above, with the gun at the origin, X to the right and Y down.

use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::{Run, Runs};
use crate::theme::{self, Palette};
use crate::widgets::{Button, Card, Handle, describe, fitted, is_pressed_in, kept_inside, say};
use egui::accesskit::Role;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use glam::{DVec2, DVec3};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::INTERCEPT;
use shakedown_lab::experiment::gunnery::intercept::{Intercept, headline};
use shakedown_lab::quantity::round_step;
use shakedown_sim::declare::Unit;
use shakedown_sim::weapon::{NoShot, Weapon};

/// The velocity arrow grows with the root of the speed, so that a drift and a flyby are both easy to drag.
const ARROW_POINTS_PER_ROOT_MPS: f32 = 0.9;
const SHORTEST_ARROW: f32 = 22.0;
const MARGIN: Vec2 = vec2(110.0, 70.0);

#[derive(Clone, Copy)]
struct Scale {
    origin: Pos2,
    points_per_m: f64,
}

impl Scale {
    fn fitting(points_m: &[DVec2], rect: Rect) -> Self {
        let (low, high) =
            points_m.iter().fold((DVec2::ZERO, DVec2::ZERO), |(low, high), &point| (low.min(point), high.max(point)));
        let room = (rect.size() - 2.0 * MARGIN).max(0.4 * rect.size());
        let points_per_m = (DVec2::new(room.x.into(), room.y.into()) / (high - low).max(DVec2::ONE)).min_element();
        let centre = (0.5 * (low + high) * points_per_m).as_vec2();
        Self { origin: rect.center() - vec2(centre.x, centre.y), points_per_m }
    }

    fn position(&self, position_m: DVec3) -> Pos2 {
        let offset = (position_m.truncate() * self.points_per_m).clamp_length_max(20_000.0).as_vec2();
        self.origin + vec2(offset.x, offset.y)
    }

    fn length(&self, metres: f64) -> f32 {
        (metres * self.points_per_m) as f32
    }
}

#[derive(Default)]
pub(super) struct RangeMap {
    scale: Option<Scale>,
}

impl RangeMap {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        rect: Rect,
        runs: &Runs<Intercept>,
        gun: &Weapon,
        playback: &mut Playback,
    ) {
        let (run, palette) = (&*runs.tuned, desk.palette);
        let mut card = Card::titled(ui, rect, "Range, from above");
        let fire = card.controls(ui).add_enabled(run.metrics.solved, Button::primary("Fire").height(24.0));
        if fire.clicked() {
            playback.play_from_start();
            ui.ctx().request_repaint();
        }
        card.header.min.x = fire.rect.right() + 8.0;
        let (status, ink) = status(run, desk, playback);
        card.status(ui, &status, ink);
        let map = card.body.shrink2(vec2(1.0, 4.0));
        describe(&ui.interact(map, ui.scope_id().with("map"), Sense::hover()), Role::Image, &map_in_words(desk, run));

        let target = run.inputs.target();
        let beyond_range = match run.trace.refusal {
            Some(NoShot::OutOfRange(intercept)) => Some(intercept.impact_point_m),
            _ => None,
        };
        let reach = target.position_m.truncate().normalize_or(DVec2::X)
            * gun.range_m.min(1.6 * target.position_m.length()).max(100.0);
        let near = |point: &DVec3| point.length() < 4.0 * gun.range_m.max(target.position_m.length());
        let end_m = run.metrics.impact_point_m.or(beyond_range.filter(near)).unwrap_or(target.position_m);
        let held = is_pressed_in(ui, map);
        let fitted = || Scale::fitting(&[target.position_m.truncate(), end_m.truncate(), reach], map);
        let scale = *self.scale.insert(self.scale.filter(|_| held).unwrap_or_else(fitted));

        let drawing = Drawing { painter: ui.painter_at(map), palette, scale };
        drawing.rings(desk, gun);
        let far_along_path =
            target.position_m + target.velocity_mps.normalize_or_zero() * (2000.0 / scale.points_per_m);
        drawing.dashed(target.position_m, far_along_path, palette.edited.gamma_multiply(0.45));
        for (index, other) in runs.others.iter().enumerate() {
            drawing.aim(&other.run, palette.series(index), None);
        }
        if let Some(ghost) = &runs.ghost {
            drawing.aim(ghost, palette.ghost, None);
        }
        drawing.aim(run, palette.accent, Some("Lead point"));
        if let Some(point_m) = beyond_range {
            drawing.cross(point_m, palette.error, Some("Would meet here"));
        }
        drawing.moment(run, playback);
        answers(ui, desk, map, runs);
        let mut map_ui = crate::widgets::region(ui, "handles", map, egui::Layout::default());
        map_ui.shrink_clip_rect(map);
        handles(&map_ui, desk, &drawing, run);
    }
}

fn status(run: &Run<Intercept>, desk: &Desk, playback: &Playback) -> (String, Color32) {
    match (run.trace.shot, run.trace.refusal) {
        (Some(shot), _) if playback.has_ended() => {
            (format!("✓ Hit after {}", desk.show(shot.time_s, Unit::Seconds)), desk.palette.good)
        }
        (Some(shot), _) => {
            let gap_m =
                run.inputs.target().position_at(playback.time_s()).distance(shot.shot_velocity_mps * playback.time_s());
            (format!("Shot and target are {} apart", desk.show_roughly(gap_m, Unit::Metres)), desk.palette.text)
        }
        (None, refusal) => (format!("⚠ {}", refusal.map_or("", headline)), desk.palette.edited),
    }
}

/// Every gun's answer to this target, in its own colour.
fn answers(ui: &Ui, desk: &Desk, map: Rect, runs: &Runs<Intercept>) {
    let own = (desk.selection(CatalogId::Weapons).name(), &*runs.tuned, desk.palette.accent);
    let others = runs
        .others
        .iter()
        .enumerate()
        .map(|(index, other)| (other.entry.name(), &*other.run, desk.palette.series(index)));
    let mut corner = map.left_bottom() + vec2(11.0, -4.0 - 18.0 * (runs.others.len() + 2) as f32);
    let answers = [own].into_iter().chain(others).map(|(name, run, colour)| {
        let text = match (run.metrics.time_s, run.metrics.lead_m) {
            (Some(time_s), Some(lead_m)) => format!(
                "{name}: {}, with {} of lead",
                desk.show(time_s, Unit::Seconds),
                desk.show(lead_m, Unit::Metres)
            ),
            _ => format!("{name}: {}", run.trace.refusal.map_or("", headline).to_lowercase()),
        };
        (text, colour)
    });
    let roots = super::roots(desk, [runs.tuned.metrics.first_root_s, runs.tuned.metrics.second_root_s]);
    for (line, (text, colour)) in answers.chain([(roots, desk.palette.muted)]).enumerate() {
        let galley = fitted(ui, &text, theme::small(), colour, map.width() - 22.0);
        let rect = Rect::from_min_size(corner, galley.size());
        ui.painter().rect_filled(rect.expand(2.0), 3, desk.palette.panel);
        ui.painter().galley(corner, galley, colour);
        say(ui, rect, ("answer", line), &text);
        corner.y += 18.0;
    }
}

fn handles(ui: &Ui, desk: &mut Desk, drawing: &Drawing, run: &Run<Intercept>) {
    let (target, scale, colour) = (run.inputs.target(), drawing.scale, desk.palette.edited);
    let (at, flat_mps) = (scale.position(target.position_m), target.velocity_mps.truncate());
    let heading = flat_mps.normalize_or(DVec2::NEG_Y).as_vec2();
    let heading = vec2(heading.x, heading.y);
    let tip = at + heading * (SHORTEST_ARROW + ARROW_POINTS_PER_ROOT_MPS * (flat_mps.length() as f32).sqrt());
    if flat_mps != DVec2::ZERO {
        let (neck, wing) = (tip - heading * 16.0, heading.rot90() * 4.5);
        drawing.painter.line_segment([at, neck], Stroke::new(2.0, colour));
        drawing.painter.add(Shape::convex_polygon(
            vec![tip - heading * 6.0, neck + wing, neck - wing],
            colour,
            Stroke::NONE,
        ));
    }
    let (range, speed) = (
        desk.show(target.position_m.length(), Unit::Metres),
        desk.show(target.velocity_mps.length(), Unit::MetresPerSecond),
    );
    drawing.label(at - heading * 12.0, -heading, &format!("Target · {range}"), colour);
    let side = if heading.rot90().dot(at - scale.origin) > 0.0 { heading.rot90() } else { -heading.rot90() };
    drawing.label(tip + side * 11.0, side, &speed, colour);

    let mut set_flat = |key: &str, flat: DVec2, unit: Unit| {
        // Both parts are rounded at the size of the whole, so that a near-zero one is not all digits.
        let step = round_step(flat.length().max(1.0) / 500.0);
        let tidy = |part: f64| desk.units.tidy(libm::round(part / step) * step, unit);
        let edits =
            [0, 1].map(|axis| Owner::Inputs(&INTERCEPT).set(format!("{key}.{axis}").as_str(), tidy(flat[axis])));
        desk.edit_if_valid(edits);
    };
    let flat = |offset: Vec2| DVec2::new(offset.x.into(), offset.y.into());
    if let Some((scale, to)) =
        (Handle { name: "Target", at, colour, value: target.position_m.length(), value_text: &range })
            .show(ui, || scale)
    {
        set_flat("target_position_m", flat(to - scale.origin) / scale.points_per_m, Unit::Metres);
    }
    if let Some((at, to)) =
        (Handle { name: "Velocity", at: tip, colour, value: target.velocity_mps.length(), value_text: &speed })
            .show(ui, || at)
    {
        let root = f64::from(((to - at).length() - SHORTEST_ARROW).max(0.0) / ARROW_POINTS_PER_ROOT_MPS);
        set_flat("target_velocity_mps", flat(to - at).normalize_or_zero() * root * root, Unit::MetresPerSecond);
    }
}

struct Drawing {
    painter: Painter,
    palette: &'static Palette,
    scale: Scale,
}

impl Drawing {
    /// Text that starts at `at` and extends in the direction `away`.
    fn label(&self, at: Pos2, away: Vec2, text: &str, colour: Color32) {
        let align = |part: f32| {
            if part > 0.4 {
                egui::Align::Min
            } else if part < -0.4 {
                egui::Align::Max
            } else {
                egui::Align::Center
            }
        };
        let galley = self.painter.layout_no_wrap(text.to_owned(), theme::small(), colour);
        let (wanted, room) = (
            Align2([align(away.x), align(away.y)]).anchor_size(at, galley.size()),
            self.painter.clip_rect().shrink(6.0),
        );
        if room.expand(40.0).contains(at) {
            self.painter.galley(kept_inside(room, wanted).min, galley, colour);
        }
    }

    fn dashed(&self, from_m: DVec3, to_m: DVec3, colour: Color32) {
        self.painter.extend(Shape::dashed_line(
            &[self.scale.position(from_m), self.scale.position(to_m)],
            Stroke::new(1.2, colour),
            5.0,
            5.0,
        ));
    }

    /// egui's own circles show their corners at this size.
    fn ring(&self, radius: f32) -> Vec<Pos2> {
        (0..160_u8)
            .map(|step| self.scale.origin + Vec2::angled(std::f32::consts::TAU * f32::from(step) / 160.0) * radius)
            .collect()
    }

    fn rings(&self, desk: &Desk, gun: &Weapon) {
        let (origin, map, palette) = (self.scale.origin, self.painter.clip_rect(), self.palette);
        let reach = self.scale.length(gun.range_m).min(3.0 * map.size().length());
        self.painter.add(Shape::convex_polygon(
            self.ring(reach),
            palette.accent.gamma_multiply(0.05),
            Stroke::new(1.2, palette.accent.gamma_multiply(0.6)),
        ));
        let least_m = 90.0 / self.scale.points_per_m;
        let measure = desk.units.measure(Unit::Metres, 3.0 * least_m);
        let step_m = measure.round_step(least_m);
        for ring_m in (1..=12)
            .map(|ring| f64::from(ring) * step_m)
            .filter(|&ring_m| self.scale.length(ring_m) < map.size().length())
        {
            self.painter.add(Shape::closed_line(self.ring(self.scale.length(ring_m)), Stroke::new(1.0, palette.line)));
            for side in [-1.0, 1.0] {
                let at = Pos2::new(origin.x + side * self.scale.length(ring_m), origin.y);
                if map.shrink(24.0).contains(at) {
                    self.painter.text(
                        at + vec2(0.0, 3.0),
                        Align2::CENTER_TOP,
                        measure.show(ring_m, 3),
                        theme::tiny(),
                        palette.muted,
                    );
                }
            }
        }
        self.painter.hline(map.x_range(), origin.y, Stroke::new(1.0, palette.line));
        self.painter.add(Shape::convex_polygon(
            [vec2(11.0, 0.0), vec2(-7.0, 7.0), vec2(-7.0, -7.0)].map(|corner| origin + corner).into(),
            palette.text,
            Stroke::NONE,
        ));
        self.label(origin - vec2(0.0, 11.0), Vec2::UP, "Gun", palette.text);
    }

    fn cross(&self, point_m: DVec3, colour: Color32, name: Option<&str>) {
        let at = self.scale.position(point_m);
        for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
            self.painter.line_segment([at - arm, at + arm], Stroke::new(2.0, colour));
        }
        if let Some(name) = name {
            let away = vec2(-0.7, if at.y > self.scale.origin.y + 20.0 { 0.7 } else { -0.7 });
            self.label(at + away * 12.0, away, name, colour);
        }
    }

    fn aim(&self, run: &Run<Intercept>, colour: Color32, name: Option<&str>) {
        if let Some(impact_m) = run.metrics.impact_point_m {
            self.dashed(DVec3::ZERO, impact_m, colour.gamma_multiply(if name.is_some() { 0.9 } else { 0.5 }));
            self.cross(impact_m, colour, name);
        }
    }

    /// The shot and the target at the playback's moment.
    fn moment(&self, run: &Run<Intercept>, playback: &Playback) {
        let (target, time_s, palette) = (run.inputs.target(), playback.time_s(), self.palette);
        let target_at = self.scale.position(target.position_at(time_s));
        if let Some(shot) = run.trace.shot.filter(|_| time_s > 0.0 || playback.has_ended()) {
            let shot_at = self.scale.position(shot.shot_velocity_mps * time_s);
            self.painter.line_segment([self.scale.origin, shot_at], Stroke::new(2.0, palette.accent));
            self.painter.circle_filled(shot_at, 4.0, palette.accent);
            for (radius, strength) in [(22.0, 0.12), (13.0, 0.3)].into_iter().filter(|_| playback.has_ended()) {
                self.painter.circle_filled(shot_at, radius, palette.edited.gamma_multiply(strength));
            }
        }
        self.painter.circle_filled(target_at, 5.0, palette.edited);
    }
}

fn map_in_words(desk: &Desk, run: &Run<Intercept>) -> String {
    let place = |point: DVec3| {
        let [ahead, aside] = [point.x, point.y].map(|metres| desk.show_roughly(metres, Unit::Metres));
        format!("{ahead} ahead and {aside} to the right")
    };
    let lead = run
        .metrics
        .impact_point_m
        .map_or("There is no lead point".to_owned(), |point| format!("The lead point is {}", place(point)));
    format!("The range from above. The target is {}. {lead}.", place(run.inputs.target_position_m))
}
