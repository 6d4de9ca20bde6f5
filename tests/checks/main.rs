//! The native checks of the rules and the lab, in one binary because each binary costs a link.
#![cfg(not(target_arch = "wasm32"))]

mod aboard;
mod batches;
mod body_shop;
mod campaign;
mod catalogs;
mod causes;
mod curves;
mod damage;
mod declarations;
mod drafts;
mod duels;
mod editing;
mod examples;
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
mod pvp;
mod quantities;
mod range;
mod review;
mod road_preset;
mod salvo;
mod ship_steps;
mod solve_for;
mod solver_precision;
mod stored_formats;
mod studies;
mod tables;
mod targets;
mod transit;
mod undo;
mod untidy_tables;
mod variants;
mod written_files;

use proptest::test_runner::{Config, RngSeed};
use shakedown_lab::batch::{Batch, Job, Task, Worker};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::{Document, Edit, Owner};
use shakedown_lab::exchange::{Choices, Import, Preview};
use shakedown_lab::experiment::Listing;
use shakedown_lab::tools::{Scenario, Tunable};
use shakedown_lab::view::View;
use shakedown_lab::workspace::{Loaded, Workspace};

/// Property tests try the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

fn stock_text(id: CatalogId) -> &'static str {
    str::from_utf8(id.stock_bytes()).unwrap()
}

fn stock() -> Document {
    Document::new(Catalogs::stock())
}

#[track_caller]
fn preview_of(document: &Document, bytes: impl AsRef<[u8]>, choices: &Choices) -> Preview {
    Import::read(bytes.as_ref()).unwrap().preview(document, &View::default(), choices)
}

/// Opens a file and accepts its preview, unless that has an error.
fn import(workspace: &mut Workspace, bytes: impl AsRef<[u8]>) -> Result<(), String> {
    if let Loaded::Import(import) = workspace.load_file(bytes.as_ref()).map_err(|problem| problem.to_string())? {
        let preview = import.preview(workspace.document(), &workspace.view, &Choices::default());
        preview.faults.first().map_or(Ok(()), |fault| Err(fault.to_string()))?;
        workspace.replace_document(preview.result.ok_or("It asks a question.")?);
        workspace.end_gesture();
    }
    Ok(())
}

/// Every run's result, in order.
fn results<T: serde::de::DeserializeOwned>(catalogs: &Catalogs, task: Task) -> Vec<T> {
    let (job, mut worker) = (Job::new(&Batch::of(catalogs, task)), Worker::default());
    while let Some(part) = job.next_part() {
        job.finish(part.clone(), &worker.run(job.order(), part));
    }
    job.take_results().into_iter().map(|(_, result)| serde_json::from_value(result).unwrap()).collect()
}

fn scenario(experiment: &str, inputs: serde_json::Value) -> Scenario {
    Scenario::new(Listing::find(experiment).unwrap(), inputs).unwrap()
}

#[track_caller]
fn tunables(scenario: &Scenario, names: &[&str]) -> Vec<Tunable> {
    let all = Tunable::all(Catalogs::stock(), scenario).unwrap();
    names.iter().map(|name| Tunable::find(&all, name).unwrap()).collect()
}

fn corvette() -> Owner {
    Owner::entry(CatalogId::Ships, "corvette")
}

fn sedan() -> Owner {
    Owner::entry(CatalogId::Vehicles, "1947_sedan")
}

#[track_caller]
fn tuned(edits: &[Edit]) -> Catalogs {
    stock().edited(edits).unwrap().tuned
}
