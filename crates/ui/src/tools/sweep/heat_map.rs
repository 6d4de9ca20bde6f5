//! A sweep over two tunables: colours, contours, and the region where every target holds.

use super::grid::Grid;
use crate::desk::Desk;
use crate::theme::{self, HEAT};
use crate::widgets::{Card, Chart, Plotted, describe};
use egui::accesskit::Role;
use egui::{Align2, Color32, ColorImage, Pos2, Rect, Response, Stroke, TextureHandle, TextureOptions, Ui, pos2, vec2};
use shakedown_lab::quantity::round_step;
use shakedown_lab::record::Leaf;
use shakedown_lab::tools::Sweep;

/// Lines are traced on no more cells a side than this.
const MOST_TRACED: usize = 110;
const SPOKEN_A_SIDE: usize = 5;
const CONTOURS: f64 = 8.0;

/// In cells.
type Segment = [Pos2; 2];

#[derive(Default)]
pub(super) struct HeatMap {
    of: Option<(u64, f64)>,
    texture: Option<TextureHandle>,
    range: [f64; 2],
    contours: Vec<(f64, Vec<Segment>)>,
    held_edge: Vec<Segment>,
    held: String,
}

impl HeatMap {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        rect: Rect,
        sweep: &Sweep,
        grid: &Grid,
        figure: &Leaf,
    ) -> (Plotted, Response) {
        let size = desk.units.measure(figure.unit(), self.range[1]).size;
        if self.of.replace((grid.revision, size)) != Some((grid.revision, size)) {
            self.redraw(ui, grid, size);
        }
        let ([across, up], [x, y]) =
            ([0, 1].map(|axis| sweep.study.tunables[axis].leaf()), [sweep.axes[0], sweep.axes[1]]);
        let table = || {
            let columns = [(&across, x.to), (&up, y.to), (figure, self.range[1])];
            let measures = columns.map(|(leaf, size)| desk.units.measure(leaf.unit(), size));
            let header =
                columns.iter().zip(measures).map(|((leaf, _), measure)| measure.title(&leaf.label).into()).collect();
            let row = |(index, cell): (usize, &Option<(Option<f64>, bool)>)| {
                let values =
                    [Some(x.value(index % x.points)), Some(y.value(index / x.points)), cell.and_then(|cell| cell.0)];
                values
                    .iter()
                    .zip(measures)
                    .map(|(value, measure)| value.map(|value| value / measure.size).into())
                    .collect()
            };
            [header].into_iter().chain(grid.cells.iter().enumerate().map(row)).collect()
        };
        let chart = Chart::new((&up.label, up.unit()), (&across.label, across.unit())).saved_as(&table).taking_keys();
        let (plotted, response) = chart.starting_at([x.from, y.from]).spanning([x.to, y.to]).draw(ui, desk, rect);
        let frame = Rect::from_two_pos(plotted.position([x.from, y.from]), plotted.position([x.to, y.to]));
        let (painter, last) = (ui.painter_at(frame), vec2(x.points as f32 - 1.0, y.points as f32 - 1.0));
        let place = |at: Pos2| frame.left_bottom() + frame.size() * vec2(at.x / last.x, -at.y / last.y);
        if let Some(texture) = &self.texture {
            let whole = Rect::from_two_pos(place(pos2(-0.5, -0.5)), place((last + vec2(0.5, 0.5)).to_pos2()));
            painter.image(texture.id(), whole, Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0)), Color32::WHITE);
        }
        let trace = |segments: &[Segment], stroke: Stroke| {
            segments.iter().for_each(|ends| _ = painter.line_segment(ends.map(place), stroke))
        };
        self.contours
            .iter()
            .for_each(|(_, segments)| trace(segments, Stroke::new(1.0, Color32::from_white_alpha(110))));
        trace(&self.held_edge, Stroke::new(2.0, Color32::WHITE));
        let mut taken: Vec<Rect> = Vec::new();
        for (level, segments) in &self.contours {
            let galley =
                painter.layout_no_wrap(desk.show_roughly(*level, figure.unit()), theme::small(), Color32::WHITE);
            let spots = segments
                .iter()
                .skip(segments.len() / 2)
                .chain(segments)
                .map(|ends| Align2::CENTER_CENTER.anchor_size(place(ends[0]), galley.size()));
            if let Some(spot) = spots.into_iter().find(|spot| {
                frame.contains_rect(*spot) && taken.iter().all(|other| !other.expand(4.0).intersects(*spot))
            }) {
                painter.rect_filled(spot.expand2(vec2(3.0, 0.0)), 3, Color32::from_black_alpha(170));
                painter.galley(spot.min, galley, Color32::WHITE);
                taken.push(spot);
            }
        }
        let now = plotted.position([0, 1].map(|axis| sweep.study.tunables[axis].value));
        painter.circle(now, 5.0, Color32::WHITE, Stroke::new(2.0, Color32::BLACK));

        let [low, high] = self.range.map(|end| desk.show_roughly(end, figure.unit()));
        let summary = format!("{} from {low} or less (dark) to {high} or more (light)", figure.label);
        let mut card = Card::unpainted(rect);
        card.header.min.x += 0.3 * rect.width();
        card.trail(ui, &self.held, desk.palette.good);
        card.trail(ui, &summary, desk.palette.muted);
        describe(
            &response,
            Role::Image,
            &format!(
                "Map of {} and {}. {summary}. {} {}",
                across.label,
                up.label,
                rows_in_words(desk, sweep, grid, figure),
                self.held
            ),
        );
        (plotted, response)
    }

    /// `size` is that of the measure which the contours should be round numbers of.
    fn redraw(&mut self, ui: &Ui, grid: &Grid, size: f64) {
        let mut values: Vec<_> = grid.cells.iter().filter_map(|cell| cell.as_ref()?.0).collect();
        // A figure that runs away in one corner would leave the rest of the map a single colour.
        let [low, high] = [0.02, 0.95].map(|share| {
            let at = (share * values.len() as f64) as usize;
            if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(at, f64::total_cmp).1 }
        });
        let colour = |cell: &Option<(Option<f64>, bool)>| match *cell {
            Some((Some(value), holds)) => {
                let along = ((value - low) / (high - low).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0) as f32
                    * (HEAT.len() - 1) as f32;
                let stop = (along as usize).min(HEAT.len() - 2);
                HEAT[stop]
                    .lerp_to_gamma(HEAT[stop + 1], along - stop as f32)
                    .lerp_to_gamma(Color32::from_gray(40), if holds { 0.0 } else { 0.55 })
            }
            _ => Color32::TRANSPARENT,
        };
        let image = ColorImage::new(grid.size, grid.cells.iter().map(colour).collect());
        self.texture = Some(ui.ctx().load_texture("heat map", image, TextureOptions::NEAREST));
        self.range = [low, high];

        let step = size * round_step((high - low) / size / CONTOURS);
        let levels = (1..=CONTOURS as u32 + 1)
            .map(|index| (libm::floor(low / step) + f64::from(index)) * step)
            .filter(|&level| level < high);
        self.contours = levels.map(|level| (level, contour(grid, level, |cell| cell.0))).collect();
        self.held_edge = contour(grid, 0.5, |cell| Some(cell.1.into()));
        self.held = grid.share_held();
    }
}

