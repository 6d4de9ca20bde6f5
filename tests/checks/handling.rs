use crate::{sedan, seeded, tuned};
use glam::DVec2;
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::recording::Recording;
use shakedown_lab::experiment::vehicle::drive::controls;
use shakedown_lab::experiment::vehicle::lap::{Stint, drive_a_lap};
use shakedown_lab::experiment::vehicle::{braking, effective_tuning, skidpad};
use shakedown_lab::experiment::{Context, Report};
use shakedown_sim::TICK_S;
use shakedown_sim::vehicle::handling::{Chassis, Controls};
use shakedown_sim::vehicle::{Launch, TopSpeed};
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

const G: f64 = 9.80665;
const HUNDRED_KMH_SQUARED: f64 = (100.0 / 3.6) * (100.0 / 3.6);

/// The sedan on discs, with no air and no engine braking, and then with `changes`.
fn plain(changes: &Value) -> Catalogs {
    let rules = Owner::rules(CatalogId::VehicleRules);
    let mut edits = vec![
        rules.set("engine_braking", 0),
        rules.set("downforce", 0),
        sedan().set("drag_coefficient", 0),
        sedan().set("drum_brakes", false),
    ];
    edits.extend(changes.as_object().unwrap().iter().map(|(key, value)| sedan().set(key.as_str(), value.clone())));
    tuned(&edits)
}

fn test(experiment: &str, changes: Value) -> Report {
    run_on(&plain(&changes), experiment, json!({}))
}

fn chassis(catalogs: &Catalogs, id: &str) -> Chassis {
    Chassis::new(&effective_tuning(&mut Context::new(catalogs), id).unwrap())
}

#[test]
fn a_stop_limited_by_the_brakes_by_grip_or_helped_by_drag_matches_its_closed_form() {
    let by_brakes = test("vehicle.braking", json!({ "brake_mps2": 4 }));
    assert_near(metric(&by_brakes, "distance_m"), HUNDRED_KMH_SQUARED / 8.0, 1e-3);
    assert_near(metric(&by_brakes, "time_s"), 100.0 / 3.6 / 4.0, 1e-3);
    assert_eq!(metric(&by_brakes, "last_distance_m"), metric(&by_brakes, "distance_m"), "discs do not fade");
    let by_grip = test("vehicle.braking", json!({ "brake_mps2": 40, "tyre_grip": 0.5 }));
    assert_near(metric(&by_grip, "distance_m"), HUNDRED_KMH_SQUARED / G, 1e-3);
    assert_eq!([finding_ids(&by_brakes), finding_ids(&by_grip)], [["limited_by_brakes"], ["limited_by_grip"]]);

    let with_drag = test(
        "vehicle.braking",
        json!({ "brake_mps2": 4, "drag_coefficient": 0.5, "width_m": 2, "height_m": 1, "mass_kg": 612.5 }),
    );
    let expected_m = libm::log(1.0 + 0.001 * HUNDRED_KMH_SQUARED / 4.0) / 0.002;
    assert_near(metric(&with_drag, "distance_m"), expected_m, 0.002 * expected_m);
}

#[test]
fn a_high_centre_of_gravity_unloads_the_rear_tyres_and_lengthens_the_stop() {
    // The front gives its 68% of 8 m/s². The rear gives μ·(g/2 − a·h/L).
    for height_m in [0.9, 1.3] {
        let report = test(
            "vehicle.braking",
            json!({ "brake_mps2": 8, "tyre_grip": 0.9, "wheelbase_m": 3, "centre_of_gravity_m": height_m }),
        );
        let expected_m = HUNDRED_KMH_SQUARED / (2.0 * (0.68 * 8.0 + 0.45 * G) / (1.0 + 0.9 * height_m / 3.0));
        assert_near(metric(&report, "distance_m"), expected_m, 0.003 * expected_m);
        assert_eq!(finding_ids(&report), ["rear_tyres_limit"]);
    }
}

#[test]
fn drums_are_weaker_and_fade() {
    // a = 0.8·4·(1 − 0.12·heat/E₁₀₀) gives a logarithm; cooling during the stop shortens it a little.
    let report = test("vehicle.braking", json!({ "brake_mps2": 4, "drum_brakes": true }));
    let expected_m = HUNDRED_KMH_SQUARED / 6.4 * -libm::log(0.88) / 0.12;
    assert_near(metric(&report, "distance_m"), expected_m, 0.01 * expected_m);
    assert!(metric(&report, "last_distance_m") > 1.1 * expected_m && finding_ids(&report).contains(&"brakes_fade"));
}

