//! The review of a link, and taking its changes.

use crate::{corvette, sedan, stock};
use serde_json::json;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::{Copying, Standing};
use shakedown_lab::experiment::LAUNCH;
use shakedown_lab::share::{link, review::review};
use shakedown_lab::view::View;
use shakedown_lab::workspace::Loaded;
use shakedown_tests::{Browser, assert_near};

#[test]
fn each_change_has_its_own_effect_whatever_bench_is_open() {
    let theirs = stock()
        .edited(&[corvette().set("main_engine_g", 5.2), corvette().set("dry_mass_kg", 1), sedan().set("mass_kg", 800)])
        .unwrap();
    let effects: Vec<_> =
        review(&theirs, &View::default()).into_iter().map(|reviewed| reviewed.effects.unwrap()).collect();
    // A 7.5 s flip at v, and v²/a of burning: 100 km = v²/51 + 7.5 v.
    let peak = effects[0].iter().find(|effect| effect.figure.path.as_str() == "peak_speed_mps").unwrap();
    assert_near(peak.new.as_f64().unwrap(), 2075.0, 5.0);
    assert!(effects[1].is_empty(), "dry mass has no effect");
    assert!(effects[2][0].figure.label == "0–60 mph" && effects[2][0].new.as_f64() < effects[2][0].old.as_f64());
}

#[test]
fn changes_are_taken_one_by_one_and_a_conflict_shows_my_value() {
    let theirs = stock().edited(&[corvette().set("main_engine_g", 2), corvette().set("propellant_kg", 5000)]).unwrap();
    let (theirs, _) = theirs.with_copy(CatalogId::Ships, "frigate", Copying::Variant).unwrap();
    let theirs = theirs.without_entries(CatalogId::Ships, &["skiff"]).unwrap();
    let (changes, mut mine) =
        (theirs.changes(), stock().edited(&[corvette().set("main_engine_g", 3), sedan().set("mass_kg", 900)]).unwrap());
    let standings: Vec<_> = changes.iter().map(|change| mine.standing(change, &theirs)).collect();
    assert_eq!(standings, [Standing::Conflict(Some(json!(3))), Standing::Open, Standing::Open, Standing::Open]);
    for change in &changes[1..] {
        mine = mine.taking(change, &theirs).unwrap();
        assert_eq!(mine.standing(change, &theirs), Standing::Taken);
    }
    assert_eq!(
        (&mine.record(&corvette()).unwrap()["main_engine_g"], &mine.record(&sedan()).unwrap()["mass_kg"]),
        (&json!(3), &json!(900))
    );
}

#[test]
fn one_vehicle_tuned_all_over_fits_in_1500_characters_and_its_link_opens_from_a_file_too() {
    let mut sender = Browser::default().tab().open();
    sender.view.show(&LAUNCH);
    let keys = [
        "peak_torque_nm",
        "max_rpm",
        "final_drive",
        "mass_kg",
        "tyre_grip",
        "torque_curve.0.torque",
        "torque_curve.1.revs",
    ];
    let record = sender.document().record(&sedan()).unwrap().clone();
    let scaled = keys.map(|key| {
        sedan().set(
            key,
            (record.pointer(&format!("/{}", key.replace('.', "/"))).unwrap().as_f64().unwrap() * 107.0).round() / 100.0,
        )
    });
    sender
        .edit(
            &[&scaled[..], &[sedan().set("gear_ratios", json!([2.83, 1.61, 0.94])), sedan().set("shift_time_s", 0.55)]]
                .concat(),
        )
        .unwrap();
    sender.set_note("Two seconds off the sprint, with the top speed held.");
    let fragment = sender.link().unwrap();
    assert!(fragment.len() < 1450, "{}", fragment.len());
    assert_eq!(
        Browser::default().tab().open().load_file(link::as_file(&fragment).as_bytes()),
        Ok(Loaded::Link { fragment })
    );
}
