//! A batch that the workers run while the page goes on. Old results stay in sight until new ones replace them.

use crate::desk::Desk;
use crate::theme::Palette;
use crate::widgets::{Button, Card, error_line, region};
use egui::accesskit::Role;
use egui::{Align, Layout, Rect, Sense, Ui, WidgetInfo, vec2};
use serde::de::DeserializeOwned;
use shakedown_lab::batch::{Batch, Job};
use std::rc::Rc;

/// A job this young is left to finish, so that quick ones keep arriving all through a drag.
const GRACE_S: f64 = 0.25;
const BAR_WIDTH: f32 = 70.0;

pub struct Pooled<Metrics> {
    batch: Option<Batch>,
    /// Nothing once it is cancelled.
    job: Option<Rc<Job>>,
    began_s: f64,
    /// Another batch has been wanted since this one began.
    is_outdated: bool,
    /// Each with whether it is of the present batch.
    results: Vec<Option<(Metrics, bool)>>,
    revision: u64,
}

impl<Metrics> Default for Pooled<Metrics> {
    fn default() -> Self {
        Self { batch: None, job: None, began_s: 0.0, is_outdated: false, results: Vec::new(), revision: 0 }
    }
}

impl<Metrics: DeserializeOwned> Pooled<Metrics> {
    /// Call once a frame, with the batch that is wanted now.
    pub fn update(&mut self, desk: &mut Desk, batch: Batch) {
        self.collect();
        if self.batch.as_ref() == Some(&batch) && !self.is_outdated {
            return;
        }
        self.results.iter_mut().flatten().for_each(|(_, is_fresh)| *is_fresh = false);
        let now_s = desk.context.input(|input| input.time);
        if !self.batch.as_ref().is_some_and(|old| old.has_the_axes_of(&batch)) {
            self.results = std::iter::repeat_with(|| None).take(batch.runs()).collect();
            self.revision += 1;
        } else if now_s < self.began_s + GRACE_S && self.job.as_ref().is_some_and(|job| job.progress() < 1.0) {
            self.is_outdated = true;
            return desk.context.request_repaint_after_secs((self.began_s + GRACE_S - now_s) as f32);
        }
        (self.began_s, self.is_outdated) = (now_s, false);
        let job = self.job.insert(Rc::new(Job::new(&batch)));
        desk.host.work_on(job);
        self.batch = Some(batch);
        self.collect();
    }

    fn collect(&mut self) {
        for (index, metrics) in self.job.iter().flat_map(|job| job.take_results()) {
            self.results[index] = Metrics::deserialize(metrics).ok().map(|metrics| (metrics, true));
            self.revision += 1;
        }
    }

    /// It changes whenever a result does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn has_begun(&self) -> bool {
        !self.results.is_empty()
    }

    pub fn has_failed(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.failure().is_some())
    }

    /// With whether it is up to date.
    pub fn get(&self, index: usize) -> Option<&(Metrics, bool)> {
        self.results.get(index)?.as_ref()
    }

    /// Only if it is up to date.
    pub fn fresh(&self, index: usize) -> Option<&Metrics> {
        self.get(index).filter(|(_, is_fresh)| *is_fresh).map(|(metrics, _)| metrics)
    }

    /// Progress and Cancel at the right of a card's header, or why the batch failed across its body.
    pub fn show_progress(&mut self, ui: &mut Ui, card: &mut Card, name: &str) {
        let panel = Palette::of_ui(ui).panel;
        if let Some(text) = self.failure() {
            ui.painter().rect_filled(card.body.shrink(4.0), 0, panel);
            error_line(&mut region(ui, name, card.body.shrink(12.0), Layout::default()), &text);
        }
        if self.progress() != Some(1.0) {
            let left = card.header.right() - BAR_WIDTH - 96.0;
            ui.painter().rect_filled(card.header.with_min_x(left).shrink2(vec2(0.0, 3.0)), 0, panel);
            self.controls(
                &mut region(ui, &format!("{name} progress"), card.header, Layout::right_to_left(Align::Center)),
                name,
            );
            card.header.max.x = left;
        }
    }

    /// The same, in a row.
    pub fn show_progress_inline(&mut self, ui: &mut Ui, name: &str) {
        self.failure().inspect(|text| error_line(ui, text));
        if self.progress() != Some(1.0) {
            self.controls(ui, name);
        }
    }

    fn failure(&self) -> Option<String> {
        self.job.as_ref()?.failure().map(|cause| format!("These runs failed. {cause}"))
    }

    /// Nothing once it is cancelled or has failed.
    fn progress(&self) -> Option<f64> {
        self.job.as_ref().filter(|job| job.failure().is_none()).map(|job| job.progress())
    }

    fn controls(&mut self, ui: &mut Ui, name: &str) {
        let (palette, progress) = (Palette::of_ui(ui), self.progress());
        let text = if progress.is_some() { "Cancel" } else { "Run again" };
        if ui.add(Button::new(text).named(&format!("{text}: {name}")).height(22.0)).clicked() {
            (self.job, self.batch) = (None, self.batch.take().filter(|_| progress.is_some()));
            ui.ctx().request_repaint();
        }
        let Some(progress) = progress else { return };
        let (bar, response) = ui.allocate_exact_size(vec2(BAR_WIDTH, 5.0), Sense::hover());
        ui.painter().rect_filled(bar, 3, palette.control_hovered);
        ui.painter().rect_filled(
            Rect::from_min_size(bar.min, bar.size() * vec2(progress as f32, 1.0)),
            3,
            palette.accent,
        );
        response.widget_info(|| WidgetInfo {
            value: Some(libm::round(100.0 * progress)),
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, name)
        });
    }
}
