//! The Pro Circuit: its bracket, and each seed's odds.

use super::bracket_chart;
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Bar, Bars, Button, Card, Figure, Form, entry_picker};
use egui::{Ui, vec2};
use serde_json::json;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::BRACKET;
use shakedown_lab::experiment::pvp::bracket::Bracket;
use shakedown_lab::json;
use shakedown_sim::declare::Unit;

const ODDS_HEIGHT: f32 = 336.0;

#[derive(Default)]
pub struct BracketScreen;

impl Screen for BracketScreen {
    type Experiment = Bracket;

    fn figures(runs: &Runs<Bracket>, desk: &Desk) -> Vec<Figure> {
        let odds = |key| Figure::over_trials(runs, key, desk, |_| desk.selection(CatalogId::Teams).name().to_owned());
        let (decided, is_over) = (
            runs.tuned.trace.is_decided.iter().filter(|&&is| is).count(),
            runs.tuned.trace.is_decided.last() == Some(&true),
        );
        vec![
            odds("title_odds"),
            odds("final_odds"),
            Figure::of(runs, "champion", desk).note(if is_over { "as you picked" } else { "if favourites win" }),
            Figure::of(runs, "matches", desk).note(format!("{decided} decided")),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Bracket>) {
        entry_picker(ui, desk, CatalogId::Teams, "Team");
        Form::new(desk, desk.selected(CatalogId::Teams)).show_rows(ui, desk);
        let bar = |(seed, team): (usize, &std::sync::Arc<shakedown_lab::catalog::Entry>)| {
            let share = runs.fresh_figures()["odds"][seed].as_f64();
            // The old length stands in, so that the bars do not collapse all through a drag.
            let length = runs.figures()["odds"][seed].as_f64().unwrap_or(0.0);
            let colour = if team.id() == desk.selection(CatalogId::Teams).id() {
                desk.palette.accent
            } else {
                desk.palette.ghost
            };
            let text = share.map_or("…".to_owned(), |share| desk.show(libm::round(1e3 * share) / 1e3, Unit::Share));
            Bar {
                action: Some("Tunes this team."),
                ..Bar::new(&format!("{} {}", seed + 1, team.name()), length, text, colour)
            }
        };
        let (teams, rect) = (
            &runs.tuned.trace.teams,
            ui.allocate_space(vec2(ui.available_width(), ODDS_HEIGHT)).1.expand2(vec2(12.0, 0.0)),
        );
        if let (_, Some(seed)) =
            (Bars { title: "Odds of the title", bars: teams.iter().enumerate().map(bar).collect(), reach: 0.1 })
                .show(ui, desk, rect)
        {
            desk.select(CatalogId::Teams, teams[seed].id());
        }
        Form::new(desk, Owner::rules(CatalogId::CircuitRules)).show_open(ui, desk);
        Form::new(desk, Owner::Inputs(&BRACKET)).show(ui, desk, &[]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Bracket>, _: &mut Playback) {
        let (_, rect) = ui.allocate_space(ui.available_size().max(vec2(0.0, bracket_chart::LEAST_HEIGHT)));
        let mut card = Card::titled(ui, rect, "Bracket");
        if runs.tuned.inputs.picks.is_empty() {
            card.trail(ui, "Click a team to make it win. Until then the higher rating does.", desk.palette.muted);
        } else if card.controls(ui).add(Button::new("Forget my results").height(24.0)).clicked() {
            desk.edit([Owner::Inputs(&BRACKET).set("picks", json!([]))]);
        }
        if let Some((game, winner)) = bracket_chart::show(ui, desk, card.body, &runs.tuned.trace) {
            desk.edit([Owner::Inputs(&BRACKET).set("picks", json::of(runs.tuned.trace.picks_with(game, winner)))]);
        }
    }
}
