//! Shots and torpedoes flown to where they really pass.

use crate::{seeded, tuned};
use proptest::prelude::*;
use serde_json::json;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

#[test]
fn a_corvette_moves_4_4_m_under_a_slug_at_50_km_and_clears_20_m_under_one_of_28_2_km_s() {
    let burning = json!({ "range_m": 50e3, "crossing_mps": 0, "evasion": "burning" });
    let report = run("weapon.range", burning.clone());
    assert_near(metric(&report, "miss_m"), 0.5 * 1.3 * 9.80665 * (50.0_f64 / 60.0) * (50.0 / 60.0), 1e-3);
    assert_near(metric(&report, "dodgeable_below_mps"), 28_200.0, 50.0);
    assert_eq!((&report.metrics["verdict"], finding_ids(&report)), (&json!("hit"), vec!["cannot_be_dodged"]));

    let slowed = run_on(&tuned(&report.findings[0].fix.as_ref().unwrap().edits), "weapon.range", burning);
    assert_near(metric(&slowed, "miss_m"), 20.0, 0.1);
    assert_eq!(slowed.metrics["verdict"], "dodged");
}

#[test]
fn both_roots_are_given() {
    let report =
        run("weapon.range", json!({ "weapon": "pdc", "range_m": 5000, "crossing_mps": 0, "closing_mps": 9000 }));
    assert_eq!(
        [metric(&report, "first_root_s"), metric(&report, "second_root_s"), metric(&report, "time_s")],
        [0.3125, 2.5, 0.3125]
    );
}

#[test]
fn pure_pursuit_misses_a_crossing_target_that_lead_guidance_hits() {
    let crossing = json!({ "weapon": "torpedo", "range_m": 20e3, "crossing_mps": 50 });
    let pursuit = run("weapon.range", crossing.clone());
    assert_near(metric(&pursuit, "miss_m"), 570.0, 5.7);
    assert_eq!(finding_ids(&pursuit), ["pursuit_misses"]);
    let lead = tuned(&[Owner::rules(CatalogId::TorpedoRules).set("guidance", "lead")]);
    for evasion in ["coasting", "burning", "jinking"] {
        let mut inputs = crossing.clone();
        inputs["evasion"] = evasion.into();
        assert_eq!(run_on(&lead, "weapon.range", inputs).metrics["verdict"], "hit", "{evasion}");
    }
}

#[test]
fn a_dumb_torpedo_misses_by_all_that_its_target_drifts() {
    let report =
        run("weapon.range", json!({ "weapon": "torpedo", "range_m": 20e3, "crossing_mps": 10, "comms": "lost" }));
    assert_near(metric(&report, "miss_m"), 10.0 * (2.0 * 20e3 / 80.0_f64).sqrt(), 0.1);
}

#[test]
fn past_its_burn_a_torpedo_coasts() {
    // 30 s of thrust covers 36 km and gives 2,400 m/s.
    let report = run("weapon.range", json!({ "weapon": "torpedo", "range_m": 60e3, "crossing_mps": 0 }));
    assert_near(metric(&report, "time_s"), 40.0, 1e-6);
    assert_near(metric(&report, "impact_speed_mps"), 2400.0, 1e-6);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_shot_misses_without_a_reason_and_none_misses_a_coasting_target(
        weapon in prop::sample::select(&["pdc", "railgun", "torpedo"][..]), evasion in prop::sample::select(&["coasting", "burning", "jinking"][..]),
        range_m in 1.0..6e4, crossing_mps in prop_oneof![0.0..20.0, 0.0..1e4], closing_mps in -1e4..1e4, tracking in 0.0..1.0,
    ) {
        let inputs = json!({ "weapon": weapon, "evasion": evasion, "range_m": range_m, "crossing_mps": crossing_mps, "closing_mps": closing_mps, "tracking_quality": tracking });
        let report = run("weapon.range", inputs);
        prop_assert!(report.metrics["verdict"] == "hit" || !report.findings.is_empty());
        if weapon != "torpedo" && !report.metrics["time_s"].is_null() {
            let time_s = metric(&report, "time_s");
            let most_m = if evasion == "coasting" { 1e-6 } else { 0.5 * 12.75 * time_s * time_s + 1e-3 };
            prop_assert!(metric(&report, "miss_m") <= most_m);
        }
    }
}
