use crate::declare::Unit;

crate::choices! {
    pub enum Gait {
        Walk = "walk" => "Walk",
        Trot = "trot" => "Trot",
        Canter = "canter" => "Canter",
        Gallop = "gallop" => "Gallop",
    }
}

crate::declare! {
    pub struct GaitRule {
        /// Speed over the ground. The game's canter is 15 mph. Raise it to cover more ground.
        speed_mph: f64 => "speed".unit(Unit::MilesPerHour).limits(0.1..=200.0).slider(1.0..=45.0);
        /// Stamina spent each second. Raise it to keep this gait for short bursts.
        stamina_per_s: f64 => "stamina".unit(Unit::PerSecond).limits(0.0..=1e3).slider(0.0..=5.0);
        /// Bond XP for each minute in the saddle. Raise it to reward riding over care.
        xp_per_min: f64 => "earns".unit(Unit::XpPerMinute).limits(0.0..=1e4).slider(0.0..=60.0);
    }

    pub struct GaitRules {
        walk: GaitRule => "Walk";
        trot: GaitRule => "Trot";
        canter: GaitRule => "Canter";
        gallop: GaitRule => "Gallop";
    }
}

impl GaitRules {
    pub fn of(&self, gait: Gait) -> &GaitRule {
        match gait {
            Gait::Walk => &self.walk,
            Gait::Trot => &self.trot,
            Gait::Canter => &self.canter,
            Gait::Gallop => &self.gallop,
        }
    }
}
