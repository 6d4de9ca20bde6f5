//! Crew stations, and who takes them.

use crate::ship::{Component, Station};

crate::declare! {
    pub struct StationRole {
        /// The seat.
        station: Station => "Station".spec().group("Station");
        /// The part of the ship that it runs. The game keeps it, and nothing here depends on it.
        component: Component => "Component".spec().group("Station");
        /// Players can take it in co-op. The game has five such stations; the Asterion's others are crewed by AI.
        co_op: bool => "Co-op seat".spec().group("Station");
        /// What the player in this seat may do.
        primary_tag: String => "Primary tag".group("Authority");
        /// What someone who helps out here may do.
        assist_tag: String => "Assist tag".group("Authority");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Counted from zero.
    Player(u32),
    AiAssisted,
}

/// Players take the co-op stations in order. Also gives how many are left over, as relief.
pub fn seat_crew(stations: &[&StationRole], players: u32) -> (Vec<Seat>, u32) {
    let mut waiting = 0..players;
    let seat =
        |role: &&StationRole| role.co_op.then(|| waiting.next()).flatten().map_or(Seat::AiAssisted, Seat::Player);
    (stations.iter().map(seat).collect(), waiting.len() as u32)
}
