//! One shot at a ship, in 3D, with the envelope around it and whether each hull can dodge it.

use super::engagement::{Engagement, Vessel};
use super::envelope::Envelope;
use crate::benches::Screen;
use crate::benches::space::{Craft, Overlay, SpaceView};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::{Run, Runs};
use crate::theme::{self, DARK, HULL_PLATING};
use crate::widgets::{Button, Card, Figure, Form, Handle, Row, Table, cells, entry_picker, region};
use egui::{Align, Align2, Layout, Rect, Stroke, Ui, vec2};
use glam::{DQuat, DVec3, Vec3};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::gunnery::armoury;
use shakedown_lab::experiment::gunnery::range::{Metrics, Range, Verdict};
use shakedown_lab::experiment::{Context, RANGE};
use shakedown_lab::quantity::digits;
use shakedown_sim::combat::Arm;
use shakedown_sim::combat::range::Evasion;
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::{FlightMode, ShipClass, ShipState};

/// Each with its crossing speed.
const TARGETS: [(&str, f64, Evasion); 4] = [
    ("Still", 0.0, Evasion::Coasting),
    ("Crossing", 500.0, Evasion::Coasting),
    ("Burning", 0.0, Evasion::Burning),
    ("Jinking", 0.0, Evasion::Jinking),
];
const CLOSE_UP_RADIUS: f32 = 34.0;

#[derive(Default)]
pub struct RangeScreen {
    view: SpaceView,
    envelope: Envelope,
}

impl Screen for RangeScreen {
    type Experiment = Range;

    fn first_playback() -> Playback {
        Playback::paused_at(0.6)
    }

    fn duration_s(runs: &Runs<Range>) -> Option<f64> {
        Some(runs.tuned.metrics.time_s.unwrap_or(0.0))
    }

    fn figures(runs: &Runs<Range>, desk: &Desk) -> Vec<Figure> {
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        let lethal = desk.show(metrics.lethal_m, Unit::Metres);
        let middle = if runs.tuned.inputs.weapon == Arm::Torpedo {
            [figure("impact_speed_mps").note("as it passes"), figure("dodge_m").note("if the target burns")]
        } else {
            [figure("lead_m").note("ahead of the target"), figure("lead_angle_deg").note("off the line of sight")]
        };
        let time = figure("time_s").verdict(metrics.verdict == Verdict::Hit, metrics.verdict.label(), desk);
        [time].into_iter().chain(middle).chain([figure("miss_m").note(format!("hits within {lethal}"))]).collect()
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Range>) {
        let (inputs, owner) = (&runs.tuned.inputs, Owner::Inputs(&RANGE));
        ui.horizontal(|ui| {
            for &arm in Arm::ALL {
                if ui.add(Button::option(arm.label(), arm == inputs.weapon).height(30.0)).clicked() {
                    // A target beyond the new weapon's reach would open on a refusal.
                    let reach_m = armoury(&mut Context::new(&desk.document.tuned))
                        .map_or(f64::MAX, |armoury| armoury.reach_m(arm));
                    let range_m = if inputs.range_m > reach_m {
                        desk.units.tidy(0.55 * reach_m, Unit::Metres).max(1.0)
                    } else {
                        inputs.range_m
                    };
                    desk.edit([owner.set("weapon", arm.key()), owner.set("range_m", range_m)]);
                }
            }
        });
        entry_picker(ui, desk, CatalogId::Ships, "Target");
        let form = Form::new(desk, owner)
            .without(if inputs.weapon == Arm::Torpedo { "tracking_quality" } else { "comms" })
            .with_tools(target_chips);
        form.clone().only("Target").show_open(ui, desk);
        super::weapon_form(ui, desk, inputs.weapon, true);
        form.clone().only("Shooter").show_open(ui, desk);
        if inputs.evasion == Evasion::Jinking {
            form.only("Jinks").show_open(ui, desk);
        }
        super::hull_form(ui, desk, &inputs.ship);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Range>, playback: &mut Playback) {
        let (run, [view, envelope, dodges]) = (&*runs.tuned, cells(ui, &[(0.54, 1), (0.46, 2)]));
        let Ok(armoury) = armoury(&mut Context::new(&desk.document.tuned)) else { return };
        let Some(mut engagement) = engagement(desk, runs, playback) else { return };
        engagement.ring(DVec3::ZERO, armoury.reach_m(run.inputs.weapon), DARK.accent);
        let overlay = self.view.show(ui, desk, view, &engagement);
        overlay.label(ui, overlay.position(DVec3::ZERO, 0.0), 26.0, run.inputs.weapon.label(), DARK.accent);
        if run.inputs.weapon != Arm::Torpedo {
            overlay.caption(ui, &super::roots(desk, [run.metrics.first_root_s, run.metrics.second_root_s]), 50.0);
        }
        close_up(ui, desk, view, &run.metrics);
        target_handle(ui, desk, &overlay, run);
        let mut buttons = region(ui, "fire", overlay.buttons(), Layout::left_to_right(Align::Center));
        if buttons
            .add_enabled(run.metrics.time_s.is_some(), Button::primary("Fire").coloured(&DARK).height(24.0))
            .clicked()
        {
            playback.play_from_start();
            ui.ctx().request_repaint();
        }
        self.envelope.show(ui, desk, envelope, &run.inputs, &armoury);
        dodge_table(ui, desk, dodges, run);
    }
}

