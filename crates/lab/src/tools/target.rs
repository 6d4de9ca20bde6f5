//! Design intents: a figure, the scenario that it is taken in, and the values that it may have.

use super::Scenario;
use crate::catalog::Catalogs;
use crate::problem::quoted;
use crate::quantity::{UnitSystem, round_to_digits};
use crate::record::{FieldPath, Leaf};
use crate::{Problem, json};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use shakedown_sim::declare::Unit;
use std::sync::Arc;

/// What the file calls itself, as a catalog's does.
pub const TARGETS_KEY: &str = "targets";
const VERSION: u32 = 1;
const MOST_TARGETS: usize = 500;

/// Both ends count as inside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub least: Option<f64>,
    pub most: Option<f64>,
}

impl Bounds {
    pub fn about(value: f64, margin: f64) -> Self {
        let [least, most] = [value - margin.abs(), value + margin.abs()].map(|end| Some(round_to_digits(end, 12)));
        Self { least, most }
    }

    /// Within 0.1%, for a value that is asked for without a margin.
    pub fn near(value: f64) -> Self {
        Self::about(value, 0.001 * value)
    }

    /// Within 0.5%, for a figure that is to stay as it is.
    pub fn holding(value: f64) -> Self {
        Self::about(value, 0.005 * value)
    }

    /// A figure with no value is outside any bounds.
    pub fn hold(self, value: Option<f64>) -> bool {
        value.is_some_and(|value| {
            self.least.is_none_or(|least| value >= least) && self.most.is_none_or(|most| value <= most)
        })
    }

    pub fn describe(self, unit: Unit, units: UnitSystem) -> String {
        Self::words([self.least, self.most].map(|end| end.map(|end| units.show(end, unit))))
    }

    pub(crate) fn words(ends: [Option<String>; 2]) -> String {
        match ends {
            [Some(least), Some(most)] if least == most => least,
            [Some(least), Some(most)] => format!("{least} to {most}"),
            [Some(least), None] => format!("at least {least}"),
            [None, most] => format!("at most {}", most.unwrap_or_default()),
        }
    }

    pub fn checked(self) -> Result<Self, Problem> {
        match (self.least, self.most) {
            (None, None) => Err(Problem::new("It needs a least value, a most, or both.").at("least")),
            (Some(least), Some(most)) if least > most => {
                Err(Problem::new("Its least value is above its most.").at("least"))
            }
            _ => Ok(self),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    #[serde(flatten)]
    pub scenario: Scenario,
    pub figure: FieldPath,
    #[serde(flatten)]
    pub bounds: Bounds,
    /// Kept and saved again, such as a studio's remark.
    #[serde(flatten)]
    pub unread: serde_json::Map<String, Value>,
}

// Bounds are finite.
impl Eq for Target {}

impl Target {
    pub fn new(scenario: Scenario, figure: FieldPath, bounds: Bounds) -> Result<Self, Problem> {
        scenario.experiment.figure(figure.as_str()).map_err(|problem| problem.at("figure"))?;
        let scenario = Scenario::new(scenario.experiment, scenario.inputs)?;
        Ok(Self { scenario, figure, bounds: bounds.checked()?, unread: serde_json::Map::new() })
    }

    pub fn leaf(&self) -> Leaf {
        let listing = self.scenario.experiment;
        listing.figure(self.figure.as_str()).unwrap_or_else(|_| Leaf::root(&(listing.metrics)()[0]))
    }

    /// Such as "0–60 mph: 13.8 s to 14.2 s".
    pub fn describe(&self, units: UnitSystem) -> String {
        format!("{}: {}", self.leaf().label, self.bounds.describe(self.leaf().unit(), units))
    }

    /// Whether the two are about the same thing, whatever they ask of it.
    pub fn is_on(&self, scenario: &Scenario, figure: &FieldPath) -> bool {
        self.figure == *figure && self.scenario == *scenario
    }

    pub fn measure(&self, catalogs: &Catalogs) -> Result<Option<f64>, Problem> {
        Ok(self.figure.get(&self.scenario.metrics(catalogs)?.0).as_f64())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Targets(Arc<Vec<Target>>);

impl std::ops::Deref for Targets {
    type Target = [Target];

    fn deref(&self) -> &[Target] {
        &self.0
    }
}

impl Targets {
    pub fn is_one(file: &Value) -> bool {
        file["catalog"].as_str().is_some_and(|key| key.trim().eq_ignore_ascii_case(TARGETS_KEY))
    }

    pub fn from_file(file: &Value) -> Result<Self, Problem> {
        json::check_version(&file["version"], VERSION)?;
        let targets = Self::from_entries(&file["entries"])?;
        // Unread, such a key would leave the target holding whatever the figure does.
        for (key, number) in
            targets.iter().zip(1..).flat_map(|(target, number)| target.unread.keys().map(move |key| (key, number)))
        {
            let meant = match &*key.to_lowercase() {
                "input" | "inputs" => "inputs",
                "min" | "minimum" | "least" | "at_least" => "least",
                "max" | "maximum" | "most" | "at_most" => "most",
                _ => continue,
            };
            return Err(Problem::new(format!(
                "Target {number}: Nothing reads {}. Write it as “{meant}”.",
                quoted(key)
            )));
        }
        Ok(targets)
    }

    pub(crate) fn from_entries(entries: &Value) -> Result<Self, Problem> {
        json::check_nesting(entries)?;
        let list = entries.as_array().ok_or_else(|| Problem::new("It must have a list of entries.").at("entries"))?;
        let read = |(entry, number): (&Value, u32)| {
            let read = Target::deserialize(entry).map_err(|error| Problem::new(format!("It cannot be read: {error}.")));
            let checked = read.and_then(|read| {
                Ok(Target { unread: read.unread, ..Target::new(read.scenario, read.figure, read.bounds)? })
            });
            checked.map_err(|problem| problem.within(&format!("Target {number}")))
        };
        Self::of(list.iter().take(MOST_TARGETS + 1).zip(1..).map(read).collect::<Result<_, _>>()?)
    }

    pub(crate) fn of(targets: Vec<Target>) -> Result<Self, Problem> {
        if targets.len() > MOST_TARGETS {
            return Err(Problem::new(format!("There can be at most {MOST_TARGETS} targets.")));
        }
        Ok(Self(Arc::new(targets)))
    }

    pub(crate) fn entries(&self) -> Value {
        json::as_typed(json::of(&self.0))
    }

    pub fn to_text(&self) -> String {
        json::write(&json!({ "catalog": TARGETS_KEY, "version": VERSION, "entries": self.entries() }))
    }

    pub fn on(&self, scenario: &Scenario, figure: &FieldPath) -> Option<&Target> {
        self.iter().find(|target| target.is_on(scenario, figure))
    }

    /// It takes the place of one that is on the same thing.
    pub fn with(&self, target: Target) -> Result<Self, Problem> {
        let mut all = self.to_vec();
        match all.iter_mut().find(|other| other.is_on(&target.scenario, &target.figure)) {
            Some(other) => other.bounds = target.bounds,
            None => all.push(target),
        }
        Self::of(all)
    }

    #[must_use]
    pub fn without(&self, target: &Target) -> Self {
        Self(Arc::new(self.iter().filter(|other| !other.is_on(&target.scenario, &target.figure)).cloned().collect()))
    }
}
