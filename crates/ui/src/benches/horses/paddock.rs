//! The horse at the playback's moment, with its bond and what is happening.

use super::actions::rewrite;
use super::bond_ladder;
use super::figure::Pose;
use super::pasture::{self, Moment};
use crate::chrome::Playback;
use crate::command::Command;
use crate::desk::Desk;
use crate::runs::Run;
use crate::widgets::{Button, Card};
use egui::{Key, Modifiers, Rect, Ui, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::horse::step::{Action, Step};
use shakedown_lab::experiment::horse::story::{Companion, Event, MOST_STEPS, Story};
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{Clip, ClipRole, Fate, Gait, Horse, HorseState, RIDE_STEP_S, Reaction, Refusal};

/// From a halt up to a gallop.
const PACES: [Action; 5] = [Action::Rest, Action::Walk, Action::Trot, Action::Canter, Action::Gallop];
const LONGEST_STEP_S: f64 = 3600.0;

#[derive(Default)]
pub(super) struct Paddock {
    reins: Option<Reins>,
}

/// A ride by hand, which is written into the story second by second.
struct Reins {
    pace: usize,
    unwritten_s: f64,
    last_frame: u64,
}

/// The step under way. At the instant between two it is the earlier, whose result is then in sight.
pub(super) fn step_at(events: &[Event], time_s: f64) -> usize {
    events.partition_point(|event| event.end_s < time_s - 1e-6).min(events.len().saturating_sub(1))
}

/// What came of a step, in words, and whether it went badly.
pub(super) fn outcome(desk: &Desk, event: &Event) -> (String, bool) {
    let (action, took) = (event.action.label(), desk.show_roughly(event.end_s - event.start_s, Unit::Seconds));
    let earned = if event.earned_xp > 0.0 {
        format!(" · +{}", desk.show_roughly(event.earned_xp, Unit::Xp))
    } else {
        String::new()
    };
    let granted_at = |horse: Horse| event.action.trick().map(|trick| horse.rules.granted_at(trick).label());
    let what = match (event.refusal, event.reaction, event.after.fate) {
        (Some(Refusal::Locked), ..) => format!(
            " refused: it takes a {} horse",
            super::selected_horse(desk).and_then(granted_at).unwrap_or_default()
        ),
        (Some(Refusal::Spent), ..) => " slowed to a walk: the horse is spent".to_owned(),
        (Some(refusal), ..) => format!(" refused: {}", refusal.label()),
        (_, Some(reaction), _) => {
            [": it stays calm", ": it spooks", ": it throws you and bolts"][reaction as usize].to_owned()
        }
        (.., fate) if event.action == Action::Wound => {
            [": it is hurt", ": it goes down", ": it dies, and the bag stays with it"][fate as usize].to_owned()
        }
        _ if event.action == Action::Whistle => format!(": it comes in {took}"),
        _ if event.waited_s > 0.0 => format!(", after a {} cooldown", desk.show_roughly(event.waited_s, Unit::Seconds)),
        _ => String::new(),
    };
    (
        format!("{action}{what}{earned}"),
        event.refusal.is_some() || event.reaction > Some(Reaction::Calm) || event.action == Action::Wound,
    )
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
        self.ride_by_hand(&mut row, desk, &run.inputs.steps, playback);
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
        let clock_s = if playback.is_playing() || self.reins.is_some() { ui.input(|input| input.time) } else { time_s };
        let captions = [
            feelings(desk, horse, &now),
            if self.reins.is_some() {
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

    fn ride_by_hand(&mut self, row: &mut Ui, desk: &mut Desk, steps: &[Step], playback: &mut Playback) {
        let frame = row.ctx().cumulative_frame_nr();
        let clicked =
            row.add(Button::primary(if self.reins.is_some() { "Stop" } else { "Ride" }).height(24.0)).clicked();
        let Some(reins) = &mut self.reins else {
            self.reins = clicked.then_some(Reins { pace: 1, unwritten_s: RIDE_STEP_S, last_frame: frame });
            return self.reins.iter().for_each(|_| row.ctx().request_repaint());
        };
        let is_leaving =
            frame > reins.last_frame + 1 || desk.commands.iter().any(|command| !matches!(command, Command::Edit(_)));
        if clicked
            || is_leaving
            || steps.len() >= MOST_STEPS
            || row.input(|input| !input.focused || input.key_pressed(Key::Escape))
        {
            self.reins = None;
            return;
        }
        let pressed =
            |key| !row.ctx().text_edit_focused() && row.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        reins.pace = (reins.pace + usize::from(pressed(Key::ArrowUp)))
            .saturating_sub(pressed(Key::ArrowDown).into())
            .min(PACES.len() - 1);
        if std::mem::replace(&mut reins.last_frame, frame) != frame {
            reins.unwritten_s += f64::from(row.input(|input| input.stable_dt.min(0.25)));
        }
        // A step that was just added by a button must not be written over.
        if reins.unwritten_s >= RIDE_STEP_S && desk.commands.is_empty() {
            reins.unwritten_s -= RIDE_STEP_S;
            let action = PACES[reins.pace];
            rewrite(desk, steps, |steps| {
                match steps.last_mut().filter(|last| last.action == action).and_then(|last| last.duration_s.as_mut()) {
                    Some(duration_s) if *duration_s + RIDE_STEP_S <= LONGEST_STEP_S => *duration_s += RIDE_STEP_S,
                    _ => steps.push(Step { duration_s: Some(RIDE_STEP_S), ..Step::usual(action) }),
                }
            });
        }
        desk.gesture_goes_on = true;
        playback.go_to_end();
        row.ctx().request_repaint();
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
