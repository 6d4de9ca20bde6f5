//! What the designer is looking at. It travels in drafts and links, but changing it is not an edit.

use crate::catalog::{CatalogId, Catalogs, Entry};
use crate::document::Document;
use crate::experiment::{self, Listing};
use crate::record::Leaf;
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
        Campaign = "campaign" => "Campaign",
        Catalogs = "catalogs" => "Catalogs",
    }
}

impl Bench {
    /// The Catalogs tab, for an experiment that no bench draws.
    pub fn showing(listing: &Listing) -> Self {
        Self::ALL.iter().copied().find(|bench| bench.experiments().contains(&listing)).unwrap_or(Self::Catalogs)
    }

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
            Self::Campaign => vec![
                &experiment::WALK,
                &experiment::ENDING,
                &experiment::REACH,
                &experiment::CREW,
                &experiment::MODES,
                &experiment::RANKED,
                &experiment::BRACKET,
            ],
            Self::Catalogs => vec![],
        }
    }
}

impl CatalogId {
    /// The bench that draws what its entries do.
    pub fn bench(self) -> Bench {
        Bench::showing(self.experiment())
    }

    /// The experiment that its sheet's simulated figures come from.
    pub fn compared_by(self) -> &'static Listing {
        if self == Self::Horses { &experiment::GAITS } else { self.experiment() }
    }

    pub fn simulated_figures(self) -> Vec<Leaf> {
        let paths: &[&str] = match self {
            Self::Ships => &["duration_s", "propellant_used_kg"],
            Self::Weapons => &["time_s"],
            Self::Vehicles => &["zero_to_60mph_s", "top_speed_kmh"],
            Self::Horses => &["gallop.range_m", "gallop.sustained_kmh"],
            _ => &[],
        };
        paths.iter().filter_map(|path| Leaf::at((self.compared_by().metrics)(), path)).collect()
    }

    /// The experiment that shows best what an entry's values do.
    pub fn experiment(self) -> &'static Listing {
        match self {
            Self::Ships | Self::FlightRules | Self::HullRecipes => &experiment::TRANSIT,
            Self::Weapons => &experiment::INTERCEPT,
            Self::TorpedoRules => &experiment::SALVO,
            Self::DamageRules => &experiment::DAMAGE,
            Self::DuelRules => &experiment::DUEL,
            Self::Horses | Self::HorseRules | Self::HorseClips => &experiment::STORY,
            Self::Routines => &experiment::PACING,
            Self::Missions | Self::Factions | Self::Endings | Self::CampaignRules => &experiment::REACH,
            Self::Stations => &experiment::CREW,
            Self::Modes | Self::Arenas | Self::Seasons => &experiment::MODES,
            Self::RankedRules => &experiment::RANKED,
            Self::Teams | Self::CircuitRules => &experiment::BRACKET,
            Self::RealCars | Self::RoadRules => &experiment::SPEC_SHEET,
            Self::Vehicles | Self::VehicleRules | Self::Parts | Self::Meshes | Self::RadioProfiles => {
                &experiment::LAUNCH
            }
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
        chosen.or(offered.first()).copied().unwrap_or(self.open_catalog().experiment())
    }

    pub fn show(&mut self, listing: &Listing) {
        self.bench = Bench::showing(listing);
        self.experiments.insert(self.bench, listing.id.to_owned());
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

    /// With a choice for every entry that its bench runs, so that it stays on them when another view moves on.
    #[must_use]
    pub fn with_its_entries_named(&self, catalogs: &Catalogs) -> Self {
        let picked = self.bench.experiments().into_iter().flat_map(Listing::entry_inputs);
        let selected = picked.map(|(_, id)| (id, self.selection(catalogs, id).id().to_owned())).collect();
        Self { selected, ..self.clone() }
    }

    pub(crate) fn follow_rename(&mut self, catalog: CatalogId, old: &str, new: &str) {
        self.selected.get_mut(&catalog).filter(|id| *id == old).into_iter().for_each(|id| new.clone_into(id));
        if self.compared.remove(&(catalog, old.to_owned())) {
            self.compared.insert((catalog, new.to_owned()));
        }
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
