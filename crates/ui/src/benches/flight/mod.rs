//! The Flight bench: what its two experiments share.

mod match_velocity;
mod space_view;
mod transit;

pub use match_velocity::MatchVelocityScreen;
pub use transit::TransitScreen;

use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Form, Series, compare_chips, entry_picker, section};
use egui::{Rect, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::Experiment;
use shakedown_lab::experiment::ship::{Flight, FlightSample};
use shakedown_sim::declare::Unit;

/// The 3D view above the two graphs.
const ROWS: [(f32, usize); 2] = [(0.66, 1), (0.34, 2)];

fn tunables(ui: &mut Ui, desk: &mut Desk, inputs: &Form) {
    entry_picker(ui, desk, CatalogId::Ships, "Ship");
    inputs.show_open(ui, desk);
    Form::new(desk, desk.selected(CatalogId::Ships)).show_open(ui, desk);
    if section(ui, "Compare with", true) {
        compare_chips(ui, desk, CatalogId::Ships);
    }
    Form::new(desk, Owner::rules(CatalogId::FlightRules)).show(ui, desk, &[]);
}

fn graphs<E: Experiment<Trace = Flight>>(
    ui: &mut Ui,
    desk: &Desk,
    runs: &Runs<E>,
    rects: [Rect; 2],
    playback: &mut Playback,
) {
    let series = |value: fn(&FlightSample, &FlightSample) -> f64| {
        Series::of_runs(runs, desk.palette, |flight: &Flight| {
            let samples = flight.samples();
            samples.iter().map(|sample| [sample.time_s, value(&samples[0], sample)]).collect()
        })
    };
    Chart::over_time("Speed", Unit::MetresPerSecond)
        .with(series(|_, sample| sample.state.velocity_mps.length()))
        .show_with_cursor(ui, desk, rects[0], playback);
    Chart::over_time("Propellant used", Unit::Kilograms)
        .with(series(|first, sample| first.state.propellant_kg - sample.state.propellant_kg))
        .show_with_cursor(ui, desk, rects[1], playback);
}
