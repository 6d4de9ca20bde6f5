//! A horse from the side. It is drawn in its own units: X forward, Y up, with the withers about 100 high.

use crate::theme::{CONTROL_RADIUS, Palette};
use crate::widgets::describe;
use egui::accesskit::Role;
use egui::{Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};
use shakedown_sim::horse::{Care, Gait};
use std::f32::consts::TAU;

struct Stride {
    per_second: f64,
    /// When each hoof lands, as a share of the stride: far hind, far fore, near hind, near fore.
    footfalls: [f32; 4],
    swing_rad: f32,
    bounce: f32,
}

fn stride(gait: Option<Gait>) -> Stride {
    let (per_second, footfalls, swing_rad, bounce) = match gait {
        None => (0.0, [0.05, 0.45, 0.4, 0.1], 0.07, 0.0),
        Some(Gait::Walk) => (0.9, [0.0, 0.25, 0.5, 0.75], 0.28, 0.6),
        Some(Gait::Trot) => (1.4, [0.0, 0.5, 0.5, 0.0], 0.42, 2.0),
        Some(Gait::Canter) => (1.7, [0.0, 0.3, 0.3, 0.55], 0.55, 3.5),
        Some(Gait::Gallop) => (2.2, [0.0, 0.4, 0.15, 0.55], 0.75, 4.0),
    };
    Stride { per_second, footfalls, swing_rad, bounce }
}

struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    scale: f32,
}

impl Pen<'_> {
    fn place(&self, point: Vec2) -> Pos2 {
        self.origin + vec2(point.x, -point.y) * self.scale
    }

    /// A chain of circles, each given with its radius, and the skin stretched between them.
    fn limb(&self, colour: Color32, joints: &[(Vec2, f32)]) {
        for &(centre, radius) in joints {
            self.painter.circle_filled(self.place(centre), radius * self.scale, colour);
        }
        for pair in joints.windows(2) {
            let [(from, from_radius), (to, to_radius)] = [pair[0], pair[1]];
            let (along, taper) =
                ((to - from).normalized(), ((from_radius - to_radius) / (to - from).length()).clamp(-0.99, 0.99));
            let side = |sign: f32| along * taper + along.rot90() * sign * (1.0 - taper * taper).sqrt();
            let corners = [
                from + side(1.0) * from_radius,
                to + side(1.0) * to_radius,
                to + side(-1.0) * to_radius,
                from + side(-1.0) * from_radius,
            ];
            self.painter.add(Shape::convex_polygon(
                corners.map(|corner| self.place(corner)).into(),
                colour,
                Stroke::NONE,
            ));
        }
    }

    /// `phase` is 0 as the hoof lands, in front; the leg folds as it comes forward again.
    fn leg(&self, coat: Color32, hoof: Color32, is_hind: bool, phase: f32, stride: &Stride) {
        let swing = stride.swing_rad * (TAU * phase).cos();
        let fold = (-(TAU * phase).sin()).max(0.0) * stride.swing_rad * 2.0;
        let down = |angle: f32, length: f32| vec2(angle.sin(), -angle.cos()) * length;
        let (top, thigh_radius) = if is_hind { (vec2(-36.0, 76.0), 15.0) } else { (vec2(30.0, 74.0), 11.0) };
        let elbow = top + down(0.6 * swing + if is_hind { 0.22 } else { -0.1 }, 19.0);
        let knee = elbow + if is_hind { down(swing - 0.5 - 0.2 * fold, 25.0) } else { down(swing + 0.4 * fold, 24.0) };
        let lower = if is_hind { swing + 0.5 * fold } else { swing - fold };
        let fetlock = knee + down(lower, if is_hind { 26.0 } else { 22.0 });
        let toe = fetlock + down(lower + 0.45 - fold, 6.5);
        self.limb(
            coat,
            &[
                (top, thigh_radius),
                (elbow, if is_hind { 9.0 } else { 6.2 }),
                (knee, 3.7),
                (knee + down(lower, 6.0), 2.6),
                (fetlock, 2.9),
            ],
        );
        self.limb(hoof, &[(fetlock, 2.9), (toe, 3.5)]);
    }
}

