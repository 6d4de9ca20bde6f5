//! A plain description of a 3D view, which the host draws. Axes are Unreal's, and positions are scaled to
//! about ±1 before they lose precision to `f32`.

mod backdrop;
mod camera;
mod hulls;
mod mesh;

pub(crate) use camera::{Lens, Orbit};

use crate::desk::Desk;
use crate::theme::CARD_RADIUS;
use bytemuck::{Pod, Zeroable};
use egui::{Color32, Image, Rect, Ui};
use glam::{Mat4, Vec3};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub clip_from_world: Mat4,
    pub eye: Vec3,
    pub pixels_per_point: f32,
    pub background: Color32,
    /// Triangles that are lit and hide what is behind them.
    pub solid: Vec<Vertex>,
    pub lines: Vec<Line>,
    /// Triangles that add their light to what is behind them.
    pub glow: Vec<Vertex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    /// sRGB, with alpha premultiplied.
    pub colour: [u8; 4],
}

/// As wide on screen at any distance.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Line {
    pub from: [f32; 3],
    pub to: [f32; 3],
    pub width_points: f32,
    pub colour: [u8; 4],
}

impl Scene {
    pub(crate) fn new(lens: &Lens, pixels_per_point: f32, background: Color32) -> Self {
        let (clip_from_world, eye) = (lens.clip_from_world, lens.eye);
        Self {
            clip_from_world,
            eye,
            pixels_per_point,
            background,
            solid: Vec::new(),
            lines: Vec::new(),
            glow: Vec::new(),
        }
    }

    /// Has the host draw it, and shows it as a card.
    pub(crate) fn paint(&self, ui: &Ui, desk: &mut Desk, rect: Rect) {
        let size_px = (rect.size() * self.pixels_per_point).round();
        let texture = desk.host.render(self, [size_px.x as u32, size_px.y as u32]);
        Image::new((texture, rect.size())).corner_radius(CARD_RADIUS).paint_at(ui, rect);
    }

    pub(crate) fn line(&mut self, from: Vec3, to: Vec3, width_points: f32, colour: Color32) {
        self.lines.push(Line { from: from.into(), to: to.into(), width_points, colour: colour.to_array() });
    }
}
