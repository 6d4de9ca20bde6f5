use super::CurveKey;

const CHAOS_INTERVALS: u32 = 20;

/// Torque from 0 to max revs, straight between its points.
#[derive(Clone, Debug, PartialEq)]
pub struct TorqueCurve {
    /// Revs and N·m, with the revs strictly rising from 0 to the maximum.
    points: Vec<[f64; 2]>,
}

impl TorqueCurve {
    /// Level beyond the first and last point. Of two points at the same revs, the first counts.
    pub fn from_points(points: impl Iterator<Item = [f64; 2]>, max_rpm: f64) -> Self {
        let mut given = Self { points: points.collect() };
        given.points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        given.points.dedup_by_key(|point| point[0]);
        let inner = given.points.iter().copied().filter(|point| 0.0 < point[0] && point[0] < max_rpm);
        let at = |rpm| [rpm, given.torque_nm(rpm)];
        Self { points: [at(0.0)].into_iter().chain(inner).chain([at(max_rpm)]).collect() }
    }

    /// The keys are divided by their own peak, as Chaos does it.
    pub fn from_keys(keys: &[CurveKey], peak_nm: f64, max_rpm: f64) -> Self {
        let nm_per_share = Self::nm_per_share(keys, peak_nm);
        Self::from_points(keys.iter().map(|key| [key.revs * max_rpm, key.torque * nm_per_share]), max_rpm)
    }

    /// The torque that a key at 100% would have.
    pub fn nm_per_share(keys: &[CurveKey], peak_nm: f64) -> f64 {
        let peak = keys.iter().fold(0.0, |peak, key| key.torque.max(peak));
        if peak > 1e-9 { peak_nm / peak } else { 0.0 }
    }

    /// Chaos keeps only 21 even samples.
    #[must_use]
    pub fn as_chaos_reads_it(&self) -> Self {
        let max_rpm = self.points[self.points.len() - 1][0];
        let rpms = (0..=CHAOS_INTERVALS).map(|index| max_rpm * (f64::from(index) / f64::from(CHAOS_INTERVALS)));
        Self { points: rpms.map(|rpm| [rpm, self.torque_nm(rpm)]).collect() }
    }

    pub fn points(&self) -> &[[f64; 2]] {
        &self.points
    }

    pub fn peak_nm(&self) -> f64 {
        self.points.iter().fold(0.0, |peak, point| point[1].max(peak))
    }

    /// The highest revs at which the peak is made.
    pub fn last_peak_rpm(&self) -> f64 {
        self.points.iter().max_by(|a, b| a[1].total_cmp(&b[1])).map_or(0.0, |point| point[0])
    }

    pub fn torque_nm(&self, rpm: f64) -> f64 {
        let next = self.points.partition_point(|point| point[0] <= rpm);
        match (next.checked_sub(1).map(|before| self.points[before]), self.points.get(next)) {
            (Some([low_rpm, low_nm]), Some([high_rpm, high_nm])) => {
                low_nm + (high_nm - low_nm) * (rpm - low_rpm) / (high_rpm - low_rpm)
            }
            (Some([_, nm]), None) | (None, Some(&[_, nm])) => nm,
            (None, None) => 0.0,
        }
    }
}
