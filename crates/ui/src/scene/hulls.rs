//! A shape for each class of ship, nose along +X and two units long.

use super::Scene;
use super::mesh::{Ring, loft};
use crate::theme::{HULL_MACHINERY, PLUME};
use egui::Color32;
use glam::{Affine3A, Vec3};
use shakedown_sim::ship::ShipClass;

struct Shape {
    body: &'static [Ring],
    /// Each at an offset in Y and Z, and again mirrored if it is off the centre line.
    parts: &'static [([f32; 2], &'static [Ring])],
    nozzles: &'static [[f32; 2]],
    nozzle_radius: f32,
}

fn shape(class: ShipClass) -> Shape {
    match class {
        ShipClass::Skiff => Shape {
            body: &[[-0.75, 0.2, 0.16], [-0.4, 0.3, 0.2], [0.3, 0.22, 0.15], [1.0, 0.03, 0.02]],
            parts: &[
                ([0.0, 0.16], &[[-0.1, 0.1, 0.06], [0.2, 0.11, 0.08], [0.55, 0.03, 0.0]]),
                ([0.38, 0.0], &[[-0.8, 0.22, 0.025], [-0.55, 0.2, 0.04], [0.0, 0.0, 0.0]]),
            ],
            nozzles: &[[0.0, 0.0]],
            nozzle_radius: 0.17,
        },
        ShipClass::Corvette => Shape {
            body: &[
                [-0.75, 0.18, 0.16],
                [-0.6, 0.25, 0.22],
                [-0.1, 0.25, 0.22],
                [0.0, 0.19, 0.17],
                [0.6, 0.17, 0.14],
                [1.0, 0.06, 0.04],
            ],
            parts: &[
                ([0.0, 0.18], &[[0.05, 0.08, 0.05], [0.35, 0.08, 0.06], [0.5, 0.04, 0.0]]),
                ([0.29, 0.0], &[[-0.7, 0.07, 0.1], [-0.25, 0.08, 0.12], [-0.05, 0.02, 0.04]]),
            ],
            nozzles: &[[0.0, 0.0]],
            nozzle_radius: 0.19,
        },
        ShipClass::Frigate => Shape {
            body: &[
                [-0.75, 0.28, 0.17],
                [-0.3, 0.3, 0.2],
                [-0.2, 0.13, 0.12],
                [0.3, 0.13, 0.12],
                [0.4, 0.24, 0.18],
                [0.85, 0.22, 0.15],
                [1.0, 0.12, 0.07],
            ],
            parts: &[
                ([0.0, 0.25], &[[-0.65, 0.05, 0.1], [-0.45, 0.07, 0.12], [-0.35, 0.04, 0.03]]),
                ([0.2, 0.0], &[[-0.18, 0.04, 0.04], [-0.12, 0.09, 0.09], [0.22, 0.09, 0.09], [0.28, 0.04, 0.04]]),
            ],
            nozzles: &[[0.15, 0.0], [-0.15, 0.0]],
            nozzle_radius: 0.13,
        },
        ShipClass::Capital => Shape {
            body: &[[-0.75, 0.27, 0.25], [-0.35, 0.3, 0.28], [-0.25, 0.21, 0.19], [0.55, 0.19, 0.17], [0.75, 0.1, 0.1]],
            parts: &[
                ([0.0, 0.0], &[[0.7, 0.045, 0.045], [1.15, 0.035, 0.035]]),
                ([0.0, 0.3], &[[-0.6, 0.1, 0.12], [-0.4, 0.12, 0.14], [-0.2, 0.06, 0.02]]),
                ([0.29, 0.0], &[[-0.3, 0.08, 0.13], [0.45, 0.08, 0.13], [0.7, 0.02, 0.05]]),
            ],
            nozzles: &[[0.13, 0.12], [-0.13, 0.12], [0.13, -0.12], [-0.13, -0.12]],
            nozzle_radius: 0.11,
        },
    }
}

impl Scene {
    /// `plume` is from 0, with the engine off, to 1.
    pub(crate) fn hull(&mut self, class: ShipClass, place: Affine3A, plating: Color32, plume: f32) {
        let Shape { body, parts, nozzles, nozzle_radius: radius } = shape(class);
        let offset = |y: f32, z: f32| place * Affine3A::from_translation(Vec3::new(0.0, y, z));
        let machinery = HULL_MACHINERY * plating;
        loft(&mut self.solid, place, body, |_| plating);
        for &([y, z], rings) in parts {
            for y in if y == 0.0 { vec![y] } else { vec![y, -y] } {
                loft(&mut self.solid, offset(y, z), rings, |_| machinery);
            }
        }
        for &[y, z] in nozzles {
            loft(&mut self.solid, offset(y, z), &[[-1.0, radius, radius], [-0.75, 0.5 * radius, 0.5 * radius]], |_| {
                machinery
            });
            for (length, width, colour) in
                [(2.4, 1.0, PLUME), (1.3, 0.55, Color32::WHITE)].into_iter().filter(|_| plume > 0.0)
            {
                let ring = |back: f32, swell: f32| {
                    [-1.0 - back * length * plume, radius * width * swell, radius * width * swell]
                };
                let strength = |ring: usize| colour.gamma_multiply([0.0, 0.3, 0.55][ring] * plume).additive();
                loft(&mut self.glow, offset(y, z), &[ring(1.0, 0.1), ring(0.2, 1.1), ring(0.0, 0.8)], strength);
            }
        }
    }
}
