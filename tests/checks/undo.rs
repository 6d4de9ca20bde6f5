use crate::{corvette, sedan, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::document::ChangeKind;
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::view::Bench;
use shakedown_tests::Browser;

#[test]
fn a_long_drag_is_one_step_and_one_that_ends_where_it_began_is_none() {
    let mut workspace = Browser::default().tab().open();
    for g in [2.0, 3.0, 1.3] {
        workspace.edit(&[corvette().set("main_engine_g", g)]).unwrap();
    }
    workspace.end_gesture();
    assert!(!workspace.history().can_undo());
    for frame in 1..=1800 {
        workspace.edit(&[corvette().set("main_engine_g", f64::from(frame) / 100.0)]).unwrap();
    }
    workspace.end_gesture();
    workspace.undo();
    assert!(!workspace.history().can_undo() && !workspace.holds_work());
}

#[test]
fn five_hand_tuned_gears_return_after_a_smaller_count_is_undone() {
    let mut workspace = Browser::default().tab().open();
    let ratios = json!([3.5, 2.2, 1.5, 1.1, 0.8]);
    workspace.edit(&[sedan().set("forward_gears", 5), sedan().set("gear_ratios", ratios.clone())]).unwrap();
    workspace.end_gesture();
    workspace.edit(&[sedan().set("forward_gears", 3)]).unwrap();
    assert_eq!(workspace.document().effective(&sedan()).unwrap()["gear_ratios"], json!([3.5, 2.2, 1.5]));
    workspace.undo();
    assert_eq!(workspace.document().effective(&sedan()).unwrap()["gear_ratios"], ratios);
}

#[test]
fn a_gear_override_reads_from_the_derived_ratio_needs_code_and_resets_without_a_trace() {
    let mut workspace = Browser::default().tab().open();
    workspace.edit(&[sedan().set("gear_ratios.1", 1.53)]).unwrap();
    let changes = workspace.document().changes();
    let [ChangeKind::Value { leaf, old, new, .. }] =
        &changes.iter().map(|change| change.kind.clone()).collect::<Vec<_>>()[..]
    else {
        panic!("{changes:?}")
    };
    assert_eq!(
        [&leaf.label, &leaf.show(old, UnitSystem::Metric), &leaf.show(new, UnitSystem::Metric)],
        ["2nd gear", "1.96 : 1", "1.53 : 1"]
    );
    assert!(leaf.needs_code().is_some());
    let reset = workspace.document().reset(&sedan(), leaf).unwrap();
    assert_eq!(reset.value, Value::Null);
    workspace.edit(&[reset]).unwrap();
    assert!(!workspace.holds_work());
}

#[test]
fn undo_goes_to_the_bench_where_the_edit_was_made() {
    let mut workspace = Browser::default().tab().open();
    workspace.edit(&[corvette().set("main_engine_g", 2)]).unwrap();
    workspace.end_gesture();
    workspace.view.bench = Bench::Horses;
    workspace.undo();
    assert_eq!(workspace.view.bench, Bench::Flight);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undo_and_redo_walk_the_list_of_gestures(actions in prop::collection::vec(0..5_u32, 0..40)) {
        let mut workspace = Browser::default().tab().open();
        let (mut values, mut at) = (vec![24], 0_usize);
        for action in actions {
            match action {
                0 => { workspace.undo(); at = at.saturating_sub(1); }
                1 => { workspace.redo(); at = (at + 1).min(values.len() - 1); }
                value => {
                    workspace.edit(&[corvette().set("rcs_deg_per_s", value)]).unwrap();
                    workspace.end_gesture();
                    if values[at] != value {
                        at += 1;
                        values.splice(at.., [value]);
                    }
                }
            }
            prop_assert_eq!(&workspace.document().record(&corvette()).unwrap()["rcs_deg_per_s"], values[at]);
        }
    }
}

#[test]
fn steps_that_replace_thousands_of_entries_are_kept_only_up_to_fifty_thousand() {
    let mut workspace = Browser::default().tab().open();
    let table = |torque: usize| {
        let rows = (0..15_000).map(|number| format!("p{number},P,engine,modern,true,1.{torque},1,1,1\n"));
        "id,name,kind,group,workshop_shareable,torque_scalar,grip_scalar,steering_scalar,height_scalar\n".to_owned()
            + &String::from_iter(rows)
    };
    (0..5).for_each(|torque| crate::import(&mut workspace, table(torque)).unwrap());
    let undone = std::iter::from_fn(|| workspace.history().can_undo().then(|| workspace.undo()));
    assert_eq!(undone.count(), 3);
}

#[test]
fn fixing_a_derived_value_where_it_stands_is_listed_as_that() {
    let changes = crate::stock().edited(&[sedan().set("idle_rpm", 700)]).unwrap().changes();
    assert_eq!(
        changes[0].wording(|_, value| value.as_f64().unwrap().to_string()),
        "Idle: still 700, but no longer derived"
    );
}
