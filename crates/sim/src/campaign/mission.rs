use crate::declare::Unit;
use crate::ship::Station;

crate::choices! {
    pub enum Shape {
        Transit = "transit" => "Transit",
        Salvage = "salvage" => "Salvage",
        Combat = "combat" => "Combat",
        Boarding = "boarding" => "Boarding",
        Political = "political" => "Political",
        Finale = "finale" => "Finale",
    }
}

impl Shape {
    pub fn counts_for_the_endgame(self) -> bool {
        matches!(self, Self::Political | Self::Finale)
    }
}

crate::declare! {
    pub struct Mission {
        /// Reputation gained with whoever it is flown for. Raise it to bring gates and endings sooner.
        reward: f64 => "Reward".limits(0.0..=1000.0).slider(0.0..=40.0).group("Contract");
        /// Who offers it.
        employer: String => "Offered by".entry_of("factions").group("Contract");
        /// Who bids against them. Whichever of the two is turned down takes it badly.
        rival: Option<String> => "Rival bid".entry_of("factions").group("Contract");
        /// The faction whose trust it takes. With none it is open contract work.
        required_faction: Option<String> => "Gated by".entry_of("factions").group("Gate");
        /// The reputation that the gate asks for. Raise it to keep the mission for the loyal.
        least_reputation: f64 => "Gate opens at".limits(-1000.0..=1000.0).slider(0.0..=100.0).group("Gate");
        /// What kind of mission it is.
        shape: Shape => "Shape".group("Mission");
        /// The time that it is meant to take.
        length_s: f64 => "Length".unit(Unit::Seconds).limits(1.0..=1e6).slider(600.0..=7200.0).spec().group("Mission");
        /// The ship that it is built around.
        ship: String => "Hull".entry_of("ships").group("Mission");
        /// The seat that it teaches.
        focus: Station => "Focus station".group("Mission");
        /// For a transit, how far it goes from rest to rest. Raise it until the trip no longer fits its hour.
        distance_m: Option<f64> => "Trip length".unit(Unit::Metres).limits(0.0..=1e13).slider(1e5..=1e8).group("Mission");
    }
}
