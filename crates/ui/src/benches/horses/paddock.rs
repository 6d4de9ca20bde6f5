//! The horse at the playback's moment, with its bond and what is happening.

use super::actions::rewrite;
use super::bond_ladder;
use super::figure::Pose;
use super::outcome::{outcome, step_at};
use super::pasture::{self, Moment};
use super::reins::Reins;
use crate::chrome::Playback;
use crate::command::Command;
use crate::desk::Desk;
use crate::runs::Run;
use crate::widgets::{Button, Card};
use egui::{Rect, Ui, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::horse::step::Action;
use shakedown_lab::experiment::horse::story::{Companion, Event, Story};
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{Clip, ClipRole, Fate, Gait, Horse, HorseState};

#[derive(Default)]
pub(super) struct Paddock {
    reins: Reins,
}

impl Paddock {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        rect: Rect,
        run: &Run<Story>,
        horse: Horse,
        playback: &mut Playback,
    ) {
        let (time_s, events) = (playback.time_s(), &run.trace.events);
        let Some((before, after, share)) = run.trace.states.around(time_s) else { return };
        let event = events.get(step_at(events, time_s));
        // XP comes at the end of a step, and the gait belongs to the step under way.
        let now = match event.filter(|event| time_s >= event.end_s - 1e-6) {
            Some(ended) => ended.after,
            None => *if share >= 1.0 || after.xp() == before.xp() || after.gait.is_some() { after } else { before },
        };

        let mut card = Card::titled(ui, rect, "Paddock");
        let mut row = card.controls(ui);
        row.spacing_mut().item_spacing.x = 4.0;
        self.reins.show(&mut row, desk, &run.inputs.steps, playback);
        if row
            .add_enabled(!events.is_empty(), Button::new("Start over").height(24.0))
            .on_hover_text("Clears the story")
            .clicked()
        {
            rewrite(desk, &[], |_| {});
        }
        if rect.width() > 520.0
            && row
                .add(Button::new("Save horse").height(24.0))
                .on_hover_text("Downloads its bond and bag as the story leaves them")
                .clicked()
        {
            desk.issue(Command::SaveHorse(Companion {
                xp: run.metrics.xp,
                belongings: run.metrics.belongings,
                ..run.inputs.start
            }));
        }
        card.header.min.x = row.min_rect().right() + 8.0;
        let (words, went_badly) =
            event.map_or(("Feed it, brush it or talk to it".to_owned(), false), |event| outcome(desk, event));
        let (words, ink) =
            if went_badly { (format!("⚠ {words}"), desk.palette.edited) } else { (words, desk.palette.text) };
        card.status(ui, &words, ink);

        let scene = card.body.shrink2(vec2(12.0, 0.0)).with_max_y(rect.bottom() - 10.0);
        let ladder_width = if scene.width() < 420.0 { 0.0 } else { (0.44 * scene.width()).clamp(250.0, 380.0) };
        let (field, ladder) = scene.split_left_right_at_x(scene.right() - ladder_width);
        let pose = pose(horse, &now, event, time_s);
        // At the speeds that a story plays at, legs that kept its time would be a blur.
        let clock_s =
            if playback.is_playing() || self.reins.are_held() { ui.input(|input| input.time) } else { time_s };
        let captions = [
            feelings(desk, horse, &now),
            if self.reins.are_held() {
                "▲ faster · ▼ slower · Esc stops".to_owned()
            } else {
                clip_name(desk, pose)
            },
        ];
        let threat = event.filter(|event| event.reaction.is_some()).map(|event| event.action);
        pasture::draw(
            ui,
            desk.palette,
            field,
            &Moment { breed: horse.breed, state: &now, pose, threat, clock_s, captions },
        );
        if ladder_width > 0.0 {
            bond_ladder::show(ui, desk, ladder.with_min_x(ladder.left() + 14.0), horse.rules, now.xp());
        }
    }
}

fn pose(horse: Horse, now: &HorseState, event: Option<&Event>, time_s: f64) -> Pose {
    let done = event
        .filter(|event| event.refusal.is_none() && now.player_m == 0.0 && time_s >= event.start_s + event.waited_s)
        .map(|event| event.action);
    let is_recalled =
        event.is_some_and(|event| event.action == Action::Whistle && event.refusal.is_none() && now.player_m > 0.0);
    match done {
        _ if now.fate != Fate::Standing => Pose::Lying,
        _ if horse.is_frightened(now) => Pose::Shying,
        _ if is_recalled => Pose::Moving(Gait::Trot),
        Some(Action::Rear) => Pose::Rearing,
        Some(Action::DriftStop) => Pose::Sliding,
        Some(Action::SideStep) => Pose::Stepping,
        Some(Action::Feed) => Pose::Grazing,
        _ => now.gait.map_or(Pose::Standing, Pose::Moving),
    }
}

fn feelings(desk: &Desk, horse: Horse, now: &HorseState) -> String {
    let mood = match now.fate {
        Fate::Standing if horse.is_frightened(now) => "Frightened",
        Fate::Standing => ["Sullen", "Wary", "Content", "Happy"][((now.mood / 25.0) as usize).min(3)],
        fate => fate.label(),
    };
    let remarks = [
        (now.hunger >= 70.0 && now.fate != Fate::Dead).then(|| "hungry".to_owned()),
        (now.health < horse.breed.health && now.fate == Fate::Standing).then(|| "hurt".to_owned()),
        (now.player_m > 0.0).then(|| format!("{} from you", desk.show_roughly(now.player_m, Unit::Metres))),
    ];
    [mood.to_owned()].into_iter().chain(remarks.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

fn clip_name(desk: &Desk, pose: Pose) -> String {
    let (breed, role) = (
        desk.selection(CatalogId::Horses).id(),
        match pose {
            Pose::Moving(gait) => ClipRole::of(Some(gait)),
            Pose::Rearing => ClipRole::Rear,
            Pose::Shying => ClipRole::Spook,
            _ => ClipRole::Idle,
        },
    );
    let mut clips = desk.document.tuned.get(CatalogId::HorseClips).entries();
    let clip = clips.find(|entry| entry.values().is_some_and(|clip: &Clip| clip.breed == breed && clip.role == role));
    clip.map_or(format!("⚠ No {} clip", role.key()), |clip| format!("Clip: {}", clip.name()))
}
