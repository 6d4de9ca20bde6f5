//! A figure over one tunable as a curve, or over two as a heat map. A click loads that point.

use super::heat_map::HeatMap;
use super::pickers::{PICKER_WIDTH, figure_picker, tunable_picker};
use super::ranking::Ranking;
use super::{Subject, Tool, panel};
use crate::desk::Desk;
use crate::pooled::Pooled;
use crate::theme;
use crate::widgets::{Button, Card, Chart, Plotted, Series, error_line, menu, paragraph, text_input};
use egui::{CursorIcon, Rect, Stroke, Ui};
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
}

struct AxisInput {
    tunable: Tunable,
    ends: [String; 2],
    measure: Measure,
}

/// The results so far. A cell that has not been run shows the nearest coarser one.
#[derive(Default)]
pub(super) struct Grid {
    pub size: [usize; 2],
    /// Row by row: the figure, and whether every target holds.
    pub cells: Vec<Option<(Option<f64>, bool)>>,
    pub targets: Vec<Bounds>,
    /// It changes whenever the cells do.
    pub revision: u64,
    of: u64,
}

impl AxisInput {
    fn new(tunable: &Tunable, desk: &Desk) -> Self {
        let unit = tunable.leaf().unit();
        let ends = Axis::usual_range(tunable).map(|end| desk.show(end, unit));
        Self { tunable: tunable.clone(), ends, measure: desk.units.measure(unit, tunable.value) }
    }

    fn axis(&self, points: usize) -> Result<Axis, String> {
        let leaf = self.tunable.leaf();
        let [from, to] = [0, 1].map(|end| {
            parse(&self.ends[end], leaf.unit(), self.measure).map_err(|cause| format!("{} {cause}", leaf.label))
        });
        Axis::new(&self.tunable, from?, to?, points).map_err(|problem| problem.message)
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
            [axis] => curve(ui, desk, rect, &sweep, &self.grid, figure, (axis, figure.path.get(metrics).as_f64())),
            _ => self.map.show(ui, desk, rect, &sweep, &self.grid, figure),
        };
        self.runs.show_progress(ui, &mut Card::unpainted(rect), "Sweep");
        let Some(at) = response.hover_pos().map(|pointer| plotted.value(pointer)) else { return };
        let cell = [0, 1].map(|axis| sweep.axes.get(axis).map_or(0, |along| along.nearest(at[axis])));
        let values: Vec<_> = sweep.study.tunables.iter().zip(sweep.values(cell)).collect();
        if response.clicked() {
            desk.edit(Vec::from_iter(values.iter().map(|&(tunable, value)| tunable.set(round_to_digits(value, 5)))));
        }
        let place = values
            .iter()
            .map(|(tunable, value)| format!("{} {}", tunable.leaf().label, desk.show(*value, tunable.leaf().unit())));
        let found =
            self.grid.at(cell).map_or("not run yet".to_owned(), |(value, _)| desk.show_figure(figure, &value.into()));
        let text = format!("{}: {found}\n{}\nClick to load it.", figure.label, place.collect::<Vec<_>>().join("\n"));
        response.on_hover_cursor(CursorIcon::Crosshair).on_hover_text_at_pointer(text);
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
        let axes = self.axes.iter().map(|input| input.axis(points)).collect::<Result<_, _>>()?;
        let tunables: Vec<_> = self.axes.iter().map(|input| input.tunable.clone()).collect();
        let felt: Vec<_> =
            desk.readings.iter().filter(|reading| reading.feels(&tunables)).map(|reading| &reading.target).collect();
        let study = Study::new(subject.scenario.clone(), tunables).of(figure.path.clone());
        let study = felt.iter().fold(study, |study, target| study.of_other(&target.scenario, target.figure.clone()));
        Ok((Sweep { study, axes }, felt.iter().map(|target| target.bounds).collect()))
    }
}

impl Grid {
    fn update(&mut self, sweep: &Sweep, runs: &Pooled<Vec<Option<f64>>>, targets: Vec<Bounds>) {
        if (self.of, self.size, &self.targets) == (runs.revision(), sweep.size(), &targets) {
            return;
        }
        let size = sweep.size();
        let mut cells = vec![None; size[0] * size[1]];
        for (index, [column, row]) in sweep.order().into_iter().enumerate() {
            let stride = (column | row) & (column | row).wrapping_neg();
            cells[row * size[0] + column] = match runs.get(index).and_then(|(figures, _)| figures.split_first()) {
                Some((&value, others)) => {
                    Some((value, targets.iter().zip(others).all(|(bounds, &other)| bounds.hold(other))))
                }
                None => cells[(row & !stride) * size[0] + (column & !stride)],
            };
        }
        *self = Self { size, cells, targets, revision: self.revision + 1, of: runs.revision() };
    }

    pub fn at(&self, [column, row]: [usize; 2]) -> Option<(Option<f64>, bool)> {
        self.cells[row * self.size[0] + column]
    }
}

fn curve(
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
        .reaching([axis.to, f64::MIN]);
    let (plotted, response) =
        chart.starting_at([axis.from, values().reduce(f64::min).unwrap_or(0.0)]).draw(ui, desk, rect);
    let (frame, x) = (plotted.frame(), |value| plotted.position([value, 0.0]).x);
    for held in points.chunk_by(|a, b| a.1.1 == b.1.1).filter(|piece| piece[0].1.1 && !grid.targets.is_empty()) {
        let band = frame.with_min_x(x(held[0].0) - 1.0).with_max_x(x(held[held.len() - 1].0) + 1.0);
        ui.painter().rect_filled(band, 0, palette.good.gamma_multiply(0.16));
    }
    if !grid.targets.is_empty() {
        Card::unpainted(rect).status(ui, &super::heat_map::share_held(grid), palette.good);
    }
    if let Some(at) = now.map(|now| plotted.position([tunable.value, now])).filter(|&at| frame.expand(2.0).contains(at))
    {
        ui.painter().circle(at, 4.5, palette.text, Stroke::new(2.0, palette.panel));
    }
    (plotted, response)
}
