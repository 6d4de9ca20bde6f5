//! `vehicle.spec_sheet`: a real car's launch, through the road preset.

use super::findings::ladder_out_of_order;
use super::launch::{Metrics, measure};
use crate::catalog::{CatalogId, Catalogs};
use crate::document::{Edit, Owner};
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, SPEC_SHEET, Series};
use crate::quantity::{ordinal, round_to_digits};
use crate::{Problem, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shakedown_sim::declare::{Field, Record};
use shakedown_sim::vehicle::{Body, CurveKey, LaunchState, MOST_KEYS, RealCar, SheetKind, SpecSheet, Vehicle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inputs(pub SpecSheet);

impl Record for Inputs {
    fn fields() -> &'static [Field] {
        SpecSheet::fields()
    }
}

impl Default for Inputs {
    fn default() -> Self {
        let first = Catalogs::stock().get(CatalogId::RealCars).entry_at(0).values::<RealCar>();
        Self(first.expect("a catalog's entries are of its own type").sheet.clone())
    }
}

pub struct SheetLaunch;

impl Experiment for SheetLaunch {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Series<LaunchState>;

    fn listing() -> &'static Listing {
        &SPEC_SHEET
    }

    fn run(
        context: &mut Context,
        Inputs(sheet): &Inputs,
        trace: Option<&mut Self::Trace>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let drivetrain = sheet.drivetrain(context.rules()?);
        let measured = measure(&drivetrain, super::launch::least_s(context), trace);
        let (gear, gears) = (measured.top_speed.gear, sheet.gear_ratios.len());
        let mut findings = vec![Finding::note(
            "road_preset",
            "This is the road, not the game",
            "It has a clutch, a driver, rolling resistance and spinning parts. The game’s drivetrain has none of them.",
        )];
        if let Some(fault) = ladder_out_of_order(&sheet.gear_ratios) {
            findings.insert(0, fault);
        } else if measured.top_speed.speed_mps == 0.0 {
            findings.insert(
                0,
                Finding::warning("no_drive", "It never moves", "Its engine cannot overcome the rolling resistance."),
            );
        } else if gear + 1 < gears {
            findings.push(Finding::note(
                "overdrive",
                format!("Top speed comes in {} gear", ordinal(gear)),
                "The gears above it are too tall to gain speed.",
            ));
        }
        Ok(Outcome { metrics: measured.metrics, findings, hash: measured.hash })
    }
}

/// Gives a game vehicle the sheet's hardware, and the road's figures as its authored claims.
pub fn copy_onto(id: &str, vehicle: &Vehicle, sheet: &SpecSheet, on_the_road: &Metrics) -> Vec<Edit> {
    let (owner, tidy) = (Owner::entry(CatalogId::Vehicles, id), |value| round_to_digits(value, 4));
    let curve = sheet.curve();
    let (peak_nm, curve) =
        (curve.peak_nm(), if curve.points().len() > MOST_KEYS { curve.as_chaos_reads_it() } else { curve });
    let key =
        |&[rpm, nm]: &[f64; 2]| CurveKey { revs: tidy(rpm / sheet.redline_rpm), torque: tidy(nm / peak_nm.max(1e-9)) };
    let mut keys: Vec<_> = curve.points().iter().map(key).collect();
    keys.dedup_by_key(|key| key.revs);
    let body = match (sheet.kind, vehicle.body) {
        (SheetKind::Motorcycle, _) => Body::Motorcycle,
        (SheetKind::Car, kept @ (Body::SportsCar | Body::Truck)) => kept,
        (SheetKind::Car, _) => Body::Car,
    };
    let mut edits = vec![
        owner.set("body", body.key()),
        owner.set("mass_kg", sheet.mass_kg),
        owner.set("peak_torque_nm", peak_nm),
        owner.set("max_rpm", sheet.redline_rpm),
        owner.set("torque_curve", json::of(keys)),
        owner.set("forward_gears", sheet.gear_ratios.len()),
        owner.set("gear_ratios", sheet.gear_ratios.clone()),
        owner.set("final_drive", sheet.final_drive),
        owner.set("wheel_radius_m", sheet.tyre_radius_m),
        // Chaos takes the whole of width times height as the area, so the coefficient makes up the difference.
        owner.set(
            "drag_coefficient",
            tidy(sheet.drag_coefficient * sheet.frontal_area_m2 / (vehicle.width_m * vehicle.height_m)),
        ),
        owner.set("authored_top_speed_kmh", tidy(on_the_road.top_speed_kmh)),
        owner.set("authored_zero_to_60mph_s", on_the_road.zero_to_60mph_s.map(tidy)),
    ];
    edits.extend(["shift_up_rpm", "shift_down_rpm"].map(|key| owner.set(key, Value::Null)));
    edits
}
