pub mod body_shop;
pub mod braking;
pub mod drive;
mod findings;
pub mod fleet;
pub mod gearing;
pub mod lap;
pub mod launch;
mod outing;
pub mod skidpad;
pub mod spec_sheet;
pub mod torque_keys;

pub use outing::{CarSample, Outing};

use super::Context;
use crate::Problem;
use shakedown_sim::vehicle::{Effective, Part, PartKind, Vehicle};

shakedown_sim::declare! {
    /// For experiments that ask for nothing more.
    pub struct OneVehicle {
        /// The vehicle, with the parts and the damage that it has.
        vehicle: String => "Vehicle".entry_of("vehicles");
    }
}

impl Default for OneVehicle {
    fn default() -> Self {
        Self { vehicle: "1947_sedan".into() }
    }
}

fn fitted_parts<'a>(context: &mut Context<'a>, vehicle: &Vehicle) -> Result<Vec<&'a Part>, Problem> {
    PartKind::ALL.iter().filter_map(|&slot| vehicle.part(slot)).map(|id| context.entry("vehicle", id)).collect()
}

/// The vehicle as it drives: with its parts and its damage.
pub fn effective_tuning<'a>(context: &mut Context<'a>, id: &str) -> Result<Effective<'a>, Problem> {
    let vehicle = context.entry("vehicle", id)?;
    Ok(Effective::new(vehicle, context.rules()?, &fitted_parts(context, vehicle)?))
}
