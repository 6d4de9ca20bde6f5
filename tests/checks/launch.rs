use crate::{sedan, seeded, tuned};
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::experiment::vehicle::effective_tuning;
use shakedown_lab::experiment::vehicle::gearing::{Ladder, best_shift_points};
use shakedown_lab::experiment::{Context, Report};
use shakedown_sim::TICK_S;
use shakedown_sim::vehicle::{Drivetrain, Launch, TopSpeed};
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};
use std::f64::consts::PI;

pub fn sedan_with(changes: &Value) -> Catalogs {
    let edits: Vec<_> =
        changes.as_object().unwrap().iter().map(|(key, value)| sedan().set(key.as_str(), value.clone())).collect();
    tuned(&edits)
}

fn launch(changes: Value) -> Report {
    run_on(&sedan_with(&changes), "vehicle.launch", json!({ "vehicle": "1947_sedan" }))
}

fn drivetrain(catalogs: &Catalogs, id: &str) -> Drivetrain {
    effective_tuning(&mut Context::new(catalogs), id).unwrap().drivetrain()
}

/// A flat 300 N·m through one gear gives 300 × 3.2 × 1 × 0.9 ÷ 0.36 = 2,400 N on 1,200 kg.
fn flat(mut changes: Value) -> Report {
    let base = json!({
        "torque_curve": [{ "revs": 0, "torque": 0.5 }, { "revs": 1, "torque": 0.5 }], "peak_torque_nm": 300,
        "forward_gears": 1, "final_drive": 1, "max_rpm": 8000, "mass_kg": 1200, "width_m": 2, "height_m": 1,
    });
    for (key, value) in base.as_object().unwrap() {
        changes.as_object_mut().unwrap().entry(key).or_insert(value.clone());
    }
    launch(changes)
}

#[test]
fn a_constant_force_gives_the_schoolbook_times_and_stops_at_the_limiter() {
    let report = flat(json!({ "drag_coefficient": 0 }));
    assert_near(metric(&report, "zero_to_60mph_s"), 26.8224 / 2.0, 1e-6);
    assert_near(metric(&report, "zero_to_100kmh_s"), 100.0 / 3.6 / 2.0, 1e-6);
    assert_near(metric(&report, "quarter_mile_s"), 402.336_f64.sqrt(), 1e-4);
    assert_near(metric(&report, "top_speed_kmh"), 8000.0 * PI / 30.0 * 0.36 / 3.2 * 3.6, 1e-9);
    assert_eq!(report.metrics["top_speed_limit"], "rev_limiter");
}

#[test]
fn against_drag_the_speed_follows_a_hyperbolic_tangent() {
    let report = flat(json!({ "drag_coefficient": 1 }));
    let top_mps = (2400.0_f64 / 1.225).sqrt();
    assert_near(metric(&report, "top_speed_kmh"), 3.6 * top_mps, 1e-6);
    assert_near(metric(&report, "zero_to_60mph_s"), top_mps / 2.0 * libm::atanh(26.8224 / top_mps), 1e-3);
    assert_eq!(report.metrics["top_speed_limit"], "drag");
}

#[test]
fn a_shift_costs_its_time_in_neutral() {
    // 2 m/s² up to 3,000 rpm, 0.75 s of nothing, then 1 m/s².
    let report = flat(
        json!({ "drag_coefficient": 0, "forward_gears": 2, "gear_ratios": [3.2, 1.6], "shift_up_rpm": 1500, "shift_down_rpm": 0 }),
    );
    let shift_mps = 1500.0 * PI / 30.0 * 0.36 / 3.2;
    assert_near(metric(&report, "zero_to_60mph_s"), shift_mps / 2.0 + 0.75 + (26.8224 - shift_mps), 1e-6);
}

#[test]
fn grip_caps_the_launch_and_grows_with_downforce() {
    // dv/dt = μ·(g + k·v²/m) integrates to an arctangent.
    let report = flat(json!({ "drag_coefficient": 0, "peak_torque_nm": 1e5, "tyre_grip": 0.5, "body": "sports_car" }));
    let (a, b) = (0.5 * 9.80665_f64, 0.5 * 1.225 * 0.8 / 1200.0);
    assert_near(metric(&report, "zero_to_60mph_s"), libm::atan(26.8224 * (b / a).sqrt()) / (a * b).sqrt(), 1e-3);
    assert!(finding_ids(&report).contains(&"wheelspin"));
}

