//! Every screen, at every size, without a browser.

mod support;

use egui::accesskit::{Action, Role};
use egui::{Key, Modifiers, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use shakedown_lab::document::Document;
use shakedown_lab::view::Bench;
use shakedown_sim::random::Random;
use support::{LAPTOP, every_view, open, random_gesture};

const SIZES: [Vec2; 3] = [vec2(1920.0, 1080.0), LAPTOP, vec2(390.0, 844.0)];

#[test]
fn every_screen_comes_to_rest_with_its_figures_and_with_names_in_plain_words() {
    for (view, size) in every_view().iter().flat_map(|view| SIZES.map(|size| (view, size))) {
        let mut harness = open(view, size);
        // This fails if the page keeps asking for frames.
        harness.run();
        assert!(view.bench == Bench::Catalogs || harness.query_all_by_role(Role::Figure).count() >= 4, "{view:?}");
        for role in
            [Role::Button, Role::Slider, Role::SpinButton, Role::CheckBox, Role::RadioButton, Role::Figure, Role::Image]
        {
            for node in harness.query_all_by_role(role) {
                let name = node.accesskit_node().label().unwrap_or_default();
                assert!(!name.is_empty() && !name.contains('_'), "{role:?} {name:?} in {view:?}");
                // A handle on a graph and a cell of the matrix stand for fields, which is how the keyboard gets to them.
                let is_a_control = !matches!(role, Role::Figure | Role::Image)
                    && !name.ends_with(" handle")
                    && !name.contains(") against ")
                    && !node.accesskit_node().is_disabled();
                assert!(
                    !is_a_control || node.accesskit_node().data().supports_action(Action::Focus),
                    "no keyboard for {name:?} in {view:?}"
                );
                assert!(role != Role::Image || !name.ends_with(". "), "the graph {name:?} in {view:?} says nothing");
            }
        }
        assert!(!harness.state().as_ref().unwrap().workspace().holds_work(), "looking changed something");
    }
}

#[test]
fn every_tool_opens_on_every_view_and_changes_nothing() {
    for view in every_view().iter().filter(|view| view.bench != Bench::Catalogs) {
        let mut harness = open(view, LAPTOP);
        for (tool, next) in [("Solve", None), ("Sensitivity", None), ("Sweep", None), ("Compare", Some("Pin this run"))]
        {
            for name in [tool].into_iter().chain(next) {
                harness.get_by_role_and_label(Role::Button, name).click();
                harness.run_steps(4);
            }
            assert!(harness.query_by_label(&format!("Close {tool}")).is_some(), "{tool} in {view:?}");
        }
        assert!(harness.state().as_ref().unwrap().workspace().document().changes().is_empty(), "{view:?}");
    }
}

#[test]
fn undo_takes_back_whatever_seeded_random_input_did() {
    for (seed, view) in (0..).zip(every_view()) {
        let (mut harness, mut random) = (open(&view, LAPTOP), Random::new(seed, 0));
        harness.step();
        let key = harness.state().as_ref().unwrap().workspace().draft_key().to_owned();
        (0..15).for_each(|_| _ = random_gesture(&mut harness, &mut random));
        (0..2).for_each(|_| harness.key_press(Key::Escape));
        harness.step();
        while harness.state().as_ref().unwrap().workspace().history().can_undo() {
            harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
            harness.step();
        }
        let workspace = harness.state().as_ref().unwrap().workspace();
        assert!(*workspace.document() == Document::new(workspace.stock()) || workspace.draft_key() != key, "{view:?}");
    }
}
