//! The Flight bench: what its screens share.

mod boarding;
mod by_hand;
mod cutaway;
mod deck;
mod hulls;
mod markers;
mod match_velocity;
mod space_stage;
mod transit;

pub use boarding::BoardingScreen;
pub use by_hand::ByHandScreen;
pub use deck::DeckScreen;
pub use hulls::HullsScreen;
pub use match_velocity::MatchVelocityScreen;
pub use transit::TransitScreen;

use crate::chrome::Playback;
use crate::desk::Desk;
use crate::widgets::{Chart, Form, Series, compare_chips, entry_picker, section};
use egui::{Rect, Ui};
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::FLY;
use shakedown_lab::experiment::ship::Flight;
use shakedown_sim::declare::Unit;
use std::sync::Arc;

/// The 3D view above two graphs.
const ROWS: [(f32, usize); 2] = [(0.66, 1), (0.34, 2)];

/// The points of a graph, from a flight.
type Points = fn(&Flight) -> Vec<[f64; 2]>;

fn compared<'a>(desk: &Desk<'a>) -> Vec<&'a Arc<Entry>> {
    desk.view.compared_in(&desk.document.tuned, CatalogId::Ships)
}

/// The side panel: the ship, whatever `scenario` adds, the hull, and the game's rules.
fn tunables(ui: &mut Ui, desk: &mut Desk, compares: bool, scenario: impl FnOnce(&mut Ui, &mut Desk)) {
    entry_picker(ui, desk, CatalogId::Ships, "Ship");
    scenario(ui, desk);
    Form::new(desk, desk.selected(CatalogId::Ships)).only("Hull").show_open(ui, desk);
    Form::new(desk, desk.selected(CatalogId::Ships)).only("Damage").show(ui, desk, &[]);
    if compares && section(ui, "Compare with", true) {
        compare_chips(ui, desk, CatalogId::Ships);
    }
    Form::new(desk, Owner::rules(CatalogId::FlightRules)).show(ui, desk, &[]);
}

/// Speed and propellant over time. `series` turns one flight's points into all the lines to draw.
fn graphs(ui: &mut Ui, desk: &Desk, rects: [Rect; 2], playback: &mut Playback, series: impl Fn(Points) -> Vec<Series>) {
    let speeds: Points =
        |flight| flight.samples().iter().map(|sample| [sample.time_s, sample.state.velocity_mps.length()]).collect();
    let used: Points = |flight| {
        let samples = flight.samples();
        samples
            .iter()
            .map(|sample| [sample.time_s, samples[0].state.propellant_kg - sample.state.propellant_kg])
            .collect()
    };
    let is_by_hand = desk.view.experiment() == &FLY;
    Chart::over_time("Speed", Unit::MetresPerSecond)
        .with(series(speeds))
        .awaiting_a_pilot(is_by_hand)
        .show_with_cursor(ui, desk, rects[0], playback);
    Chart::over_time("Propellant used", Unit::Kilograms)
        .with(series(used))
        .awaiting_a_pilot(is_by_hand)
        .show_with_cursor(ui, desk, rects[1], playback);
}
