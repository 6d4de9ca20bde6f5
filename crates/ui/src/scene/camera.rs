use egui::{Pos2, Rect, Response, vec2};
use glam::camera::lh::{proj::directx::perspective, view::look_at_mat4};
use glam::{Mat4, Vec3};

const FIELD_OF_VIEW_RAD: f32 = 0.6;
const RADIANS_PER_POINT: f32 = 0.006;

/// A camera that circles a point.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    yaw_rad: f32,
    pitch_rad: f32,
    zoom: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { yaw_rad: 2.05, pitch_rad: 0.42, zoom: 1.0 }
    }
}

impl Orbit {
    /// Drag to orbit, scroll or pinch to zoom, double-click to start again.
    pub fn steer(&mut self, response: &Response) {
        let drag = response.drag_delta() * RADIANS_PER_POINT;
        self.yaw_rad += drag.x;
        self.pitch_rad = (self.pitch_rad + drag.y).clamp(-1.5, 1.5);
        if response.hovered() {
            let (scroll, pinch) =
                response.ctx.input_mut(|input| (std::mem::take(&mut input.smooth_scroll_delta).y, input.zoom_delta()));
            self.zoom = (self.zoom * pinch * (scroll * 0.003).exp()).clamp(0.4, 8.0);
        }
        if response.double_clicked() {
            *self = Self::default();
        }
    }

    /// 0 with the whole scene in sight, rising to 1 on the way in.
    pub fn closeness(&self) -> f32 {
        ((self.zoom - 1.0) / 1.5).clamp(0.0, 1.0)
    }

    /// At a zoom of one, a path from −1 to 1 fills the view's width.
    pub fn lens(&self, focus: Vec3, rect: Rect) -> Lens {
        let aspect = rect.aspect_ratio().max(0.1);
        let distance = (0.3 + 1.04 / ((0.5 * FIELD_OF_VIEW_RAD).tan() * aspect.min(2.0))) / self.zoom;
        let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) = (self.yaw_rad.sin_cos(), self.pitch_rad.sin_cos());
        let eye = focus + Vec3::new(cos_yaw * cos_pitch, sin_yaw * cos_pitch, sin_pitch) * distance;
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

    /// How far along a line it comes closest to the pointer's ray. Nothing if the line is seen end on.
    pub fn along(&self, origin: Vec3, direction: Vec3, pointer: Pos2) -> Option<f32> {
        let screen = (pointer - self.rect.center()) / (0.5 * self.rect.size());
        let ray =
            (self.clip_from_world.inverse().project_point3(Vec3::new(screen.x, -screen.y, 0.9)) - self.eye).normalize();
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
            assert!((lens.along(Vec3::ZERO, Vec3::X, pointer).unwrap() - x).abs() < 1e-3);
        }
        assert!(lens.project(Vec3::X).unwrap().x > lens.project(Vec3::NEG_X).unwrap().x, "forward is to the right");
    }
}
