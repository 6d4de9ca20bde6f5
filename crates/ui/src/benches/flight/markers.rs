//! The trip's handles in the 3D view: the target, the waypoints and the flip.

use crate::benches::space::Overlay;
use crate::desk::Desk;
use crate::runs::Run;
use crate::theme::DARK;
use crate::widgets::Handle;
use egui::{Color32, Pos2, Ui};
use glam::{DVec3, Vec3};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::TRANSIT;
use shakedown_lab::experiment::ship::transit::Transit;
use shakedown_lab::quantity::round_step;
use shakedown_sim::declare::Unit;
use shakedown_sim::{RADIANS_PER_DEGREE, TICK_S};

const LABEL_BELOW: f32 = 26.0;

struct Marker<'a> {
    name: &'a str,
    position_m: DVec3,
    time_s: f64,
    /// What its label gives.
    distance_m: f64,
    label_below: f32,
    colour: Color32,
}

impl Marker<'_> {
    /// While it is dragged, gives the view and its own place as they were at the start, and the pointer.
    fn show(&self, ui: &Ui, desk: &Desk, overlay: &Overlay) -> Option<(Overlay, Vec3, Pos2)> {
        let (at, value_text) =
            (overlay.position(self.position_m, self.time_s), desk.show(self.distance_m, Unit::Metres));
        overlay.label(ui, at, self.label_below, &format!("{} at {value_text}", self.name), self.colour);
        let place = overlay.framing.place(self.position_m, self.time_s)?;
        let handle =
            Handle { name: self.name, at: at?, colour: self.colour, value: self.distance_m, value_text: &value_text };
        handle.show(ui, || (*overlay, place)).map(|((overlay, place), pointer)| (overlay, place, pointer))
    }

    /// It moves on the level, or up and down with Shift.
    fn dragged_to_m(&self, ui: &Ui, desk: &Desk, overlay: &Overlay) -> Option<DVec3> {
        let (overlay, from, pointer) = self.show(ui, desk, overlay)?;
        let to = if ui.input(|input| input.modifiers.shift) {
            from + Vec3::Z * overlay.lens.along(from, Vec3::Z, pointer)?
        } else {
            overlay.lens.on_level(from.z, pointer)?
        };
        Some(overlay.framing.position_m(to, self.time_s))
    }
}

pub(super) fn show(ui: &Ui, desk: &mut Desk, overlay: &Overlay, run: &Run<Transit>) {
    let (inputs, owner, start_m) = (&run.inputs, Owner::Inputs(&TRANSIT), run.inputs.start_position_m);
    overlay.label(ui, overlay.position(start_m, 0.0), 20.0, "Start", DARK.muted);
    let legs = &run.trace.plan.legs;
    let reached_s = |leg: usize| legs.iter().take(leg + 1).map(|leg| leg.duration_s()).sum();

    for (index, &position_m) in inputs.waypoints_m.iter().enumerate() {
        let marker = Marker {
            name: &format!("Waypoint {}", index + 1),
            position_m,
            time_s: reached_s(index),
            distance_m: position_m.distance(start_m),
            label_below: LABEL_BELOW,
            colour: DARK.series(0),
        };
        if let Some(to_m) = marker.dragged_to_m(ui, desk, overlay) {
            let step_m = round_step(overlay.framing.radius_m / 500.0);
            desk.edit_if_valid([
                owner.set(format!("waypoints_m.{index}").as_str(), ((to_m / step_m).round() * step_m).to_array())
            ]);
        }
    }

    if let Some(leg) = legs.last() {
        let (position_m, time_s) = (leg.flip_position_m(), run.trace.plan.duration_s - (leg.flip + leg.brake) * TICK_S);
        let distance_m = position_m.distance(leg.from.position_m);
        if let Some((overlay, from, pointer)) =
            (Marker { name: "Flip", position_m, time_s, distance_m, label_below: LABEL_BELOW, colour: DARK.edited })
                .show(ui, desk, overlay)
        {
            let onward = leg.cruise_mps.normalize_or(DVec3::X).as_vec3();
            let to_m = overlay
                .lens
                .along(from, onward, pointer)
                .map(|along| overlay.framing.position_m(from + onward * along, time_s));
            let asked_m = to_m.map(|to_m| desk.units.tidy(to_m.distance(leg.from.position_m), Unit::Metres));
            desk.edit_if_valid(Vec::from_iter(asked_m.map(|metres| owner.set("flip_at_m", metres))));
        }
    }

    let target = Marker {
        name: "Target",
        position_m: inputs.target().position_m,
        time_s: 0.0,
        distance_m: inputs.distance_m,
        // Above, because on a long coast the flip is on top of the target.
        label_below: -24.0,
        colour: DARK.good,
    };
    if let Some(to_m) = target.dragged_to_m(ui, desk, overlay).map(|to_m| to_m - start_m) {
        let degrees = |across: f64, along: f64| libm::round(libm::atan2(across, along) / RADIANS_PER_DEGREE);
        desk.edit_if_valid([
            owner.set("distance_m", desk.units.tidy(to_m.length(), Unit::Metres)),
            owner.set("bearing_deg", degrees(to_m.y, to_m.x)),
            owner.set("elevation_deg", degrees(to_m.z, to_m.truncate().length())),
        ]);
    }
}