#[test]
fn the_skidpad_matches_its_closed_forms() {
    let by_grip = test("vehicle.skidpad", json!({ "tyre_grip": 0.7 }));
    assert_near(metric(&by_grip, "speed_kmh"), 3.6 * (0.7 * G * 30.0).sqrt(), 1e-6);
    let tipping = test("vehicle.skidpad", json!({ "tyre_grip": 0.9, "width_m": 2, "centre_of_gravity_m": 1.7 }));
    assert_near(metric(&tipping, "lateral_g"), 0.5, 1e-6);
    let with_downforce = test(
        "vehicle.skidpad",
        json!({ "body": "sports_car", "tyre_grip": 1, "width_m": 2, "height_m": 1, "mass_kg": 490 }),
    );
    assert_near(metric(&with_downforce, "lateral_g"), 1.0 / (1.0 - 1.225 * 0.8 * 30.0 / 490.0), 1e-6);
    let long = test("vehicle.skidpad", json!({ "wheelbase_m": 22 }));
    assert_eq!([&by_grip, &tipping, &long].map(|report| report.metrics["limit"].clone()), ["grip", "tipping", "lock"]);
}

#[test]
fn the_moving_model_holds_the_circle_just_under_the_skidpad_limit_and_not_over_it() {
    for id in ["modern_sedan", "1947_sedan", "modern_sport_bike", "modern_semi_truck"] {
        let chassis = chassis(Catalogs::stock(), id);
        let (limit_mps, _) = chassis.cornering_mps(30.0, 100.0);
        let widest_m = |share: f64| {
            skidpad::circle(&chassis, 30.0, share * limit_mps)
                .samples()
                .iter()
                .map(|sample| sample.progress.aside_m.abs())
                .fold(0.0, f64::max)
        };
        assert!(widest_m(0.93) < 3.0 && widest_m(1.2) > 5.0, "{id}: {} and {}", widest_m(0.93), widest_m(1.2));
    }
}

#[test]
fn slow_steering_shows_in_the_turn_in_and_the_lap() {
    // A first-order lag gets to nine tenths after ln 10 over its rate; the tyres add a little.
    let (slow, quick) = (json!({ "steering_response": 1.5 }), json!({ "steering_response": 10 }));
    assert_near(metric(&test("vehicle.skidpad", slow.clone()), "turn_in_s"), libm::log(10.0) / 1.5 + 0.15, 0.15);
    assert!(metric(&test("vehicle.lap", slow), "lap_s") > metric(&test("vehicle.lap", quick), "lap_s") + 2.0);
}

#[test]
fn a_flat_tyre_costs_speed_grip_and_a_straight_stop() {
    let [sound, flat] = [json!(null), json!(["front_left"])].map(|flats| tuned(&[sedan().set("flat_tyres", flats)]));
    let both = |experiment, key| [&sound, &flat].map(|catalogs| metric(&run_on(catalogs, experiment, json!({})), key));
    for (experiment, key, rises) in [
        ("vehicle.launch", "top_speed_kmh", false),
        ("vehicle.skidpad", "lateral_g", false),
        ("vehicle.braking", "distance_m", true),
        ("vehicle.braking", "pull_m", true),
        ("vehicle.lap", "lap_s", true),
    ] {
        let [sound, flat] = both(experiment, key);
        assert!(if rises { flat > 1.05 * sound } else { flat < 0.95 * sound }, "{key}: {sound} to {flat}");
    }
}

#[test]
fn in_a_straight_line_the_handling_model_is_the_launch_model() {
    for id in ["1947_sedan", "modern_sports_coupe", "modern_sport_bike", "frontier_stagecoach"] {
        let chassis = chassis(Catalogs::stock(), id);
        let (mut launch, mut state) = (Launch::new(&chassis.drivetrain), chassis.rolling(DVec2::ZERO, DVec2::X, 0.0));
        for _ in 0..1200 {
            launch.step(TICK_S);
            chassis.step(&mut state, Controls { throttle: 1.0, ..Controls::default() }, TICK_S);
        }
        assert_near(state.position_m.x, launch.state.distance_m, 0.01 * launch.state.distance_m);
    }
}

