//! The double-elimination bracket, drawn.

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{as_control, fitted, region};
use egui::accesskit::Role;
use egui::{Align2, Layout, Rect, ScrollArea, Sense, Shape, Stroke, Ui, pos2, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::pvp::bracket::Drawn;
use shakedown_sim::pvp::bracket::{Source, sources};
use shakedown_sim::pvp::{Arena, Pool};

pub(super) const LEAST_HEIGHT: f32 = 500.0;
const LEAST_WIDTH: f32 = 640.0;
const COLUMNS: f32 = 6.0;
/// Eight for the upper bracket, and four for the lower, with a little between.
const ROWS: f32 = 12.4;

/// A match's column, and the row of its middle.
fn slot(game: usize) -> (f32, f32) {
    let (column, first, count) = match game {
        0..8 => (0, 0, 8),
        8..12 => (1, 8, 4),
        12..14 => (2, 12, 2),
        14 => (3, 14, 1),
        15..19 => (0, 15, 4),
        19..23 => (1, 19, 4),
        23..25 => (2, 23, 2),
        25..27 => (3, 25, 2),
        27 | 28 => (game - 23, game, 1),
        _ => (5, game, 1),
    };
    let (top, height) = match game {
        15..=28 => (8.4, 4.0),
        30 => (0.0, 5.0),
        _ => (0.0, 8.0),
    };
    (column as f32, top + height * ((game - first) as f32 + 0.5) / count as f32)
}

/// Gives the match and the team that are clicked.
pub(super) fn show(ui: &mut Ui, desk: &Desk, body: Rect, drawn: &Drawn) -> Option<(usize, usize)> {
    let (body, palette) = (body.shrink2(vec2(10.0, 0.0)).with_max_y(body.bottom() - 6.0), desk.palette);
    let arenas = desk.document.tuned.get(CatalogId::Arenas).entries();
    let maps: Vec<_> =
        arenas.filter(|entry| entry.values().is_some_and(|arena: &Arena| arena.pool == Pool::ProCircuit)).collect();
    let shown = ScrollArea::horizontal().show(&mut region(ui, "bracket", body, Layout::default()), |ui| {
        let area = ui.allocate_space(vec2(body.width().max(LEAST_WIDTH), body.height())).1;
        let step = area.size() / vec2(COLUMNS, ROWS);
        let place = |game| {
            Rect::from_center_size(
                area.min + step * vec2(slot(game).0 + 0.5, slot(game).1),
                vec2(step.x - 10.0, (step.y - 4.0).min(46.0)),
            )
        };
        for (game, source) in (0..drawn.games.len().min(30)).flat_map(|game| sources(game).map(|source| (game, source)))
        {
            let Source::Winner(from) = source else { continue };
            let (from, to) = (place(from), place(game));
            let bend = |y| pos2(to.left() - 5.0, y);
            let corners = if from.center().x == to.center().x {
                vec![from.center_top(), to.center_bottom()]
            } else {
                vec![from.right_center(), bend(from.center().y), bend(to.center().y), to.left_center()]
            };
            ui.painter().add(Shape::line(corners, Stroke::new(1.0, palette.ghost.gamma_multiply(0.6))));
        }
        for (game, name) in [(14, "Upper final"), (27, "Lower semi-final"), (29, "Grand final"), (30, "Reset")]
            .into_iter()
            .filter(|named| named.0 < drawn.games.len())
        {
            ui.painter().text(
                place(game).left_top() - vec2(0.0, 3.0),
                Align2::LEFT_BOTTOM,
                name,
                theme::tiny(),
                palette.muted,
            );
        }
        let map = |game: usize| maps.get(game % maps.len().max(1)).map_or("no map", |entry| entry.name());
        (0..drawn.games.len())
            .filter_map(|game| Some((game, match_box(ui, desk, place(game), drawn, game, map(game))?)))
            .reduce(|first, _| first)
    });
    shown.inner
}

fn match_box(ui: &Ui, desk: &Desk, rect: Rect, drawn: &Drawn, number: usize, map: &str) -> Option<usize> {
    let (palette, game, is_decided) = (desk.palette, drawn.games[number], drawn.is_decided[number]);
    ui.painter().rect_filled(rect, 4, palette.raised);
    let halves: [Rect; 2] = rect.split_top_bottom_at_fraction(0.5).into();
    let half = |(rect, team): (Rect, Option<usize>)| {
        let (team, wins) = (team?, game.winner == team);
        let (entry, response) =
            (&drawn.teams[team], ui.interact(rect, ui.scope_id().with((number, team)), Sense::click()));
        if wins || response.hovered() {
            ui.painter().rect_filled(
                rect,
                4,
                palette.control.lerp_to_gamma(palette.accent, if wins && is_decided { 0.3 } else { 0.0 }),
            );
        }
        let is_selected = entry.id() == desk.selection(CatalogId::Teams).id();
        let ink = if is_selected && !is_decided {
            palette.accent
        } else if wins {
            palette.text
        } else {
            palette.muted
        };
        let galley = fitted(ui, format!("{} {}", team + 1, entry.name()), theme::tiny(), ink, rect.width() - 7.0);
        ui.painter().galley(rect.left_center() + vec2(5.0, -0.5 * galley.size().y), galley, ink);
        let name = format!("Match {}: {}", number + 1, entry.name());
        let verdict = if is_decided { "as you picked" } else { "as the ratings have it" };
        let help = format!("On {map}. {} {}, {verdict}.", entry.name(), if wins { "wins" } else { "loses" });
        let response = as_control(ui, response, Role::RadioButton, &name);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_toggled(wins.into());
            node.set_description(help.as_str());
        });
        response.on_hover_text(format!("Match {}. {help}", number + 1)).clicked().then_some(team)
    };
    halves.into_iter().zip(game.teams).filter_map(half).reduce(|first, _| first)
}
