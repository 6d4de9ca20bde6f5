use crate::{seeded, stock, tuned};
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs, audit};
use shakedown_lab::document::{Edit, Owner};
use shakedown_lab::experiment::campaign::World;
use shakedown_lab::experiment::campaign::reach::{self, Reach, Verdict, Verdicts};
use shakedown_lab::experiment::campaign::walk::Pick;
use shakedown_lab::experiment::{Context, Experiment};
use shakedown_sim::campaign::{Contract, Gate, Politics, Standing};
use shakedown_sim::declare::Count;
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

fn mission(id: &str) -> Owner {
    Owner::entry(CatalogId::Missions, id)
}

#[track_caller]
pub fn assert_breaks(edit: Edit, rule: &str) {
    let (catalog, catalogs) = (edit.owner.catalog().unwrap(), tuned(&[edit]));
    assert!(
        audit(&catalogs, catalog).iter().any(|check| check.rule.contains(rule) && check.breach.is_some()),
        "{rule}"
    );
}

#[test]
fn the_stock_campaign_has_the_documents_counts_and_each_check_can_fail() {
    let count = |id| Catalogs::stock().get(id).entries().len();
    assert_eq!([CatalogId::Missions, CatalogId::Factions, CatalogId::Endings].map(count), [24, 6, 3]);
    assert!(CatalogId::ALL.iter().flat_map(|&id| audit(Catalogs::stock(), id)).all(|check| check.breach.is_none()));
    assert_breaks(mission("first_burn").set("length_s", 3700), "24 hours in all");
    assert_breaks(mission("first_burn").set("shape", "finale"), "is the Finale");
    assert_breaks(mission("first_burn").set("employer", "pirates"), "names an entry of Factions");
    assert_breaks(Owner::entry(CatalogId::Factions, "free_belt").set("primary", false), "are primary");
    assert_breaks(
        Owner::entry(CatalogId::Endings, "ending.hard_vacuum.free_belt").set("faction", "black_channel"),
        "bears its id",
    );
    assert_breaks(Owner::entry(CatalogId::Stations, "engineer").set("component", "reactor"), "runs the component");
    assert_breaks(Owner::entry(CatalogId::Stations, "captain").set("co_op", true), "5 co-op stations");
}

#[test]
fn solo_leaves_four_stations_to_the_ai_and_the_sixth_player_is_relief() {
    let crew = |ship, players| run("campaign.crew", json!({ "ship": ship, "players": players }));
    let seats = |ship, players| ["stations", "ai_assisted", "relief"].map(|key| metric(&crew(ship, players), key));
    assert_eq!(
        [seats("frigate", 1), seats("frigate", 5), seats("frigate", 6)],
        [[5.0, 4.0, 0.0], [5.0, 0.0, 0.0], [5.0, 0.0, 1.0]]
    );
    assert_eq!(seats("asterion", 6), [8.0, 3.0, 1.0]);
    assert_eq!([2, 3].map(|players| finding_ids(&crew("skiff", players)).contains(&"crew_too_large")), [false, true]);
}

#[test]
fn an_ending_needs_70_or_more_and_an_ally_more_than_50() {
    let ending = |reputation: Value, locked_out: Value| {
        run("campaign.ending", json!({ "reputation": reputation, "locked_out": locked_out }))
    };
    let free_belt = ending(
        json!({ "free_belt": 82, "outer_authority": 75, "saturn_brokers": 50.5, "miner_guild": 64, "signal_clergy": 50 }),
        json!([]),
    );
    assert_eq!(
        (&free_belt.metrics["ending"], &free_belt.metrics["allies"]),
        (&json!("ending.hard_vacuum.free_belt"), &json!(["saturn_brokers", "miner_guild"]))
    );
    assert_eq!(ending(json!({ "free_belt": 70 }), json!([])).metrics["ending"], "ending.hard_vacuum.free_belt");
    let short = ending(json!({ "free_belt": 69, "miner_guild": 99 }), json!([]));
    assert_eq!(
        (&short.metrics["ending"], short.findings[0].detail.as_str()),
        (&Value::Null, "Free Belt leads with 69, short of the 70 that its ending needs.")
    );
    assert_eq!(
        ending(json!({ "free_belt": 90, "black_channel": 71 }), json!(["free_belt"])).metrics["ending"],
        "ending.hard_vacuum.black_channel"
    );
    let tie = ending(json!({ "free_belt": 80, "outer_authority": 80 }), json!([]));
    assert_eq!(
        (&tie.metrics["ending"], finding_ids(&tie)),
        (&json!("ending.hard_vacuum.outer_authority"), vec!["tie"])
    );
}

#[test]
fn a_gate_checks_that_its_faction_exists_has_not_locked_out_and_is_high_enough() {
    let politics = Politics(vec![
        Standing { reputation: 25.0, is_locked_out: false },
        Standing { reputation: 99.0, is_locked_out: true },
    ]);
    let gate = |gate| politics.gate(&Contract { bidders: [Some(0), None], reward: 1.0, gate });
    let gates = [None, Some((None, 0.0)), Some((Some(1), 0.0)), Some((Some(0), 25.1)), Some((Some(0), 25.0))].map(gate);
    assert_eq!(gates, [Gate::OpenWork, Gate::NoSuchFaction, Gate::LockedOut, Gate::TooLow, Gate::Cleared]);
}

