use crate::{results, scenario, stock, tunables};
use serde_json::json;
use shakedown_lab::batch::Task;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::tools::{Bounds, Scenario, Solution, Solve, Study, Tunable};
use shakedown_sim::random::Random;
use shakedown_tests::{assert_near, metric, run, run_on};

fn solved(scenario: &Scenario, movers: Vec<Tunable>, goals: &[(&str, Bounds)]) -> (Solve, Solution) {
    let study = goals.iter().fold(Study::new(scenario.clone(), movers), |study, goal| study.of(goal.0.into()));
    let solve = Solve { study, goals: goals.iter().map(|goal| goal.1).collect() };
    let best = Solve::best(&results::<Solution>(Catalogs::stock(), Task::Solve(solve.clone()))).unwrap().clone();
    (solve, best)
}

fn solved_by_name(
    experiment: &str,
    inputs: serde_json::Value,
    movers: &[&str],
    goals: &[(&str, Bounds)],
) -> (Solve, Solution) {
    let scenario = scenario(experiment, inputs);
    solved(&scenario, tunables(&scenario, movers), goals)
}

#[test]
fn a_corvette_that_runs_dry_in_120_s_has_a_1170_kg_tank() {
    let (_, best) = solved_by_name(
        "ship.hulls",
        json!({}),
        &["ships/corvette/propellant_kg"],
        &[("endurance_s", Bounds::near(120.0))],
    );
    assert_eq!((best.is_met, best.values), (true, vec![1170.0]));
}

#[test]
fn a_20_m_dodge_needs_a_slug_of_28_2_km_per_s() {
    let (_, best) = solved_by_name(
        "weapon.range",
        json!({ "range_m": 50e3, "crossing_mps": 0 }),
        &["weapons/railgun/muzzle_speed_mps"],
        &[("dodge_m", Bounds::near(20.0))],
    );
    assert_near(best.values[0], 28_228.0, 20.0);
}

#[test]
fn two_seconds_come_off_the_sedans_sprint_with_its_top_speed_held() {
    let before = run("vehicle.launch", json!({}));
    let (sprint_s, top_kmh) = (metric(&before, "zero_to_60mph_s") - 2.0, metric(&before, "top_speed_kmh"));
    let goals = [("zero_to_60mph_s", Bounds::near(sprint_s)), ("top_speed_kmh", Bounds::holding(top_kmh))];
    let (solve, best) = solved_by_name(
        "vehicle.launch",
        json!({}),
        &["peak_torque_nm", "gear_ratios.0", "gear_ratios.1", "gear_ratios.2"],
        &goals,
    );
    let after = run_on(&stock().edited(&solve.edits(&best)).unwrap().tuned, "vehicle.launch", json!({}));
    assert_near(metric(&after, "zero_to_60mph_s"), sprint_s, 0.015);
    assert_near(metric(&after, "top_speed_kmh"), top_kmh, 0.76);
}

#[test]
fn the_change_is_the_smallest_and_leaves_alone_what_does_not_help() {
    // Endurance is tank ÷ G, so to quarter it the least change halves one and doubles the other.
    let movers = ["ships/corvette/propellant_kg", "ships/corvette/main_engine_g", "ships/corvette/dry_mass_kg"];
    let (_, best) =
        solved_by_name("ship.hulls", json!({}), &movers, &[("endurance_s", Bounds::near(96_000.0 / 9.75 / 4.0))]);
    assert_near(best.values[0], 48_000.0, 1000.0);
    assert_near(best.values[1], 2.6, 0.06);
    assert_eq!(best.values[2], 480_000.0);
}

