use crate::tuned;
use glam::DVec3;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_sim::TICK_S;
use shakedown_sim::random::Random;
use shakedown_sim::weapon::{Mount, Target, Weapon};
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

fn leakers(pdc: &[(&str, f64)], mut inputs: Value) -> f64 {
    let edits: Vec<_> =
        pdc.iter().map(|&(key, value)| Owner::entry(CatalogId::Weapons, "pdc").set(key, value)).collect();
    inputs["trials"] = 12.into();
    metric(&run_on(&tuned(&edits), "weapon.salvo", inputs), "leakers")
}

#[test]
fn from_rest_at_20_km_it_hits_at_22_4_s_after_5_04_s_under_fire() {
    let report = run("weapon.salvo", json!({ "trials": 3 }));
    assert_near(metric(&report, "impact_s"), 500.0_f64.sqrt(), 1e-4);
    assert_near(metric(&report, "impact_speed_mps"), 80.0 * 500.0_f64.sqrt(), 0.01);
    assert_near(metric(&report, "exposed_s"), 500.0_f64.sqrt() - 300.0_f64.sqrt(), 1e-3);
    assert_near(metric(&report, "leakers") + metric(&report, "shot_down"), 16.0, 1e-9);
}

#[test]
fn each_part_of_the_defence_counts() {
    let stock = leakers(&[], json!({}));
    for weaker in
        [("rounds_per_s", 4.0), ("slew_deg_per_s", 15.0), ("magazine", 20.0), ("lock_s", 1.0), ("spread_deg", 0.4)]
    {
        assert!(leakers(&[weaker], json!({})) > stock + 1.0, "{weaker:?}");
    }
    for harder in
        [json!({ "mounts": 1 }), json!({ "tracking_quality": 0.3 }), json!({ "spacing_s": 0 }), json!({ "size": 20 })]
    {
        assert!(leakers(&[], harder.clone()) > stock + 1.0, "{harder}");
    }
}

#[test]
fn every_torpedo_leaks_past_a_gun_that_cannot_fire_and_the_finding_says_why() {
    for (inputs, cause) in
        [(json!({ "mounts": 0 }), "undefended"), (json!({ "tracking_quality": 0.29 }), "tracking_too_poor")]
    {
        let report = run("weapon.salvo", inputs);
        assert_eq!((metric(&report, "leakers"), finding_ids(&report)), (16.0, vec![cause]));
    }
}

#[test]
fn a_perfect_gun_stops_one_torpedo_for_each_round() {
    // The rounds are so slow to come that none is wasted on a torpedo that is already doomed.
    let perfect = [("spread_deg", 0.0), ("rounds_per_s", 0.5), ("magazine", 3.0)];
    assert_eq!(leakers(&perfect, json!({ "size": 10, "spacing_s": 10, "mounts": 1, "fan_deg": 0 })), 7.0);
}

#[test]
fn a_crossing_ship_escapes_pursuit_and_not_lead() {
    let against = |guidance| leakers(&[], json!({ "mounts": 0, "crossing_mps": 50, "guidance": guidance }));
    assert_eq!([against("pursuit"), against("lead")], [0.0, 16.0]);
}

#[test]
fn a_mount_keeps_its_rate_and_its_rounds_fall_evenly_within_the_spread() {
    let gun = Weapon { rounds_per_s: 23.0, magazine: 1e5.into(), ..*Catalogs::stock().values("pdc").unwrap() };
    let (mut mount, mut random) = (Mount::loaded(&gun, DVec3::X), Random::new(1, 0));
    let target = Target { position_m: DVec3::X * 1000.0, velocity_mps: DVec3::ZERO };
    let rounds: Vec<_> = (0..18_000)
        .map(|tick| f64::from(tick) * TICK_S)
        .filter_map(
            |now_s| if mount.is_ready(now_s) { mount.fire(&gun, now_s, &target, 1.0, &mut random) } else { None },
        )
        .collect();
    assert_near(rounds.len() as f64, 23.0 * 300.0, 1.0);
    // 0.1° is 1.745 m at 1 km, so a disc of 1 m takes 32.8% of them.
    let hits = rounds.iter().filter(|round| (round.velocity_mps * round.flight_s).distance(target.position_m) <= 1.0);
    assert_near(hits.count() as f64 / rounds.len() as f64, 0.328, 0.02);
    assert_near(gun.hit_chance(1.0, 1000.0, 1.0), 0.328, 0.001);
}
