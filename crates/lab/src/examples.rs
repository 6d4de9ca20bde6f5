//! Worked examples: each a question, the run that answers it, and the answer in that run's own figures.

use crate::Problem;
use crate::catalog::{CatalogId, Catalogs};
use crate::document::{Document, Edit, Owner};
use crate::experiment::{self, Listing};
use crate::quantity::UnitSystem;
use crate::record::Leaf;
use crate::tools::Scenario;
use crate::view::View;
use serde_json::{Value, json};

pub struct Example {
    pub question: &'static str,
    pub experiment: &'static Listing,
    inputs: Value,
    edits: Vec<Edit>,
    /// A metric's path in braces stands for its value.
    answer: &'static str,
}

impl Example {
    pub fn all() -> Vec<Self> {
        let example =
            |question, experiment, inputs, answer| Self { question, experiment, inputs, edits: Vec::new(), answer };
        let tuning = |catalog, id, key: &str, value: f64, example| Self {
            edits: vec![Owner::entry(catalog, id).set(key, value)],
            ..example
        };
        vec![
            example(
                "Why does a ship flip before halfway?",
                &experiment::TRANSIT,
                json!({}),
                "It drifts on while it turns. A Corvette going 100 km starts its flip at {flip_at_m}, and arrives in {duration_s}.",
            ),
            example(
                "How long is a trip across the Belt?",
                &experiment::TRANSIT,
                json!({ "distance_m": 149_597_870_700.0 }),
                "A Corvette takes {duration_s} over 1 AU, as its tank limits it to {peak_speed_mps}.",
            ),
            tuning(
                CatalogId::Ships,
                "corvette",
                "propellant_kg",
                1170.0,
                example(
                    "What would make propellant matter?",
                    &experiment::TRANSIT,
                    json!({}),
                    "A 1,170 kg tank lasts {endurance_s}, so even 100 km needs a coast and takes {duration_s}.",
                ),
            ),
            example(
                "Can a railgun be dodged?",
                &experiment::RANGE,
                json!({ "range_m": 50_000, "crossing_mps": 0, "evasion": "burning" }),
                "At 50 km a Corvette moves {dodge_m} in the slug’s {time_s}. It would have to clear {lethal_m}.",
            ),
            example(
                "How many torpedoes get through?",
                &experiment::SALVO,
                json!({}),
                "Of 16 fired at a Corvette, {leakers} leak. Its guns have {exposed_s} to work with.",
            ),
            example(
                "What does a bad line do to a duel?",
                &experiment::ROLLBACK,
                json!({ "latency_ms": 200 }),
                "With 200 ms each way, the game stands still for {frozen} of the time.",
            ),
            tuning(
                CatalogId::Vehicles,
                "1947_sedan",
                "forward_gears",
                4.0,
                example(
                    "Would a fourth gear help the 1947 Sedan?",
                    &experiment::LAUNCH,
                    json!({}),
                    "With four it reaches 60 mph in {zero_to_60mph_s}, and tops out at {top_speed_kmh}. The grey ghost has three.",
                ),
            ),
            example(
                "Do the vehicles do what their designs say?",
                &experiment::FLEET,
                json!({}),
                "Of {vehicles}, {as_authored} are within 10% on both top speed and 0–60.",
            ),
            example(
                "How long does a horse take to bond?",
                &experiment::PACING,
                json!({}),
                "A casual player takes {bonded_s}. One who exploits the rules takes {exploit_s}.",
            ),
            example(
                "Which threat throws a new rider?",
                &experiment::MAPS,
                json!({ "tier": "wild", "threat": 50, "gunfire": true }),
                "A threat of 50 with gunfire gives a Wild horse a panic of {panic}. The result: {reaction}.",
            ),
            example(
                "Can every ending be reached?",
                &experiment::REACH,
                json!({}),
                "There is a path to {endings_reachable} of them. Of seeded players, {no_ending} get none.",
            ),
            example(
                "Does it pay to stall a ranked match?",
                &experiment::RANKED,
                json!({}),
                "A win in 60 s earns {points}. Waiting would add {stalling_pays}.",
            ),
        ]
    }

    /// As a piece of work of its own, with the question and its answer as the note.
    pub fn open(&self, stock: &Catalogs, units: UnitSystem) -> Result<(Document, View), Problem> {
        let mut view = View::default();
        let mut document = self.scenario()?.load(&Document::new(stock).edited(&self.edits)?, &mut view)?;
        document.note = format!("{}\n{}", self.question, self.answer(stock, units)?);
        Ok((document, view))
    }

    pub fn answer(&self, stock: &Catalogs, units: UnitSystem) -> Result<String, Problem> {
        let (metrics, _) = self.scenario()?.metrics(&Document::new(stock).edited(&self.edits)?.tuned)?;
        let figure = |path: &str| {
            let leaf = Leaf::at((self.experiment.metrics)(), path)
                .ok_or_else(|| Problem::new(format!("There is no figure {path}.")))?;
            Ok(leaf.show(leaf.path.get(&metrics), units))
        };
        self.answer
            .split(['{', '}'])
            .enumerate()
            .map(|(index, part)| if index % 2 == 0 { Ok(part.to_owned()) } else { figure(part) })
            .collect()
    }

    fn scenario(&self) -> Result<Scenario, Problem> {
        Scenario::new(self.experiment, self.inputs.clone())
    }
}
