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
    /// The experiments that the bench draws; it opens on the first.
    pub fn experiments(self) -> Vec<&'static Listing> {
        match self {
            Self::Flight => vec![
                &experiment::TRANSIT,
                &experiment::FLIP_AND_BURN,
                &experiment::FLY,
                &experiment::BOARDING,
                &experiment::DECK,
                &experiment::HULLS,
            ],
            Self::Gunnery => vec![
                &experiment::RANGE,
                &experiment::INTERCEPT,
                &experiment::SALVO,
                &experiment::DAMAGE,
                &experiment::DUEL,
                &experiment::MATCHUP,
                &experiment::ROLLBACK,
            ],
            Self::Vehicles => vec![
                &experiment::LAUNCH,
                &experiment::BRAKING,
                &experiment::SKIDPAD,
                &experiment::LAP,
                &experiment::DRIVE,
                &experiment::BODY_SHOP,
                &experiment::FLEET,
                &experiment::SPEC_SHEET,
            ],
            Self::Horses => vec![
                &experiment::STORY,
                &experiment::PACING,
                &experiment::MAPS,
                &experiment::GAITS,
                &experiment::STAKES,
            ],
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
    /// The experiment on screen. The Catalogs tab shows the figures of one that its catalog feeds.
    pub fn experiment(&self) -> &'static Listing {
        let offered = self.bench.experiments();
        let chosen =
            offered.iter().find(|listing| self.experiments.get(&self.bench).is_some_and(|id| id == listing.id));
        chosen.or(offered.first()).copied().unwrap_or(match self.open_catalog() {
            CatalogId::Ships | CatalogId::FlightRules => &experiment::TRANSIT,
            CatalogId::Weapons => &experiment::INTERCEPT,
            CatalogId::TorpedoRules => &experiment::SALVO,
            CatalogId::DamageRules => &experiment::DAMAGE,
            CatalogId::DuelRules => &experiment::DUEL,
            CatalogId::Horses | CatalogId::HorseRules | CatalogId::HorseClips => &experiment::STORY,
            CatalogId::Routines => &experiment::PACING,
            CatalogId::RealCars | CatalogId::RoadRules => &experiment::SPEC_SHEET,
            _ => &experiment::LAUNCH,
        })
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
        for (key, lender) in listing.borrowed_inputs() {
            inputs[key] = self.inputs(document, lender);
        }
        inputs
    }
}
