//! What is around the horse: the field, the player on foot, and whatever frightens it.

use super::figure::{self, Pen, Pose};
use crate::theme::{self, CONTROL_RADIUS, Palette};
use crate::widgets::{describe, fitted};
use egui::accesskit::Role;
use egui::{Align2, Painter, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};
use shakedown_lab::experiment::horse::step::Action;
use shakedown_sim::horse::{Breed, HorseState};

/// The height at the withers that the figure's own units are for.
const USUAL_HEIGHT_M: f64 = 1.55;

pub(super) struct Moment<'a> {
    pub breed: &'a Breed,
    pub state: &'a HorseState,
    pub pose: Pose,
    pub threat: Option<Action>,
    pub clock_s: f64,
    /// For the top left and the bottom right.
    pub captions: [String; 2],
}

pub(super) fn draw(ui: &Ui, palette: &Palette, rect: Rect, moment: &Moment) {
    let name = format!("The horse, {}. {}", moment.pose.words(), moment.captions.join(". "));
    describe(&ui.interact(rect, ui.scope_id().with("horse"), Sense::hover()), Role::Image, &name);
    let (painter, scale) = (ui.painter_at(rect), (rect.height() / 190.0).min(rect.width() / 270.0));
    let origin = pos2(rect.center().x - 14.0 * scale, (rect.center().y + 76.0 * scale).min(rect.bottom() - 18.0));
    field(&painter, palette, rect, origin.y, scale, (moment.pose.ground_covered(moment.clock_s) % 70.0) as f32);

    let pen = Pen::level(&painter, origin, scale);
    if !moment.state.is_mounted {
        // Farther off is smaller and nearer the edge, by a curve that never leaves the picture.
        let away = (moment.state.player_m / (moment.state.player_m + 60.0)) as f32;
        let foot =
            pos2(origin.x + 104.0 * scale, origin.y).lerp(pos2(rect.right() - 10.0, origin.y - 7.0 * scale), away);
        let player = Pen::level(&painter, foot, scale * (1.0 - 0.8 * away));
        for side in [-1.0, 1.0] {
            player.limb(palette.accent, &[(vec2(0.0, 56.0), 5.5), (vec2(5.0 * side, 3.0), 3.0)]);
        }
        player.limb(palette.accent, &[(vec2(0.0, 58.0), 7.0), (vec2(0.0, 86.0), 8.0)]);
        player.limb(palette.accent, &[(vec2(-2.0, 88.0), 3.2), (vec2(-14.0, 74.0), 2.6), (vec2(-24.0, 80.0), 2.2)]);
        player.limb(palette.accent, &[(vec2(0.0, 103.0), 6.5)]);
    }
    match moment.threat {
        Some(Action::Gunfire) => {
            let rays =
                (0..10_u8).map(|ray| Vec2::angled(0.63 * f32::from(ray)) * if ray % 2 == 0 { 17.0 } else { 10.0 });
            let centre = pen.place(vec2(-102.0, 104.0));
            painter.extend(rays.map(|ray| {
                Shape::line_segment(
                    [centre + ray * 0.3 * scale, centre + ray * scale],
                    Stroke::new(2.5 * scale, palette.edited),
                )
            }));
        }
        Some(_) => wolf(&Pen::level(&painter, pen.place(vec2(-108.0, 0.0)), scale), palette),
        None => {}
    }
    let size = (moment.breed.height_m / USUAL_HEIGHT_M).clamp(0.6, 1.15) as f32;
    figure::draw(&Pen::level(&painter, origin, scale * size), palette, moment);

    for (caption, anchor, corner, ink) in [
        (&moment.captions[0], Align2::LEFT_TOP, rect.left_top() + vec2(8.0, 5.0), palette.text),
        (&moment.captions[1], Align2::RIGHT_BOTTOM, rect.right_bottom() - vec2(8.0, 2.0), palette.muted),
    ] {
        let galley = fitted(ui, caption, theme::small(), ink, rect.width() - 16.0);
        painter.galley(anchor.anchor_size(corner, galley.size()).min, galley, ink);
    }
}

fn wolf(pen: &Pen, palette: &Palette) {
    for (hip, foot) in [(-14.0, -20.0), (-12.0, -8.0), (10.0, 6.0), (12.0, 19.0)] {
        pen.limb(palette.ghost, &[(vec2(hip, 24.0), 4.0), (vec2(foot, 2.0), 1.8)]);
    }
    pen.limb(
        palette.ghost,
        &[
            (vec2(-36.0, 16.0), 1.5),
            (vec2(-27.0, 24.0), 3.5),
            (vec2(-14.0, 28.0), 6.5),
            (vec2(9.0, 28.0), 8.5),
            (vec2(23.0, 28.0), 6.0),
            (vec2(36.0, 23.0), 2.0),
        ],
    );
    pen.limb(palette.ghost, &[(vec2(21.0, 32.0), 2.8), (vec2(19.0, 41.0), 0.6)]);
    pen.limb(palette.error, &[(vec2(26.0, 29.5), 1.1)]);
}

/// The ground, and a fence that passes as the horse moves.
fn field(painter: &Painter, palette: &Palette, rect: Rect, ground_y: f32, scale: f32, passed: f32) {
    painter.rect_filled(rect, CONTROL_RADIUS, palette.raised);
    painter.rect_filled(
        rect.with_min_y(ground_y - 8.0 * scale),
        CONTROL_RADIUS,
        palette.raised.lerp_to_gamma(palette.good, 0.14),
    );
    let timber = Stroke::new(3.0 * scale, palette.control);
    for height in [32.0, 54.0] {
        painter.hline(rect.x_range(), ground_y - height * scale, timber);
    }
    let posts = (0..40_u8).map(|post| rect.left() + (f32::from(post) * 70.0 + 30.0 - passed) * scale);
    for x in posts.take_while(|&x| x < rect.right()) {
        painter.vline(x, ground_y - 64.0 * scale..=ground_y - 8.0 * scale, timber);
    }
}
