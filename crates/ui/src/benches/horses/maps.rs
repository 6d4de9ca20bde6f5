//! What every tier does about every threat and every whistle.

use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Bands, Figure, Form, cells, entry_picker};
use egui::Ui;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::MAPS;
use shakedown_lab::experiment::horse::maps::Maps;
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{FULL_GAUGE, Reaction, Refusal, Tier};

#[derive(Default)]
pub struct MapsScreen;

/// Rows go by tier, each without and then with the complication.
fn case(row: usize) -> (Tier, bool) {
    (Tier::ALL[row / 2], row % 2 == 1)
}

fn rows(complication: &str) -> Vec<String> {
    Tier::ALL.iter().flat_map(|tier| [tier.label().to_owned(), format!("{}, {complication}", tier.label())]).collect()
}

fn refusal_name(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::OutOfRange => "Out of range",
        Refusal::ThreatBlocked => "Threat blocked",
        _ => "Unbonded",
    }
}

impl Screen for MapsScreen {
    type Experiment = Maps;

    fn figures(runs: &Runs<Maps>, desk: &Desk) -> Vec<Figure> {
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        vec![
            figure("panic").note("out of 100"),
            figure("reaction").note(format!("when {}", runs.tuned.inputs.tier.label())),
            figure("spooks_from").note(if metrics.spooks_from.is_some() { "of threat" } else { "it never does" }),
            figure("arrival_s").verdict(
                metrics.refusal.is_none(),
                metrics.refusal.map_or("it comes", refusal_name),
                desk,
            ),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Maps>) {
        entry_picker(ui, desk, CatalogId::Horses, "Breed");
        Form::new(desk, Owner::Inputs(&MAPS)).show_open(ui, desk);
        for group in ["Panic", "Recall", "Unlocks"] {
            super::rules_form(desk).only(group).show_open(ui, desk);
        }
        Form::new(desk, desk.selected(CatalogId::Horses)).keeping(&["nerve"]).show_open(ui, desk);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Maps>, _: &mut Playback) {
        let (Some(horse), [threats, recalls]) = (super::selected_horse(desk), cells(ui, &[(0.5, 1), (0.5, 1)])) else {
            return;
        };
        let (inputs, palette, owner) = (&runs.tuned.inputs, desk.palette, Owner::Inputs(&MAPS));
        let row_of = |is_complicated: bool| 2 * inputs.tier as usize + usize::from(is_complicated);

        let reaction = |row, threat| {
            let (tier, gunfire) = case(row);
            let reaction: Reaction = horse.reaction(tier, horse.panic(tier, threat, gunfire));
            (reaction.label(), [palette.good, palette.edited, palette.error][reaction as usize])
        };
        let map = Bands {
            title: "Threats",
            axis: ("Threat", Unit::Plain),
            end: FULL_GAUGE,
            rows: &rows("gunfire"),
            mark: (row_of(inputs.gunfire), inputs.threat),
        };
        if let Some((row, threat)) = map.show(ui, desk, threats, reaction, |_, _| String::new()) {
            desk.edit_if_valid([
                owner.set("tier", case(row).0.key()),
                owner.set("gunfire", case(row).1),
                owner.set("threat", libm::round(threat)),
            ]);
        }

        let recall = |row, distance_m| horse.recall_s(case(row).0, distance_m, case(row).1);
        let answer = |row, distance_m| match recall(row, distance_m) {
            Ok(_) => ("Comes", palette.good),
            Err(refusal @ Refusal::OutOfRange) => (refusal_name(refusal), palette.ghost),
            Err(refusal @ Refusal::ThreatBlocked) => (refusal_name(refusal), palette.error),
            Err(refusal) => (refusal_name(refusal), palette.edited),
        };
        let slowest = |row, distance_m| {
            recall(row, distance_m)
                .map_or(String::new(), |seconds| format!(", in up to {}", desk.show_roughly(seconds, Unit::Seconds)))
        };
        let map = Bands {
            title: "Recall",
            axis: ("Distance", Unit::Metres),
            end: horse.rules.recall_range_m / 0.75,
            rows: &rows("threat"),
            mark: (row_of(inputs.threatened), inputs.distance_m),
        };
        if let Some((row, distance_m)) = map.show(ui, desk, recalls, answer, slowest) {
            desk.edit_if_valid([
                owner.set("tier", case(row).0.key()),
                owner.set("threatened", case(row).1),
                owner.set("distance_m", desk.units.tidy(distance_m, Unit::Metres)),
            ]);
        }
    }
}
