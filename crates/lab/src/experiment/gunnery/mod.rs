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
mod torpedo_miss;

pub use history::History;

use crate::Problem;
use crate::experiment::Context;
use crate::experiment::Finding;
use crate::quantity::digits;
use shakedown_sim::combat::{Arena, Arm, Armoury, Doctrine, Fit};
use shakedown_sim::combat::{Battle, MOST_ROUNDS_IN_FLIGHT};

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

fn crowding(end: &Battle) -> Option<Finding> {
    end.was_crowded.then(|| {
        let most = digits(MOST_ROUNDS_IN_FLIGHT as f64, 1);
        let detail = format!("The sandbox follows {most} at once, and the guns wait for room. Faster rounds or a shorter range would free them.");
        Finding::warning("too_many_rounds", "Too many rounds are in flight", detail)
    })
}
