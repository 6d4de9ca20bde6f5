//! A finding names the cause that is really at work, and the rules that the specification fixes can be tuned.

use crate::{corvette, sedan, stock, tuned};
use serde_json::{Value, json};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::{Edit, Owner};
use shakedown_lab::record::Leaf;
use shakedown_sim::declare::Source;
use shakedown_tests::run_on;

fn rule(catalog: CatalogId, key: &str, value: impl Into<Value>) -> Edit {
    Owner::rules(catalog).set(key, value.into())
}

fn metrics(edits: &[Edit], experiment: &str, inputs: Value) -> Value {
    run_on(&tuned(edits), experiment, inputs).metrics
}

#[test]
fn each_finding_is_given_where_it_is_true_and_its_neighbour_is_not() {
    let short_burn = || vec![rule(CatalogId::TorpedoRules, "burn_s", 10)];
    let gallop = json!({ "start": { "xp": 300 }, "steps": [{ "action": "gallop", "duration_s": 600 }] });
    let higher_bar = Owner::entry(CatalogId::Endings, "ending.hard_vacuum.outer_authority").set("least_reputation", 80);
    let front_heavy = vec![
        sedan().set("drum_brakes", false),
        sedan().set("brake_mps2", 6),
        rule(CatalogId::VehicleRules, "front_brake_share", 1),
    ];
    let cases = [
        (
            short_burn(),
            "weapon.range",
            json!({ "weapon": "torpedo", "crossing_mps": 0, "closing_mps": -1000 }),
            "torpedo_outrun",
            "pursuit_misses",
        ),
        (
            vec![],
            "weapon.range",
            json!({ "weapon": "torpedo", "range_m": 2e4, "crossing_mps": 50, "comms": "degraded" }),
            "pursuit_misses",
            "torpedo_outrun",
        ),
        (vec![], "ship.transit", json!({ "flip_at_m": 1e13 }), "impossible_trip", "tank_outlasts_mission"),
        (vec![], "ship.transit", json!({ "mission_s": 36_000 }), "dry_mass_unused", "tank_outlasts_mission"),
        (
            vec![rule(CatalogId::FlightRules, "stops_on_arrival", false)],
            "ship.flip_and_burn",
            json!({ "run_for_s": 3 }),
            "out_of_time",
            "never_settles",
        ),
        (vec![corvette().set("health.engine", 0)], "ship.flip_and_burn", json!({}), "no_thrust", "out_of_time"),
        (vec![rule(CatalogId::HorseRules, "resume_stamina", 1)], "horse.story", gallop, "gait_flicker", "wild_refuses"),
        (vec![], "horse.maps", json!({ "tier": "bonded" }), "absorbing_is_inert", ""),
        (front_heavy, "vehicle.braking", json!({}), "front_tyres_limit", "limited_by_grip"),
        (
            vec![higher_bar],
            "campaign.ending",
            json!({ "reputation": { "free_belt": 75, "outer_authority": 75 } }),
            "tie",
            "",
        ),
        (vec![], "campaign.crew", json!({ "ship": "frigate", "players": 7 }), "session_full", "crew_too_large"),
        (
            vec![corvette().set("supports_boarding", false)],
            "combat.duel",
            json!({ "blue": { "doctrine": "board" } }),
            "doctrine_unsuited",
            "",
        ),
    ];
    for (edits, experiment, inputs, given, not_given) in cases {
        let ids = Vec::from_iter(
            run_on(&tuned(&edits), experiment, inputs.clone()).findings.iter().map(|finding| finding.id),
        );
        assert!(ids.contains(&given) && !ids.contains(&not_given), "{experiment} {inputs}: {ids:?}");
    }
}

#[test]
fn no_player_bonds_sooner_than_the_fastest_exploit() {
    for (gallop_xp, walk_xp) in [(20, 6), (60, 6), (60, 0)] {
        let edits = [("gallop", gallop_xp), ("walk", walk_xp)]
            .map(|(gait, xp)| rule(CatalogId::HorseRules, &format!("gaits.{gait}.xp_per_min"), xp));
        let paced = metrics(&edits, "horse.pacing", json!({ "routine": "button_masher", "players": 9 }));
        assert!(paced["exploit_s"].as_f64().unwrap() <= paced["bonded_s"].as_f64().unwrap(), "{gallop_xp} {walk_xp}");
    }
}

