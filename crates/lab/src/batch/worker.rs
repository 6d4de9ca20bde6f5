//! The far end of a job: text in, text out.

use super::{Grid, Part};
use crate::Problem;
use crate::catalog::Catalogs;
use crate::experiment::Listing;
use crate::share::Snapshot;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    pub experiment: String,
    pub catalogs: Snapshot,
    pub grid: Grid,
}

/// It keeps the last order, as the next part is most often of the same job.
#[derive(Default)]
pub struct Worker {
    last: Option<Prepared>,
}

struct Prepared {
    text: String,
    listing: &'static Listing,
    catalogs: Catalogs,
    grid: Grid,
}

impl Worker {
    /// The reply for [`Job::finish`](super::Job::finish).
    pub fn run(&mut self, order: &str, part: Part) -> String {
        serde_json::to_string(&self.metrics(order, part).map_err(|problem| problem.to_string())).unwrap_or_default()
    }

    fn metrics(&mut self, text: &str, part: Part) -> Result<Vec<Value>, Problem> {
        let prepared = self.last.take().filter(|last| last.text == text).map_or_else(|| prepare(text), Ok)?;
        let Prepared { listing, catalogs, grid, .. } = self.last.insert(prepared);
        part.map(|index| Ok(listing.run(catalogs, grid.inputs_at(index))?.metrics)).collect()
    }
}

fn prepare(text: &str) -> Result<Prepared, Problem> {
    let order: Order = serde_json::from_str(text).map_err(|error| Problem::new(error.to_string()))?;
    let catalogs = order.catalogs.restore(Catalogs::stock())?.tuned;
    Ok(Prepared { text: text.to_owned(), listing: Listing::find(&order.experiment)?, catalogs, grid: order.grid })
}
