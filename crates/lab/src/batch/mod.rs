//! Many runs of any one experiment, cut into parts that workers can take in any order.

mod job;
mod worker;

pub use job::{Job, Part};
pub use worker::Worker;

use crate::catalog::Catalogs;
use crate::experiment::Listing;
use crate::record::FieldPath;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A run for every combination of the axes' values. The last axis changes fastest.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    catalogs: Catalogs,
    listing: &'static Listing,
    grid: Grid,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Grid {
    inputs: Value,
    axes: Vec<(String, Vec<Value>)>,
}

impl Batch {
    pub fn new(catalogs: &Catalogs, listing: &'static Listing, inputs: Value) -> Self {
        Self { catalogs: catalogs.clone(), listing, grid: Grid { inputs, axes: Vec::new() } }
    }

    /// The input's own value is dropped, so that changing it leaves the batch the same.
    #[must_use]
    pub fn over(mut self, path: &str, values: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        FieldPath::from(path).set(&mut self.grid.inputs, Value::Null);
        self.grid.axes.push((path.to_owned(), values.into_iter().map(Into::into).collect()));
        self
    }

    pub fn runs(&self) -> usize {
        self.grid.axes.iter().map(|(_, values)| values.len()).product()
    }

    /// Whether each run stands at the same point as in the other, whatever else has changed.
    pub fn has_the_axes_of(&self, other: &Self) -> bool {
        self.listing == other.listing && self.grid.axes == other.grid.axes
    }
}

impl Grid {
    fn inputs_at(&self, mut index: usize) -> Value {
        let mut inputs = self.inputs.clone();
        for (path, values) in self.axes.iter().rev() {
            FieldPath::from(path.as_str()).set(&mut inputs, values[index % values.len()].clone());
            index /= values.len();
        }
        inputs
    }
}
