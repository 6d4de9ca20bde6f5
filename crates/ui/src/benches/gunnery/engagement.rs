//! Ships and their fire at one moment, for the 3D view.

use super::side_colour;
use crate::benches::space::{Camera, Craft, Framing, ICON_SIZE, Subject, placed};
use crate::desk::Desk;
use crate::scene::Scene;
use crate::theme::{DARK, HULL_MACHINERY, HULL_PLATING};
use egui::Color32;
use glam::DVec3;
use shakedown_lab::experiment::gunnery::History;
use shakedown_sim::combat::{Arm, Battle, Deed, Side};
use shakedown_sim::ship::{FlightMode, ShipState};

/// How long a burst stays in sight.
const BURST_S: f64 = 0.7;
const TRACER_S: f64 = 0.025;
const TORPEDO_TRAIL_S: f64 = 0.5;
const RING_POINTS: u32 = 96;

pub(super) struct Vessel {
    pub state: ShipState,
    pub craft: Craft,
    pub plating: Color32,
}

pub(super) struct Engagement {
    /// The Follow camera stays with the first, and the Target camera with the second.
    pub vessels: Vec<Vessel>,
    /// The Orbit camera takes in these as well as the vessels.
    pub in_sight_m: Vec<DVec3>,
    pub status: (String, Color32),
    strokes: Vec<([DVec3; 2], f32, Color32)>,
}

impl Engagement {
    pub fn new(vessels: Vec<Vessel>, status: (String, Color32)) -> Self {
        Self { vessels, in_sight_m: Vec::new(), status, strokes: Vec::new() }
    }

    /// `crafts` are Blue's and Red's.
    pub fn of_battle(battle: &Battle, history: &History, crafts: [Craft; 2], status: (String, Color32)) -> Self {
        let vessels = battle.ships.iter().map(|ship| Vessel {
            state: ship.state,
            craft: crafts[ship.side as usize],
            plating: if ship.is_fighting() {
                HULL_PLATING.lerp_to_gamma(side_colour(&DARK, ship.side), 0.6)
            } else {
                HULL_MACHINERY
            },
        });
        let (mut scene, now_s) = (Self::new(vessels.collect(), status), battle.time_s());
        let colour_of =
            |ship: Option<u8>| side_colour(&DARK, ship.map_or(Side::Red, |ship| battle.ships[usize::from(ship)].side));
        for (index, ship) in battle.ships.iter().enumerate() {
            let past = history.saves.iter().take_while(|save| save.tick < battle.tick).chain([battle]);
            scene.path(
                past.map(|save| save.ships[index].state.position_m),
                1.2,
                side_colour(&DARK, ship.side).gamma_multiply(0.45),
            );
        }
        for shot in &battle.shots {
            let (width, colour) = if shot.arm == Arm::Railgun {
                (3.0, Color32::WHITE)
            } else {
                (1.4, colour_of(Some(shot.shooter)).lerp_to_gamma(DARK.series(1), 0.6))
            };
            scene.path([shot.position_at(now_s - TRACER_S), shot.position_at(now_s)], width, colour);
        }
        for inbound in &battle.torpedoes {
            let (body, colour) = (&inbound.body, colour_of(inbound.shooter));
            scene.path(
                [body.position_m - body.velocity_mps * TORPEDO_TRAIL_S.min(body.age_s()), body.position_m],
                1.4,
                colour.gamma_multiply(0.55),
            );
            scene.dot(body.position_m, 4.5, colour);
        }
        let recent = history
            .events
            .iter()
            .skip_while(|event| event.time_s < now_s - BURST_S)
            .take_while(|event| event.time_s <= now_s);
        for event in recent {
            let (at_m, size) = match event.deed {
                Deed::ShotDown { at_m } => (at_m, 11.0),
                Deed::Struck(..) => (battle.ships[usize::from(event.ship)].state.position_m, 34.0),
                _ => continue,
            };
            let age = ((now_s - event.time_s) / BURST_S) as f32;
            scene.dot(at_m, size * (0.6 + age), DARK.edited.gamma_multiply(0.75 * (1.0 - age)));
        }
        scene
    }

    pub fn path(&mut self, points_m: impl IntoIterator<Item = DVec3>, width_points: f32, colour: Color32) {
        let mut last_m = None;
        for to_m in points_m {
            self.strokes.extend(last_m.replace(to_m).map(|from_m| ([from_m, to_m], width_points, colour)));
        }
    }

    pub fn dot(&mut self, at_m: DVec3, width_points: f32, colour: Color32) {
        self.path([at_m; 2], width_points, colour);
    }

    /// A level circle, for a weapon's range.
    pub fn ring(&mut self, centre_m: DVec3, radius_m: f64, colour: Color32) {
        let round = (0..=RING_POINTS)
            .map(|point| shakedown_sim::ship::direction(360.0 * f64::from(point) / f64::from(RING_POINTS), 0.0));
        self.path(round.map(|outward| centre_m + outward * radius_m), 1.0, colour.gamma_multiply(0.4));
    }
}

impl Subject for Engagement {
    const NAME: &str = "The engagement in 3D";

    fn framing(&self, camera: Camera, _: f64) -> Framing {
        let beside = |vessel: &Vessel| Framing {
            centre_m: vessel.state.position_m,
            radius_m: 4.0 * vessel.craft.length_m,
            velocity_mps: DVec3::ZERO,
        };
        match (camera, &self.vessels[..]) {
            (Camera::Follow, [vessel, ..]) | (Camera::Target, [_, vessel, ..]) => beside(vessel),
            _ => {
                let whole = Framing::around(
                    self.vessels.iter().map(|vessel| vessel.state.position_m).chain(self.in_sight_m.iter().copied()),
                );
                Framing { radius_m: (1.1 * whole.radius_m).max(4.0 * self.craft().length_m), ..whole }
            }
        }
    }

    fn has_target(&self) -> bool {
        self.vessels.len() > 1
    }

    fn craft(&self) -> Craft {
        self.vessels[0].craft
    }

    fn build(&self, scene: &mut Scene, framing: Framing) {
        for &(ends_m, width_points, colour) in &self.strokes {
            if let Some([from, to]) = framing.place_line(ends_m.map(|end_m| (end_m, 0.0))) {
                scene.line(from, to, width_points, colour);
            }
        }
        let least = ICON_SIZE * if self.vessels.len() > 2 { 0.45 } else { 0.7 };
        for Vessel { state, craft, plating } in &self.vessels {
            if let Some(position) = framing.place(state.position_m, 0.0) {
                let plume = if state.mode == FlightMode::Burn { 0.8 } else { 0.0 };
                scene.hull(craft.class, placed(state, position, craft.size(&framing, least)), *plating, plume);
            }
        }
    }

    fn status(&self, _: &Desk) -> (String, Color32) {
        self.status.clone()
    }
}
