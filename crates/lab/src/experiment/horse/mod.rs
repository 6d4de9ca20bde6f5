pub mod bond;
pub mod gaits;
pub mod maps;
pub mod pacing;
pub mod stakes;
pub mod step;
pub mod story;
mod telling;

use super::Context;
use crate::Problem;
use shakedown_sim::horse::Horse;

pub fn horse<'a>(context: &mut Context<'a>, breed: &str) -> Result<Horse<'a>, Problem> {
    Ok(Horse { breed: context.entry("breed", breed)?, rules: context.rules()? })
}
