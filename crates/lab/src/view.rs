//! What the designer is looking at. It travels in drafts and links, but changing it is not an edit.

use crate::catalog::{CatalogId, Catalogs, Entry};
use crate::document::Document;
use crate::experiment::{self, Listing};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

shakedown_sim::choices! {
    #[derive(Default, Hash)]
    pub enum Bench {
        #[default]
        Flight = "flight" => "Flight",
        Gunnery = "gunnery" => "Gunnery",
        Vehicles = "vehicles" => "Vehicles",
        Horses = "horses" => "Horses",
        Catalogs = "catalogs" => "Catalogs",
    }
}

impl Bench {
    pub fn fed_by(catalog: CatalogId) -> Self {
        match catalog {
            CatalogId::Ships | CatalogId::FlightRules => Self::Flight,
            CatalogId::Weapons => Self::Gunnery,
            CatalogId::Vehicles | CatalogId::VehicleRules => Self::Vehicles,
            CatalogId::Horses | CatalogId::HorseRules => Self::Horses,
        }
    }

    /// The experiments that the bench draws; it opens on the first.
    pub fn experiments(self) -> Vec<&'static Listing> {
        match self {
            Self::Flight => vec![&experiment::TRANSIT, &experiment::FLIP_AND_BURN],
            Self::Gunnery => vec![&experiment::INTERCEPT],
            Self::Vehicles => vec![&experiment::LAUNCH],
            Self::Horses => vec![&experiment::STORY],
            Self::Catalogs => vec![],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub bench: Bench,
    /// The id of the experiment that each bench shows.
    pub experiments: BTreeMap<Bench, String>,
    /// The catalog open on the Catalogs tab.
    pub catalog: Option<CatalogId>,
    pub selected: BTreeMap<CatalogId, String>,
    /// Entries drawn beside the selected one.
    pub compared: BTreeSet<(CatalogId, String)>,
}

impl View {
    /// The experiment on screen. The Catalogs tab shows the figures of the bench that its catalog feeds.
    pub fn experiment(&self) -> &'static Listing {
        let bench = if self.bench == Bench::Catalogs { Bench::fed_by(self.open_catalog()) } else { self.bench };
        let offered = bench.experiments();
        let chosen = |listing: &&Listing| self.experiments.get(&self.bench).is_some_and(|id| id == listing.id);
        offered.iter().copied().find(chosen).unwrap_or(offered[0])
    }

    pub fn open_catalog(&self) -> CatalogId {
        self.catalog.unwrap_or(CatalogId::Ships)
    }

    /// The chosen entry; before a choice, or if it is gone, the experiments' default or else the first.
    pub fn selection<'a>(&self, catalogs: &'a Catalogs, id: CatalogId) -> &'a Arc<Entry> {
        let catalog = catalogs.get(id);
        let default = || {
            experiment::LISTINGS.iter().find_map(|listing| {
                let (key, _) = listing.entry_inputs().find(|(_, catalog)| *catalog == id)?;
                catalog.entry(listing.defaults()[key].as_str()?)
            })
        };
        self.selected.get(&id).and_then(|id| catalog.entry(id)).or_else(default).unwrap_or(catalog.entry_at(0))
    }

    /// The other entries to draw beside the selected one, in catalog order.
    pub fn compared_in<'a>(&self, catalogs: &'a Catalogs, id: CatalogId) -> Vec<&'a Arc<Entry>> {
        let selected = self.selection(catalogs, id).id();
        let others = self.compared.iter().filter(|(catalog, other)| *catalog == id && other != selected);
        others.filter_map(|(_, other)| catalogs.get(id).entry(other)).collect()
    }

    /// The document's inputs for an experiment, pointed at the selected entries.
    pub fn inputs(&self, document: &Document, listing: &Listing) -> Value {
        let mut inputs = document.inputs(listing).clone();
        for (key, catalog) in listing.entry_inputs() {
            inputs[key] = self.selection(&document.tuned, catalog).id().into();
        }
        inputs
    }
}
