//! A salvo against point defence, and how many leak as it grows or bunches.

use super::engagement::Engagement;
use crate::benches::Screen;
use crate::benches::space::{Craft, SpaceView};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::pooled::Pooled;
use crate::runs::{Run, Runs};
use crate::theme::DARK;
use crate::widgets::{Card, Chart, Figure, Form, Series, cells, entry_picker};
use egui::{CursorIcon, Rect, Ui};
use glam::DVec3;
use shakedown_lab::batch::Batch;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::SALVO;
use shakedown_lab::experiment::gunnery::salvo::{Metrics, Salvo};
use shakedown_lab::quantity::digits;
use shakedown_sim::combat::Arm;
use shakedown_sim::declare::Unit;
use shakedown_sim::weapon::Guidance;

#[derive(Default)]
pub struct SalvoScreen {
    view: SpaceView,
    curves: [Pooled<Metrics>; 3],
}

/// Leakers against one input.
struct Curve {
    key: &'static str,
    name: &'static str,
    unit: Unit,
    now: f64,
    values: Vec<f64>,
}

impl Screen for SalvoScreen {
    type Experiment = Salvo;

    fn first_playback() -> Playback {
        Playback::paused_at(0.87)
    }

    fn duration_s(runs: &Runs<Salvo>) -> Option<f64> {
        Some(runs.tuned.trace.history.duration_s())
    }

    fn figures(runs: &Runs<Salvo>, desk: &Desk) -> Vec<Figure> {
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        let of = |all: &Metrics| {
            format!("± {} of {} fired", digits(all.leakers_margin.unwrap_or(0.0), 2), runs.tuned.inputs.size.0)
        };
        let hits = metrics.miss_m <= metrics.lethal_m;
        vec![
            Figure::over_trials(runs, "leakers", desk, of),
            figure("impact_s").note(format!("at {}", desk.show(metrics.impact_speed_mps, Unit::MetresPerSecond))),
            figure("exposed_s").note("inside PDC range"),
            figure("miss_m").verdict(hits, if hits { "inside the fuze" } else { "it flies past" }, desk),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Salvo>) {
        entry_picker(ui, desk, CatalogId::Ships, "Defender");
        let mounts = runs.tuned.trace.attack.as_ref().map(|attack| attack.arena.fits[0].mounts(Arm::Pdc).into());
        Form::new(desk, Owner::Inputs(&SALVO)).deriving("mounts", mounts).show(ui, desk, &["Salvo", "Defence"]);
        super::weapon_form(ui, desk, Arm::Pdc, true);
        super::weapon_form(ui, desk, Arm::Torpedo, true);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Salvo>, playback: &mut Playback) {
        let (run, [view, charts @ ..]) = (&*runs.tuned, cells::<4>(ui, &[(0.56, 1), (0.44, 3)]));
        self.first_trial(ui, desk, view, run, playback);
        let (inputs, steps) = (&run.inputs, |now: f64, least_end: f64, most: f64| {
            // The end doubles when it must, so that the curve holds still while its own input is dragged.
            let end = (0..)
                .map(|doublings| least_end * f64::from(1 << doublings))
                .find(|&end| end >= now)
                .unwrap_or(now)
                .min(most);
            (0..=10).map(move |step| end * f64::from(step) / 10.0)
        });
        let size = f64::from(inputs.size.0);
        let curves = [
            Curve {
                key: "size",
                name: "Salvo size",
                unit: Unit::Plain,
                now: size,
                values: steps(size, 30.0, 1000.0).map(|size| size.max(1.0)).collect(),
            },
            Curve {
                key: "spacing_s",
                name: "Spacing",
                unit: Unit::Seconds,
                now: inputs.spacing_s,
                values: steps(inputs.spacing_s, 0.5, 10.0).collect(),
            },
            Curve {
                key: "crossing_mps",
                name: "Crossing speed",
                unit: Unit::MetresPerSecond,
                now: inputs.crossing_mps,
                values: steps(inputs.crossing_mps, 25.0, 1e4).collect(),
            },
        ];
        for ((curve, pooled), rect) in curves.iter().zip(&mut self.curves).zip(charts) {
            curve.show(&mut crate::widgets::region(ui, curve.key, rect, egui::Layout::default()), desk, rect, pooled);
        }
    }
}

impl SalvoScreen {
    fn first_trial(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, run: &Run<Salvo>, playback: &Playback) {
        let (Some(attack), history) = (&run.trace.attack, &run.trace.history) else { return };
        let Some(battle) = history.at(playback.time_s(), |battle| attack.step(battle, None)) else { return };
        let (ship, reach_m) = (&battle.ships[0], attack.arena.armoury.pdc.range_m);
        let status =
            format!("{} inbound · {} shot down · {} leaked", battle.torpedoes.len(), ship.shot_down, ship.leakers);
        let mut engagement = Engagement::of_battle(
            &battle,
            history,
            [Craft::of(desk.selection(CatalogId::Ships)); 2],
            (status, DARK.text),
        );
        // It closes in with the salvo, as all the shooting is in the last few kilometres.
        let farthest_m = battle
            .torpedoes
            .iter()
            .map(|inbound| inbound.body.position_m.distance(ship.state.position_m))
            .fold(0.0, f64::max);
        engagement.in_sight_m.push(ship.state.position_m + DVec3::X * farthest_m.max(reach_m.min(run.inputs.range_m)));
        engagement.ring(ship.state.position_m, reach_m, DARK.accent);
        let overlay = self.view.show(ui, desk, rect, &engagement);
        overlay.caption(ui, &format!("Trial 1 · {} rounds left", digits(battle.rounds_left() as f64, 1)), 0.0);
    }
}

impl Curve {
    fn show(&self, ui: &mut Ui, desk: &mut Desk, rect: Rect, pooled: &mut Pooled<Metrics>) {
        let batch = Batch::new(&desk.document.tuned, &SALVO, desk.view.inputs(desk.document, &SALVO));
        pooled.update(
            desk,
            batch
                .over("guidance", Guidance::ALL.iter().map(|guidance| guidance.key()))
                .over(self.key, self.values.iter().copied()),
        );
        let line = |guidance: Guidance, name, colour| {
            let results = self
                .values
                .iter()
                .enumerate()
                .filter_map(|(index, &x)| Some((x, &pooled.get(guidance as usize * self.values.len() + index)?.0)));
            Series::with_margins(
                name,
                colour,
                results.map(|(x, metrics)| [x, metrics.leakers, metrics.leakers_margin.unwrap_or(0.0)]),
            )
        };
        let (plotted, asked) = Chart::new(("Leakers", Unit::Plain), (self.name, self.unit))
            .with([
                line(Guidance::Lead, "lead", desk.palette.series(0)).dashed(),
                line(Guidance::Pursuit, "pursuit", desk.palette.accent),
            ])
            .reaching([self.values.last().copied().unwrap_or(1.0), 2.0])
            .show_with_cursor_at(ui, desk, rect, self.now);
        if ui.rect_contains_pointer(plotted.frame()) {
            ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
        }
        if let Some(x) = asked.map(|x| x.clamp(self.values[0], self.values[self.values.len() - 1])) {
            let x = if self.unit == Unit::Plain { libm::round(x) } else { desk.units.tidy(x, self.unit) };
            desk.edit_if_valid([Owner::Inputs(&SALVO).set(self.key, x)]);
        }
        pooled.show_progress(ui, &mut Card::unpainted(rect), self.name);
    }
}
