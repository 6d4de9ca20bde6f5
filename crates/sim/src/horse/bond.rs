//! The four-tier bonding ladder.

use super::HorseRules;
use crate::declare::Unit;

crate::choices! {
    pub enum Tier {
        Wild = "wild" => "Wild",
        Familiar = "familiar" => "Familiar",
        Trusted = "trusted" => "Trusted",
        Bonded = "bonded" => "Bonded",
    }

    pub enum Unlock {
        Rear = "rear_on_command" => "Rear on command",
        SideStep = "side_step" => "Side-step",
        DriftStop = "drift_stop" => "Drift-stop",
        CalmUnderFire = "calm_under_fire" => "Calm under fire",
        WhistleRecall = "whistle_recall" => "Whistle recall",
    }
}

crate::declare! {
    pub struct Thresholds {
        /// Total XP at which a horse is Familiar, and takes more than a walk. Raise it for a longer Wild start.
        familiar_xp: f64 => "Familiar at".unit(Unit::Xp).limits(1.0..=1e7).slider(10.0..=1000.0);
        /// Total XP at which a horse is Trusted. Raise it to delay its tricks.
        trusted_xp: f64 => "Trusted at".unit(Unit::Xp).limits(1.0..=1e7).slider(10.0..=1000.0);
        /// Total XP at which a horse is Bonded. Raise it to make the last tier a longer goal.
        bonded_xp: f64 => "Bonded at".unit(Unit::Xp).limits(1.0..=1e7).slider(10.0..=1000.0);
    }

    pub struct ByTier {
        /// For a Wild horse.
        wild: f64 => "Wild".limits(0.0..=1000.0).slider(0.0..=150.0);
        /// For a Familiar horse.
        familiar: f64 => "Familiar".limits(0.0..=1000.0).slider(0.0..=150.0);
        /// For a Trusted horse.
        trusted: f64 => "Trusted".limits(0.0..=1000.0).slider(0.0..=150.0);
        /// For a Bonded horse.
        bonded: f64 => "Bonded".limits(0.0..=1000.0).slider(0.0..=150.0);
    }

    pub struct UnlockTiers {
        /// The horse rears when asked. Raise the tier to hold it back.
        rear_on_command: Tier => "Rear on command";
        /// The horse steps sideways. Raise the tier to hold it back.
        side_step: Tier => "Side-step";
        /// The horse slides to a halt. Raise the tier to hold it back.
        drift_stop: Tier => "Drift-stop";
        /// No threat spooks the horse or keeps it away. Raise the tier to hold it back.
        calm_under_fire: Tier => "Calm under fire";
        /// The horse comes when whistled for. Raise the tier to hold it back.
        whistle_recall: Tier => "Whistle recall";
    }
}

impl ByTier {
    pub fn of(&self, tier: Tier) -> f64 {
        [self.wild, self.familiar, self.trusted, self.bonded][tier as usize]
    }
}

impl HorseRules {
    pub fn threshold_xp(&self, tier: Tier) -> f64 {
        match tier {
            Tier::Wild => 0.0,
            Tier::Familiar => self.thresholds.familiar_xp,
            Tier::Trusted => self.thresholds.trusted_xp,
            Tier::Bonded => self.thresholds.bonded_xp,
        }
    }

    /// The first tier at which a horse takes more than a walk.
    pub fn hurrying_tier(&self) -> Tier {
        self.hurries_from.unwrap_or(Tier::Familiar)
    }

    pub fn last_walking_tier(&self) -> Tier {
        Tier::ALL[(self.hurrying_tier() as usize).saturating_sub(1)]
    }

    /// Thresholds are inclusive totals.
    pub fn tier(&self, xp: f64) -> Tier {
        Tier::ALL.iter().copied().rfind(|&tier| xp >= self.threshold_xp(tier)).unwrap_or(Tier::Wild)
    }

    pub fn granted_at(&self, unlock: Unlock) -> Tier {
        match unlock {
            Unlock::Rear => self.unlocks.rear_on_command,
            Unlock::SideStep => self.unlocks.side_step,
            Unlock::DriftStop => self.unlocks.drift_stop,
            Unlock::CalmUnderFire => self.unlocks.calm_under_fire,
            Unlock::WhistleRecall => self.unlocks.whistle_recall,
        }
    }

    pub fn grants(&self, tier: Tier, unlock: Unlock) -> bool {
        self.granted_at(unlock) <= tier
    }

    pub fn unlocked(&self, tier: Tier) -> Vec<Unlock> {
        Unlock::ALL.iter().copied().filter(|&unlock| self.grants(tier, unlock)).collect()
    }
}
