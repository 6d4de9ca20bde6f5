//! One line of a chart.

use super::Axis;
use crate::runs::Runs;
use crate::theme::Palette;
use egui::{Color32, Rect};
use egui_plot::{Line, LineStyle};
use shakedown_lab::experiment::Experiment;
use shakedown_lab::quantity::Measure;

/// Samples closer than this on screen add nothing.
const POINTS_BETWEEN_SAMPLES: f64 = 1.5;

/// A line, in stored units. One without a name stays out of the legend.
pub struct Series {
    pub(super) name: String,
    pub(super) points: Vec<[f64; 2]>,
    /// Half the length of each point's error bar, if it has them.
    pub(super) margins: Vec<f64>,
    pub(super) colour: Color32,
    pub(super) dashed: bool,
    pub(super) sets_scale: bool,
    pub(super) in_legend: bool,
    own_symbol: Option<&'static str>,
    pub(super) is_a_line: bool,
}

impl Series {
    pub fn new(name: impl Into<String>, colour: Color32, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        Self {
            name: name.into(),
            points: points.into_iter().collect(),
            margins: Vec::new(),
            colour,
            dashed: false,
            sets_scale: true,
            in_legend: true,
            own_symbol: None,
            is_a_line: true,
        }
    }

    /// Each point is X, Y and how far its error bar goes each way.
    pub fn with_margins(name: &str, colour: Color32, points: impl IntoIterator<Item = [f64; 3]>) -> Self {
        let (points, margins): (Vec<_>, _) = points.into_iter().map(|[x, y, margin]| ([x, y], margin)).unzip();
        Self { margins, ..Self::new(name, colour, points) }
    }

    /// The entries beside the selected one, its stock ghost where that differs, and the selected one on top.
    pub fn of_runs<E: Experiment>(
        runs: &Runs<E>,
        palette: &Palette,
        points: impl Fn(&E::Trace) -> Vec<[f64; 2]>,
    ) -> Vec<Self> {
        let tuned = Self::new("", palette.accent, points(&runs.tuned.trace));
        let others = runs.others.iter().enumerate().map(|(index, other)| {
            Self::new(other.entry.name(), palette.series(index), points(&other.run.trace)).dashed()
        });
        let ghost = runs
            .ghost
            .as_ref()
            .map(|ghost| Self::stock(palette, points(&ghost.trace)))
            .filter(|ghost| ghost.points != tuned.points);
        let pinned = runs
            .pinned
            .iter()
            .zip(runs.others.len()..)
            .map(|((name, run), index)| Self::new(name, palette.series(index), points(&run.trace)).dashed());
        others.chain(pinned).chain(ghost).chain([tuned]).collect()
    }

    pub fn stock(palette: &Palette, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        Self::new("stock", palette.ghost, points).dashed()
    }

    #[must_use]
    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// It borrows the axis's numbers, which for this line count something else.
    #[must_use]
    pub fn counted_in(self, symbol: &'static str) -> Self {
        Self { own_symbol: Some(symbol), ..self }
    }

    /// For a line that something beside the chart names.
    #[must_use]
    pub fn out_of_the_legend(self) -> Self {
        Self { in_legend: false, ..self }
    }

    /// Points that the caller draws itself, which are here to be saved with the graph.
    pub fn undrawn(name: &str, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        Self {
            is_a_line: false,
            ..Self::new(name, Color32::TRANSPARENT, points).out_of_the_legend().in_the_background()
        }
    }

    /// A word in the legend, for lines that are out of it.
    pub fn key(name: &str, colour: Color32) -> Self {
        Self::new(name, colour, [])
    }

    /// It may run off the chart.
    #[must_use]
    pub fn in_the_background(self) -> Self {
        Self { sets_scale: false, ..self }
    }

    /// What its Y values are read out in.
    pub(super) fn measure(&self, y: Axis) -> Measure {
        Measure { symbol: self.own_symbol.unwrap_or(y.measure.symbol), ..y.measure }
    }

    pub(super) fn into_line(self, [x, y]: [Axis; 2], frame: Rect) -> Line<'static> {
        let least = [x.span() / f64::from(frame.width()), y.span() / f64::from(frame.height())]
            .map(|point| point * POINTS_BETWEEN_SAMPLES);
        let mut kept: Vec<[f64; 2]> = Vec::new();
        for (index, point) in self.points.iter().enumerate() {
            // Far off the chart, a dashed line would be cut into millions of unseen dashes.
            let point = [
                (point[0] / x.measure.size).min(x.end + 7.0 * x.span()),
                (point[1] / y.measure.size).min(y.end + 7.0 * y.span()),
            ];
            let apart =
                |last: &[f64; 2]| (point[0] - last[0]).abs() >= least[0] || (point[1] - last[1]).abs() >= least[1];
            if kept.last().is_none_or(apart) || index + 1 == self.points.len() {
                kept.push(point);
            }
        }
        let (width, style) =
            if self.dashed { (1.5, LineStyle::Dashed { length: 5.0 }) } else { (2.0, LineStyle::Solid) };
        Line::new(self.name, kept)
            .color(self.colour)
            .width(width)
            .style(style)
            .allow_band(false)
            .allow_hover(self.own_symbol.is_none())
    }
}
