//! Vehicle data that the game validates and nothing simulates.

use super::Domain;
use crate::declare::{Count, Unit};

pub const MESH_ROOT: &str = "/Game/V5Vehicles/Meshes/";

crate::choices! {
    pub enum Cell {
        Urban = "urban" => "Urban",
        Period = "period" => "Period",
        Frontier = "frontier" => "Frontier",
        Hunter = "hunter" => "Hunter",
    }
}

impl Cell {
    pub fn of(domain: Domain) -> Self {
        match domain {
            Domain::Modern => Self::Urban,
            Domain::Thirties | Domain::Forties | Domain::Sixties => Self::Period,
            Domain::Frontier => Self::Frontier,
            Domain::Hunter => Self::Hunter,
        }
    }
}

crate::declare! {
    pub struct RadioProfile {
        /// The vehicles that can use it.
        domain: Domain => "Domain".spec().group("Identity");
        /// What is on the air.
        programme: String => "Programme".group("Radio");
        /// How many stations the dial has. Raise it for more variety.
        stations: Count => "Stations".limits(0.0..=100.0).slider(0.0..=20.0).group("Radio");
        /// How much static is mixed in. Raise it for an older set.
        static_share: f64 => "Static".unit(Unit::Share).limits(0.0..=1.0).group("Radio");
        /// Dispatch calls cut in over the station.
        emergency_override: bool => "Emergency override".spec().group("Radio");
    }

    pub struct MeshGroup {
        /// The part of the world whose count of recipes it adds to.
        cell: Cell => "Cell".spec().group("Identity");
        /// The vehicle that wears these meshes.
        vehicle: String => "Vehicle".entry_of("vehicles").group("Identity");
        /// Each recipe's source path is this and its number.
        path_prefix: String => "Path".group("Identity");
        /// How many recipes the group expands to. Raise it for more variety in traffic.
        variants: Count => "Variants".limits(1.0..=99.0).slider(1.0..=20.0).group("Recipes");
        /// Levels of detail. The game refuses fewer than four. Raise it for smoother changes with distance.
        lod_count: Count => "Levels of detail".limits(1.0..=8.0).group("Recipes");
        /// Triangles at the finest level. Raise it for a hero vehicle.
        triangle_budget: Count => "Triangles".limits(1.0..=1e6).slider(5e3..=2e5).group("Recipes");
        /// From nose to tail.
        length_m: f64 => "Length".unit(Unit::Metres).limits(0.1..=500.0).slider(1.0..=39.0).group("Size");
        /// At its widest, wings and rotors left out.
        width_m: f64 => "Width".unit(Unit::Metres).limits(0.1..=100.0).slider(0.4..=10.0).group("Size");
        /// From the ground or the waterline.
        height_m: f64 => "Height".unit(Unit::Metres).limits(0.1..=100.0).slider(0.5..=10.0).group("Size");
    }
}

impl MeshGroup {
    /// The source path of each recipe.
    pub fn recipe_paths(&self) -> impl Iterator<Item = String> {
        (1..=self.variants.0).map(|variant| format!("{}_{variant:02}", self.path_prefix))
    }
}
