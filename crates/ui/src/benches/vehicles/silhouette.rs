//! A vehicle's shape in its colours, drawn flat or built as a solid.

use super::outlines::{Outline, Piece, outline};
use crate::desk::Desk;
use crate::scene::Scene;
use crate::theme::{GLASS, Palette, TAIL_LAMP, TYRE};
use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use glam::{Affine3A, Vec3};
use shakedown_lab::catalog::Entry;
use shakedown_sim::vehicle::{Body, Domain, Part, PartKind, Vehicle};

#[derive(Clone, Copy)]
pub(super) struct Livery {
    outline: &'static Outline,
    pub paint: Color32,
    decal: Option<Color32>,
}

impl Livery {
    pub fn of_body(body: Body, domain: Domain, paint: Color32) -> Self {
        Self { outline: outline(body, domain), paint, decal: None }
    }

    pub fn plain(entry: &Entry, paint: Color32) -> Self {
        let (body, domain) =
            entry.values().map_or((Body::Car, Domain::Modern), |vehicle: &Vehicle| (vehicle.body, vehicle.domain));
        Self::of_body(body, domain, paint)
    }

    /// In the paint and the decal that it wears.
    pub fn as_fitted(desk: &Desk, entry: &Entry) -> Self {
        let colour = |slot| {
            let [red, green, blue] =
                desk.document.tuned.values::<Part>(entry.values::<Vehicle>()?.part(slot)?)?.rgb()?;
            Some(Color32::from_rgb(red, green, blue))
        };
        Self {
            decal: colour(PartKind::Decal),
            ..Self::plain(entry, colour(PartKind::Paint).unwrap_or(desk.palette.accent))
        }
    }

    pub fn painted(self, paint: Color32) -> Self {
        Self { paint, decal: None, ..self }
    }

    /// A band along the middle of the main piece.
    fn stripe(&self) -> [[f32; 2]; 4] {
        let span = |axis: usize| self.outline.body[0].iter().map(move |corner| f32::from(corner[axis]));
        let at = |axis, share: f32| {
            span(axis).fold(100.0, f32::min) * (1.0 - share) + span(axis).fold(0.0, f32::max) * share
        };
        [[at(0, 0.3), at(1, 0.48)], [at(0, 0.32), at(1, 0.68)], [at(0, 0.72), at(1, 0.68)], [at(0, 0.7), at(1, 0.48)]]
    }

    /// `nose` is on the ground under the front of the vehicle.
    pub fn draw(&self, painter: &Painter, palette: &Palette, nose: Pos2, length: f32, distance_m: f64) {
        let unit = length / 100.0;
        let place = |[x, y]: [f32; 2]| nose + vec2(x - 100.0, -y) * unit;
        let corners = |piece: &Piece| piece.iter().map(|corner| place(corner.map(f32::from))).collect();
        // An edge keeps black paint in sight on a dark page, and white on a light one.
        let edge = self.paint.lerp_to_gamma(palette.text, 0.35);
        painter.extend(
            self.outline.body.iter().map(|piece| Shape::convex_polygon(corners(piece), edge, Stroke::new(2.0, edge))),
        );
        for (pieces, fill) in
            [(self.outline.body, self.paint), (self.outline.windows, edge.lerp_to_gamma(palette.page, 0.7))]
        {
            painter.extend(pieces.iter().map(|piece| Shape::convex_polygon(corners(piece), fill, Stroke::NONE)));
        }
        painter.extend(
            self.decal.map(|decal| Shape::convex_polygon(self.stripe().map(place).into(), decal, Stroke::NONE)),
        );
        let spoke = Vec2::angled((distance_m * 0.25 % std::f64::consts::TAU) as f32);
        for wheel in self.outline.wheels.iter().map(|wheel| wheel.map(f32::from)) {
            let (centre, radius, rim) = (place(wheel), wheel[1] * unit, Stroke::new(1.5_f32.max(0.8 * unit), edge));
            painter.circle(centre, radius - 0.5 * rim.width, palette.page, rim);
            painter.line_segment([centre - spoke * 0.5 * radius, centre + spoke * 0.5 * radius], rim);
        }
    }

    /// A body, and a cabin on it that is all glass from the front and the back.
    fn has_cabin(&self) -> bool {
        self.outline.body.len() == 2 && !self.outline.wheels.is_empty()
    }

    fn build_roof_and_lamps(&self, scene: &mut Scene, place: Affine3A) {
        let (beam, cabin) = (f32::from(self.outline.beam), self.outline.body[1]);
        let top = cabin.iter().map(|corner| corner[1]).max().unwrap_or(0);
        let mut roof: Vec<_> =
            cabin.iter().filter(|corner| corner[1] + 4 >= top).map(|&[x, y]| [x.into(), f32::from(y) + 1.0]).collect();
        roof.extend([roof[roof.len() - 1], roof[0]].map(|[x, _]| [x, f32::from(top) - 3.0]));
        scene.prism(place, &roof, [-0.85 * beam, 0.85 * beam], self.paint);
        for across in [[-0.9 * beam, -0.5 * beam], [0.5 * beam, 0.9 * beam]] {
            scene.prism(place, &[[-0.6, 11.0], [-0.6, 14.0], [3.0, 14.0], [3.0, 11.0]], across, TAIL_LAMP);
        }
    }

    /// One unit long, with its middle on the ground at the origin of `place`.
    pub fn build(&self, scene: &mut Scene, place: Affine3A) {
        let tail = self
            .outline
            .body
            .iter()
            .flat_map(|piece| piece.iter())
            .map(|corner| f32::from(corner[0]))
            .fold(100.0, f32::min);
        let place = place
            * Affine3A::from_scale(Vec3::splat(0.01))
            * Affine3A::from_translation(Vec3::NEG_X * (50.0 + 0.5 * tail));
        let (beam, corners) = (f32::from(self.outline.beam), |piece: &Piece| {
            piece.iter().map(|corner| corner.map(f32::from)).collect::<Vec<_>>()
        });
        for (index, piece) in self.outline.body.iter().enumerate() {
            let half = if index == 0 { beam } else { 0.82 * beam };
            scene.prism(
                place,
                &corners(piece),
                [-half, half],
                if index == 1 && self.has_cabin() { GLASS } else { self.paint },
            );
        }
        if self.has_cabin() {
            self.build_roof_and_lamps(scene, place);
        }
        for piece in self.outline.windows.iter().filter(|_| !self.has_cabin()) {
            scene.prism(place, &corners(piece), [-0.85 * beam, 0.85 * beam], GLASS);
        }
        self.decal.into_iter().for_each(|decal| scene.prism(place, &self.stripe(), [-1.02 * beam, 1.02 * beam], decal));
        for [x, radius] in self.outline.wheels.iter().map(|wheel| wheel.map(f32::from)) {
            let rim: Vec<_> = (0..12_u8)
                .map(|step| Vec2::angled(f32::from(step) * std::f32::consts::TAU / 12.0) * radius)
                .map(|at| [x + at.x, radius + at.y])
                .collect();
            let sides: &[[f32; 2]] =
                if beam < 6.0 { &[[-1.5, 1.5]] } else { &[[-beam - 2.0, -beam + 5.0], [beam - 5.0, beam + 2.0]] };
            sides.iter().for_each(|&across| scene.prism(place, &rim, across, TYRE));
        }
    }
}
