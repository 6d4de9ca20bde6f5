//! Draws a scene into a texture of its own, with depth and antialiasing, which egui then shows as an image.

mod pipelines;
mod target;

use eframe::egui_wgpu::RenderState;
use pipelines::Pipelines;
use shakedown_ui::scene::Scene;
use target::Target;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

pub struct Renderer {
    state: RenderState,
    pipelines: Pipelines,
    target: Target,
    drawn: Option<Scene>,
}

impl Renderer {
    pub fn new(state: RenderState) -> Self {
        state.device.set_device_lost_callback(|_, _| super::dom::show_failure("gpu-lost"));
        Self { pipelines: Pipelines::new(&state.device), target: Target::new(&state, [1, 1], None), drawn: None, state }
    }

    pub fn render(&mut self, scene: &Scene, size_px: [u32; 2]) -> egui::TextureId {
        let size_px = size_px.map(|side| side.clamp(1, self.state.device.limits().max_texture_dimension_2d));
        if size_px != self.target.size_px {
            (self.target, self.drawn) = (Target::new(&self.state, size_px, Some(&self.target)), None);
        }
        if self.drawn.as_ref() != Some(scene) {
            self.draw(scene);
            self.drawn = Some(scene.clone());
        }
        self.target.id
    }

    fn draw(&self, scene: &Scene) {
        let RenderState { device, queue, .. } = &self.state;
        let [width, height] = self.target.size_px.map(|side| side as f32);
        let view = [
            &scene.clip_from_world.to_cols_array()[..],
            &scene.eye.extend(scene.pixels_per_point).to_array(),
            &[width, height, 0.0, 0.0],
        ];
        queue.write_buffer(&self.pipelines.view, 0, bytemuck::cast_slice(&view.concat()));

        let (solid, lines, glow) = (scene.solid.len() as u32, scene.lines.len() as u32, scene.glow.len() as u32);
        let layers = [
            (&self.pipelines.solid, bytemuck::cast_slice(&scene.solid), solid, 1),
            (&self.pipelines.lines, bytemuck::cast_slice(&scene.lines), 4, lines),
            (&self.pipelines.glow, bytemuck::cast_slice(&scene.glow), glow, 1),
        ];
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let mut buffers = Vec::new();
        let mut pass = self.target.begin(&mut encoder, scene.background);
        pass.set_bind_group(0, &self.pipelines.bindings, &[]);
        for (pipeline, contents, vertices, instances) in layers.into_iter().filter(|layer| layer.2 * layer.3 > 0) {
            let buffer = device.create_buffer_init(&BufferInitDescriptor {
                label: None,
                contents,
                usage: wgpu::BufferUsages::VERTEX,
            });
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..vertices, 0..instances);
            buffers.push(buffer);
        }
        drop(pass);
        queue.submit([encoder.finish()]);
        // WebGPU would otherwise keep them until JavaScript's next collection.
        buffers.iter().for_each(wgpu::Buffer::destroy);
    }
}
