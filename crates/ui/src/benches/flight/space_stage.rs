//! Builds the scene of a flight: the path coloured by phase, and the hulls at one moment.

use super::framing::Framing;
use crate::runs::Runs;
use crate::scene::Scene;
use crate::theme::{DARK, HULL_PLATING};
use egui::Color32;
use glam::{Affine3A, DVec3, Quat, Vec3};
use shakedown_lab::catalog::Entry;
use shakedown_lab::experiment::Experiment;
use shakedown_lab::experiment::ship::{Flight, FlightSample};
use shakedown_sim::ship::transit::{Destination, Phase};
use shakedown_sim::ship::{FlightMode, Hull, ShipClass};

/// Half the length that a hull is drawn at while its true size would be smaller.
pub(super) const ICON_SIZE: f32 = 0.12;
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

pub(super) struct Stage<'a> {
    pub scene: &'a mut Scene,
    pub framing: Framing,
    pub voyage: &'a Voyage<'a>,
}

impl Stage<'_> {
    pub fn build(&mut self) {
        let Voyage { flight, craft, now, .. } = *self.voyage;
        for (index, &(flight, craft, colour)) in self.voyage.companions.iter().enumerate() {
            let lane = Vec3::NEG_Y * LANE_WIDTH * (index + 1) as f32;
            if let Some(sample) = flight.at(now.time_s) {
                self.path(flight, &sample, lane, 1.2, |_| colour.gamma_multiply(0.6));
                let plume = if now.time_s > flight.duration_s() { 0.0 } else { 0.7 };
                self.hull(&sample, craft.class, lane, self.size(craft, 0.7 * ICON_SIZE), colour, plume);
            }
        }
        self.path(flight, &now, Vec3::ZERO, 2.5, phase_colour);
        let size = self.size(craft, ICON_SIZE);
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
            let size = self.size(other, 1.5 * ICON_SIZE);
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

    fn size(&self, craft: Craft, least: f32) -> f32 {
        ((0.5 * craft.length_m / self.framing.radius_m) as f32).max(least)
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
        let place = Affine3A::from_scale_rotation_translation(
            Vec3::splat(size),
            sample.state.attitude.as_quat().normalize(),
            position + lane - back,
        );
        self.scene.hull(class, place, plating, if sample.state.mode == FlightMode::Burn { plume } else { 0.0 });
    }
}
