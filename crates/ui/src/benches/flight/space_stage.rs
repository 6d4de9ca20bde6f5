//! Builds the scene of a flight: the path coloured by phase, and the hulls at one moment.

use crate::benches::space::{Camera, Craft, Framing, ICON_SIZE, Overlay, Subject, placed};
use crate::desk::Desk;
use crate::runs::Runs;
use crate::scene::Scene;
use crate::theme::{DARK, HULL_PLATING};
use crate::widgets::Card;
use egui::{Color32, Rect, Ui, vec2};
use glam::{Affine3A, DVec3, Quat, Vec3};
use shakedown_lab::catalog::Entry;
use shakedown_lab::experiment::Experiment;
use shakedown_lab::experiment::ship::{Flight, FlightSample};
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::transit::{Destination, Phase};
use shakedown_sim::ship::{FlightMode, ShipClass};

const ECHO_SIZE: f32 = 0.055;
/// Faint hulls stand at these shares of the flight, to show which way it faces.
const ECHOES: [f64; 4] = [0.22, 0.37, 0.6, 0.72];
const LANE_WIDTH: f32 = 0.2;

pub(super) fn phase_colour(phase: Phase) -> Color32 {
    match phase {
        Phase::Accelerate => DARK.accent,
        Phase::Coast => DARK.ghost,
        Phase::Flip => DARK.edited,
        Phase::Brake => DARK.good,
    }
}

/// What a view shows.
pub(super) struct Voyage<'a> {
    pub flight: &'a Flight,
    pub craft: Craft,
    pub now: FlightSample,
    /// Other runs, each drawn in a lane of its own.
    pub companions: Vec<(&'a Flight, Craft, Color32)>,
    pub target: Option<Destination>,
    /// A ship to dock with, its port at the origin. Positions are then of the ports, in the noses.
    pub docked_with: Option<Craft>,
}

impl<'a> Voyage<'a> {
    pub fn alone(flight: &'a Flight, craft: Craft, now: FlightSample) -> Self {
        Self { flight, craft, now, companions: Vec::new(), target: None, docked_with: None }
    }

    pub fn of<E: Experiment<Trace: AsRef<Flight>>>(runs: &'a Runs<E>, selected: &Entry, time_s: f64) -> Option<Self> {
        let (flight, craft) = (runs.tuned.trace.as_ref(), Craft::of(selected));
        let ghost = runs.ghost.iter().map(|ghost| (ghost.trace.as_ref(), craft, DARK.ghost));
        let others = runs
            .others
            .iter()
            .enumerate()
            .map(|(index, other)| (other.run.trace.as_ref(), Craft::of(&other.entry), DARK.series(index)));
        Some(Self { companions: ghost.chain(others).collect(), ..Self::alone(flight, craft, flight.at(time_s)?) })
    }
}

impl Subject for Voyage<'_> {
    const NAME: &'static str = "The flight in 3D";

    fn framing(&self, camera: Camera, zoom: f64) -> Framing {
        let (now, length_m) = (self.now, self.craft.length_m);
        match (camera, self.target) {
            (Camera::Follow, _) => {
                Framing { centre_m: now.state.position_m, radius_m: 2.2 * length_m, velocity_mps: DVec3::ZERO }
            }
            (Camera::Target, Some(target)) => {
                let gap_m = now.state.position_m.distance(target.position_m + target.velocity_mps * now.time_s);
                let room_m = self.docked_with.map_or(2.2 * length_m, |other| other.length_m.max(1.5 * length_m));
                Framing {
                    centre_m: target.position_m,
                    radius_m: 1.1 * gap_m + room_m,
                    velocity_mps: target.velocity_mps,
                }
            }
            _ => {
                let path_m = self.flight.samples().iter().map(|sample| sample.state.position_m);
                let whole = Framing::around(
                    path_m.chain([now.state.position_m]).chain(self.target.map(|target| target.position_m)),
                );
                let whole = Framing { radius_m: whole.radius_m.max(2.2 * length_m), ..whole };
                // On the way in it drifts over to the ship, which is what there is to see.
                let to_ship = 1.0 - libm::exp(-2.0 * zoom.max(0.0));
                Framing { centre_m: whole.centre_m.lerp(now.state.position_m, to_ship), ..whole }
            }
        }
    }

    fn has_target(&self) -> bool {
        self.target.is_some()
    }

    fn craft(&self) -> Craft {
        self.craft
    }

    fn build(&self, scene: &mut Scene, framing: Framing) {
        Stage { scene, framing, voyage: self }.build();
    }

    fn status(&self, desk: &Desk) -> (String, Color32) {
        let speed = desk.show(self.now.state.velocity_mps.length(), Unit::MetresPerSecond);
        (format!("{} · {speed}", self.now.phase.label()), phase_colour(self.now.phase).lerp_to_gamma(DARK.text, 0.4))
    }
}

