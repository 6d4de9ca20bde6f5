use crate::{corvette, import, scenario, seeded, stock};
use proptest::prelude::*;
use serde_json::json;
use shakedown_lab::document::Standing;
use shakedown_lab::tools::{Bounds, Scenario, Target, Targets};
use shakedown_lab::workspace::Workspace;
use shakedown_tests::Browser;

fn endurance() -> Target {
    Target::new(scenario("ship.hulls", json!({})), "endurance_s".into(), Bounds::about(9846.0, 1.0)).unwrap()
}

fn with_a_target() -> Workspace {
    let mut workspace = Browser::default().tab().open();
    workspace.set_targets(Targets::default().with(endurance()).unwrap());
    workspace
}

#[test]
fn a_target_holds_until_an_edit_breaks_it_and_both_ends_count() {
    let holds = |tank_kg: f64| {
        endurance()
            .bounds
            .hold(endurance().measure(&crate::tuned(&[corvette().set("propellant_kg", tank_kg)])).unwrap())
    };
    assert_eq!([96_000.0, 9847.0 * 9.75, 96_020.0].map(holds), [true, true, false]);
    assert!(!Bounds { least: None, most: Some(5.0) }.hold(None));
}

#[test]
fn targets_travel_in_links_and_files_and_can_be_taken() {
    let (sender, mut by_link, mut by_file) =
        (with_a_target(), Browser::default().tab().open(), Browser::default().tab().open());
    by_link.open_link(&sender.link().unwrap()).unwrap();
    import(&mut by_file, sender.document().tuned.targets.to_text()).unwrap();
    assert!(by_link.document() == sender.document() && by_file.document() == sender.document());
    let change = &sender.document().changes()[0];
    assert_eq!(stock().standing(change, sender.document()), Standing::Open);
    assert!(stock().taking(change, sender.document()).unwrap() == *sender.document());
}

#[test]
fn a_target_follows_a_new_id_and_loads_its_own_run() {
    let mut workspace = with_a_target();
    workspace.edit(&[corvette().set("id", "sloop")]).unwrap();
    let target = workspace.document().tuned.targets[0].clone();
    assert!(target.bounds.hold(target.measure(&workspace.document().tuned).unwrap()));
    let deck = scenario("ship.deck", json!({ "trip": { "ship": "skiff", "distance_m": 5000 } }));
    workspace.load(&deck).unwrap();
    assert_eq!(Scenario::on_screen(workspace.document(), &workspace.view), deck);
}

#[test]
fn a_faulty_target_is_named_by_its_number_and_a_remark_is_kept() {
    let read =
        |entry| Targets::from_file(&json!({ "version": 1, "entries": [entry] })).map_err(|problem| problem.message);
    assert!(
        read(json!({ "experiment": "ship.hulls", "figure": "endurance_s", "most": 5, "why": "Pace" }))
            .unwrap()
            .to_text()
            .contains("\"why\": \"Pace\"")
    );
    for (entry, cause) in [
        (json!({ "experiment": "ship.warp", "figure": "x", "least": 1 }), "no experiment “ship.warp”"),
        (json!({ "experiment": "ship.hulls", "figure": "x", "least": 1 }), "has no figure “x”"),
        (json!({ "experiment": "ship.hulls", "figure": "endurance_s", "leest": 1 }), "needs a least value"),
        (json!({ "experiment": "ship.hulls", "figure": "endurance_s", "least": 2, "most": 1 }), "above its most"),
        (
            json!({ "experiment": "ship.transit", "inputs": { "distance_m": -1 }, "figure": "duration_s", "least": 1 }),
            "Distance must be",
        ),
    ] {
        let refusal = read(entry).unwrap_err();
        assert!(refusal.starts_with("Target 1: ") && refusal.contains(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mutated_file_of_targets_is_refused_or_else_makes_a_draft_that_reopens(at in any::<prop::sample::Index>(), text in "[0-9\\-\",:{}\\[\\]e.]{0,2}") {
        let (mut file, tab) = (with_a_target().document().tuned.targets.to_text(), Browser::default().tab());
        let (at, mut workspace) = (at.index(file.len()), tab.open());
        file.replace_range(at..=at, &text);
        prop_assert!(import(&mut workspace, file).is_ok() || !workspace.holds_work());
        workspace.save();
        prop_assert!(tab.open().document() == workspace.document());
    }
}

#[test]
fn a_misspelt_bound_or_input_is_refused_and_not_left_unread() {
    for (key, meant) in [("max", "most"), ("input", "inputs"), ("Least", "least")] {
        let entry = json!({ "experiment": "vehicle.launch", "figure": "top_speed_kmh", "least": 1, key: 2 });
        let file = json!({ "catalog": "targets", "version": 1, "entries": [entry] });
        let problem = shakedown_lab::tools::Targets::from_file(&file).unwrap_err();
        assert_eq!(problem.message, format!("Target 1: Nothing reads “{key}”. Write it as “{meant}”."));
    }
}
