//! The units that the search works in, where a change of one is as large for any tunable or figure.

use crate::tools::{Bounds, Tunable};
use shakedown_sim::declare::Scale;

/// A tunable that may be zero is followed down to this share of its value, in logarithms.
const DEEPEST: f64 = -12.0;

/// A tunable as its distance from where it starts: a logarithm if it is positive by nature, or else a share.
pub(super) struct Coordinate {
    start: f64,
    size: f64,
    is_logarithmic: bool,
    pub scale: Scale,
    pub range: [f64; 2],
}

impl Coordinate {
    pub fn new(tunable: &Tunable) -> Self {
        let scale = tunable.scale();
        let is_logarithmic = tunable.value > 0.0 && *scale.limits.start() >= 0.0;
        let mut coordinate =
            Self { start: tunable.value, size: tunable.size(), is_logarithmic, scale, range: [0.0; 2] };
        coordinate.range =
            [coordinate.scale.limits.start(), coordinate.scale.limits.end()].map(|&limit| coordinate.of(limit));
        coordinate
    }

    pub fn of(&self, value: f64) -> f64 {
        if self.is_logarithmic { libm::log(value / self.start).max(DEEPEST) } else { (value - self.start) / self.size }
    }

    pub fn value(&self, at: f64) -> f64 {
        let value = match at {
            0.0 => self.start,
            _ if at <= self.range[0] => *self.scale.limits.start(),
            _ if at >= self.range[1] => *self.scale.limits.end(),
            _ if self.is_logarithmic => self.start * libm::exp(at),
            _ => self.start + at * self.size,
        };
        if self.scale.whole { libm::round(value) } else { value }
            .clamp(*self.scale.limits.start(), *self.scale.limits.end())
    }
}

/// A figure on a scale that is logarithmic near its bounds, where most figures are nearly straight lines.
pub(super) struct Goal {
    pub bounds: Bounds,
    knee: f64,
    /// A little inside the bounds, so that the result does not sit on an edge.
    pub aim: [f64; 2],
}

impl Goal {
    pub fn new(bounds: Bounds, now: Option<f64>) -> Self {
        let ends = || [bounds.least, bounds.most].into_iter().flatten().map(f64::abs);
        let is_near_zero = bounds.hold(Some(0.0)) || ends().any(|end| end == 0.0);
        let size = ends().fold(0.0, f64::max);
        let size = if size > 0.0 { size } else { now.map(f64::abs).filter(|&now| now > 0.0).unwrap_or(1.0) };
        let mut goal = Self { bounds, knee: if is_near_zero { size } else { 0.01 * size }, aim: [0.0; 2] };
        let [least, most] = [(bounds.least, f64::NEG_INFINITY), (bounds.most, f64::INFINITY)]
            .map(|(end, open)| end.map_or(open, |end| goal.level(end)));
        let inset = (0.25 * (most - least)).min(0.01);
        goal.aim = [least + inset, most - inset];
        goal
    }

    pub fn level(&self, figure: f64) -> f64 {
        libm::asinh(figure / self.knee)
    }

    /// With its sign. A figure with no value is far off.
    pub fn miss(&self, figure: Option<f64>) -> f64 {
        figure.map(|figure| self.level(figure)).map_or(50.0, |level| level - level.max(self.aim[0]).min(self.aim[1]))
    }
}
