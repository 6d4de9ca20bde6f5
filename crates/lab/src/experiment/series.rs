//! Samples of a run, in bounded memory however long the run is.

const MOST_SAMPLES: usize = 2048;

pub trait Timed: Copy {
    fn time_s(&self) -> f64;
}

#[derive(Clone, Debug)]
pub struct Series<T> {
    samples: Vec<T>,
    is_event: Vec<bool>,
    stride: u32,
    passed_over: u32,
}

impl<T> Default for Series<T> {
    fn default() -> Self {
        Self { samples: Vec::new(), is_event: Vec::new(), stride: 1, passed_over: 0 }
    }
}

impl<T: Timed> Series<T> {
    /// A sample that may be passed over, as more are the longer the run gets.
    #[inline]
    pub fn offer(&mut self, sample: T) {
        self.passed_over += 1;
        if self.passed_over >= self.stride {
            self.add(sample, false);
        }
    }

    /// A sample that marks an event, or the end.
    pub fn push(&mut self, sample: T) {
        self.add(sample, true);
    }

    fn add(&mut self, sample: T, is_event: bool) {
        if self.samples.len() >= MOST_SAMPLES {
            // Losing an event would turn a step in a graph into a slope. Only a flood of them is thinned.
            let spares_events = self.is_event.iter().filter(|&&is_event| is_event).count() <= MOST_SAMPLES / 4;
            let all = self.samples.iter().copied().zip(self.is_event.iter().copied()).enumerate();
            let kept = all.filter(|&(index, (_, is_event))| index % 2 == 0 || (is_event && spares_events));
            (self.samples, self.is_event) = kept.map(|(_, sample)| sample).unzip();
            self.stride = self.stride.saturating_mul(2);
        }
        self.passed_over = 0;
        self.samples.push(sample);
        self.is_event.push(is_event);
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
