//! A fight's events in words. A click on one goes to it.

use crate::chrome::Playback;
use crate::runs::Run;
use crate::widgets::{Card, OptionList, region};
use egui::{Layout, Rect, Ui, vec2};
use shakedown_lab::experiment::gunnery::duel::Duel;
use shakedown_sim::combat::{Arm, Deed, Event, Side};
use std::rc::Rc;

/// A ship's like deeds this close together make one line.
const ONE_LINE_WITHIN_S: f64 = 8.0;

#[derive(Default)]
pub(super) struct Timeline {
    of: Option<Rc<Run<Duel>>>,
    lines: Vec<(f64, String)>,
}

impl Timeline {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, run: &Rc<Run<Duel>>, playback: &mut Playback) {
        if !self.of.as_ref().is_some_and(|known| Rc::ptr_eq(known, run)) {
            *self =
                Self { of: Some(run.clone()), lines: lines(&run.trace.history.events, run.inputs.ships_a_side.0 > 1) };
        }
        let body = Card::titled(ui, rect, "Timeline").body.shrink2(vec2(6.0, 0.0));
        let reached = self.lines.partition_point(|line| line.0 <= playback.time_s() + 1e-6);
        let rows: Vec<_> =
            self.lines.iter().enumerate().map(|(index, line)| (line.1.as_str(), index + 1 == reached)).collect();
        let list = OptionList { rows: &rows, width: body.width() - 4.0, height: body.height() - 6.0 };
        if let Some(index) = list.show_following(&mut region(ui, "timeline", body, Layout::default())) {
            playback.seek(self.lines[index].0);
            ui.ctx().request_repaint();
        }
    }
}

fn lines(events: &[Event], is_raid: bool) -> Vec<(f64, String)> {
    let is_like = |one: &Event, other: &Event| {
        one.ship == other.ship
            && match (one.deed, other.deed) {
                (Deed::ShotDown { .. }, Deed::ShotDown { .. }) => true,
                (one, other) => one == other,
            }
    };
    // Each is its first event, the time of its last, and how many there are.
    let mut groups: Vec<(&Event, f64, u32)> = Vec::new();
    for event in events {
        match groups
            .iter_mut()
            .rev()
            .take(64)
            .find(|group| is_like(group.0, event) && event.time_s - group.1 <= ONE_LINE_WITHIN_S)
        {
            Some(group) => (group.1, group.2) = (event.time_s, group.2 + 1),
            None => groups.push((event, event.time_s, 1)),
        }
    }
    let line = |(event, _, count): (&Event, f64, u32)| {
        let side = Side::ALL[usize::from(event.ship % 2)].label();
        let who = if is_raid { format!("{side} {}", event.ship / 2 + 1) } else { side.to_owned() };
        let counted = |one: &str, many: &str| if count == 1 { one.to_owned() } else { format!("{count} {many}") };
        let ordnance =
            |arm| if arm == Arm::Torpedo { counted("a torpedo", "torpedoes") } else { counted("a slug", "slugs") };
        let what = match event.deed {
            Deed::Fired(arm) => format!(" fires {}", ordnance(arm)),
            Deed::Struck(arm, component) => format!(" takes {} in the {}", ordnance(arm), component.key()),
            Deed::ShotDown { .. } => format!(" shoots down {}", ordnance(Arm::Torpedo)),
            Deed::Suffered(cascade) => format!(": {}", cascade.label()),
            Deed::BeganBreach => " clamps on and starts to breach".to_owned(),
            Deed::Lost(loss) => format!(" is out: {}", loss.label()),
        };
        let seconds = event.time_s as u32;
        (event.time_s, format!("{}:{:02}   {who}{what}", seconds / 60, seconds % 60))
    };
    groups.into_iter().map(line).collect()
}
