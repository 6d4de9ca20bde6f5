//! A digest of simulation state that is the same on every platform.

use glam::DVec3;
use std::fmt;

/// 64-bit FNV-1a over little-endian bits. Links store it, so the function must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(u64);

impl Default for StateHash {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl StateHash {
    pub fn bits(self) -> u64 {
        self.0
    }

    #[must_use]
    pub fn bytes(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
    }

    #[must_use]
    pub fn whole(self, value: u64) -> Self {
        self.bytes(&value.to_le_bytes())
    }

    #[must_use]
    pub fn number(self, value: f64) -> Self {
        // Adding zero turns −0 into +0, which is the same state.
        self.whole((value + 0.0).to_bits())
    }

    #[must_use]
    pub fn vector(self, value: DVec3) -> Self {
        self.number(value.x).number(value.y).number(value.z)
    }

    /// A number at a time and not a byte, for state that is hashed on every tick.
    #[inline]
    #[must_use]
    pub fn vectors(self, values: &[DVec3]) -> Self {
        let mix = |hash: u64, value: f64| {
            (hash.rotate_left(29) ^ (value + 0.0).to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        // A lane for each axis, so that the multiplications overlap.
        let [x, y, z] =
            values.iter().fold([self.0, 1, 2], |[x, y, z], value| [mix(x, value.x), mix(y, value.y), mix(z, value.z)]);
        Self(x ^ y.rotate_left(21) ^ z.rotate_left(42))
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
