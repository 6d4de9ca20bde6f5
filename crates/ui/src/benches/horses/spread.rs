//! A row for each kind of player: when they reach each tier, and where their XP comes from.

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Axis, Card, as_control, fitted, graph_menu, say};
use egui::accesskit::Role;
use egui::{Align2, Color32, Mesh, Rect, Sense, Stroke, Ui, pos2, vec2};
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::experiment::horse::pacing::{Metrics, SOURCES};
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::Tier;

const NAME_WIDTH: f32 = 112.0;
const BIN_WIDTH: f32 = 4.0;

pub(super) struct Row<'a> {
    pub entry: &'a Entry,
    pub colour: Color32,
    /// Nothing until the workers have it.
    pub metrics: Option<&'a Metrics>,
}

/// The row's lane, after its name.
fn lane(ui: &Ui, body: Rect, index: usize, rows: &[Row]) -> Rect {
    let height = body.height() / rows.len() as f32;
    let row = body.with_min_y(body.top() + height * index as f32).with_max_y(body.top() + height * (index + 1) as f32);
    let galley = fitted(ui, rows[index].entry.name(), theme::small(), rows[index].colour, NAME_WIDTH - 18.0);
    ui.painter().galley(pos2(row.left() + 12.0, row.center().y - 0.5 * galley.size().y), galley, rows[index].colour);
    row.with_min_x(row.left() + NAME_WIDTH).with_max_x(row.right() - 16.0)
}

/// A histogram for each tier, with a tick at its median. A click on a row tunes that player.
pub(super) fn times(ui: &mut Ui, desk: &mut Desk, rect: Rect, rows: &[Row]) -> Card {
    let card = draw_times(ui, desk, rect, rows);
    graph_menu(ui, rect, "Time to each tier", || {
        let mut table = vec![["Player", "Tier", "Play time (s)"].map(Into::into).into()];
        for (name, metrics) in rows.iter().filter_map(|row| Some((row.entry.name(), row.metrics?))) {
            for (tier, times_s) in Tier::ALL[1..].iter().zip(&metrics.times_s) {
                table.extend(times_s.iter().map(|&time_s| vec![name.into(), tier.label().into(), time_s.into()]));
            }
        }
        table
    });
    card
}

pub(super) fn sources(ui: &mut Ui, desk: &mut Desk, rect: Rect, rows: &[Row]) {
    draw_sources(ui, desk, rect, rows);
    graph_menu(ui, rect, "Where the XP comes from", || {
        let header = ["Player"].into_iter().chain(SOURCES).map(Into::into).collect();
        let shares = |row: &Row| {
            Some(
                [row.entry.name().into()]
                    .into_iter()
                    .chain(row.metrics?.sources.iter().map(|&share| share.into()))
                    .collect(),
            )
        };
        [header].into_iter().chain(rows.iter().filter_map(shares)).collect()
    });
}

