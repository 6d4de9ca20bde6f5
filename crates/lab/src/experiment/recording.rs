//! Controls as a designer worked them, so that a run by hand is an experiment like any other.

use serde::{Deserialize, Serialize};
use shakedown_sim::declare::{Field, FieldType, ItemNames};

/// Ten minutes.
pub const MOST_TICKS: u32 = 36_000;
/// A stick or a trigger is read to this many steps, so that a steady hand makes one long hold.
const STEPS: f64 = 20.0;

/// Each hold is a number of ticks and then the value of each control, as a list to keep links short.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recording(Vec<Vec<f64>>);

impl FieldType for Recording {
    fn field() -> Field {
        Vec::<Vec<f64>>::field().items(ItemNames::Numbered("Move"), 0..=MOST_TICKS as usize)
    }
}

impl Recording {
    /// Adds one tick, and gives the controls as they will be replayed.
    pub fn record(&mut self, controls: &[f64]) -> &[f64] {
        let stepped = controls.iter().map(|value| libm::round(value.clamp(-1.0, 1.0) * STEPS) / STEPS + 0.0);
        match self.0.last_mut().filter(|last| last[1..].iter().copied().eq(stepped.clone())) {
            Some(last) => last[0] += 1.0,
            None => self.0.push([1.0].into_iter().chain(stepped).collect()),
        }
        &self.0[self.0.len() - 1][1..]
    }

    pub fn ticks(&self) -> u32 {
        self.0.iter().map(|hold| hold[0] as u32).sum()
    }

    /// The controls of each tick, up to the limit.
    pub fn replay(&self) -> impl Iterator<Item = &[f64]> {
        self.0.iter().flat_map(|hold| std::iter::repeat_n(&hold[1..], hold[0] as usize)).take(MOST_TICKS as usize)
    }

    pub(super) fn findings(&self) -> Vec<super::Finding> {
        let full = super::Finding::warning(
            "recording_full",
            "The recording is full",
            "It lasts ten minutes at most. Start over to go again.",
        );
        let detail = "They are replayed under the present tuning, so after an edit the path will differ.";
        let replay = super::Finding::note("replay", "This is a replay of your controls", detail);
        [(self.ticks() >= MOST_TICKS, full), (self.ticks() > 0, replay)]
            .into_iter()
            .filter_map(|(found, finding)| found.then_some(finding))
            .collect()
    }
}
