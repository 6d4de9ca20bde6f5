//! The endgame resolver by itself.

use super::{faction_colour, listed, politics_forms, world};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{Bar, Bars, Button, Figure, Form, MapAxis, RegionMap, cells, paragraph};
use egui::{Rect, Ui};
use serde_json::Value;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::campaign::ending::{FactionId, Resolve};
use shakedown_lab::experiment::campaign::walk::Walk;
use shakedown_lab::experiment::campaign::{Path, World};
use shakedown_lab::experiment::{Context, ENDING, Experiment, WALK};
use shakedown_sim::campaign::Endgame;
use shakedown_sim::declare::Unit;

const MAP_CELLS: usize = 50;

#[derive(Default)]
pub struct EndingsScreen;

impl Screen for EndingsScreen {
    type Experiment = Resolve;

    fn figures(runs: &Runs<Resolve>, desk: &Desk) -> Vec<Figure> {
        let (metrics, endgame) = (&runs.tuned.metrics, &runs.tuned.trace.endgame);
        let allies = world(desk).map(|world| listed(endgame.allies.iter().map(|&ally| world.name(ally))));
        vec![
            Figure::of(runs, "ending", desk).verdict(
                metrics.ending.is_some(),
                if metrics.ending.is_some() { "reached" } else { "no ending" },
                desk,
            ),
            Figure::of(runs, "dominant", desk).note("of the primary ones"),
            Figure::of(runs, "margin", desk).note("over its ending’s bar"),
            Figure::of(runs, "ally_count", desk).note(allies.unwrap_or_default()),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Resolve>) {
        if ui
            .add(Button::new("Take from my walk"))
            .on_hover_text("The reputations that the Missions view ends with.")
            .clicked()
        {
            take_from_the_walk(desk);
        }
        Form::new(desk, Owner::Inputs(&ENDING)).show_open(ui, desk);
        politics_forms(ui, desk, false);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Resolve>, _: &mut Playback) {
        let (Some(world), path) = (world(desk), &runs.tuned.trace) else { return };
        paragraph(ui, world.ending_reason(path), theme::body(), desk.palette.text);
        let [primaries, secondaries, map] = cells(ui, &[(0.36, 2), (0.64, 1)]);
        let titles = ["Primary factions, and their endings", "Secondary factions, and the bar for an ally"];
        for ((rect, title), primary) in [primaries, secondaries].into_iter().zip(titles).zip([true, false]) {
            let factions = (0..world.factions.len()).filter(|&faction| world.factions[faction].primary == primary);
            Bars { title, bars: factions.map(|faction| bar(desk, &world, path, faction)).collect(), reach: 100.0 }
                .show(ui, desk, rect);
        }
        ending_map(ui, desk, map, &world, path);
    }
}

/// The ending at every standing with the first two primary factions, while the others stay as they are.
fn ending_map(ui: &mut Ui, desk: &mut Desk, rect: Rect, world: &World, path: &Path) -> Option<()> {
    let mut primaries = FactionId::ALL
        .iter()
        .filter_map(|id| Some((id, world.faction(id.key()).filter(|&at| world.factions[at].primary)?)));
    let pair = [primaries.next()?, primaries.next()?];
    let names =
        [format!("{} reputation", world.name(pair[0].1)), format!("Ending · {} reputation", world.name(pair[1].1))];
    let [x, y] = names.each_ref().map(|name| MapAxis {
        name,
        unit: Unit::Plain,
        end: world.rules.most_reputation.max(1.0),
        cells: MAP_CELLS,
    });
    let points = Vec::from_iter(y.middles().flat_map(|up| x.middles().map(move |across| [across, up])));
    let mut politics = path.end.clone();
    let endings = Vec::from_iter(points.into_iter().map(|point| {
        pair.iter().zip(point).for_each(|((_, faction), reputation)| politics.0[*faction].reputation = reputation);
        let endgame = Endgame::of(&politics, &world.factions, &world.endings, world.rules);
        endgame.ending.zip(endgame.dominant)
    }));
    let cell = |index: usize| {
        Some(endings[index].map_or(("No ending", desk.palette.control_hovered), |(ending, faction)| {
            (world.ending_entries[ending].name(), faction_colour(desk, faction))
        }))
    };
    let pressed =
        RegionMap { x, y, mark: pair.map(|(_, faction)| path.end.0[faction].reputation) }.show(ui, desk, rect, cell)?;
    let set = |((id, _), reputation): (&(&FactionId, usize), f64)| {
        Owner::Inputs(&ENDING).set(format!("reputation.{}", id.key()).as_str(), libm::round(reputation))
    };
    desk.edit_if_valid(Vec::from_iter(pair.iter().zip(pressed).map(set)));
    Some(())
}

fn bar(desk: &Desk, world: &World, path: &Path, faction: usize) -> Bar {
    let (standing, endgame) = (path.end.0[faction], &path.endgame);
    let state = match () {
        () if endgame.allies.contains(&faction) => " · ally",
        () if standing.is_locked_out => " · locked out",
        () if endgame.dominant == Some(faction) => {
            if endgame.ending.is_some() {
                " · ending"
            } else {
                " · leads"
            }
        }
        () => "",
    };
    let own_ending = world.least_for_an_ending(faction);
    let text = format!("{}{state}", desk.show(standing.reputation, Unit::Plain));
    Bar {
        mark: if world.factions[faction].primary { own_ending } else { Some(world.rules.ally_above) },
        ..Bar::new(world.name(faction), standing.reputation, text, faction_colour(desk, faction))
    }
}

fn take_from_the_walk(desk: &mut Desk) -> Option<()> {
    let (world, inputs, mut path) =
        (world(desk)?, serde_json::from_value(desk.view.inputs(desk.document, &WALK)).ok()?, Path::default());
    Walk::run(&mut Context::new(&desk.document.tuned), &inputs, Some(&mut path)).ok()?;
    let standings = || FactionId::ALL.iter().filter_map(|id| Some((id.key(), path.end.0[world.faction(id.key())?])));
    let reputation: Value = standings().map(|(id, standing)| (id, standing.reputation)).collect();
    let locked_out: Value = standings().filter(|(_, standing)| standing.is_locked_out).map(|(id, _)| id).collect();
    desk.edit(
        [("reputation", reputation), ("locked_out", locked_out)]
            .map(|(key, value)| Owner::Inputs(&ENDING).set(key, value)),
    );
    Some(())
}
