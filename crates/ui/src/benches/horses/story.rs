//! A story of care and riding, and the bond that it builds.

use super::actions::{self, Cursor};
use super::paddock::Paddock;
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Form, Series, cells, entry_picker};
use egui::{Color32, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::STORY;
use shakedown_lab::experiment::horse::story::Story;
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{FULL_GAUGE, HorseState, RIDE_STEP_S, Tier};

const STRIP_HEIGHT: f32 = 46.0;

#[derive(Default)]
pub struct PaddockScreen {
    paddock: Paddock,
    cursor: Cursor,
}

impl Screen for PaddockScreen {
    type Experiment = Story;

    fn first_playback() -> Playback {
        Playback::paused_at(0.97).stepping_by(RIDE_STEP_S)
    }

    fn duration_s(runs: &Runs<Story>) -> Option<f64> {
        Some(runs.tuned.metrics.duration_s)
    }

    fn figures(runs: &Runs<Story>, desk: &Desk) -> Vec<Figure> {
        let Some(rules) = super::selected_horse(desk).map(|horse| horse.rules) else { return Vec::new() };
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        let milestone = |key, tier| match rules.threshold_xp(tier) - metrics.xp {
            short_xp if short_xp > 0.0 => {
                figure(key).note(format!("{} to go", desk.show(libm::ceil(short_xp), Unit::Xp)))
            }
            _ => figure(key).note(format!("at {}", desk.show(rules.threshold_xp(tier), Unit::Xp))),
        };
        vec![
            figure("tier").note(format!(
                "{} in {}",
                desk.show(libm::floor(metrics.xp), Unit::Xp),
                desk.show(metrics.duration_s, Unit::Seconds)
            )),
            milestone("familiar_s", Tier::Familiar),
            milestone("trusted_s", Tier::Trusted),
            milestone("bonded_s", Tier::Bonded),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Story>) {
        entry_picker(ui, desk, CatalogId::Horses, "Breed");
        actions::buttons(ui, desk, &runs.tuned.inputs.steps, &mut self.cursor);
        actions::step_editor(ui, desk, &runs.tuned.inputs.steps, &mut self.cursor);
        super::rules_form(desk).show(ui, desk, &["Tiers"]);
        Form::new(desk, Owner::Inputs(&STORY)).only("This horse").show(ui, desk, &[]);
        Form::new(desk, desk.selected(CatalogId::Horses)).show(ui, desk, &[]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Story>, playback: &mut Playback) {
        let (Some(horse), run, palette) = (super::selected_horse(desk), &*runs.tuned, desk.palette) else { return };
        let [top, bond, body, mind] = cells(ui, &[(0.63, 1), (0.37, 3)]);
        let (paddock, strip) = top.split_top_bottom_at_y(top.bottom() - STRIP_HEIGHT);
        self.cursor.follow(ui, &run.trace.events, playback);
        self.paddock.show(ui, desk, paddock.with_max_y(paddock.bottom() - crate::theme::GAP), run, horse, playback);
        super::story_strip::show(ui, desk, strip, run, &mut self.cursor, playback);

        let points = |states: &[HorseState], value: fn(&HorseState) -> f64| {
            states.iter().map(|state| [state.time_s, value(state)]).collect::<Vec<_>>()
        };
        let plotted = Chart::over_time("Bond", Unit::Xp)
            .with(Series::of_runs(runs, palette, |trace| points(trace.states.samples(), HorseState::xp)))
            .reaching([60.0, 1.1 * horse.rules.thresholds.bonded_xp])
            .show_with_cursor(ui, desk, bond, playback);
        super::tier_lines(ui, desk, plotted, horse.rules);
        let gauge = |name: &str, colour: Color32, value: fn(&HorseState) -> f64| {
            let tuned = points(run.trace.states.samples(), value);
            let stock = runs
                .ghost
                .as_ref()
                .map(|ghost| points(ghost.trace.states.samples(), value))
                .filter(|stock| *stock != tuned);
            stock
                .map(|stock| Series::new("", palette.ghost.gamma_multiply(0.6), stock).dashed())
                .into_iter()
                .chain([Series::new(name, colour, tuned)])
        };
        Chart::over_time("Body", Unit::Plain)
            .with(gauge("stamina", palette.accent, |state| state.stamina))
            .with(gauge("health", palette.error, |state| state.health))
            .reaching([60.0, 0.0])
            .show_with_cursor(ui, desk, body, playback);
        Chart::over_time("Needs", Unit::Plain)
            .with(gauge("hunger", palette.series(1), |state| state.hunger))
            .with(gauge("mood", palette.good, |state| state.mood))
            .with(gauge("panic", palette.series(0), |state| state.panic))
            .spanning([60.0, FULL_GAUGE])
            .show_with_cursor(ui, desk, mind, playback);
    }
}
