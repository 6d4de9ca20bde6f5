//! Space in 3D, with its cameras, scale bar and captions.

use super::{Framing, ICON_SIZE, Subject};
use crate::desk::Desk;
use crate::scene::{Lens, Orbit, Scene};
use crate::theme::{self, DARK, SPACE};
use crate::widgets::{Button, Card, fitted, is_pressed_in, kept_inside, say, squeezed};
use egui::{Align2, Color32, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};
use glam::{DVec3, Vec3};
use shakedown_sim::declare::Unit;

const RADIUS_LIMITS_M: [f64; 2] = [1.0, 1e14];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::benches) enum Camera {
    /// Round the whole flight.
    #[default]
    Orbit,
    Follow,
    /// From the target's frame of reference, closing in as the ship does.
    Target,
}

#[derive(Default)]
pub(in crate::benches) struct SpaceView {
    camera: Camera,
    orbit: Orbit,
    /// In powers of e, as it spans fourteen powers of ten.
    zoom: f64,
    framing: Option<Framing>,
}

/// The view as drawn, for placing labels and handles over it.
#[derive(Clone, Copy)]
pub(in crate::benches) struct Overlay {
    pub lens: Lens,
    pub framing: Framing,
    pub rect: Rect,
    /// What is left of the header.
    pub card: Card,
}

impl Overlay {
    pub fn position(&self, position_m: DVec3, time_s: f64) -> Option<Pos2> {
        self.lens.project(self.framing.place(position_m, time_s)?)
    }

    /// A line under the status, beside the view's own buttons.
    pub fn caption(&self, ui: &Ui, text: &str, buttons_width: f32) {
        let galley = squeezed(ui, text, &theme::small(), DARK.muted, self.rect.width() - buttons_width - 24.0);
        let rect = Align2::RIGHT_TOP.anchor_size(self.rect.right_top() + vec2(-12.0, 36.0), galley.size());
        ui.painter().galley(rect.min, galley, DARK.muted);
        say(ui, rect, "caption", text);
    }

    /// The row under the cameras.
    pub fn buttons(&self) -> Rect {
        self.card.header.translate(vec2(0.0, 32.0)).with_min_x(self.rect.left() + 8.0)
    }

    pub fn label(&self, ui: &Ui, at: Option<Pos2>, below: f32, text: &str, colour: Color32) {
        if let Some(at) = at {
            let galley = fitted(ui, text, theme::small(), colour, self.rect.width());
            let (wanted, room) =
                (Rect::from_center_size(at + Vec2::DOWN * below, galley.size()), self.rect.shrink(8.0));
            let place = kept_inside(room, wanted);
            ui.painter().galley(place.min, galley, colour);
            say(ui, place, ("label", text, at.x as i32, at.y as i32), text);
        }
    }
}

impl SpaceView {
    pub fn with(camera: Camera) -> Self {
        Self { camera, ..Self::default() }
    }

    pub fn show<S: Subject>(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, subject: &S) -> Overlay {
        let was_reset = self.orbit.steer_in(ui, rect, S::NAME);
        self.zoom = if was_reset {
            0.0
        } else {
            self.zoom + f64::from(self.orbit.take_zoom().ln()) * (1.0 + 0.25 * self.zoom.abs())
        };
        // The whole flight's framing holds still under a drag, or a dragged marker would run from the pointer.
        let held = self.camera == Camera::Orbit && is_pressed_in(ui, rect);
        let framing = self.framing.filter(|_| held).unwrap_or_else(|| self.frame(subject));
        self.framing = Some(framing);
        let lens = self.orbit.lens(Vec3::ZERO, rect);

        let measure = desk.units.measure(Unit::Metres, 0.2 * framing.radius_m);
        let square_m = measure.round_step(0.2 * framing.radius_m);
        let mut scene = Scene::new(&lens, ui.pixels_per_point(), SPACE);
        scene.stars();
        let corner = -framing.centre_m.truncate().rem_euclid(glam::DVec2::splat(square_m)) / framing.radius_m;
        scene.grid(corner.as_vec2().extend(-0.5), (square_m / framing.radius_m) as f32, DARK.control_hovered);
        subject.build(&mut scene, framing);
        scene.paint(ui, desk, rect);

        let is_to_scale = subject.craft().size(&framing, 0.0) >= ICON_SIZE;
        let bar = format!("{}{}", measure.show(square_m, 3), if is_to_scale { "" } else { " · hulls enlarged" });
        scale_bar(ui, rect, lens.points_per_unit() * (square_m / framing.radius_m) as f32, &bar);
        Overlay { lens, framing, rect, card: self.header(ui, desk, rect, subject) }
    }

    fn frame(&mut self, subject: &impl Subject) -> Framing {
        let framing = subject.framing(self.camera, self.zoom);
        let [closest, farthest] = RADIUS_LIMITS_M.map(|limit_m| libm::log(framing.radius_m / limit_m));
        self.zoom = self.zoom.min(closest).max(farthest);
        Framing { radius_m: framing.radius_m * libm::exp(-self.zoom), ..framing }
    }

    fn header(&mut self, ui: &mut Ui, desk: &Desk, rect: Rect, subject: &impl Subject) -> Card {
        let mut card = Card::unpainted(rect.translate(vec2(0.0, 3.0)).expand2(vec2(4.0, 0.0)));
        let mut row = card.controls(ui);
        row.spacing_mut().item_spacing.x = 2.0;
        let cameras = [(Camera::Orbit, "Orbit"), (Camera::Follow, "Follow"), (Camera::Target, "Target")];
        for (camera, name) in
            cameras.into_iter().filter(|&(camera, _)| camera != Camera::Target || subject.has_target())
        {
            let button =
                row.add(Button::option(name, self.camera == camera).named(&format!("{name} camera")).coloured(&DARK));
            if button.on_hover_text("Drag to orbit, scroll to zoom, and double-click to start again.").clicked() {
                (self.camera, self.zoom) = (camera, 0.0);
                ui.ctx().request_repaint();
            }
        }
        (card.header.min.x, card.header.max.x) = (row.min_rect().right() + 8.0, card.header.max.x - 4.0);
        let (status, ink) = subject.status(desk);
        card.status(ui, &status, ink);
        card
    }
}

fn scale_bar(ui: &Ui, view: Rect, length: f32, text: &str) {
    let (left, y, stroke) = (view.left() + 14.0, view.bottom() - 12.0, Stroke::new(1.5, DARK.muted));
    ui.painter()
        .line(vec![pos2(left, y - 5.0), pos2(left, y), pos2(left + length, y), pos2(left + length, y - 5.0)], stroke);
    let rect = ui.painter().text(pos2(left + 6.0, y - 6.0), Align2::LEFT_BOTTOM, text, theme::small(), DARK.muted);
    say(ui, rect, "scale", &format!("Scale bar: {text}"));
}
