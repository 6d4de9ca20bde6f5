//! The 3D view of space that the Flight and Gunnery benches share.

mod framing;
mod view;

pub(super) use framing::Framing;
pub(super) use view::{Camera, Overlay, SpaceView};

use crate::desk::Desk;
use crate::scene::Scene;
use egui::Color32;
use glam::{Affine3A, Vec3};
use shakedown_lab::catalog::Entry;
use shakedown_sim::ship::{Hull, ShipClass, ShipState};

/// Half the length that a hull is drawn at while its true size would be smaller.
pub(super) const ICON_SIZE: f32 = 0.12;

/// What a view shows.
pub(super) trait Subject {
    /// For screen readers.
    const NAME: &str;

    /// `zoom` is in powers of e. The view applies it, and it is given only so that the centre can follow it.
    fn framing(&self, camera: Camera, zoom: f64) -> Framing;
    fn has_target(&self) -> bool;
    /// The hull that the scale bar speaks of.
    fn craft(&self) -> Craft;
    fn build(&self, scene: &mut Scene, framing: Framing);
    fn status(&self, desk: &Desk) -> (String, Color32);
}

#[derive(Clone, Copy)]
pub(super) struct Craft {
    pub class: ShipClass,
    pub length_m: f64,
}

impl Craft {
    pub fn of(entry: &Entry) -> Self {
        entry.values().map_or(Self { class: ShipClass::Corvette, length_m: 1.0 }, |hull: &Hull| Self {
            class: hull.class,
            length_m: hull.length_m,
        })
    }

    /// Half its length in the scene: to scale, but never under `least`.
    pub fn size(&self, framing: &Framing, least: f32) -> f32 {
        ((0.5 * self.length_m / framing.radius_m) as f32).max(least)
    }
}

pub(super) fn placed(state: &ShipState, position: Vec3, size: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(size), state.attitude.as_quat().normalize(), position)
}
