use crate::launch::sedan_with;
use crate::{sedan, tuned};
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::Report;
use shakedown_lab::json;
use shakedown_lab::share::blueprint::Blueprint;
use shakedown_lab::view::Bench;
use shakedown_lab::workspace::{Loaded, Workspace};
use shakedown_tests::{Browser, assert_near, finding_ids, metric, run, run_on};

const ARDUN: &str = "1947_engine_ardun_heads";

fn shop(catalogs: &Catalogs) -> Report {
    run_on(catalogs, "vehicle.body_shop", json!({}))
}

fn after(zone: &str, energy_j: f64, hits: usize) -> Report {
    shop(&sedan_with(&json!({ "impacts": vec![json!({ "zone": zone, "energy_j": energy_j }); hits] })))
}

#[test]
fn a_20_mj_engine_hit_gives_no_torque_and_no_top_speed() {
    let catalogs = sedan_with(&json!({ "impacts": [{ "zone": "engine", "energy_j": 20e6 }] }));
    let now = &shop(&catalogs).metrics["now"];
    assert_eq!(
        [&now["peak_torque_nm"], &now["top_speed_kmh"], &now["zero_to_60mph_s"]],
        [&json!(0.0), &json!(0.0), &Value::Null]
    );
    assert_eq!(finding_ids(&run_on(&catalogs, "vehicle.launch", json!({}))), ["knocked_out"]);
}

#[test]
fn hits_are_measured_against_120_kj_and_reach_the_engine_only_there_or_above_260_kj() {
    assert_near(metric(&after("rear", 240e3, 1), "deformation"), 0.3, 1e-12);
    for (zone, energy_j, hits, condition) in [
        ("rear", 260e3, 1, 1.0),
        ("rear", 260_001.0, 1, 1.0 - 0.2 * 260_001.0 / 120e3),
        ("engine", 120e3, 1, 0.8),
        ("engine", 120e3, 5, 0.0),
    ] {
        assert_near(metric(&after(zone, energy_j, hits), "engine_condition"), condition, 1e-12 * condition);
    }
}

#[test]
fn a_crash_speed_is_its_kinetic_energy_and_shoves_as_hard() {
    let report = run("vehicle.body_shop", json!({ "given_as": "speed", "crash_kmh": 36 }));
    assert_near(metric(&report, "hit_energy_j"), 0.5 * 1600.0 * 100.0, 1e-6);
    assert_near(metric(&report, "hit_impulse_ns"), 1600.0 * 10.0, 1e-6);
    assert_near(metric(&report, "hit_slide_m"), 100.0 / (2.0 * 0.68 * 9.80665), 1e-9);
}

#[test]
fn effective_torque_is_the_base_times_the_clamped_scalar_times_the_engines_condition() {
    let fitted =
        [sedan().set("engine_part", ARDUN), sedan().set("impacts", json!([{ "zone": "engine", "energy_j": 120e3 }]))];
    let torque = |report: &Report| report.metrics["now"]["peak_torque_nm"].as_f64().unwrap();
    assert_near(torque(&shop(&tuned(&fitted))), 280.0 * 1.38 * 0.8, 1e-9);
    let wild = shop(&tuned(&[&fitted[..], &[Owner::entry(CatalogId::Parts, ARDUN).set("torque_scalar", 4)]].concat()));
    assert_near(torque(&wild), 280.0 * 1.5 * 0.8, 1e-9);
    assert!(finding_ids(&wild).contains(&"scalar_clamped"));
}

#[test]
fn the_checksum_follows_handling_and_ignores_looks() {
    let checksum = |changes: Value| shop(&sedan_with(&changes)).metrics["checksum"].clone();
    assert_eq!(checksum(json!({ "paint_part": "1947_paint_maize_yellow", "name": "Taxi" })), checksum(json!({})));
    for changes in [
        json!({ "engine_part": ARDUN }),
        json!({ "gear_ratios": [null, 1.9] }),
        json!({ "flat_tyres": ["rear_left"] }),
        json!({ "brake_mps2": 7.5 }),
    ] {
        assert_ne!(checksum(changes), checksum(json!({})));
    }
}