#[test]
fn torque_goes_with_the_square_of_the_throttle() {
    let chassis = chassis(&plain(&json!({})), "1947_sedan");
    let [half, full] = [0.5, 1.0].map(|throttle| {
        let mut state = chassis.rolling(DVec2::ZERO, DVec2::X, 0.0);
        chassis.step(&mut state, Controls { throttle, ..Controls::default() }, TICK_S);
        state.speed_mps()
    });
    assert_near(half / full, 0.25, 1e-6);
}

#[test]
fn every_stock_vehicle_laps_and_halving_the_step_moves_no_figure_by_1_percent() {
    for entry in Catalogs::stock().get(CatalogId::Vehicles).entries() {
        let chassis = chassis(Catalogs::stock(), entry.id());
        let from_mps = TopSpeed::of(&chassis.drivetrain).speed_mps.min(100.0 / 3.6);
        let [whole, half] = [TICK_S, TICK_S / 2.0].map(|dt_s| {
            let (lap, stop) =
                (drive_a_lap(&chassis, dt_s, |_| {}), braking::stop(&chassis, from_mps, 0.0, dt_s, |_| {}).unwrap());
            assert_eq!(lap.off_track_s, 0.0, "{}", entry.id());
            [
                lap.best_lap_s.unwrap(),
                lap.fastest_mps,
                stop.distance_m,
                stop.time_s,
                skidpad::time_to_nine_tenths_s(&skidpad::turn_in(&chassis, dt_s)).unwrap(),
            ]
        });
        assert!(
            whole.iter().zip(half).all(|(whole, half)| (whole / half - 1.0).abs() < 0.01),
            "{}: {whole:?} and {half:?}",
            entry.id()
        );
    }
}

#[test]
fn one_gear_no_torque_and_2000_tonnes_give_sensible_results() {
    let one_gear = test("vehicle.lap", json!({ "forward_gears": 1 }));
    assert_near(metric(&one_gear, "fastest_kmh"), 4000.0 * std::f64::consts::PI / 30.0 * 0.36 / (3.2 * 3.9) * 3.6, 0.2);
    assert_eq!(one_gear.metrics["shifts"], 0);
    let dead = test("vehicle.lap", json!({ "peak_torque_nm": 0 }));
    assert_eq!((finding_ids(&dead), metric(&dead, "fastest_kmh")), (vec!["no_lap"], 0.0));
    // 176.4 N·m at idle × 3.2 × 3.9 × 0.9 ÷ 0.36 m moves 2,000 t at 2.75 mm/s².
    let heavy = json!({ "mass_kg": 2e6, "brake_mps2": 4 });
    assert!(test("vehicle.launch", heavy.clone()).metrics["quarter_mile_s"].is_null());
    assert_near(metric(&test("vehicle.braking", heavy), "distance_m"), HUNDRED_KMH_SQUARED / 8.0, 1e-3);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_drive_by_hand_stays_within_its_grip_and_replays_to_the_same_bits(
        vehicle in any::<prop::sample::Index>(), moves in prop::collection::vec((1..200, -1.0..1.5, -1.2..1.2), 1..25),
    ) {
        let id = Catalogs::stock().get(CatalogId::Vehicles).entry_at(vehicle.index(44)).id();
        let chassis = chassis(Catalogs::stock(), id);
        let (mut stint, mut holds, top) = (Stint::on_the_grid(&chassis), Recording::default(), TopSpeed::of(&chassis.drivetrain));
        for (ticks, pedal, stick) in moves {
            for _ in 0..ticks {
                let grip_mps2 = chassis.frictions[0] * chassis.drivetrain.load_n(stint.now.state.speed_mps()) / chassis.drivetrain.mass_kg;
                stint.step(&chassis, controls(holds.record(&[pedal, stick])), TICK_S);
                prop_assert!(stint.now.state.acceleration_mps2.length() <= 1.001 * grip_mps2);
            }
        }
        prop_assert!(stint.fastest_mps <= 1.1 * top.fastest_on_the_way_mps);
        let replay = run("vehicle.drive", json!({ "vehicle": id, "holds": holds }));
        prop_assert_eq!(replay.hash, stint.now.state.hash(Default::default()).to_string());
    }
}
