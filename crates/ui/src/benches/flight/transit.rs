use super::markers;
use super::space_stage::{Voyage, legend};
use crate::benches::Screen;
use crate::benches::space::SpaceView;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::{Run, Runs};
use crate::theme::{self, DARK};
use crate::widgets::{Button, Chart, Figure, Form, Series, cells, list_buttons, say};
use egui::{Align2, CursorIcon, Rect, Ui, vec2};
use glam::DVec3;
use serde_json::Value;
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::Context;
use shakedown_lab::experiment::TRANSIT;
use shakedown_lab::experiment::ship::ship_of;
use shakedown_lab::experiment::ship::transit::{Trace, Transit};
use shakedown_lab::json;
use shakedown_lab::quantity::{digits, round_to_digits};
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::Hull;
use shakedown_sim::ship::transit::Plan;
use std::rc::Rc;
use std::sync::Arc;

const DISTANCES_M: [f64; 3] = [1e5, 1e7, 149_597_870_700.0];

#[derive(Default)]
pub struct TransitScreen {
    view: SpaceView,
    trade_off: Option<TradeOff>,
}

struct TradeOff {
    of: Rc<Run<Transit>>,
    seconds_and_kg: Vec<[f64; 2]>,
}

impl Screen for TransitScreen {
    type Experiment = Transit;

    fn beside<'a>(desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
        super::compared(desk)
    }

    fn first_playback() -> Playback {
        Playback::paused_at(0.4)
    }

    fn duration_s(runs: &Runs<Transit>) -> Option<f64> {
        Some(runs.tuned.trace.flight.duration_s())
    }

    fn figures(runs: &Runs<Transit>, desk: &Desk) -> Vec<Figure> {
        let figure = |key| Figure::of(runs, key, desk);
        let metrics = &runs.tuned.metrics;
        let (Some(duration_s), Some(used_kg)) = (metrics.duration_s, metrics.propellant_used_kg) else {
            let time = figure("duration_s").verdict(false, "cannot be flown", desk);
            return vec![time, figure("peak_speed_mps"), figure("propellant_used_kg"), figure("miss_m")];
        };
        let tank_kg = desk.selection(CatalogId::Ships).values().map_or(0.0, |hull: &Hull| hull.propellant_kg);
        let coast = metrics.coast_s.filter(|&seconds| seconds > 0.0).map(|seconds| desk.show(seconds, Unit::Seconds));
        vec![
            figure("duration_s").note(coast.map_or_else(
                || format!("{} s as flown", digits(duration_s, 4)),
                |coast| format!("{coast} of it coasting"),
            )),
            figure("peak_speed_mps").note("at the flip"),
            figure("propellant_used_kg")
                .note(format!("{} of the tank", desk.show_roughly(used_kg / tank_kg.max(1e-9), Unit::Share))),
            figure("miss_m").verdict(
                metrics.can_clamp,
                if metrics.can_clamp { "inside the clamp gate" } else { "outside the clamp gate" },
                desk,
            ),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Transit>) {
        let [yaw_deg, pitch_deg, _] =
            runs.tuned.trace.flight.samples().first().map_or([0.0; 3], |start| start.state.angles_deg());
        let chosen = [
            ("flip_at_m", runs.tuned.metrics.flip_at_m),
            ("start_yaw_deg", Some(yaw_deg)),
            ("start_pitch_deg", Some(pitch_deg)),
        ];
        let form = chosen
            .into_iter()
            .fold(Form::new(desk, Owner::Inputs(&TRANSIT)), |form, (key, value)| form.deriving(key, value));
        super::tunables(ui, desk, true, |ui, desk| {
            form.with_tools(trip_tools).show(ui, desk, &["Trip"]);
            waypoint_buttons(ui, desk, &runs.tuned);
        });
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Transit>, playback: &mut Playback) {
        let [view, speed, propellant, trade_off] = cells(ui, &[(0.66, 1), (0.34, 3)]);
        if let Some(voyage) = Voyage::of(runs, desk.selection(CatalogId::Ships), playback.time_s()) {
            let voyage = Voyage { target: Some(runs.tuned.inputs.target()), ..voyage };
            let overlay = self.view.show(ui, desk, view, &voyage);
            legend(ui, &overlay, &voyage);
            plan_against_flown(ui, desk, view, &runs.tuned);
            markers::show(ui, desk, &overlay, &runs.tuned);
        }
        super::graphs(ui, desk, [speed, propellant], playback, |points| {
            Series::of_runs(runs, desk.palette, |trace: &Trace| points(&trace.flight))
        });
        self.trade_off_chart(ui, desk, trade_off, &runs.tuned);
    }
}

pub(super) fn trip_tools(ui: &mut Ui, desk: &mut Desk, group: &str) {
    if group == "Trip" {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for distance_m in DISTANCES_M {
                let name = desk.show(distance_m, Unit::Metres);
                if ui.add(Button::option(&name, desk.document.inputs(&TRANSIT)["distance_m"] == distance_m)).clicked() {
                    desk.edit([
                        Owner::Inputs(&TRANSIT).set("distance_m", distance_m),
                        Owner::Inputs(&TRANSIT).set("flip_at_m", Value::Null),
                    ]);
                }
            }
        });
    }
}

