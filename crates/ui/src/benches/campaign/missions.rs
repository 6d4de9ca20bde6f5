//! Walking the campaign: whom to work for, and what comes of it.

use super::{faction_colour, listed, mission_map, politics_forms, world};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::command::Command;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{Button, Card, Chart, Figure, Form, Series, cells, entry_picker, heading, paragraph, region};
use egui::{Layout, Rect, ScrollArea, Ui, vec2};
use serde_json::json;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::campaign::walk::{Pick, Walk};
use shakedown_lab::experiment::campaign::{Path, World};
use shakedown_lab::experiment::{TRANSIT, WALK};
use shakedown_lab::json;
use shakedown_lab::tools::Scenario;
use shakedown_sim::declare::Unit;

#[derive(Default)]
pub struct MissionsScreen;

impl Screen for MissionsScreen {
    type Experiment = Walk;

    fn figures(runs: &Runs<Walk>, desk: &Desk) -> Vec<Figure> {
        let metrics = &runs.tuned.metrics;
        vec![
            Figure::of(runs, "outcome.ending", desk).verdict(
                metrics.outcome.ending.is_some(),
                if metrics.outcome.ending.is_some() { "reached" } else { "no ending" },
                desk,
            ),
            Figure::of(runs, "reputation", desk).note(format!("with {}", desk.selection(CatalogId::Factions).name())),
            Figure::of(runs, "flown", desk).note(format!(
                "of {}, with {} shut",
                runs.tuned.trace.legs.len(),
                metrics.gates_shut.0
            )),
            Figure::of(runs, "outcome.ally_count", desk).note("secondary factions"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Walk>) {
        heading(ui, "Side with");
        entry_picker(ui, desk, CatalogId::Factions, "Side with");
        heading(ui, "Mission");
        entry_picker(ui, desk, CatalogId::Missions, "Mission");
        world(desk).inspect(|world| choices(ui, desk, world, runs));
        Form::new(desk, desk.selected(CatalogId::Missions)).show(ui, desk, &["Contract", "Gate"]);
        Form::new(desk, desk.selected(CatalogId::Factions)).show(ui, desk, &[]);
        politics_forms(ui, desk, false);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Walk>, _: &mut Playback) {
        let (Some(world), path) = (world(desk), &runs.tuned.trace) else { return };
        let [map, graph, ending] = cells(ui, &[(0.56, 1), (0.44, 2)]);
        let card = mission_map::show(ui, desk, map, &world, path);
        if !runs.tuned.inputs.picks.is_empty()
            && card.controls(ui).add(Button::new("Forget my choices").height(24.0)).clicked()
        {
            desk.edit([Owner::Inputs(&WALK).set("picks", json!([]))]);
        }
        let line = |faction: usize| {
            let values = path
                .legs
                .iter()
                .map(|leg| &leg.before)
                .chain([&path.end])
                .map(|politics| politics.0[faction].reputation);
            Series::new(
                world.name(faction),
                faction_colour(desk, faction),
                values.zip(0..).map(|(value, flown)| [f64::from(flown), value]),
            )
            .out_of_the_legend()
        };
        let all = path.legs.iter().map(|leg| &leg.before).chain([&path.end]).flat_map(|politics| &politics.0);
        let least = world.endings.iter().map(|ending| ending.1).fold(f64::MAX, f64::min);
        Chart::new(("Reputation", Unit::Plain), ("Missions gone by", Unit::Plain))
            .with([Series::new("ending", desk.palette.muted, [[0.0, least], [path.legs.len() as f64, least]]).dashed()])
            .with((0..world.factions.len()).map(line))
            .starting_at([0.0, all.map(|standing| standing.reputation).fold(0.0, f64::min)])
            .counting()
            .show(ui, desk, graph);
        ending_card(ui, desk, ending, &world, path);
    }
}

/// The selected mission's gate, and who it is flown for.
fn choices(ui: &mut Ui, desk: &mut Desk, world: &World, runs: &Runs<Walk>) {
    let Some(number) =
        world.missions.iter().position(|(entry, _)| entry.id() == desk.selection(CatalogId::Missions).id())
    else {
        return;
    };
    let (leg, (entry, mission)) = (&runs.tuned.trace.legs[number], world.missions[number]);
    paragraph(
        ui,
        world.gate_reason(number, leg),
        theme::small(),
        if leg.gate.is_open() { desk.palette.muted } else { desk.palette.edited },
    );
    let offers: Vec<_> = leg.before.employers(&world.contracts[number]).collect();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for employer in world.contracts[number].bidders.into_iter().flatten().map(Some).chain([None]) {
            let (text, can) =
                employer.map_or(("Pass", true), |faction| (world.name(faction), offers.contains(&faction)));
            let name = if employer.is_some() { format!("Work for {text}") } else { text.to_owned() };
            if ui.add_enabled(can, Button::option(text, leg.employer == employer).named(&name).snug()).clicked() {
                let mut picks = runs.tuned.inputs.picks.clone();
                picks.retain(|pick| pick.mission != entry.id());
                picks.push(Pick {
                    mission: entry.id().to_owned(),
                    employer: employer.map(|faction| world.faction_entries[faction].id().to_owned()),
                });
                desk.edit([Owner::Inputs(&WALK).set("picks", json::of(picks))]);
            }
        }
    });
    if mission.distance_m.is_some() && ui.add(Button::new("Open on the Flight bench")).clicked() {
        let trip = json!({ "ship": mission.ship, "distance_m": mission.distance_m, "mission_s": mission.length_s });
        desk.commands.extend(Scenario::new(&TRANSIT, trip).map(Command::Load));
    }
}

fn ending_card(ui: &mut Ui, desk: &Desk, rect: Rect, world: &World, path: &Path) {
    let title = path.endgame.ending.map_or("No ending", |ending| world.ending_entries[ending].name());
    let mut body = region(ui, "ending", Card::titled(ui, rect, title).body.shrink2(vec2(12.0, 2.0)), Layout::default());
    let counted = world
        .missions
        .iter()
        .zip(&path.legs)
        .filter(|((_, mission), leg)| mission.shape.counts_for_the_endgame() && leg.employer.is_some());
    ScrollArea::vertical().show(&mut body, |ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 4.0);
        paragraph(ui, world.ending_reason(path), theme::small(), desk.palette.text);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for (faction, standing) in path.end.0.iter().enumerate() {
                let state = if standing.is_locked_out {
                    "locked out".to_owned()
                } else {
                    desk.show(standing.reputation, Unit::Plain)
                };
                ui.label(
                    egui::RichText::new(format!("{} {state}", world.name(faction)))
                        .font(theme::small())
                        .color(faction_colour(desk, faction)),
                );
            }
        });
        paragraph(
            ui,
            format!("Allies: {}.", listed(path.endgame.allies.iter().map(|&ally| world.name(ally)))),
            theme::small(),
            desk.palette.muted,
        );
        paragraph(
            ui,
            format!("Missions that counted: {}.", listed(counted.map(|((entry, _), _)| entry.name()))),
            theme::small(),
            desk.palette.muted,
        );
    });
}
