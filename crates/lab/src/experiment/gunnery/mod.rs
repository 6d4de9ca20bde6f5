//! The experiments of the Gunnery bench, and what they share.

pub mod damage;
pub mod duel;
mod history;
pub mod intercept;
pub mod matchup;
pub mod range;
pub mod rewind;
pub mod rollback;
pub mod salvo;

pub use history::History;

use crate::Problem;
use crate::experiment::Context;
use shakedown_sim::combat::{Arena, Arm, Armoury, Doctrine, Fit};

/// Fights use the guns with the ids `pdc` and `railgun`.
pub fn armoury(context: &mut Context) -> Result<Armoury, Problem> {
    let (pdc, railgun) = (*context.entry("", Arm::Pdc.key())?, *context.entry("", Arm::Railgun.key())?);
    Ok(Armoury { pdc, railgun, torpedo: *context.rules()? })
}

/// Each ship is the input that names it, its id and its doctrine.
fn arena(context: &mut Context, ships: &[(&str, &str, Doctrine)]) -> Result<Arena, Problem> {
    let (armoury, flight) = (armoury(context)?, context.rules()?);
    let fits =
        ships.iter().map(|&(input, id, doctrine)| Ok(Fit::new(context.entry(input, id)?, flight, &armoury, doctrine)));
    let fits = fits.collect::<Result<_, Problem>>()?;
    let (damage, rules) = (Clone::clone(context.rules()?), Clone::clone(context.rules()?));
    Ok(Arena { fits, armoury, flight: flight.clone(), damage, rules })
}