#[test]
fn what_cannot_be_reached_says_how_close_it_came_and_why() {
    let why = |movers: &[&str], goal| {
        let (solve, best) = solved_by_name("ship.hulls", json!({}), movers, &[("burn_kg_per_s", goal)]);
        (best.is_met, best.figures[0][1], solve.obstacles(&best, &["Burns".to_owned()]))
    };
    assert_eq!(
        why(&["ships/corvette/main_engine_g"], Bounds::near(1e4)),
        (false, Some(750.0), vec!["Main engine is at the highest value that it can take.".to_owned()])
    );
    assert_eq!(
        why(&["ships/corvette/dry_mass_kg"], Bounds::near(20.0)),
        (false, Some(9.75), vec!["None of these tunables moves Burns.".to_owned()])
    );
}

#[test]
fn a_whole_number_stays_whole() {
    let five_gears = run_on(&crate::tuned(&[crate::sedan().set("forward_gears", 5)]), "vehicle.launch", json!({}));
    let goal = [("quarter_mile_s", Bounds::about(metric(&five_gears, "quarter_mile_s"), 1e-6))];
    assert_eq!(solved_by_name("vehicle.launch", json!({}), &["forward_gears"], &goal).1.values, [5.0]);
}

/// A goal is made by moving one to three tunables by up to 40%, and asks for one or two of the figures that move.
fn recovered_of_100(experiments: &[&str]) -> usize {
    let mut random = Random::new(8, 0);
    let mut attempt = || {
        let scenario = scenario(random.pick(experiments), json!({}));
        let all = Tunable::all(Catalogs::stock(), &scenario).unwrap();
        let mut indices: Vec<_> =
            (0..random.pick(&[1, 2, 3])).map(|_| (random.share() * all.len() as f64) as usize).collect();
        indices.sort_unstable();
        indices.dedup();
        let movers: Vec<_> = indices.into_iter().map(|index| all[index].clone()).collect();
        let moved = |tunable: &Tunable| {
            Some(tunable.value * (1.0 + 0.4 * random.signed()))
                .map(|value| tunable.set(if tunable.scale().whole { libm::round(value) } else { value }))
        };
        let document = stock().edited(&movers.iter().filter_map(moved).collect::<Vec<_>>()).ok()?;
        let (before, after) = (
            scenario.metrics(Catalogs::stock()).ok()?.0,
            run_on(&document.tuned, scenario.experiment.id, document.inputs(scenario.experiment).clone()).metrics,
        );
        let figures = scenario.experiment.figures();
        let goals = figures.iter().filter_map(|leaf| {
            Some((
                leaf.path.as_str(),
                Bounds::holding(leaf.path.get(&after).as_f64().filter(|value| value.abs() > 1e-3)?),
            ))
        });
        let mut goals: Vec<_> = goals
            .filter(|(path, bounds)| !bounds.hold(shakedown_lab::record::FieldPath::from(*path).get(&before).as_f64()))
            .collect();
        let first = (random.share() * goals.len() as f64) as usize;
        goals = goals.drain(first..).take(random.pick(&[1, 2])).collect();
        (!goals.is_empty()).then(|| solved(&scenario, movers, &goals).1.is_met)
    };
    let recovered = std::iter::repeat_with(&mut attempt).flatten().take(100).filter(|&is_met| is_met).count();
    println!("{experiments:?}: {recovered} of 100");
    recovered
}

#[test]
fn flight_recovers_95_of_100_random_goals() {
    assert!(recovered_of_100(&["ship.transit", "ship.hulls", "ship.flip_and_burn"]) >= 95);
}

#[test]
fn gunnery_recovers_95_of_100_random_goals() {
    assert!(recovered_of_100(&["weapon.range", "weapon.intercept"]) >= 95);
}

#[test]
fn vehicles_recover_95_of_100_random_goals() {
    assert!(recovered_of_100(&["vehicle.launch", "vehicle.braking"]) >= 95);
}

#[test]
fn horses_recover_95_of_100_random_goals() {
    assert!(recovered_of_100(&["horse.story", "horse.gaits", "horse.maps"]) >= 95);
}

#[test]
fn campaign_recovers_95_of_100_random_goals() {
    assert!(recovered_of_100(&["pvp.ranked", "pvp.mode", "campaign.walk"]) >= 95);
}
