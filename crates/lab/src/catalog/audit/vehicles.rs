use super::{Check, all, counts, each, paths_under, some};
use crate::catalog::{Catalogs, RULES_ID};
use shakedown_sim::vehicle::{
    Body, Cell, Domain, MESH_ROOT, MeshGroup, Part, PartGroup, PartKind, RadioProfile, Vehicle, VehicleRules,
};
use std::collections::BTreeSet;

pub(super) fn vehicles(catalogs: &Catalogs) -> Vec<Check> {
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

pub(super) fn parts(catalogs: &Catalogs) -> Vec<Check> {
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

pub(super) fn meshes(catalogs: &Catalogs) -> Vec<Check> {
    let groups = all::<MeshGroup>(catalogs);
    let recipes =
        |cell| groups.iter().filter(|(_, group)| group.cell == cell).map(|(_, group)| group.variants.0 as usize).sum();
    let cells: Vec<_> =
        Cell::ALL.iter().zip([120, 84, 38, 24]).map(|(&cell, wanted)| (cell.label(), wanted, recipes(cell))).collect();
    let mut prefixes = BTreeSet::new();
    vec![
        counts("recipes", &cells),
        each("Every recipe has four levels of detail or more", "lod_count", &groups, |group| group.lod_count.0 >= 4),
        paths_under(MESH_ROOT, "path_prefix", &groups, |group| &group.path_prefix),
        each("No two recipes share a path", "path_prefix", &groups, |group| {
            prefixes.insert(group.path_prefix.to_lowercase())
        }),
        each("Each group is for a vehicle of its own cell", "vehicle", &groups, |group| {
            catalogs.values(&group.vehicle).is_some_and(|vehicle: &Vehicle| Cell::of(vehicle.domain) == group.cell)
        }),
    ]
}

pub(super) fn radio_profiles(catalogs: &Catalogs) -> Vec<Check> {
    let profiles = all::<RadioProfile>(catalogs);
    vec![
        some(
            "Each of the six domains has a profile",
            Domain::ALL.iter().all(|&domain| profiles.iter().any(|(_, radio)| radio.domain == domain)),
        ),
        some("One profile has the emergency override", profiles.iter().any(|(_, radio)| radio.emergency_override)),
    ]
}
