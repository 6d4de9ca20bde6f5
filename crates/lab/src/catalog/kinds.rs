//! Which catalogs there are, and the rules of each that span several fields.

use super::{Catalogs, Entry, RULES_ID};
use crate::quantity::UnitSystem;
use crate::{Problem, json};
use serde::de::DeserializeOwned;
use serde_json::Value;
use shakedown_sim::campaign::{CampaignRules, Ending, Faction, Mission, StationRole};
use shakedown_sim::combat::DuelRules;
use shakedown_sim::combat::damage::DamageRules;
use shakedown_sim::declare::{Field, ItemNames, Record, Unit};
use shakedown_sim::horse::{Breed, Clip, HorseRules, Routine, Tier};
use shakedown_sim::pvp::{Arena, CircuitRules, Mode, RankedRules, Season, Team};
use shakedown_sim::ship::{FlightRules, Hull, HullRecipe};
use shakedown_sim::vehicle::{Effective, MeshGroup, Part, RadioProfile, RealCar, RoadRules, Vehicle, VehicleRules};
use shakedown_sim::weapon::{TorpedoRules, Weapon};
use std::any::Any;
use std::sync::LazyLock;

/// The typed values of one catalog's entries.
pub trait EntryType: Record + DeserializeOwned + Any + Send + Sync {
    const CATALOG: CatalogId;
}

/// What the declaration of single fields cannot say.
trait WholeEntry {
    fn conflict(&self) -> Option<Problem> {
        None
    }

    /// Writes in the values that the entry leaves to be derived.
    fn derive(&self, _catalogs: &Catalogs, _record: &mut Value) {}
}

shakedown_sim::declare! {
    pub struct Identity {
        /// How files, links and scripts refer to it. If you change it, whatever refers to it here follows.
        id: String => "Id".group("Identity").not_inherited();
        /// What the page calls it.
        name: String => "Name".group("Identity").not_inherited();
        /// The id of another entry, whose values this one has unless it sets its own.
        inherits: Option<String> => "Variant of".not_inherited();
        /// Numbers that a designer has checked against the game. One counts for as long as its field has that value.
        confirmed: Option<Vec<Confirmation>> => "Confirmed"
            .items(ItemNames::Numbered("Confirmed number"), 0..=1000).not_inherited();
    }

    pub struct Confirmation {
        field: String => "field";
        value: f64 => "value";
    }
}

macro_rules! catalogs {
    ($($variant:ident = $key:literal => $label:literal, $type:ty;)*) => {
        shakedown_sim::choices! {
            #[derive(Hash)]
            pub enum CatalogId { $($variant = $key => $label,)* }
        }

        $(impl EntryType for $type {
            const CATALOG: CatalogId = CatalogId::$variant;
        })*

        impl CatalogId {
            pub fn fields(self) -> &'static [Field] {
                static FIELDS: LazyLock<Vec<Vec<Field>>> =
                    LazyLock::new(|| vec![$([Identity::fields(), <$type>::fields()].concat()),*]);
                &FIELDS[self as usize]
            }

            pub(crate) fn resolve(self, record: &Value) -> Result<Box<dyn Any + Send + Sync>, Problem> {
                match self {
                    $(Self::$variant => resolve::<$type>(record),)*
                }
            }

            /// The entry with every derived value written in.
            pub fn effective(self, entry: &Entry, catalogs: &Catalogs) -> Value {
                let mut record = entry.record().clone();
                match self {
                    $(Self::$variant => entry.values::<$type>().map(|values| values.derive(catalogs, &mut record)),)*
                };
                record
            }
        }
    };
}

catalogs! {
    Ships = "ships" => "Ships", Hull;
    FlightRules = "flight_rules" => "Flight rules", FlightRules;
    HullRecipes = "hull_recipes" => "Hull recipes", HullRecipe;
    Weapons = "weapons" => "Weapons", Weapon;
    TorpedoRules = "torpedo_rules" => "Torpedo", TorpedoRules;
    DamageRules = "damage_rules" => "Damage rules", DamageRules;
    DuelRules = "duel_rules" => "Duel rules", DuelRules;
    Vehicles = "vehicles" => "Vehicles", Vehicle;
    VehicleRules = "vehicle_rules" => "Vehicle rules", VehicleRules;
    Parts = "parts" => "Parts", Part;
    Meshes = "meshes" => "Vehicle meshes", MeshGroup;
    RadioProfiles = "radio_profiles" => "Radio profiles", RadioProfile;
    RealCars = "real_cars" => "Real cars", RealCar;
    RoadRules = "road_rules" => "Road rules", RoadRules;
    Horses = "horses" => "Horses", Breed;
    HorseRules = "horse_rules" => "Horse rules", HorseRules;
    HorseClips = "horse_clips" => "Horse clips", Clip;
    Routines = "routines" => "Player routines", Routine;
    Missions = "missions" => "Missions", Mission;
    Factions = "factions" => "Factions", Faction;
    Endings = "endings" => "Endings", Ending;
    CampaignRules = "campaign_rules" => "Campaign rules", CampaignRules;
    Stations = "stations" => "Crew stations", StationRole;
    Modes = "modes" => "PvP modes", Mode;
    Arenas = "arenas" => "Arenas", Arena;
    Seasons = "seasons" => "Seasons", Season;
    RankedRules = "ranked_rules" => "Ranked rules", RankedRules;
    Teams = "teams" => "Teams", Team;
    CircuitRules = "circuit_rules" => "Circuit rules", CircuitRules;
}

