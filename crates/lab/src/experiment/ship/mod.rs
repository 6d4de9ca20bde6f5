pub mod boarding;
pub mod by_hand;
pub mod clamp;
pub mod deck;
mod flight;
mod hull_findings;
pub mod hulls;
pub mod match_velocity;
pub mod transit;

pub use flight::{Flight, FlightSample};

use super::Context;
use crate::Problem;
use shakedown_sim::combat::damage::DamageRules;
use shakedown_sim::ship::{Health, Hull, Ship};

/// A hull as it flies, with whatever its damage has taken from the engine.
pub fn ship_of(context: &mut Context, id: &str) -> Result<Ship, Problem> {
    let (rules, hull): (_, &Hull) = (context.rules()?, context.entry("ship", id)?);
    let ship = Ship::new(hull, rules);
    // A whole hull does not read the damage rules, which keeps them out of its links.
    Ok(if hull.health == Health::WHOLE {
        ship
    } else {
        ship.with_thrust(context.rules::<DamageRules>()?.effects(&hull.health).thrust)
    })
}
