//! A fight as recorded for drawing: saves to run on from, in bounded memory, and its notable events.

use shakedown_sim::TICKS_PER_SECOND;
use shakedown_sim::combat::{Arm, Battle, Deed, Event};

const MOST_SAVES: usize = 256;
const FIRST_STRIDE: u32 = 15;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// Evenly spaced, and then the end.
    pub saves: Vec<Battle>,
    pub events: Vec<Event>,
    doublings: u32,
}

impl History {
    /// Call before each tick, and give the step the list that this returns.
    pub fn record(&mut self, battle: &Battle) -> &mut Vec<Event> {
        if battle.tick.is_multiple_of(FIRST_STRIDE << self.doublings) {
            if self.saves.len() >= MOST_SAVES {
                self.doublings += 1;
                self.saves.retain(|save| save.tick.is_multiple_of(FIRST_STRIDE << self.doublings));
            }
            self.saves.push(battle.clone());
        }
        &mut self.events
    }

    /// Single PDC rounds are too many to list.
    pub fn close(&mut self, end: &Battle) {
        self.events.retain(|event| !matches!(event.deed, Deed::Fired(Arm::Pdc) | Deed::Struck(Arm::Pdc, _)));
        self.saves.push(end.clone());
    }

    /// As it stood before that tick, to carry on from.
    #[must_use]
    pub fn until(&self, tick: u32) -> Self {
        let saves = self.saves.iter().take_while(|save| save.tick < tick).cloned().collect();
        Self { saves, events: Vec::new(), doublings: self.doublings }
    }

    pub fn duration_s(&self) -> f64 {
        self.saves.last().map_or(0.0, Battle::time_s)
    }

    /// Exactly as it was at the tick nearest that time.
    pub fn at(&self, time_s: f64, mut step: impl FnMut(&mut Battle)) -> Option<Battle> {
        let tick = libm::round(time_s.min(self.duration_s()) * TICKS_PER_SECOND) as u32;
        let mut battle = self.saves.iter().rfind(|save| save.tick <= tick)?.clone();
        while battle.tick < tick {
            step(&mut battle);
        }
        Some(battle)
    }
}
