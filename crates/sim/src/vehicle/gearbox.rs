use super::MOST_GEARS;

/// Gears are counted from zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Gearbox {
    ratios: [f64; MOST_GEARS],
    count: usize,
    /// Chaos has one for all gears. A real driver picks one for each.
    pub shift_up_rpm: [f64; MOST_GEARS],
    pub shift_down_rpm: f64,
    pub shift_time_s: f64,
}

impl Gearbox {
    pub fn new(ladder: impl Iterator<Item = f64>, shift_up_rpm: f64, shift_down_rpm: f64, shift_time_s: f64) -> Self {
        let mut ratios = [1.0; MOST_GEARS];
        let count = ratios.iter_mut().zip(ladder).map(|(slot, ratio)| *slot = ratio).count().max(1);
        Self { ratios, count, shift_up_rpm: [shift_up_rpm; MOST_GEARS], shift_down_rpm, shift_time_s }
    }

    pub fn ratios(&self) -> &[f64] {
        &self.ratios[..self.count]
    }
}

/// The ladder with these ends whose every step drops the revs by the same share.
pub fn geometric_ladder(ratios: &[f64]) -> Vec<f64> {
    let (first, steps) = (ratios[0], ratios.len() - 1);
    let ratio = |gear: usize| first * libm::pow(ratios[steps] / first, gear as f64 / steps.max(1) as f64);
    (0..=steps).map(ratio).collect()
}
