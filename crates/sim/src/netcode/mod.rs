//! Rollback for any two-player model. The game's own netcode is not specified, so this follows the usual scheme.

mod peer;
mod rewind;

pub use peer::{Frame, Line, Peer, Session};
pub use rewind::{Rewound, rewind_every_tick};

use crate::hash::StateHash;

pub trait Model {
    type State: Clone;
    type Input: Copy + PartialEq;

    fn advance(&self, state: &mut Self::State, inputs: &[Self::Input; 2]);
    fn hash(&self, state: &Self::State) -> StateHash;
}
