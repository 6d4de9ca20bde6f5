//! What seeded trials come to, with 95% error bars.

const Z_95: f64 = 1.959_963_984_540_054;

/// The mean, and the half-width of its interval, which takes two values.
pub fn mean_and_margin(values: &[f64]) -> (Option<f64>, Option<f64>) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    let margin = Z_95 * (squares / (count - 1.0) / count).sqrt();
    (Some(mean).filter(|_| count > 0.0), Some(margin).filter(|_| count > 1.0))
}

/// Wilson's interval for a share, which stays honest at 0 and 1.
pub fn share_interval(share: f64, trials: f64) -> [f64; 2] {
    let pull = Z_95 * Z_95 / trials;
    let half = (pull * share * (1.0 - share) + 0.25 * pull * pull).sqrt();
    [-half, half].map(|side| ((share + 0.5 * pull + side) / (1.0 + pull)).clamp(0.0, 1.0))
}

/// The value that this share of `count` trials is at or below. `sorted` has those that gave a value at all, and the
/// rest count as larger.
pub fn quantile(sorted: &[f64], count: usize, share: f64) -> Option<f64> {
    sorted.get((libm::ceil(share * count as f64) as usize).saturating_sub(1)).copied()
}
