//! One fight, to watch or to fly.

use super::engagement::Engagement;
use super::side_colour;
use super::timeline::Timeline;
use crate::benches::Screen;
use crate::benches::piloting::{Cockpit, Piloting, held, ship_sticks};
use crate::benches::space::{Craft, SpaceView};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::{Run, Runs};
use crate::theme::DARK;
use crate::widgets::{Button, Chart, Figure, Form, Series, cells, region};
use egui::{Align, Key, Layout, Rect, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::DUEL;
use shakedown_lab::experiment::gunnery::History;
use shakedown_lab::experiment::gunnery::duel::{Duel, Inputs, Metrics, helm};
use shakedown_sim::TICK_S;
use shakedown_sim::combat::{Arm, Battle, Side};
use shakedown_sim::declare::Unit;
use shakedown_sim::pvp::Mode;

const MOST_MODE_CHIPS: usize = 6;

#[derive(Default)]
pub struct DuelScreen {
    view: SpaceView,
    timeline: Timeline,
    piloting: Piloting<(Battle, History)>,
}

/// The sides and the fight, for every screen that is about this duel.
pub(super) fn fight_form(ui: &mut Ui, desk: &mut Desk, inputs: &Inputs, starts_open: bool) {
    let owner = Owner::Inputs(&DUEL);
    ui.horizontal_wrapped(|ui| {
        let modes = desk.document.tuned.get(CatalogId::Modes).entries().take(MOST_MODE_CHIPS);
        for (entry, mode) in modes.filter_map(|entry| Some((entry, entry.values::<Mode>()?))) {
            let name = format!("{0}v{0} {1}", mode.ships_a_side.0, entry.name());
            if ui.add(Button::option(&name, inputs.ships_a_side == mode.ships_a_side).snug().height(30.0)).clicked() {
                let has_hull = desk.document.tuned.get(CatalogId::Ships).entry(&mode.ship).is_some();
                let hulls =
                    ["blue.ship", "red.ship"].map(|path| owner.set(path, &*mode.ship)).into_iter().filter(|_| has_hull);
                desk.edit(Vec::from_iter(hulls.chain([owner.set("ships_a_side", mode.ships_a_side.0)])));
            }
        }
    });
    Form::new(desk, owner).show(ui, desk, if starts_open { &["Sides", "Fight"] } else { &[] });
}

/// All else that decides a fight, folded away.
pub(super) fn balance_forms(ui: &mut Ui, desk: &mut Desk, inputs: &Inputs) {
    Form::new(desk, Owner::rules(CatalogId::DuelRules)).only("Doctrines").show(ui, desk, &[]);
    Arm::ALL.iter().for_each(|&arm| super::weapon_form(ui, desk, arm, false));
    super::hull_form(ui, desk, &inputs.blue.ship);
    if inputs.red.ship != inputs.blue.ship {
        super::hull_form(ui, desk, &inputs.red.ship);
    }
    Form::new(desk, Owner::rules(CatalogId::DamageRules)).show(ui, desk, &[]);
}

impl Screen for DuelScreen {
    type Experiment = Duel;

    fn first_playback() -> Playback {
        Playback::paused_at(0.6)
    }

    fn duration_s(runs: &Runs<Duel>) -> Option<f64> {
        Some(runs.tuned.metrics.duration_s)
    }

    fn live_metrics(&self, desk: &Desk) -> Option<Metrics> {
        Some(Metrics::of(&self.piloting.state(desk)?.0))
    }

    fn figures(runs: &Runs<Duel>, desk: &Desk) -> Vec<Figure> {
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        vec![
            figure("winner")
                .note(metrics.won_by.map_or("no winner".to_owned(), |loss| format!("loser: {}", loss.label()))),
            figure("duration_s")
                .note(format!("{} of {} torpedoes hit", metrics.torpedo_hits.0, metrics.torpedoes_fired.0)),
            figure("blue_health").note("at the end"),
            figure("red_health").note("at the end"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Duel>) {
        fight_form(ui, desk, &runs.tuned.inputs, true);
        balance_forms(ui, desk, &runs.tuned.inputs);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Duel>, playback: &mut Playback) {
        let (run, [view, health, timeline]) = (&*runs.tuned, cells(ui, &[(0.6, 1), (0.4, 2)]));
        let Some(fight) = &run.trace.fight else { return };
        // Asking the browser for it takes a millisecond.
        let pad = self.piloting.state(desk).and_then(|_| desk.host.gamepad()).unwrap_or_default();
        let recording = &run.inputs.holds;
        let triggers =
            [held(ui, &[Key::F]).max(pad.bottom_button.into()), held(ui, &[Key::X]).max(libm::round(pad.left_trigger))];
        self.piloting.advance(
            ui,
            recording,
            &[&ship_sticks(ui, &pad)[..], &triggers].concat(),
            |(battle, history), controls| {
                let fits_the_tuning = fight.arena.fits_battle(battle);
                if fits_the_tuning {
                    let events = history.record(battle);
                    fight.arena.step(battle, &[Some(helm(controls)), None], Some(events));
                }
                fits_the_tuning && !fight.is_over(battle)
            },
        );

        let replayed = self.piloting.state(desk).is_none().then(|| run.trace.at(playback.time_s())).flatten();
        let live = self.piloting.state(desk).map(|(battle, history)| (battle, history));
        let Some((battle, history)) = live.or(replayed.as_ref().map(|battle| (battle, &run.trace.history))) else {
            return;
        };
        let buttons = show_battle(&mut self.view, ui, desk, view, run, battle, history);
        let line = |history: &History, side, name, colour| {
            Series::new(name, colour, history.saves.iter().map(|save| [save.time_s(), save.strength(side)]))
        };
        let stock = runs.ghost.iter().filter(|_| live.is_none());
        Chart::over_time("Health", Unit::Share)
            .with(stock.flat_map(|ghost| {
                [(Side::Blue, "stock"), (Side::Red, "")]
                    .map(|(side, name)| line(&ghost.trace.history, side, name, desk.palette.ghost).dashed())
            }))
            .with(Side::ALL.iter().map(|&side| line(history, side, side.label(), side_colour(desk.palette, side))))
            .spanning([0.0, 1.0])
            .show_with_cursor(ui, desk, health, playback);
        if live.is_some() {
            let mut card = crate::widgets::Card::titled(ui, timeline, "Timeline");
            card.status(ui, "written when you stop", desk.palette.muted);
        } else {
            self.timeline.show(ui, timeline, &runs.tuned, playback);
        }

        let hint = "▲ burns · W S pitch · A D yaw · hold F to aim and X to fire";
        let cockpit = Cockpit { listing: &DUEL, recording, verb: "Take the helm", hint, view };
        let resume = || {
            Some((
                run.trace.at(f64::from(recording.ticks()) * TICK_S).filter(|battle| !fight.is_over(battle))?,
                run.trace.history.until(recording.ticks()),
            ))
        };
        self.piloting.conclude(
            &mut region(ui, "cockpit", buttons, Layout::left_to_right(Align::Center)),
            desk,
            playback,
            &cockpit,
            resume,
        );
    }
}

/// Gives the place for the cockpit's buttons.
fn show_battle(
    view: &mut SpaceView,
    ui: &mut Ui,
    desk: &mut Desk,
    rect: Rect,
    run: &Run<Duel>,
    battle: &Battle,
    history: &History,
) -> Rect {
    let craft = |id: &str| {
        Craft::of(
            desk.document.tuned.get(CatalogId::Ships).entry(id).map_or(desk.selection(CatalogId::Ships), |entry| entry),
        )
    };
    let (leaders, is_raid) = ([&battle.ships[0], &battle.ships[1]], battle.ships.len() > 2);
    let apart = desk.show_roughly(leaders[0].state.position_m.distance(leaders[1].state.position_m), Unit::Metres);
    let status = if is_raid {
        format!("{} against {} · {apart} apart", battle.fighting(Side::Blue), battle.fighting(Side::Red))
    } else {
        format!("{apart} apart")
    };
    let engagement = Engagement::of_battle(
        battle,
        history,
        [craft(&run.inputs.blue.ship), craft(&run.inputs.red.ship)],
        (status, DARK.text),
    );
    let overlay = view.show(ui, desk, rect, &engagement);
    overlay.caption(
        ui,
        &format!("Torpedoes left: Blue {}, Red {}", leaders[0].torpedoes_left, leaders[1].torpedoes_left),
        204.0,
    );
    for (ship, team) in leaders.into_iter().zip([&run.inputs.blue, &run.inputs.red]) {
        let doing = ship.loss.map_or(team.doctrine.label(), |loss| loss.label()).to_lowercase();
        let below = if ship.side == Side::Blue { 30.0 } else { -30.0 };
        overlay.label(
            ui,
            overlay.position(ship.state.position_m, 0.0),
            below,
            &format!("{} · {doing}", ship.side.label()),
            side_colour(&DARK, ship.side),
        );
    }
    overlay.buttons()
}
