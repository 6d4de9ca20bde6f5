//! The proof that a model can be rolled back: all that its step reads is in its state.

use super::Model;
use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub struct Rewound<State> {
    pub end: State,
    pub rewinds: u32,
    /// The first tick that came out differently the second time.
    pub diverged_at: Option<u32>,
}

/// After every tick, restores the save from `frames` ago, runs forward again and compares hashes. `inputs` ends the
/// run by giving nothing.
pub fn rewind_every_tick<M: Model>(
    model: &M,
    start: M::State,
    frames: usize,
    mut inputs: impl FnMut(&M::State) -> Option<[M::Input; 2]>,
) -> Rewound<M::State> {
    let (mut result, mut saves, mut tick) = (Rewound { end: start, rewinds: 0, diverged_at: None }, VecDeque::new(), 0);
    while let Some(now) = inputs(&result.end).filter(|_| result.diverged_at.is_none()) {
        saves.push_back((result.end.clone(), now));
        model.advance(&mut result.end, &now);
        tick += 1;
        if saves.len() >= frames
            && let Some((mut again, first)) = saves.pop_front()
        {
            for inputs in [&first].into_iter().chain(saves.iter().map(|(_, inputs)| inputs)) {
                model.advance(&mut again, inputs);
            }
            result.rewinds += 1;
            result.diverged_at = (model.hash(&again) != model.hash(&result.end)).then_some(tick);
        }
    }
    result
}
