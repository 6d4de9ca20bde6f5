//! The tunables in the order of how much they move one figure.

use super::Subject;
use crate::desk::Desk;
use crate::pooled::Pooled;
use shakedown_lab::batch::{Batch, Task};
use shakedown_lab::record::Leaf;
use shakedown_lab::tools::{Influence, Sensitivity, Study};

#[derive(Default)]
pub(super) struct Ranking(pub Pooled<Influence>);

impl Ranking {
    /// Those that have been run so far, each with its index, strongest first.
    pub fn of(&mut self, desk: &mut Desk, subject: &Subject, figure: &Leaf) -> Vec<(usize, Influence)> {
        let study = Study::new(subject.scenario.clone(), subject.tunables.clone()).of(figure.path.clone());
        self.0.update(desk, Batch::of(&subject.catalogs, Task::Sensitivity(Sensitivity(study))));
        let mut ranked: Vec<_> =
            (0..subject.tunables.len()).filter_map(|index| Some((index, self.0.get(index)?.0.clone()))).collect();
        ranked.sort_by(|a, b| b.1.size().total_cmp(&a.1.size()));
        ranked
    }

    /// Those that move the figure, once all have been run. The rules, which every entry shares, come last, after
    /// those at zero, which have no size of their own to be weighed by.
    pub fn suggestions(&mut self, desk: &mut Desk, subject: &Subject, figure: &Leaf) -> Option<Vec<usize>> {
        let ranked = self.of(desk, subject, figure);
        let mut movers: Vec<_> =
            ranked.iter().filter(|(_, influence)| influence.size() > 0.0).map(|&(index, _)| index).collect();
        movers.sort_by_key(|&index| {
            let tunable = &subject.tunables[index];
            (tunable.owner.catalog().is_some_and(|catalog| catalog.holds_rules()), tunable.value == 0.0)
        });
        (ranked.len() == subject.tunables.len()).then_some(movers)
    }
}
