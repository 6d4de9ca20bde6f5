//! The game's own validators: the counts and cross-references that it pins. Failing one makes a catalog unfit to
//! hand to the game, and never stops an experiment.

use super::{CatalogId, Catalogs, Entry, EntryType, RULES_ID};
use crate::record::Leaf;
use shakedown_sim::combat::Arm;
use shakedown_sim::horse::{Breed, Clip, ClipRole, QUADRUPED_RIG};
use shakedown_sim::ship::{Hardpoint, Hull, HullRecipe, ShipClass, Station};
use shakedown_sim::vehicle::{
    Body, Cell, Domain, MeshGroup, Part, PartGroup, PartKind, RadioProfile, Vehicle, VehicleRules,
};
use std::collections::BTreeSet;

const MOST_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub rule: String,
    /// What breaks the rule, if anything does.
    pub breach: Option<String>,
    /// The first few places to mend, where the breach has a place.
    pub culprits: Vec<Culprit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Culprit {
    pub catalog: CatalogId,
    pub id: String,
    pub key: &'static str,
}

impl Check {
    fn new(rule: impl Into<String>, breach: Option<String>) -> Self {
        Self { rule: rule.into(), breach, culprits: Vec::new() }
    }

    fn of_entries(rule: &str, catalog: CatalogId, key: &'static str, at_fault: &[&Entry]) -> Self {
        let listed = &at_fault[..at_fault.len().min(MOST_NAMED)];
        let names = listed.iter().map(|entry| entry.name()).collect::<Vec<_>>().join(", ");
        let more = at_fault.len() - listed.len();
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        Self {
            culprits: listed.iter().map(|entry| Culprit { catalog, id: entry.id().to_owned(), key }).collect(),
            ..Self::new(rule, (!listed.is_empty()).then(|| format!("not so for {names}{more}")))
        }
    }
}

pub fn audit(catalogs: &Catalogs, id: CatalogId) -> Vec<Check> {
    let references = id.fields().iter().filter_map(|field| {
        let named = catalogs.get(Leaf::root(field).entry_catalog()?);
        let dangles = |entry: &&Entry| entry.record()[field.key].as_str().is_some_and(|id| named.entry(id).is_none());
        let at_fault: Vec<_> = catalogs.get(id).entries().map(|entry| &**entry).filter(dangles).collect();
        let rule = format!("{} names an entry of {}", field.label, named.id().label());
        (!at_fault.is_empty()).then(|| Check::of_entries(&rule, id, field.key, &at_fault))
    });
    references.chain(pinned(catalogs, id)).collect()
}

fn pinned(catalogs: &Catalogs, id: CatalogId) -> Vec<Check> {
    match id {
        CatalogId::Ships => ships(catalogs),
        CatalogId::HullRecipes => hull_recipes(catalogs),
        CatalogId::Weapons => {
            let has = |arm: Arm| catalogs.get(id).entry(arm.key()).is_some();
            vec![some("The guns pdc and railgun, which fights use", has(Arm::Pdc) && has(Arm::Railgun))]
        }
        CatalogId::Vehicles => vehicles(catalogs),
        CatalogId::Parts => parts(catalogs),
        CatalogId::Meshes => meshes(catalogs),
        CatalogId::RadioProfiles => radio_profiles(catalogs),
        CatalogId::Horses | CatalogId::HorseClips => horses(catalogs),
        _ => Vec::new(),
    }
}

fn all<T: EntryType>(catalogs: &Catalogs) -> Vec<(&Entry, &T)> {
    catalogs.get(T::CATALOG).entries().filter_map(|entry| Some((&**entry, entry.values()?))).collect()
}

/// Each item is a name, the count wanted and the count found.
fn counts(noun: &str, items: &[(&str, usize, usize)]) -> Check {
    let list = |items: Vec<String>| items.join(", ");
    let wanted = list(items.iter().map(|(name, wanted, _)| format!("{wanted} {name}")).collect());
    let wrong =
        list(items.iter().filter(|item| item.1 != item.2).map(|(name, _, found)| format!("{found} {name}")).collect());
    let total: usize = items.iter().map(|item| item.1).sum();
    Check::new(format!("{total} {noun}: {wanted}"), (!wrong.is_empty()).then(|| format!("there are {wrong}")))
}

/// `key` is the field to look at in an entry that breaks the rule.
fn each<T: EntryType>(
    rule: &str,
    key: &'static str,
    entries: &[(&Entry, &T)],
    mut keeps: impl FnMut(&T) -> bool,
) -> Check {
    let at_fault: Vec<_> = entries.iter().filter(|(_, values)| !keeps(values)).map(|&(entry, _)| entry).collect();
    Check::of_entries(rule, T::CATALOG, key, &at_fault)
}

fn count(rule: &str, holds: bool, found: usize) -> Check {
    Check::new(rule, (!holds).then(|| format!("there are {found}")))
}

fn some(rule: &str, found: bool) -> Check {
    Check::new(rule, (!found).then(|| "that is missing".to_owned()))
}

