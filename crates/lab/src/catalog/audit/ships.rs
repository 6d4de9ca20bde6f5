use super::{Check, all, count, counts, each, paths_under, some};
use crate::catalog::Catalogs;
use shakedown_sim::ship::{HULL_MESH_ROOT, Hardpoint, Hull, HullRecipe, ShipClass, Station};
use std::collections::BTreeSet;

pub(super) fn ships(catalogs: &Catalogs) -> Vec<Check> {
    let hulls = all::<Hull>(catalogs);
    let playable = |class: ShipClass, wanted| {
        (class.label(), wanted, hulls.iter().filter(|(_, hull)| hull.player_class && hull.class == class).count())
    };
    let asterion = catalogs.values::<Hull>("asterion").filter(|hull| hull.class == ShipClass::Capital);
    let asterion_has =
        |rule: &str, has: fn(&Hull) -> bool| some(&format!("The Asterion {rule}"), asterion.is_some_and(has));
    vec![
        counts(
            "player classes",
            &[
                playable(ShipClass::Skiff, 1),
                playable(ShipClass::Corvette, 1),
                playable(ShipClass::Frigate, 1),
                playable(ShipClass::Capital, 0),
            ],
        ),
        asterion_has("seats eight, at eight stations", |hull| {
            hull.most_crew.0 == 8 && Station::ALL.iter().all(|station| hull.stations.contains(station))
        }),
        asterion_has("has its eight hardpoints", |hull| {
            Hardpoint::ALL.iter().all(|mount| hull.hardpoints.contains(mount))
        }),
        asterion_has("is flagged for boarding and the 5v5 raid", |hull| hull.supports_boarding && hull.supports_raid),
    ]
}

pub(super) fn hull_recipes(catalogs: &Catalogs) -> Vec<Check> {
    let (recipes, mut paths) = (all::<HullRecipe>(catalogs), BTreeSet::new());
    vec![
        count("18 hull recipes", recipes.len() == 18, recipes.len()),
        paths_under(HULL_MESH_ROOT, "source_path", &recipes, |recipe| &recipe.source_path),
        each("No two recipes share a path", "source_path", &recipes, |recipe| {
            paths.insert(recipe.source_path.to_lowercase())
        }),
    ]
}