impl CatalogId {
    pub fn stock_bytes(self) -> &'static [u8] {
        shakedown_catalogs::file(self.key())
    }

    /// A catalog of rules has the one entry [`RULES_ID`].
    pub fn holds_rules(self) -> bool {
        self.key().ends_with("_rules")
    }
}

fn resolve<T: EntryType + WholeEntry>(record: &Value) -> Result<Box<dyn Any + Send + Sync>, Problem> {
    let values = T::deserialize(record).map_err(|error| Problem::new(format!("It cannot be read: {error}.")))?;
    match values.conflict() {
        Some(problem) => Err(problem),
        None => Ok(Box::new(values)),
    }
}

impl WholeEntry for FlightRules {}
impl WholeEntry for Weapon {}
impl WholeEntry for TorpedoRules {}
impl WholeEntry for DamageRules {}
impl WholeEntry for DuelRules {}
impl WholeEntry for VehicleRules {}
impl WholeEntry for RadioProfile {}
impl WholeEntry for RealCar {}
impl WholeEntry for RoadRules {}
impl WholeEntry for Breed {}
impl WholeEntry for Routine {}
impl WholeEntry for Mission {}
impl WholeEntry for Faction {}
impl WholeEntry for Ending {}
impl WholeEntry for StationRole {}
impl WholeEntry for Mode {}
impl WholeEntry for Arena {}
impl WholeEntry for Season {}
impl WholeEntry for RankedRules {}
impl WholeEntry for Team {}
impl WholeEntry for CircuitRules {}
impl WholeEntry for HullRecipe {}
impl WholeEntry for Clip {}
impl WholeEntry for MeshGroup {}

impl WholeEntry for CampaignRules {
    fn derive(&self, _: &Catalogs, record: &mut Value) {
        record["most_players"] = self.session_size().into();
    }
}

impl WholeEntry for Part {
    fn conflict(&self) -> Option<Problem> {
        (self.colour.is_some() && self.rgb().is_none())
            .then(|| Problem::new("Colour must be # and six hex digits, as in #1f6feb.").at("colour"))
    }
}

impl WholeEntry for Hull {
    fn conflict(&self) -> Option<Problem> {
        (self.least_crew.0 > self.most_crew.0)
            .then(|| Problem::new("Least crew must not be more than most crew.").at("least_crew"))
    }
}

impl WholeEntry for Vehicle {
    fn conflict(&self) -> Option<Problem> {
        let before = self.torque_curve.windows(2).position(|pair| pair[1].revs <= pair[0].revs)?;
        let message = format!("Key {} revs must be above those of key {}.", before + 2, before + 1);
        Some(Problem::new(message).at(format!("torque_curve.{}.revs", before + 1)))
    }

    fn derive(&self, catalogs: &Catalogs, record: &mut Value) {
        let Some(rules) = catalogs.values(RULES_ID) else { return };
        let effective = Effective::bare(self, rules);
        let gearbox = effective.gearbox();
        record["drag_coefficient"] = effective.undamaged_drag_coefficient().into();
        record["differential"] = effective.differential().key().into();
        record["gear_ratios"] = json::of(gearbox.ratios());
        record["idle_rpm"] = self.idle_rpm.unwrap_or(effective.idle_rpm()).into();
        record["shift_time_s"] = gearbox.shift_time_s.into();
        record["shift_up_rpm"] = gearbox.shift_up_rpm[0].into();
        record["shift_down_rpm"] = gearbox.shift_down_rpm.into();
    }
}

impl WholeEntry for HorseRules {
    fn derive(&self, _: &Catalogs, record: &mut Value) {
        record["hurries_from"] = self.hurrying_tier().key().into();
    }

    fn conflict(&self) -> Option<Problem> {
        let pair = Tier::ALL.windows(2).find(|pair| self.threshold_xp(pair[1]) <= self.threshold_xp(pair[0]))?;
        let named =
            |tier: Tier| format!("{} ({})", tier.label(), UnitSystem::Metric.show(self.threshold_xp(tier), Unit::Xp));
        let message = format!("{} must take more XP than {}.", named(pair[1]), named(pair[0]));
        Some(Problem::new(message).at(format!("thresholds.{}_xp", pair[1].key())))
    }
}
