use crate::ship_steps::stock_ship;
use crate::{seeded, tuned};
use glam::DVec3;
use proptest::prelude::*;
use serde_json::json;
use shakedown_lab::catalog::{CatalogId, Catalogs, RULES_ID};
use shakedown_lab::document::Owner;
use shakedown_sim::ship::flip_and_burn::FlipAndBurn;
use shakedown_sim::ship::{FlightMode, ShipState};
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

#[test]
fn a_braking_skiff_turns_once_re_aims_a_little_and_then_rests() {
    let ship = stock_ship("skiff");
    let routine = FlipAndBurn::new(&ship, Catalogs::stock().values(RULES_ID).unwrap(), DVec3::ZERO);
    let mut states = vec![ShipState { spin_deg_per_s: DVec3::ONE, ..ShipState::launched(&ship, DVec3::X * 100.0) }];
    for _ in 0..130 * 60 {
        let mut state = states[states.len() - 1];
        routine.step(&mut state);
        states.push(state);
    }
    let turns = states.chunk_by(|a, b| a.mode == b.mode).filter(|stretch| stretch[0].mode == FlightMode::Turn);
    let turned_deg: Vec<_> = turns.map(|ticks| ticks.len() as f64 * 42.0 / 60.0).collect();
    assert!(turned_deg[0] > 178.0 && turned_deg[0] < 180.0, "it stops at the gate and never snaps: {turned_deg:?}");
    assert!((2..15).contains(&turned_deg.len()) && turned_deg[1..].iter().all(|&turn| turn < 10.0), "{turned_deg:?}");
    let resting = &states[10 * 60..];
    assert!(resting.iter().all(|state| state.mode == FlightMode::Coast && state.velocity_mps.length() <= 0.01));
    assert_eq!(resting[0].spin_deg_per_s, DVec3::ZERO);
}

#[test]
fn without_the_stopping_rule_it_never_settles() {
    let catalogs = tuned(&[Owner::rules(CatalogId::FlightRules).set("stops_on_arrival", false)]);
    let report = run_on(&catalogs, "ship.flip_and_burn", json!({}));
    assert_eq!(report.metrics["arrived"], false);
    assert!(finding_ids(&report).contains(&"never_settles"));
}

#[test]
fn a_dry_tank_is_a_result() {
    // 18 t at 15 kg/s is 1,200 s of 2 G, straight ahead.
    let inputs = json!({ "ship": "skiff", "velocity_mps": [0, 0, 0], "target_velocity_mps": [30_000, 0, 0] });
    let report = run("ship.flip_and_burn", inputs);
    assert_eq!((&report.metrics["arrived"], finding_ids(&report)[0]), (&json!(false), "ran_dry"));
    assert_near(metric(&report, "duration_s"), 1200.0, 0.02);
    assert_near(metric(&report, "residual_mps"), 30_000.0 - 1200.0 * 19.6133, 1e-3);
    assert_eq!(metric(&report, "propellant_used_kg"), 18_000.0);
}

#[test]
fn a_matched_velocity_takes_no_time() {
    let report = run("ship.flip_and_burn", json!({ "velocity_mps": [5, 6, 7], "target_velocity_mps": [5, 6, 7] }));
    assert_eq!((&report.metrics["arrived"], metric(&report, "duration_s")), (&json!(true), 0.0));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn braking_from_any_direction_arrives_within_3_percent_and_2_s_of_the_closed_form(
        hull in 0..4_usize, velocity in prop::array::uniform3(-600.0..600.0),
    ) {
        let (ship, g, deg_per_s) = [("skiff", 2.0, 42.0), ("corvette", 1.3, 24.0), ("frigate", 1.0, 14.0), ("asterion", 0.65, 6.0)][hull];
        let report = run("ship.flip_and_burn", json!({ "ship": ship, "velocity_mps": velocity, "target_velocity_mps": [0, 0, 0] }));
        let expected_s = 180.0 / deg_per_s + DVec3::from(velocity).length() / (g * 9.80665);
        prop_assert_eq!(&report.metrics["arrived"], true);
        prop_assert!(metric(&report, "residual_mps") <= 0.01);
        assert_near(metric(&report, "duration_s"), expected_s, 0.03 * expected_s + 2.0);
    }
}
