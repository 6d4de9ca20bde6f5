use crate::{sedan, tuned};
use serde_json::json;
use shakedown_lab::catalog::{CatalogId, Catalogs, audit};
use shakedown_lab::document::{Document, Edit, Owner};
use shakedown_lab::experiment::vehicle::fleet::Fleet;
use shakedown_lab::experiment::{Context, Experiment, FLEET};
use shakedown_lab::view::Bench;
use shakedown_sim::vehicle::{Body, MeshGroup, Vehicle};
use shakedown_tests::{Browser, finding_ids, run};
use std::collections::BTreeSet;

fn vehicles() -> impl Iterator<Item = &'static Vehicle> {
    Catalogs::stock().get(CatalogId::Vehicles).entries().filter_map(|entry| entry.values())
}

#[test]
fn the_stock_catalogs_pass_the_games_checks_and_have_its_counts() {
    let stock = Catalogs::stock();
    assert_eq!(CatalogId::ALL.iter().flat_map(|&id| audit(stock, id)).find(|check| check.breach.is_some()), None);
    let paths: BTreeSet<_> = stock
        .get(CatalogId::Meshes)
        .entries()
        .filter_map(|entry| entry.values())
        .flat_map(MeshGroup::recipe_paths)
        .collect();
    assert_eq!([vehicles().count(), paths.len(), stock.get(CatalogId::Parts).entries().len()], [44, 266, 200]);
    let modern = |body| vehicles().filter(|vehicle| vehicle.domain.key() == "modern" && vehicle.body == body).count();
    // Four helicopters and the attack helo; two planes and the VTOL; a tank and an APC.
    assert_eq!(
        [Body::Helicopter, Body::FixedWing, Body::Boat, Body::Truck, Body::Armour, Body::Bicycle].map(modern),
        [5, 3, 3, 2, 2, 1]
    );
}

#[test]
fn each_check_fails_when_its_rule_is_broken() {
    let set =
        |catalog, id: &str, key: &str, value: serde_json::Value| (catalog, Owner::entry(catalog, id).set(key, value));
    let part = "1947_engine_ardun_heads";
    let cases: [((CatalogId, Edit), &str); 20] = [
        (set(CatalogId::Ships, "asterion", "player_class", json!(true)), "1 Capital"),
        (set(CatalogId::Ships, "asterion", "stations", json!(["pilot"])), "missing"),
        (set(CatalogId::Ships, "asterion", "hardpoints", json!([])), "missing"),
        (set(CatalogId::Ships, "asterion", "supports_raid", json!(false)), "missing"),
        (
            set(
                CatalogId::HullRecipes,
                "skiff_racing",
                "source_path",
                json!("/Game/V5Spaceship/Meshes/Skiff/SM_Courier"),
            ),
            "Racing Skiff",
        ),
        (set(CatalogId::Vehicles, "1947_sedan", "domain", json!("modern")), "25 Modern, 11 Period"),
        (set(CatalogId::Vehicles, "hunter_cage_wagon", "horse_team_size", json!(4)), "Cage Wagon"),
        (set(CatalogId::Vehicles, "frontier_cargo_train", "heistable", json!(false)), "missing"),
        (set(CatalogId::Vehicles, "1947_sedan", "radio_profile", json!("modern")), "1947 Sedan"),
        (set(CatalogId::Vehicles, "1947_sedan", "flat_tyres", json!(["rear_left"])), "1947 Sedan"),
        (set(CatalogId::Parts, part, "kind", json!("paint")), "65 paints, 31 engines"),
        (set(CatalogId::Parts, part, "torque_scalar", json!(1.51)), "Ardun Heads"),
        (set(CatalogId::Parts, part, "workshop_shareable", json!(false)), "Ardun Heads"),
        (set(CatalogId::Meshes, "modern_sedan", "variants", json!(13)), "119 Urban"),
        (
            set(CatalogId::Meshes, "modern_suv", "path_prefix", json!("/Game/V5Vehicles/Meshes/Urban/SK_Sedan")),
            "SUV meshes",
        ),
        (set(CatalogId::Meshes, "modern_suv", "lod_count", json!(3)), "SUV meshes"),
        (set(CatalogId::Meshes, "modern_suv", "path_prefix", json!("/Game/Elsewhere/SK_Suv")), "SUV meshes"),
        (
            set(CatalogId::HullRecipes, "skiff_racing", "source_path", json!("/Game/V5Spaceship/Meshes/a b")),
            "Racing Skiff",
        ),
        (set(CatalogId::Meshes, "modern_suv", "vehicle", json!("gone")), "SUV meshes"),
        (set(CatalogId::RadioProfiles, "modern_emergency", "emergency_override", json!(false)), "missing"),
    ];
    for ((catalog, edit), expected) in cases {
        let breaches: Vec<_> = audit(&tuned(&[edit]), catalog).into_iter().filter_map(|check| check.breach).collect();
        assert!(breaches.iter().any(|breach| breach.contains(expected)), "{expected}: {breaches:?}");
    }
    assert!(
        Document::new(Catalogs::stock())
            .edited(&[set(CatalogId::Meshes, "modern_sedan", "triangle_budget", json!(0)).1])
            .is_err()
    );
}

#[test]
fn most_cars_motorcycles_and_trucks_are_within_10_percent_of_their_claims() {
    let mut rows = Vec::new();
    Fleet::run(&mut Context::new(Catalogs::stock()), &Default::default(), Some(&mut rows)).unwrap();
    rows.retain(|row| {
        matches!(
            row.entry.values::<Vehicle>().unwrap().body,
            Body::Car | Body::SportsCar | Body::Truck | Body::Motorcycle
        )
    });
    let within = |claim: shakedown_lab::experiment::vehicle::fleet::Claim| {
        claim.authored.is_none() || claim.gap().is_some_and(|gap| gap.abs() <= 0.1)
    };
    assert!(rows.iter().all(|row| row.is_as_authored() == (within(row.sprint) && within(row.top_speed))));
    assert!(4 * rows.iter().filter(|row| row.is_as_authored()).count() >= 3 * rows.len());
}

#[test]
fn boats_and_aircraft_say_what_is_not_modelled() {
    for (vehicle, says) in
        [("modern_yacht", true), ("modern_vtol", true), ("modern_helicopter_news", true), ("modern_sedan", false)]
    {
        assert_eq!(finding_ids(&run("vehicle.launch", json!({ "vehicle": vehicle }))).contains(&"not_modelled"), says);
    }
}

#[test]
fn a_link_to_the_fleet_gives_the_senders_fleet_on_a_site_with_another() {
    let mut sender = Browser::default().tab().open();
    sender.view.bench = Bench::Vehicles;
    sender.view.experiments.insert(Bench::Vehicles, FLEET.id.into());
    let mut other = Browser::default().tab().open();
    other.edit(&[sedan().set("mass_kg", 900)]).unwrap();
    crate::import(&mut other, crate::stock_text(CatalogId::Vehicles).replace("hunter_river_skiff", "canoe")).unwrap();
    assert_eq!(Browser::default().tab().open_on(&other.document().tuned).open_link(&sender.link().unwrap()), Ok(true));
}
