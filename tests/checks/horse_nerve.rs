//! Threats, the whistle, tricks, wounds and the saddlebag.

use crate::{seeded, tuned};
use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::horse::step::{Action, Step};
use shakedown_lab::experiment::horse::story::{Companion, Inputs, Story, Trace};
use shakedown_lab::experiment::{Context, Experiment, Report, STORY};
use shakedown_lab::share::horse_file;
use shakedown_lab::workspace::Loaded;
use shakedown_sim::horse::{Breed, Item};
use shakedown_tests::{Browser, assert_near, finding_ids, metric, run, run_on};

fn story(xp: u32, steps: Value) -> Report {
    run("horse.story", json!({ "start": { "xp": xp }, "steps": steps }))
}

fn acts(actions: &[&str]) -> Value {
    actions.iter().map(|action| json!({ "action": action })).collect()
}

#[test]
fn wild_absorbs_5_and_bonded_70_and_gunfire_adds_its_bonus() {
    let meets = |tier, threat, gunfire| {
        let report = run("horse.maps", json!({ "tier": tier, "threat": threat, "gunfire": gunfire }));
        (metric(&report, "panic"), report.metrics["reaction"].as_str().unwrap().to_owned())
    };
    for (tier, threat, gunfire, panic, reaction) in [
        ("wild", 5, false, 0.0, "calm"),
        ("wild", 6, false, 1.0, "calm"),
        ("wild", 34, false, 29.0, "calm"),
        ("wild", 35, false, 30.0, "spooked"),
        ("wild", 64, false, 59.0, "spooked"),
        ("wild", 65, false, 60.0, "thrown"),
        ("wild", 40, true, 60.0, "thrown"),
        ("wild", 100, true, 100.0, "thrown"),
        ("bonded", 70, false, 0.0, "calm"),
        ("bonded", 71, false, 1.0, "calm"),
        ("bonded", 100, true, 55.0, "calm"),
    ] {
        assert_eq!(meets(tier, threat, gunfire), (panic, reaction.to_owned()), "{tier} {threat} {gunfire}");
    }
}

#[test]
fn a_whistle_carries_300_m_and_each_refusal_has_the_games_tag() {
    let whistle = |catalogs: &Catalogs, tier, distance_m: f64, threatened| {
        run_on(catalogs, "horse.maps", json!({ "tier": tier, "distance_m": distance_m, "threatened": threatened }))
    };
    let stock = Catalogs::stock();
    // A Bonded horse comes at 120% of an 8 mph trot.
    assert_near(metric(&whistle(stock, "bonded", 300.0, true), "arrival_s"), 300.0 / (1.2 * 8.0 * 0.44704), 1e-9);
    assert_eq!(whistle(stock, "bonded", 300.01, false).metrics["refusal"], "out_of_range");
    let unbonded = whistle(stock, "trusted", 10.0, false);
    assert_eq!(
        (&unbonded.metrics["refusal"], finding_ids(&unbonded)),
        (&json!("unbonded"), vec!["threat_never_blocks"])
    );

    let earlier = tuned(&unbonded.findings[0].fix.as_ref().unwrap().edits);
    let blocked = whistle(&earlier, "trusted", 10.0, true);
    assert_eq!((&blocked.metrics["refusal"], finding_ids(&blocked)), (&json!("threat_blocked"), vec![]));
    assert_near(metric(&whistle(&earlier, "trusted", 100.0, false), "arrival_s"), 100.0 / (8.0 * 0.44704), 1e-9);
}

#[test]
fn gaits_tricks_and_recall_unlock_at_their_thresholds_in_a_story() {
    let brief = json!([{ "action": "canter", "duration_s": 1 }]);
    assert_eq!([99, 100].map(|xp| story(xp, brief.clone()).metrics["refusals"].clone()), [json!(["wild"]), json!([])]);
    let tricks = || acts(&["rear", "side_step", "drift_stop"]);
    assert_eq!(story(299, tricks()).metrics["refusals"], json!(["locked", "locked", "locked"]));
    assert_eq!(story(300, tricks()).metrics["refusals"], json!(["too_slow"]));
    assert_eq!(story(300, acts(&["canter", "drift_stop"])).metrics["refusals"], json!([]));
    assert_eq!(
        [599, 600].map(|xp| story(xp, acts(&["walk_off", "whistle"])).metrics["refusals"].clone()),
        [json!(["unbonded"]), json!([])]
    );
}

#[test]
fn a_panicked_horse_throws_only_a_rider_and_takes_no_orders_until_it_calms() {
    let after = |actions: &[&str]| story(0, acts(&[actions, &["take"]].concat())).metrics["refusals"].clone();
    assert_eq!(after(&["walk", "predator"]), json!(["bag_too_far"]), "it bolts 60 m");
    assert_eq!(after(&["predator"]), json!([]));
    // Panic of 75 is under 30 after 46 s, of which the fright itself took 3.
    let ride = story(0, json!([{ "action": "predator" }, { "action": "walk", "duration_s": 53 }]));
    assert_near(metric(&ride, "distance_m"), 10.0 * 4.0 * 0.44704, 1e-9);
    assert_eq!(ride.metrics["refusals"], json!(["spooked"]));
}

