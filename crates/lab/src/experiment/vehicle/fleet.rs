//! `vehicle.fleet`: every vehicle's launch, beside what its design claims.

use super::{effective_tuning, launch};
use crate::Problem;
use crate::catalog::{CatalogId, Entry};
use crate::experiment::{Context, Experiment, FLEET, Finding, Listing, Outcome};
use shakedown_sim::declare::Count;
use shakedown_sim::hash::StateHash;
use shakedown_sim::vehicle::{Body, Vehicle};
use std::sync::Arc;

/// So that an edit to a huge catalog still shows at once.
const MOST_VEHICLES: usize = 1000;
const CLAIM_TOLERANCE: f64 = 0.1;

shakedown_sim::declare! {
    #[derive(Default)]
    pub struct Inputs {}

    pub struct Metrics {
        /// Each is launched at full throttle through the game’s drivetrain.
        vehicles: Count => "Vehicles";
        /// Those whose top speed and 0–60 are both within 10% of what is authored.
        as_authored: Count => "As authored";
        /// Those more than 10% from their authored 0–60, or that never get there.
        sprints_missed: Count => "0–60 gaps";
        /// Those more than 10% from their authored top speed.
        top_speeds_missed: Count => "Top speed gaps";
    }
}

/// A simulated figure beside its authored one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub authored: Option<f64>,
    pub simulated: Option<f64>,
}

impl Claim {
    pub fn sprint(vehicle: &Vehicle, metrics: &launch::Metrics) -> Self {
        Self { authored: vehicle.authored_zero_to_60mph_s, simulated: metrics.zero_to_60mph_s }
    }

    pub fn top_speed(vehicle: &Vehicle, metrics: &launch::Metrics) -> Self {
        Self { authored: Some(vehicle.authored_top_speed_kmh), simulated: Some(metrics.top_speed_kmh) }
    }

    /// As a share of what is authored.
    pub fn gap(self) -> Option<f64> {
        Some(self.simulated? / self.authored? - 1.0).filter(|gap| gap.is_finite())
    }

    pub fn is_missed(self) -> bool {
        self.authored.is_some_and(|authored| {
            self.simulated.is_none_or(|simulated| (simulated - authored).abs() > CLAIM_TOLERANCE * authored)
        })
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub entry: Arc<Entry>,
    pub sprint: Claim,
    pub top_speed: Claim,
    pub metrics: launch::Metrics,
}

impl Row {
    pub fn is_as_authored(&self) -> bool {
        !self.sprint.is_missed() && !self.top_speed.is_missed()
    }
}

pub struct Fleet;

impl Experiment for Fleet {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Vec<Row>;

    fn listing() -> &'static Listing {
        &FLEET
    }

    fn run(context: &mut Context, _: &Inputs, trace: Option<&mut Vec<Row>>) -> Result<Outcome<Metrics>, Problem> {
        let catalog = context.whole(CatalogId::Vehicles);
        let (mut rows, mut hash) = (Vec::new(), StateHash::default());
        for entry in catalog.entries().take(MOST_VEHICLES) {
            let effective = effective_tuning(context, entry.id())?;
            let launch::Measured { metrics, hash: launched, .. } =
                launch::measure(&effective.drivetrain(), launch::least_s(context), None);
            let (sprint, top_speed) =
                (Claim::sprint(effective.base, &metrics), Claim::top_speed(effective.base, &metrics));
            rows.push(Row { entry: entry.clone(), sprint, top_speed, metrics });
            hash = hash.whole(launched.bits());
        }
        let count = |counts: fn(&Row) -> bool| Count(rows.iter().filter(|row| counts(row)).count() as u32);
        let metrics = Metrics {
            vehicles: count(|_| true),
            as_authored: count(Row::is_as_authored),
            sprints_missed: count(|row| row.sprint.is_missed()),
            top_speeds_missed: count(|row| row.top_speed.is_missed()),
        };
        let mut findings = findings(&rows);
        if catalog.entries().len() > MOST_VEHICLES {
            let detail = format!(
                "The catalog has {}, and this view launches the first {MOST_VEHICLES}.",
                catalog.entries().len()
            );
            findings.insert(0, Finding::warning("fleet_cut_short", "Not every vehicle is here", detail));
        }
        trace.into_iter().for_each(|trace| *trace = std::mem::take(&mut rows));
        Ok(Outcome { metrics, findings, hash })
    }
}

fn findings(rows: &[Row]) -> Vec<Finding> {
    let on_the_road = |row: &Row| {
        row.entry.values().is_some_and(|vehicle: &Vehicle| {
            matches!(vehicle.body, Body::Car | Body::SportsCar | Body::Truck | Body::Motorcycle)
        })
    };
    let kinds = [
        (
            true,
            "road_claims_missed",
            "road vehicles",
            "Open one on the drag strip to see what holds it back, or what makes it too quick.",
        ),
        (
            false,
            "other_claims_missed",
            "others",
            "The game drives them all as wheeled vehicles, with no lift, buoyancy or rolling resistance.",
        ),
    ];
    let findings = kinds.into_iter().filter_map(|(road, id, noun, why)| {
        let group: Vec<_> = rows.iter().filter(|row| on_the_road(row) == road).collect();
        let missed: Vec<_> = group.iter().filter(|row| !row.is_as_authored()).map(|row| row.entry.name()).collect();
        let (names, more) = (missed[..missed.len().min(6)].join(", "), if missed.len() > 6 { " and more" } else { "" });
        (!missed.is_empty()).then(|| {
            Finding::warning(
                id,
                format!("{} of {} {noun} miss a claim", missed.len(), group.len()),
                format!("{names}{more}. {why}"),
            )
        })
    });
    findings.collect()
}
