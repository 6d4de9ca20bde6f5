//! An experiment is a pure function of the catalogs and its inputs. The page, the command line and links all
//! run the same ones.

pub mod campaign;
mod context;
mod finding;
pub mod gunnery;
pub mod horse;
mod listing;
pub mod pvp;
pub mod recording;
mod series;
pub mod ship;
pub mod statistics;
pub mod vehicle;

pub(crate) use context::StandIn;
pub use context::{Context, Read, Reads};
pub use finding::{Finding, Fix, Severity};
pub use listing::{Listing, Report};
pub use series::{Series, Timed};

use crate::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;
use shakedown_sim::declare::Record;
use shakedown_sim::hash::StateHash;

pub trait Experiment {
    type Inputs: Record + Default + Serialize + DeserializeOwned;
    type Metrics: Record + Serialize + DeserializeOwned;
    /// What a bench draws. It never affects the metrics or the hash.
    type Trace: Default;

    fn listing() -> &'static Listing;

    /// A caller that wants only the figures passes no trace, and pays for none.
    fn run(
        context: &mut Context,
        inputs: &Self::Inputs,
        trace: Option<&mut Self::Trace>,
    ) -> Result<Outcome<Self::Metrics>, Problem>;
}

#[derive(Clone, Debug)]
pub struct Outcome<Metrics> {
    pub metrics: Metrics,
    pub findings: Vec<Finding>,
    /// Of the simulation's state, so that a new metric leaves it as it was.
    pub hash: StateHash,
}

macro_rules! listings {
    ($($name:ident = $id:literal => $title:literal, $experiment:ty;)*) => {
        $(pub static $name: Listing = Listing::of::<$experiment>($id, $title);)*
        pub static LISTINGS: &[&Listing] = &[$(&$name),*];
    };
}

listings! {
    TRANSIT = "ship.transit" => "Transit", ship::transit::Transit;
    FLIP_AND_BURN = "ship.flip_and_burn" => "Match velocity", ship::match_velocity::MatchVelocity;
    FLY = "ship.fly" => "Fly it", ship::by_hand::ByHand;
    CLAMP = "ship.clamp" => "Clamp gate", ship::clamp::Clamp;
    BOARDING = "ship.boarding" => "Boarding", ship::boarding::Boarding;
    DECK = "ship.deck" => "On deck", ship::deck::Deck;
    HULLS = "ship.hulls" => "Hulls", ship::hulls::Hulls;
    INTERCEPT = "weapon.intercept" => "Lead solver", gunnery::intercept::Intercept;
    RANGE = "weapon.range" => "Range", gunnery::range::Range;
    SALVO = "weapon.salvo" => "Salvo", gunnery::salvo::Salvo;
    DAMAGE = "ship.damage" => "Damage", gunnery::damage::Damage;
    DUEL = "combat.duel" => "Duel", gunnery::duel::Duel;
    MATCHUP = "combat.matchup" => "Matrix", gunnery::matchup::Matchup;
    ROLLBACK = "combat.rollback" => "Rollback", gunnery::rollback::Rollback;
    REWIND = "combat.rewind" => "Rewind check", gunnery::rewind::Rewind;
    LAUNCH = "vehicle.launch" => "Drag strip", vehicle::launch::Launch;
    BRAKING = "vehicle.braking" => "Braking", vehicle::braking::Braking;
    SKIDPAD = "vehicle.skidpad" => "Skidpad", vehicle::skidpad::Skidpad;
    LAP = "vehicle.lap" => "Lap", vehicle::lap::Lap;
    DRIVE = "vehicle.drive" => "Drive it", vehicle::drive::Drive;
    BODY_SHOP = "vehicle.body_shop" => "Body shop", vehicle::body_shop::BodyShop;
    FLEET = "vehicle.fleet" => "Fleet", vehicle::fleet::Fleet;
    SPEC_SHEET = "vehicle.spec_sheet" => "Spec sheet", vehicle::spec_sheet::SheetLaunch;
    BOND = "horse.bond" => "Bond tier", horse::bond::Bond;
    STORY = "horse.story" => "Paddock", horse::story::Story;
    PACING = "horse.pacing" => "Pacing", horse::pacing::Pacing;
    MAPS = "horse.maps" => "Maps", horse::maps::Maps;
    GAITS = "horse.gaits" => "Breeds", horse::gaits::Gaits;
    STAKES = "horse.stakes" => "Stakes", horse::stakes::Stakes;
    WALK = "campaign.walk" => "Missions", campaign::walk::Walk;
    ENDING = "campaign.ending" => "Endings", campaign::ending::Resolve;
    REACH = "campaign.reach" => "Odds", campaign::reach::Reach;
    CREW = "campaign.crew" => "Crew", campaign::crew::Crew;
    MODES = "pvp.mode" => "Modes", pvp::mode::ModeCheck;
    RANKED = "pvp.ranked" => "Ranked", pvp::ranked::Ranked;
    BRACKET = "pvp.bracket" => "Pro Circuit", pvp::bracket::Bracket;
}
