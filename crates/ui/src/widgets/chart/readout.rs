//! A chart's data without the picture: in words for a screen reader, and as rows to save.

use super::{Axis, Chart, EMPTY, Series};
use serde_json::Value;

const SPOKEN_SAMPLES: usize = 5;
const MOST_SPOKEN_DOTS: usize = 50;

impl Chart<'_> {
    pub(super) fn in_words(&self, [x, y]: [Axis; 2]) -> String {
        let said = |series: &Series, index: usize| {
            let ([across, up], measure) = (series.points[index], series.measure(y));
            let margin = series.margins.get(index).map(|&margin| format!(" ± {}", measure.show(margin, 2)));
            format!("{}{}, at {}", measure.show(up, 4), margin.unwrap_or_default(), x.measure.show(across, 4))
        };
        let lines = self.series.iter().filter(|series| series.is_a_line).filter_map(|series| {
            let heights = series.points.iter().map(|point| point[1]).enumerate();
            let (peak, _) = heights.rev().max_by(|a, b| a.1.total_cmp(&b.1))?;
            let name = if series.name.is_empty() { "It" } else { &series.name };
            let last = series.points.len() - 1;
            let mut samples = Vec::from_iter((0..SPOKEN_SAMPLES).map(|index| last * index / (SPOKEN_SAMPLES - 1)));
            samples.dedup();
            let samples = Vec::from_iter(samples.into_iter().map(|index| said(series, index))).join("; ");
            Some(format!("{name} peaks at {}. It goes through {samples}.", said(series, peak)))
        });
        let dots = self.series.iter().filter(|series| !series.is_a_line && series.points.len() == 1);
        let dots = dots.take(MOST_SPOKEN_DOTS).map(|dot| format!("{}: {}.", dot.name, said(dot, 0)));
        let empty = self.is_empty().then(|| EMPTY.to_owned());
        empty.into_iter().chain(lines).chain(dots).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn rows(&self, [x, y]: [Axis; 2]) -> Vec<Vec<Value>> {
        let header = ["Series".to_owned(), x.measure.title(self.x.0), y.measure.title(self.y.0), "±".to_owned()];
        let rows = self.series.iter().flat_map(|series| {
            let name = if series.name.is_empty() { self.y.0 } else { &series.name };
            series.points.iter().enumerate().map(move |(index, [across, up])| {
                let margin = series.margins.get(index).map(|margin| margin / y.measure.size);
                vec![name.into(), (across / x.measure.size).into(), (up / y.measure.size).into(), margin.into()]
            })
        });
        [header.map(Value::from).into()].into_iter().chain(rows).collect()
    }
}
