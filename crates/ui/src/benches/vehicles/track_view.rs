//! A vehicle on a course in 3D, seen from behind, with the load on each of its tyres.

use super::launch::gear_status;
use super::silhouette::Livery;
use crate::desk::Desk;
use crate::scene::{Orbit, Scene};
use crate::theme::{self, DARK, SPACE};
use crate::widgets::{Card, say};
use egui::{Align2, Color32, Rect, Ui, vec2};
use glam::{Affine3A, DVec2, Quat, Vec3};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::vehicle::CarSample;
use shakedown_sim::STANDARD_GRAVITY_MPS2;
use shakedown_sim::vehicle::handling::{CarState, Chassis, Course, TRACK_WIDTH_M};

const METRES_PER_UNIT: f64 = 10.0;
const IN_SIGHT_M: f64 = 320.0;
const KERB_M: f64 = 0.8;
const GRID_M: f64 = 20.0;
/// The body leans this many radians for each unit of load that moves across it.
const LEAN_RAD: f64 = 0.25;

pub(super) struct TrackView {
    orbit: Orbit,
}

impl Default for TrackView {
    fn default() -> Self {
        Self { orbit: Orbit::from_behind() }
    }
}

/// What is on the course at one moment.
pub(super) struct Moment<'a> {
    pub course: &'a Course,
    pub chassis: &'a Chassis,
    pub now: CarSample,
    pub ghost: Option<CarSample>,
}

impl TrackView {
    /// Gives the header, for the caller's own controls.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, moment: &Moment) -> Card {
        let Moment { chassis, now: CarSample { state, .. }, .. } = *moment;
        self.orbit.steer_in(ui, rect, "The vehicle on the track, in 3D");
        let length = ((if chassis.track_m > 0.0 { 1.7 } else { 2.6 }) * chassis.wheelbase_m / METRES_PER_UNIT) as f32;
        let heading_rad = state.facing.as_vec2().to_angle();
        let lens = self.orbit.chase(Vec3::Z * 0.42 * length, heading_rad, 3.0 * length, rect);
        let mut stage = Stage { scene: Scene::new(&lens, ui.pixels_per_point(), SPACE), origin_m: state.position_m };
        stage.ground();
        stage.course(moment.course);
        let livery = Livery::as_fitted(desk, desk.selection(CatalogId::Vehicles));
        // A ghost close behind would stand between the camera and the vehicle.
        let is_clear = |ghost: &CarSample| {
            let ahead = (ghost.state.position_m - state.position_m).dot(state.facing) / METRES_PER_UNIT;
            !(-4.0..0.25).contains(&(ahead as f32 / length))
        };
        if let Some(ghost) = moment.ghost.filter(is_clear) {
            stage.vehicle(livery.painted(DARK.ghost), chassis, &ghost.state, 0.97 * length);
        }
        stage.vehicle(livery, chassis, &state, length);
        stage.scene.paint(ui, desk, rect);

        tyre_loads(ui, rect, chassis, &moment.now);
        let mut card = Card::unpainted(rect);
        let ink = if moment.now.progress.is_off_track() { DARK.edited } else { DARK.text };
        card.status(ui, &gear_status(desk, &chassis.drivetrain, state.gear, state.shifting_s, state.speed_mps()), ink);
        card
    }
}

struct Stage {
    scene: Scene,
    /// The scene is built around the vehicle, so that it is as steady far from the start as near it.
    origin_m: DVec2,
}

impl Stage {
    fn place(&self, position_m: DVec2, height_m: f64) -> Vec3 {
        ((position_m - self.origin_m).extend(height_m) / METRES_PER_UNIT).as_vec3()
    }

    fn faded(&self, colour: Color32, position_m: DVec2) -> Color32 {
        colour.lerp_to_gamma(SPACE, (position_m.distance(self.origin_m) / IN_SIGHT_M).min(1.0) as f32)
    }

