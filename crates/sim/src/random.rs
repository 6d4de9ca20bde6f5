//! Seeded chance, kept in a simulation's state so that a rewind replays it.

use crate::hash::StateHash;
use glam::DVec2;

/// SplitMix64. Every seeded hash depends on it, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Random(u64);

impl Random {
    /// Each trial of a seed has a stream of its own, so that trials can run in any order.
    pub fn new(seed: u32, trial: u32) -> Self {
        Self(Self(u64::from(seed) << 32 | u64::from(trial)).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to, but not including, 1.
    pub fn share(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// From −1 to 1.
    pub fn signed(&mut self) -> f64 {
        2.0 * self.share() - 1.0
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.share() < share
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[(self.share() * items.len() as f64) as usize]
    }

    /// Evenly over the disc of radius 1.
    pub fn in_disc(&mut self) -> DVec2 {
        loop {
            let point = DVec2::new(self.signed(), self.signed());
            if point.length_squared() <= 1.0 {
                return point;
            }
        }
    }

    pub fn hash(self, hash: StateHash) -> StateHash {
        hash.whole(self.0)
    }
}
