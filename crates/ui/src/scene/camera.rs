use crate::widgets::{arrow_moves, describe, focus_ring};
use egui::accesskit::Role;
use egui::{Key, Pos2, Rect, Sense, Ui, vec2};
use glam::camera::lh::{proj::directx::perspective, view::look_at_mat4};
use glam::{Mat4, Vec3};

const FIELD_OF_VIEW_RAD: f32 = 0.6;
const RADIANS_PER_POINT: f32 = 0.006;
const POINTS_PER_KEY: f32 = 15.0;
const ZOOM_PER_KEY: f32 = 1.25;

/// A camera that circles a point.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// Yaw and pitch at the start.
    home_rad: [f32; 2],
    yaw_rad: f32,
    pitch_rad: f32,
    zoom: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self::at([2.05, 0.42])
    }
}

impl Orbit {
    fn at(home_rad: [f32; 2]) -> Self {
        Self { home_rad, yaw_rad: home_rad[0], pitch_rad: home_rad[1], zoom: 1.0 }
    }

    pub fn from_behind() -> Self {
        Self::at([std::f32::consts::PI, 0.17])
    }

    /// Drag in `rect` to orbit, scroll or pinch to zoom, double-click to start again. Returns whether it did that.
    /// With the keyboard, the arrows orbit, + and − zoom, and Home starts again.
    pub fn steer_in(&mut self, ui: &Ui, rect: Rect, name: &str) -> bool {
        let response = ui.interact(rect, ui.scope_id().with(name), Sense::click_and_drag());
        describe(&response, Role::Image, name);
        focus_ring(ui, &response);
        let [right, up] = arrow_moves(&response).map(|steps| steps as f32 * POINTS_PER_KEY);
        let drag = (response.drag_delta() + vec2(right, -up)) * RADIANS_PER_POINT;
        let pressed =
            |key| response.has_focus() && ui.input(|input| !input.modifiers.command && input.key_pressed(key));
        let steps = f32::from(pressed(Key::Plus) || pressed(Key::Equals)) - f32::from(pressed(Key::Minus));
        let mut zoom = ZOOM_PER_KEY.powf(steps);
        self.yaw_rad += drag.x;
        self.pitch_rad = (self.pitch_rad + drag.y).clamp(-1.5, 1.5);
        if response.hovered() {
            let (scroll, pinch) =
                response.ctx.input_mut(|input| (std::mem::take(&mut input.smooth_scroll_delta).y, input.zoom_delta()));
            zoom *= pinch * (scroll * 0.003).exp();
        }
        self.zoom = (self.zoom * zoom).clamp(0.4, 8.0);
        let starts_again = response.double_clicked() || pressed(Key::Home);
        if starts_again {
            *self = Self::at(self.home_rad);
        }
        starts_again
    }

    /// For a view that zooms by changing what the scene holds, and so keeps its distance.
    pub fn take_zoom(&mut self) -> f32 {
        std::mem::replace(&mut self.zoom, 1.0)
    }

    /// At a zoom of one, a path from −1 to 1 fills the view's width.
    pub fn lens(&self, focus: Vec3, rect: Rect) -> Lens {
        let across = (0.5 * FIELD_OF_VIEW_RAD).tan() * rect.aspect_ratio().clamp(0.1, 2.0);
        self.lens_at(focus, 0.0, 0.3 + 1.04 / across, rect)
    }

    /// Turns with a subject that faces `heading_rad`, and keeps above the ground.
    pub fn chase(&mut self, focus: Vec3, heading_rad: f32, distance: f32, rect: Rect) -> Lens {
        (self.pitch_rad, self.zoom) = (self.pitch_rad.max(0.02), self.zoom.min(2.5));
        self.lens_at(focus, heading_rad, distance, rect)
    }

    fn lens_at(&self, focus: Vec3, turned_rad: f32, distance: f32, rect: Rect) -> Lens {
        let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) =
            ((self.yaw_rad + turned_rad).sin_cos(), self.pitch_rad.sin_cos());
        let eye = focus + Vec3::new(cos_yaw * cos_pitch, sin_yaw * cos_pitch, sin_pitch) * distance / self.zoom;
        let aspect = rect.aspect_ratio().max(0.1);
        let clip_from_world = perspective(FIELD_OF_VIEW_RAD, aspect, 0.03, 120.0) * look_at_mat4(eye, focus, Vec3::Z);
        Lens { clip_from_world, eye, rect }
    }
}

/// Between the scene and the screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub clip_from_world: Mat4,
    pub eye: Vec3,
    rect: Rect,
}

impl Lens {
    /// Nothing for a point that is out of sight.
    pub fn project(&self, point: Vec3) -> Option<Pos2> {
        let clip = self.clip_from_world * point.extend(1.0);
        let at = self.rect.center() + vec2(clip.x, -clip.y) / clip.w * 0.5 * self.rect.size();
        (clip.w > 0.0 && self.rect.contains(at)).then_some(at)
    }

    /// At the scene's origin.
    pub fn points_per_unit(&self) -> f32 {
        0.5 * self.rect.height() / ((0.5 * FIELD_OF_VIEW_RAD).tan() * self.eye.length())
    }

    fn ray(&self, pointer: Pos2) -> Vec3 {
        let screen = (pointer - self.rect.center()) / (0.5 * self.rect.size());
        (self.clip_from_world.inverse().project_point3(Vec3::new(screen.x, -screen.y, 0.9)) - self.eye).normalize()
    }

    /// Where the pointer is on a level plane. Nothing at or over its horizon.
    pub fn on_level(&self, height: f32, pointer: Pos2) -> Option<Vec3> {
        let ray = self.ray(pointer);
        Some((height - self.eye.z) / ray.z)
            .filter(|distance| (0.0..30.0).contains(distance))
            .map(|distance| self.eye + ray * distance)
    }

    /// How far along a line it comes closest to the pointer's ray. Nothing if the line is seen end on.
    pub fn along(&self, origin: Vec3, direction: Vec3, pointer: Pos2) -> Option<f32> {
        let ray = self.ray(pointer);
        let (to_eye, alike) = (self.eye - origin, ray.dot(direction));
        let sine_squared = 1.0 - alike * alike;
        (sine_squared > 0.01).then(|| (to_eye.dot(direction) - alike * to_eye.dot(ray)) / sine_squared)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pointer_on_a_line_finds_its_place_along_it() {
        let lens = Orbit::default().lens(Vec3::ZERO, Rect::from_min_size(Pos2::new(300.0, 150.0), vec2(850.0, 440.0)));
        for x in [-1.0, -0.3, 0.0, 1.0] {
            let pointer = lens.project(Vec3::X * x).expect("the whole path is in sight");
            assert!(lens.on_level(0.0, pointer).unwrap().distance(Vec3::X * x) < 1e-2);
            assert!((lens.along(Vec3::ZERO, Vec3::X, pointer).unwrap() - x).abs() < 1e-3);
        }
        assert!(lens.project(Vec3::X).unwrap().x > lens.project(Vec3::NEG_X).unwrap().x, "forward is to the right");
    }
}
