//! The few solids that everything is built from.

use super::{Scene, Vertex};
use egui::Color32;
use glam::{Affine3A, Vec3};

/// The place along X, then the half width and half height there.
pub(super) type Ring = [f32; 3];

const BEVEL: f32 = 0.5;
const OUTLINE: [[f32; 2]; 8] = [
    [1.0, -BEVEL],
    [1.0, BEVEL],
    [BEVEL, 1.0],
    [-BEVEL, 1.0],
    [-1.0, BEVEL],
    [-1.0, -BEVEL],
    [-BEVEL, -1.0],
    [BEVEL, -1.0],
];

/// Along X through eight-sided rings, closed at both ends. `colour` is asked for each ring by its index.
pub(super) fn loft(into: &mut Vec<Vertex>, place: Affine3A, rings: &[Ring], colour: impl Fn(usize) -> Color32) {
    let last = rings.len() - 1;
    let tip = |index: usize| (index, [rings[index][0], 0.0, 0.0]);
    let closed: Vec<_> = [tip(0)].into_iter().chain(rings.iter().copied().enumerate()).chain([tip(last)]).collect();
    let corner = |(index, [x, width, height]): (usize, Ring), side: usize| {
        let [y, z] = OUTLINE[side % OUTLINE.len()];
        (place.transform_point3(Vec3::new(x, y * width, z * height)), colour(index).to_array())
    };
    for pair in closed.windows(2) {
        for side in 0..OUTLINE.len() {
            let quad =
                [corner(pair[0], side), corner(pair[0], side + 1), corner(pair[1], side + 1), corner(pair[1], side)];
            let normal = (quad[2].0 - quad[0].0).cross(quad[3].0 - quad[1].0).normalize_or_zero().into();
            into.extend([0, 1, 2, 0, 2, 3].map(|at| Vertex {
                position: quad[at].0.into(),
                normal,
                colour: quad[at].1,
            }));
        }
    }
}

impl Scene {
    /// A flat convex face. One with no normal is not lit, and shows its colour as it is.
    fn face(&mut self, corners: &[Vec3], normal: Vec3, colour: Color32) {
        let vertex =
            |index: usize| Vertex { position: corners[index].into(), normal: normal.into(), colour: colour.to_array() };
        self.solid.extend((2..corners.len()).flat_map(|last| [0, last - 1, last]).map(vertex));
    }

    pub(crate) fn floor(&mut self, corners: [Vec3; 4], colour: Color32) {
        self.face(&corners, Vec3::ZERO, colour);
    }

    /// A convex outline in X and Z, drawn out from one Y to another.
    pub(crate) fn prism(&mut self, place: Affine3A, outline: &[[f32; 2]], across: [f32; 2], colour: Color32) {
        let [near, far] = across
            .map(|y| outline.iter().map(|&[x, z]| place.transform_point3(Vec3::new(x, y, z))).collect::<Vec<_>>());
        let sideways = (far[0] - near[0]).normalize_or_zero();
        self.face(&near, sideways, colour);
        self.face(&far, sideways, colour);
        for (from, to) in (0..outline.len()).map(|from| (from, (from + 1) % outline.len())) {
            self.face(
                &[near[from], near[to], far[to], far[from]],
                (near[to] - near[from]).cross(sideways).normalize_or_zero(),
                colour,
            );
        }
    }
}
