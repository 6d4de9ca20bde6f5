//! The benches, and the three panels that each fills.

mod catalogs;
mod flight;
mod gunnery;
mod horses;
mod vehicles;

use crate::chrome::{Playback, Regions};
use crate::desk::Desk;
use crate::runs::{RunCache, Runs};
use crate::theme::{GAP, Palette};
use crate::widgets::{Button, Figure, figure_row, region};
use egui::{Align, Layout, Margin, Rect, ScrollArea, Ui, vec2};
use shakedown_lab::catalog::Entry;
use shakedown_lab::experiment::{Experiment, Finding, Listing};
use shakedown_lab::view::Bench;
use std::sync::Arc;

const PLAYBACK_HEIGHT: f32 = 50.0;

/// One experiment, drawn.
trait Screen {
    type Experiment: Experiment;

    /// The entries to run beside the selected one.
    fn beside<'a>(_desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
        Vec::new()
    }

    fn first_playback() -> Playback;
    fn duration_s(runs: &Runs<Self::Experiment>) -> f64;
    fn figures(runs: &Runs<Self::Experiment>, desk: &Desk) -> Vec<Figure>;
    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Self::Experiment>);
    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Self::Experiment>, playback: &mut Playback);
}

/// A screen with its runs and its own time cursor.
struct Seat<S: Screen> {
    screen: S,
    cache: RunCache<S::Experiment>,
    playback: Playback,
}

type Sidebar<'a> = &'a mut dyn FnMut(&mut Ui, &mut Desk, &[Finding]);

/// A seat, whatever its screen.
trait AnySeat {
    fn listing(&self) -> &'static Listing;
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk, regions: &Regions, sidebar: Sidebar);
}

pub struct Benches(Vec<Box<dyn AnySeat>>);

impl Default for Benches {
    fn default() -> Self {
        fn seat<S: Screen + Default + 'static>() -> Box<dyn AnySeat> {
            Box::new(Seat { screen: S::default(), cache: RunCache::default(), playback: S::first_playback() })
        }
        Self(vec![
            seat::<flight::TransitScreen>(),
            seat::<flight::MatchVelocityScreen>(),
            seat::<gunnery::GunneryScreen>(),
            seat::<vehicles::LaunchScreen>(),
            seat::<horses::PaddockScreen>(),
        ])
    }
}

impl Benches {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, regions: &Regions, sidebar: Sidebar) {
        let shown = desk.view.experiment();
        let salt = if desk.view.bench == Bench::Catalogs { "catalogs" } else { shown.id };
        if let Some(seat) = self.0.iter_mut().find(|seat| seat.listing() == shown) {
            seat.show(&mut region(ui, salt, ui.max_rect(), Layout::default()), desk, regions, sidebar);
        }
    }
}

impl<S: Screen> AnySeat for Seat<S> {
    fn listing(&self) -> &'static Listing {
        S::Experiment::listing()
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk, regions: &Regions, sidebar: Sidebar) {
        let Self { screen, cache, playback } = self;
        let Some(runs) = cache.runs(desk, &S::beside(desk)) else { return };
        let findings = |ui: &mut Ui, desk: &mut Desk| sidebar(ui, desk, &runs.tuned.findings);
        if desk.view.bench == Bench::Catalogs {
            side_panel(ui, desk, "tune", regions.tune, catalogs::browser);
            stage_panel(ui, desk, regions.stage, |ui, desk| catalogs::editor(ui, desk, &S::figures(&runs, desk)));
            side_panel(ui, desk, "findings", regions.findings, findings);
            return;
        }
        playback.advance(ui.ctx(), S::duration_s(&runs));
        let split = regions.stage.map(|stage| stage.split_top_bottom_at_y(stage.bottom() - PLAYBACK_HEIGHT));
        side_panel(ui, desk, "tune", regions.tune, |ui, desk| screen.tunables(ui, desk, &runs));
        stage_panel(ui, desk, split.map(|(stage, _)| stage), |ui, desk| {
            figure_row(ui, desk, &S::figures(&runs, desk));
            screen.stage(ui, desk, &runs, playback);
        });
        side_panel(ui, desk, "findings", regions.findings, findings);
        if let Some((_, bar)) = split {
            let bar = bar.shrink2(vec2(GAP + 2.0, 0.0));
            playback.show(&mut region(ui, "playback", bar, Layout::left_to_right(Align::Center)), desk);
        }
    }
}

fn scrolled(ui: &mut Ui, salt: &str, rect: Rect, margin: Margin, contents: impl FnOnce(&mut Ui)) {
    let mut ui = region(ui, salt, rect, Layout::top_down(Align::Min));
    ui.set_clip_rect(rect);
    ScrollArea::vertical().auto_shrink(false).content_margin(margin).show(&mut ui, contents);
}

fn side_panel(ui: &mut Ui, desk: &mut Desk, salt: &str, rect: Option<Rect>, contents: impl FnOnce(&mut Ui, &mut Desk)) {
    if let Some(rect) = rect {
        ui.painter().rect_filled(rect, 0, desk.palette.panel);
        scrolled(ui, salt, rect, Margin::symmetric(14, 12), |ui| contents(ui, desk));
    }
}

fn stage_panel(ui: &mut Ui, desk: &mut Desk, rect: Option<Rect>, contents: impl FnOnce(&mut Ui, &mut Desk)) {
    if let Some(rect) = rect {
        scrolled(ui, "stage", rect, Margin { left: 12, right: 12, top: 12, bottom: 0 }, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            contents(ui, desk);
        });
    }
}

/// The row that switches between a bench's experiments.
fn experiment_switch(ui: &mut Ui, desk: &mut Desk, palette: &'static Palette) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for listing in desk.view.bench.experiments() {
        if ui.add(Button::option(listing.title, desk.view.experiment() == listing).coloured(palette)).clicked() {
            desk.change_view(|view| drop(view.experiments.insert(view.bench, listing.id.to_owned())));
        }
    }
}