#[test]
fn the_games_code_sets_the_ladder_the_idle_and_the_shift_time() {
    let period = drivetrain(Catalogs::stock(), "1947_sedan");
    period
        .gearbox
        .ratios()
        .iter()
        .zip([3.2, 1.96, 0.72])
        .for_each(|(&ratio, expected)| assert_near(ratio, expected, 1e-12));
    assert_eq!((period.launch_rpm, period.gearbox.shift_time_s), (700.0, 0.75));
    let modern = drivetrain(&sedan_with(&json!({ "manual_choke": false, "forward_gears": 1 })), "1947_sedan");
    assert_eq!((modern.launch_rpm, modern.gearbox.shift_time_s, modern.gearbox.ratios()), (950.0, 0.4, &[3.2][..]));
    assert!(launch(json!({})).findings.iter().any(|finding| finding.title == "Revs drop 63% into 3rd"));
}

#[test]
fn chaos_reads_21_samples_so_a_spike_between_two_is_lost() {
    let keys = [(0.0, 0.5), (0.5, 0.5), (0.525, 1.0), (0.55, 0.5)]
        .map(|(revs, torque)| json!({ "revs": revs, "torque": torque }));
    assert_near(
        drivetrain(&sedan_with(&json!({ "torque_curve": keys })), "1947_sedan").curve.torque_nm(2100.0),
        140.0,
        1e-6,
    );
}

#[test]
fn bad_shift_points_are_named() {
    assert_eq!(launch(json!({ "shift_up_rpm": 4500 })).findings[0].title, "Never shifts");
    let hunting = launch(json!({ "max_rpm": 5000, "shift_up_rpm": 4500, "shift_down_rpm": 2000 }));
    assert_eq!(hunting.findings[0].title, "Hunts between 2nd and 3rd");
    assert_near(metric(&hunting, "top_speed_kmh"), 4500.0 * PI / 30.0 * 0.36 / (1.96 * 3.9) * 3.6, 1e-9);
}

#[test]
fn marks_out_of_reach_are_null_and_slow_ones_are_waited_for() {
    let dead = launch(json!({ "peak_torque_nm": 0 }));
    assert!(dead.metrics["zero_to_60mph_s"].is_null() && dead.metrics["quarter_mile_s"].is_null());
    assert_eq!((metric(&dead, "top_speed_kmh"), finding_ids(&dead)[0]), (0.0, "no_drive"));
    assert_near(metric(&flat(json!({ "drag_coefficient": 0, "mass_kg": 12_000 })), "zero_to_60mph_s"), 134.112, 1e-6);
    assert!(flat(json!({ "drag_coefficient": 0, "mass_kg": 24_000 })).metrics["zero_to_60mph_s"].is_null());
}

#[test]
fn no_stock_vehicle_hunts_or_sticks_and_halving_the_step_moves_no_mark_by_1_percent() {
    for entry in Catalogs::stock().get(CatalogId::Vehicles).entries() {
        let faults = finding_ids(&run("vehicle.launch", json!({ "vehicle": entry.id() })));
        assert!(
            !faults.iter().any(|id| ["hunts", "never_shifts", "gear_unused", "no_drive"].contains(id)),
            "{}: {faults:?}",
            entry.id()
        );
        let drivetrain = drivetrain(Catalogs::stock(), entry.id());
        let [whole, half] = [TICK_S, TICK_S / 2.0].map(|dt_s| {
            let mut launch = Launch::new(&drivetrain);
            launch.run(&TopSpeed::of(&drivetrain), dt_s, |_| {});
            [launch.marks.sixty_mph_s, launch.marks.hundred_kmh_s, launch.marks.quarter_mile_s]
                .map(Option::unwrap_or_default)
        });
        whole.into_iter().zip(half).for_each(|(whole, half)| assert_near(whole, half, 0.01 * half));
    }
}

