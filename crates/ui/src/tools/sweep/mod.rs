//! A figure over one tunable as a curve, or over two as a heat map. A click loads that point.

mod curve;
mod grid;
mod heat_map;

use super::pickers::{PICKER_WIDTH, figure_picker, tunable_picker};
use super::ranking::Ranking;
use super::{Subject, Tool, panel};
use crate::desk::Desk;
use crate::pooled::Pooled;
use crate::theme;
use crate::widgets::{
    Button, Card, Plotted, arrow_moves, describe, error_line, focus_ring, menu, paragraph, text_input,
};
use egui::accesskit::Role;
use egui::{CursorIcon, PointerButton, Rect, Response, Sense, Stroke, Ui, Vec2};
use grid::Grid;
use heat_map::HeatMap;
use serde_json::Value;
use shakedown_lab::batch::{Batch, Task};
use shakedown_lab::quantity::{Measure, parse, round_to_digits};
use shakedown_lab::record::Leaf;
use shakedown_lab::tools::{Axis, Bounds, Study, Sweep, Tunable};

/// Each with the points along a curve, and along a side of a map.
const DETAILS: [(&str, [usize; 2]); 3] = [("Quick", [65, 33]), ("Fine", [257, 100]), ("Finest", [1025, 317])];

const LEAST_HEIGHT: f32 = 260.0;

#[derive(Default)]
pub(super) struct SweepTool {
    axes: Vec<AxisInput>,
    detail: usize,
    runs: Pooled<Vec<Option<f64>>>,
    grid: Grid,
    map: HeatMap,
    /// The keyboard's cell.
    cursor: [usize; 2],
}

struct AxisInput {
    tunable: Tunable,
    ends: [String; 2],
    measure: Measure,
    /// What `ends` began as, with the values that they may not have all the digits of.
    usual: [(String, f64); 2],
}

impl AxisInput {
    fn new(tunable: &Tunable, desk: &Desk) -> Self {
        let unit = tunable.leaf().unit();
        let usual = Axis::usual_range(tunable).map(|end| (desk.show(end, unit), end));
        Self {
            tunable: tunable.clone(),
            ends: usual.clone().map(|end| end.0),
            usual,
            measure: desk.units.measure(unit, tunable.value),
        }
    }

    fn axis(&self, points: usize, desk: &Desk) -> Result<Axis, String> {
        let leaf = self.tunable.leaf();
        let [from, to] = [0, 1].map(|end| {
            if self.ends[end] == self.usual[end].0 {
                return Ok(self.usual[end].1);
            }
            parse(&self.ends[end], leaf.unit(), self.measure).map_err(|cause| format!("{} {cause}", leaf.label))
        });
        Axis::new(&self.tunable, [from?, to?], points, desk.units).map_err(|problem| problem.message)
    }
}

