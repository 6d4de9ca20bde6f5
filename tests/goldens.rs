//! The same file runs natively and in Chrome, so each hash in `goldens.json` must come out on both.
//! A hash only shows that nothing changed, so each stands beside facts worked out without the simulation.

use serde_json::Value;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::Context;
use shakedown_lab::experiment::gunnery::duel::Fight;
use shakedown_sim::combat::{Arena, Battle, Helm};
use shakedown_sim::hash::StateHash;
use shakedown_sim::netcode::{Model, rewind_every_tick};
use shakedown_tests::{assert_near, metric, run};
use std::cell::Cell;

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

/// A duel whose step also reads something that is not in its state, and so is not restored by a rewind.
struct Leaky {
    arena: Arena,
    steps: Cell<u32>,
}

impl Model for Leaky {
    type State = Battle;
    type Input = Option<Helm>;

    fn advance(&self, battle: &mut Battle, helms: &[Option<Helm>; 2]) {
        self.arena.advance(battle, helms);
        self.steps.update(|steps| steps + 1);
        if self.steps.get() == 500 {
            battle.ships[1].state.velocity_mps.y += 1e-12;
        }
    }

    fn hash(&self, battle: &Battle) -> StateHash {
        self.arena.hash(battle)
    }
}

#[test]
fn the_rewind_check_catches_a_model_that_leaks() {
    let fight = Fight::new(&mut Context::new(Catalogs::stock()), &Default::default()).unwrap();
    let leaky = Leaky { arena: fight.arena.clone(), steps: Cell::new(0) };
    let rewound = rewind_every_tick(&leaky, fight.begin(0), 8, |battle| (battle.tick < 600).then_some([None; 2]));
    // Ticks 1 to 7 take a step each and every later one takes nine, so step 500 falls in tick 62.
    assert_eq!(rewound.diverged_at, Some(62));
}
