//! Solids lofted along X through eight-sided rings.

use super::Vertex;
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

/// Flat faces, closed at both ends. `colour` is asked for each ring by its index.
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
