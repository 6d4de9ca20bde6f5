//! The benches, and the three panels that each fills.

mod catalogs;
mod flight;
mod gunnery;
mod horses;
mod vehicles;

use crate::chrome::{Playback, Regions};
use crate::desk::Desk;
use crate::theme::GAP;
use crate::widgets::region;
use egui::{Align, Layout, Margin, Rect, ScrollArea, Ui, vec2};
use shakedown_lab::experiment::Finding;
use shakedown_lab::view::Bench;

const PLAYBACK_HEIGHT: f32 = 50.0;

/// One experiment, drawn. A frame calls these in this order.
trait Screen {
    /// This frame's runs.
    type Runs;

    fn run(&mut self, desk: &Desk) -> Option<Self::Runs>;
    fn duration_s(runs: &Self::Runs) -> f64;
    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Self::Runs);
    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Self::Runs, playback: &mut Playback);
    fn findings(runs: &Self::Runs) -> &[Finding];
    fn first_playback() -> Playback;
}

/// A screen and its own time cursor.
struct Seat<S> {
    screen: S,
    playback: Playback,
}

impl<S: Screen + Default> Default for Seat<S> {
    fn default() -> Self {
        Self { screen: S::default(), playback: S::first_playback() }
    }
}

#[derive(Default)]
pub struct Benches {
    transit: Seat<flight::TransitScreen>,
    match_velocity: Seat<flight::MatchVelocityScreen>,
    gunnery: Seat<gunnery::GunneryScreen>,
    vehicles: Seat<vehicles::LaunchScreen>,
    horses: Seat<horses::PaddockScreen>,
}

type Sidebar<'a> = &'a mut dyn FnMut(&mut Ui, &mut Desk, Option<&[Finding]>);

impl Benches {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        regions: &Regions,
        mut sidebar: impl FnMut(&mut Ui, &mut Desk, Option<&[Finding]>),
    ) {
        let shown = desk.view.experiment().map(|listing| listing.id);
        let ui = &mut region(ui, shown.unwrap_or("catalogs"), ui.max_rect(), Layout::default());
        match desk.view.bench {
            Bench::Flight if shown == Some(shakedown_lab::experiment::TRANSIT.id) => {
                self.transit.show(ui, desk, regions, &mut sidebar)
            }
            Bench::Flight => self.match_velocity.show(ui, desk, regions, &mut sidebar),
            Bench::Gunnery => self.gunnery.show(ui, desk, regions, &mut sidebar),
            Bench::Vehicles => self.vehicles.show(ui, desk, regions, &mut sidebar),
            Bench::Horses => self.horses.show(ui, desk, regions, &mut sidebar),
            Bench::Catalogs => {
                side_panel(ui, desk, "tune", regions.tune, catalogs::browser);
                stage_panel(ui, desk, regions.stage, catalogs::editor);
                side_panel(ui, desk, "findings", regions.findings, |ui, desk| sidebar(ui, desk, None));
            }
        }
    }
}

impl<S: Screen> Seat<S> {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk, regions: &Regions, sidebar: Sidebar) {
        let Self { screen, playback } = self;
        let Some(runs) = screen.run(desk) else { return };
        playback.advance(ui.ctx(), S::duration_s(&runs));
        let split = regions.stage.map(|stage| stage.split_top_bottom_at_y(stage.bottom() - PLAYBACK_HEIGHT));
        side_panel(ui, desk, "tune", regions.tune, |ui, desk| screen.tunables(ui, desk, &runs));
        stage_panel(ui, desk, split.map(|(stage, _)| stage), |ui, desk| screen.stage(ui, desk, &runs, playback));
        side_panel(ui, desk, "findings", regions.findings, |ui, desk| sidebar(ui, desk, Some(S::findings(&runs))));
        if let Some((_, bar)) = split {
            playback.show(
                &mut region(ui, "playback", bar.shrink2(vec2(GAP + 2.0, 0.0)), Layout::left_to_right(Align::Center)),
                desk,
            );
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
fn experiment_switch(ui: &mut Ui, desk: &mut Desk, palette: &'static crate::theme::Palette) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for listing in desk.view.bench.experiments() {
        if ui
            .add(
                crate::widgets::Button::option(listing.title, desk.view.experiment() == Some(listing))
                    .coloured(palette),
            )
            .clicked()
        {
            desk.change_view(|view| drop(view.experiments.insert(view.bench, listing.id.to_owned())));
        }
    }
}
