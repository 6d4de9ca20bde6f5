//! Every breed's range and sustained speed at each gait.

use super::figure::Pose;
use super::pasture::{self, Moment};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Button, Card, Chart, Figure, Form, Row, Series, Sort, Table, cells, entry_picker, region};
use egui::{Layout, Rect, Ui, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::horse::gaits::{Gaits, Going};
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::Gait;

/// How long a ride the chart follows.
const RIDE_S: f64 = 900.0;

#[derive(Default)]
pub struct BreedsScreen {
    shows_speed: bool,
    sort: Option<Sort>,
}

impl Screen for BreedsScreen {
    type Experiment = Gaits;

    fn figures(runs: &Runs<Gaits>, desk: &Desk) -> Vec<Figure> {
        let at =
            |gait| format!("at {}", desk.show_roughly(runs.tuned.metrics.at(gait).speed_kmh, Unit::KilometresPerHour));
        vec![
            Figure::of(runs, "gallop.range_m", desk).note(at(Gait::Gallop)),
            Figure::of(runs, "gallop.sustained_kmh", desk).note("with its walks"),
            Figure::of(runs, "canter.range_m", desk).note(at(Gait::Canter)),
            Figure::of(runs, "canter.sustained_kmh", desk).note("with its walks"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Gaits>) {
        entry_picker(ui, desk, CatalogId::Horses, "Breed");
        Form::new(desk, desk.selected(CatalogId::Horses)).show_open(ui, desk);
        super::rules_form(desk).keeping(&["gaits", "recovery_per_s"]).show_open(ui, desk);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Gaits>, _: &mut Playback) {
        let (Some(horse), [portrait, ride, table]) = (super::selected_horse(desk), cells(ui, &[(0.4, 2), (0.6, 1)]))
        else {
            return;
        };
        let height = desk.show_roughly(horse.breed.height_m, Unit::Metres);
        let captions = [
            desk.selection(CatalogId::Horses).name().to_owned(),
            format!("{} · {height} at the withers", horse.breed.coat.label()),
        ];
        pasture::draw(
            ui,
            desk.palette,
            portrait,
            &Moment {
                breed: horse.breed,
                state: &horse.fresh(0.0),
                pose: Pose::Standing,
                threat: None,
                clock_s: 0.0,
                captions,
            },
        );

        let line = |(&gait, colour): (&Gait, _)| {
            let (fresh_mps, spent_mps) = (horse.speed_mps(gait), horse.sustained_mps(gait));
            let spent_s = horse.range_m(gait).map_or(RIDE_S, |range_m| (range_m / fresh_mps).min(RIDE_S));
            Series::new(
                gait.key(),
                colour,
                [
                    [0.0, 0.0],
                    [spent_s, spent_s * fresh_mps],
                    [RIDE_S, spent_s * fresh_mps + (RIDE_S - spent_s) * spent_mps],
                ],
            )
        };
        let colours = [desk.palette.ghost, desk.palette.series(0), desk.palette.series(1), desk.palette.accent];
        Chart::over_time("Ridden", Unit::Metres).with(Gait::ALL.iter().zip(colours).map(line)).show(ui, desk, ride);
        self.table(ui, desk, table, runs);
    }
}

impl BreedsScreen {
    fn table(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, runs: &Runs<Gaits>) {
        let card = Card::titled(ui, rect, "All breeds");
        let mut row = card.controls(ui);
        for (name, shows_speed) in [("Range", false), ("Sustained speed", true)] {
            self.shows_speed = if row.add(Button::option(name, self.shows_speed == shows_speed).height(24.0)).clicked()
            {
                shows_speed
            } else {
                self.shows_speed
            };
        }
        let (shows_speed, unit) =
            (self.shows_speed, if self.shows_speed { Unit::KilometresPerHour } else { Unit::Metres });
        let value = |going: Going| if shows_speed { Some(going.sustained_kmh) } else { going.range_m };
        let mut rows: Vec<_> = runs.tuned.trace.iter().collect();
        if let Some(sort) = self.sort {
            let key = |row: &shakedown_lab::experiment::horse::gaits::Metrics| {
                sort.column.checked_sub(1).map(|gait| value(row.at(Gait::ALL[gait])).unwrap_or(f64::MAX))
            };
            rows.sort_by(|a, b| sort.order((key(&a.1), a.0.name()), (key(&b.1), b.0.name())));
        }
        let row = |index: usize| {
            let (entry, metrics) = rows[index];
            let figures = Gait::ALL.iter().map(|&gait| {
                value(metrics.at(gait)).map_or("no limit".to_owned(), |value| desk.show_roughly(value, unit))
            });
            Row {
                cells: [entry.name().to_owned()]
                    .into_iter()
                    .chain(figures)
                    .map(|text| (text, desk.palette.text))
                    .collect(),
                selected: entry.id() == runs.tuned.inputs.breed,
            }
        };
        let ui = &mut region(ui, "breeds", card.body.shrink2(vec2(8.0, 2.0)), Layout::default());
        let headers: Vec<_> = ["Breed"].into_iter().chain(Gait::ALL.iter().map(|gait| gait.label())).collect();
        let table = Table::new(&headers, rows.len()).sorted_by(&mut self.sort).of_buttons();
        if let Some(index) = table.show(ui, row) {
            desk.select(CatalogId::Horses, rows[index].0.id());
        }
    }
}
