//! Figures as a function of a few tunables. A point costs one run, and resolves only the entries that it changes.

use super::{Scenario, Tunable};
use crate::catalog::{CatalogId, Catalogs, Entry};
use crate::document::Owner;
use crate::experiment::{Context, StandIn};
use crate::record::FieldPath;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shakedown_sim::declare::Scale;
use std::cell::OnceCell;
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// The first is the one on screen, and only its inputs can be tunables.
    scenarios: Vec<Scenario>,
    /// Each with the index of its scenario.
    figures: Vec<(usize, FieldPath)>,
    pub tunables: Vec<Tunable>,
}

impl Study {
    pub fn new(scenario: Scenario, tunables: Vec<Tunable>) -> Self {
        Self { scenarios: vec![scenario], figures: Vec::new(), tunables }
    }

    /// Adds a figure of the scenario on screen.
    #[must_use]
    pub fn of(mut self, figure: FieldPath) -> Self {
        self.figures.push((0, figure));
        self
    }

    /// Adds a figure of a scenario with inputs of its own, as a target has.
    #[must_use]
    pub fn of_other(mut self, scenario: &Scenario, figure: FieldPath) -> Self {
        let moves_inputs = self.tunables.iter().any(|tunable| tunable.owner.catalog().is_none());
        let known = self.scenarios.iter().enumerate().skip(moves_inputs.into()).find(|(_, other)| *other == scenario);
        self.figures.push((known.map_or(self.scenarios.len(), |(index, _)| index), figure));
        self.scenarios.extend(known.is_none().then(|| scenario.clone()));
        self
    }

    /// Whether its results stand at the same places as the other's, whatever their values.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let same_tunables = self.tunables.len() == other.tunables.len()
            && self.tunables.iter().zip(&other.tunables).all(|(a, b)| a.is(b));
        same_tunables && self.figures == other.figures && self.scenarios[0].experiment == other.scenarios[0].experiment
    }

    fn read_in(&self, catalogs: &Catalogs) -> HashSet<(CatalogId, String)> {
        let runs = self.scenarios.iter().filter_map(|scenario| scenario.first_trial().metrics(catalogs).ok());
        runs.flat_map(|(_, reads)| reads.entries).map(|read| (read.catalog, read.entry.id().to_owned())).collect()
    }

    pub fn on<'a>(&'a self, catalogs: &'a Catalogs) -> Rig<'a> {
        let mut rig = Rig {
            study: self,
            catalogs,
            inputs: self.scenarios[0].inputs.clone(),
            entries: IndexMap::new(),
            read: OnceCell::new(),
            dials: Vec::new(),
        };
        for tunable in &self.tunables {
            let places = match &tunable.owner {
                Owner::Entry(catalog, id) => rig.hold_heirs(*catalog, id, tunable),
                Owner::Inputs(listing) => {
                    let lent = self.scenarios[0].experiment.borrowed_inputs().find(|(_, lender)| lender == listing);
                    let path = FieldPath::from(lent.map_or("", |(key, _)| key)).then(&tunable.path);
                    vec![Place { entry: None, stored: path.get(&rig.inputs).clone(), path }]
                }
            };
            rig.dials.push(Dial { scale: tunable.scale(), start: tunable.value, now: tunable.value, places });
        }
        rig
    }
}

/// A study, ready to be run at many points.
pub struct Rig<'a> {
    study: &'a Study,
    catalogs: &'a Catalogs,
    inputs: Value,
    entries: IndexMap<(CatalogId, &'a str), Value>,
    /// What the scenarios read, once a tunable has variants to choose among.
    read: OnceCell<HashSet<(CatalogId, String)>>,
    dials: Vec<Dial>,
}

struct Dial {
    scale: Scale,
    start: f64,
    now: f64,
    places: Vec<Place>,
}

struct Place {
    /// Nothing for the inputs.
    entry: Option<usize>,
    path: FieldPath,
    /// Null for a derived value, which goes on following others until it is moved.
    stored: Value,
}

impl<'a> Rig<'a> {
    /// The entry, and the variants that take this value from it and that a scenario reads.
    fn hold_heirs(&mut self, catalog: CatalogId, id: &str, tunable: &Tunable) -> Vec<Place> {
        let root = tunable.leaf().root;
        let is_heir = |entry: &'a Entry| {
            let up = |entry: &&'a Entry| {
                entry.parent().filter(|_| root.inherited && entry.own().get(root.key).is_none()).map(|parent| &**parent)
            };
            std::iter::successors(Some(entry), up).any(|entry| entry.id() == id)
        };
        let is_read = |entry: &Entry| {
            self.read.get_or_init(|| self.study.read_in(self.catalogs)).contains(&(catalog, entry.id().to_owned()))
        };
        let heirs =
            self.catalogs.get(catalog).entries().filter(|entry| is_heir(entry) && (entry.id() == id || is_read(entry)));
        let heirs = Vec::from_iter(heirs);
        let place = |entry: &'a std::sync::Arc<Entry>| {
            let held = self.entries.entry((catalog, entry.id()));
            let index = held.index();
            held.or_insert_with(|| entry.record().clone());
            Place { entry: Some(index), path: tunable.path.clone(), stored: tunable.path.get(entry.record()).clone() }
        };
        heirs.into_iter().map(place).collect()
    }

    /// The figures with the tunables at these values. A figure is empty where it has no value, and all are where the
    /// values are not valid together.
    pub fn at(&mut self, values: &[f64]) -> Vec<Option<f64>> {
        let mut figures = vec![None; self.study.figures.len()];
        let Some(stand_ins) = self.stand_ins(values) else { return figures };
        for (index, scenario) in self.study.scenarios.iter().enumerate() {
            let mut wanted =
                figures.iter_mut().zip(&self.study.figures).filter(|(_, figure)| figure.0 == index).peekable();
            if wanted.peek().is_some() {
                let inputs = if index == 0 { &self.inputs } else { &scenario.inputs };
                let report =
                    scenario.experiment.run_complete(&mut Context::for_metrics(self.catalogs, &stand_ins), inputs);
                let metrics = report.map(|report| report.metrics).unwrap_or_default();
                wanted.for_each(|(slot, (_, path))| *slot = path.get(&metrics).as_f64());
            }
        }
        figures
    }

    fn stand_ins(&mut self, values: &[f64]) -> Option<Vec<StandIn<'a>>> {
        for (dial, &value) in self.dials.iter_mut().zip(values).filter(|(dial, value)| dial.now != **value) {
            if value != dial.start
                && (!dial.scale.limits.contains(&value) || (dial.scale.whole && value.fract() != 0.0))
            {
                return None;
            }
            dial.now = value;
            for place in &dial.places {
                let record = place.entry.map_or(&mut self.inputs, |held| &mut self.entries[held]);
                place.path.set(record, if value == dial.start { place.stored.clone() } else { value.into() });
            }
        }
        self.entries.iter().map(|((catalog, id), record)| Some((*id, catalog.resolve(record).ok()?))).collect()
    }
}
