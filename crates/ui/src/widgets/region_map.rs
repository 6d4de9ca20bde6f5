//! A chart of cells in a few named colours. Each colour is named on the map itself, so none rests on hue alone.

use super::chart::Plotted;
use super::{Chart, Series, describe, kept_inside};
use crate::desk::Desk;
use crate::theme;
use egui::accesskit::Role;
use egui::{Align2, Color32, CursorIcon, Mesh, Pos2, Rect, Stroke, Ui, vec2};
use shakedown_sim::declare::Unit;

const SPOKEN_ROWS: usize = 5;

/// From zero to `end`, in equal cells.
#[derive(Clone, Copy)]
pub struct MapAxis<'a> {
    pub name: &'a str,
    pub unit: Unit,
    pub end: f64,
    pub cells: usize,
}

impl MapAxis<'_> {
    pub fn middles(&self) -> impl Iterator<Item = f64> {
        (0..self.cells).map(|cell| self.at(cell as f64 + 0.5))
    }

    fn at(&self, cells: f64) -> f64 {
        self.end * cells / self.cells as f64
    }
}

pub struct RegionMap<'a> {
    pub x: MapAxis<'a>,
    pub y: MapAxis<'a>,
    /// The point that is loaded now.
    pub mark: [f64; 2],
}

impl RegionMap<'_> {
    /// `cell` takes an index that runs along X first. Gives the middle of the cell that is pressed.
    pub fn show<'n>(
        &self,
        ui: &mut Ui,
        desk: &Desk,
        rect: Rect,
        cell: impl Fn(usize) -> Option<(&'n str, Color32)>,
    ) -> Option<[f64; 2]> {
        let Self { x, y, mark } = *self;
        let middle = |index| [x.at((index % x.cells) as f64 + 0.5), y.at((index / x.cells) as f64 + 0.5)];
        let cells: Vec<_> = (0..x.cells * y.cells).filter_map(|index| Some((cell(index)?.0, middle(index)))).collect();
        let named =
            cells.chunk_by(|a, b| a.0 == b.0).map(|run| Series::undrawn(run[0].0, run.iter().map(|cell| cell.1)));
        let (plotted, response) =
            Chart::new((y.name, y.unit), (x.name, x.unit)).with(named).spanning([x.end, y.end]).draw(ui, desk, rect);
        let (mut mesh, mut regions) = (Mesh::default(), Vec::<(&str, Vec<Pos2>)>::new());
        for (index, (name, colour)) in (0..x.cells * y.cells).filter_map(|index| Some((index, cell(index)?))) {
            let corner =
                |on: f64| plotted.position([x.at((index % x.cells) as f64 + on), y.at((index / x.cells) as f64 + on)]);
            mesh.add_colored_rect(
                Rect::from_two_pos(corner(0.0), corner(1.0)),
                desk.palette.panel.lerp_to_gamma(colour, 0.42),
            );
            match regions.iter_mut().find(|region| region.0 == name) {
                Some(region) => region.1.push(corner(0.5)),
                None => regions.push((name, vec![corner(0.5)])),
            }
        }
        ui.painter().add(mesh);
        name_regions(ui, desk, &plotted, &regions);
        if plotted.frame().expand(1.0).contains(plotted.position(mark)) {
            ui.painter().circle(plotted.position(mark), 4.5, desk.palette.text, Stroke::new(2.0, desk.palette.panel));
        }
        let shares = regions.iter().map(|(name, cells)| format!("{name} {}%", 100 * cells.len() / (x.cells * y.cells)));
        let (shares, rows) = (Vec::from_iter(shares).join(", "), self.rows_in_words(desk, &cell));
        describe(&response, Role::Image, &format!("{} against {}: {shares}. {rows}", y.name, x.name.to_lowercase()));

        let under = |pointer| {
            let value = plotted.value(pointer);
            let [column, row] = [(x, value[0]), (y, value[1])]
                .map(|(axis, value)| ((value / axis.at(1.0)) as usize).min(axis.cells - 1));
            (row * x.cells + column, [x.at(column as f64 + 0.5), y.at(row as f64 + 0.5)])
        };
        let pressed = response.interact_pointer_pos().map(|pointer| under(pointer).1);
        if let Some((index, middle)) = response.hover_pos().map(under) {
            let (name, [across, up]) = (
                cell(index).map_or("Not run yet", |cell| cell.0),
                [desk.show_roughly(middle[0], x.unit), desk.show_roughly(middle[1], y.unit)],
            );
            response
                .on_hover_cursor(CursorIcon::PointingHand)
                .on_hover_text_at_pointer(format!("{name}, at {across} and {up}.\nClick to load it."));
        }
        pressed
    }

    /// Where each region starts, along a few of the rows.
    fn rows_in_words<'n>(&self, desk: &Desk, cell: impl Fn(usize) -> Option<(&'n str, Color32)>) -> String {
        let Self { x, y, .. } = *self;
        let rows = (0..SPOKEN_ROWS).map(|index| (y.cells - 1) * index / (SPOKEN_ROWS - 1)).map(|row| {
            let names =
                Vec::from_iter((0..x.cells).filter_map(|column| Some((column, cell(row * x.cells + column)?.0))));
            let starts = names.chunk_by(|a, b| a.1 == b.1).map(|stretch| {
                format!("{} from {}", stretch[0].1, desk.show_roughly(x.at(stretch[0].0 as f64), x.unit))
            });
            format!("At {}: {}.", desk.show_roughly(y.at(row as f64 + 0.5), y.unit), Vec::from_iter(starts).join(", "))
        });
        Vec::from_iter(rows).join(" ")
    }
}

/// Each name stands on the cell of its region that is nearest the region's middle.
fn name_regions(ui: &Ui, desk: &Desk, plotted: &Plotted, regions: &[(&str, Vec<Pos2>)]) {
    let mut taken: Vec<Rect> = Vec::new();
    for (name, cells) in regions {
        let middle =
            (cells.iter().fold(vec2(0.0, 0.0), |sum, cell| sum + cell.to_vec2()) / cells.len() as f32).to_pos2();
        let at =
            cells.iter().copied().min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle))).unwrap_or(middle);
        let (galley, room) = (
            ui.painter().layout_no_wrap((*name).to_owned(), theme::small(), desk.palette.text),
            plotted.frame().shrink(2.0),
        );
        let mut place = kept_inside(room, Align2::CENTER_CENTER.anchor_size(at, galley.size()));
        while taken.iter().any(|other| other.intersects(place)) {
            place = place.translate(vec2(0.0, -4.0));
        }
        ui.painter().galley(place.min, galley, desk.palette.text);
        taken.push(place);
    }
}
