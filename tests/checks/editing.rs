//! Adding, renaming, deleting and changing many entries at once.

use crate::{corvette, sedan, stock};
use serde_json::json;
use shakedown_lab::catalog::{CatalogId, Culprit, audit};
use shakedown_lab::document::{Copying, Document, Operation, Owner};
use shakedown_lab::experiment::DUEL;
use shakedown_lab::quantity::Measure;
use shakedown_lab::record::Leaf;
use shakedown_sim::vehicle::{Cell, Vehicle};

fn bulk(ids: &[&str], key: &str, operation: Operation, text: &str) -> Result<Document, String> {
    let leaf = Leaf::at(CatalogId::Vehicles.fields(), key).unwrap();
    let edits = stock().bulk_edits(CatalogId::Vehicles, ids, &leaf, operation, text, Measure::stored(leaf.unit()));
    edits.and_then(|edits| stock().edited(&edits)).map_err(|problem| problem.message)
}

#[test]
fn raising_period_torque_by_five_percent_changes_exactly_twelve_rows() {
    let before = stock();
    let fleet = before.tuned.get(CatalogId::Vehicles);
    let period = fleet.entries().filter(|entry| Cell::of(entry.values::<Vehicle>().unwrap().domain) == Cell::Period);
    let ids: Vec<_> = period.map(|entry| entry.id()).collect();
    for text in ["1.05", "1,05", "105%", "+5%"] {
        let after = bulk(&ids, "peak_torque_nm", Operation::Scale, text).unwrap();
        let torque =
            |entry: &std::sync::Arc<shakedown_lab::catalog::Entry>| entry.values::<Vehicle>().unwrap().peak_torque_nm;
        let ratios = after
            .tuned
            .get(CatalogId::Vehicles)
            .entries()
            .zip(fleet.entries())
            .map(|(new, old)| torque(new) / torque(old));
        let moved: Vec<_> = ratios.filter(|&ratio| ratio != 1.0).collect();
        assert!(moved.len() == 12 && moved.iter().all(|ratio| (ratio - 1.05).abs() < 1e-11), "{text}");
    }
}

#[test]
fn a_bulk_edit_takes_units_leaves_a_variant_inheriting_and_is_all_or_nothing() {
    let police = Owner::entry(CatalogId::Vehicles, "modern_sedan_police");
    let wider = bulk(&["modern_sedan_police", "modern_sedan"], "width_m", Operation::Add, "16 cm").unwrap();
    assert!(
        wider.record(&police).unwrap()["width_m"] == 2 && wider.entry(&police).unwrap().inherits("width_m").is_some()
    );
    assert_eq!(
        bulk(&["1947_sedan"], "body", Operation::Set, "Sports car").unwrap().record(&sedan()).unwrap()["body"],
        "sports_car"
    );
    assert!(
        bulk(&["1947_sedan", "modern_sedan"], "mass_kg", Operation::Add, "-1590")
            .unwrap_err()
            .starts_with("Sedan: Mass must be at least")
    );
    assert!(bulk(&["1947_sedan"], "body", Operation::Scale, "2").unwrap_err().contains("can only be set"));
}

#[test]
fn a_new_id_is_followed_by_variants_other_catalogs_and_experiments() {
    let rename = |owner: Owner, id| stock().edited(&[owner.set("id", id)]);
    let saloon = rename(Owner::entry(CatalogId::Vehicles, "modern_sedan"), "saloon").unwrap();
    assert_eq!(saloon.record(&Owner::entry(CatalogId::Vehicles, "modern_sedan_police")).unwrap()["inherits"], "saloon");
    assert!(!saloon.references(CatalogId::Vehicles, &["saloon"]).is_empty());
    assert!(CatalogId::ALL.iter().flat_map(|&id| audit(&saloon.tuned, id)).all(|check| check.breach.is_none()));
    assert_eq!(rename(corvette(), "sloop").unwrap().inputs(&DUEL)["blue"]["ship"], "sloop");
    assert!(rename(corvette(), "skiff").unwrap_err().message.contains("Another entry has the id"));
    assert!(rename(corvette(), " ").is_err());
}

#[test]
fn deleting_keeps_variants_whole_empties_what_it_can_and_lists_the_rest_as_problems() {
    let police = Owner::entry(CatalogId::Vehicles, "modern_sedan_police");
    let after = stock().without_entries(CatalogId::Vehicles, &["modern_sedan"]).unwrap();
    assert_eq!(after.entry(&police).unwrap().values::<Vehicle>(), stock().entry(&police).unwrap().values());
    let Owner::Entry(catalog, id) = stock().references(CatalogId::Vehicles, &["modern_sedan"])[0].owner.clone() else {
        panic!()
    };
    assert_eq!(audit(&after.tuned, CatalogId::Meshes)[0].culprits[0], Culprit { catalog, id, key: "vehicle" });

    let worn = stock().edited(&[sedan().set("engine_part", "1947_engine_ardun_heads")]).unwrap();
    assert!(worn.without_entries(CatalogId::Parts, &["1947_engine_ardun_heads"]).unwrap().record(&sedan()).unwrap()["engine_part"].is_null());
    assert!(stock().without_entries(CatalogId::Weapons, &["pdc", "railgun"]).is_err());
}

#[test]
fn copies_get_ids_of_their_own() {
    let (once, first) = stock().with_copy(CatalogId::Ships, "corvette", Copying::Duplicate).unwrap();
    let (twice, second) = once.with_copy(CatalogId::Ships, "corvette", Copying::Duplicate).unwrap();
    assert_eq!([first, second], ["corvette_copy", "corvette_copy_2"]);
    assert_eq!(twice.tuned.get(CatalogId::Ships).entry_at(2).record()["dry_mass_kg"], json!(480_000));
}

#[test]
fn a_number_is_confirmed_only_while_it_keeps_its_value() {
    let path = "mass_kg".into();
    let is_confirmed = |document: &Document| document.entry(&sedan()).unwrap().is_confirmed(&path);
    let toggled =
        |document: &Document| document.edited(&[document.toggle_confirmed(&sedan(), &path).unwrap()]).unwrap();
    let confirmed = toggled(&stock());
    assert!(is_confirmed(&confirmed) && !is_confirmed(&confirmed.edited(&[sedan().set("mass_kg", 1601)]).unwrap()));
    assert!(toggled(&confirmed) == stock());
}
