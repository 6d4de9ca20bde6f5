use crate::tuned;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::Report;
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

fn story(catalogs: &Catalogs, steps: &[(&str, f64)]) -> Report {
    let steps: Value =
        steps.iter().map(|(action, seconds)| json!({ "action": action, "duration_s": seconds })).collect();
    run_on(catalogs, "horse.story", json!({ "steps": steps }))
}

#[test]
fn each_tier_and_its_unlocks_begin_exactly_at_the_threshold() {
    let all = ["rear_on_command", "side_step", "drift_stop", "calm_under_fire", "whistle_recall"];
    for (xp, tier, unlocked) in [
        (0, "wild", 0),
        (99, "wild", 0),
        (100, "familiar", 0),
        (299, "familiar", 0),
        (300, "trusted", 3),
        (599, "trusted", 3),
        (600, "bonded", 5),
    ] {
        assert_eq!(run("horse.bond", json!({ "xp": xp })).metrics, json!({ "tier": tier, "unlocks": all[..unlocked] }));
    }
}

#[test]
fn thresholds_and_unlocks_are_data() {
    let rules = Owner::rules(CatalogId::HorseRules);
    let catalogs = tuned(&[rules.set("thresholds.familiar_xp", 50), rules.set("unlocks.whistle_recall", "familiar")]);
    assert_eq!(
        run_on(&catalogs, "horse.bond", json!({ "xp": 50 })).metrics,
        json!({ "tier": "familiar", "unlocks": ["whistle_recall"] })
    );
}

#[test]
fn a_wild_horse_walks_until_the_very_second_that_it_is_familiar() {
    // 6 XP a minute is 100 XP after 1,000 s at 4 mph. Then it canters, at 15 mph.
    let report = story(Catalogs::stock(), &[("canter", 1060.0)]);
    assert_eq!(metric(&report, "familiar_s"), 1000.0);
    assert_near(metric(&report, "distance_m"), (1000.0 * 4.0 + 60.0 * 15.0) * 0.44704, 1e-6);
    assert_eq!(finding_ids(&report), ["wild_refuses"]);
}

#[test]
fn care_waits_out_its_cooldown() {
    let report = story(Catalogs::stock(), &[("feed", 1.0), ("talk", 1.0), ("feed", 1.0)]);
    assert_eq!([metric(&report, "xp"), metric(&report, "duration_s")], [70.0, 20.0 + 300.0 + 20.0]);
}

#[test]
fn a_spent_horse_flickers_unless_it_has_a_resume_threshold() {
    // 100 stamina at 1.5 a second is 66 whole seconds of gallop.
    let gallop = |catalogs: &Catalogs, seconds| story(catalogs, &[("walk", 1000.0), ("gallop", seconds)]);
    let walked_m = 1000.0 * 4.0 * 0.44704;
    assert_near(metric(&gallop(Catalogs::stock(), 67.0), "distance_m") - walked_m, (66.0 * 28.0 + 4.0) * 0.44704, 1e-6);
    assert_eq!(finding_ids(&gallop(Catalogs::stock(), 120.0)), ["gait_flicker"]);
    let rested = gallop(&tuned(&[Owner::rules(CatalogId::HorseRules).set("resume_stamina", 50)]), 120.0);
    assert_near(metric(&rested, "distance_m") - walked_m, (66.0 * 28.0 + 54.0 * 4.0) * 0.44704, 1e-6);
}
