use crate::{seeded, tuned};
use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::gunnery::duel::{Duel, Inputs, Trace};
use shakedown_lab::experiment::statistics::{mean_and_margin, share_interval};
use shakedown_lab::experiment::{Context, DUEL, Experiment};
use shakedown_sim::combat::{Arm, Deed, Loss};
use shakedown_sim::hash::StateHash;
use shakedown_tests::{assert_near, metric, run, run_on};

const HULLS: &[&str] = &["skiff", "corvette", "frigate", "asterion"];
const DOCTRINES: &[&str] = &["close_in", "keep_range", "salvo", "board"];

fn fight([blue, red]: [(&str, &str); 2]) -> Value {
    json!({ "blue": { "ship": blue.0, "doctrine": blue.1 }, "red": { "ship": red.0, "doctrine": red.1 } })
}

fn traced(catalogs: &Catalogs, inputs: Value) -> (Trace, StateHash) {
    let (inputs, mut trace) = (Inputs::deserialize(DUEL.complete(inputs).unwrap()).unwrap(), Trace::default());
    let hash = Duel::run(&mut Context::new(catalogs), &inputs, Some(&mut trace)).unwrap().hash;
    (trace, hash)
}

#[test]
fn mirror_matches_are_even_within_their_error_bars() {
    let mirrors = [("corvette", "close_in"), ("corvette", "salvo"), ("frigate", "keep_range"), ("frigate", "close_in")];
    let rates = mirrors.map(|team| {
        let report = run("combat.matchup", json!({ "duel": fight([team; 2]), "duels": 100 }));
        assert!(
            metric(&report, "win_rate_low") < 0.5 && metric(&report, "win_rate_high") > 0.5,
            "{team:?}: {}",
            report.metrics
        );
        assert!(metric(&report, "draws") < 0.2, "draws would make any rule look even: {team:?}");
        metric(&report, "win_rate")
    });
    let [low, high] = share_interval(rates.iter().sum::<f64>() / 4.0, 400.0);
    assert!(low < 0.5 && high > 0.5, "{rates:?}");
}

#[test]
fn error_bars_match_the_tables() {
    // Newcombe's example of Wilson's interval: 81 of 263.
    let [low, high] = share_interval(81.0 / 263.0, 263.0);
    assert_near(low, 0.2553, 5e-5);
    assert_near(high, 0.3662, 5e-5);
    let (mean, margin) = mean_and_margin(&[1.0, 3.0]);
    assert_eq!((mean, mean_and_margin(&[]), mean_and_margin(&[4.0]).1), (Some(2.0), (None, None), None));
    assert_near(margin.unwrap(), 1.96, 1e-3);
}

#[test]
fn pilots_hold_their_doctrines_range() {
    // With no engine and no guns to speak of, the foe leaves the pilot alone.
    let harmless = ["pdc", "railgun"].map(|gun| Owner::entry(CatalogId::Weapons, gun).set("magazine", 1e6));
    let harmless = harmless
        .into_iter()
        .chain(["pdc", "railgun"].map(|gun| Owner::entry(CatalogId::Weapons, gun).set("damage_hp", 0)));
    let edits = [
        Owner::entry(CatalogId::Ships, "skiff").set("health.engine", 0),
        Owner::rules(CatalogId::TorpedoRules).set("magazine", 0),
    ];
    let catalogs = tuned(&harmless.chain(edits).collect::<Vec<_>>());
    for hull in &HULLS[1..] {
        for (doctrine, range_m) in [("close_in", 3000.0), ("keep_range", 35_000.0)] {
            let mut inputs = fight([(hull, doctrine), ("skiff", "close_in")]);
            inputs["range_m"] = 15_000.into();
            let end = traced(&catalogs, inputs).0.at(600.0).unwrap();
            assert_near(end.ships[0].state.position_m.distance(end.ships[1].state.position_m), range_m, 0.2 * range_m);
        }
    }
}

#[test]
fn a_boarder_cripples_its_prize_clamps_within_the_gates_and_takes_it_in_the_open_breach_time() {
    let sure_shot = tuned(&[Owner::rules(CatalogId::DuelRules).set("called_share", 1)]);
    let (trace, _) = traced(&sure_shot, fight([("frigate", "board"), ("skiff", "close_in")]));
    let last = |deed| trace.history.events.iter().rfind(|event| event.deed == deed).unwrap().time_s;
    assert_near(last(Deed::Lost(Loss::Captured)) - last(Deed::BeganBreach), 15.0, 0.02);
    let [blue, red] = trace.at(last(Deed::BeganBreach)).unwrap().ships[..] else { panic!() };
    assert!(blue.state.position_m.distance(red.state.position_m) <= 40.0 + 8.0 + 25.0);
    assert!(blue.state.velocity_mps.distance(red.state.velocity_mps) <= 0.5);
}

