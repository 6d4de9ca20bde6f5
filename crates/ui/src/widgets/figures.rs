//! The few figures that matter, across the top of a bench.

use super::text::squeezed;
use super::{Explanation, describe, fitted, focus_ring, menu};
use crate::command::Command;
use crate::desk::Desk;
use crate::runs::{Runs, Trials};
use crate::theme::{self, CARD_RADIUS, GAP};
use crate::tools::{Request, Tool};
use egui::accesskit::Role;
use egui::{Color32, Rect, Sense, Ui, vec2};
use serde::Deserialize;
use serde_json::Value;
use shakedown_lab::experiment::Experiment;
use shakedown_lab::record::{FieldPath, Leaf};
use shakedown_lab::tools::Scenario;
use shakedown_lab::view::Bench;
use shakedown_sim::declare::Record;

const HEIGHT: f32 = 78.0;
const LEAST_WIDTH: f32 = 125.0;

const ACTIONS: [(&str, Option<Tool>); 4] = [
    ("Set a target", None),
    ("Solve for it", Some(Tool::Solve)),
    ("Sweep it", Some(Tool::Sweep)),
    ("What moves it?", Some(Tool::Sensitivity)),
];

#[derive(Default)]
pub struct Figure {
    label: String,
    /// For a number, which the tools can work on.
    path: Option<FieldPath>,
    doc: &'static str,
    value: String,
    /// How an edit has moved it from stock.
    change: Option<String>,
    note: String,
    note_ink: Option<Color32>,
}

impl Figure {
    /// The metric at `path`, named and explained by its declaration.
    pub fn of<E: Experiment>(runs: &Runs<E>, path: &str, desk: &Desk) -> Self {
        Self::between::<E>(&runs.tuned.figures, runs.ghost.as_ref().map(|ghost| &ghost.figures), path, desk)
    }

    /// A metric that takes all the trials, and so comes from the workers. `note` is given their metrics.
    pub fn over_trials<E: Experiment>(
        runs: &Runs<E>,
        path: &str,
        desk: &Desk,
        note: impl FnOnce(&E::Metrics) -> String,
    ) -> Self {
        let Trials { tuned, ghost, is_fresh, has_failed } = &runs.trials;
        let metrics = E::Metrics::deserialize(tuned).ok().filter(|_| *is_fresh);
        Self::between::<E>(tuned, ghost.as_ref(), path, desk).note(
            metrics.map_or(if *has_failed { "the runs failed" } else { "working…" }.to_owned(), |metrics| {
                note(&metrics)
            }),
        )
    }

    fn between<E: Experiment>(tuned: &Value, stock: Option<&Value>, path: &str, desk: &Desk) -> Self {
        let Some(leaf) = Leaf::at(E::Metrics::fields(), path) else {
            panic!("{} has no metric {path}", E::listing().id)
        };
        let show = |value| desk.show_figure(&leaf, value);
        let (is, was) = (leaf.path.get(tuned), stock.map(|stock| leaf.path.get(stock)));
        let change =
            was.filter(|was| show(was) != show(is)).map(|was| match (is.as_f64(), was.as_f64(), leaf.field.scale()) {
                (Some(is), Some(was), Some(scale)) => {
                    format!("{} {}", if is < was { "▼" } else { "▲" }, desk.show_roughly((is - was).abs(), scale.unit))
                }
                _ => format!("was {}", leaf.show(was, desk.units)),
            });
        Self {
            label: leaf.label.clone(),
            path: leaf.is_number().then(|| leaf.path.clone()),
            doc: leaf.doc,
            value: show(is),
            change,
            ..Self::default()
        }
    }

    pub fn path(&self) -> Option<&FieldPath> {
        self.path.as_ref()
    }

    #[must_use]
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// A note that says whether all is well.
    #[must_use]
    pub fn verdict(self, good: bool, note: &str, desk: &Desk) -> Self {
        let (mark, ink) = if good { ("✓", desk.palette.good) } else { ("⚠", desk.palette.edited) };
        Self { note: format!("{mark} {note}"), note_ink: Some(ink), ..self }
    }