/// A new waypoint goes beside the middle of the last leg.
fn waypoint_buttons(ui: &mut Ui, desk: &mut Desk, run: &Run<Transit>) {
    let waypoints_m = &run.inputs.waypoints_m;
    let (from_m, to_m) = (*waypoints_m.last().unwrap_or(&run.inputs.start_position_m), run.inputs.target().position_m);
    let beside_m = 0.5 * (from_m + to_m) + 0.2 * (to_m - from_m).cross(DVec3::Z);
    let longer = [&waypoints_m[..], &[beside_m.map(|part| round_to_digits(part, 3))]].concat();
    let lists = [&longer[..], &waypoints_m[..waypoints_m.len().saturating_sub(1)]];
    list_buttons(
        ui,
        desk,
        ["Add a waypoint", "Remove last"],
        lists.map(|list| Owner::Inputs(&TRANSIT).set("waypoints_m", json::of(list))),
    );
}

/// The planner's closed form beside the tick-by-tick flight, in the view's corner.
fn plan_against_flown(ui: &Ui, desk: &Desk, view: Rect, run: &Run<Transit>) {
    let (plan, flown) = (&run.trace.plan, &run.metrics);
    let Some(last) = plan.legs.last().filter(|_| view.width() > 480.0 && view.height() > 220.0) else { return };
    let planned_miss_m = last.end_position_m().distance(last.to.position_m + last.to.velocity_mps * last.duration_s());
    let rows = [
        ("Time", plan.duration_s, flown.duration_s, Unit::Seconds),
        ("Peak", plan.peak_speed_mps(), flown.peak_speed_mps, Unit::MetresPerSecond),
        ("Propellant", plan.propellant_kg, flown.propellant_used_kg, Unit::Kilograms),
        ("Off target", planned_miss_m, flown.miss_m, Unit::Metres),
    ];
    let texts = rows.map(|(name, planned, flown, unit)| {
        let flown = flown.unwrap_or_default();
        [
            name.to_owned(),
            desk.show(planned, unit),
            desk.show(flown, unit),
            desk.show_roughly((flown - planned).abs(), unit),
        ]
    });
    for (row, cells) in (0_u8..).zip([["", "Plan", "Flown", "Error"].map(str::to_owned)].into_iter().chain(texts)) {
        let line = Rect::from_min_size(view.min + vec2(14.0, 42.0 + 14.0 * f32::from(row)), vec2(250.0, 14.0));
        for (text, x) in cells.iter().zip([0.0, 120.0, 190.0, 250.0]) {
            let (anchor, ink) = if x == 0.0 {
                (Align2::LEFT_TOP, DARK.muted)
            } else {
                (Align2::RIGHT_TOP, if row == 0 { DARK.muted } else { DARK.text })
            };
            ui.painter().text(line.min + vec2(x, 0.0), anchor, text, theme::tiny(), ink);
        }
        if row > 0 {
            let [name, planned, flown, error] = cells;
            say(ui, line, &name, &format!("{name}: planned {planned}, flown {flown}, error {error}"));
        }
    }
}

impl TransitScreen {
    fn trade_off_chart(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, run: &Rc<Run<Transit>>) {
        let Ok(ship) = ship_of(&mut Context::new(&desk.document.tuned), &run.inputs.ship) else { return };
        self.trade_off.take_if(|known| !Rc::ptr_eq(&known.of, run));
        let TradeOff { seconds_and_kg: points, .. } = self.trade_off.get_or_insert_with(|| TradeOff {
            of: run.clone(),
            seconds_and_kg: Plan::trade_off(&ship, &run.inputs.trip(&ship)),
        });
        let flown = run.metrics.duration_s.zip(run.metrics.propellant_used_kg).map(<[f64; 2]>::from);
        let (plotted, response) = Chart::new(("Trade-off", Unit::Kilograms), ("Trip time", Unit::Seconds))
            .with([Series::new("", desk.palette.series(0), points.clone())])
            .reaching(flown.unwrap_or_default())
            .draw(ui, desk, rect);
        ui.painter()
            .extend(flown.map(|point| egui::Shape::circle_filled(plotted.position(point), 4.5, desk.palette.accent)));
        let nearest = response.interact_pointer_pos().and_then(|pointer| {
            let apart = |point: &[f64; 2]| plotted.position(*point).distance(pointer);
            points.iter().enumerate().min_by(|(_, a), (_, b)| apart(a).total_cmp(&apart(b)))
        });
        if let Some((index, &[_, kg])) = nearest {
            // Rounded up, so that the budget is enough for that very plan.
            let budget_kg = (index > 0).then(|| round_to_digits(1.0006 * kg, 4));
            let limits = [("propellant_budget_kg", budget_kg), ("time_limit_s", None), ("flip_at_m", None)];
            desk.edit_if_valid(limits.map(|(key, value)| Owner::Inputs(&TRANSIT).set(key, value)));
        }
        response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text("Propellant against time. Click to fly that plan.");
    }
}