#[test]
fn siding_with_the_free_belt_gives_its_ending_two_allies_and_the_political_missions_and_finale() {
    let metrics = run("campaign.walk", json!({})).metrics;
    assert_eq!(metrics["outcome"]["ending"], "ending.hard_vacuum.free_belt");
    assert!(metrics["outcome"]["allies"].as_array().unwrap().len() >= 2, "{metrics}");
    assert_eq!(
        metrics["counted"],
        json!([
            "the_water_vote",
            "terms_of_credit",
            "a_seat_at_the_table",
            "three_signatures",
            "where_the_vectors_meet"
        ])
    );
}

#[test]
fn a_job_pays_its_reward_and_costs_the_other_bidder_its_share_until_it_locks_out() {
    let world = World::new(&mut Context::new(Catalogs::stock())).unwrap();
    let after_the_first = &world.walk(|_, offers| offers.first().copied()).legs[1].before.0;
    assert_eq!([after_the_first[0].reputation, after_the_first[1].reputation], [10.0 + 8.0, 10.0 - 4.0]);
    let locks_out = |reward| {
        run_on(
            &tuned(&[mission("first_burn").set("reward", reward)]),
            "campaign.walk",
            json!({ "picks": [{ "mission": "first_burn", "employer": "outer_authority" }] }),
        )
    };
    assert_eq!(
        [59, 60]
            .map(|reward| locks_out(reward).metrics["locked_out"].as_array().unwrap().contains(&json!("free_belt"))),
        [false, true]
    );
}

fn verdicts(catalogs: &Catalogs) -> Verdicts {
    let mut verdicts = Verdicts::default();
    Reach::run(
        &mut Context::new(catalogs),
        &reach::Inputs { players: Count(1), ..Default::default() },
        Some(&mut verdicts),
    )
    .unwrap();
    verdicts
}

#[test]
fn every_stock_ending_and_mission_has_a_path_that_proves_it_when_walked() {
    let (world, verdicts) = (World::new(&mut Context::new(Catalogs::stock())).unwrap(), verdicts(Catalogs::stock()));
    assert!(verdicts.missions.iter().all(|verdict| matches!(verdict, Verdict::Reached(_))));
    for (verdict, entry) in verdicts.endings.iter().zip(&world.ending_entries) {
        let Verdict::Reached(path) = verdict else { panic!("{} is {verdict:?}", entry.id()) };
        assert_eq!(
            run("campaign.walk", json!({ "picks": Pick::all_of(&world, path) })).metrics["outcome"]["ending"],
            entry.id()
        );
    }
    // Before Picket Line the Authority bids 8, 10 and 12, on top of its 10.
    let report = run_on(
        &tuned(&[mission("picket_line").set("least_reputation", 41)]),
        "campaign.reach",
        json!({ "players": 1 }),
    );
    assert!(
        report
            .findings
            .iter()
            .any(|finding| finding.detail == "It needs 41 with Outer Authority, and all their work by then gives 40.")
    );
}

#[test]
fn players_who_skip_a_fifth_fly_an_open_mission_four_times_in_five() {
    let report = run("campaign.reach", json!({ "skips": 0.2, "players": 4000 }));
    assert_near(report.metrics["missions"][0].as_f64().unwrap(), 0.8, 0.02);
    assert_near(
        report.metrics["endings"].as_array().unwrap().iter().filter_map(Value::as_f64).sum::<f64>()
            + metric(&report, "no_ending"),
        1.0,
        1e-12,
    );
}

#[test]
fn a_trip_says_whether_it_fits_its_hour() {
    // At 1 G, an hour covers a t²/4 = 31,800 km.
    let fit = |distance_m| {
        finding_ids(&run("ship.transit", json!({ "ship": "frigate", "distance_m": distance_m, "mission_s": 3600 })))[0]
    };
    assert_eq!([fit(31e6), fit(32e6)], ["fits_its_mission", "overruns_its_mission"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_player_reaches_what_is_called_impossible(rewards in prop::collection::vec(0..20_u32, 24), choices in prop::collection::vec(0..9_usize, 24 * 30)) {
        let ids = Catalogs::stock().get(CatalogId::Missions).entries().map(|entry| entry.id());
        let catalogs = stock().edited(&Vec::from_iter(ids.zip(rewards).map(|(id, reward)| mission(id).set("reward", reward)))).unwrap().tuned;
        let (world, verdicts) = (World::new(&mut Context::new(&catalogs)).unwrap(), verdicts(&catalogs));
        let is_impossible = |verdict: &Verdict| matches!(verdict, Verdict::Impossible(_));
        for choices in choices.chunks(24) {
            let path = world.walk(|number, offers| offers.get(choices[number] / 4).copied());
            prop_assert!(!path.endgame.ending.is_some_and(|ending| is_impossible(&verdicts.endings[ending])));
            prop_assert!(!path.legs.iter().zip(&verdicts.missions).any(|(leg, verdict)| leg.employer.is_some() && is_impossible(verdict)));
        }
    }
}
