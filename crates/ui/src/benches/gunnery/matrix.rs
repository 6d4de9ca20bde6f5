//! Every hull and doctrine against every other, over many seeds.

use super::duel::{balance_forms, fight_form};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::pooled::Pooled;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{Button, Card, Figure, Form, cells, describe, fitted};
use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use shakedown_lab::batch::Batch;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::gunnery::duel::Team;
use shakedown_lab::experiment::gunnery::matchup::{Matchup, Metrics};
use shakedown_lab::experiment::recording::Recording;
use shakedown_lab::experiment::{DUEL, MATCHUP};
use shakedown_lab::json;
use shakedown_sim::combat::Doctrine;
use shakedown_sim::declare::Unit;

const MOST_HULLS: usize = 6;
const HEADINGS: egui::Vec2 = vec2(136.0, 36.0);
const LEAST_CELL_FOR_TEXT: egui::Vec2 = vec2(24.0, 16.0);

#[derive(Default)]
pub struct MatrixScreen {
    cells: Pooled<Metrics>,
    shows_time: bool,
}

impl Screen for MatrixScreen {
    type Experiment = Matchup;

    fn figures(runs: &Runs<Matchup>, desk: &Desk) -> Vec<Figure> {
        vec![
            Figure::over_trials(runs, "win_rate", desk, |all| interval(desk, all)),
            Figure::over_trials(runs, "time_to_kill_s", desk, |all| margin(desk, all)),
            Figure::over_trials(runs, "draws", desk, |_| "each counts as half".to_owned()),
            Figure::over_trials(runs, "duels", desk, |_| "of the marked pairing".to_owned()),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Matchup>) {
        fight_form(ui, desk, &runs.tuned.inputs.duel, true);
        Form::new(desk, Owner::Inputs(&MATCHUP)).show_open(ui, desk);
        balance_forms(ui, desk, &runs.tuned.inputs.duel);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Matchup>, _: &mut Playback) {
        let (ships, duel) = (desk.document.tuned.get(CatalogId::Ships), &runs.tuned.inputs.duel);
        let hulls = ships.first_with(MOST_HULLS, &[&duel.blue.ship, &duel.red.ship]);
        let teams: Vec<_> = hulls
            .iter()
            .flat_map(|hull| {
                Doctrine::ALL.iter().map(|&doctrine| (hull.name(), Team { ship: hull.id().to_owned(), doctrine }))
            })
            .collect();
        let axis = || teams.iter().map(|(_, team)| json::of(team));
        let batch = Batch::new(&desk.document.tuned, &MATCHUP, desk.view.inputs(desk.document, &MATCHUP));
        self.cells.update(desk, batch.over("duel.blue", axis()).over("duel.red", axis()));

        let [rect] = cells(ui, &[(1.0, 1)]);
        let left_out = (hulls.len() < ships.entries().len())
            .then(|| format!(" ({} hulls of {})", hulls.len(), ships.entries().len()));
        let title = format!("Blue down, Red across{}", left_out.unwrap_or_default());
        let mut card = Card::titled(ui, rect, &if rect.width() < 520.0 { String::new() } else { title });
        let mut row = card.controls(ui);
        row.spacing_mut().item_spacing.x = 2.0;
        for (name, shows_time) in [("Blue wins (%)", false), ("Time to kill (s)", true)] {
            self.shows_time = if row.add(Button::option(name, self.shows_time == shows_time).height(24.0)).clicked() {
                shows_time
            } else {
                self.shows_time
            };
        }
        if row.add(Button::new("Watch").named("Watch this duel").quiet().height(24.0)).clicked() {
            desk.change_view(|view| view.show(&DUEL));
            // The matrix's fights have nobody at the helm.
            desk.edit([Owner::Inputs(&DUEL).set("holds", json::of(Recording::default()))]);
        }
        let grid = Rect::from_min_max(
            card.body.min + vec2(HEADINGS.x.min(0.3 * rect.width()), HEADINGS.y),
            card.body.max - vec2(10.0, 10.0),
        );
        let size = grid.size() / teams.len() as f32;
        headings(ui, desk, card.body, grid, &teams);
        let results = || (0..teams.len() * teams.len()).filter_map(|index| Some((index, self.cells.get(index)?)));
        let longest_s = results().filter_map(|(_, (metrics, _))| metrics.time_to_kill_s).fold(1.0, f64::max);
        for (index, (metrics, is_fresh)) in results() {
            let (row, column) = (index / teams.len(), index % teams.len());
            let (cell, [blue, red]) = (
                Rect::from_min_size(grid.min + size * vec2(column as f32, row as f32), size).shrink(1.0),
                [&teams[row], &teams[column]],
            );
            self.paint_cell(ui, desk, cell, metrics, if *is_fresh { 1.0 } else { 0.35 }, longest_s);
            if (&blue.1, &red.1) == (&runs.tuned.inputs.duel.blue, &runs.tuned.inputs.duel.red) {
                ui.painter().rect_stroke(cell, 3, Stroke::new(2.0, desk.palette.text), StrokeKind::Middle);
            }
            // The keyboard picks a pairing in the side panel, and is spared a stop at every cell.
            let response =
                ui.interact(cell, ui.scope_id().with(index), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
            let words = cell_words(desk, [blue, red], metrics) + if *is_fresh { "" } else { " (before the last edit)" };
            describe(&response, Role::Button, &words);
            if response.on_hover_text(words).clicked() {
                desk.edit([
                    Owner::Inputs(&DUEL).set("blue", json::of(&blue.1)),
                    Owner::Inputs(&DUEL).set("red", json::of(&red.1)),
                ]);
            }
        }
        self.cells.show_progress(ui, &mut card, "Matrix");
    }
}

fn interval(desk: &Desk, metrics: &Metrics) -> String {
    let [low, high] = [metrics.win_rate_low, metrics.win_rate_high]
        .map(|share| desk.show(libm::round(100.0 * share) / 100.0, Unit::Share));
    format!("likely {low} to {high}")
}

fn margin(desk: &Desk, metrics: &Metrics) -> String {
    metrics
        .time_to_kill_margin_s
        .map_or("too few kills".to_owned(), |seconds| format!("± {}", desk.show_roughly(seconds, Unit::Seconds)))
}

fn cell_words(desk: &Desk, teams: [&(&str, Team); 2], metrics: &Metrics) -> String {
    let [blue, red] = teams.map(|(hull, team)| format!("{hull} ({})", team.doctrine.label().to_lowercase()));
    let kill = metrics.time_to_kill_s.map_or("No kills".to_owned(), |seconds| {
        format!("Kill in {}, {}", desk.show_roughly(seconds, Unit::Seconds), margin(desk, metrics))
    });
    format!(
        "{blue} against {red}: wins {}, {}. {kill}.",
        desk.show_roughly(metrics.win_rate, Unit::Share),
        interval(desk, metrics)
    )
}

impl MatrixScreen {
    /// Its figure, over its error bar on a scale that spans the cell.
    fn paint_cell(&self, ui: &Ui, desk: &Desk, cell: Rect, metrics: &Metrics, strength: f32, longest_s: f64) {
        let (palette, painter) = (desk.palette, ui.painter());
        let (value, bar, tint, depth) = if self.shows_time {
            let (seconds, margin_s) = (metrics.time_to_kill_s, metrics.time_to_kill_margin_s.unwrap_or(0.0));
            let bar = seconds.map(|seconds| [seconds - margin_s, seconds + margin_s].map(|end_s| end_s / longest_s));
            (seconds, bar, palette.series(0), seconds.map_or(0.0, |seconds| seconds / longest_s))
        } else {
            let tint = if metrics.win_rate > 0.5 { palette.accent } else { palette.error };
            (
                Some(100.0 * metrics.win_rate),
                Some([metrics.win_rate_low, metrics.win_rate_high]),
                tint,
                2.0 * (metrics.win_rate - 0.5).abs(),
            )
        };
        painter.rect_filled(cell, 3, palette.raised.lerp_to_gamma(tint, 0.38 * depth as f32 * strength));
        let ink = palette.text.gamma_multiply(strength);
        if cell.size().x >= LEAST_CELL_FOR_TEXT.x && cell.size().y >= LEAST_CELL_FOR_TEXT.y {
            let text = value.map_or("—".to_owned(), |value| libm::round(value).to_string());
            painter.text(cell.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER, text, theme::small(), ink);
        }
        if let Some([low, high]) =
            bar.map(|ends| ends.map(|share| cell.left() + 3.0 + (cell.width() - 6.0) * share.clamp(0.0, 1.0) as f32))
        {
            painter.hline(low - 0.5..=high + 0.5, cell.bottom() - 3.0, Stroke::new(1.5, ink.gamma_multiply(0.7)));
        }
    }
}

fn headings(ui: &Ui, desk: &Desk, body: Rect, grid: Rect, teams: &[(&str, Team)]) {
    let (size, palette) = (grid.size() / teams.len() as f32, desk.palette);
    let write = |at, anchor: Align2, text: &str, font, ink, width| {
        let galley = fitted(ui, text, font, ink, width);
        ui.painter().galley(anchor.anchor_size(at, galley.size()).min, galley, ink);
    };
    let (group, side) = (Doctrine::ALL.len() as f32, grid.left() - body.left());
    for (index, (hull, team)) in teams.iter().enumerate() {
        let (corner, short) =
            (grid.min + size * index as f32, ["Close", "Range", "Salvo", "Board"][team.doctrine as usize]);
        let across = if size.x > 30.0 { short } else { &short[..1] };
        write(
            pos2(corner.x + 0.5 * size.x, grid.top() - 3.0),
            Align2::CENTER_BOTTOM,
            across,
            theme::tiny(),
            palette.muted,
            size.x + 4.0,
        );
        write(
            pos2(grid.left() - 6.0, corner.y + 0.5 * size.y),
            Align2::RIGHT_CENTER,
            short,
            theme::tiny(),
            palette.muted,
            40.0,
        );
        if team.doctrine == Doctrine::ALL[0] {
            write(
                pos2(corner.x + 0.5 * group * size.x, grid.top() - 18.0),
                Align2::CENTER_BOTTOM,
                hull,
                theme::strong(12.0),
                palette.error,
                group * size.x,
            );
            write(
                pos2(body.left() + 12.0, corner.y + 0.5 * group * size.y),
                Align2::LEFT_CENTER,
                hull,
                theme::strong(12.0),
                palette.accent,
                side - 52.0,
            );
            ui.painter().hline(body.left() + 12.0..=grid.left() - 4.0, corner.y, Stroke::new(1.0, palette.line));
        }
    }
}
