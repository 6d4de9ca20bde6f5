//! The same file runs natively and in Chrome, so each hash in `goldens.json` must come out on both.
//! A hash only shows that nothing changed, so each stands beside facts worked out without the simulation.

use serde_json::Value;
use shakedown_tests::{assert_near, metric, run};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn every_golden_has_its_facts_and_its_hash() {
    let goldens: Vec<Value> = serde_json::from_str(include_str!("goldens.json")).unwrap();
    let mut changed = Vec::new();
    for golden in &goldens {
        let report = run(golden["experiment"].as_str().unwrap(), golden["inputs"].clone());
        for (key, fact) in golden["facts"].as_object().unwrap() {
            match (fact["about"].as_f64(), fact["within"].as_f64()) {
                (Some(about), Some(within)) => assert_near(metric(&report, key), about, within),
                _ => assert_eq!(&report.metrics[key], fact, "{}", golden["name"]),
            }
        }
        if golden["hash"] != report.hash {
            changed.push(format!("{} is now {}", golden["name"], report.hash));
        }
    }
    assert!(changed.is_empty(), "{changed:#?}");
    for listing in shakedown_lab::experiment::LISTINGS {
        assert!(goldens.iter().any(|golden| golden["experiment"] == listing.id), "{} has no golden", listing.id);
    }
}
