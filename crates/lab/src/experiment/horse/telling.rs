//! Plays a story's steps on a horse.

use super::step::{Action, Step};
use super::story::{Companion, Event, Inputs};
use crate::experiment::Series;
use shakedown_sim::horse::{Belongings, Gait, Horse, HorseState, Item, RIDE_STEP_S, Reaction, Refusal};

const WALKING_MPS: f64 = 1.4;
/// A trick, a fright, a wound or a reach into the bag.
const MOMENT_S: f64 = 3.0;
/// A wait is cut into this many pieces at most, so that its gauges bend where they run out.
const PIECES_IN_A_WAIT: f64 = 24.0;

pub(super) struct Telling<'a> {
    pub state: HorseState,
    pub belongings: Belongings,
    pub reached_s: [Option<f64>; 4],
    /// How often a spent horse broke back into the gait that was asked.
    pub gait_changes: u32,
    horse: Horse<'a>,
    inputs: &'a Inputs,
    states: Option<&'a mut Series<HorseState>>,
}

impl<'a> Telling<'a> {
    pub fn new(horse: Horse<'a>, inputs: &'a Inputs, states: Option<&'a mut Series<HorseState>>) -> Self {
        let Companion { xp, belongings, .. } = inputs.start;
        let mut telling =
            Self { state: horse.fresh(xp), belongings, reached_s: [None; 4], gait_changes: 0, horse, inputs, states };
        telling.observe(Series::push);
        telling
    }

    pub fn take(&mut self, step: &Step) -> Event {
        let (before, action) = (self.state, step.action);
        let mut event = Event {
            action,
            start_s: before.time_s,
            waited_s: 0.0,
            end_s: 0.0,
            earned_xp: 0.0,
            refusal: None,
            reaction: None,
            after: before,
            belongings: self.belongings,
        };
        let refused = self.attempt(&step.completed(), &mut event).err();
        if self.state.time_s == before.time_s {
            self.observe(Series::push);
            let gait = self.state.gait.filter(|_| refused.is_some() || event.reaction == Some(Reaction::Calm));
            self.horse.rest(&mut self.state, MOMENT_S);
            // A moment that changes nothing does not break the stride.
            self.state.gait = gait;
        }
        self.observe(Series::push);
        let (after, belongings) = (self.state, self.belongings);
        Event { end_s: after.time_s, earned_xp: after.xp() - before.xp(), refusal: refused, after, belongings, ..event }
    }

    fn attempt(&mut self, step: &Step, event: &mut Event) -> Result<(), Refusal> {
        let (horse, HorseState { player_m, fate, .. }) = (self.horse, self.state);
        let (duration_s, item) = (step.duration_s.unwrap_or_default(), step.item.unwrap_or(Item::Weapons));
        if let Some(care) = step.action.care() {
            self.state.check_takes(care)?;
            self.walk_to(0.0);
            event.waited_s = horse.cooldown_left_s(&self.state, care);
            self.wait(event.waited_s, 0.0);
            return horse.care(&mut self.state, care);
        }
        if let Some(gait) = step.action.gait() {
            self.state.check_standing()?;
            self.walk_to(0.0);
            return self.ride(gait, duration_s);
        }
        if let Some(trick) = step.action.trick() {
            horse.check_trick(&self.state, trick)?;
            self.walk_to(0.0);
            self.state.is_mounted = true;
            self.wait(MOMENT_S, 0.0);
            return Ok(());
        }
        match step.action {
            Action::Gunfire | Action::Predator => {
                event.reaction = Some(horse.threaten(
                    &mut self.state,
                    step.threat.unwrap_or_default(),
                    step.action == Action::Gunfire,
                )?);
            }
            Action::Wound => self.state.wound(
                step.damage.unwrap_or_default(),
                self.inputs.start.permadeath,
                self.inputs.difficulty_allows_permadeath,
            )?,
            Action::WalkOff | Action::WalkBack => self.walk_to(step.distance_m.unwrap_or(0.0)),
            Action::Whistle => {
                self.state.check_standing()?;
                let recall_s = horse.recall_s(horse.tier(&self.state), player_m, self.state.panic > 0.0)?;
                self.wait(recall_s, 0.0);
            }
            Action::Stow => self.belongings.stow(horse.rules, item, player_m, fate)?,
            Action::Take => self.belongings.take(horse.rules, item, player_m)?,
            Action::Recover => self.belongings.recover(horse.rules, player_m, fate)?,
            _ => self.wait(duration_s, player_m),
        }
        Ok(())
    }

    /// Gives the first refusal, though the ride goes on.
    fn ride(&mut self, gait: Gait, mut left_s: f64) -> Result<(), Refusal> {
        let (mut first, mut last) = (None, None);
        while left_s > 0.0 {
            let refused = self.horse.ride(&mut self.state, gait, left_s.min(RIDE_STEP_S));
            self.gait_changes += u32::from(last == Some(Refusal::Spent) && refused.is_none());
            (first, last, left_s) = (first.or(refused), refused, left_s - RIDE_STEP_S);
            self.observe(Series::offer);
        }
        first.map_or(Ok(()), Err)
    }

    fn walk_to(&mut self, player_m: f64) {
        self.state.is_mounted &= player_m == 0.0;
        self.wait((player_m - self.state.player_m).abs() / WALKING_MPS, player_m);
    }

    /// The horse rests while the gap to the player goes evenly to `player_m`.
    fn wait(&mut self, duration_s: f64, player_m: f64) {
        let (pieces, from_m, began_s) =
            (libm::ceil(duration_s).min(PIECES_IN_A_WAIT), self.state.player_m, self.state.time_s);
        for share in (1..=pieces as u32).map(|piece| f64::from(piece) / pieces) {
            let piece_s = began_s + share * duration_s - self.state.time_s;
            self.horse.rest(&mut self.state, piece_s);
            self.state.player_m = player_m + (from_m - player_m) * (1.0 - share);
            self.observe(Series::offer);
        }
        self.state.player_m = player_m;
    }

    fn observe(&mut self, record: fn(&mut Series<HorseState>, HorseState)) {
        for reached_s in &mut self.reached_s[..=self.horse.tier(&self.state) as usize] {
            reached_s.get_or_insert(self.state.time_s);
        }
        self.states.iter_mut().for_each(|states| record(states, self.state));
    }
}
