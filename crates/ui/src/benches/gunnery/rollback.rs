//! Two peers on a bad line: how far each guesses ahead, and what a wrong guess costs.

use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{Card, Chart, Figure, Form, Series, cells, say};
use egui::{Align2, Rect, Stroke, Ui, vec2};
use glam::DVec3;
use shakedown_lab::catalog::{CatalogId, RULES_ID};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::ROLLBACK;
use shakedown_lab::experiment::gunnery::rollback::{Moment, Rollback};
use shakedown_sim::combat::DuelRules;
use shakedown_sim::declare::Unit;
use shakedown_sim::{RADIANS_PER_DEGREE, TICKS_PER_SECOND};

#[derive(Default)]
pub struct RollbackScreen;

impl Screen for RollbackScreen {
    type Experiment = Rollback;

    fn first_playback() -> Playback {
        Playback::paused_at(0.5)
    }

    fn duration_s(runs: &Runs<Rollback>) -> Option<f64> {
        Some(runs.tuned.inputs.duration_s)
    }

    fn figures(runs: &Runs<Rollback>, desk: &Desk) -> Vec<Figure> {
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        vec![
            figure("largest_correction_m").note(format!("in {} rollbacks", metrics.rollbacks.0)),
            figure("largest_aim_error_m").note("with the railgun"),
            figure("frozen").verdict(
                metrics.frozen == 0.0,
                if metrics.frozen == 0.0 { "inside the window" } else { "past the window" },
                desk,
            ),
            figure("in_sync").verdict(
                metrics.in_sync,
                if metrics.in_sync { "hashes agree" } else { "hashes differ" },
                desk,
            ),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Rollback>) {
        Form::new(desk, Owner::Inputs(&ROLLBACK)).show_open(ui, desk);
        Form::new(desk, Owner::rules(CatalogId::DuelRules)).only("Netcode").show_open(ui, desk);
        super::duel::fight_form(ui, desk, &runs.tuned.inputs.duel, false);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Rollback>, playback: &mut Playback) {
        let ([frames, ship, ahead, corrections, aim], moments) =
            (cells(ui, &[(0.54, 2), (0.46, 3)]), &runs.tuned.trace);
        let tick = (libm::round(playback.time_s() * TICKS_PER_SECOND) as usize).clamp(1, moments.len());
        let window = desk.document.tuned.values(RULES_ID).map_or(1, |rules: &DuelRules| rules.rollback_frames.0);
        super::frames::show(ui, desk, frames, &moments[tick - 1], window as usize);
        close_up(ui, desk, ship, &moments[tick - 1], moments);

        let lines = |value: fn(&Moment) -> f64| {
            Series::of_runs(runs, desk.palette, |moments| {
                moments.iter().map(|moment| [moment.time_s, value(moment)]).collect()
            })
        };
        let limit = [0.0, runs.tuned.inputs.duration_s].map(|time_s| [time_s, window.into()]);
        Chart::over_time("Frames guessed", Unit::Plain)
            .with([Series::new("window", desk.palette.edited, limit).dashed()])
            .with(lines(|moment| moment.peers[0].1 as f64))
            .show_with_cursor(ui, desk, ahead, playback);
        Chart::over_time("Corrections", Unit::Metres).with(lines(|moment| moment.correction_m)).show_with_cursor(
            ui,
            desk,
            corrections,
            playback,
        );
        Chart::over_time("Aim error", Unit::Metres)
            .with(lines(|moment| moment.aim_error_m))
            .show_with_cursor(ui, desk, aim, playback);
    }
}

/// Red's ship from above, magnified until the run's worst guess fills the card.
fn close_up(ui: &Ui, desk: &Desk, rect: Rect, now: &Moment, moments: &[Moment]) {
    let (card, palette, painter) = (Card::titled(ui, rect, "Red, as Blue has it"), desk.palette, ui.painter_at(rect));
    let off_m = |moment: &Moment| moment.predicted.position_m - moment.confirmed.position_m;
    let (map, footer) = card.body.split_top_bottom_at_y(rect.bottom() - 46.0);
    let worst_m = moments.iter().map(|moment| off_m(moment).length()).fold(0.01, f64::max);
    let (reach_m, radius) =
        (desk.units.measure(Unit::Metres, worst_m).round_step(worst_m), 0.5 * map.size().min_elem() - 8.0);
    let flat = |vector: DVec3| vec2(vector.x as f32, vector.y as f32);
    painter.circle_stroke(map.center(), radius, Stroke::new(1.0, palette.control_hovered));
    painter.text(
        map.center() + vec2(0.74, 0.74) * radius,
        Align2::LEFT_TOP,
        desk.show(reach_m, Unit::Metres),
        theme::tiny(),
        palette.muted,
    );
    for moment in moments {
        painter.circle_filled(
            map.center() + flat(off_m(moment) / reach_m) * radius,
            1.5,
            palette.ghost.gamma_multiply(0.5),
        );
    }
    for (state, name, colour, side) in
        [(&now.confirmed, "confirmed", palette.good, 0.0), (&now.predicted, "predicted", palette.edited, 1.0)]
    {
        let (at, nose) = (
            map.center() + flat((state.position_m - now.confirmed.position_m) / reach_m) * radius,
            flat(state.nose()).normalized(),
        );
        let corners = [nose * 15.0, nose * -9.0 + nose.rot90() * 8.0, nose * -9.0 - nose.rot90() * 8.0]
            .map(|corner| at + corner * (1.0 - 0.25 * side));
        painter.add(egui::Shape::closed_line(corners.into(), Stroke::new(2.0, colour)));
        painter.text(map.left_top() + vec2(12.0, 16.0 * side), Align2::LEFT_TOP, name, theme::small(), colour);
    }
    let (noses, speed_mps) =
        ([now.predicted.nose(), now.confirmed.nose()], now.predicted.velocity_mps.distance(now.confirmed.velocity_mps));
    let turned_deg = shakedown_sim::angle_between(noses[0], noses[1]) / RADIANS_PER_DEGREE;
    let [place, speed, angle] =
        [(off_m(now).length(), Unit::Metres), (speed_mps, Unit::MetresPerSecond), (turned_deg, Unit::Degrees)]
            .map(|(value, unit)| desk.show_roughly(value, unit));
    let text = if now.predicted == now.confirmed {
        "The guess is exactly right".to_owned()
    } else {
        format!("The guess is out by {place}, {speed} and {angle}")
    };
    let written = painter.text(footer.center(), Align2::CENTER_CENTER, &text, theme::small(), palette.text);
    say(ui, written, "guess", &text);
}
