//! The Horses bench: a story of care and riding, and the bond that it builds.

mod bond_ladder;
mod figure;
mod paddock;

use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{Chart, Figure, Form, Handle, Series, cells, entry_picker};
use egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};
use paddock::Paddock;
use shakedown_lab::catalog::{CatalogId, RULES_ID};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::horse::story::Story;
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{HorseRules, HorseState, RIDE_STEP_S, Tier};

#[derive(Default)]
pub struct PaddockScreen {
    paddock: Paddock,
}

impl Screen for PaddockScreen {
    type Experiment = Story;

    fn duration_s(runs: &Runs<Story>) -> Option<f64> {
        Some(runs.tuned.metrics.duration_s)
    }

    fn figures(runs: &Runs<Story>, desk: &Desk) -> Vec<Figure> {
        let Some(rules) = desk.document.tuned.values::<HorseRules>(RULES_ID) else { return Vec::new() };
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

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Story>) {
        entry_picker(ui, desk, CatalogId::Horses, "Breed");
        Form::new(desk, Owner::rules(CatalogId::HorseRules)).show(ui, desk, &["Tiers", "Care"]);
        Form::new(desk, desk.selected(CatalogId::Horses)).show_open(ui, desk);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Story>, playback: &mut Playback) {
        let Some(rules) = desk.document.tuned.values::<HorseRules>(RULES_ID) else { return };
        let [paddock, xp, stamina] = cells(ui, &[(0.58, 1), (0.42, 2)]);
        self.paddock.show(ui, desk, paddock, &runs.tuned, rules, playback);
        xp_chart(ui, desk, xp, runs, rules, playback);
        Chart::over_time("Stamina", Unit::Plain)
            .with(series(runs, desk, |state| state.stamina))
            .reaching([60.0, 0.0])
            .show_with_cursor(ui, desk, stamina, playback);
    }

    fn first_playback() -> Playback {
        Playback::paused_at(1.0).stepping_by(RIDE_STEP_S)
    }
}

fn series(runs: &Runs<Story>, desk: &Desk, value: fn(&HorseState) -> f64) -> Vec<Series> {
    Series::of_runs(runs, desk.palette, |trace| {
        trace.states.samples().iter().map(|state| [state.time_s, value(state)]).collect()
    })
}

fn xp_chart(ui: &mut Ui, desk: &mut Desk, rect: Rect, runs: &Runs<Story>, rules: &HorseRules, playback: &mut Playback) {
    let plotted = Chart::over_time("Bond", Unit::Xp)
        .with(series(runs, desk, HorseState::xp))
        .reaching([60.0, 1.1 * rules.thresholds.bonded_xp])
        .show_with_cursor(ui, desk, rect, playback);
    let (frame, colour) = (plotted.frame(), desk.palette.good);
    for &tier in &Tier::ALL[1..] {
        let xp = rules.threshold_xp(tier);
        let at = pos2(frame.left() + 16.0, plotted.position([0.0, xp]).y);
        let line = [pos2(frame.left(), at.y), pos2(frame.right(), at.y)];
        ui.painter().extend(Shape::dashed_line(&line, Stroke::new(1.0, colour.gamma_multiply(0.7)), 4.0, 4.0));
        ui.painter().text(at + vec2(11.0, -1.0), Align2::LEFT_BOTTOM, tier.label(), theme::small(), colour);
        let handle = Handle {
            name: &format!("{} at", tier.label()),
            at,
            colour,
            value: xp,
            value_text: &desk.show(xp, Unit::Xp),
        };
        if let Some((plotted, pointer)) = handle.show(ui, || plotted) {
            let xp = desk.units.tidy(libm::round(plotted.value(pointer)[1]), Unit::Xp);
            desk.edit_if_valid([
                Owner::rules(CatalogId::HorseRules).set(format!("thresholds.{}_xp", tier.key()).as_str(), xp)
            ]);
        }
    }
}