impl SweepTool {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        subject: &Subject,
        figure: &mut Leaf,
        ranking: &mut Ranking,
        metrics: &Value,
    ) {
        self.axes.retain_mut(|input| {
            let Some(now) = subject.index_of(&input.tunable).map(|index| &subject.tunables[index]) else {
                return false;
            };
            if now.is(&input.tunable) {
                input.tunable.value = now.value
            } else {
                *input = AxisInput::new(now, desk)
            }
            true
        });
        if self.axes.is_empty()
            && let Some(movers) = ranking.suggestions(desk, subject, figure)
        {
            let smooth = movers.into_iter().find(|&index| !subject.tunables[index].scale().whole);
            self.axes.extend(subject.tunables.get(smooth.unwrap_or(0)).map(|tunable| AxisInput::new(tunable, desk)));
        }
        let sweep = panel(ui, desk, Tool::Sweep, |ui, desk| {
            self.controls(ui, desk, subject, figure, ranking);
            self.sweep(desk, subject, figure)
                .inspect_err(|cause| error_line(ui, cause))
                .ok()
                .filter(|(sweep, _)| !sweep.axes.is_empty())
        });
        let Some((sweep, targets)) = sweep else { return };
        self.runs.update(desk, Batch::of(&subject.catalogs, Task::Sweep(sweep.clone())));
        self.grid.update(&sweep, &self.runs, targets);
        let (_, rect) = ui.allocate_space(ui.available_size().max(egui::vec2(0.0, LEAST_HEIGHT)));
        let (plotted, response) = match sweep.axes[..] {
            [axis] => {
                curve::show(ui, desk, rect, &sweep, &self.grid, figure, (axis, figure.path.get(metrics).as_f64()))
            }
            _ => self.map.show(ui, desk, rect, &sweep, &self.grid, figure),
        };
        self.runs.show_progress(ui, &mut Card::unpainted(rect), "Sweep");
        self.point(ui, desk, &sweep, figure, (plotted, response));
    }

    /// Reads out the point under the mouse, or at the keyboard's cursor. A click or Enter loads it.
    fn point(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        sweep: &Sweep,
        figure: &Leaf,
        (plotted, response): (Plotted, Response),
    ) {
        let nearest = |at: [f64; 2]| [0, 1].map(|axis| sweep.axes.get(axis).map_or(0, |along| along.nearest(at[axis])));
        if response.gained_focus() {
            self.cursor =
                nearest([0, 1].map(|axis| sweep.study.tunables.get(axis).map_or(0.0, |tunable| tunable.value)));
        }
        let moves = arrow_moves(&response);
        self.cursor = [0, 1]
            .map(|axis| self.cursor[axis].saturating_add_signed(moves[axis] as isize).min(self.grid.size[axis] - 1));
        let uses_keys = response.has_focus() && !response.clicked_by(PointerButton::Primary);
        let pointed = response.hover_pos().map(|pointer| nearest(plotted.value(pointer)));
        let Some(cell) = uses_keys.then_some(self.cursor).or(pointed) else { return };

        let values: Vec<_> = sweep.study.tunables.iter().zip(sweep.values(cell)).collect();
        if response.clicked() {
            desk.edit(Vec::from_iter(values.iter().map(|&(tunable, value)| tunable.set(round_to_digits(value, 5)))));
        }
        let place = values
            .iter()
            .map(|(tunable, value)| format!("{} {}", tunable.leaf().label, desk.show(*value, tunable.leaf().unit())));
        let (result, place) = (self.grid.at(cell), place.collect::<Vec<_>>().join("\n"));
        let found = result.map_or("not run yet".to_owned(), |(value, _)| desk.show_figure(figure, &value.into()));
        let held = match result.filter(|_| !self.grid.targets.is_empty()) {
            Some((_, true)) => "\nTargets hold",
            Some((_, false)) => "\nA target breaks",
            None => "",
        };
        let text = format!("{}: {found}\n{place}{held}", figure.label);
        if !uses_keys {
            response.on_hover_cursor(CursorIcon::Crosshair).on_hover_text_at_pointer(text + "\nClick to load it.");
            return;
        }
        let height = values.get(1).map(|up| up.1).or(result.and_then(|result| result.0)).unwrap_or(0.0);
        let mark =
            Rect::from_center_size(plotted.frame().clamp(plotted.position([values[0].1, height])), Vec2::splat(14.0));
        ui.painter().circle_stroke(mark.center(), 7.0, Stroke::new(2.0, desk.palette.text));
        focus_ring(ui, &response);
        let status = ui.interact(mark, response.id.with("cursor"), Sense::hover());
        describe(&status, Role::Status, &text);
        status.show_tooltip_text(text + "\nEnter loads it.");
    }

    fn controls(&mut self, ui: &mut Ui, desk: &Desk, subject: &Subject, figure: &mut Leaf, ranking: &mut Ranking) {
        let say = |ui: &mut Ui, text| drop(paragraph(ui, text, theme::body(), desk.palette.muted));
        let mut picked = None;
        ui.horizontal_wrapped(|ui| {
            figure_picker(ui, &subject.figures, &figure.clone()).inspect(|&leaf| figure.clone_from(leaf));
            let name = format!("Detail: {}", DETAILS[self.detail].0);
            let opener = ui.add(Button::new(&name).opening_a_menu());
            self.detail =
                menu(&opener, DETAILS.len(), |index| (DETAILS[index].0, index == self.detail)).unwrap_or(self.detail);
            match self.axes.len() {
                0 => ranking.0.show_progress_inline(ui, "Suggestions"),
                1 => {
                    picked =
                        tunable_picker(ui, subject, Button::new("Add a second tunable"), None).map(|index| (1, index))
                }
                _ if ui.add(Button::new("Only one tunable")).clicked() => self.axes.truncate(1),
                _ => {}
            }
        });
        for (at, (input, word)) in self.axes.iter_mut().zip(["Across", "Up"]).enumerate() {
            ui.horizontal_wrapped(|ui| {
                let label = input.tunable.leaf().label;
                let name = format!("{word}: {label}");
                let index = tunable_picker(
                    ui,
                    subject,
                    Button::new(&label).named(&name).width(PICKER_WIDTH),
                    subject.index_of(&input.tunable),
                );
                picked = index.map(|index| (at, index)).or(picked);
                for (end, joiner) in input.ends.iter_mut().zip(["from", "to"]) {
                    say(ui, joiner);
                    text_input(ui, &format!("{word} {joiner}"), end, input.measure.symbol, 100.0);
                }
            });
        }
        if let Some((at, index)) = picked {
            self.axes.splice(at..(at + 1).min(self.axes.len()), [AxisInput::new(&subject.tunables[index], desk)]);
            self.axes.dedup_by(|a, b| a.tunable.is(&b.tunable));
        }
    }

    /// With the bounds of the targets that its further figures are of.
    fn sweep(&self, desk: &Desk, subject: &Subject, figure: &Leaf) -> Result<(Sweep, Vec<Bounds>), String> {
        let points = DETAILS[self.detail].1[usize::from(self.axes.len() > 1)];
        let axes = self.axes.iter().map(|input| input.axis(points, desk)).collect::<Result<_, _>>()?;
        let tunables: Vec<_> = self.axes.iter().map(|input| input.tunable.clone()).collect();
        let felt: Vec<_> =
            desk.readings.iter().filter(|reading| reading.feels(&tunables)).map(|reading| &reading.target).collect();
        let study = Study::new(subject.scenario.clone(), tunables).of(figure.path.clone());
        let study = felt.iter().fold(study, |study, target| study.of_other(&target.scenario, target.figure.clone()));
        Ok((Sweep { study, axes }, felt.iter().map(|target| target.bounds).collect()))
    }
}
