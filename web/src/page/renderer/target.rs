use eframe::egui_wgpu::RenderState;
use wgpu::{TextureFormat, TextureUsages};

/// egui reads a texture's values as sRGB without conversion, so the format must not convert either.
pub const COLOUR_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth24Plus;
/// The one count above 1 that both WebGPU and WebGL2 promise.
pub const SAMPLES: u32 = 4;

pub struct Target {
    pub id: egui::TextureId,
    pub size_px: [u32; 2],
    multisampled: wgpu::TextureView,
    depth: wgpu::TextureView,
    resolved: wgpu::TextureView,
}

impl Target {
    /// A target that replaces another takes over its id.
    pub fn new(state: &RenderState, size_px: [u32; 2], replacing: Option<&Self>) -> Self {
        let view = |format, sample_count, usage| {
            let descriptor = wgpu::TextureDescriptor {
                label: Some("scene"),
                size: wgpu::Extent3d { width: size_px[0], height: size_px[1], depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: TextureUsages::RENDER_ATTACHMENT | usage,
                view_formats: &[],
            };
            state.device.create_texture(&descriptor).create_view(&wgpu::TextureViewDescriptor::default())
        };
        let resolved = view(COLOUR_FORMAT, 1, TextureUsages::TEXTURE_BINDING);
        let (mut egui, filter) = (state.renderer.write(), wgpu::FilterMode::Linear);
        let id = match replacing {
            Some(old) => {
                egui.update_egui_texture_from_wgpu_texture(&state.device, &resolved, filter, old.id);
                [&old.multisampled, &old.depth, &old.resolved].iter().for_each(|view| view.texture().destroy());
                old.id
            }
            None => egui.register_native_texture(&state.device, &resolved, filter),
        };
        let [multisampled, depth] =
            [COLOUR_FORMAT, DEPTH_FORMAT].map(|format| view(format, SAMPLES, TextureUsages::empty()));
        Self { id, size_px, multisampled, depth, resolved }
    }

    pub fn begin<'a>(&self, encoder: &'a mut wgpu::CommandEncoder, background: egui::Color32) -> wgpu::RenderPass<'a> {
        let [r, g, b, a] = background.to_normalized_gamma_f32().map(f64::from);
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.multisampled,
                depth_slice: None,
                resolve_target: Some(&self.resolved),
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
                    store: wgpu::StoreOp::Discard,
                },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..wgpu::RenderPassDescriptor::default()
        })
    }
}
