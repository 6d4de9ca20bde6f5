//! Samples of a run, in bounded memory however long the run is.

const MOST_SAMPLES: usize = 2048;

pub trait Timed: Copy {
    fn time_s(&self) -> f64;
}

#[derive(Clone, Debug)]
pub struct Series<T> {
    samples: Vec<T>,
    stride: u32,
    passed_over: u32,
}

impl<T> Default for Series<T> {
    fn default() -> Self {
        Self { samples: Vec::new(), stride: 1, passed_over: 0 }
    }
}

impl<T: Timed> Series<T> {
    /// A sample that may be passed over, as more are the longer the run gets.
    #[inline]
    pub fn offer(&mut self, sample: T) {
        self.passed_over += 1;
        if self.passed_over >= self.stride {
            self.push(sample);
        }
    }

    /// A sample that marks an event, or the end.
    pub fn push(&mut self, sample: T) {
        if self.samples.len() >= MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.stride = self.stride.saturating_mul(2);
        }
        self.passed_over = 0;
        self.samples.push(sample);
    }

    pub fn samples(&self) -> &[T] {
        &self.samples
    }

    pub fn duration_s(&self) -> f64 {
        self.samples.last().map_or(0.0, Timed::time_s)
    }

    /// The samples on each side of a moment, and how far it is from the first to the second.
    pub fn around(&self, time_s: f64) -> Option<(&T, &T, f64)> {
        let last = self.samples.len().checked_sub(1)?;
        let next = self.samples.partition_point(|sample| sample.time_s() <= time_s).min(last);
        let (before, after) = (&self.samples[next.saturating_sub(1)], &self.samples[next]);
        let span_s = after.time_s() - before.time_s();
        Some((before, after, if span_s > 0.0 { ((time_s - before.time_s()) / span_s).clamp(0.0, 1.0) } else { 1.0 }))
    }
}
