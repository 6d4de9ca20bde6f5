use crate::declare::Unit;

crate::choices! {
    pub enum Care {
        Feed = "feed" => "Feed",
        Brush = "brush" => "Brush",
        Talk = "talk" => "Talk",
        Vet = "vet" => "Vet",
    }
}

crate::declare! {
    pub struct CareRule {
        /// Bond XP each time. Raise it to reward this kind of care.
        xp: f64 => "earns".unit(Unit::Xp).limits(0.0..=1e5).slider(0.0..=100.0);
        /// The wait before the horse takes this again. Raise it to stop button-mashing.
        cooldown_s: f64 => "cooldown".unit(Unit::Seconds).limits(0.0..=86_400.0).slider(0.0..=900.0);
        /// How long it takes. Raise it to slow bonding by care.
        duration_s: f64 => "takes".unit(Unit::Seconds).limits(1.0..=3600.0).slider(1.0..=120.0);
        /// The hunger that it takes away.
        hunger: f64 => "eases hunger".limits(0.0..=100.0).group("Effects of care");
        /// The mood that it adds. Below zero, the horse dislikes it.
        mood: f64 => "lifts mood".limits(-100.0..=100.0).slider(-30.0..=60.0).group("Effects of care");
        /// The health that it gives back.
        health: f64 => "heals".limits(0.0..=1e4).slider(0.0..=200.0).group("Effects of care");
    }

    pub struct CareRules {
        feed: CareRule => "Feed";
        brush: CareRule => "Brush";
        talk: CareRule => "Talk";
        vet: CareRule => "Vet";
    }
}

impl CareRules {
    pub fn of(&self, care: Care) -> &CareRule {
        match care {
            Care::Feed => &self.feed,
            Care::Brush => &self.brush,
            Care::Talk => &self.talk,
            Care::Vet => &self.vet,
        }
    }
}
