use crate::campaign::assert_breaks;
use crate::{seeded, tuned};
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::pvp::bracket::{self, Bracket, Drawn};
use shakedown_lab::experiment::pvp::{mode::as_a_duel, ranked::result_of};
use shakedown_lab::experiment::{Context, Experiment};
use shakedown_sim::declare::Count;
use shakedown_sim::pvp::bracket::play;
use shakedown_tests::{assert_near, finding_ids, metric, run, run_on};

#[test]
fn ranked_points_follow_the_formula_and_stop_counting_time_at_180_s() {
    let points = |duration_s| {
        metric(
            &run("pvp.ranked", json!({ "score_diff": 3, "cores": 2, "breaches": 1, "duration_s": duration_s })),
            "points",
        )
    };
    assert_eq!([-5, 60, 180, 900].map(points), [1975.0, 2095.0, 2335.0, 2335.0]);
    let report = run("pvp.ranked", json!({}));
    assert_eq!(
        (metric(&report, "stalling_pays"), metric(&report, "wait_per_score_s"), finding_ids(&report)),
        (240.0, 50.0, vec!["pays_for_stalling"])
    );
    assert!(
        run_on(&tuned(&report.findings[0].fix.clone().unwrap().edits), "pvp.ranked", json!({})).findings.is_empty()
    );
}

#[test]
fn a_match_fails_closed_on_anti_cheat_then_a_leaver_then_a_loss() {
    for (clean, leaver, reason) in
        [(false, true, "anti-cheat.dirty"), (true, true, "match.leaver_forfeit"), (true, false, "match.loss")]
    {
        let metrics = run("pvp.ranked", json!({ "clean": clean, "leaver": leaver, "won": false })).metrics;
        assert_eq!((&metrics["points"], &metrics["rejection"]), (&Value::Null, &json!(reason)));
    }
}

#[test]
fn a_simulated_duel_is_scored_as_blues_match() {
    let fight = run(
        "combat.duel",
        json!({ "blue": { "ship": "asterion" }, "red": { "ship": "skiff", "doctrine": "close_in" } }),
    )
    .metrics;
    let result = result_of(&serde_json::from_value(fight.clone()).unwrap());
    assert_eq!((result.won, result.score_diff, result.cores.0 == 1), (true, 1.0, fight["won_by"] == "shutdown"));
}

#[test]
fn the_modes_are_the_documents_and_each_check_can_fail() {
    assert_near(metric(&run("pvp.mode", json!({})), "window_ms"), 8.0 * 1000.0 / 60.0, 1e-9);
    for (id, ship, size) in [("ship_duel", "corvette", 1), ("capital_raid", "frigate", 5)] {
        let inputs = as_a_duel(Catalogs::stock().values(id).unwrap(), Catalogs::stock().values("tailings").unwrap())
            .unwrap()
            .inputs;
        assert_eq!((&inputs["red"]["ship"], &inputs["ships_a_side"]), (&json!(ship), &json!(size)));
    }
    assert_breaks(Owner::entry(CatalogId::Modes, "capital_raid").set("anti_cheat", false), "under anti-cheat");
    assert_breaks(Owner::entry(CatalogId::Modes, "ship_duel").set("tick_rate", 30), "60 Hz");
    assert_breaks(Owner::rules(CatalogId::DuelRules).set("rollback_frames", 7), "8 frames");
    assert_breaks(
        Owner::entry(CatalogId::Arenas, "tailings").set("pool", "season"),
        "8 Launch, 6 Year-1 ranked, 8 Pro Circuit",
    );
    assert_breaks(Owner::entry(CatalogId::Seasons, "year_1").set("length_s", 91 * 86_400), "90 days");
    assert_breaks(Owner::entry(CatalogId::Seasons, "year_1").set("ship", "frigate"), "Asterion");
    assert_breaks(Owner::entry(CatalogId::Teams, "apogee").set("seed", 1), "seed of its own");
    assert_breaks(Owner::rules(CatalogId::CircuitRules).set("grand_final_reset", true), "30 matches");
}

#[test]
fn if_the_better_seed_always_wins_the_teams_go_out_in_order() {
    let games = play(16, true, |_, [first, second]| first < second);
    assert_eq!((games.len(), games[0].teams), (30, [Some(0), Some(15)]));
    assert_eq!([29, 28, 27].map(|game| games[game].loser), [Some(1), Some(2), Some(3)]);
}

#[test]
fn equal_teams_have_equal_odds_and_two_teams_follow_the_closed_form() {
    let teams = Catalogs::stock().get(CatalogId::Teams).entries();
    let level =
        tuned(&Vec::from_iter(teams.clone().map(|team| Owner::entry(CatalogId::Teams, team.id()).set("rating", 1500))));
    let odds = run_on(&level, "pvp.bracket", json!({ "tournaments": 16_000 })).metrics["odds"].clone();
    odds.as_array().unwrap().iter().for_each(|share| assert_near(share.as_f64().unwrap(), 1.0 / 16.0, 0.008));

    // With a reset it is the first to two wins: p²(3 − 2p), where 40 points make p = 0.5573.
    let pair =
        crate::stock().without_entries(CatalogId::Teams, &Vec::from_iter(teams.skip(2).map(|team| team.id()))).unwrap();
    let pair = pair.edited(&[Owner::rules(CatalogId::CircuitRules).set("grand_final_reset", true)]).unwrap();
    assert_near(
        metric(&run_on(&pair.tuned, "pvp.bracket", json!({ "tournaments": 16_000 })), "title_odds"),
        0.5856,
        0.012,
    );
}

#[test]
fn a_click_settles_what_leads_to_it_and_a_change_opens_what_follows() {
    let draw = |picks| {
        let (inputs, mut drawn) =
            (bracket::Inputs { picks, tournaments: Count(50), ..Default::default() }, Drawn::default());
        (Bracket::run(&mut Context::new(Catalogs::stock()), &inputs, Some(&mut drawn)).unwrap().metrics, drawn)
    };
    let (metrics, decided) = draw(draw(Vec::new()).1.picks_with(29, 1));
    assert_eq!(
        (metrics.champion.as_deref(), metrics.odds[1], decided.is_decided.iter().all(|&is| is)),
        (Some("red_shift"), 1.0, true)
    );
    let (_, upset) = draw(decided.picks_with(0, 15));
    assert_eq!([0, 1, 8, 15, 29].map(|game| upset.is_decided[game]), [true, true, false, false, false]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn all_but_the_champion_and_the_beaten_finalist_leave_with_exactly_two_losses(results: u32, has_reset: bool, teams in prop_oneof![Just(16_usize), 2..16_usize]) {
        let games = play(teams, has_reset, |game, _| results >> game & 1 == 1);
        let (last, played) = (games[games.len() - 1], games.iter().filter(|game| game.loser.is_some()).count());
        for team in (0..teams).map(Some) {
            let losses = games.iter().filter(|game| game.loser == team).count();
            let allowed = if team == last.winner { 0..=1 } else if team == last.loser && !has_reset { 1..=2 } else { 2..=2 };
            prop_assert!(allowed.contains(&losses), "{team:?} lost {losses}");
        }
        prop_assert_eq!(played, 2 * teams - 2 + usize::from(games.len() == 31));
    }
}
