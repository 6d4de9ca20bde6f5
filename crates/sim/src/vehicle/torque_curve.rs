//! The torque curve, as drawn and as Chaos reads it.

use super::{CurveKey, Vehicle};

const INTERVALS: usize = 20;

/// The keys divided by their own peak, scaled to peak torque and sampled at 21 even points up to max revs.
#[derive(Clone, Debug, PartialEq)]
pub struct TorqueCurve {
    samples_nm: [f64; INTERVALS + 1],
    rpm_per_interval: f64,
}

impl TorqueCurve {
    pub fn new(vehicle: &Vehicle) -> Self {
        let nm_per_share = Self::nm_per_key_share(vehicle);
        let sample = |index| nm_per_share * share_at(&vehicle.torque_curve, index as f64 / INTERVALS as f64);
        Self { samples_nm: std::array::from_fn(sample), rpm_per_interval: vehicle.max_rpm / INTERVALS as f64 }
    }

    /// The torque that a key at 100% would have.
    pub fn nm_per_key_share(vehicle: &Vehicle) -> f64 {
        let peak = vehicle.torque_curve.iter().fold(0.0, |peak, key| key.torque.max(peak));
        if peak > 1e-9 { vehicle.peak_torque_nm / peak } else { 0.0 }
    }

    /// The revs of each sample, rising.
    pub fn sample_rpms(&self) -> impl DoubleEndedIterator<Item = f64> + use<> {
        let rpm_per_interval = self.rpm_per_interval;
        (0..=INTERVALS).map(move |index| index as f64 * rpm_per_interval)
    }

    pub fn torque_nm(&self, rpm: f64) -> f64 {
        let position = rpm / self.rpm_per_interval;
        let index = (position as usize).min(INTERVALS - 1);
        let (low, high) = (self.samples_nm[index], self.samples_nm[index + 1]);
        low + (high - low) * (position - index as f64)
    }
}

/// Straight between keys, and level beyond the first and last.
fn share_at(keys: &[CurveKey], revs: f64) -> f64 {
    match keys.iter().position(|key| key.revs > revs) {
        None => keys.last().map_or(0.0, |key| key.torque),
        Some(0) => keys[0].torque,
        Some(next) => {
            let (low, high) = (keys[next - 1], keys[next]);
            low.torque + (high.torque - low.torque) * (revs - low.revs) / (high.revs - low.revs)
        }
    }
}
