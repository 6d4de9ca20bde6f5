//! The steps of a horse's story, as the page tells them.

use crate::desk::Desk;
use shakedown_lab::experiment::horse::step::Action;
use shakedown_lab::experiment::horse::story::Event;
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{Horse, Reaction, Refusal};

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
        (Some(Refusal::Wild), ..) => {
            let tier = super::selected_horse(desk).map(|horse| horse.rules.last_walking_tier().label());
            format!(" refused: a {} horse only walks", tier.unwrap_or_default())
        }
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