fn ships(catalogs: &Catalogs) -> Vec<Check> {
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

fn hull_recipes(catalogs: &Catalogs) -> Vec<Check> {
    let (recipes, mut paths) = (all::<HullRecipe>(catalogs), BTreeSet::new());
    vec![
        count("18 hull recipes", recipes.len() == 18, recipes.len()),
        each("No two recipes share a path", "source_path", &recipes, |recipe| {
            paths.insert(recipe.source_path.to_lowercase())
        }),
    ]
}

fn vehicles(catalogs: &Catalogs) -> Vec<Check> {
    let fleet = all::<Vehicle>(catalogs);
    let count = |matches: &dyn Fn(&Vehicle) -> bool| fleet.iter().filter(|(_, vehicle)| matches(vehicle)).count();
    let in_cell = |name, wanted, cell| (name, wanted, count(&|vehicle| Cell::of(vehicle.domain) == cell));
    let radio_of = |vehicle: &Vehicle| catalogs.values::<RadioProfile>(vehicle.radio_profile.as_deref()?);
    let team_of = |vehicle: &Vehicle| match (vehicle.body, vehicle.domain) {
        (Body::Wagon, Domain::Hunter) => Some(2),
        (Body::Wagon, _) => Some(4),
        _ => None,
    };
    vec![
        counts(
            "vehicles",
            &[
                in_cell("Modern", 24, Cell::Urban),
                in_cell("Period", 12, Cell::Period),
                in_cell("Frontier", 5, Cell::Frontier),
                in_cell("Hunter", 3, Cell::Hunter),
            ],
        ),
        some(
            "Each of the six domains has a vehicle",
            Domain::ALL.iter().all(|&domain| count(&|vehicle| vehicle.domain == domain) > 0),
        ),
        some("A train can be robbed", count(&|vehicle| vehicle.body == Body::Train && vehicle.heistable) > 0),
        each("Only wagons have horses: 4 on the Frontier, 2 for Hunters", "horse_team_size", &fleet, |vehicle| {
            vehicle.horse_team_size.map(|team| team.0) == team_of(vehicle)
        }),
        each("A radio plays the stations of its own domain", "radio_profile", &fleet, |vehicle| {
            !vehicle.radio_capable || radio_of(vehicle).is_some_and(|radio| radio.domain == vehicle.domain)
        }),
        each("No damage is left on from the body shop", "name", &fleet, |vehicle| {
            vehicle.impacts.iter().all(Vec::is_empty) && vehicle.flat_tyres.iter().all(Vec::is_empty)
        }),
    ]
}

fn parts(catalogs: &Catalogs) -> Vec<Check> {
    let parts = all::<Part>(catalogs);
    let count = |matches: &dyn Fn(&Part) -> bool| parts.iter().filter(|(_, part)| matches(part)).count();
    let groups: Vec<_> =
        PartGroup::ALL.iter().map(|&group| (group.label(), 50, count(&|part| part.group == group))).collect();
    let kinds = [("paints", 64), ("wheels", 32), ("suspensions", 32), ("engines", 32), ("decals", 32), ("plates", 8)];
    let kinds: Vec<_> = kinds
        .iter()
        .zip(PartKind::ALL)
        .map(|(&(name, wanted), &kind)| (name, wanted, count(&|part| part.kind == kind)))
        .collect();
    let band =
        catalogs.values(RULES_ID).map_or(1.0..=1.0, |rules: &VehicleRules| rules.least_scalar..=rules.most_scalar);
    let in_band = |index: usize, key: &'static str| {
        let rule = format!(
            "Every {} is from {:.0}% to {:.0}%",
            key.replace('_', " "),
            100.0 * band.start(),
            100.0 * band.end()
        );
        each(&rule, key, &parts, |part| band.contains(&part.scalars()[index]))
    };
    vec![
        counts("parts", &groups),
        counts("parts", &kinds),
        in_band(0, "torque_scalar"),
        in_band(1, "grip_scalar"),
        in_band(2, "steering_scalar"),
        in_band(3, "height_scalar"),
        each("Every part is Workshop-shareable", "workshop_shareable", &parts, |part| part.workshop_shareable),
    ]
}

fn meshes(catalogs: &Catalogs) -> Vec<Check> {
    let groups = all::<MeshGroup>(catalogs);
    let recipes =
        |cell| groups.iter().filter(|(_, group)| group.cell == cell).map(|(_, group)| group.variants.0 as usize).sum();
    let cells: Vec<_> =
        Cell::ALL.iter().zip([120, 84, 38, 24]).map(|(&cell, wanted)| (cell.label(), wanted, recipes(cell))).collect();
    let mut prefixes = BTreeSet::new();
    vec![
        counts("recipes", &cells),
        each("No two recipes share a path", "path_prefix", &groups, |group| {
            prefixes.insert(group.path_prefix.to_lowercase())
        }),
        each("Each group is for a vehicle of its own cell", "vehicle", &groups, |group| {
            catalogs.values(&group.vehicle).is_some_and(|vehicle: &Vehicle| Cell::of(vehicle.domain) == group.cell)
        }),
    ]
}

fn radio_profiles(catalogs: &Catalogs) -> Vec<Check> {
    let profiles = all::<RadioProfile>(catalogs);
    vec![
        some(
            "Each of the six domains has a profile",
            Domain::ALL.iter().all(|&domain| profiles.iter().any(|(_, radio)| radio.domain == domain)),
        ),
        some("One profile has the emergency override", profiles.iter().any(|(_, radio)| radio.emergency_override)),
    ]
}

fn horses(catalogs: &Catalogs) -> Vec<Check> {
    let (breeds, clips) = (all::<Breed>(catalogs), all::<Clip>(catalogs));
    let played: BTreeSet<_> = clips.iter().map(|(_, clip)| (clip.breed.as_str(), clip.role)).collect();
    let mut ids = breeds.iter().map(|(entry, _)| entry.id());
    vec![
        count("12 breeds", breeds.len() == 12, breeds.len()),
        count("At least 84 clips", clips.len() >= 84, clips.len()),
        each("Every breed has a clip for each of the 4 gaits and 3 other roles", "name", &breeds, |_| {
            ids.next().is_some_and(|id| ClipRole::ALL.iter().all(|&role| played.contains(&(id, role))))
        }),
        each("Every breed is bound to the quadruped rig", "rig", &breeds, |breed| breed.rig == QUADRUPED_RIG),
    ]
}
