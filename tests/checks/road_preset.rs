use crate::{seeded, tuned};
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs, RULES_ID};
use shakedown_lab::experiment::vehicle::launch::Metrics;
use shakedown_lab::experiment::vehicle::spec_sheet::copy_onto;
use shakedown_sim::TICK_S;
use shakedown_sim::vehicle::{Launch, RealCar, TopSpeed, Traction};
use shakedown_tests::{assert_near, metric, run, run_on};

fn real_car(id: &str) -> &'static RealCar {
    Catalogs::stock().values(id).unwrap()
}

#[test]
fn every_real_car_is_within_10_percent_of_its_sprints_and_top_speed_and_5_of_its_quarter_mile() {
    let mut compared = 0;
    for car in Catalogs::stock().get(CatalogId::RealCars).entries().map(|entry| entry.record()) {
        let report = run("vehicle.spec_sheet", car["sheet"].clone());
        for (key, within) in
            [("zero_to_60mph_s", 0.1), ("zero_to_100kmh_s", 0.1), ("top_speed_kmh", 0.1), ("quarter_mile_s", 0.05)]
        {
            if let Some(published) = car[key].as_f64() {
                assert_near(metric(&report, key), published, within * published);
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 10);
}

#[test]
fn halving_the_step_moves_no_real_cars_marks_by_1_percent() {
    for entry in Catalogs::stock().get(CatalogId::RealCars).entries() {
        let drivetrain = real_car(entry.id()).sheet.drivetrain(Catalogs::stock().values(RULES_ID).unwrap());
        let [whole, half] = [TICK_S, TICK_S / 2.0].map(|dt_s| {
            let mut launch = Launch::new(&drivetrain);
            launch.run(&TopSpeed::of(&drivetrain), dt_s, |_| {});
            [launch.marks.sixty_mph_s, launch.marks.hundred_kmh_s, launch.marks.quarter_mile_s].map(Option::unwrap)
        });
        whole.into_iter().zip(half).for_each(|(whole, half)| assert_near(whole, half, 0.01 * half));
    }
}

#[test]
fn top_speed_balances_drive_against_drag_and_rolling_resistance() {
    // 200 N·m × 1 × 3 × 0.88 ÷ 0.3 m = 1,760 N, on 925 kg and a driver.
    let sheet = json!({ "mass_kg": 925, "torque_curve": [[3000, 200]], "redline_rpm": 9000, "gear_ratios": [1], "final_drive": 3, "tyre_radius_m": 0.3, "drag_coefficient": 0.5, "frontal_area_m2": 2 });
    let expected_mps = ((1760.0 - 0.012 * 1000.0 * 9.80665) / 0.6125_f64).sqrt();
    assert_near(metric(&run("vehicle.spec_sheet", sheet), "top_speed_kmh"), 3.6 * expected_mps, 1e-6);
}

#[test]
fn weight_transfer_helps_rear_drive_hurts_front_drive_and_ends_in_a_wheelie() {
    let thrust = |driven_load_share, weight_transfer| {
        Traction { friction: 1.2, driven_load_share, weight_transfer }.thrust_per_load()
    };
    assert_near(thrust(0.5, 0.2), 0.6 / 0.76, 1e-12);
    assert_near(thrust(0.6, -0.2), 0.72 / 1.24, 1e-12);
    assert_near(thrust(0.5, 0.5), 1.0, 1e-12);
    assert_near(thrust(1.0, 0.0), 1.2, 1e-12);
}

#[test]
fn a_sheet_copied_onto_a_game_vehicle_gives_it_the_same_engine_and_about_the_same_top_speed() {
    let sheet = &real_car("dodge_hellcat").sheet;
    let on_the_road: Metrics = serde_json::from_value(run("vehicle.spec_sheet", json!(sheet)).metrics).unwrap();
    let catalogs =
        tuned(&copy_onto("1947_sedan", Catalogs::stock().values("1947_sedan").unwrap(), sheet, &on_the_road));
    let record = catalogs.entry(CatalogId::Vehicles, "1947_sedan").unwrap().record();
    assert_eq!([&record["peak_torque_nm"], &record["forward_gears"], &record["mass_kg"]], [881, 6, 2037]);
    assert_near(metric(&run_on(&catalogs, "vehicle.launch", json!({})), "top_speed_kmh"), 313.8, 31.0);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_order_of_torque_points_does_not_matter_and_more_mass_is_never_quicker(
        order in Just(vec![0_usize, 1, 2, 3, 4, 5]).prop_shuffle(), extra_kg in 20.0..2000.0,
    ) {
        let sheet = json!(real_car("jaguar_f_type").sheet);
        let shuffled: Value = order.iter().map(|&index| sheet["torque_curve"][index].clone()).collect();
        let with = |key: &str, value: Value| {
            let mut sheet = sheet.clone();
            sheet[key] = value;
            run("vehicle.spec_sheet", sheet)
        };
        let stock = run("vehicle.spec_sheet", sheet.clone());
        prop_assert_eq!(&with("torque_curve", shuffled).hash, &stock.hash);
        prop_assert!(metric(&with("mass_kg", json!(1741.0_f64 + extra_kg)), "quarter_mile_s") > metric(&stock, "quarter_mile_s"));
    }
}
