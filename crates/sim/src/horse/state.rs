//! One horse, and the steps that change it.

use super::{Breed, Care, Gait, GaitRefusal, HorseRules, Tier};
use crate::hash::StateHash;

/// Stamina costs are by the second, so riding is too.
pub const RIDE_STEP_S: f64 = 1.0;
const MPS_PER_MPH: f64 = 0.44704;
/// XP is counted in these parts, so that six hundred sixths make 100 and not a shade less.
const PARTS_PER_XP: f64 = 60e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HorseState {
    pub time_s: f64,
    xp_parts: f64,
    pub stamina: f64,
    pub distance_m: f64,
    /// Nothing while the horse stands.
    pub gait: Option<Gait>,
    spent: bool,
    care_ready_at_s: [f64; 3],
}

impl HorseState {
    pub fn xp(&self) -> f64 {
        self.xp_parts / PARTS_PER_XP
    }

    pub fn hash(&self, hash: StateHash) -> StateHash {
        let numbers = [self.time_s, self.xp(), self.stamina, self.distance_m].into_iter().chain(self.care_ready_at_s);
        numbers
            .fold(hash, StateHash::number)
            .whole(self.gait.map_or(0, |gait| gait as u64 + 1))
            .whole(self.spent.into())
    }
}

/// A breed under the game's rules.
#[derive(Clone, Copy, Debug)]
pub struct Horse<'a> {
    pub breed: &'a Breed,
    pub rules: &'a HorseRules,
}

impl Horse<'_> {
    pub fn wild(&self) -> HorseState {
        HorseState {
            time_s: 0.0,
            xp_parts: 0.0,
            stamina: self.breed.stamina,
            distance_m: 0.0,
            gait: None,
            spent: false,
            care_ready_at_s: [0.0; 3],
        }
    }

    pub fn rest(&self, state: &mut HorseState, dt_s: f64) {
        state.time_s += dt_s;
        state.gait = None;
        self.change_stamina(state, self.rules.recovery_per_s * dt_s);
    }

    /// How long until the horse will take this care again.
    pub fn cooldown_left_s(&self, state: &HorseState, care: Care) -> f64 {
        (state.care_ready_at_s[care as usize] - state.time_s).max(0.0)
    }

    /// Waits out any cooldown, then gives the care.
    pub fn care(&self, state: &mut HorseState, care: Care) {
        let rule = self.rules.care.of(care);
        self.rest(state, self.cooldown_left_s(state, care) + rule.duration_s);
        self.earn(state, rule.xp);
        state.care_ready_at_s[care as usize] = state.time_s + rule.cooldown_s;
    }

    /// Asks for a gait for `dt_s`. A horse that refuses walks instead.
    pub fn ride(&self, state: &mut HorseState, asked: Gait, dt_s: f64) -> Option<GaitRefusal> {
        let refusal = self.refusal(state, asked, dt_s);
        let gait = if refusal.is_some() { Gait::Walk } else { asked };
        let rule = self.rules.gaits.of(gait);
        let recovery_per_s = if gait == Gait::Walk { self.rules.recovery_per_s } else { 0.0 };
        state.spent |= refusal == Some(GaitRefusal::Spent);
        self.change_stamina(state, (recovery_per_s - rule.stamina_per_s) * dt_s);
        self.earn(state, rule.xp_per_min * dt_s / 60.0);
        state.time_s += dt_s;
        state.distance_m += rule.speed_mph * MPS_PER_MPH * dt_s;
        state.gait = Some(gait);
        refusal
    }

    fn refusal(&self, state: &HorseState, asked: Gait, dt_s: f64) -> Option<GaitRefusal> {
        if asked == Gait::Walk {
            None
        } else if self.rules.tier(state.xp()) == Tier::Wild {
            Some(GaitRefusal::Wild)
        } else if state.spent || self.rules.gaits.of(asked).stamina_per_s * dt_s > state.stamina {
            Some(GaitRefusal::Spent)
        } else {
            None
        }
    }

    fn change_stamina(&self, state: &mut HorseState, change: f64) {
        state.stamina = (state.stamina + change).clamp(0.0, self.breed.stamina);
        state.spent &= state.stamina < self.rules.resume_stamina.min(self.breed.stamina);
    }

    fn earn(&self, state: &mut HorseState, xp: f64) {
        state.xp_parts += libm::round(xp * self.breed.bond_rate * PARTS_PER_XP);
    }
}
