//! Ranked points, term by term, and what stalling earns.

use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{Bar, Bars, Button, Chart, Figure, Form, Series, cells, fitted, kept_inside, say};
use egui::{Align2, Rect, Ui, vec2};
use shakedown_lab::catalog::{CatalogId, RULES_ID};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::pvp::ranked::{Ranked, TERMS, result_of};
use shakedown_lab::experiment::{DUEL, RANKED};
use shakedown_lab::json;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::pvp::{MatchResult, RankedRules};

#[derive(Default)]
pub struct RankedScreen;

impl Screen for RankedScreen {
    type Experiment = Ranked;

    fn figures(runs: &Runs<Ranked>, desk: &Desk) -> Vec<Figure> {
        let is_clean = runs.tuned.metrics.rejection.is_none();
        vec![
            Figure::of(runs, "points", desk).verdict(is_clean, if is_clean { "a clean win" } else { "rejected" }, desk),
            Figure::of(runs, "stalling_pays", desk).note("more points"),
            Figure::of(runs, "wait_per_score_s", desk).note("of waiting"),
            Figure::of(runs, "rejection", desk).note(if is_clean { "it counts" } else { "it fails closed" }),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Ranked>) {
        if ui
            .add(Button::new("Score my duel"))
            .on_hover_text("Takes the fight on the Gunnery bench, as Blue’s match.")
            .clicked()
        {
            score_the_duel(desk);
        }
        Form::new(desk, Owner::Inputs(&RANKED)).show_open(ui, desk);
        Form::new(desk, Owner::rules(CatalogId::RankedRules)).show_open(ui, desk);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Ranked>, _: &mut Playback) {
        let ([terms, graph], metrics) = (cells(ui, &[(0.38, 1), (0.62, 1)]), &runs.tuned.metrics);
        let colour = if metrics.rejection.is_none() { desk.palette.accent } else { desk.palette.ghost };
        let bars = TERMS
            .iter()
            .zip(&metrics.terms)
            .map(|(name, &points)| Bar::new(name, points, desk.show(points, Unit::Plain), colour));
        let title = if metrics.rejection.is_none() { "Points by term" } else { "Points by term, had it counted" };
        Bars { title, bars: bars.collect(), reach: 1.0 }.show(ui, desk, terms);
        if let Some(rules) = desk.document.tuned.values(RULES_ID) {
            stalling_chart(ui, desk, graph, rules, &runs.tuned.inputs);
        }
    }
}

/// Where the rising line passes a level one, waiting has earned more than that better win would have.
fn stalling_chart(ui: &mut Ui, desk: &mut Desk, rect: Rect, rules: &RankedRules, result: &MatchResult) {
    let (palette, end_s) = (desk.palette, (1.5 * rules.counted_s).max(1.05 * result.duration_s).max(60.0));
    let lasting = |duration_s: f64| [duration_s, rules.points(&MatchResult { duration_s, ..result.clone() })];
    let better = [
        ("one more breach", MatchResult { breaches: Count(result.breaches.0 + 1), ..result.clone() }),
        ("one more kill", MatchResult { score_diff: result.score_diff + 1.0, ..result.clone() }),
        ("one more core", MatchResult { cores: Count(result.cores.0 + 1), ..result.clone() }),
    ];
    let levels = better.map(|(name, better)| (name, rules.points(&better)));
    let (own, now) = ([0.0, rules.counted_s, end_s].map(lasting), lasting(result.duration_s.max(0.0)));
    let lowest = own.iter().map(|point| point[1]).chain(levels.map(|level| level.1)).fold(f64::MAX, f64::min);
    let lines = levels.iter().enumerate().map(|(index, &(name, points))| {
        Series::new(name, palette.series(index), [[now[0], points], [end_s, points]]).dashed()
    });
    let chart = Chart::new(("Points", Unit::Plain), ("Match length", Unit::Seconds)).with(lines).with([Series::new(
        "this win, dragged out",
        palette.accent,
        own,
    )]);
    let (plotted, asked_s) = chart.starting_at([0.0, lowest]).show_with_cursor_at(ui, desk, rect, now[0]);
    for (index, &(name, points)) in
        levels.iter().enumerate().filter(|(_, level)| now[1] < level.1 && level.1 < own[2][1])
    {
        let wait_s = (points - now[1]) / rules.per_second;
        let at = plotted.position([now[0] + wait_s, points]);
        ui.painter().circle_filled(at, 4.0, palette.series(index));
        let text = format!("waiting {} beats {name}", desk.show_roughly(wait_s, Unit::Seconds));
        // Above and to the left of the rising line is clear, except for the first level, which starts close by.
        let (gap, anchor) =
            if index == 0 { (vec2(8.0, 2.0), Align2::LEFT_TOP) } else { (vec2(-8.0, -2.0), Align2::RIGHT_BOTTOM) };
        let shown =
            if rect.width() < 520.0 { text.replace("waiting ", "").replace("one more", "a") } else { text.clone() };
        let galley = fitted(ui, shown, theme::small(), palette.series(index), rect.width());
        let (wanted, room) = (anchor.anchor_size(at + gap, galley.size()), plotted.frame());
        let written = kept_inside(room, wanted);
        ui.painter().galley(written.min, galley, palette.series(index));
        say(ui, written, name, &text);
    }
    asked_s.into_iter().for_each(|asked_s| {
        desk.edit_if_valid([Owner::Inputs(&RANKED).set("duration_s", libm::round(asked_s.max(0.0)))])
    });
}

fn score_the_duel(desk: &mut Desk) -> Option<()> {
    let fight = DUEL.run(&desk.document.tuned, desk.view.inputs(desk.document, &DUEL)).ok()?.metrics;
    let result = json::of(result_of(&serde_json::from_value(fight).ok()?));
    desk.edit(Vec::from_iter(
        result.as_object()?.iter().map(|(key, value)| Owner::Inputs(&RANKED).set(key.as_str(), value.clone())),
    ));
    Some(())
}