pub(super) fn draw(ui: &Ui, palette: &Palette, rect: Rect, gait: Option<Gait>, care: Option<Care>, time_s: f64) {
    let doing = gait.map_or("standing".to_owned(), |gait| format!("at a {}", gait.key()));
    describe(
        &ui.interact(rect, ui.scope_id().with("horse"), Sense::hover()),
        Role::Image,
        &format!("The horse, {doing}"),
    );
    let (painter, stride) = (ui.painter_at(rect), stride(gait));
    let scale = (rect.height() / 168.0).min(rect.width() / 200.0);
    let ground_y = (rect.center().y + 68.0 * scale).min(rect.bottom() - 10.0);
    let strides = time_s * stride.per_second;
    field(&painter, palette, rect, ground_y, scale, (strides * f64::from(stride.swing_rad) * 260.0 % 70.0) as f32);

    let cycle = strides.fract() as f32;
    let pen = Pen {
        painter: &painter,
        origin: pos2(rect.center().x - 10.0 * scale, ground_y - stride.bounce * (TAU * cycle).sin() * scale),
        scale,
    };
    let (coat, points) = (palette.horse_coat, palette.horse_points);
    let legs = |pair: usize, coat| {
        for (leg, is_hind) in [(pair, true), (pair + 1, false)] {
            pen.leg(coat, points, is_hind, cycle - stride.footfalls[leg], &stride);
        }
    };
    legs(0, coat.lerp_to_gamma(points, 0.55));
    let flying = stride.swing_rad * 22.0;
    pen.limb(
        points,
        &[
            (vec2(-50.0, 90.0), 3.0),
            (vec2(-61.0 - 0.3 * flying, 84.0 + 0.3 * flying), 5.0),
            (vec2(-65.0 - flying, 62.0 + flying), 6.0),
            (vec2(-64.0 - 1.8 * flying, 38.0 + 2.0 * flying), 1.5),
        ],
    );

    let neck_rad = if care == Some(Care::Feed) {
        -0.62
    } else {
        0.9 - 0.45 * stride.swing_rad + 0.012 * stride.bounce * (TAU * cycle).cos()
    };
    let (neck, face) = (
        Vec2::angled(neck_rad),
        Vec2::angled(if care == Some(Care::Feed) { -1.3 } else { -0.8 + 0.3 * stride.swing_rad }),
    );
    let (base, crest) = (vec2(32.0, 84.0), -neck.rot90());
    let poll = base + neck * if care == Some(Care::Feed) { 62.0 } else { 50.0 };
    let middle = 0.5 * (base + poll) + crest * 2.0;
    pen.limb(
        points,
        &[(base + crest * 15.0 - neck * 4.0, 3.0), (middle + crest * 9.5, 5.5), (poll + crest * 6.0, 4.0)],
    );
    pen.limb(coat, &[(vec2(-35.0, 79.0), 20.5), (vec2(-2.0, 74.0), 20.5), (vec2(26.0, 77.0), 22.0)]);
    pen.limb(coat, &[(base, 17.0), (middle, 11.5), (poll, 8.0)]);
    let brow = -face.rot90();
    pen.limb(coat, &[(poll + face * 6.0 - brow, 9.0), (poll + face * 22.0, 5.2), (poll + face * 29.0, 5.0)]);
    pen.limb(coat, &[(poll + brow * 4.0, 2.8), (poll + brow * 8.0 - face * 11.0, 0.7)]);
    pen.limb(points, &[(poll + face * 30.0 + brow * 1.5, 1.1)]);
    pen.limb(Color32::BLACK, &[(poll + face * 7.5 + brow * 3.5, 1.4)]);
    legs(2, coat);
    if gait.is_some() {
        pen.limb(points, &[(vec2(-12.0, 97.0), 2.5), (vec2(0.0, 93.5), 3.5), (vec2(13.0, 98.0), 2.5)]);
        let (hip, lean) = (vec2(0.0, 101.0), Vec2::angled(1.6 - 0.8 * stride.swing_rad));
        pen.limb(
            palette.accent,
            &[
                (hip + lean * 24.0, 5.5),
                (hip, 6.0),
                (vec2(14.0, 83.0), 4.2),
                (vec2(8.0, 63.0), 2.8),
                (vec2(14.0, 61.0), 2.0),
            ],
        );
        pen.limb(
            palette.accent,
            &[(hip + lean * 24.0, 3.2), (hip + lean * 13.0 + vec2(8.0, 0.0), 2.6), (vec2(27.0, 110.0), 2.0)],
        );
        pen.limb(palette.accent, &[(hip + lean * 36.0, 5.5)]);
    }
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
