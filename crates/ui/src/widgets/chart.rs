//! A graph in a card: named axes in the designer's units, a legend, and the shared time cursor.

use super::{Card, describe, graph_menu, region};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme::{self, Palette};
use egui::accesskit::Role;
use egui::{Align2, Color32, Id, Layout, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use egui_plot::{GridMark, HoverPosition, Line, LineStyle, Plot, PlotBounds, PlotPoint, PlotTransform};
use shakedown_lab::experiment::Experiment;
use shakedown_lab::quantity::{Measure, digits};
use shakedown_sim::declare::Unit;

const POINTS_BETWEEN_X_TICKS: f32 = 70.0;
const POINTS_BETWEEN_Y_TICKS: f32 = 34.0;
/// Samples closer than this on screen add nothing.
const POINTS_BETWEEN_SAMPLES: f64 = 1.5;

const SPOKEN_SAMPLES: usize = 5;

/// A line, in stored units. One without a name stays out of the legend.
pub struct Series {
    name: String,
    points: Vec<[f64; 2]>,
    /// Half the length of each point's error bar, if it has them.
    margins: Vec<f64>,
    colour: Color32,
    dashed: bool,
    sets_scale: bool,
    in_legend: bool,
    in_axis_unit: bool,
    is_a_line: bool,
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
            in_axis_unit: true,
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

    /// Its name gives its unit, so the chart must not read it out in the axis's.
    #[must_use]
    pub fn in_another_unit(self) -> Self {
        Self { in_axis_unit: false, ..self }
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

    /// It may run off the chart.
    #[must_use]
    pub fn in_the_background(self) -> Self {
        Self { sets_scale: false, ..self }
    }
}

#[must_use]
pub struct Chart<'a> {
    y: (&'a str, Unit),
    x: (&'a str, Unit),
    series: Vec<Series>,
    reach: [f64; 2],
    start: [f64; 2],
    least_x_tick: f64,
    table: Option<&'a dyn Fn() -> Vec<Vec<serde_json::Value>>>,
    /// The Y axis ends exactly at its reach.
    is_spanned: bool,
}

/// One axis, in the measure that it is shown in.
#[derive(Clone, Copy)]
struct Axis {
    measure: Measure,
    start: f64,
    end: f64,
    tick: f64,
}

impl Axis {
    fn span(self) -> f64 {
        self.end - self.start
    }
}

/// Where a chart put things, for drawing on it and dragging in it.
#[derive(Clone, Copy)]
pub struct Plotted {
    transform: PlotTransform,
    sizes: [f64; 2],
}

impl Plotted {
    pub fn position(&self, [x, y]: [f64; 2]) -> Pos2 {
        self.transform.position_from_point(&PlotPoint::new(x / self.sizes[0], y / self.sizes[1]))
    }

    pub fn value(&self, position: Pos2) -> [f64; 2] {
        let point = self.transform.value_from_position(position);
        [point.x * self.sizes[0], point.y * self.sizes[1]]
    }

    pub fn frame(&self) -> Rect {
        *self.transform.frame()
    }
}

impl<'a> Chart<'a> {
    pub fn new(y: (&'a str, Unit), x: (&'a str, Unit)) -> Self {
        Self {
            y,
            x,
            series: Vec::new(),
            reach: [f64::MIN; 2],
            start: [0.0; 2],
            table: None,
            least_x_tick: 0.0,
            is_spanned: false,
        }
    }

    pub fn over_time(name: &'a str, unit: Unit) -> Self {
        Self::new((name, unit), ("Time", Unit::Seconds))
    }

    pub fn with(mut self, series: impl IntoIterator<Item = Series>) -> Self {
        self.series.extend(series);
        self
    }

    /// Makes the axes go at least this far.
    pub fn reaching(self, reach: [f64; 2]) -> Self {
        Self { reach: [0, 1].map(|axis| self.reach[axis].max(reach[axis])), ..self }
    }

    /// As `reaching`, with no room left above: for a map, or a share that stops at 100%.
    pub fn spanning(self, reach: [f64; 2]) -> Self {
        Self { is_spanned: true, ..self.reaching(reach) }
    }

    /// In place of zero.
    pub fn starting_at(self, start: [f64; 2]) -> Self {
        Self { start, ..self }
    }

    /// The rows to save as CSV, for a chart that its series do not describe.
    pub fn saved_as(self, table: &'a dyn Fn() -> Vec<Vec<serde_json::Value>>) -> Self {
        Self { table: Some(table), ..self }
    }

    /// For an X axis of whole things.
    pub fn counting(self) -> Self {
        Self { least_x_tick: 1.0, ..self }
    }

    /// With the playback's cursor, which a press or a drag on the chart moves.
    pub fn show_with_cursor(self, ui: &mut Ui, desk: &Desk, rect: Rect, playback: &mut Playback) -> Plotted {
        let (plotted, asked_s) = self.show_with_cursor_at(ui, desk, rect, playback.time_s());
        asked_s.into_iter().for_each(|time_s| playback.seek(time_s));
        plotted
    }

    /// With a cursor at `x`. Also gives the place that a press or a drag on the chart asks for.
    pub fn show_with_cursor_at(self, ui: &mut Ui, desk: &Desk, rect: Rect, x: f64) -> (Plotted, Option<f64>) {
        let (plotted, response) = self.draw(ui, desk, rect);
        ui.painter().vline(
            plotted.position([x, 0.0]).x,
            plotted.frame().y_range(),
            Stroke::new(1.0, desk.palette.muted),
        );
        (
            plotted,
            response
                .interact_pointer_pos()
                .inspect(|_| ui.ctx().request_repaint())
                .map(|pointer| plotted.value(pointer)[0]),
        )
    }

    pub fn show(self, ui: &mut Ui, desk: &Desk, rect: Rect) -> Plotted {
        self.draw(ui, desk, rect).0
    }

    pub fn draw(self, ui: &mut Ui, desk: &Desk, rect: Rect) -> (Plotted, egui::Response) {
        let (palette, id) = (desk.palette, ui.scope_id().with(self.y.0));
        let frame = Rect::from_min_max(rect.min + vec2(54.0, 38.0), rect.max - vec2(20.0, 38.0));
        let [x, y] = self.axes(ui, desk, id, rect, frame);
        let titled = |name: &str, axis: Axis| match axis.measure.symbol {
            "" => name.to_owned(),
            symbol => format!("{name} ({symbol})"),
        };
        let mut card = Card::titled(ui, rect, &titled(self.y.0, y));
        let in_sight = |series: &Series| series.points.iter().any(|point| point[1] <= y.end * y.measure.size);
        for series in
            self.series.iter().rev().filter(|series| series.in_legend && !series.name.is_empty() && in_sight(series))
        {
            card.trail(ui, &series.name, series.colour);
        }

        graph_menu(ui, rect, self.y.0, || {
            if let Some(table) = self.table {
                return table();
            }
            let header = vec!["Series".into(), titled(self.x.0, x).into(), titled(self.y.0, y).into(), "±".into()];
            let rows = self.series.iter().flat_map(|series| {
                series.points.iter().enumerate().map(|(index, point)| {
                    let name = if series.name.is_empty() { self.y.0 } else { &series.name };
                    let margin = series.margins.get(index).map(|margin| margin / y.measure.size);
                    vec![
                        name.into(),
                        (point[0] / x.measure.size).into(),
                        (point[1] / y.measure.size).into(),
                        margin.into(),
                    ]
                })
            });
            [header].into_iter().chain(rows).collect()
        });

        let marks = |axis: Axis| {
            let first = libm::ceil(axis.start / axis.tick - 1e-6);
            (0..100)
                .map(move |index| (first + f64::from(index)) * axis.tick)
                .take_while(move |&value| value <= axis.end + 1e-6 * axis.tick)
        };
        let grid = |axis: Axis| move |_| marks(axis).map(|value| GridMark { value, step_size: axis.tick }).collect();
        let plot = Plot::new(id)
            .min_size(vec2(1.0, 1.0))
            .show_axes(false)
            .show_background(false)
            .show_crosshair(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false)
            .sense(egui::Sense::CLICK | egui::Sense::DRAG)
            .grid_color(palette.line)
            .grid_fade(0.0)
            .x_grid_spacer(grid(x))
            .y_grid_spacer(grid(y))
            .label_formatter(move |hover| match hover {
                HoverPosition::NearDataPoint { position, .. } => Some(format!(
                    "{} at {}",
                    y.measure.show(position.y * y.measure.size, 4),
                    x.measure.show(position.x * x.measure.size, 4)
                )),
                HoverPosition::Elsewhere { .. } => None,
            });
        // Words for a frame of a drag would never be read.
        let summary = if ui.input(|input| input.pointer.any_down()) { String::new() } else { self.summary(x, y) };
        let with_bars = self.series.iter().flat_map(|series| {
            series.points.iter().zip(&series.margins).map(|(&at, &margin)| (at, margin, series.colour))
        });
        let bars: Vec<_> = with_bars.collect();
        let lines: Vec<_> = self
            .series
            .into_iter()
            .filter(|series| series.is_a_line)
            .map(|series| line(series, [x, y], frame))
            .collect();
        let shown = plot.show(&mut region(ui, self.y.0, frame, Layout::default()), move |plot| {
            // A line along an edge would otherwise lose half its width.
            let [spare_x, spare_y] = [x.span() / f64::from(frame.width()), y.span() / f64::from(frame.height())];
            plot.set_plot_bounds(PlotBounds::from_min_max(
                [x.start - spare_x, y.start - spare_y],
                [x.end + spare_x, y.end + spare_y],
            ));
            lines.into_iter().for_each(|line| plot.line(line));
        });
        describe(&shown.response, Role::Image, &format!("{} against {}. {summary}", self.y.0, self.x.0.to_lowercase()));

        let place = |x, y| shown.transform.position_from_point(&PlotPoint::new(x, y));
        let label = |at, anchor, text: String| ui.painter().text(at, anchor, text, theme::small(), palette.muted);
        for value in marks(x) {
            label(place(value, y.start) + vec2(0.0, 4.0), Align2::CENTER_TOP, digits(value, 4));
        }
        for value in marks(y) {
            label(place(x.start, value) - vec2(7.0, 0.0), Align2::RIGHT_CENTER, digits(value, 4));
        }
        label(pos2(frame.center().x, rect.bottom() - 4.0), Align2::CENTER_BOTTOM, titled(self.x.0, x));
        ui.painter().add(Shape::hline(
            frame.x_range(),
            place(0.0, y.start).y,
            Stroke::new(1.0, palette.control_hovered.gamma_multiply(0.5)),
        ));
        let plotted = Plotted { transform: shown.transform, sizes: [x.measure.size, y.measure.size] };
        for ([x, y], margin, colour) in bars {
            let ends = [(y - margin).max(0.0), y + margin].map(|y| plotted.position([x, y]));
            ui.painter_at(frame.expand(2.0)).line_segment(ends, Stroke::new(1.0, colour));
        }
        (plotted, shown.response)
    }

    /// Axes fit the lines, but hold still while something in the chart is being dragged.
    fn axes(&self, ui: &Ui, desk: &Desk, id: Id, rect: Rect, frame: Rect) -> [Axis; 2] {
        let held = ui.input(|input| input.pointer.press_origin().is_some_and(|origin| rect.contains(origin)));
        if let Some(axes) = ui.data(|data| data.get_temp(id)).filter(|_| held) {
            return axes;
        }
        let most = |dimension: usize| {
            let points = self.series.iter().filter(|series| series.sets_scale).flat_map(|series| &series.points);
            points.fold(self.reach[dimension], |most, point| most.max(point[dimension]))
        };
        let axis = |unit, start: f64, most: f64, ticks: f32| {
            let is_flat = most - start <= 1e-9 * start.abs().max(1.0);
            let most = if is_flat { start + if start == 0.0 { 1.0 } else { 0.1 * start.abs() } } else { most };
            let size = most.abs().max(start.abs());
            // Seconds stay readable well past the two minutes at which a single figure turns to minutes.
            let measure = desk.units.measure(unit, if unit == Unit::Seconds { size / 5.0 } else { size });
            let (start, end) = (start / measure.size, most / measure.size);
            Axis { measure, start, end, tick: round_step((end - start) / f64::from(ticks.max(2.0))) }
        };
        let x = axis(self.x.1, self.start[0], most(0), frame.width() / POINTS_BETWEEN_X_TICKS);
        let top = most(1).max(self.start[1]);
        let top = if self.is_spanned { top } else { top + 0.02 * (top - self.start[1]) };
        let y = axis(self.y.1, self.start[1], top, frame.height() / POINTS_BETWEEN_Y_TICKS);
        let rounded =
            Axis { start: libm::floor(y.start / y.tick) * y.tick, end: libm::ceil(y.end / y.tick) * y.tick, ..y };
        let axes = [Axis { tick: x.tick.max(self.least_x_tick), ..x }, if self.is_spanned { y } else { rounded }];
        ui.data_mut(|data| data.insert_temp(id, axes));
        axes
    }

    fn summary(&self, x: Axis, y: Axis) -> String {
        let peaks = self.series.iter().filter(|series| series.sets_scale && series.in_axis_unit).filter_map(|series| {
            let peak = series.points.iter().rev().max_by(|a, b| a[1].total_cmp(&b[1]))?;
            let name = if series.name.is_empty() { "It" } else { &series.name };
            let last = series.points.len() - 1;
            let mut samples: Vec<_> =
                (0..SPOKEN_SAMPLES).map(|index| series.points[last * index / (SPOKEN_SAMPLES - 1)]).collect();
            samples.dedup();
            let said = |point: [f64; 2]| format!("{}, at {}", y.measure.show(point[1], 4), x.measure.show(point[0], 4));
            Some(format!(
                "{name} peaks at {}. It goes through {}.",
                said(*peak),
                Vec::from_iter(samples.into_iter().map(said)).join("; ")
            ))
        });
        let dots = self.series.iter().filter(|series| !series.is_a_line && series.points.len() == 1).take(50);
        let dots = dots.map(|dot| {
            format!(
                "{}: {}, at {}.",
                dot.name,
                y.measure.show(dot.points[0][1], 4),
                x.measure.show(dot.points[0][0], 4)
            )
        });
        peaks.chain(dots).collect::<Vec<_>>().join(" ")
    }
}

/// The first of 1, 2, 5, 10… that is at least `step`.
pub fn round_step(step: f64) -> f64 {
    let power = libm::exp10(libm::floor(libm::log10(step)));
    [1.0, 2.0, 5.0].into_iter().map(|lead| lead * power).find(|&round| round >= step).unwrap_or(10.0 * power)
}

fn line(series: Series, [x, y]: [Axis; 2], frame: Rect) -> Line<'static> {
    let least = [x.span() / f64::from(frame.width()), y.span() / f64::from(frame.height())]
        .map(|point| point * POINTS_BETWEEN_SAMPLES);
    let mut kept: Vec<[f64; 2]> = Vec::new();
    for (index, point) in series.points.iter().enumerate() {
        // Far off the chart, a dashed line would be cut into millions of unseen dashes.
        let point = [
            (point[0] / x.measure.size).min(x.end + 7.0 * x.span()),
            (point[1] / y.measure.size).min(y.end + 7.0 * y.span()),
        ];
        let apart = |last: &[f64; 2]| (point[0] - last[0]).abs() >= least[0] || (point[1] - last[1]).abs() >= least[1];
        if kept.last().is_none_or(apart) || index + 1 == series.points.len() {
            kept.push(point);
        }
    }
    let (width, style) = if series.dashed { (1.5, LineStyle::Dashed { length: 5.0 }) } else { (2.0, LineStyle::Solid) };
    Line::new(series.name, kept)
        .color(series.colour)
        .width(width)
        .style(style)
        .allow_band(false)
        .allow_hover(series.in_axis_unit)
}
