//! A flight in 3D: the path coloured by phase, and the hull at the playback's moment.

use crate::benches::experiment_switch;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::scene::{Lens, Orbit, Scene};
use crate::theme::{self, DARK, HULL_PLATING, SPACE};
use crate::widgets::{Card, fitted};
use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use glam::{Affine3A, DVec3, Vec3};
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::experiment::Experiment;
use shakedown_lab::experiment::ship::{Flight, FlightSample};
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::transit::Phase;
use shakedown_sim::ship::{FlightMode, Hull, ShipClass};

const HULL_SIZE: f32 = 0.12;
const ECHO_SIZE: f32 = 0.055;
/// Faint hulls stand at these shares of the flight, to show which way it faces.
const ECHOES: [f64; 4] = [0.22, 0.37, 0.6, 0.72];
const LANE_WIDTH: f32 = 0.2;

fn phase_colour(phase: Phase) -> Color32 {
    match phase {
        Phase::Accelerate => DARK.accent,
        Phase::Coast => DARK.ghost,
        Phase::Flip => DARK.edited,
        Phase::Brake => DARK.good,
    }
}

/// Fits a flight into the scene's ±1.
#[derive(Clone, Copy)]
struct Framing {
    centre_m: DVec3,
    radius_m: f64,
}

impl Framing {
    fn around(points: impl Iterator<Item = DVec3>) -> Self {
        let (low, high) =
            points.fold((DVec3::ZERO, DVec3::ZERO), |(low, high), point| (low.min(point), high.max(point)));
        // The view is wider than it is tall or deep.
        Self {
            centre_m: 0.5 * (low + high),
            radius_m: (0.5 * (high - low) * DVec3::new(1.0, 1.6, 2.2)).length().max(1e-3),
        }
    }

    fn place(&self, position_m: DVec3) -> Vec3 {
        ((position_m - self.centre_m) / self.radius_m).as_vec3().clamp_length_max(50.0)
    }
}

#[derive(Default)]
pub(super) struct SpaceView {
    orbit: Orbit,
    framing: Option<Framing>,
}

/// The view as drawn, for placing labels and handles over it.
#[derive(Clone, Copy)]
pub(super) struct Overlay {
    lens: Lens,
    framing: Framing,
    rect: Rect,
}

impl Overlay {
    pub fn position(&self, position_m: DVec3) -> Option<Pos2> {
        self.lens.project(self.framing.place(position_m))
    }

    /// The point of the X axis that a pointer is nearest.
    pub fn distance_along_x_m(&self, pointer: Pos2) -> Option<f64> {
        Some(f64::from(self.lens.along(self.framing.place(DVec3::ZERO), Vec3::X, pointer)?) * self.framing.radius_m)
    }

    pub fn label(&self, ui: &Ui, position_m: DVec3, offset: Vec2, text: &str, colour: Color32) {
        if let Some(at) = self.position(position_m) {
            let galley = fitted(ui, text, theme::small(), colour, self.rect.width());
            let wanted = Rect::from_center_size(at + offset, galley.size());
            let room = self.rect.shrink(8.0);
            let corner = wanted.min.min(room.max - galley.size()).max(room.min);
            ui.painter().galley(corner, galley, colour);
        }
    }
}

impl SpaceView {
    pub fn show<E: Experiment<Trace = Flight>>(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        rect: Rect,
        runs: &Runs<E>,
        also_in_sight_m: DVec3,
        time_s: f64,
    ) -> Option<Overlay> {
        let (flight, now) = (&runs.tuned.trace, runs.tuned.trace.at(time_s)?);
        self.orbit.steer_in(ui, rect, "The flight in 3D");
        // The framing holds still under a drag, or a dragged marker would run from the pointer.
        let held = ui.input(|input| input.pointer.press_origin().is_some_and(|origin| rect.contains(origin)));
        let positions = flight.samples().iter().map(|sample| sample.state.position_m).chain([also_in_sight_m]);
        let framing = *self.framing.insert(self.framing.filter(|_| held).unwrap_or_else(|| Framing::around(positions)));
        let lens = self.orbit.lens(framing.place(now.state.position_m) * self.orbit.closeness(), rect);

        let mut stage = Stage { scene: Scene::new(&lens, ui.pixels_per_point(), SPACE), framing };
        stage.scene.stars();
        stage.scene.grid(-0.5, DARK.control_hovered);
        let class = class_of(desk.selection(CatalogId::Ships));
        let ghost = runs.ghost.iter().map(|ghost| (&ghost.trace, class, DARK.ghost));
        let others = runs
            .others
            .iter()
            .enumerate()
            .map(|(index, other)| (&other.run.trace, class_of(&other.entry), DARK.series(index)));
        for (index, (flight, class, colour)) in ghost.chain(others).enumerate() {
            stage.companion(flight, class, colour, time_s, Vec3::NEG_Y * LANE_WIDTH * (index + 1) as f32);
        }
        stage.subject(flight, class, &now);

        stage.scene.paint(ui, desk, rect);
        captions(ui, desk, rect, flight, &now);
        Some(Overlay { lens, framing, rect })
    }
}

