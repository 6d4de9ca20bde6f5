//! `ship.hulls`: what the game's flight model gives each hull.

use crate::Problem;
use crate::catalog::{CatalogId, Entry};
use crate::experiment::{Context, Experiment, Finding, HULLS, Listing, Outcome};
use shakedown_sim::TICK_S;
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::ship::rcs::{Slew, manual_flip_s};
use shakedown_sim::ship::{Hull, Ship};
use std::sync::Arc;

pub(super) const MISSION_S: f64 = 3600.0;
const MOST_HULLS: usize = 200;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull that the metrics are of. The findings are of them all.
        ship: String => "Ship".entry_of("ships");
    }

    #[derive(Copy)]
    pub struct Metrics {
        /// How long a full tank lasts at full throttle.
        endurance_s: Option<f64> => "Endurance".unit(Unit::Seconds);
        /// All the speed that a full tank can add. The game’s acceleration does not rise as the tank empties.
        delta_v_mps: Option<f64> => "Delta-v".unit(Unit::MetresPerSecond);
        /// A half turn at the turn rate, which the autopilot takes as a speed limit.
        autopilot_flip_s: f64 => "Autopilot flip".unit(Unit::Seconds);
        /// A half turn from rest to rest, with the turn rate taken as an acceleration.
        manual_flip_s: f64 => "Flip by hand".unit(Unit::Seconds);
        /// At full throttle.
        burn_kg_per_s: f64 => "Burns".unit(Unit::KilogramsPerSecond);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { ship: "corvette".into() }
    }
}

impl Metrics {
    pub(super) fn of(ship: &Ship) -> Self {
        Self {
            endurance_s: ship.endurance_s(),
            delta_v_mps: ship.endurance_s().map(|seconds| seconds * ship.acceleration_mps2),
            autopilot_flip_s: Slew::new(ship).flip_ticks() as f64 * TICK_S,
            manual_flip_s: manual_flip_s(ship),
            burn_kg_per_s: ship.engine_kg_per_s,
        }
    }
}

pub struct Hulls;

impl Experiment for Hulls {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Vec<(Arc<Entry>, Metrics)>;

    fn listing() -> &'static Listing {
        &HULLS
    }

    fn run(
        context: &mut Context,
        inputs: &Inputs,
        trace: Option<&mut Self::Trace>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let metrics = Metrics::of(&super::ship_of(context, &inputs.ship)?);
        let mut rows = Vec::new();
        for entry in context.whole(CatalogId::Ships).entries().take(MOST_HULLS) {
            rows.push((entry.clone(), Metrics::of(&super::ship_of(context, entry.id())?)));
        }
        let mass_kg = |row: &&(Arc<Entry>, Metrics)| row.0.values().map_or(0.0, |hull: &Hull| hull.dry_mass_kg);
        let by_mass = |a: &&_, b: &&_| mass_kg(a).total_cmp(&mass_kg(b));

        let mut findings = Vec::new();
        if let Some((light, heavy)) = rows
            .iter()
            .min_by(by_mass)
            .zip(rows.iter().max_by(by_mass))
            .filter(|(light, heavy)| heavy.1.burn_kg_per_s < light.1.burn_kg_per_s)
        {
            let [light_name, heavy_name] =
                [light, heavy].map(|row| format!("{} {}", context.show(mass_kg(&row), Unit::Kilograms), row.0.name()));
            let share = context.show(heavy.1.burn_kg_per_s / light.1.burn_kg_per_s, Unit::Share);
            findings.push(Finding::warning(
                "mass_ignored",
                "Propellant use ignores mass",
                format!(
                    "The {heavy_name} burns {share} of what the {light_name} does, because only the engine’s G counts."
                ),
            ));
        }
        let can_run_dry: Vec<_> = rows
            .iter()
            .filter(|row| row.1.endurance_s.is_some_and(|seconds| seconds <= MISSION_S))
            .map(|row| row.0.name())
            .collect();
        if can_run_dry.len() < rows.len() {
            let who = if can_run_dry.is_empty() {
                "No hull".to_owned()
            } else {
                format!("Only the {}", can_run_dry[..can_run_dry.len().min(6)].join(", "))
            };
            findings.push(Finding::warning(
                "tanks_outlast_missions",
                format!("{who} can empty its tank in an hour"),
                "That is how long the game’s missions are, so for the others propellant is no limit.",
            ));
        }
        let hash = rows.iter().fold(StateHash::default(), |hash, row| {
            hash.number(row.1.delta_v_mps.unwrap_or(0.0)).number(row.1.manual_flip_s)
        });
        if let Some(trace) = trace {
            *trace = rows;
        }
        Ok(Outcome { metrics, findings, hash })
    }
}
