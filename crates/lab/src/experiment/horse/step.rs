//! One thing that a player does in a horse's story.

use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{Care, Gait, Item, Unlock};

pub const LONGEST_STEP_S: f64 = 3600.0;

shakedown_sim::choices! {
    pub enum Action {
        Feed = "feed" => "Feed",
        Brush = "brush" => "Brush",
        Talk = "talk" => "Talk",
        Vet = "vet" => "Vet",
        Rest = "rest" => "Rest",
        Walk = "walk" => "Walk",
        Trot = "trot" => "Trot",
        Canter = "canter" => "Canter",
        Gallop = "gallop" => "Gallop",
        Rear = "rear" => "Rear",
        SideStep = "side_step" => "Side-step",
        DriftStop = "drift_stop" => "Drift-stop",
        Gunfire = "gunfire" => "Gunfire",
        Predator = "predator" => "Predator",
        Wound = "wound" => "Wound",
        WalkOff = "walk_off" => "Walk off",
        WalkBack = "walk_back" => "Walk back",
        Whistle = "whistle" => "Whistle",
        Stow = "stow" => "Stow",
        Take = "take" => "Take",
        Recover = "recover" => "Recover bag",
    }
}

impl Action {
    pub fn care(self) -> Option<Care> {
        Care::from_key(self.key())
    }

    pub fn gait(self) -> Option<Gait> {
        Gait::from_key(self.key())
    }

    pub fn trick(self) -> Option<Unlock> {
        match self {
            Self::Rear => Some(Unlock::Rear),
            Self::SideStep => Some(Unlock::SideStep),
            Self::DriftStop => Some(Unlock::DriftStop),
            _ => None,
        }
    }
}

shakedown_sim::declare! {
    pub struct Step {
        /// Care that is still cooling down is waited for, and a player who is away walks back for care or a ride.
        action: Action => "action";
        /// How long a ride or a rest lasts; two minutes if left out.
        duration_s: Option<f64> => "length".unit(Unit::Seconds).limits(1.0..=LONGEST_STEP_S).slider(10.0..=900.0);
        /// How frightening the gun or the predator is, before gunfire’s own bonus.
        threat: Option<f64> => "threat".limits(0.0..=100.0);
        /// The health that a wound takes.
        damage: Option<f64> => "damage".limits(0.0..=1e4).slider(0.0..=200.0);
        /// How far from the horse the player goes.
        distance_m: Option<f64> => "distance".unit(Unit::Metres).limits(0.0..=1e4).slider(0.0..=600.0);
        /// What is stowed or taken, one at a time.
        item: Option<Item> => "item";
    }
}

impl Step {
    /// With the usual value of whatever the action takes.
    pub fn usual(action: Action) -> Self {
        Self {
            action,
            duration_s: (action == Action::Rest || action.gait().is_some()).then_some(120.0),
            threat: match action {
                Action::Gunfire => Some(50.0),
                Action::Predator => Some(80.0),
                _ => None,
            },
            damage: (action == Action::Wound).then_some(40.0),
            distance_m: (action == Action::WalkOff).then_some(150.0),
            item: matches!(action, Action::Stow | Action::Take).then_some(Item::Weapons),
        }
    }

    /// With just what its action takes, and the usual value where that was left out.
    #[must_use]
    pub fn completed(&self) -> Self {
        let usual = Self::usual(self.action);
        Self {
            action: self.action,
            duration_s: usual.duration_s.map(|usual| self.duration_s.unwrap_or(usual)),
            threat: usual.threat.map(|usual| self.threat.unwrap_or(usual)),
            damage: usual.damage.map(|usual| self.damage.unwrap_or(usual)),
            distance_m: usual.distance_m.map(|usual| self.distance_m.unwrap_or(usual)),
            item: usual.item.map(|usual| self.item.unwrap_or(usual)),
        }
    }
}
