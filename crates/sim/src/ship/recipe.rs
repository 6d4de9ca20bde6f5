use super::ShipClass;
use crate::declare::Count;

pub const HULL_MESH_ROOT: &str = "/Game/V5Spaceship/Meshes/";

crate::declare! {
    /// A hull's mesh, which the game validates and nothing simulates.
    pub struct HullRecipe {
        /// The class of ship that wears it.
        class: ShipClass => "Class".group("Identity");
        /// Where the mesh is, under the game's canonical folder.
        source_path: String => "Path".group("Identity");
        /// Levels of detail. Raise it for smoother changes with distance.
        lod_count: Count => "Levels of detail".limits(1.0..=8.0).group("Recipe");
        /// Triangles at the finest level. Raise it for a hero ship.
        triangle_budget: Count => "Triangles".limits(1.0..=5e6).slider(2e4..=1e6).group("Recipe");
    }
}
