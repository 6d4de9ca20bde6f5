//! A horse as a file: its breed, its bond and its belongings.

use crate::document::{Document, Owner};
use crate::experiment::STORY;
use crate::experiment::horse::story::Companion;
use crate::{Problem, json};
use serde_json::{Value, json};

const VERSION: u32 = 1;
const MARK: &str = "shakedown_horse";

pub fn write(breed: &str, horse: &Companion) -> String {
    json::write(&json::as_typed(json!({ MARK: VERSION, "breed": breed, "horse": horse })))
}

pub(crate) fn is_one(file: &Value) -> bool {
    !file[MARK].is_null()
}

/// The document with this horse at the start of its story, and the id of its breed.
pub(crate) fn apply<'a>(file: &'a Value, document: &Document) -> Result<(Document, &'a str), Problem> {
    json::check_version(&file[MARK], VERSION)?;
    let breed = file["breed"].as_str().ok_or_else(|| Problem::new("It names no breed.").at("breed"))?;
    document.tuned.entry(crate::catalog::CatalogId::Horses, breed).map_err(|problem| problem.at("breed"))?;
    // Checked here, as the story would fill a gap with its own default and so make up belongings.
    let report = crate::record::validate(<Companion as shakedown_sim::declare::Record>::fields(), &file["horse"]);
    report.problems.into_iter().next().map_or(Ok(()), Err)?;
    Ok((document.edited(&[Owner::Inputs(&STORY).set("start", file["horse"].clone())])?, breed))
}
