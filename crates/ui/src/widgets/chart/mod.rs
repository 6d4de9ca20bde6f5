//! A graph in a card: named axes in the designer's units, a legend, and the shared time cursor.

mod axis;
mod readout;
mod series;

pub use axis::Axis;
pub use series::Series;

use super::{Card, describe, graph_menu, is_pressed_in, region};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::theme;
use axis::POINTS_BETWEEN_X_TICKS;
use egui::accesskit::Role;
use egui::{Align2, Id, Layout, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, vec2};
use egui_plot::{GridMark, HoverPosition, Plot, PlotBounds, PlotPoint, PlotTransform};
use shakedown_lab::quantity::digits;
use shakedown_sim::declare::Unit;

const POINTS_BETWEEN_Y_TICKS: f32 = 34.0;
const EMPTY: &str = "It is drawn as you go.";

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
    sense: Sense,
    awaits_a_pilot: bool,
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
            sense: Sense::CLICK | Sense::DRAG,
            awaits_a_pilot: false,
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

    /// For a chart that Tab stops at, as it has keys of its own.
    pub fn taking_keys(self) -> Self {
        Self { sense: self.sense | Sense::FOCUSABLE, ..self }
    }

    /// For a run by hand, which says so while it has no line yet.
    pub fn awaiting_a_pilot(self, awaits_a_pilot: bool) -> Self {
        Self { awaits_a_pilot, ..self }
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

    pub fn draw(self, ui: &mut Ui, desk: &Desk, rect: Rect) -> (Plotted, Response) {
        let (palette, id) = (desk.palette, ui.scope_id().with(self.y.0));
        let frame = Rect::from_min_max(rect.min + vec2(54.0, 38.0), rect.max - vec2(20.0, 38.0));
        let axes @ [x, y] = self.axes(ui, desk, id, rect, frame);
        self.header(ui, rect, y);
        graph_menu(ui, rect, self.y.0, || self.table.map_or_else(|| self.rows(axes), |table| table()));

        // Words for a frame of a drag would never be read.
        let words = if ui.input(|input| input.pointer.any_down()) { String::new() } else { self.in_words(axes) };
        let with_bars = self.series.iter().flat_map(|series| {
            series.points.iter().zip(&series.margins).map(|(&at, &margin)| (at, margin, series.colour))
        });
        let (bars, is_empty, plot) = (Vec::from_iter(with_bars), self.is_empty(), self.plot(desk, id, axes));
        let lines = self.series.into_iter().filter(|series| series.is_a_line);
        let shown = plot.show(&mut region(ui, self.y.0, frame, Layout::default()), move |plot| {
            // A line along an edge would otherwise lose half its width.
            let [spare_x, spare_y] = [x.span() / f64::from(frame.width()), y.span() / f64::from(frame.height())];
            plot.set_plot_bounds(PlotBounds::from_min_max(
                [x.start - spare_x, y.start - spare_y],
                [x.end + spare_x, y.end + spare_y],
            ));
            lines.for_each(|series| plot.line(series.into_line(axes, frame)));
        });
        describe(&shown.response, Role::Image, &format!("{} against {}. {words}", self.y.0, self.x.0.to_lowercase()));

        let (painter, place) = (ui.painter(), |x, y| shown.transform.position_from_point(&PlotPoint::new(x, y)));
        x.write_below(painter, desk, self.x.0, frame.shrink2(vec2(1.0, 0.0)), rect);
        for value in y.marks() {
            let at = place(x.start, value) - vec2(7.0, 0.0);
            painter.text(at, Align2::RIGHT_CENTER, digits(value, 4), theme::small(), palette.muted);
        }
        let floor = Stroke::new(1.0, palette.control_hovered.gamma_multiply(0.5));
        painter.add(Shape::hline(frame.x_range(), place(0.0, y.start).y, floor));
        if is_empty {
            painter.text(frame.center(), Align2::CENTER_CENTER, EMPTY, theme::body(), palette.muted);
        }
        let plotted = Plotted { transform: shown.transform, sizes: [x.measure.size, y.measure.size] };
        for ([x, y], margin, colour) in bars {
            let ends = [(y - margin).max(0.0), y + margin].map(|y| plotted.position([x, y]));
            ui.painter_at(frame.expand(2.0)).line_segment(ends, Stroke::new(1.0, colour));
        }
        (plotted, shown.response)
    }

    fn is_empty(&self) -> bool {
        self.awaits_a_pilot && self.series.iter().all(|series| series.points.iter().all(|point| point[0] == 0.0))
    }

    /// The title, and a legend of the lines that are in sight.
    fn header(&self, ui: &Ui, rect: Rect, y: Axis) {
        let mut card = Card::titled(ui, rect, &y.measure.title(self.y.0));
        let in_sight = |series: &&Series| {
            series.points.is_empty() || series.points.iter().any(|point| point[1] <= y.end * y.measure.size)
        };
        let named = self.series.iter().rev().filter(|series| series.in_legend && !series.name.is_empty());
        for series in named.filter(in_sight) {
            card.trail(ui, &series.name, series.colour);
        }
    }

    fn plot(&self, desk: &Desk, id: Id, [x, y]: [Axis; 2]) -> Plot<'static> {
        let grid = |axis: Axis| move |_| axis.marks().map(|value| GridMark { value, step_size: axis.tick }).collect();
        Plot::new(id)
            .min_size(vec2(1.0, 1.0))
            .show_axes(false)
            .show_background(false)
            .show_crosshair(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false)
            .sense(self.sense)
            .grid_color(desk.palette.line)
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
            })
    }

    /// Axes fit the lines, but hold still while something in the chart is being dragged.
    fn axes(&self, ui: &Ui, desk: &Desk, id: Id, rect: Rect, frame: Rect) -> [Axis; 2] {
        if let Some(axes) = ui.data(|data| data.get_temp(id)).filter(|_| is_pressed_in(ui, rect)) {
            return axes;
        }
        let most = |dimension: usize| {
            let points = self.series.iter().filter(|series| series.sets_scale).flat_map(|series| &series.points);
            points.fold(self.reach[dimension], |most, point| most.max(point[dimension]))
        };
        let x = Axis::new(desk, self.x.1, [self.start[0], most(0)], frame.width() / POINTS_BETWEEN_X_TICKS);
        let top = most(1).max(self.start[1]);
        let top = if self.is_spanned { top } else { top + 0.02 * (top - self.start[1]) };
        let y = Axis::new(desk, self.y.1, [self.start[1], top], frame.height() / POINTS_BETWEEN_Y_TICKS);
        let axes = [Axis { tick: x.tick.max(self.least_x_tick), ..x }, if self.is_spanned { y } else { y.rounded() }];
        ui.data_mut(|data| data.insert_temp(id, axes));
        axes
    }
}
