//! Threats and the whistle.

use super::{FULL_GAUGE, Gait, Horse, HorseState, Refusal, Tier, Unlock};

crate::choices! {
    pub enum Reaction {
        Calm = "calm" => "Calm",
        Spooked = "spooked" => "Spooked",
        Thrown = "thrown" => "Throws you",
    }
}

impl Horse<'_> {
    pub fn panic(&self, tier: Tier, threat: f64, has_gunfire: bool) -> f64 {
        (threat + if has_gunfire { self.rules.gunfire_bonus } else { 0.0 } - self.rules.absorbs.of(tier))
            .clamp(0.0, FULL_GAUGE)
    }

    /// With a rider up. A horse that is calm under fire feels the panic and does nothing about it.
    pub fn reaction(&self, tier: Tier, panic: f64) -> Reaction {
        if panic == 0.0 || self.rules.grants(tier, Unlock::CalmUnderFire) {
            Reaction::Calm
        } else if panic >= self.rules.throws_at + self.breed.nerve {
            Reaction::Thrown
        } else if panic >= self.rules.spooks_at + self.breed.nerve {
            Reaction::Spooked
        } else {
            Reaction::Calm
        }
    }

    pub fn is_frightened(&self, state: &HorseState) -> bool {
        state.panic > 0.0 && self.reaction(self.tier(state), state.panic) != Reaction::Calm
    }

    /// The fright's own panic stands unless an earlier one was worse.
    pub fn threaten(&self, state: &mut HorseState, threat: f64, has_gunfire: bool) -> Result<Reaction, Refusal> {
        state.check_standing()?;
        let tier = self.tier(state);
        state.panic = state.panic.max(self.panic(tier, threat, has_gunfire));
        let reaction = self.reaction(tier, state.panic);
        if reaction != Reaction::Calm {
            state.gait = None;
        }
        if reaction == Reaction::Thrown && state.is_mounted {
            (state.is_mounted, state.player_m) = (false, self.rules.bolt_m);
            return Ok(reaction);
        }
        Ok(reaction.min(Reaction::Spooked))
    }

    /// How long it takes to come, or the game's tag for why it does not.
    pub fn recall_s(&self, tier: Tier, distance_m: f64, is_threatened: bool) -> Result<f64, Refusal> {
        if distance_m > self.rules.recall_range_m {
            Err(Refusal::OutOfRange)
        } else if !self.rules.grants(tier, Unlock::WhistleRecall) {
            Err(Refusal::Unbonded)
        } else if is_threatened && !self.rules.grants(tier, Unlock::CalmUnderFire) {
            Err(Refusal::ThreatBlocked)
        } else {
            Ok(distance_m / (self.speed_mps(Gait::Trot) * (0.01 * self.rules.recall_pace.of(tier)).max(0.01)))
        }
    }
}