#[test]
fn ships_fire_only_what_their_hardpoints_carry() {
    let (trace, _) = traced(Catalogs::stock(), fight([("asterion", "salvo"), ("skiff", "keep_range")]));
    let fired = |ship, arm| {
        trace.history.events.iter().filter(|event| (event.ship, event.deed) == (ship, Deed::Fired(arm))).count()
    };
    assert!(fired(0, Arm::Railgun) > 0 && fired(0, Arm::Torpedo) >= 16, "two bays fire eight each");
    assert_eq!([fired(1, Arm::Railgun), fired(1, Arm::Torpedo)], [0, 0]);
}

#[test]
fn the_helm_flies_the_games_steps_and_holds_fire_until_told() {
    let held = |fire| {
        let inputs = json!({ "holds": [[600, 1, 0, 0, 0, 0, fire]], "red": { "ship": "skiff" }, "range_m": 80e3 });
        let (trace, _) = traced(Catalogs::stock(), inputs);
        [0.0, 10.0].map(|time_s| trace.at(time_s).unwrap().ships[0])
    };
    let [start, end] = held(0);
    assert_near(end.state.velocity_mps.distance(start.state.velocity_mps), 10.0 * 1.3 * 9.80665, 1e-6);
    // One bay, at 0 s and at 6 s.
    assert_eq!([end.torpedoes_left, held(1)[1].torpedoes_left], [16, 14]);
}

#[test]
fn past_the_window_the_game_runs_at_the_window_over_the_latency() {
    let frozen = |frames: f64| {
        let report = run(
            "combat.rollback",
            json!({ "latency_ms": frames * 1000.0 / 60.0, "jitter_ms": 0, "loss": 0, "duration_s": 20 }),
        );
        assert!(report.metrics["in_sync"] == true && metric(&report, "deepest_frames") <= 8.0);
        metric(&report, "frozen")
    };
    assert_eq!(frozen(8.0), 0.0);
    assert_near(frozen(9.0), 1.0 / 9.0, 0.01);
    assert_near(frozen(16.0), 0.5, 0.01);
}

#[test]
fn a_wrong_guess_costs_at_most_what_the_engine_can_do_in_the_window() {
    let report = run("combat.rollback", json!({ "latency_ms": 133, "jitter_ms": 0, "loss": 0, "duration_s": 60 }));
    assert_near(metric(&report, "largest_correction_m"), 0.5 * 1.3 * 9.80665 * (8.0 / 60.0) * (8.0 / 60.0), 1e-3);
    let steady = run("combat.rollback", json!({ "changes_per_s": 0 }));
    assert_eq!([metric(&steady, "rollbacks"), metric(&steady, "largest_aim_error_m")], [0.0; 2]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_fight_replays_and_rewinds_to_the_same_bits_and_stays_in_sync_on_any_line(
        teams in prop::array::uniform2((prop::sample::select(HULLS), prop::sample::select(DOCTRINES))), ships in 1..=5, seed in 0..1000,
        latency_ms in 0.0..400.0, loss in 0.0..0.7,
    ) {
        let mut duel = fight(teams);
        for (key, value) in [("ships_a_side", ships), ("seed", seed), ("range_m", 7000), ("time_limit_s", 25)] {
            duel[key] = value.into();
        }
        let (trace, hash) = traced(Catalogs::stock(), duel.clone());
        let rewound = run("combat.rewind", json!({ "duel": duel }));
        prop_assert_eq!((&rewound.metrics["diverged_at"], rewound.hash), (&Value::Null, hash.to_string()));
        // Scrubbing runs on from a save, and must come to the next one.
        let (next, mut scrubbed) = (&trace.history.saves[1], trace.at(14.0 / 60.0).unwrap());
        trace.fight.as_ref().unwrap().arena.step(&mut scrubbed, &[None; 2], None);
        prop_assert_eq!(&scrubbed, next);
        let line = json!({ "duel": duel, "latency_ms": latency_ms, "loss": loss, "duration_s": 3, "changes_per_s": 6 });
        prop_assert_eq!(&run_on(Catalogs::stock(), "combat.rollback", line).metrics["in_sync"], true);
    }
}