/// The colours of the path, for the phases that it has.
pub(super) fn legend(ui: &Ui, overlay: &Overlay, voyage: &Voyage) {
    let mut footer =
        Card::unpainted(Rect::from_min_max(overlay.rect.left_bottom() + vec2(150.0, -34.0), overlay.rect.max));
    for &phase in Phase::ALL
        .iter()
        .rev()
        .filter(|&&phase| voyage.flight.samples().iter().skip(1).any(|sample| sample.phase == phase))
    {
        footer.trail(ui, phase.label(), phase_colour(phase));
    }
}

struct Stage<'a> {
    scene: &'a mut Scene,
    framing: Framing,
    voyage: &'a Voyage<'a>,
}

impl Stage<'_> {
    pub fn build(&mut self) {
        let Voyage { flight, craft, now, .. } = *self.voyage;
        for (index, &(flight, craft, colour)) in self.voyage.companions.iter().enumerate() {
            let lane = Vec3::NEG_Y * LANE_WIDTH * (index + 1) as f32;
            if let Some(sample) = flight.at(now.time_s) {
                self.path(flight, &sample, lane, 1.2, |_| colour.gamma_multiply(0.6));
                let plume = if now.time_s > flight.duration_s() { 0.0 } else { 0.7 };
                self.hull(&sample, craft.class, lane, craft.size(&self.framing, 0.7 * ICON_SIZE), colour, plume);
            }
        }
        self.path(flight, &now, Vec3::ZERO, 2.5, phase_colour);
        let size = craft.size(&self.framing, ICON_SIZE);
        let mut taken =
            Vec::from_iter(self.framing.place(now.state.position_m, now.time_s).map(|here| (here, 2.6 * size)));
        for echo in ECHOES
            .iter()
            .filter_map(|share| flight.at(share * flight.duration_s()))
            .filter(|_| size == ICON_SIZE && self.voyage.docked_with.is_none())
        {
            let place = self.framing.place(echo.state.position_m, echo.time_s);
            if let Some(place) = place.filter(|place| taken.iter().all(|&(other, room)| place.distance(other) > room)) {
                taken.push((place, 4.0 * ECHO_SIZE));
                self.hull(&echo, craft.class, Vec3::ZERO, ECHO_SIZE, DARK.ghost, 0.5);
            }
        }
        self.hull(&now, craft.class, Vec3::ZERO, size, HULL_PLATING, 1.0);

        if let Some((other, port)) = self.voyage.docked_with.zip(self.framing.place(DVec3::ZERO, 0.0)) {
            let size = other.size(&self.framing, 1.5 * ICON_SIZE);
            let place = Affine3A::from_scale_rotation_translation(
                Vec3::splat(size),
                Quat::from_rotation_z(std::f32::consts::PI),
                port + Vec3::X * size,
            );
            self.scene.hull(other.class, place, DARK.series(0).lerp_to_gamma(HULL_PLATING, 0.6), 0.0);
        }
        let target_path = self.voyage.target.map(|target| {
            [0.0, flight.duration_s()].map(|time_s| (target.position_m + target.velocity_mps * time_s, time_s))
        });
        if let Some([from, to]) = target_path.and_then(|ends| self.framing.place_line(ends)) {
            self.scene.line(from, to, 1.2, DARK.good.gamma_multiply(0.6));
        }
    }

    /// It goes through `now` too, or from close by the ship would be off the chord between two samples.
    fn path(
        &mut self,
        flight: &Flight,
        now: &FlightSample,
        lane: Vec3,
        width_points: f32,
        colour: impl Fn(Phase) -> Color32,
    ) {
        let (before, after) =
            flight.samples().split_at(flight.samples().partition_point(|sample| sample.time_s < now.time_s));
        let samples = before.iter().chain([now]).chain(after);
        for (from, to) in samples.clone().zip(samples.skip(1)) {
            let line = self.framing.place_line([from, to].map(|sample| (sample.state.position_m, sample.time_s)));
            if let Some([start, end]) = line.filter(|[start, end]| start != end) {
                self.scene.line(start + lane, end + lane, width_points, colour(to.phase));
            }
        }
    }

    fn hull(&mut self, sample: &FlightSample, class: ShipClass, lane: Vec3, size: f32, plating: Color32, plume: f32) {
        let Some(position) = self.framing.place(sample.state.position_m, sample.time_s) else { return };
        let back = if self.voyage.docked_with.is_some() { sample.state.nose().as_vec3() * size } else { Vec3::ZERO };
        let place = placed(&sample.state, position + lane - back, size);
        self.scene.hull(class, place, plating, if sample.state.mode == FlightMode::Burn { plume } else { 0.0 });
    }
}
