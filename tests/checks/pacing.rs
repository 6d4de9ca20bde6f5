use crate::tuned;
use serde_json::json;
use shakedown_lab::catalog::{CatalogId, Catalogs, audit};
use shakedown_lab::document::{Edit, Owner};
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

/// The casual player, made to do only this, like clockwork.
fn only(does: &[(&str, f64)]) -> Vec<Edit> {
    let nothing = ["riding", "feeds", "brushes", "talks", "calls_vet", "variety"].map(|key| (key, 0.0));
    nothing
        .iter()
        .chain(does)
        .map(|&(key, value)| Owner::entry(CatalogId::Routines, "casual").set(key, value))
        .collect()
}

#[test]
fn a_player_who_only_walks_or_only_talks_takes_the_time_that_arithmetic_gives() {
    let mut walker = only(&[("riding", 1.0)]);
    walker.push(Owner::entry(CatalogId::Routines, "casual").set("gait", "walk"));
    let walked = run_on(&tuned(&walker), "horse.pacing", json!({ "players": 3 }));
    assert_eq!(["familiar_s", "trusted_s", "bonded_s"].map(|key| metric(&walked, key)), [1000.0, 3000.0, 6000.0]);
    assert_eq!(walked.metrics["sources"], json!([0.0, 0.0, 0.0, 0.0, 1.0]));

    // Sixty talks of 10 s, with 59 waits of 100 s between them.
    let talked =
        run_on(&tuned(&only(&[("talks", 1.0), ("stop_every_s", 100.0)])), "horse.pacing", json!({ "players": 1 }));
    assert_eq!((metric(&talked, "bonded_s"), &talked.metrics["sources"][2]), (6500.0, &json!(1.0)));
}

#[test]
fn a_player_who_does_nothing_never_gets_there() {
    assert!(run_on(&tuned(&only(&[])), "horse.pacing", json!({ "players": 2 })).metrics["familiar_s"].is_null());
}

#[test]
fn keener_players_bond_sooner_and_none_beats_the_exploit() {
    let [casual, devoted, masher] =
        ["casual", "devoted", "button_masher"].map(|routine| run("horse.pacing", json!({ "routine": routine })));
    assert!(
        metric(&casual, "bonded_early_s") > metric(&devoted, "bonded_s")
            && metric(&devoted, "bonded_early_s") > metric(&masher, "bonded_late_s")
    );
    assert!(masher.metrics["times_s"][2][0].as_f64().unwrap() >= 0.98 * metric(&masher, "exploit_s"));
    assert!(metric(&casual, "bonded_late_s") > 1.2 * metric(&casual, "bonded_early_s"), "players differ");
}

#[test]
fn the_finding_names_whatever_is_most_worth_abusing() {
    let rules = Owner::rules(CatalogId::HorseRules);
    let report = run_on(&tuned(&[rules.set("care.talk.cooldown_s", 0)]), "horse.pacing", json!({ "players": 1 }));
    assert_eq!(
        (finding_ids(&report), report.findings[0].title.as_str()),
        (vec!["fastest_exploit"], "Talking is the fastest exploit")
    );
    // Talk pays an XP a second, and nothing pays much more.
    assert_near(metric(&report, "exploit_s"), 600.0, 90.0);
}

#[test]
fn canter_is_15_mph_for_every_breed_and_the_gait_table_agrees_with_a_ride() {
    for breed in Catalogs::stock().get(CatalogId::Horses).entries() {
        let table = run("horse.gaits", json!({ "breed": breed.id() })).metrics;
        assert_near(table["canter"]["speed_kmh"].as_f64().unwrap(), 15.0 * 1.609344, 1e-9);
        for gait in ["trot", "canter", "gallop"] {
            let ridden_m = |hours| {
                let steps = vec![json!({ "action": gait, "duration_s": 3600 }); hours];
                metric(
                    &run("horse.story", json!({ "breed": breed.id(), "start": { "xp": 100 }, "steps": steps })),
                    "distance_m",
                )
            };
            assert_near(table[gait]["sustained_kmh"].as_f64().unwrap(), (ridden_m(2) - ridden_m(1)) / 1000.0, 0.02);
        }
    }
    assert_near(
        run("horse.gaits", json!({})).metrics["gallop"]["range_m"].as_f64().unwrap(),
        66.0 * 28.0 * 0.44704,
        1e-9,
    );
}

#[test]
fn the_validator_wants_every_role_and_the_rig() {
    let breaches = |edits: &[Edit]| {
        [CatalogId::Horses, CatalogId::HorseClips]
            .into_iter()
            .flat_map(|id| audit(&tuned(edits), id))
            .filter_map(|check| check.breach)
            .collect::<Vec<_>>()
    };
    assert!(breaches(&[]).is_empty());
    assert_eq!(
        breaches(&[Owner::entry(CatalogId::HorseClips, "shire_canter").set("role", "trot")]),
        ["not so for Shire"]
    );
    assert_eq!(
        breaches(&[Owner::entry(CatalogId::Horses, "morgan").set("rig", "skeleton.biped")]),
        ["not so for Morgan"]
    );
}