#[test]
fn only_a_motorcycle_drives_its_rear_wheel_alone_and_only_an_aircraft_has_its_drag() {
    let set_up = |body: &str| {
        drivetrain(
            &sedan_with(
                &json!({ "body": body, "drag_coefficient": null, "width_m": 2, "height_m": 1, "tyre_grip": 0.5, "centre_of_gravity_m": 0.5, "wheelbase_m": 2 }),
            ),
            "1947_sedan",
        )
    };
    for (body, thrust_per_load, drag, downforce) in [
        ("car", 0.5, 0.3, 0.3),
        ("bicycle", 0.5, 0.3, 0.3),
        ("motorcycle", 0.25 / 0.875, 0.3, 0.3),
        ("fixed_wing", 0.5, 0.04, 0.3),
        ("sports_car", 0.5, 0.3, 0.8),
    ] {
        let set_up = set_up(body);
        assert_near(set_up.thrust_per_load, thrust_per_load, 1e-12);
        assert_near(set_up.drag_n_per_mps2, 1.225 * drag, 1e-12);
        assert_near(set_up.downforce_n_per_mps2, 1.225 * downforce, 1e-12);
    }
}

#[test]
fn a_geometric_ladder_keeps_its_ends_and_has_equal_steps() {
    let effective = effective_tuning(&mut Context::new(Catalogs::stock()), "1947_sedan").unwrap();
    assert_eq!(Ladder::of(&effective), Ladder::Linear);
    for (ladder, second) in [(Ladder::Geometric, (3.2_f64 * 0.72).sqrt()), (Ladder::Custom, 1.96)] {
        let catalogs = tuned(&[ladder.edit(&sedan(), &effective)]);
        assert_eq!(Ladder::of(&effective_tuning(&mut Context::new(&catalogs), "1947_sedan").unwrap()), ladder);
        drivetrain(&catalogs, "1947_sedan")
            .gearbox
            .ratios()
            .iter()
            .zip([3.2, second, 0.72])
            .for_each(|(&ratio, expected)| assert_near(ratio, expected, 1e-3));
    }
}

#[test]
fn the_best_shift_point_is_where_the_next_gear_pulls_as_hard() {
    // Torque falls as 1 − x, so 3.2·(1 − x) = 2.4·(1 − 0.75·x) at x = 4/7 of max revs.
    let falling = json!([{ "revs": 0, "torque": 1 }, { "revs": 1, "torque": 0 }]);
    let catalogs = sedan_with(
        &json!({ "torque_curve": falling, "forward_gears": 2, "gear_ratios": [3.2, 2.4], "final_drive": 2, "shift_time_s": 0.01, "shift_down_rpm": 3900 }),
    );
    let [up, down] =
        best_shift_points(&sedan(), &effective_tuning(&mut Context::new(&catalogs), "1947_sedan").unwrap());
    assert_near(up.value.as_f64().unwrap(), 4000.0 * 4.0 / 7.0, 60.0);
    assert!(down.value.is_null());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_long_run_settles_at_the_top_speed_of_the_force_balance(
        torque in 60.0..900.0, gears in 1..8, final_drive in 2.0..6.0, drag in 0.25..1.0, mass in 300.0..2000.0,
    ) {
        let changes = json!({ "peak_torque_nm": torque, "forward_gears": gears, "final_drive": final_drive, "drag_coefficient": drag, "mass_kg": mass });
        let drivetrain = drivetrain(&sedan_with(&changes), "1947_sedan");
        let (top, mut launch) = (TopSpeed::of(&drivetrain), Launch::new(&drivetrain));
        (0..20_000).for_each(|_| launch.step(0.1));
        assert_near(launch.state.speed_mps, top.speed_mps, if top.limit.key() == "hunting" { 0.15 } else { 1e-3 } * top.speed_mps);
    }
}

#[test]
fn an_idle_at_max_revs_and_a_sheets_ladder_out_of_order_are_named() {
    assert_eq!(finding_ids(&launch(json!({ "idle_rpm": 5000, "max_rpm": 4000 })))[0], "idle_at_max_revs");
    assert_eq!(finding_ids(&run("vehicle.spec_sheet", json!({ "gear_ratios": [1, 2, 3] })))[0], "ladder_out_of_order");
}