#[test]
fn only_the_flag_and_the_difficulty_together_kill_and_the_bag_is_there_to_recover() {
    for (flag, allowed) in [(false, false), (true, false), (false, true), (true, true)] {
        let steps = json!([{ "action": "wound", "damage": 100 }, { "action": "feed" }, { "action": "vet" }, { "action": "recover" }]);
        let metrics = run(
            "horse.story",
            json!({ "start": { "permadeath": flag }, "difficulty_allows_permadeath": allowed, "steps": steps }),
        )
        .metrics;
        let (fate, refusals, carried) = if flag && allowed {
            ("dead", json!(["dead", "dead"]), 13)
        } else {
            ("standing", json!(["downed", "not_lost"]), 4)
        };
        assert_eq!(
            [&metrics["fate"], &metrics["refusals"], &metrics["belongings"]["carried"]["weapons"]],
            [&json!(fate), &refusals, &json!(carried)]
        );
    }
    assert_eq!(run("horse.stakes", json!({ "damage": 99.9 })).metrics["fate"], "standing");
}

#[test]
fn the_bag_reaches_50_m_and_has_12_weapon_and_6_outfit_slots() {
    let take_from = |distance_m| {
        story(0, json!([{ "action": "walk_off", "distance_m": distance_m }, { "action": "take" }])).metrics["refusals"]
            .clone()
    };
    assert_eq!([take_from(50.0), take_from(50.01)], [json!([]), json!(["bag_too_far"])]);
    for (item, slots, tries) in [("weapons", 12, 4), ("outfits", 6, 3)] {
        let metrics = story(0, vec![json!({ "action": "stow", "item": item }); tries].into()).metrics;
        assert_eq!((&metrics["belongings"]["bag"][item], &metrics["refusals"]), (&json!(slots), &json!(["bag_full"])));
    }
}

#[test]
fn a_horse_file_that_lacks_something_changes_nothing_and_names_it() {
    let mut workspace = Browser::default().tab().open();
    let file = horse_file::write("morgan", &Inputs::default().start);
    for (from, to, cause) in [
        ("\"ammo\": 12,", "", "Bag ammo is missing"),
        ("morgan", "unicorn", "no entry “unicorn”"),
        ("\"xp\": 0", "\"xp\": -1", "at least 0 XP"),
        ("horse\": 1", "horse\": 2", "newer Shakedown"),
    ] {
        let problem = workspace.load_file(file.replace(from, to).as_bytes()).unwrap_err();
        assert!(problem.to_string().contains(cause), "{problem}");
    }
    assert!(!workspace.holds_work());
}

fn any_step() -> impl Strategy<Value = Step> {
    (prop::sample::select(Action::ALL), 1.0..400.0, 0.0..100.0, prop::sample::select(Item::ALL)).prop_map(
        |(action, seconds, amount, item): (_, f64, f64, _)| Step {
            action,
            duration_s: Some(seconds),
            threat: Some(amount),
            damage: Some(amount),
            distance_m: Some(amount),
            item: Some(item),
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_story_takes_a_gauge_out_of_range_or_loses_an_item_and_its_horse_saves_intact(
        steps in prop::collection::vec(any_step(), 0..60), breed in 0..12_usize, xp in 0.0..700.0, is_deadly: bool, hunger in 0.0..100.0,
    ) {
        let catalogs = tuned(&[Owner::rules(CatalogId::HorseRules).set("hunger_per_min", hunger)]);
        let entry = catalogs.get(CatalogId::Horses).entry_at(breed);
        let (breed, start): (&Breed, _) = (entry.values().unwrap(), Companion { xp, ..Inputs::default().start });
        let (inputs, mut trace) = (Inputs { breed: entry.id().into(), start, difficulty_allows_permadeath: is_deadly, steps }, Trace::default());
        let metrics = Story::run(&mut Context::new(&catalogs), &inputs, Some(&mut trace)).unwrap().metrics;

        let states = trace.states.samples();
        for state in states.iter().chain(trace.events.iter().map(|event| &event.after)) {
            let gauges = [(state.stamina, breed.stamina), (state.health, breed.health), (state.hunger, 100.0), (state.mood, 100.0), (state.panic, 100.0)];
            prop_assert!(gauges.iter().all(|(value, full)| (0.0..=*full).contains(value)), "{state:?}");
        }
        prop_assert!(states.len() <= 2048 && states.windows(2).all(|pair| pair[0].xp() <= pair[1].xp() && pair[0].time_s <= pair[1].time_s));
        assert_near(trace.events.iter().map(|event| event.earned_xp).sum(), metrics.xp - xp, 1e-6);
        for (event, &item) in trace.events.iter().flat_map(|event| Item::ALL.iter().map(move |item| (event, item))) {
            let [was, is] = [start.belongings, event.belongings].map(|belongings| belongings.bag.of(item) + belongings.carried.of(item));
            prop_assert_eq!(was, is);
        }

        let (saved, mut workspace) = (Companion { xp: metrics.xp, belongings: metrics.belongings, ..start }, Browser::default().tab().open());
        prop_assert_eq!(workspace.load_file(horse_file::write(entry.id(), &saved).as_bytes()), Ok(Loaded::Horse));
        let loaded = Inputs::deserialize(workspace.view.inputs(workspace.document(), &STORY)).unwrap();
        prop_assert_eq!((loaded.breed.as_str(), loaded.start), (entry.id(), saved));
    }
}
