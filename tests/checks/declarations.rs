//! What must hold for every declared field and every experiment, whichever are added later.

use crate::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::{Document, Owner};
use shakedown_lab::experiment::{Context, LISTINGS, Listing};
use shakedown_lab::record::{Leaf, leaves, validate};
use shakedown_sim::declare::Kind;

fn owners() -> Vec<Owner> {
    let entries = CatalogId::ALL.iter().map(|&id| Owner::entry(id, Catalogs::stock().get(id).entry_at(0).id()));
    entries.chain(LISTINGS.iter().map(|&listing| Owner::Inputs(listing))).collect()
}

fn numbers(document: &Document, owner: &Owner) -> Vec<Leaf> {
    let mut all = leaves(owner.fields(), &document.effective(owner).unwrap());
    all.retain(|leaf| matches!(leaf.field.kind, Kind::Number(_)));
    all
}

#[test]
fn every_number_has_a_tooltip_limits_and_a_slider_inside_them() {
    let document = Document::new(Catalogs::stock());
    for leaf in owners().iter().flat_map(|owner| numbers(&document, owner)) {
        let scale = leaf.field.scale().unwrap();
        assert!(leaf.doc.ends_with('.') && !leaf.label.contains('_'), "{}", leaf.path);
        assert!(scale.limits.start().abs().max(scale.limits.end().abs()) < 1e15, "{}", leaf.path);
        assert!(
            scale.limits.contains(scale.slider.start()) && scale.limits.contains(scale.slider.end()),
            "{}",
            leaf.path
        );
    }
}

#[test]
fn bad_inputs_are_refused_by_name() {
    for (experiment, inputs, expected) in [
        ("ship.transit", json!({ "distance_m": -5 }), "Distance must be at least 0 m, not −5 m. (field distance_m)"),
        (
            "ship.transit",
            json!({ "distance_m": "far" }),
            "Distance must be a number, not the text “far”. (field distance_m)",
        ),
        ("ship.transit", json!({ "distance_m": null }), "Distance is missing. (field distance_m)"),
        ("ship.transit", json!({ "distanse_m": 5 }), "ship.transit has no input “distanse_m”."),
        ("ship.transit", json!({ "ship": "yacht" }), "It has skiff, corvette, frigate, asterion. (field ship)"),
        ("ship.transit", json!([1]), "Expected a JSON object, not a list."),
        ("ship.flip_and_burn", json!({ "velocity_mps": [1, 2] }), "must have 3 items, not 2. (field velocity_mps)"),
        ("ship.flip_and_burn", json!({ "velocity_mps": [1, 1e300, 0] }), "Start velocity Y must be at most"),
        ("horse.story", json!({ "steps": [{ "action": "feed", "x": 1 }] }), "no input “steps.0.x”"),
        ("ship.warp", json!({}), "There is no experiment “ship.warp”."),
    ] {
        let refusal = Listing::find(experiment).and_then(|listing| listing.run(Catalogs::stock(), inputs)).unwrap_err();
        assert!(refusal.to_string().contains(expected), "{refusal}");
    }
}

fn all_finite(value: &Value) -> bool {
    // JSON writes what is not finite as null, so a null inside a list, or in a required metric, gives it away.
    value.as_array().is_none_or(|items| items.iter().all(|item| !item.is_null()))
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn every_experiment_gives_sound_metrics_with_tunables_at_their_hard_limits(
        listing in prop::sample::select(LISTINGS), picks in prop::collection::vec((any::<prop::sample::Index>(), any::<bool>()), 1..9),
    ) {
        let mut document = Document::new(Catalogs::stock());
        let mut context = Context::new(Catalogs::stock());
        listing.run_in(&mut context, json!({})).unwrap();
        let read = context.into_reads().entries.into_iter().take(3).map(|read| Owner::entry(read.catalog, read.entry.id()));
        let places: Vec<_> = read.chain([Owner::Inputs(listing)]).flat_map(|owner| numbers(&document, &owner).into_iter().map(move |leaf| (owner.clone(), leaf))).collect();
        for (pick, high) in picks.into_iter().filter(|_| !places.is_empty()) {
            let (owner, leaf) = pick.get(&places);
            let limits = &leaf.field.scale().unwrap().limits;
            let edit = owner.set(leaf.path.clone(), *if high { limits.end() } else { limits.start() });
            document = document.edited(&[edit]).unwrap_or(document);
        }
        let report = listing.run(&document.tuned, document.inputs(listing).clone()).unwrap();
        let problems = validate((listing.metrics)(), &report.metrics).problems;
        prop_assert!(problems.is_empty(), "{problems:?}");
        prop_assert!(report.metrics.as_object().unwrap().values().all(all_finite));
        let wording = format!("{:?}", report.findings);
        prop_assert!(!wording.contains("NaN") && !wording.contains(" inf"), "{wording}");
    }
}
