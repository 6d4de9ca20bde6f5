//! A hull's damage: where it is, what it sets off, and what that costs.

use super::schematic::Schematic;
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Form, Series, cells, entry_picker};
use egui::Ui;
use shakedown_lab::catalog::{CatalogId, RULES_ID};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::DAMAGE;
use shakedown_lab::experiment::gunnery::damage::Damage;
use shakedown_sim::declare::Unit;
use shakedown_sim::weapon::Link;

#[derive(Default)]
pub struct DamageScreen {
    schematic: Schematic,
}

impl Screen for DamageScreen {
    type Experiment = Damage;

    fn figures(runs: &Runs<Damage>, desk: &Desk) -> Vec<Figure> {
        let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
        let torpedo = match (metrics.comms, metrics.torpedo_hits) {
            (Link::Lost, true) => "dumb, but hits",
            (Link::Lost, false) => "dumb, and misses",
            (_, true) => "it hits",
            (_, false) => "it misses",
        };
        vec![
            figure("trip_s").note(format!(
                "{} at {}",
                desk.show(runs.tuned.inputs.trip_m, Unit::Metres),
                desk.show_roughly(metrics.thrust_g, Unit::Gravities)
            )),
            figure("torpedo_miss_m").verdict(metrics.torpedo_hits, torpedo, desk),
            figure("tracking").note("for its guns"),
            figure("breach_s").note("for boarders"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Damage>) {
        entry_picker(ui, desk, CatalogId::Ships, "Ship");
        let hull = Form::new(desk, desk.selected(CatalogId::Ships));
        hull.clone().only("Damage").show_open(ui, desk);
        hull.only("Armour").show_open(ui, desk);
        Form::new(desk, Owner::rules(CatalogId::DamageRules)).show_open(ui, desk);
        Form::new(desk, Owner::Inputs(&DAMAGE)).show(ui, desk, &[]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Damage>, _: &mut Playback) {
        let [schematic, cascades, trip, torpedo, defence] = cells(ui, &[(0.61, 2), (0.39, 3)]);
        let Some((hull, rules)) = desk.selection(CatalogId::Ships).values().zip(desk.document.tuned.values(RULES_ID))
        else {
            return;
        };
        self.schematic.show(ui, desk, schematic, hull, rules);
        super::cascades::show(ui, desk, cascades, hull, rules);
        let speeds = Series::of_runs(runs, desk.palette, |trace| {
            trace.trip.samples().iter().map(|sample| [sample.time_s, sample.state.velocity_mps.length()]).collect()
        });
        Chart::over_time("Trip speed", Unit::MetresPerSecond).with(speeds).show(ui, desk, trip);
        Chart::new(("Torpedo miss", Unit::Metres), ("Target drift", Unit::MetresPerSecond))
            .with(Series::of_runs(runs, desk.palette, |trace| trace.miss_by_drift.clone()))
            .show(ui, desk, torpedo);
        Chart::new(("PDC hit chance", Unit::Share), ("Range to a torpedo", Unit::Metres))
            .with(Series::of_runs(runs, desk.palette, |trace| trace.hit_chance_by_range.clone()))
            .spanning([0.0, 1.0])
            .show(ui, desk, defence);
    }
}