    fn ground(&mut self) {
        let (nearest_m, reach) = ((self.origin_m / GRID_M).round() * GRID_M, 10);
        for (x, y) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y))) {
            let corner_m = nearest_m + DVec2::new(x.into(), y.into()) * GRID_M;
            let strength = 1.0 - corner_m.distance(self.origin_m) / (GRID_M * f64::from(reach));
            for step in [DVec2::X, DVec2::Y].into_iter().filter(|_| strength > 0.0) {
                let (from, to) = (self.place(corner_m, -0.15), self.place(corner_m + step * GRID_M, -0.15));
                self.scene.line(from, to, 1.0, DARK.control_hovered.gamma_multiply(strength as f32));
            }
        }
    }

    fn course(&mut self, course: &Course) {
        let (points_m, half_m) = (course.points_m(), 0.5 * TRACK_WIDTH_M.min(0.2 * course.length_m()));
        for index in (0..points_m.len()).filter(|&index| points_m[index].distance(self.origin_m) < IN_SIGHT_M + 5.0) {
            let ends = [index, (index + 1) % points_m.len()].map(|at| (points_m[at], course.direction(at).perp()));
            let kerb = if index / 2 % 2 == 0 { DARK.muted } else { DARK.control };
            let road = if index == 0 {
                DARK.text
            } else if index / 4 % 2 == 0 {
                theme::ASPHALT
            } else {
                theme::ASPHALT.lerp_to_gamma(SPACE, 0.1)
            };
            for (from_m, to_m, colour) in
                [(-half_m - KERB_M, -half_m, kerb), (-half_m, half_m, road), (half_m, half_m + KERB_M, kerb)]
            {
                let corners = [(0, from_m), (0, to_m), (1, to_m), (1, from_m)]
                    .map(|(end, aside_m): (usize, f64)| self.place(ends[end].0 + ends[end].1 * aside_m, 0.0));
                let colour = self.faded(colour, ends[0].0);
                self.scene.floor(corners, colour);
            }
        }
    }

    fn vehicle(&mut self, livery: Livery, chassis: &Chassis, state: &CarState, length: f32) {
        let pull = state.acceleration_mps2 / STANDARD_GRAVITY_MPS2 * chassis.centre_of_gravity_m;
        let roll_rad = if chassis.track_m > 0.0 {
            LEAN_RAD * pull.y / chassis.track_m
        } else {
            -libm::atan(pull.y / chassis.centre_of_gravity_m)
        };
        let attitude = Quat::from_rotation_z(state.facing.as_vec2().to_angle())
            * Quat::from_rotation_y((-LEAN_RAD * pull.x / chassis.wheelbase_m).clamp(-0.1, 0.1) as f32)
            * Quat::from_rotation_x(roll_rad.clamp(-1.0, 1.0) as f32);
        let position = self.place(state.position_m, 0.05).clamp_length_max(100.0);
        livery
            .build(&mut self.scene, Affine3A::from_scale_rotation_translation(Vec3::splat(length), attitude, position));
    }
}

/// Four bars in the corner, laid out as the tyres are, and the pedals beside them.
fn tyre_loads(ui: &Ui, view: Rect, chassis: &Chassis, now: &CarSample) {
    let (painter, panel) = (ui.painter(), Rect::from_min_size(view.left_top() + vec2(8.0, 36.0), vec2(138.0, 86.0)));
    painter.rect_filled(panel, theme::CONTROL_RADIUS, DARK.panel);
    let bar = |corner, height: f32, share: f64, colour| {
        let slot = Rect::from_min_size(panel.min + corner, vec2(14.0, height));
        painter.rect_filled(slot, 3, DARK.control_hovered);
        painter.rect_filled(slot.with_min_y(slot.bottom() - height * share.clamp(0.0, 1.0) as f32), 3, colour);
    };
    let loads_n = chassis.loads_n(now.state.speed_mps(), now.state.acceleration_mps2);
    for (tyre, load_n) in (0_u8..).zip(loads_n) {
        let colour = if chassis.rolling_resistances[usize::from(tyre)] > 0.0 { DARK.edited } else { DARK.accent };
        bar(
            vec2(18.0 + 24.0 * f32::from(tyre % 2), 8.0 + 29.0 * f32::from(tyre / 2)),
            25.0,
            2.0 * load_n / loads_n.iter().sum::<f64>(),
            colour,
        );
    }
    bar(vec2(86.0, 8.0), 54.0, now.controls.brake, DARK.error);
    bar(vec2(106.0, 8.0), 54.0, now.controls.throttle, DARK.good);
    let [brake, throttle] = [now.controls.brake, now.controls.throttle].map(|share| libm::round(100.0 * share));
    let loads = loads_n.map(|load_n| format!("{:.0}%", 100.0 * load_n / loads_n.iter().sum::<f64>())).join(", ");
    say(
        ui,
        panel,
        "loads",
        &format!("Tyre loads, from front left to rear right: {loads}. Brake {brake}%, throttle {throttle}%."),
    );
    for (x, name) in [(37.0, "Tyre load"), (103.0, "Pedals")] {
        painter.text(panel.min + vec2(x, 74.0), Align2::CENTER_CENTER, name, theme::tiny(), DARK.muted);
    }
}
