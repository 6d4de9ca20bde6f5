use crate::{corvette, seeded, tuned};
use proptest::prelude::*;
use serde_json::json;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::ship::transit::{Inputs, Trace, Transit};
use shakedown_lab::experiment::{Context, Experiment, Report};
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

fn transit(ship: &str, distance_m: f64) -> Report {
    run("ship.transit", json!({ "ship": ship, "distance_m": distance_m }))
}

/// Duration, peak speed and propellant from d = v²/a + v·(flip + coast), with v capped by the tank.
fn closed_form(g: f64, deg_per_s: f64, tank_kg: f64, distance_m: f64) -> [f64; 3] {
    let (acceleration, flip_s) = (g * 9.80665, 180.0 / deg_per_s);
    let unhindered_s = 0.5 * ((flip_s * flip_s + 4.0 * distance_m / acceleration).sqrt() - flip_s);
    let burn_s = unhindered_s.min((tank_kg - 0.65 * flip_s) / (2.0 * 7.5 * g));
    let peak_mps = acceleration * burn_s;
    [burn_s + distance_m / peak_mps, peak_mps, 2.0 * burn_s * 7.5 * g + 0.65 * flip_s]
}

#[test]
fn a_100_km_corvette_run_has_its_known_figures() {
    let report = transit("corvette", 100e3);
    assert_near(metric(&report, "duration_s"), 177.3, 0.05);
    assert_near(metric(&report, "flip_at_m"), 45_900.0, 50.0);
    assert_near(metric(&report, "peak_speed_mps"), 1082.0, 0.5);
    assert_near(metric(&report, "propellant_used_kg"), 1660.0, 0.5);
    assert_near(metric(&report, "endurance_s"), 9846.0, 0.5);
    assert!(!finding_ids(&report).contains(&"needs_coast"));
    assert_near(metric(&transit("skiff", 100e3), "duration_s"), 142.9, 0.1);
    assert_near(metric(&transit("frigate", 100e3), "duration_s"), 202.4, 0.1);
}

#[test]
fn flipping_at_halfway_overshoots_by_8_5_km() {
    let report = run("ship.transit", json!({ "ship": "corvette", "distance_m": 100e3, "flip_at_m": 50e3 }));
    assert_near(metric(&report, "flip_at_m"), 50e3, 1e-3);
    assert_near(metric(&report, "miss_m"), 8500.0, 50.0);
    assert_eq!(report.metrics["can_clamp"], false);
    assert!(report.findings[0].title.starts_with("Overshoots by 8.4"), "{:?}", report.findings);
}

#[test]
fn a_skiff_going_10_000_km_must_coast_and_says_so() {
    let report = transit("skiff", 1e7);
    assert!(finding_ids(&report).contains(&"needs_coast"));
    assert_near(metric(&report, "propellant_used_kg"), 18_000.0, 1.0);
}

#[test]
fn a_1170_kg_tank_lasts_120_s_and_makes_the_corvette_coast() {
    let report = run_on(&tuned(&[corvette().set("propellant_kg", 1170)]), "ship.transit", json!({}));
    assert_near(metric(&report, "endurance_s"), 120.0, 1e-9);
    assert!(finding_ids(&report).contains(&"needs_coast"));
}

#[test]
fn only_the_skiff_can_empty_its_tank_in_a_mission() {
    for ship in ["skiff", "corvette", "frigate", "asterion"] {
        assert_eq!(finding_ids(&transit(ship, 1e5)).contains(&"tank_outlasts_mission"), ship != "skiff");
    }
}

#[test]
fn a_trip_that_cannot_be_flown_is_a_result_with_a_reason() {
    // The flip takes 7.5 s × 0.65 kg/s = 4.875 kg; the last tank leaves a gram to cross 10¹² m.
    for (tank_kg, reason) in [(0.0, "at least 4.875 kg"), (4.8, "at least 4.875 kg"), (4.876, "100 years")] {
        let catalogs = tuned(&[corvette().set("propellant_kg", tank_kg)]);
        let report = run_on(&catalogs, "ship.transit", json!({ "distance_m": 1e12 }));
        assert!(report.metrics["duration_s"].is_null());
        assert!(report.findings[0].detail.contains(reason), "{:?}", report.findings[0]);
    }
}

#[test]
fn no_distance_takes_no_time() {
    let report = transit("corvette", 0.0);
    assert_eq!([metric(&report, "duration_s"), metric(&report, "propellant_used_kg")], [0.0; 2]);
}

#[test]
fn the_recording_is_bounded_exact_between_samples_and_changes_no_result() {
    for distance_m in [1e5, 1.5e11] {
        let (inputs, mut trace) = (Inputs { distance_m, ..Inputs::default() }, Trace::default());
        let outcome = Transit::run(&mut Context::new(Catalogs::stock()), &inputs, Some(&mut trace)).unwrap();
        let flight = trace.flight;
        assert_eq!(outcome.hash.to_string(), transit("corvette", distance_m).hash);
        assert!(flight.samples().len() < 500);
        assert_eq!(Some(flight.duration_s()), outcome.metrics.duration_s);
        assert_near(flight.at(10.123).unwrap().state.position_m.x, 0.5 * 1.3 * 9.80665 * 10.123 * 10.123, 0.2);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_transit_is_within_1_percent_of_the_closed_form_and_inside_the_clamp_gate(
        g in 0.2..4.0, deg_per_s in 2.0..90.0, log_tank in 3.0..6.0, log_distance in 2.5..11.2,
    ) {
        let (tank_kg, distance_m) = (libm::exp10(log_tank), libm::exp10(log_distance));
        let hull = [("main_engine_g", g), ("rcs_deg_per_s", deg_per_s), ("propellant_kg", tank_kg)];
        let catalogs = tuned(&hull.map(|(key, value)| corvette().set(key, value)));
        let report = run_on(&catalogs, "ship.transit", json!({ "distance_m": distance_m }));
        let keys = ["duration_s", "peak_speed_mps", "propellant_used_kg"];
        for (key, expected) in keys.into_iter().zip(closed_form(g, deg_per_s, tank_kg, distance_m)) {
            assert_near(metric(&report, key), expected, 0.01 * expected);
        }
        prop_assert!(metric(&report, "miss_m") <= 25.0 && metric(&report, "residual_mps") <= 0.5);
        prop_assert!(metric(&report, "propellant_used_kg") <= tank_kg);
    }
}
