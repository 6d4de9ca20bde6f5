//! Sweeps, sensitivity and comparison, and the quick way to a figure that they share.

use crate::{corvette, results, scenario, sedan, stock, tunables, tuned};
use serde_json::json;
use shakedown_lab::batch::Task;
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::experiment::{LAUNCH, LISTINGS};
use shakedown_lab::tools::{Influence, Scenario, Sensitivity, Study, Sweep, SweepRequest, Tunable, differences};
use shakedown_lab::view::{Bench, View};
use shakedown_sim::random::Random;
use shakedown_tests::{Browser, assert_near, metric, run_on};

#[test]
fn a_study_gives_just_what_the_same_edits_give_on_every_experiment() {
    let mut random = Random::new(3, 0);
    for &listing in LISTINGS.iter().filter(|listing| Bench::showing(listing) != Bench::Catalogs) {
        let (mut view, figures) = (View::default(), listing.figures());
        view.show(listing);
        let scenario = Scenario::on_screen(&stock(), &view).first_trial();
        let all = Tunable::all(Catalogs::stock(), &scenario).unwrap();
        assert!(!all.is_empty() && !figures.is_empty(), "{}", listing.id);
        for _ in 0..if listing == &LAUNCH { 60 } else { 3 } {
            let movers: Vec<_> =
                all.iter().filter(|tunable| !tunable.scale().whole && random.chance(0.1)).cloned().collect();
            let values: Vec<_> = movers.iter().map(|tunable| tunable.value * (0.7 + 0.3 * random.share())).collect();
            let edits: Vec<_> = movers
                .iter()
                .zip(&values)
                .filter(|(tunable, _)| tunable.value != 0.0)
                .map(|(tunable, &value)| tunable.set(value))
                .collect();
            let whole = stock().edited(&edits).and_then(|document| {
                listing.run(&document.tuned, Scenario::on_screen(&document, &view).first_trial().inputs)
            });
            let wanted: Vec<_> =
                figures.iter().map(|leaf| leaf.path.get(&whole.as_ref().ok()?.metrics).as_f64()).collect();
            let study =
                figures.iter().fold(Study::new(scenario.clone(), movers), |study, leaf| study.of(leaf.path.clone()));
            assert_eq!(study.on(Catalogs::stock()).at(&values), wanted, "{} {edits:?}", listing.id);
        }
    }
}

#[test]
fn a_variant_in_a_study_follows_its_parent() {
    let [own, police] =
        ["modern_sedan", "modern_sedan_police"].map(|id| scenario("vehicle.launch", json!({ "vehicle": id })));
    let study = Study::new(own.clone(), tunables(&own, &["width_m"])).of_other(&police, "top_speed_kmh".into());
    let edited = run_on(&tuned(&[study.tunables[0].set(3.0)]), "vehicle.launch", police.inputs.clone());
    assert_eq!(study.on(Catalogs::stock()).at(&[3.0]), [Some(metric(&edited, "top_speed_kmh"))]);
    assert_ne!(study.on(Catalogs::stock()).at(&[3.0]), study.on(Catalogs::stock()).at(&[1.84]));
}

fn sweep(over: serde_json::Value) -> Result<(Sweep, Vec<String>), shakedown_lab::Problem> {
    let request: SweepRequest = serde_json::from_value(json!({ "over": over, "figures": ["endurance_s"] })).unwrap();
    Sweep::requested(Catalogs::stock(), scenario("ship.hulls", json!({})), &request)
}

#[test]
fn a_sweep_runs_each_point_once_coarse_to_fine_and_matches_the_closed_form() {
    let (sweep, names) =
        sweep(json!([["ships/corvette/propellant_kg", 1000, 13_000, 13], ["ships/corvette/main_engine_g", 1, 3, 5]]))
            .unwrap();
    assert_eq!(sweep.order()[..8], [[0, 0], [8, 0], [4, 0], [12, 0], [0, 4], [4, 4], [8, 4], [12, 4]]);
    let runs = results::<serde_json::Value>(Catalogs::stock(), Task::Sweep(sweep.clone()));
    let report = sweep.report(&names, runs.into_iter().enumerate().collect());
    for index in 0..65_u32 {
        let (tank_kg, thrust_g) = (1000.0 * f64::from(1 + index % 13), 1.0 + 0.5 * f64::from(index / 13));
        assert_near(
            report["figures"]["endurance_s"][index as usize].as_f64().unwrap(),
            tank_kg / (7.5 * thrust_g),
            1e-9,
        );
    }
}

#[test]
fn a_sweep_that_cannot_be_run_says_why() {
    for (over, cause) in [
        (json!([["main_engine_g", 1, 2, 5]]), "could be any of ships/corvette/main_engine_g, ships/skiff"),
        (json!([["warp", 1, 2, 5]]), "has no tunable “warp”"),
        (json!([["ships/skiff/main_engine_g", -1, 2, 5]]), "can only be swept from 0.001 G to 100 G"),
        (json!([["ships/skiff/main_engine_g", 2, 1, 5]]), "from a lower value to a higher one"),
        (
            json!([["ships/skiff/main_engine_g", 1, 2, 2000], ["ships/skiff/dry_mass_kg", 1, 2, 2000]]),
            "at most 1000000 points",
        ),
    ] {
        let refusal = sweep(over).unwrap_err().message;
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn sensitivity_ranks_by_the_closed_form_and_finds_that_dry_mass_does_nothing() {
    let hulls = scenario("ship.hulls", json!({}));
    let movers = tunables(
        &hulls,
        &["ships/corvette/main_engine_g", "ships/corvette/propellant_kg", "ships/corvette/dry_mass_kg"],
    );
    let found: Vec<Influence> =
        results(Catalogs::stock(), Task::Sensitivity(Sensitivity(Study::new(hulls, movers).of("endurance_s".into()))));
    for (influence, share) in found.iter().zip([1.0 / 0.9 - 1.0, 0.1, 0.0]) {
        assert_near(influence.size(), share * 96_000.0 / 9.75, 1e-6);
    }
}

#[test]
fn a_pinned_run_keeps_its_tuning_through_edits_and_a_reload_and_an_entry_follows_them() {
    let tab = Browser::default().tab();
    let mut workspace = tab.open();
    workspace.edit(&[corvette().set("main_engine_g", 2)]).unwrap();
    workspace.pin("Hot", Some(workspace.document().clone()), workspace.view.clone()).unwrap();
    workspace
        .pin("Hot", None, View { selected: [(CatalogId::Ships, "skiff".to_owned())].into(), ..View::default() })
        .unwrap();
    workspace.edit(&[corvette().set("main_engine_g", 3), sedan().set("mass_kg", 900)]).unwrap();
    workspace.save();
    let reopened = tab.open();
    let (document, pins) = (reopened.document(), reopened.pins());
    let now = (&document.tuned, Scenario::on_screen(document, &reopened.view));
    let rows = differences(&[now.clone(), pins[0].run(document, &reopened.view)]);
    assert_eq!(
        (rows.len(), rows[0].leaf.label.as_str(), &rows[0].values[..]),
        (1, "Main engine", &[Some(3.0), Some(2.0)][..])
    );
    let rows = differences(&[now, pins[1].run(document, &reopened.view)]);
    assert!(pins[1].name == "Hot (2)" && rows.iter().any(|row| row.values == [Some(480e3), Some(82e3)]));
}
