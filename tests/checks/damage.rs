use crate::{corvette, tuned};
use serde_json::{Value, json};
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::{LISTINGS, Report};
use shakedown_sim::combat::damage::hit;
use shakedown_sim::ship::{Component, Health};
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

fn damaged(component: &str, health: f64, experiment: &str) -> Report {
    run_on(&tuned(&[corvette().set(format!("health.{component}").as_str(), health)]), experiment, json!({}))
}

#[test]
fn each_tag_is_emitted_strictly_below_its_threshold() {
    for (component, health, tags) in [
        ("engine", 0.5, json!([])),
        ("engine", 0.499, json!(["effect.engine.thrust_reduced"])),
        ("engine", 0.0, json!(["effect.engine.thrust_reduced", "effect.engine.offline"])),
        ("comms", 0.5, json!([])),
        ("comms", 0.499, json!(["effect.comms.torpedo_guidance_degraded"])),
        ("weapons", 0.499, json!(["effect.weapons.pdc_tracking_degraded"])),
        ("reactor", 0.001, json!([])),
        ("reactor", 0.0, json!(["effect.reactor.emergency_shutdown"])),
        ("airlock", 0.35, json!([])),
        ("airlock", 0.349, json!(["boarding_vulnerable"])),
    ] {
        assert_eq!(damaged(component, health, "ship.damage").metrics["tags"], tags, "{component} at {health}");
    }
}

#[test]
fn a_failing_engine_lengthens_the_burn_on_the_flight_bench() {
    // Two burns of t about a 7.5 s flip cover a·t² + 7.5·a·t.
    let burn_s = (7.5 * 7.5 / 4.0 + 1e5 / (0.65 * 9.80665_f64)).sqrt() - 7.5 / 2.0;
    let report = damaged("engine", 0.4, "ship.transit");
    assert_near(metric(&report, "duration_s"), 2.0 * burn_s + 7.5, 0.1);
    assert!(finding_ids(&report).contains(&"engine_damaged"));
}

#[test]
fn a_dead_engine_or_reactor_moves_nothing_in_any_view() {
    for component in ["engine", "reactor"] {
        assert_eq!(finding_ids(&damaged(component, 0.0, "ship.transit"))[0], "impossible_trip");
        assert_eq!(metric(&damaged(component, 0.0, "weapon.range"), "dodge_m").round(), 0.0);
        for listing in LISTINGS.iter().filter(|listing| listing.id.starts_with("ship.")) {
            let report = damaged(component, 0.0, listing.id);
            assert!(!format!("{:?}", report.findings).contains("NaN"), "{}", listing.id);
        }
    }
}

#[test]
fn comms_damage_costs_torpedoes_their_aim_by_degrees() {
    let miss_m = |health| metric(&damaged("comms", health, "ship.damage"), "torpedo_miss_m");
    assert!(miss_m(1.0) + 5.0 < miss_m(0.4) && miss_m(0.4) + 5.0 < miss_m(0.0));
    assert_near(miss_m(0.0), 5.0 * 500.0_f64.sqrt(), 0.01);
    assert_eq!(
        [1.0, 0.0].map(|health| damaged("comms", health, "ship.damage").metrics["torpedo_hits"].clone()),
        [true, false].map(Value::from)
    );
}

#[test]
fn dead_fire_control_lets_a_whole_salvo_in() {
    assert_eq!(metric(&damaged("weapons", 0.0, "weapon.salvo"), "leakers"), 16.0);
    assert!(metric(&run("weapon.salvo", json!({})), "leakers") < 10.0);
}

#[test]
fn hits_add_up_exactly_and_go_through_what_is_dead() {
    let mut health = Health::WHOLE;
    (0..125).for_each(|_| assert_eq!(hit(&mut health, Component::Engine, 1.0 / 250.0), Component::Engine));
    assert_eq!(health.engine, 0.5);
    hit(&mut health, Component::Engine, 0.9);
    assert_eq!(
        (hit(&mut health, Component::Engine, 0.25), health.engine, health.reactor),
        (Component::Reactor, 0.0, 0.75)
    );
}

#[test]
fn a_repair_leaves_the_catalog_as_it_was() {
    let whole = corvette().set("health", shakedown_lab::json::of(Health::WHOLE));
    assert_eq!(&tuned(&[corvette().set("health.engine", 0.2), whole]), Catalogs::stock());
}
