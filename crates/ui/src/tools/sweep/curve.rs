//! A sweep over one tunable, with the stretches where every target holds.

use super::grid::Grid;
use crate::desk::Desk;
use crate::widgets::{Card, Chart, Plotted, Series, say};
use egui::{Rect, Stroke, Ui};
use shakedown_lab::record::Leaf;
use shakedown_lab::tools::{Axis, Sweep};

pub(super) fn show(
    ui: &mut Ui,
    desk: &Desk,
    rect: Rect,
    sweep: &Sweep,
    grid: &Grid,
    figure: &Leaf,
    (axis, now): (Axis, Option<f64>),
) -> (Plotted, egui::Response) {
    let (tunable, palette) = (&sweep.study.tunables[0], desk.palette);
    let points: Vec<_> = (0..axis.points).filter_map(|index| Some((axis.value(index), grid.at([index, 0])?))).collect();
    let pieces = points.chunk_by(|a, b| a.1.0.is_some() == b.1.0.is_some());
    let lines =
        pieces.map(|piece| Series::new("", palette.accent, piece.iter().filter_map(|&(x, (y, _))| Some([x, y?]))));
    let (leaf, values) = (tunable.leaf(), || points.iter().filter_map(|(_, (value, _))| *value));
    let chart = Chart::new((&figure.label, figure.unit()), (&leaf.label, leaf.unit()))
        .with(lines)
        .taking_keys()
        .reaching([axis.to, f64::MIN]);
    let (plotted, response) =
        chart.starting_at([axis.from, values().reduce(f64::min).unwrap_or(0.0)]).draw(ui, desk, rect);
    let (frame, x) = (plotted.frame(), |value| plotted.position([value, 0.0]).x);
    for held in points.chunk_by(|a, b| a.1.1 == b.1.1).filter(|piece| piece[0].1.1 && !grid.targets.is_empty()) {
        let band = frame.with_min_x(x(held[0].0) - 1.0).with_max_x(x(held[held.len() - 1].0) + 1.0);
        ui.painter().rect_filled(band, 0, palette.good.gamma_multiply(0.16));
        let [from, to] = [held[0].0, held[held.len() - 1].0].map(|value| desk.show(value, leaf.unit()));
        say(ui, band, held[0].0.to_bits(), &format!("Targets hold from {from} to {to}"));
    }
    if !grid.targets.is_empty() {
        Card::unpainted(rect).status(ui, &grid.share_held(), palette.good);
    }
    if let Some(at) = now.map(|now| plotted.position([tunable.value, now])).filter(|&at| frame.expand(2.0).contains(at))
    {
        ui.painter().circle(at, 4.5, palette.text, Stroke::new(2.0, palette.panel));
    }
    (plotted, response)
}