#[test]
fn pilots_do_not_wait_out_a_fight_with_their_bays_full() {
    let both = |doctrine| json!({ "blue": { "doctrine": doctrine }, "red": { "doctrine": doctrine } });
    for (edits, doctrine) in [(vec![], "board"), (vec![rule(CatalogId::TorpedoRules, "burn_s", 20)], "salvo")] {
        let fight = metrics(&edits, "combat.duel", both(doctrine));
        assert!(fight["torpedoes_fired"].as_u64() > Some(0) || !fight["winner"].is_null(), "{doctrine}");
    }
}

#[test]
fn slow_rounds_at_long_range_are_capped_and_the_fight_says_so() {
    let pdc = Owner::entry(CatalogId::Weapons, "pdc");
    let edits = [("muzzle_speed_mps", 500), ("range_m", 100_000), ("rounds_per_s", 60), ("magazine", 5000)]
        .map(|(key, value)| pdc.set(key, value));
    let report =
        run_on(&tuned(&edits), "combat.duel", json!({ "range_m": 80_000, "ships_a_side": 3, "time_limit_s": 30 }));
    assert_eq!(report.findings[0].id, "too_many_rounds");
}

#[test]
fn the_first_tier_past_a_walk_the_driven_wheels_and_the_session_size_can_be_tuned() {
    let trot = json!({ "start": { "xp": 150 }, "steps": [{ "action": "trot", "duration_s": 10 }] });
    assert_eq!(metrics(&[], "horse.story", trot.clone())["refusals"], json!([]));
    assert_eq!(
        metrics(&[rule(CatalogId::HorseRules, "hurries_from", "trusted")], "horse.story", trot)["refusals"],
        json!(["wild"])
    );

    // On ice the launch is all grip, and the rear wheels have about half of the weight.
    let on_ice = |differential: &str| {
        let edits = [
            sedan().set("tyre_grip", 0.1),
            sedan().set("drag_coefficient", 0),
            sedan().set("differential", differential),
        ];
        metrics(&edits, "vehicle.launch", json!({}))["zero_to_60mph_s"].as_f64().unwrap()
    };
    assert!((1.7..2.0).contains(&(on_ice("rear") / on_ice("all"))));

    let eight = metrics(
        &[rule(CatalogId::CampaignRules, "most_players", 8)],
        "campaign.crew",
        json!({ "ship": "frigate", "players": 8 }),
    );
    assert_eq!((&eight["crewed"], &eight["relief"]), (&json!(5), &json!(3)));
}

#[test]
fn a_value_is_tagged_as_the_specifications_only_where_it_gives_that_very_one() {
    for (catalog, id, path, source) in [
        (CatalogId::HorseRules, "game", "gaits.canter.speed_mph", Source::Spec),
        (CatalogId::HorseRules, "game", "gaits.trot.speed_mph", Source::Assumed),
        (CatalogId::Weapons, "pdc", "least_tracking", Source::Spec),
        (CatalogId::Weapons, "railgun", "least_tracking", Source::Assumed),
        (CatalogId::Ships, "asterion", "supports_raid", Source::Spec),
    ] {
        assert_eq!(Leaf::at(catalog.fields(), path).unwrap().source(&Owner::entry(catalog, id)), source, "{id} {path}");
    }
}

#[test]
fn an_id_that_the_rules_go_by_cannot_be_renamed() {
    for (catalog, id) in [(CatalogId::Weapons, "pdc"), (CatalogId::Factions, "signal_clergy")] {
        assert!(
            stock()
                .edited(&[Owner::entry(catalog, id).set("id", "other")])
                .unwrap_err()
                .message
                .contains("the game’s own")
        );
    }
}

#[test]
fn a_rejected_match_gains_nothing_by_stalling() {
    assert_eq!(metrics(&[], "pvp.ranked", json!({ "won": false }))["stalling_pays"], 0.0);
}
