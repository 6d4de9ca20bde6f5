//! The native checks of the rules and the lab, in one binary because each binary costs a link.
#![cfg(not(target_arch = "wasm32"))]

mod aboard;
mod batches;
mod body_shop;
mod catalogs;
mod damage;
mod declarations;
mod drafts;
mod duels;
mod fleet;
mod flip_and_burn;
mod handling;
mod horse_nerve;
mod horses;
mod intercept;
mod launch;
mod links;
mod pacing;
mod planner;
mod quantities;
mod range;
mod road_preset;
mod salvo;
mod ship_steps;
mod solver_precision;
mod stored_formats;
mod transit;
mod undo;
mod variants;

use proptest::test_runner::{Config, RngSeed};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::{Document, Edit, Owner};

/// Property tests try the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

fn corvette() -> Owner {
    Owner::entry(CatalogId::Ships, "corvette")
}

fn sedan() -> Owner {
    Owner::entry(CatalogId::Vehicles, "1947_sedan")
}

#[track_caller]
fn tuned(edits: &[Edit]) -> Catalogs {
    Document::new(Catalogs::stock()).edited(edits).unwrap().tuned
}