fn tuned_car() -> Workspace {
    let mut workspace = Browser::default().tab().open();
    let edits = [
        sedan().set("engine_part", ARDUN),
        sedan().set("gear_ratios.1", 1.577_777_777_777_000_1),
        Owner::entry(CatalogId::Parts, ARDUN).set("torque_scalar", 1.44),
    ];
    workspace.edit(&edits).unwrap();
    workspace
}

fn blueprint(workspace: &Workspace, id: &str) -> String {
    json::write(&json::of(Blueprint::of(&workspace.document().tuned, id).unwrap()))
}

#[test]
fn a_tuned_car_comes_back_whole_from_a_blueprint_and_from_a_link() {
    let mut sender = tuned_car();
    sender.view.bench = Bench::Vehicles;
    let (mut by_file, mut by_link) = (Browser::default().tab().open(), Browser::default().tab().open());
    assert_eq!(
        by_file.load_file(blueprint(&sender, "1947_sedan").as_bytes()),
        Ok(Loaded::Blueprint { handles_the_same: true })
    );
    by_link.open_link(&sender.link().unwrap()).unwrap();
    for copy in [&by_file, &by_link] {
        assert_eq!(shop(&copy.document().tuned), shop(&sender.document().tuned));
    }
    by_file.undo();
    assert!(!by_file.holds_work());
}

#[test]
fn a_variants_blueprint_moves_only_the_variant() {
    let (mut sender, mut reader) = (Browser::default().tab().open(), Browser::default().tab().open());
    sender.edit(&[Owner::entry(CatalogId::Vehicles, "modern_sedan").set("mass_kg", 1234)]).unwrap();
    reader.load_file(blueprint(&sender, "modern_sedan_police").as_bytes()).unwrap();
    assert_eq!(
        reader.document().changes().iter().map(|change| change.owner_name.as_str()).collect::<Vec<_>>(),
        ["Police Sedan"]
    );
}

#[test]
fn an_altered_blueprint_is_refused_and_other_rules_are_noticed() {
    let (text, mut reader) = (blueprint(&tuned_car(), "1947_sedan"), Browser::default().tab().open());
    let problem = reader.load_file(text.replace("\"mass_kg\": 1600", "\"mass_kg\": 1500").as_bytes()).unwrap_err();
    assert!(problem.message.contains("altered") && !reader.holds_work());
    reader.edit(&[Owner::rules(CatalogId::VehicleRules).set("most_scalar", 1.2)]).unwrap();
    assert_eq!(reader.load_file(text.as_bytes()), Ok(Loaded::Blueprint { handles_the_same: false }));
}

#[test]
fn a_part_that_is_worn_cannot_go_missing() {
    let mut workspace = tuned_car();
    let without = crate::stock_text(CatalogId::Parts).replace(ARDUN, "renamed");
    assert!(crate::import(&mut workspace, without).unwrap_err().starts_with("1947 Sedan: It wears"));
    assert!(workspace.edit(&[sedan().set("wheels_part", ARDUN)]).is_err(), "an engine is no set of wheels");
}

#[test]
fn a_blueprint_does_not_claim_to_handle_the_same_under_other_rules() {
    let blueprint = Blueprint::of(Catalogs::stock(), "1947_sedan").unwrap();
    for (key, value) in [("efficiency", 0.5), ("track_share", 0.3), ("steering_lock_deg", 5.0), ("drum_fade", 0.9)] {
        let other = crate::stock().edited(&[Owner::rules(CatalogId::VehicleRules).set(key, value)]).unwrap();
        assert!(!blueprint.apply(&other).unwrap().handles_the_same, "{key}");
    }
}