    fn show(&self, ui: &Ui, desk: &mut Desk, rect: Rect) {
        let (palette, painter) = (desk.palette, ui.painter());
        let (corner, width) = (rect.min + vec2(12.0, 9.0), rect.width() - 20.0);
        let path = self.path.as_ref().filter(|_| desk.view.bench != Bench::Catalogs);
        let response = ui.interact(
            rect,
            ui.scope_id().with(&self.label),
            if path.is_some() { Sense::click() } else { Sense::focusable_noninteractive() },
        );
        painter.rect_filled(
            rect,
            CARD_RADIUS,
            if path.is_some() && response.hovered() { palette.raised } else { palette.panel },
        );
        let mut readings = desk.readings.iter().filter(|reading| Some(&reading.target.figure) == self.path.as_ref());
        if let Some(holds) = readings
            .find(|reading| reading.target.scenario == Scenario::on_screen(desk.document, desk.view))
            .and_then(|reading| reading.holds)
        {
            painter.rect_stroke(
                rect,
                CARD_RADIUS,
                (1.5, if holds { palette.good } else { palette.error }),
                egui::StrokeKind::Inside,
            );
        }
        let line = |offset: egui::Vec2, text: &str, font: egui::FontId, ink| {
            let galley = squeezed(ui, text, &font, ink, width - offset.x);
            let used = galley.size().x;
            painter.galley(corner + offset, galley, ink);
            used
        };
        let label_width = line(vec2(0.0, 0.0), &self.label, theme::small(), palette.muted);
        line(vec2(0.0, 16.0), &self.value, theme::strong(if width < 130.0 { 19.0 } else { 22.0 }), palette.text);
        // The change goes beside the label where it can, which leaves the note its whole line.
        let used = self.change.as_ref().map_or(0.0, |change| {
            let spare = width - fitted(ui, change, theme::small(), palette.edited, f32::INFINITY).size().x - 1.0;
            if spare >= label_width + 4.0 {
                line(vec2(spare, 0.0), change, theme::small(), palette.edited);
                return 0.0;
            }
            7.0 + line(vec2(0.0, 45.0), change, theme::small(), palette.edited)
        });
        if width - used > 40.0 {
            line(vec2(used, 45.0), &self.note, theme::small(), self.note_ink.unwrap_or(palette.muted));
        }

        let remarks = [self.change.as_deref().unwrap_or_default(), &self.note].join(" ").trim().to_owned();
        describe(&response, Role::Figure, &self.label);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(format!("{} {remarks}", self.value).trim()));
        focus_ring(ui, &response);
        if let Some(index) = path.and_then(|_| menu(&response, ACTIONS.len(), |index| (ACTIONS[index].0, false))) {
            let request =
                ACTIONS[index].1.map_or(Request::NewTarget(path.cloned()), |tool| Request::Open(tool, path.cloned()));
            desk.issue(Command::Tool(request));
        }
        let explanation = || {
            Explanation::new(&self.label, self.doc)
                .remark(Some(&remarks).filter(|remarks| !remarks.is_empty()), palette.muted)
                .remark(path.map(|_| "Click to set a target, solve for it or sweep it."), palette.accent)
        };
        if response.has_focus() {
            explanation().offer_to(&response);
        }
        response.on_hover_ui(|ui| explanation().show(ui));
    }
}

pub fn figure_row(ui: &mut Ui, desk: &mut Desk, figures: &[Figure]) {
    let width = ui.available_width();
    let across = if width / figures.len() as f32 >= LEAST_WIDTH { figures.len() } else { 2 };
    let step = (width + GAP) / across as f32;
    for figures in figures.chunks(across.max(1)) {
        let (_, row) = ui.allocate_space(vec2(width, HEIGHT));
        for (index, figure) in figures.iter().enumerate() {
            figure.show(
                ui,
                desk,
                Rect::from_min_size(row.min + vec2(step * index as f32, 0.0), vec2(step - GAP, HEIGHT)),
            );
        }
    }
}
