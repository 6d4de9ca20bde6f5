//! One horse, and the steps that change it.

use super::{Breed, Care, Gait, HorseRules, Refusal, Tier, Unlock};
use crate::hash::StateHash;

/// Stamina costs are by the second, so riding is too.
pub const RIDE_STEP_S: f64 = 1.0;
/// Of hunger, mood and panic.
pub const FULL_GAUGE: f64 = 100.0;
const MPS_PER_MPH: f64 = 0.44704;
/// XP is counted in these parts, so that six hundred sixths make 100 and not a shade less.
const PARTS_PER_XP: f64 = 60e6;

crate::choices! {
    pub enum Fate {
        Standing = "standing" => "Standing",
        Downed = "downed" => "Downed",
        Dead = "dead" => "Dead",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HorseState {
    pub time_s: f64,
    xp_parts: f64,
    pub stamina: f64,
    pub health: f64,
    pub hunger: f64,
    pub mood: f64,
    pub panic: f64,
    pub fate: Fate,
    pub distance_m: f64,
    /// How far the player is from the horse.
    pub player_m: f64,
    pub is_mounted: bool,
    /// Nothing while the horse stands.
    pub gait: Option<Gait>,
    spent: bool,
    care_ready_at_s: [f64; 4],
}

impl HorseState {
    pub fn xp(&self) -> f64 {
        self.xp_parts / PARTS_PER_XP
    }

    pub fn check_standing(&self) -> Result<(), Refusal> {
        match self.fate {
            Fate::Standing => Ok(()),
            Fate::Downed => Err(Refusal::Downed),
            Fate::Dead => Err(Refusal::Dead),
        }
    }

    /// A downed horse takes only the vet.
    pub fn check_takes(&self, care: Care) -> Result<(), Refusal> {
        if (self.fate, care) == (Fate::Downed, Care::Vet) { Ok(()) } else { self.check_standing() }
    }

    /// Lethal damage kills only if the horse's own flag and the difficulty both allow it, and downs it otherwise.
    pub fn wound(&mut self, damage: f64, has_flag: bool, difficulty_allows: bool) -> Result<(), Refusal> {
        self.check_standing()?;
        self.health = (self.health - damage).max(0.0);
        if self.health == 0.0 {
            self.fate = if has_flag && difficulty_allows { Fate::Dead } else { Fate::Downed };
            (self.gait, self.is_mounted) = (None, false);
        }
        Ok(())
    }

    pub fn hash(&self, hash: StateHash) -> StateHash {
        let gauges = [self.stamina, self.health, self.hunger, self.mood, self.panic];
        let numbers = [self.time_s, self.xp(), self.distance_m, self.player_m]
            .into_iter()
            .chain(gauges)
            .chain(self.care_ready_at_s);
        let marks =
            [self.gait.map_or(0, |gait| gait as u8 + 1), self.spent.into(), self.is_mounted.into(), self.fate as u8];
        numbers.fold(hash, StateHash::number).bytes(&marks)
    }
}

/// A breed under the game's rules.
#[derive(Clone, Copy, Debug)]
pub struct Horse<'a> {
    pub breed: &'a Breed,
    pub rules: &'a HorseRules,
}

impl Horse<'_> {
    /// Rested and unhurt, half hungry, and in two minds about the player.
    pub fn fresh(&self, xp: f64) -> HorseState {
        HorseState {
            time_s: 0.0,
            xp_parts: libm::round(xp * PARTS_PER_XP),
            stamina: self.breed.stamina,
            health: self.breed.health,
            hunger: 0.5 * FULL_GAUGE,
            mood: 0.5 * FULL_GAUGE,
            panic: 0.0,
            fate: Fate::Standing,
            distance_m: 0.0,
            player_m: 0.0,
            is_mounted: false,
            gait: None,
            spent: false,
            care_ready_at_s: [0.0; 4],
        }
    }

    pub fn tier(&self, state: &HorseState) -> Tier {
        self.rules.tier(state.xp())
    }

    pub fn speed_mps(&self, gait: Gait) -> f64 {
        self.rules.gaits.of(gait).speed_mph
            * MPS_PER_MPH
            * if gait == Gait::Gallop { self.breed.gallop_speed } else { 1.0 }
    }

    pub fn rest(&self, state: &mut HorseState, dt_s: f64) {
        state.gait = None;
        self.live(state, self.rules.recovery_per_s, dt_s);
    }

    /// How long until the horse will take this care again.
    pub fn cooldown_left_s(&self, state: &HorseState, care: Care) -> f64 {
        (state.care_ready_at_s[care as usize] - state.time_s).max(0.0)
    }

    /// Waits out any cooldown, then gives the care from the ground.
    pub fn care(&self, state: &mut HorseState, care: Care) -> Result<(), Refusal> {
        state.check_takes(care)?;
        let rule = self.rules.care.of(care);
        self.rest(state, self.cooldown_left_s(state, care) + rule.duration_s);
        self.earn(state, rule.xp);
        state.hunger = (state.hunger - rule.hunger).max(0.0);
        state.mood = (state.mood + rule.mood).clamp(0.0, FULL_GAUGE);
        state.health = (state.health + rule.health).min(self.breed.health);
        state.fate = if state.health > 0.0 { Fate::Standing } else { state.fate };
        (state.is_mounted, state.care_ready_at_s[care as usize]) = (false, state.time_s + rule.cooldown_s);
        Ok(())
    }

    /// Asks a standing horse for a gait for `dt_s`. One that refuses walks instead, or if frightened stays put.
    #[inline]
    pub fn ride(&self, state: &mut HorseState, asked: Gait, dt_s: f64) -> Option<Refusal> {
        state.is_mounted = true;
        if self.is_frightened(state) {
            self.rest(state, dt_s);
            return Some(Refusal::Spooked);
        }
        let refusal = self.gait_refusal(state, asked, dt_s);
        let gait = if refusal.is_some() { Gait::Walk } else { asked };
        state.spent |= refusal == Some(Refusal::Spent);
        self.live(state, self.stamina_per_s(gait), dt_s);
        self.earn(state, self.rules.gaits.of(gait).xp_per_min * dt_s / 60.0);
        state.distance_m += self.speed_mps(gait) * dt_s;
        state.gait = Some(gait);
        refusal
    }

    /// Whether it will rear, side-step or drift-stop now.
    pub fn check_trick(&self, state: &HorseState, trick: Unlock) -> Result<(), Refusal> {
        state.check_standing()?;
        if !self.rules.grants(self.tier(state), trick) {
            Err(Refusal::Locked)
        } else if self.is_frightened(state) {
            Err(Refusal::Spooked)
        } else if trick == Unlock::DriftStop && state.gait < Some(Gait::Canter) {
            Err(Refusal::TooSlow)
        } else {
            Ok(())
        }
    }

    /// How far a fresh horse goes at a gait before it must walk. Nothing if it never must.
    pub fn range_m(&self, gait: Gait) -> Option<f64> {
        let steps = libm::floor(self.breed.stamina / (self.rules.gaits.of(gait).stamina_per_s * RIDE_STEP_S));
        Some(steps * RIDE_STEP_S * self.speed_mps(gait)).filter(|metres| gait != Gait::Walk && metres.is_finite())
    }

    /// The mean speed of a spent horse that is always asked for this gait, and walks until it can give it.
    pub fn sustained_mps(&self, gait: Gait) -> f64 {
        let (regained, cost) = (self.stamina_per_s(Gait::Walk).max(0.0), self.rules.gaits.of(gait).stamina_per_s);
        let share = match self.range_m(gait) {
            None => 1.0,
            Some(0.0) => 0.0,
            Some(_) => regained / (regained + cost),
        };
        share * self.speed_mps(gait) + (1.0 - share) * self.speed_mps(Gait::Walk)
    }

    fn stamina_per_s(&self, gait: Gait) -> f64 {
        (if gait == Gait::Walk { self.rules.recovery_per_s } else { 0.0 }) - self.rules.gaits.of(gait).stamina_per_s
    }

    fn gait_refusal(&self, state: &HorseState, asked: Gait, dt_s: f64) -> Option<Refusal> {
        if asked == Gait::Walk {
            None
        } else if state.xp() < self.rules.threshold_xp(self.rules.hurrying_tier()) {
            Some(Refusal::Wild)
        } else if state.spent || self.rules.gaits.of(asked).stamina_per_s * dt_s > state.stamina {
            Some(Refusal::Spent)
        } else {
            None
        }
    }

    /// Time passes, and a living horse's gauges move with it.
    #[inline]
    fn live(&self, state: &mut HorseState, stamina_per_s: f64, dt_s: f64) {
        state.time_s += dt_s;
        if state.fate == Fate::Dead {
            return;
        }
        state.stamina = (state.stamina + stamina_per_s * dt_s).clamp(0.0, self.breed.stamina);
        state.spent &= state.stamina < self.rules.resume_stamina && state.stamina < self.breed.stamina;
        let minutes = dt_s * (1.0 / 60.0);
        state.hunger =
            (state.hunger + self.rules.hunger_per_min * self.breed.appetite * minutes).clamp(0.0, FULL_GAUGE);
        state.mood = (state.mood - self.rules.mood_per_min * minutes).clamp(0.0, FULL_GAUGE);
        state.panic = (state.panic - self.rules.calming_per_s * dt_s).clamp(0.0, FULL_GAUGE);
    }

    fn earn(&self, state: &mut HorseState, xp: f64) {
        state.xp_parts += (xp * self.breed.bond_rate * PARTS_PER_XP).round_ties_even();
    }
}
