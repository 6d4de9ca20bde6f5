//! What can be reached, and how often players get there.

use super::{faction_colour, politics_forms, world};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Bar, Bars, Figure, Form, cells, entry_picker, heading};
use egui::{Color32, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::campaign::reach::{Reach, Verdict};
use shakedown_lab::experiment::campaign::walk::Pick;
use shakedown_lab::experiment::{REACH, WALK};
use shakedown_lab::json;
use shakedown_sim::declare::Unit;

#[derive(Default)]
pub struct OddsScreen;

impl Screen for OddsScreen {
    type Experiment = Reach;

    fn figures(runs: &Runs<Reach>, desk: &Desk) -> Vec<Figure> {
        let (metrics, verdicts) = (&runs.tuned.metrics, &runs.tuned.trace);
        let reach = |key, reached: u32, all: usize| {
            Figure::of(runs, key, desk).verdict(reached as usize == all, &format!("of {all}"), desk)
        };
        let share = |key| Figure::over_trials(runs, key, desk, |_| "of seeded players".to_owned());
        vec![
            share("no_ending"),
            share("rarest_ending"),
            reach("endings_reachable", metrics.endings_reachable.0, verdicts.endings.len()),
            reach("missions_reachable", metrics.missions_reachable.0, verdicts.missions.len()),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Reach>) {
        Form::new(desk, Owner::Inputs(&REACH)).show(ui, desk, &["Players"]);
        politics_forms(ui, desk, true);
        heading(ui, "Mission");
        entry_picker(ui, desk, CatalogId::Missions, "Mission");
        Form::new(desk, desk.selected(CatalogId::Missions)).show(ui, desk, &["Contract", "Gate"]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Reach>, _: &mut Playback) {
        let (Some(world), verdicts, [endings, missions]) =
            (world(desk), &runs.tuned.trace, cells(ui, &[(0.27, 1), (0.73, 1)]))
        else {
            return;
        };
        let bar = |key: &str, index: usize, name: &str, verdict: &Verdict, colour: Color32| {
            let share = runs.fresh_figures()[key][index].as_f64();
            let (state, action) = match verdict {
                Verdict::Reached(_) => ("see a path", Some("Walks a path that gets there.")),
                Verdict::Impossible(_) => ("cannot be reached", None),
                Verdict::NotFound => ("no path found", None),
            };
            let text =
                format!("{} · {state}", share.map_or("…".to_owned(), |share| desk.show_roughly(share, Unit::Share)));
            Bar { action, ..Bar::new(name, runs.figures()[key][index].as_f64().unwrap_or(0.0), text, colour) }
        };
        let colour = |faction: Option<usize>| {
            faction.map_or(desk.palette.ghost.gamma_multiply(0.45), |faction| faction_colour(desk, faction))
        };
        let ending =
            |(at, verdict)| bar("endings", at, world.ending_entries[at].name(), verdict, colour(world.endings[at].0));
        let mission = |(at, verdict): (usize, _)| {
            bar(
                "missions",
                at,
                world.missions[at].0.name(),
                verdict,
                colour(world.contracts[at].gate.and_then(|gate| gate.0)),
            )
        };
        let ending_bars = Bars {
            title: "Players who get each ending",
            bars: verdicts.endings.iter().enumerate().map(ending).collect(),
            reach: 0.5,
        };
        let mission_bars = Bars {
            title: "Players who fly each mission (gated in colour)",
            bars: verdicts.missions.iter().enumerate().map(mission).collect(),
            reach: 1.0,
        };
        let (ending, mission) = (ending_bars.show(ui, desk, endings).1, mission_bars.show(ui, desk, missions).1);
        if let Some(Verdict::Reached(path)) =
            ending.map(|at| &verdicts.endings[at]).or(mission.map(|at| &verdicts.missions[at]))
        {
            let side = path
                .endgame
                .dominant
                .map(|faction| (CatalogId::Factions, world.faction_entries[faction].id().to_owned()));
            desk.change_view(|view| {
                view.show(&WALK);
                view.selected.extend(
                    side.into_iter()
                        .chain(mission.map(|at| (CatalogId::Missions, world.missions[at].0.id().to_owned()))),
                );
            });
            desk.edit([Owner::Inputs(&WALK).set("picks", json::of(Pick::all_of(&world, path)))]);
        }
    }
}
