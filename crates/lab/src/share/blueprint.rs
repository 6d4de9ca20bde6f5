//! A tuned car as a file: the vehicle with nothing left to inherit, its parts, and its handling checksum.

use crate::catalog::{CatalogId, Catalogs, RULES_ID};
use crate::document::{Document, Owner, without};
use crate::experiment::Context;
use crate::experiment::vehicle::effective_tuning;
use crate::{Problem, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shakedown_sim::vehicle::handling::Chassis;

const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Blueprint {
    /// The format's version.
    shakedown_blueprint: u32,
    checksum: String,
    vehicle: Value,
    parts: Vec<Value>,
    /// What the checksum was taken under. Loading checks against these and does not apply them.
    rules: Value,
}

#[derive(Debug)]
pub struct Applied {
    pub document: Document,
    pub vehicle_id: String,
    /// False where the document's own vehicle rules make the car handle otherwise than it did when saved.
    pub handles_the_same: bool,
}

fn checksum(catalogs: &Catalogs, id: &str) -> Result<String, Problem> {
    Ok(effective_tuning(&mut Context::new(catalogs), id)?.checksum().to_string())
}

/// All that handling depends on, the rules' share included, which the checksum leaves out.
fn chassis(catalogs: &Catalogs, id: &str) -> Result<Chassis, Problem> {
    Ok(Chassis::new(&effective_tuning(&mut Context::new(catalogs), id)?))
}

impl Blueprint {
    pub fn of(catalogs: &Catalogs, id: &str) -> Result<Self, Problem> {
        let record = |catalog, id| catalogs.entry(catalog, id).map(|entry| without(entry.record(), &["inherits"]));
        let parts =
            catalogs.entry(CatalogId::Vehicles, id)?.fitted_parts().map(|(_, part)| record(CatalogId::Parts, part));
        Ok(Self {
            shakedown_blueprint: VERSION,
            checksum: checksum(catalogs, id)?,
            vehicle: record(CatalogId::Vehicles, id)?,
            parts: parts.collect::<Result<_, _>>()?,
            rules: record(CatalogId::VehicleRules, RULES_ID)?,
        })
    }

    pub fn is_one(file: &Value) -> bool {
        !file["shakedown_blueprint"].is_null()
    }

    pub fn from_json(file: &Value) -> Result<Self, Problem> {
        json::check_nesting(file)?;
        json::check_version(&file["shakedown_blueprint"], VERSION)?;
        Self::deserialize(file).map_err(|error| Problem::new(format!("It is damaged: {error}.")))
    }

    /// Makes the document's vehicle of the same id this car, or adds it.
    pub fn apply(&self, document: &Document) -> Result<Applied, Problem> {
        let id = self.vehicle["id"].as_str().unwrap_or_default();
        let mut with_parts = document.clone();
        with_parts.tuned.put(CatalogId::Parts, self.parts.clone())?;
        let mut as_saved = with_parts.tuned.clone();
        as_saved.put(CatalogId::Vehicles, [self.vehicle.clone()])?;
        let added = as_saved.clone();
        as_saved.put(CatalogId::VehicleRules, [self.rules.clone()])?;
        if checksum(&as_saved, id)? != self.checksum {
            return Err(Problem::new(
                "Its figures do not give its handling checksum, so it was altered after it was saved.",
            )
            .at("checksum"));
        }

        let mut applied = with_parts;
        if document.tuned.get(CatalogId::Vehicles).entry(id).is_some() {
            // Field by field, so that a variant goes on inheriting what the blueprint leaves as it was.
            let (owner, fields) = (Owner::entry(CatalogId::Vehicles, id), CatalogId::Vehicles.fields());
            let keys = fields.iter().map(|field| field.key).filter(|&key| key != "inherits");
            applied = applied.edited(&keys.map(|key| owner.set(key, self.vehicle[key].clone())).collect::<Vec<_>>())?;
        } else {
            applied.tuned = added;
        }
        applied.tuned.check_fitted_parts()?;
        Ok(Applied {
            handles_the_same: chassis(&applied.tuned, id)? == chassis(&as_saved, id)?,
            vehicle_id: id.to_owned(),
            document: applied,
        })
    }
}
