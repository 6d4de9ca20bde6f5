//! Every vehicle, authored beside simulated.

use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme::CARD_RADIUS;
use crate::widgets::{self, Chart, Figure, Series, Sort, Table, cells, region};
use egui::{CursorIcon, Layout, Rect, Sense, Stroke, Ui, Vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::FLEET;
use shakedown_lab::experiment::vehicle::fleet::{Claim, Fleet, Row};
use shakedown_lab::quantity::signed_percent;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Domain, Vehicle};

const HEADERS: [&str; 8] = ["Vehicle", "0–60 claim", "0–60", "0–60 gap", "Top claim", "Top speed", "Top gap", "Domain"];
/// What is left where there is no room for all.
const NARROW_COLUMNS: [usize; 3] = [0, 3, 6];

#[derive(Default)]
pub struct FleetScreen {
    sort: Option<Sort>,
}

impl Screen for FleetScreen {
    type Experiment = Fleet;

    fn figures(runs: &Runs<Fleet>, desk: &Desk) -> Vec<Figure> {
        let notes = [
            ("vehicles", "each launched"),
            ("as_authored", "both within 10%"),
            ("sprints_missed", "over 10%"),
            ("top_speeds_missed", "over 10%"),
        ];
        notes.map(|(key, note)| Figure::of(runs, key, desk).note(note)).into()
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Fleet>) {
        super::tunables(ui, desk, &FLEET, &["Authored claims", "Engine", "Chassis"]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Fleet>, _: &mut Playback) {
        let [table, sprints, top_speeds] = cells(ui, &[(0.6, 1), (0.4, 2)]);
        ui.painter().rect_filled(table, CARD_RADIUS, desk.palette.panel);
        self.table(&mut region(ui, "fleet", table.shrink(8.0), Layout::default()), desk, &runs.tuned.trace);
        scatter(ui, desk, sprints, &runs.tuned.trace, ("Simulated 0–60", "Authored 0–60", Unit::Seconds), |row| {
            row.sprint
        });
        scatter(
            ui,
            desk,
            top_speeds,
            &runs.tuned.trace,
            ("Simulated top speed", "Authored top speed", Unit::KilometresPerHour),
            |row| row.top_speed,
        );
    }
}

fn domain(row: &Row) -> Domain {
    row.entry.values().map_or(Domain::Modern, |vehicle: &Vehicle| vehicle.domain)
}

/// Gaps sort by their size, and a claim that is never reached is the largest.
fn sort_key(row: &Row, column: usize) -> Option<f64> {
    let gap = |claim: Claim| claim.gap().map(f64::abs).or(claim.is_missed().then_some(f64::MAX));
    let (sprint, top) = (row.sprint, row.top_speed);
    [
        None,
        sprint.authored,
        sprint.simulated,
        gap(sprint),
        top.authored,
        top.simulated,
        gap(top),
        Some(f64::from(domain(row) as u8)),
    ][column]
}

impl FleetScreen {
    fn table(&mut self, ui: &mut Ui, desk: &mut Desk, rows: &[Row]) {
        let fit = 1 + Table::columns_that_fit(ui);
        let columns: Vec<_> = if fit < 7 { NARROW_COLUMNS.into() } else { (0..fit.min(HEADERS.len())).collect() };
        let mut rows: Vec<_> = rows.iter().collect();
        if let Some((&column, sort)) = self.sort.and_then(|sort| Some((columns.get(sort.column)?, sort))) {
            rows.sort_by(|a, b| {
                sort.order((sort_key(a, column), a.entry.name()), (sort_key(b, column), b.entry.name()))
            });
        }
        let (palette, headers) = (desk.palette, columns.iter().map(|&column| HEADERS[column]).collect::<Vec<_>>());
        let row = |index: usize| {
            let row: &Row = rows[index];
            let figure =
                |value: Option<f64>, unit| value.map_or("—".to_owned(), |value| desk.show_roughly(value, unit));
            let claim = |claim: Claim, unit| {
                let (mark, ink) = if claim.is_missed() { ("⚠ ", palette.edited) } else { ("", palette.muted) };
                let gap = claim.gap().map_or("—".to_owned(), percent_apart);
                [
                    (figure(claim.authored, unit), palette.muted),
                    (figure(claim.simulated, unit), palette.text),
                    (format!("{mark}{gap}"), ink),
                ]
            };
            let name = [(row.entry.name().to_owned(), palette.text)];
            let all = [
                &name[..],
                &claim(row.sprint, Unit::Seconds),
                &claim(row.top_speed, Unit::KilometresPerHour),
                &[(domain(row).label().to_owned(), palette.muted)],
            ]
            .concat();
            widgets::Row {
                cells: columns.iter().map(|&column| all[column].clone()).collect(),
                selected: row.entry.id() == desk.selection(CatalogId::Vehicles).id(),
            }
        };
        let table = Table::new(&headers, rows.len()).sorted_by(&mut self.sort).of_buttons();
        if let Some(index) = table.show(ui, row) {
            desk.select(CatalogId::Vehicles, rows[index].entry.id());
        }
    }
}

/// A vehicle that does as it claims lies between the two dashed lines.
fn scatter(
    ui: &mut Ui,
    desk: &mut Desk,
    rect: Rect,
    rows: &[Row],
    (y_name, x_name, unit): (&str, &str, Unit),
    claim: fn(&Row) -> Claim,
) {
    let (palette, selected) = (desk.palette, desk.selection(CatalogId::Vehicles).id());
    let points: Vec<_> =
        rows.iter().filter_map(|row| Some((row, [claim(row).authored?, claim(row).simulated?]))).collect();
    let reach = [0, 1].map(|axis| 1.04 * points.iter().map(|(_, point)| point[axis]).fold(1.0, f64::max));
    let bound = |name, slope: f64| {
        Series::new(name, palette.ghost, [[0.0; 2], [reach[0], slope * reach[0]]]).dashed().in_the_background()
    };
    let plotted = Chart::new((y_name, unit), (x_name, unit))
        .with([bound("±10%", 1.1), bound("", 0.9)])
        .with(points.iter().map(|(row, point)| Series::undrawn(row.entry.name(), [*point])))
        .reaching(reach)
        .show(ui, desk, rect);
    for (row, point) in points {
        let at = plotted.position(point);
        ui.painter().circle_filled(at, 3.5, if claim(row).is_missed() { palette.edited } else { palette.accent });
        if row.entry.id() == selected {
            ui.painter().circle_stroke(at, 7.0, Stroke::new(1.5, palette.text));
        }
        let dot = ui.interact(
            Rect::from_center_size(at, Vec2::splat(9.0)),
            ui.scope_id().with((y_name, row.entry.id())),
            Sense::CLICK,
        );
        let tooltip = |ui: &mut Ui| {
            drop(ui.label(format!(
                "{}: {}, authored {}",
                row.entry.name(),
                desk.show(point[1], unit),
                desk.show(point[0], unit)
            )))
        };
        if dot.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(tooltip).clicked() {
            desk.select(CatalogId::Vehicles, row.entry.id());
        }
    }
}

/// Next to the limit a whole number would hide which side it is on.
fn percent_apart(gap: f64) -> String {
    signed_percent(gap, usize::from(libm::round(100.0 * gap).abs() == 10.0))
}
