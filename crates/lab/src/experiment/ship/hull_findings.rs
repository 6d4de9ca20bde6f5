//! What the game's flight model means for a hull, on any trip.

use super::hulls::{MISSION_S, Metrics};
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Finding};
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::Ship;

pub(super) fn hull_findings(context: &Context, id: &str, ship: &Ship) -> Vec<Finding> {
    let (mut findings, figures) = (Vec::new(), Metrics::of(ship));
    let mission_kg = libm::floor(ship.engine_kg_per_s * MISSION_S);
    if let Some(endurance_s) = ship.endurance_s().filter(|&seconds| seconds > MISSION_S) {
        let lasts = context.show(endurance_s, Unit::Seconds);
        let detail = format!("The tank lasts {lasts} at full burn, and a mission lasts 1 h.");
        let resize = Owner::entry(CatalogId::Ships, id).set("propellant_kg", mission_kg);
        findings.push(
            Finding::note("tank_outlasts_mission", "The tank outlasts any mission", detail)
                .fixed_by("Size the tank for 1 h", [resize]),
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
