//! `horse.gaits`: how far and how fast a breed goes at each gait.

use crate::Problem;
use crate::catalog::{CatalogId, Entry};
use crate::experiment::{Context, Experiment, Finding, GAITS, Listing, Outcome};
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::horse::{Gait, Horse};
use shakedown_sim::vehicle::KMH_PER_MPS;
use std::sync::Arc;

const MOST_BREEDS: usize = 200;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The breed that the metrics are of.
        breed: String => "Breed".entry_of("horses");
    }

    #[derive(Copy)]
    pub struct Going {
        /// While it has the stamina.
        speed_kmh: f64 => "speed".unit(Unit::KilometresPerHour);
        /// How far a fresh horse goes before it must walk. There is no limit to a gait that costs nothing.
        range_m: Option<f64> => "range".unit(Unit::Metres);
        /// The mean speed of a spent horse that walks whenever it must.
        sustained_kmh: f64 => "sustained".unit(Unit::KilometresPerHour);
    }

    #[derive(Copy)]
    pub struct Metrics {
        walk: Going => "Walk";
        trot: Going => "Trot";
        canter: Going => "Canter";
        gallop: Going => "Gallop";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { breed: "quarter_horse".into() }
    }
}

impl Metrics {
    fn of(horse: Horse) -> Self {
        let going = |gait| Going {
            speed_kmh: horse.speed_mps(gait) * KMH_PER_MPS,
            range_m: horse.range_m(gait),
            sustained_kmh: horse.sustained_mps(gait) * KMH_PER_MPS,
        };
        Self {
            walk: going(Gait::Walk),
            trot: going(Gait::Trot),
            canter: going(Gait::Canter),
            gallop: going(Gait::Gallop),
        }
    }

    pub fn at(&self, gait: Gait) -> Going {
        [self.walk, self.trot, self.canter, self.gallop][gait as usize]
    }
}

pub struct Gaits;

impl Experiment for Gaits {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Vec<(Arc<Entry>, Metrics)>;

    fn listing() -> &'static Listing {
        &GAITS
    }

    fn run(
        context: &mut Context,
        inputs: &Inputs,
        trace: Option<&mut Self::Trace>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let horse = super::horse(context, &inputs.breed)?;
        let metrics = Metrics::of(horse);
        if let Some(trace) = trace {
            let breeds = context.whole(CatalogId::Horses).entries().take(MOST_BREEDS);
            *trace = breeds
                .filter_map(|entry| Some((entry.clone(), Metrics::of(Horse { breed: entry.values()?, ..horse }))))
                .collect();
        }
        let sustained = |gait: Gait| metrics.at(gait).sustained_kmh;
        let best =
            Gait::ALL.iter().copied().max_by(|&a, &b| sustained(a).total_cmp(&sustained(b))).unwrap_or(Gait::Gallop);
        let title = format!("On a long ride, the {} is fastest", best.key());
        let detail = format!(
            "It averages {} with the walking that it takes. A breed’s stamina adds to its range, and not to that.",
            context.show(sustained(best), Unit::KilometresPerHour)
        );
        let hash = Gait::ALL.iter().fold(StateHash::default(), |hash, &gait| {
            hash.number(sustained(gait)).number(metrics.at(gait).range_m.unwrap_or(-1.0))
        });
        Ok(Outcome { metrics, findings: vec![Finding::note("best_sustained_gait", title, detail)], hash })
    }
}
