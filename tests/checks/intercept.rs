use crate::seeded;
use glam::DVec3;
use proptest::prelude::*;
use serde_json::json;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::Report;
use shakedown_sim::weapon::{self, NoShot, Target, Weapon};
use shakedown_tests::{assert_near, finding_ids, metric, run};
use std::sync::LazyLock;

fn shoot(weapon: &str, position: [f64; 3], velocity: [f64; 3], tracking: f64) -> Report {
    let inputs = json!({ "weapon": weapon, "target_position_m": position, "target_velocity_mps": velocity, "tracking_quality": tracking });
    run("weapon.intercept", inputs)
}

#[test]
fn the_pdc_gives_the_known_table() {
    for (x_m, velocity, expected) in [
        (7000.0, [-7000.0, 0.0, 0.0], Ok(0.5)),
        (7000.0, [7000.0, 0.0, 0.0], Err("target_outruns")),
        (7000.0, [0.0, 7000.0, 0.0], Err("target_outruns")),
        (5000.0, [-9000.0, 0.0, 0.0], Ok(0.3125)),
        (9000.0, [-2000.0, 0.0, 0.0], Ok(1.0)),
        (7900.0, [500.0, 0.0, 0.0], Err("out_of_range")),
        (5000.0, [-100.0, 9000.0, 0.0], Err("target_too_fast")),
        (8000.0, [0.0; 3], Ok(8.0 / 7.0)),
        (8000.01, [0.0; 3], Err("out_of_range")),
        (0.0, [9000.0, 0.0, 0.0], Ok(0.0)),
    ] {
        let report = shoot("pdc", [x_m, 0.0, 0.0], velocity, 1.0);
        assert_eq!(report.metrics["solved"], expected.is_ok(), "{x_m} {velocity:?}");
        assert_eq!(report.metrics["failure"].is_null(), expected.is_ok());
        match expected {
            Ok(time_s) => assert_near(metric(&report, "time_s"), time_s, 1e-12),
            Err(reason) => {
                assert_eq!(finding_ids(&report), [reason]);
                assert!(report.metrics["time_s"].is_null() && report.metrics["impact_point_m"].is_null());
            }
        }
    }
    let too_far = shoot("pdc", [7900.0, 0.0, 0.0], [500.0, 0.0, 0.0], 1.0);
    assert!(too_far.metrics["failure"].as_str().unwrap().contains("at 8.508 km"));
}

#[test]
fn only_the_pdc_needs_tracking_and_0_3_is_enough() {
    let solved = |weapon, tracking| shoot(weapon, [1000.0, 0.0, 0.0], [0.0; 3], tracking).metrics["solved"] == true;
    assert_eq!([solved("pdc", 0.3), solved("pdc", 0.299), solved("railgun", 0.0)], [true, false, true]);
}

#[test]
fn a_railgun_leads_a_crossing_target_at_40_km_by_333_m() {
    let report = shoot("railgun", [40e3, 0.0, 0.0], [0.0, 500.0, 0.0], 1.0);
    assert_near(metric(&report, "time_s"), 0.6667, 5e-5);
    assert_near(metric(&report, "lead_m"), 333.3, 0.05);
}

static PDC: LazyLock<Weapon> = LazyLock::new(|| *Catalogs::stock().values("pdc").unwrap());

#[test]
fn a_shot_without_lead_misses() {
    let target = Target { position_m: DVec3::X * 7000.0, velocity_mps: DVec3::Y * 70.0 };
    assert_near(weapon::fire(&PDC, target.position_m, &target).miss_m, 70.0, 0.01);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_solver_finds_the_first_meeting_and_a_fired_shot_hits(
        position in prop::array::uniform3(-6e3..6e3), velocity in prop::array::uniform3(-8e3..8e3),
    ) {
        let target = Target { position_m: position.into(), velocity_mps: velocity.into() };
        let could_meet = |time_s: f64| target.position_at(time_s).length() <= 7000.0 * time_s;
        let none_before = |end_s: f64| (0..500).all(|step| !could_meet(end_s * f64::from(step) / 500.0));
        match weapon::solve(&PDC, &target, 1.0) {
            Ok(hit) => {
                let pass = weapon::fire(&PDC, hit.impact_point_m, &target);
                prop_assert!(none_before(hit.time_s) && pass.miss_m < 1e-6 && hit.impact_point_m.length() <= 8000.0);
                assert_near(pass.time_s, hit.time_s, 1e-9);
            }
            Err(NoShot::OutOfRange(_)) => prop_assert!(none_before(8.0 / 7.0)),
            Err(_) => prop_assert!(none_before(20.0)),
        }
    }
}
