//! The horse at the playback's moment, and the buttons that add to its story.

use super::{bond_ladder, figure};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Run;
use crate::widgets::{Button, Card, menu, region};
use egui::{Align, Color32, Layout, Rect, Ui, vec2};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::STORY;
use shakedown_lab::experiment::horse::story::{Action, Event, Step, Story, USUAL_RIDE_S};
use shakedown_lab::json;
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{GaitRefusal, HorseRules, HorseState};

const RIDE_LENGTHS: [(f64, &str); 5] =
    [(30.0, "for 30 s"), (60.0, "for 1 min"), (USUAL_RIDE_S, "for 2 min"), (300.0, "for 5 min"), (900.0, "for 15 min")];
const BUTTONS_IN_ONE_ROW_FROM: f32 = 680.0;

pub(super) struct Paddock {
    ride_length: usize,
}

impl Default for Paddock {
    fn default() -> Self {
        Self { ride_length: 2 }
    }
}

impl Paddock {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        rect: Rect,
        run: &Run<Story>,
        rules: &HorseRules,
        playback: &mut Playback,
    ) {
        let time_s = playback.time_s();
        let Some((before, after, share)) = run.trace.states.around(time_s) else { return };
        // XP comes at the end of a step, and the gait belongs to the step under way.
        let (now, gait) = (if share >= 1.0 { after } else { before }, after.gait);
        let event = run.trace.events.iter().find(|event| time_s <= event.end_s).or(run.trace.events.last());

        let mut card = Card::titled(ui, rect, "Paddock");
        let restart =
            card.controls(ui).add_enabled(!run.inputs.steps.is_empty(), Button::new("Start over").height(24.0));
        if restart.on_hover_text("Back to a Wild horse with no story").clicked() {
            desk.edit([Owner::Inputs(&STORY).set("steps", json::of([(); 0]))]);
        }
        card.header.min.x += 100.0;
        let (status, ink) = status(desk, event, after, time_s);
        card.status(ui, &status, ink);

        let buttons_height = if rect.width() < BUTTONS_IN_ONE_ROW_FROM { 84.0 } else { 49.0 };
        let (scene, buttons) = card.body.split_top_bottom_at_y(rect.bottom() - buttons_height);
        let scene = scene.shrink2(vec2(12.0, 0.0));
        let (field, ladder) = scene.split_left_right_at_x(scene.right() - (0.46 * scene.width()).clamp(230.0, 380.0));
        let caring =
            event.filter(|event| time_s >= event.start_s + event.waited_s).and_then(|event| event.action.care());
        figure::draw(ui, desk.palette, field.with_max_x(field.right() - 14.0), gait, caring, time_s);
        bond_ladder::show(ui, desk, ladder, rules, now.xp());

        let mut ui = region(
            ui,
            "actions",
            buttons.shrink2(vec2(12.0, 10.0)),
            Layout::left_to_right(Align::Min).with_main_wrap(true),
        );
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        if let Some(step) = self.buttons(&mut ui) {
            let steps: Vec<_> = run.inputs.steps.iter().chain([&step]).collect();
            desk.edit([Owner::Inputs(&STORY).set("steps", json::of(steps))]);
            playback.go_to_end();
        }
    }

    fn buttons(&mut self, ui: &mut Ui) -> Option<Step> {
        let (length_s, length) = RIDE_LENGTHS[self.ride_length];
        let mut chosen = None;
        for &action in Action::ALL {
            if action == Action::Rest {
                ui.add_space(12.0);
            }
            if ui.add(Button::new(action.label())).clicked() {
                chosen = Some(Step { action, duration_s: action.care().is_none().then_some(length_s) });
            }
        }
        let opener =
            ui.add(Button::new(length).named(&format!("Rides and rests last {length}")).quiet().opening_a_menu());
        self.ride_length =
            menu(&opener, RIDE_LENGTHS.len(), |index| (RIDE_LENGTHS[index].1, index == self.ride_length))
                .unwrap_or(self.ride_length);
        chosen
    }
}

fn status(desk: &Desk, event: Option<&Event>, state: &HorseState, time_s: f64) -> (String, Color32) {
    let palette = desk.palette;
    let Some(event) = event else { return ("A Wild horse. Feed it, brush it or talk to it.".to_owned(), palette.text) };
    let (action, earned) = (event.action.label(), desk.show_roughly(event.earned_xp, Unit::Xp));
    let wait = desk.show(event.waited_s, Unit::Seconds);
    match event.refusal.filter(|_| time_s >= event.end_s || state.gait != event.action.gait()) {
        Some(GaitRefusal::Wild) => (format!("⚠ {action} refused: a Wild horse only walks · +{earned}"), palette.edited),
        Some(GaitRefusal::Spent) => {
            (format!("⚠ {action} slowed to a walk: the horse is spent · +{earned}"), palette.edited)
        }
        None if event.waited_s > 0.0 => (format!("{action}, after a {wait} cooldown · +{earned}"), palette.text),
        None => (format!("{action} · +{earned}"), palette.text),
    }
}