fn target_chips(ui: &mut Ui, desk: &mut Desk, group: &str) {
    if group == "Target" {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            for (name, crossing_mps, evasion) in TARGETS {
                let set = |key, value| Owner::Inputs(&RANGE).set(key, value);
                let now = desk.document.inputs(&RANGE);
                let is_chosen = now["evasion"] == evasion.key()
                    && (evasion != Evasion::Coasting
                        || (now["crossing_mps"].as_f64() == Some(0.0)) == (crossing_mps == 0.0));
                if ui.add(Button::option(name, is_chosen).height(24.0).snug()).clicked() {
                    desk.edit([
                        set("crossing_mps", crossing_mps.into()),
                        set("closing_mps", 0.into()),
                        set("evasion", serde_json::Value::from(evasion.key())),
                    ]);
                }
            }
        });
    }
}

fn engagement(desk: &Desk, runs: &Runs<Range>, playback: &Playback) -> Option<Engagement> {
    let (run, time_s) = (&runs.tuned, playback.time_s());
    let target = run.trace.target.at(time_s)?.state;
    let (before, after, share) = run.trace.shot.around(time_s)?;
    let (shot_m, verdict) = (before.position_m.lerp(after.position_m, share), run.metrics.verdict);
    let status = match run.metrics.time_s {
        Some(_) if !playback.has_ended() => {
            (format!("{} to go", desk.show_roughly(shot_m.distance(target.position_m), Unit::Metres)), DARK.text)
        }
        Some(time_s) if verdict == Verdict::Hit => {
            (format!("✓ Hit after {}", desk.show(time_s, Unit::Seconds)), DARK.good)
        }
        _ => (format!("⚠ {}", verdict.label()), DARK.edited),
    };
    let platform = ShipState { position_m: DVec3::ZERO, attitude: DQuat::IDENTITY, mode: FlightMode::Coast, ..target };
    let vessel = |state, craft, colour| Vessel { state, craft, plating: HULL_PLATING.lerp_to_gamma(colour, 0.5) };
    let gun = vessel(platform, Craft { class: ShipClass::Frigate, length_m: 120.0 }, DARK.accent);
    let mut scene =
        Engagement::new(vec![gun, vessel(target, Craft::of(desk.selection(CatalogId::Ships)), DARK.edited)], status);

    let flown = |run: &'_ Run<Range>, until_s: f64| {
        run.trace
            .shot
            .samples()
            .iter()
            .take_while(|sample| sample.time_s <= until_s)
            .map(|sample| sample.position_m)
            .collect::<Vec<_>>()
    };
    let end_s = run.metrics.time_s.unwrap_or(0.0);
    let course = run
        .trace
        .target
        .samples()
        .iter()
        .take_while(|sample| sample.time_s <= end_s)
        .map(|sample| sample.state.position_m);
    scene.in_sight_m = course.clone().chain(run.trace.aim_point_m).collect();
    scene.path(course, 1.5, DARK.edited.gamma_multiply(0.7));
    if let Some(ghost) = runs.ghost.as_ref().filter(|_| run.inputs.weapon == Arm::Torpedo) {
        scene.path(flown(ghost, ghost.metrics.time_s.unwrap_or(0.0)), 1.2, DARK.ghost);
    }
    scene.path(flown(run, end_s).into_iter().chain(run.trace.aim_point_m), 1.0, DARK.accent.gamma_multiply(0.45));
    if run.metrics.time_s.is_some() {
        scene.path(flown(run, time_s).into_iter().chain([shot_m]), 2.5, DARK.accent);
        scene.dot(shot_m, 7.0, DARK.text);
    }
    if playback.has_ended() && verdict == Verdict::Hit {
        scene.dot(shot_m, 40.0, DARK.edited.gamma_multiply(0.5));
    }
    Some(scene)
}

