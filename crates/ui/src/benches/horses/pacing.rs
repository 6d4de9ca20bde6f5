//! How long each kind of player takes to bond.

use super::spread::{self, Row};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::pooled::Pooled;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Form, Series, cells, entry_picker};
use egui::Ui;
use shakedown_lab::batch::Batch;
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::PACING;
use shakedown_lab::experiment::horse::pacing::{Metrics, Pacing};
use shakedown_sim::declare::Unit;
use std::sync::Arc;

const MOST_ROUTINES: usize = 6;

#[derive(Default)]
pub struct PacingScreen {
    routines: Pooled<Metrics>,
}

/// In catalog order, and always with the selected one.
fn shown<'a>(desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
    let (selected, all) =
        (desk.selection(CatalogId::Routines).id(), desk.document.tuned.get(CatalogId::Routines).entries());
    all.enumerate()
        .filter(|(index, entry)| *index < MOST_ROUTINES || entry.id() == selected)
        .map(|(_, entry)| entry)
        .collect()
}

impl Screen for PacingScreen {
    type Experiment = Pacing;

    fn beside<'a>(desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
        shown(desk).into_iter().filter(|entry| entry.id() != desk.selection(CatalogId::Routines).id()).collect()
    }

    fn figures(runs: &Runs<Pacing>, desk: &Desk) -> Vec<Figure> {
        let median = |key| Figure::over_trials(runs, key, desk, |all| format!("median of {} players", all.players.0));
        let most = |all: &Metrics| match [all.bonded_early_s, all.bonded_late_s] {
            [Some(early_s), Some(late_s)] => {
                let measure = desk.units.measure(Unit::Seconds, late_s);
                format!(
                    "most in {} to {}",
                    shakedown_lab::quantity::digits(early_s / measure.size, 2),
                    measure.show(late_s, 2)
                )
            }
            _ => "many never do".to_owned(),
        };
        vec![
            median("familiar_s"),
            median("trusted_s"),
            Figure::over_trials(runs, "bonded_s", desk, most),
            Figure::of(runs, "exploit_s", desk).note("to Bonded"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Pacing>) {
        entry_picker(ui, desk, CatalogId::Routines, "Player");
        entry_picker(ui, desk, CatalogId::Horses, "Breed");
        super::rules_form(desk).keeping(&["thresholds", "care", "gaits"]).show(ui, desk, &["Tiers"]);
        Form::new(desk, desk.selected(CatalogId::Routines)).show_open(ui, desk);
        Form::new(desk, desk.selected(CatalogId::Horses)).keeping(&["bond_rate", "stamina"]).show(ui, desk, &[]);
        Form::new(desk, Owner::Inputs(&PACING)).show(ui, desk, &[]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Pacing>, _: &mut Playback) {
        let (Some(horse), [xp, sources, times]) = (super::selected_horse(desk), cells(ui, &[(0.52, 2), (0.48, 1)]))
        else {
            return;
        };
        let routines = shown(desk);
        let batch = Batch::new(&desk.document.tuned, &PACING, desk.view.inputs(desk.document, &PACING));
        self.routines.update(desk, batch.over("routine", routines.iter().map(|entry| entry.id())));

        let lines = Series::of_runs(runs, desk.palette, |states| {
            states.samples().iter().map(|state| [state.time_s, state.xp()]).collect()
        });
        let plotted = Chart::over_time("Bond of one player each", Unit::Xp)
            .with(lines.into_iter().map(Series::out_of_the_legend))
            .reaching([60.0, 1.1 * horse.rules.thresholds.bonded_xp])
            .show(ui, desk, xp);
        super::tier_lines(ui, desk, plotted, horse.rules);

        let rows = routines.iter().enumerate().map(|(index, entry)| {
            let other = runs.others.iter().position(|other| other.entry.id() == entry.id());
            Row {
                entry,
                colour: other.map_or(desk.palette.accent, |other| desk.palette.series(other)),
                metrics: self.routines.get(index).map(|result| &result.0),
            }
        });
        let rows: Vec<_> = rows.collect();
        spread::sources(ui, desk, sources, &rows);
        let mut card = spread::times(ui, desk, times, &rows);
        self.routines.show_progress(ui, &mut card, "Pacing");
    }
}
