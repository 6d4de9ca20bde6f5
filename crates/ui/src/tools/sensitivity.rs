//! A ranked chart of the tunables that move a figure, and a list of those that do not.

use super::pickers::figure_picker;
use super::ranking::Ranking;
use super::{Subject, Tool, panel};
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{as_control, fitted, graph_menu, heading, paragraph, reveal};
use egui::accesskit::Role;
use egui::{Align2, Rect, Sense, Stroke, Ui, pos2, vec2};
use shakedown_lab::record::Leaf;
use shakedown_lab::tools::Influence;

const ROW_HEIGHT: f32 = 22.0;
/// Beside each bar, for its figure.
const LABEL_ROOM: f32 = 76.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, subject: &Subject, figure: &mut Leaf, ranking: &mut Ranking) {
    panel(ui, desk, Tool::Sensitivity, |ui, desk| {
        let (top, ranked, palette) = (ui.cursor().top(), ranking.of(desk, subject, figure), desk.palette);
        let shown = figure.clone();
        ui.horizontal_wrapped(|ui| {
            figure_picker(ui, &subject.figures, &shown).inspect(|&leaf| figure.clone_from(leaf));
            paragraph(ui, "with each tunable", theme::small(), palette.muted);
            paragraph(ui, "10% lower", theme::small(), palette.series(3));
            paragraph(ui, "10% higher", theme::small(), palette.accent);
            paragraph(ui, "(a count moves by one at least)", theme::small(), palette.muted);
            ranking.0.show_progress_inline(ui, "Sensitivity");
        });
        let (movers, idle) = ranked.split_at(ranked.partition_point(|(_, influence)| influence.size() > 0.0));
        let reach = movers.first().map_or(1.0, |(_, influence)| influence.size());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            movers.iter().for_each(|(index, influence)| bar(ui, desk, subject, &shown, (*index, influence), reach));
        });
        let corner = ui.allocate_space(vec2(ui.available_width(), 16.0)).1;
        graph_menu(ui, corner.with_min_y(top), "Sensitivity", || {
            let measure = |unit, value: Option<f64>| desk.units.measure(unit, value.unwrap_or(1.0));
            let result = measure(shown.unit(), ranked.first().and_then(|(_, influence)| influence.figures[1]));
            let results = ["lowered", "now", "raised"].map(|side| result.title(&format!("{} {side}", shown.label)));
            let header = ["Tunable", "Lowered", "Now", "Raised"]
                .map(Into::into)
                .into_iter()
                .chain(results.map(Into::into))
                .collect();
            let row = |(index, Influence { values, figures }): &(usize, Influence)| {
                let own = measure(subject.tunables[*index].leaf().unit(), Some(values[1]));
                [own.title(&subject.names[*index]).into()]
                    .into_iter()
                    .chain(values.map(|value| (value / own.size).into()))
                    .chain(figures.map(|figure| figure.map(|figure| figure / result.size).into()))
                    .collect()
            };
            [header].into_iter().chain(ranked.iter().map(row)).collect()
        });
        if !idle.is_empty() {
            heading(ui, &format!("No effect on {}", shown.label));
        }
        for group in idle.chunk_by(|a, b| subject.tunables[a.0].owner == subject.tunables[b.0].owner) {
            let names: Vec<_> = group.iter().map(|&(index, _)| subject.tunables[index].leaf().label).collect();
            let owner = subject.tunables[group[0].0].owner_name(&subject.catalogs);
            paragraph(ui, format!("{owner}: {}.", names.join(", ")), theme::small(), palette.muted);
        }
    });
    ui.add_space(0.0);
}

/// A click goes to the tunable's field.
fn bar(
    ui: &mut Ui,
    desk: &Desk,
    subject: &Subject,
    figure: &Leaf,
    (index, influence): (usize, &Influence),
    reach: f64,
) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (palette, painter, tunable) = (desk.palette, ui.painter(), &subject.tunables[index]);
    if response.hovered() {
        painter.rect_filled(row, theme::CONTROL_RADIUS, palette.raised);
    }
    let (names, lane) = row.split_left_right_at_fraction(0.34);
    let name = fitted(ui, &subject.names[index], theme::small(), palette.text, names.width() - 6.0);
    painter.galley(names.left_center() + vec2(4.0, -0.5 * name.size().y), name, palette.text);
    let (middle, half) = (lane.center().x, (0.5 * lane.width() - LABEL_ROOM).max(8.0));
    let signed =
        |change: f64| format!("{}{}", if change > 0.0 { "+" } else { "" }, desk.show_roughly(change, figure.unit()));
    let changes = influence.changes();
    for (side, (change, colour)) in changes.into_iter().zip([palette.series(3), palette.accent]).enumerate() {
        let Some(change) = change.filter(|&change| change != 0.0) else { continue };
        // Where both go the same way they share the row, and only the longer is labelled.
        let rival = changes[1 - side].filter(|other| other * change > 0.0);
        let (top, height) =
            if rival.is_some() { (row.top() + 4.0 + 7.0 * side as f32, 7.0) } else { (row.top() + 4.0, 14.0) };
        let end = middle + half * (change / reach).clamp(-1.0, 1.0) as f32;
        painter.rect_filled(Rect::from_two_pos(pos2(middle, top), pos2(end, top + height)), 2, colour);
        if rival.is_none_or(|other| other.abs() <= change.abs()) {
            let (gap, anchor) = if change > 0.0 { (5.0, Align2::LEFT_CENTER) } else { (-5.0, Align2::RIGHT_CENTER) };
            painter.text(pos2(end + gap, row.center().y), anchor, signed(change), theme::small(), palette.muted);
        }
    }
    painter.vline(middle, row.y_range(), Stroke::new(1.0, palette.muted));
    let said = [0, 2].map(|side| {
        let value = desk.show(influence.values[side], tunable.leaf().unit());
        format!("at {value}, {}", desk.show_figure(figure, &influence.figures[side].into()))
    });
    let words = format!("{}: {}", subject.names[index], said.join("; "));
    if as_control(ui, response, Role::Button, &words).on_hover_text(words).clicked() {
        reveal(ui.ctx(), &tunable.owner, &tunable.path);
        ui.ctx().request_repaint();
    }
}