/// A few metres cannot be seen at 40 km, so the pass is drawn again at the scale of the hull.
fn close_up(ui: &Ui, desk: &Desk, view: Rect, metrics: &Metrics) {
    let Some(miss_m) = metrics.miss_m.filter(|_| view.height() > 200.0) else { return };
    let (painter, centre) =
        (ui.painter_at(view), view.right_bottom() - vec2(CLOSE_UP_RADIUS + 34.0, CLOSE_UP_RADIUS + 32.0));
    let points = |metres: f64| CLOSE_UP_RADIUS * (metres / metrics.lethal_m.max(miss_m)) as f32;
    painter.circle(
        centre,
        points(metrics.lethal_m).max(1.5),
        DARK.edited.gamma_multiply(0.14),
        Stroke::new(1.2, DARK.edited),
    );
    let shot = centre - vec2(points(miss_m), 0.0);
    painter.line_segment([centre, shot], Stroke::new(1.0, DARK.muted));
    painter.circle_filled(shot, 3.5, DARK.accent);
    let text = format!("{} off centre", desk.show_roughly(miss_m, Unit::Metres));
    painter.text(centre + vec2(0.0, CLOSE_UP_RADIUS + 7.0), Align2::CENTER_TOP, text, theme::small(), DARK.muted);
}

fn target_handle(ui: &Ui, desk: &mut Desk, overlay: &Overlay, run: &Run<Range>) {
    let (start_m, value_text) = (run.inputs.target().position_m, desk.show(run.inputs.range_m, Unit::Metres));
    let Some((at, from)) = overlay.position(start_m, 0.0).zip(overlay.framing.place(start_m, 0.0)) else { return };
    overlay.label(
        ui,
        Some(at),
        -30.0,
        &format!("{} at {value_text}", desk.selection(CatalogId::Ships).name()),
        DARK.edited,
    );
    let handle = Handle { name: "Target", at, colour: DARK.edited, value: run.inputs.range_m, value_text: &value_text };
    if let Some(((overlay, from), pointer)) = handle.show(ui, || (*overlay, from))
        && let Some(along) = overlay.lens.along(from, Vec3::X, pointer)
    {
        let range_m = overlay.framing.position_m(from + Vec3::X * along, 0.0).x;
        desk.edit_if_valid([Owner::Inputs(&RANGE).set("range_m", desk.units.tidy(range_m, Unit::Metres))]);
    }
}

fn dodge_table(ui: &mut Ui, desk: &mut Desk, rect: Rect, run: &Run<Range>) {
    let (card, hulls, palette) = (Card::titled(ui, rect, "Can it be dodged?"), &run.trace.hulls, desk.palette);
    let ui = &mut region(ui, "dodges", card.body.shrink2(vec2(6.0, 2.0)), Layout::default());
    let is_gun = run.inputs.weapon != Arm::Torpedo;
    let row = |index: usize| {
        let (entry, metrics) = &hulls[index];
        let name = match metrics.dodge_m.map(|dodge_m| dodge_m > metrics.lethal_m) {
            Some(true) => (format!("{}: yes", entry.name()), palette.good),
            Some(false) => (format!("{}: no", entry.name()), palette.text),
            None => (entry.name().to_owned(), palette.muted),
        };
        let measure = desk.units.measure(Unit::Metres, metrics.lethal_m);
        let moves = metrics.dodge_m.map_or("—".to_owned(), |dodge_m| {
            format!("{} / {}", digits(dodge_m / measure.size, 3), measure.show(metrics.lethal_m, 3))
        });
        let speed = metrics
            .dodgeable_below_mps
            .map_or("—".to_owned(), |speed_mps| desk.show_roughly(speed_mps, Unit::MetresPerSecond));
        let cells = vec![name, (moves, palette.text), (speed, palette.text)];
        Row { cells, selected: entry.id() == run.inputs.ship }
    };
    let headers = &["", "Moves / needs", "Dodgeable below"][..if is_gun { 3 } else { 2 }];
    let table = Table::new(headers, hulls.len()).of_buttons();
    if let Some(index) = table.show(ui, row) {
        desk.select(CatalogId::Ships, hulls[index].0.id());
    }
}
