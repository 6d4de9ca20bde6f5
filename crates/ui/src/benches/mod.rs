//! The benches, and the three panels that each fills.

mod campaign;
mod catalogs;
mod flight;
mod gunnery;
mod horses;
mod live_clock;
mod piloting;
mod space;
mod vehicles;

use crate::chrome::{Playback, Regions};
use crate::desk::Desk;
use crate::runs::{RunCache, Runs};
use crate::theme::GAP;
use crate::tools::Tools;
use crate::widgets::{Button, Figure, Form, error_line, figure_row, heading, note_card, region};
use egui::{Align, Layout, Margin, Rect, ScrollArea, Ui, vec2};
use shakedown_lab::Problem;
use shakedown_lab::catalog::Entry;
use shakedown_lab::document::Owner;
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

    fn first_playback() -> Playback {
        Playback::paused_at(0.0)
    }

    /// Nothing for a screen where nothing moves, which then has no playback bar.
    fn duration_s(_runs: &Runs<Self::Experiment>) -> Option<f64> {
        None
    }

    /// While someone is at the controls. A tuning changed on the way makes these differ from the recording's.
    fn live_metrics(&self, _desk: &Desk) -> Option<<Self::Experiment as Experiment>::Metrics> {
        None
    }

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

type Sidebar<'a> = &'a mut dyn FnMut(&mut Ui, &mut Desk, Option<&[Finding]>);

/// A seat, whatever its screen.
trait AnySeat {
    fn listing(&self) -> &'static Listing;
    /// For the Catalogs tab, if the run reads the catalog that is open there.
    fn summary(&mut self, desk: &mut Desk) -> Option<(Vec<Figure>, Vec<Finding>)>;
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk, regions: &Regions, sidebar: Sidebar, tools: &mut Tools);
}

pub struct Benches {
    seats: Vec<Box<dyn AnySeat>>,
    editor: catalogs::Editor,
    pub tools: Tools,
}

impl Default for Benches {
    fn default() -> Self {
        fn seat<S: Screen + Default + 'static>() -> Box<dyn AnySeat> {
            Box::new(Seat { screen: S::default(), cache: RunCache::default(), playback: S::first_playback() })
        }
        let seats = vec![
            seat::<flight::TransitScreen>(),
            seat::<flight::MatchVelocityScreen>(),
            seat::<flight::ByHandScreen>(),
            seat::<flight::BoardingScreen>(),
            seat::<flight::DeckScreen>(),
            seat::<flight::HullsScreen>(),
            seat::<gunnery::RangeScreen>(),
            seat::<gunnery::LeadSolverScreen>(),
            seat::<gunnery::SalvoScreen>(),
            seat::<gunnery::DamageScreen>(),
            seat::<gunnery::DuelScreen>(),
            seat::<gunnery::MatrixScreen>(),
            seat::<gunnery::RollbackScreen>(),
            seat::<vehicles::LaunchScreen>(),
            seat::<vehicles::BrakingScreen>(),
            seat::<vehicles::SkidpadScreen>(),
            seat::<vehicles::LapScreen>(),
            seat::<vehicles::DriveScreen>(),
            seat::<vehicles::BodyShopScreen>(),
            seat::<vehicles::FleetScreen>(),
            seat::<vehicles::SpecSheetScreen>(),
            seat::<horses::PaddockScreen>(),
            seat::<horses::PacingScreen>(),
            seat::<horses::MapsScreen>(),
            seat::<horses::BreedsScreen>(),
            seat::<horses::StakesScreen>(),
            seat::<campaign::MissionsScreen>(),
            seat::<campaign::EndingsScreen>(),
            seat::<campaign::OddsScreen>(),
            seat::<campaign::CrewScreen>(),
            seat::<campaign::ModesScreen>(),
            seat::<campaign::RankedScreen>(),
            seat::<campaign::BracketScreen>(),
        ];
        Self { seats, editor: catalogs::Editor::default(), tools: Tools::default() }
    }
}

impl Benches {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, regions: &Regions, sidebar: Sidebar) {
        let shown = desk.view.experiment();
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.listing() == shown) else { return };
        if desk.view.bench != Bench::Catalogs {
            return seat.show(
                &mut region(ui, shown.id, ui.max_rect(), Layout::default()),
                desk,
                regions,
                sidebar,
                &mut self.tools,
            );
        }
        self.tools.prepare(ui, desk, &serde_json::Value::Null, None);
        let (ui, summary) = (&mut region(ui, "catalogs", ui.max_rect(), Layout::default()), seat.summary(desk));
        let (figures, findings) = summary.unzip();
        side_panel(ui, desk, "tune", regions.tune, catalogs::browser);
        stage_panel(ui, desk, regions.stage, |ui, desk| self.editor.show(ui, desk, &figures.unwrap_or_default()));
        side_panel(ui, desk, "findings", regions.findings, |ui, desk| sidebar(ui, desk, findings.as_deref()));
    }
}