/// A coarse table of the map.
fn rows_in_words(desk: &Desk, sweep: &Sweep, grid: &Grid, figure: &Leaf) -> String {
    let picked = |axis: usize| (0..SPOKEN_A_SIDE).map(move |index| (grid.size[axis] - 1) * index / (SPOKEN_A_SIDE - 1));
    let leaves = [0, 1].map(|axis| sweep.study.tunables[axis].leaf());
    let place = |axis: usize, index| desk.show_roughly(sweep.axes[axis].value(index), leaves[axis].unit());
    let rows = picked(1).map(|row| {
        let cells =
            picked(0).map(|column| desk.show_figure(figure, &grid.at([column, row]).and_then(|cell| cell.0).into()));
        format!("At {}: {}.", place(1, row), Vec::from_iter(cells).join("; "))
    });
    let columns = Vec::from_iter(picked(0).map(|column| place(0, column))).join("; ");
    format!("Across: {columns}. {}", Vec::from_iter(rows).join(" "))
}

/// By marching squares.
fn contour(grid: &Grid, level: f64, height: impl Fn((Option<f64>, bool)) -> Option<f64>) -> Vec<Segment> {
    let [columns, rows] =
        grid.size.map(|cells| Vec::from_iter((0..cells - 1).step_by(cells.div_ceil(MOST_TRACED)).chain([cells - 1])));
    let mut segments = Vec::new();
    for (x, y) in rows.windows(2).flat_map(|y| columns.windows(2).map(move |x| (x, y))) {
        let corners = [[x[0], y[0]], [x[1], y[0]], [x[1], y[1]], [x[0], y[1]]];
        let mut crossings = (0..4).filter_map(|side| {
            let ends = [corners[side], corners[(side + 1) % 4]];
            let [from, to] = [height(grid.at(ends[0])?)? - level, height(grid.at(ends[1])?)? - level];
            let [a, b] = ends.map(|[column, row]| pos2(column as f32, row as f32));
            ((from < 0.0) != (to < 0.0)).then(|| a.lerp(b, (from / (from - to)) as f32))
        });
        segments.extend(std::iter::from_fn(|| Some([crossings.next()?, crossings.next()?])));
    }
    segments
}
