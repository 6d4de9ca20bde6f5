use crate::declare::{Count, Unit};

crate::choices! {
    pub enum Hazard {
        DebrisField = "debris_field" => "Debris field",
        RingPlane = "ring_plane" => "Ring plane",
        Magnetosphere = "magnetosphere" => "Magnetosphere",
        ShipGraveyard = "ship_graveyard" => "Ship graveyard",
    }

    pub enum Pool {
        Launch = "launch" => "Launch",
        Season = "season" => "Year-1 ranked",
        ProCircuit = "pro_circuit" => "Pro Circuit",
    }
}

crate::declare! {
    pub struct Mode {
        /// How many ships each team has.
        ships_a_side: Count => "Team size".limits(1.0..=5.0).spec().group("Mode");
        /// The hull that everyone flies.
        ship: String => "Hull".entry_of("ships").spec().group("Mode");
        /// Its matches earn ranked points in the game. The Ranked view scores any fight.
        ranked: bool => "Ranked".spec().group("Mode");
        /// A match counts only if anti-cheat finds it clean.
        anti_cheat: bool => "Anti-cheat".spec().group("Mode");
        /// It runs on the studio's servers, and not on a player's machine.
        dedicated_servers: bool => "Dedicated servers".spec().group("Netcode");
        /// Ticks each second. Fights here always run at 60. Raise it and the rollback window covers less lag.
        tick_rate: Count => "Tick rate".unit(Unit::PerSecond).limits(1.0..=1000.0).slider(20.0..=128.0).spec().group("Netcode");
    }

    pub struct Arena {
        /// Where it is played.
        pool: Pool => "Pool".spec().group("Arena");
        /// The game keeps it, and fights here are in empty space.
        hazard: Hazard => "Hazard".group("Arena");
        /// How far apart the sides begin. Raise it for more railgun and torpedo play.
        start_range_m: f64 => "Start range".unit(Unit::Metres).limits(500.0..=1e6).slider(2e3..=8e4).group("Arena");
        /// It can be played with rollback netcode.
        supports_rollback: bool => "Rollback".spec().group("Arena");
    }

    pub struct Season {
        /// How long it runs. Nothing here simulates it. Raise it for fewer resets.
        length_s: f64 => "Season lasts".unit(Unit::Seconds).limits(1.0..=1e9).slider(864e3..=2e7).spec().group("Season");
        /// The ship that it is bound to.
        ship: String => "Flagship".entry_of("ships").spec().group("Season");
        /// The mode that is ranked in it.
        mode: String => "Mode".entry_of("modes").spec().group("Season");
    }

    pub struct Team {
        /// Its place in the draw. The first seed meets the last.
        seed: Count => "Seed".limits(1.0..=20_000.0).slider(1.0..=16.0).group("Identity");
        /// Its strength, as an Elo rating. Raise it and it wins more.
        rating: f64 => "Rating".limits(0.0..=1e4).slider(1200.0..=2400.0).group("Team");
    }

    pub struct CircuitRules {
        /// If the team from the lower bracket wins the final, it is played again. That makes 31 matches.
        grand_final_reset: bool => "Grand-final reset".needs_code("the game's bracket has 30 matches").group("Format");
        /// A team this many points ahead wins ten times in eleven. Raise it for more upsets.
        rating_scale: f64 => "Ten-to-one gap".limits(1.0..=1e5).slider(100.0..=1200.0).group("Format");
    }
}

impl CircuitRules {
    pub fn chance_to_win(&self, rating: f64, other: f64) -> f64 {
        1.0 / (1.0 + libm::exp10((other - rating) / self.rating_scale))
    }
}
