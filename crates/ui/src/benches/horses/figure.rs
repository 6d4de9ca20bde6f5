//! A horse from the side. It is drawn in its own units: X forward, Y up, with the withers about 100 high.

use super::pasture::Moment;
use crate::theme::{self, Palette};
use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use shakedown_sim::horse::{Coat, FULL_GAUGE, Fate, Gait};
use std::f32::consts::TAU;

/// What a rearing horse turns about.
const HIP: Vec2 = vec2(-36.0, 76.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pose {
    Standing,
    Grazing,
    Moving(Gait),
    Rearing,
    Stepping,
    Sliding,
    Shying,
    Lying,
}

struct Stride {
    per_second: f64,
    /// When each hoof lands, as a share of the stride: left hind, left fore, right hind, right fore.
    footfalls: [f32; 4],
    swing_rad: f32,
    bounce: f32,
}

impl Pose {
    fn stride(self) -> Stride {
        let (per_second, footfalls, swing_rad, bounce) = match self {
            Self::Moving(Gait::Walk) => (0.9, [0.0, 0.25, 0.5, 0.75], 0.28, 0.6),
            Self::Moving(Gait::Trot) => (1.4, [0.0, 0.5, 0.5, 0.0], 0.42, 2.0),
            Self::Moving(Gait::Canter) => (1.7, [0.0, 0.3, 0.3, 0.55], 0.55, 3.5),
            Self::Moving(Gait::Gallop) => (2.2, [0.0, 0.4, 0.15, 0.55], 0.75, 4.0),
            Self::Stepping => (1.0, [0.25, 0.75, 0.75, 0.25], 0.3, 1.0),
            _ => (0.0, [0.05, 0.45, 0.4, 0.1], 0.07, 0.0),
        };
        Stride { per_second, footfalls, swing_rad, bounce }
    }

    /// In the figure's units, so that the fence keeps pace with the hooves.
    pub fn ground_covered(self, time_s: f64) -> f64 {
        let stride = self.stride();
        if self == Self::Stepping { 0.0 } else { time_s * stride.per_second * f64::from(stride.swing_rad) * 260.0 }
    }

    pub fn words(self) -> String {
        match self {
            Self::Moving(gait) => return format!("at a {}", gait.key()),
            Self::Standing => "standing",
            Self::Grazing => "eating",
            Self::Rearing => "rearing",
            Self::Stepping => "stepping sideways",
            Self::Sliding => "sliding to a halt",
            Self::Shying => "shying",
            Self::Lying => "lying down",
        }
        .to_owned()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    scale: f32,
    tilt: Rot2,
}

impl<'a> Pen<'a> {
    pub fn level(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self { painter, origin, scale, tilt: Rot2::IDENTITY }
    }

    pub fn place(&self, point: Vec2) -> Pos2 {
        let point = HIP + self.tilt * (point - HIP);
        self.origin + vec2(point.x, -point.y) * self.scale
    }

    /// A chain of circles, each given with its radius, and the skin stretched between them.
    pub fn limb(&self, colour: Color32, joints: &[(Vec2, f32)]) {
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
    fn leg(&self, coat: Color32, hoof: Color32, is_hind: bool, phase: f32, swing_rad: f32) {
        let swing = swing_rad * (TAU * phase).cos();
        let fold = (-(TAU * phase).sin()).max(0.0) * swing_rad * 2.0;
        let down = |angle: f32, length: f32| vec2(angle.sin(), -angle.cos()) * length;
        let (top, thigh_radius) = if is_hind { (HIP, 15.0) } else { (vec2(30.0, 74.0), 11.0) };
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

/// The coat, and then the mane, tail and lower legs.
fn colours(coat: Coat) -> [Color32; 2] {
    theme::HORSE_COATS[coat as usize]
}

pub(super) fn draw(ground: &Pen, palette: &Palette, moment: &Moment) {
    let Moment { pose, state, breed, .. } = *moment;
    let (stride, [coat, points]) = (pose.stride(), colours(breed.coat));
    let cycle = (moment.clock_s * stride.per_second).fract() as f32;
    let (tilt_rad, lift) = match pose {
        Pose::Rearing => (0.62, 0.0),
        Pose::Shying => (0.3, 0.0),
        Pose::Sliding => (0.22, -14.0),
        Pose::Lying => (0.0, -52.0),
        _ => (0.0, stride.bounce * (TAU * cycle).sin()),
    };
    let upright = Pen { origin: ground.place(vec2(0.0, lift)), ..*ground };
    let pen = Pen { tilt: Rot2::from_angle(tilt_rad), ..upright };
    let legs = |pair: usize, coat| {
        let apart = pair as f32 * 0.09;
        match pose {
            Pose::Lying => {
                for x in [-34.0, 24.0] {
                    pen.limb(
                        coat,
                        &[
                            (vec2(x, 64.0), 9.0),
                            (vec2(x + 26.0 + 3.0 * pair as f32, 57.0), 3.8),
                            (vec2(x + 4.0, 54.0), 2.8),
                        ],
                    );
                }
            }
            Pose::Rearing | Pose::Shying => {
                ground.leg(coat, points, true, 0.1 + apart, 0.14);
                pen.leg(coat, points, false, 0.78 + apart, 0.85);
            }
            Pose::Sliding => {
                upright.leg(coat, points, true, apart * 0.3, 0.85);
                pen.leg(coat, points, false, apart * 0.3, 0.3);
            }
            _ => [pair, pair + 1]
                .into_iter()
                .for_each(|leg| pen.leg(coat, points, leg == pair, cycle - stride.footfalls[leg], stride.swing_rad)),
        }
    };
    legs(0, coat.lerp_to_gamma(Color32::BLACK, 0.3));

    // A happy horse carries its head and tail high with its ears pricked; a sullen or frightened one pins them.
    let spirit = if pose == Pose::Shying { 0.0 } else { (state.mood / FULL_GAUGE) as f32 };
    let flying = (stride.swing_rad * 22.0).max(if pose == Pose::Lying { 10.0 } else { 7.0 * spirit });
    let tail = [
        (vec2(-50.0, 90.0), 3.0),
        (vec2(-61.0 - 0.3 * flying, 84.0 + 0.3 * flying), 5.0),
        (vec2(-65.0 - flying, 62.0 + flying), 6.0),
        (vec2(-64.0 - 1.8 * flying, 38.0 + 2.0 * flying), 1.5),
    ];
    pen.limb(points, &tail);
    let (neck_rad, face_rad, neck_length) = match pose {
        Pose::Grazing => (-0.62, -1.3, 62.0),
        Pose::Lying if state.fate == Fate::Dead => (-0.42, -0.1, 52.0),
        Pose::Lying => (0.35, -0.9, 50.0),
        Pose::Shying => (1.05, -0.35, 50.0),
        _ => (
            0.5 + 0.5 * spirit - 0.4 * stride.swing_rad + 0.012 * stride.bounce * (TAU * cycle).cos(),
            -1.0 + 0.3 * spirit + 0.3 * stride.swing_rad,
            50.0,
        ),
    };
    let (neck, face) = (Vec2::angled(neck_rad), Vec2::angled(face_rad));
    let (base, crest, brow) = (vec2(32.0, 84.0), -neck.rot90(), -face.rot90());
    let poll = base + neck * neck_length;
    let middle = 0.5 * (base + poll) + crest * 2.0;
    pen.limb(
        points,
        &[(base + crest * 15.0 - neck * 4.0, 3.0), (middle + crest * 9.5, 5.5), (poll + crest * 6.0, 4.0)],
    );
    pen.limb(coat, &[(vec2(-35.0, 79.0), 20.5), (vec2(-2.0, 74.0), 20.5), (vec2(26.0, 77.0), 22.0)]);
    pen.limb(coat, &[(base, 17.0), (middle, 11.5), (poll, 8.0)]);
    pen.limb(coat, &[(poll + face * 6.0 - brow, 9.0), (poll + face * 22.0, 5.2), (poll + face * 29.0, 5.0)]);
    let ear = (brow * (0.1 + 1.1 * spirit) - face * (1.3 - 0.8 * spirit)).normalized();
    pen.limb(coat, &[(poll + brow * 5.0, 2.8), (poll + brow * 5.0 + ear * 13.0, 0.7)]);
    pen.limb(points, &[(poll + face * 30.0 + brow * 1.5, 1.1)]);
    let eye = poll + face * 7.5 + brow * 3.5;
    if pose == Pose::Shying {
        pen.limb(Color32::WHITE, &[(eye, 2.6)]);
    }
    if state.fate == Fate::Dead {
        pen.limb(Color32::BLACK, &[(eye - face * 2.0, 0.5), (eye + face * 2.0, 0.5)]);
    } else {
        pen.limb(Color32::BLACK, &[(eye, 1.4)]);
    }
    legs(2, coat);
    markings(&pen, breed.coat);
    tack_and_rider(&pen, palette, state.is_mounted.then_some(1.6 - 0.8 * stride.swing_rad - tilt_rad));
}

fn markings(pen: &Pen, coat: Coat) {
    match coat {
        Coat::Spotted => {
            for [x, y, radius] in [
                [-44.0, 85.0, 2.6],
                [-35.0, 92.0, 2.0],
                [-38.0, 76.0, 3.0],
                [-47.0, 72.0, 1.8],
                [20.0, 80.0, 2.2],
                [30.0, 72.0, 2.6],
                [4.0, 66.0, 2.4],
                [-12.0, 63.0, 1.8],
                [33.0, 88.0, 1.8],
            ] {
                pen.limb(colours(coat)[1], &[(vec2(x, y), radius)]);
            }
        }
        Coat::Pinto => {
            pen.limb(colours(Coat::Spotted)[0], &[(vec2(-41.0, 86.0), 8.0), (vec2(-35.0, 72.0), 6.0)]);
            pen.limb(
                colours(Coat::Spotted)[0],
                &[(vec2(30.0, 88.0), 6.0), (vec2(20.0, 74.0), 9.0), (vec2(6.0, 64.0), 6.0)],
            );
        }
        _ => {}
    }
}

/// `lean_rad` is of a rider's back, if there is one up.
fn tack_and_rider(pen: &Pen, palette: &Palette, lean_rad: Option<f32>) {
    pen.limb(theme::LEATHER, &[(vec2(-12.0, 97.0), 2.5), (vec2(0.0, 93.5), 3.5), (vec2(13.0, 98.0), 2.5)]);
    pen.limb(theme::LEATHER, &[(vec2(-20.0, 95.0), 2.0), (vec2(-20.0, 84.0), 6.5)]);
    let Some((hip, lean)) = lean_rad.map(|lean_rad| (vec2(0.0, 101.0), Vec2::angled(lean_rad))) else { return };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_gait_has_its_true_footfalls() {
        let beats = |gait| {
            let mut hooves: Vec<_> =
                Pose::Moving(gait).stride().footfalls.into_iter().zip(["LH", "LF", "RH", "RF"]).collect();
            hooves.sort_by(|a, b| a.0.total_cmp(&b.0));
            let beats = hooves
                .chunk_by(|a, b| a.0 == b.0)
                .map(|beat| beat.iter().map(|hoof| hoof.1).collect::<Vec<_>>().join("+"));
            beats.collect::<Vec<_>>().join(" ")
        };
        let all: Vec<_> = Gait::ALL.iter().map(|&gait| beats(gait)).collect();
        assert_eq!(all, ["LH LF RH RF", "LH+RF LF+RH", "LH LF+RH RF", "LH RH LF RF"]);
    }
}
