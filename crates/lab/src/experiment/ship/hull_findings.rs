//! What the game's flight model means for a hull, on any trip.

use super::hulls::{MISSION_S, Metrics};
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Finding};
use crate::json;
use shakedown_sim::STANDARD_GRAVITY_MPS2;
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::{Health, Hull, Ship};

pub(super) fn hull_findings(context: &mut Context, id: &str, ship: &Ship, mission_s: Option<f64>) -> Vec<Finding> {
    let (mut findings, figures) = (Vec::new(), Metrics::of(ship));
    let whole_mps2 = context.entry("ship", id).map_or(0.0, |hull: &Hull| hull.main_engine_g * STANDARD_GRAVITY_MPS2);
    if ship.acceleration_mps2 < whole_mps2 {
        let detail =
            format!("It has {} of its thrust.", context.show(ship.acceleration_mps2 / whole_mps2, Unit::Share));
        let repair = Owner::entry(CatalogId::Ships, id).set("health", json::of(Health::WHOLE));
        findings.push(
            Finding::warning("engine_damaged", "Damage has cut its thrust", detail)
                .fixed_by("Repair the ship", [repair]),
        );
    }
    let mission_s = mission_s.unwrap_or(MISSION_S);
    let (mission_kg, mission) = (libm::floor(ship.engine_kg_per_s * mission_s), context.show(mission_s, Unit::Seconds));
    if let Some(endurance_s) = ship.endurance_s().filter(|&seconds| seconds > mission_s) {
        let lasts = context.show(endurance_s, Unit::Seconds);
        let detail = format!("The tank lasts {lasts} at full burn, and a mission lasts {mission}.");
        let resize = Owner::entry(CatalogId::Ships, id).set("propellant_kg", mission_kg);
        findings.push(
            Finding::note("tank_outlasts_mission", "The tank outlasts a mission", detail)
                .fixed_by(format!("Size the tank for {mission}"), [resize]),
        );
    }
    findings.push(Finding::note(
        "dry_mass_unused",
        "Dry mass has no effect",
        "The game sets acceleration and propellant use from the engine’s G alone, so a heavy, slow hull burns \
         less than a light, quick one.",
    ));
    let [by_autopilot, by_hand] =
        [figures.autopilot_flip_s, figures.manual_flip_s].map(|seconds| context.show(seconds, Unit::Seconds));
    findings.push(Finding::note(
        "two_flip_times",
        format!("A flip takes {by_autopilot}, or {by_hand} by hand"),
        "The autopilot reads the turn rate as a speed limit, and manual flight reads it as an acceleration.",
    ));
    findings
}