impl<S: Screen> AnySeat for Seat<S> {
    fn listing(&self) -> &'static Listing {
        S::Experiment::listing()
    }

    fn summary(&mut self, desk: &mut Desk) -> Option<(Vec<Figure>, Vec<Finding>)> {
        let runs = self.cache.runs(desk, &[]).ok().filter(|runs| runs.tuned.reads.touch(desk.view.open_catalog()))?;
        Some((S::figures(&runs, desk), runs.tuned.findings.clone()))
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk, regions: &Regions, sidebar: Sidebar, tools: &mut Tools) {
        let Self { screen, cache, playback } = self;
        let others = S::beside(desk);
        let runs = match cache.runs(desk, &others) {
            Ok(runs) => runs,
            Err(problem) => return show_refusal(ui, desk, regions, sidebar, &problem),
        };
        let live = screen.live_metrics(desk).and_then(|live| runs.with_metrics(live));
        let figures = S::figures(live.as_ref().unwrap_or(&runs), desk);
        let findings = |ui: &mut Ui, desk: &mut Desk| sidebar(ui, desk, Some(&runs.tuned.findings));
        tools.prepare(ui, desk, runs.fresh_figures(), figures.iter().find_map(Figure::path));
        let shows_stage = tools.open.is_none_or(|tool| tool.leaves_the_stage(ui));
        let duration_s =
            S::duration_s(&runs).filter(|_| shows_stage).inspect(|&duration_s| playback.advance(ui.ctx(), duration_s));
        let bar_height = if duration_s.is_some() { PLAYBACK_HEIGHT } else { GAP + 2.0 };
        let split = regions.stage.map(|stage| stage.split_top_bottom_at_y(stage.bottom() - bar_height));
        side_panel(ui, desk, "tune", regions.tune, |ui, desk| screen.tunables(ui, desk, &runs));
        stage_panel(ui, desk, split.map(|(stage, _)| stage), |ui, desk| {
            // Where the panels take turns, the picker is out of sight.
            if let Some((_, id)) = S::Experiment::listing().entry_inputs().next().filter(|_| regions.tune.is_none()) {
                heading(ui, desk.selection(id).name());
            }
            figure_row(ui, desk, &figures);
            if desk.view.bench.experiments().len() > 1 {
                ui.horizontal_wrapped(|ui| experiment_switch(ui, desk));
            }
            if tools.show(ui, desk, runs.fresh_figures()) {
                screen.stage(ui, desk, &runs, playback);
            }
        });
        side_panel(ui, desk, "findings", regions.findings, findings);
        if let Some((_, bar)) = split.filter(|_| duration_s.is_some()) {
            let bar = bar.shrink2(vec2(GAP + 2.0, 0.0));
            playback.show(&mut region(ui, "playback", bar, Layout::left_to_right(Align::Center)), desk);
        }
    }
}

/// For a run that names an entry which the catalogs no longer have. All that could mend it stays to hand.
fn show_refusal(ui: &mut Ui, desk: &mut Desk, regions: &Regions, sidebar: Sidebar, problem: &Problem) {
    let listing = desk.view.experiment();
    side_panel(ui, desk, "tune", regions.tune, |ui, desk| {
        for listing in listing.borrowed_inputs().map(|(_, lender)| lender).chain([listing]) {
            Form::new(desk, Owner::Inputs(listing)).show_open(ui, desk);
        }
    });
    stage_panel(ui, desk, regions.stage, |ui, desk| {
        ui.horizontal_wrapped(|ui| experiment_switch(ui, desk));
        let text = format!("This view cannot run. {}", problem.message);
        note_card(ui, |ui| error_line(ui, &text));
    });
    side_panel(ui, desk, "findings", regions.findings, |ui, desk| sidebar(ui, desk, None));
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
fn experiment_switch(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    for listing in desk.view.bench.experiments() {
        if ui.add(Button::option(listing.title, desk.view.experiment() == listing)).clicked() {
            desk.change_view(|view| view.show(listing));
        }
    }
}