fn draw_times(ui: &Ui, desk: &mut Desk, rect: Rect, rows: &[Row]) -> Card {
    let (mut card, palette, painter) = (Card::titled(ui, rect, "Time to each tier"), desk.palette, ui.painter());
    let colours = [palette.ghost, palette.series(3), palette.good];
    let whole = card;
    for (tier, colour) in Tier::ALL[1..].iter().zip(colours).rev() {
        card.trail(ui, tier.label(), colour);
    }
    let body = card.body.with_max_y(rect.bottom() - 38.0);
    let end_s = 1.04
        * rows
            .iter()
            .filter_map(|row| row.metrics)
            .flat_map(|metrics| metrics.times_s.iter().filter_map(|times_s| times_s.last().copied()))
            .fold(60.0, f64::max);
    let (left, width) = (body.left() + NAME_WIDTH, body.width() - NAME_WIDTH - 16.0);
    let (x, frame) =
        (|time_s: f64| left + width * (time_s / end_s) as f32, body.with_min_x(left).with_max_x(left + width));
    let axis = Axis::across(desk, Unit::Seconds, end_s, frame);
    axis.ticks_across(frame).for_each(|x| _ = painter.vline(x, body.y_range(), Stroke::new(1.0, palette.line)));
    axis.write_below(painter, desk, "Play time", frame, rect);

    for (index, row) in rows.iter().enumerate() {
        let (lane, mut words) = (lane(ui, body, index, rows).shrink2(vec2(0.0, 3.0)), row.entry.name().to_owned());
        painter.hline(lane.x_range(), lane.bottom(), Stroke::new(1.0, palette.control_hovered));
        for (tier, metrics) in row.metrics.into_iter().flat_map(|metrics| (0..3).map(move |tier| (tier, metrics))) {
            let bin = |time_s: &f64| ((x(*time_s) - left) / BIN_WIDTH) as u32;
            let bins: Vec<_> = metrics.times_s[tier]
                .chunk_by(|a, b| bin(a) == bin(b))
                .map(|players| (bin(&players[0]), players.len()))
                .collect();
            let (fullest, mut mesh) = (bins.iter().map(|bin| bin.1).max().unwrap_or(1) as f32, Mesh::default());
            for (bin, players) in bins {
                let foot = pos2(left + bin as f32 * BIN_WIDTH, lane.bottom());
                mesh.add_colored_rect(
                    Rect::from_two_pos(
                        foot,
                        foot + vec2(BIN_WIDTH - 1.0, -(0.8 * lane.height() * players as f32 / fullest).max(1.5)),
                    ),
                    colours[tier].gamma_multiply(0.8),
                );
            }
            painter.add(mesh);
            let median_s = [metrics.familiar_s, metrics.trusted_s, metrics.bonded_s][tier];
            let shown = median_s.map_or("never".to_owned(), |seconds| desk.show_roughly(seconds, Unit::Seconds));
            painter.extend(
                median_s.map(|seconds| egui::Shape::vline(x(seconds), lane.y_range(), Stroke::new(1.0, palette.text))),
            );
            if tier == 2 {
                let is_at_the_end = median_s.is_none_or(|seconds| x(seconds) > lane.right() - 80.0);
                let at =
                    pos2(median_s.map_or(lane.right(), x) + if is_at_the_end { -6.0 } else { 6.0 }, lane.top() - 4.0);
                painter.text(
                    at,
                    if is_at_the_end { Align2::RIGHT_TOP } else { Align2::LEFT_TOP },
                    &shown,
                    theme::small(),
                    palette.text,
                );
            }
            let ends_s = metrics.times_s[tier].first().zip(metrics.times_s[tier].last());
            let spread = ends_s.map(|(&first_s, &last_s)| {
                format!(
                    " ({} to {})",
                    desk.show_roughly(first_s, Unit::Seconds),
                    desk.show_roughly(last_s, Unit::Seconds)
                )
            });
            words = format!("{words}, {} {shown}{}", Tier::ALL[tier + 1].label(), spread.unwrap_or_default());
        }
        let response = ui.interact(lane.with_min_x(body.left()), ui.scope_id().with(row.entry.id()), Sense::click());
        if as_control(ui, response, Role::Button, &words).on_hover_text(words).clicked() {
            desk.select(CatalogId::Routines, row.entry.id());
        }
    }
    whole
}

fn draw_sources(ui: &Ui, desk: &Desk, rect: Rect, rows: &[Row]) {
    let (card, palette, painter) = (Card::titled(ui, rect, "Where the XP comes from"), desk.palette, ui.painter());
    let colours = [palette.series(1), palette.good, palette.series(0), palette.error, palette.accent];
    let (body, footer) = card.body.split_top_bottom_at_y(rect.bottom() - 34.0);
    let mut legend = Card::unpainted(footer);
    for (name, colour) in SOURCES.into_iter().zip(colours).rev() {
        legend.trail(ui, name, colour);
    }
    for (index, row) in rows.iter().enumerate() {
        let (lane, mut spoken) = (lane(ui, body, index, rows), Vec::new());
        let (bar, mut left) =
            (Rect::from_center_size(lane.center(), vec2(lane.width(), (lane.height() - 8.0).min(28.0))), lane.left());
        for ((&share, name), colour) in
            row.metrics.iter().flat_map(|metrics| &metrics.sources).zip(SOURCES).zip(colours)
        {
            let (part, text) = (
                bar.with_min_x(left).with_max_x(left + bar.width() * share as f32),
                format!("{}%", libm::round(100.0 * share)),
            );
            painter.rect_filled(part.with_max_x(part.right() - 1.0), 2, palette.panel.lerp_to_gamma(colour, 0.42));
            if part.width() > 27.0 {
                painter.text(part.center(), Align2::CENTER_CENTER, &text, theme::tiny(), palette.text);
            }
            left = part.right();
            spoken.push(format!("{name} {text}"));
        }
        let words = format!("{}: {}", row.entry.name(), spoken.join(", "));
        say(ui, bar, ("sources", index), &words).on_hover_text(words);
    }
}
