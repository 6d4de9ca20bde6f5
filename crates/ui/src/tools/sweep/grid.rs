//! A sweep's results, laid out by cell.

use crate::pooled::Pooled;
use shakedown_lab::tools::{Bounds, Sweep};

/// The results so far. A cell that has not been run shows the nearest coarser one.
#[derive(Default)]
pub(super) struct Grid {
    pub size: [usize; 2],
    /// Row by row: the figure, and whether every target holds.
    pub cells: Vec<Option<(Option<f64>, bool)>>,
    pub targets: Vec<Bounds>,
    /// It changes whenever the cells do.
    pub revision: u64,
    of: u64,
}

impl Grid {
    pub fn update(&mut self, sweep: &Sweep, runs: &Pooled<Vec<Option<f64>>>, targets: Vec<Bounds>) {
        if (self.of, self.size, &self.targets) == (runs.revision(), sweep.size(), &targets) {
            return;
        }
        let size = sweep.size();
        let mut cells = vec![None; size[0] * size[1]];
        for (index, [column, row]) in sweep.order().into_iter().enumerate() {
            let stride = (column | row) & (column | row).wrapping_neg();
            cells[row * size[0] + column] = match runs.get(index).and_then(|(figures, _)| figures.split_first()) {
                Some((&value, others)) => {
                    Some((value, targets.iter().zip(others).all(|(bounds, &other)| bounds.hold(other))))
                }
                None => cells[(row & !stride) * size[0] + (column & !stride)],
            };
        }
        *self = Self { size, cells, targets, revision: self.revision + 1, of: runs.revision() };
    }

    pub fn at(&self, [column, row]: [usize; 2]) -> Option<(Option<f64>, bool)> {
        self.cells[row * self.size[0] + column]
    }

    /// Nothing where no target feels the sweep.
    pub fn share_held(&self) -> String {
        match self.cells.iter().flatten().filter(|cell| cell.1).count() {
            _ if self.targets.is_empty() => String::new(),
            0 => "Targets hold nowhere here".to_owned(),
            held => format!("Targets hold in {}%", (100 * held).div_ceil(self.cells.len())),
        }
    }
}
