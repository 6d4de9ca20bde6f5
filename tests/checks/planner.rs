use crate::seeded;
use crate::ship_steps::stock_ship;
use glam::DVec3;
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::ship::transit::{Inputs, Trace, Transit};
use shakedown_lab::experiment::{Context, Experiment, Report};
use shakedown_sim::ship::transit::Plan;
use shakedown_tests::{assert_near, finding_ids, metric, run};

const CORVETTE_MPS2: f64 = 1.3 * 9.80665;

fn transit(inputs: Value) -> Report {
    run("ship.transit", inputs)
}

#[test]
fn a_nose_that_starts_off_the_target_costs_its_turn() {
    let extra_s =
        metric(&transit(json!({ "start_yaw_deg": 90 })), "duration_s") - metric(&transit(json!({})), "duration_s");
    assert_near(extra_s, 90.0 / 24.0, 0.02);
}

#[test]
fn a_running_start_is_a_longer_trip_from_rest_less_its_first_seconds() {
    let (speed_mps, built_up_m) = (400.0, 400.0 * 400.0 / (2.0 * CORVETTE_MPS2));
    let from_rest_s = metric(&transit(json!({ "distance_m": 1e5 + built_up_m })), "duration_s");
    assert_near(
        metric(&transit(json!({ "start_velocity_mps": [speed_mps, 0, 0] })), "duration_s"),
        from_rest_s - speed_mps / CORVETTE_MPS2,
        0.06,
    );
}

#[test]
fn the_trip_is_the_same_in_any_place_direction_and_frame_of_reference() {
    let moved = transit(
        json!({ "start_position_m": [5e6, -3e6, 1e6], "bearing_deg": -115, "elevation_deg": 40, "start_velocity_mps": [70, 80, -90], "target_velocity_mps": [70, 80, -90] }),
    );
    for key in ["duration_s", "propellant_used_kg"] {
        assert_near(metric(&moved, key), metric(&transit(json!({})), key), 0.05);
    }
}

#[test]
fn a_budget_and_a_time_limit_are_two_ways_to_the_same_coast() {
    // 1,000 kg less the flip's 4.875 feeds two burns of 51.03 s.
    let burn_s = (1000.0 - 4.875) / (2.0 * 9.75);
    let expected_s = burn_s + 1e5 / (CORVETTE_MPS2 * burn_s);
    let budgeted = transit(json!({ "propellant_budget_kg": 1000 }));
    assert_near(metric(&budgeted, "duration_s"), expected_s, 0.06);
    assert_eq!(finding_ids(&budgeted)[0], "coasts_by_choice");
    let timed = transit(json!({ "time_limit_s": expected_s }));
    assert!(metric(&timed, "duration_s") <= expected_s);
    assert_near(metric(&timed, "propellant_used_kg"), 1000.0, 1.0);
}

#[test]
fn an_impossible_trip_says_why_and_is_not_flown() {
    for (inputs, why) in [
        (json!({ "time_limit_s": 170 }), "takes 2 min 57 s"),
        // Matching 1,000 m/s takes 765 kg at any pace.
        (json!({ "target_velocity_mps": [1000, 0, 0], "propellant_budget_kg": 700 }), "at least 7"),
    ] {
        let report = transit(inputs);
        assert!(
            report.metrics["duration_s"].is_null() && report.findings[0].detail.contains(why),
            "{:?}",
            report.findings[0]
        );
    }
}

#[test]
fn a_corvette_crosses_1_au_in_28_days() {
    let report = transit(json!({ "distance_m": 149_597_870_700.0 }));
    assert_near(metric(&report, "duration_s") / 86_400.0, 27.65, 0.05);
    assert!(metric(&report, "miss_m") < 25.0);
}

#[test]
fn the_trade_off_curve_follows_the_closed_form() {
    let (ship, inputs) = (stock_ship("corvette"), Inputs::default());
    let curve = Plan::trade_off(&ship, &inputs.trip(&ship));
    assert!(curve.len() > 20 && curve[curve.len() - 1][0] > 3.0 * 177.3);
    for [time_s, kg] in curve {
        let burn_s = (kg - 4.875) / (2.0 * 9.75);
        assert_near(time_s, burn_s + 1e5 / (CORVETTE_MPS2 * burn_s), 0.05);
    }
}

#[test]
fn a_waypoint_on_the_way_is_passed_without_stopping() {
    let stopping_s = 2.0 * metric(&transit(json!({ "distance_m": 5e4 })), "duration_s");
    assert!(metric(&transit(json!({ "waypoints_m": [[5e4, 0, 0]] })), "duration_s") < 0.8 * stopping_s);
}

#[test]
fn through_a_waypoint_every_cut_in_the_budget_costs_more_time_than_the_last() {
    let times_s = [1800, 1600, 1400, 1200, 1000, 800, 600].map(|budget_kg| {
        metric(&transit(json!({ "waypoints_m": [[5e4, -2e4, 0]], "propellant_budget_kg": budget_kg })), "duration_s")
    });
    assert!(times_s.windows(3).all(|three| three[0] < three[1] && three[1] - three[0] < three[2] - three[1]));
}

fn vector(reach: f64) -> impl Strategy<Value = DVec3> {
    prop::array::uniform3(-reach..reach).prop_map(DVec3::from)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn any_trip_passes_its_waypoints_and_arrives_inside_the_clamp_gate_as_planned(
        ship in prop::sample::select(&["skiff", "corvette", "frigate", "asterion"][..]),
        (log_distance, bearing_deg, elevation_deg) in (1.0..9.0, -180.0..180.0, -90.0..90.0),
        (start_position_m, start_velocity_mps, target_velocity_mps) in (vector(1e6), vector(900.0), vector(300.0)),
        start_yaw_deg in prop::option::of(-180.0..180.0), throttle in 0.2..1.0,
        waypoints_m in prop::collection::vec(vector(1e6), 0..3), budget_share in prop::option::of(0.75..1.0),
    ) {
        let distance_m = libm::exp10(log_distance);
        let mut inputs = Inputs { ship: ship.into(), distance_m, bearing_deg, elevation_deg, start_position_m, start_velocity_mps, target_velocity_mps, start_yaw_deg, throttle, waypoints_m, ..Inputs::default() };
        let fly = |inputs: &Inputs, trace: &mut Trace| Transit::run(&mut Context::new(Catalogs::stock()), inputs, Some(trace)).unwrap();
        let fastest = fly(&inputs, &mut Trace::default());
        prop_assert!(fastest.metrics.can_clamp, "a full tank is enough for all of these: {:?}", fastest.findings[0]);

        inputs.propellant_budget_kg = budget_share.zip(fastest.metrics.propellant_used_kg).map(|(share, kg)| share * kg);
        let mut trace = Trace::default();
        let flown = fly(&inputs, &mut trace);
        if let Some(used_kg) = flown.metrics.propellant_used_kg {
            prop_assert!(flown.metrics.can_clamp && used_kg <= inputs.propellant_budget_kg.unwrap_or(f64::MAX));
            assert_near(used_kg, trace.plan.propellant_kg, 1e-3);
            prop_assert!(trace.flight.samples().iter().all(|sample| sample.state.propellant_kg >= 0.0));
            for waypoint_m in inputs.waypoints_m {
                prop_assert!(trace.flight.samples().iter().any(|sample| sample.state.position_m.distance(waypoint_m) < 1.0));
            }
        } else {
            prop_assert!(flown.findings[0].detail.contains("at least"), "{:?}", flown.findings[0]);
        }
    }
}