fn class_of(entry: &Entry) -> ShipClass {
    entry.values().map_or(ShipClass::Corvette, |hull: &Hull| hull.class)
}

struct Stage {
    scene: Scene,
    framing: Framing,
}

impl Stage {
    fn subject(&mut self, flight: &Flight, class: ShipClass, now: &FlightSample) {
        self.path(flight, Vec3::ZERO, 2.5, phase_colour);
        let here = self.framing.place(now.state.position_m);
        let mut taken = vec![(here, 2.6 * HULL_SIZE)];
        for echo in ECHOES.iter().filter_map(|share| flight.at(share * flight.duration_s())) {
            let place = self.framing.place(echo.state.position_m);
            if taken.iter().all(|&(other, room)| place.distance(other) > room) {
                taken.push((place, 4.0 * ECHO_SIZE));
                self.hull(&echo, class, Vec3::ZERO, ECHO_SIZE, DARK.ghost, 0.5);
            }
        }
        self.hull(now, class, Vec3::ZERO, HULL_SIZE, HULL_PLATING, 1.0);
    }

    /// Another run, in a lane of its own.
    fn companion(&mut self, flight: &Flight, class: ShipClass, colour: Color32, time_s: f64, lane: Vec3) {
        self.path(flight, lane, 1.2, |_| colour.gamma_multiply(0.6));
        if let Some(now) = flight.at(time_s) {
            let plume = if time_s > flight.duration_s() { 0.0 } else { 0.7 };
            self.hull(&now, class, lane, 0.7 * HULL_SIZE, colour, plume);
        }
    }

    fn path(&mut self, flight: &Flight, lane: Vec3, width_points: f32, colour: impl Fn(Phase) -> Color32) {
        for pair in flight.samples().windows(2) {
            let [from, to] = [&pair[0], &pair[1]].map(|sample| self.framing.place(sample.state.position_m) + lane);
            self.scene.line(from, to, width_points, colour(pair[1].phase));
        }
    }

    fn hull(&mut self, sample: &FlightSample, class: ShipClass, lane: Vec3, size: f32, plating: Color32, plume: f32) {
        let position = self.framing.place(sample.state.position_m) + lane;
        let place = Affine3A::from_scale_rotation_translation(
            Vec3::splat(size),
            sample.state.attitude.as_quat().normalize(),
            position,
        );
        self.scene.hull(class, place, plating, if sample.state.mode == FlightMode::Burn { plume } else { 0.0 });
    }
}

fn captions(ui: &mut Ui, desk: &mut Desk, rect: Rect, flight: &Flight, now: &FlightSample) {
    let mut card = Card::unpainted(rect.translate(vec2(0.0, 3.0)).expand2(vec2(4.0, 0.0)));
    let mut controls = card.controls(ui);
    experiment_switch(&mut controls, desk, &DARK);
    card.header.min.x = controls.min_rect().right() + 8.0;
    card.header.max.x -= 4.0;
    let doing = if now.time_s >= flight.duration_s() { "At the end" } else { now.phase.label() };
    card.status(
        ui,
        &format!("{doing} · {}", desk.show(now.state.velocity_mps.length(), Unit::MetresPerSecond)),
        DARK.text,
    );

    let mut footer = Card::unpainted(Rect::from_min_max(rect.left_bottom() - vec2(0.0, 34.0), rect.max));
    for &phase in
        Phase::ALL.iter().rev().filter(|&&phase| flight.samples().iter().skip(1).any(|sample| sample.phase == phase))
    {
        footer.trail(ui, phase.label(), phase_colour(phase));
    }
    let hint = fitted(
        ui,
        "Drag to orbit · scroll to zoom · hulls not to scale",
        theme::small(),
        DARK.muted,
        footer.header.width(),
    );
    ui.painter().galley(Align2::LEFT_CENTER.align_size_within_rect(hint.size(), footer.header).min, hint, DARK.muted);
}
