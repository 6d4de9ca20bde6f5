//! The Vehicles bench: what its screens share.

mod body_shop;
mod braking;
mod circuit_map;
mod drive;
mod fleet;
mod force_chart;
mod ladder_chart;
mod lap;
mod launch;
mod outlines;
mod silhouette;
mod skidpad;
mod spec_sheet;
mod strip;
mod torque_chart;
mod track_view;

pub use body_shop::BodyShopScreen;
pub use braking::BrakingScreen;
pub use drive::DriveScreen;
pub use fleet::FleetScreen;
pub use lap::LapScreen;
pub use launch::LaunchScreen;
pub use skidpad::SkidpadScreen;
pub use spec_sheet::SpecSheetScreen;

use crate::desk::Desk;
use crate::widgets::{Button, Form, entry_picker, menu};
use egui::Ui;
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::vehicle::effective_tuning;
use shakedown_lab::experiment::vehicle::gearing::{Ladder, best_shift_points};
use shakedown_lab::experiment::vehicle::torque_keys;
use shakedown_lab::experiment::{Context, Listing};
use shakedown_sim::vehicle::{Effective, Vehicle};

const HANDLING_GROUPS: &[&str] = &["Steering and brakes", "Chassis"];

fn effective_in<'a>(catalogs: &'a Catalogs, desk: &Desk) -> Option<Effective<'a>> {
    effective_tuning(&mut Context::new(catalogs), desk.selection(CatalogId::Vehicles).id()).ok()
}

/// The selected vehicle, with its parts and its damage.
fn tuned<'a>(desk: &Desk<'a>) -> Option<Effective<'a>> {
    effective_in(&desk.document.tuned, desk)
}

fn stock<'a>(desk: &Desk<'a>) -> Option<Effective<'a>> {
    effective_in(&desk.document.baseline, desk)
}

/// The side panel: the vehicle, the test's own inputs, then the vehicle's groups with `leading` first.
fn tunables(ui: &mut Ui, desk: &mut Desk, test: &'static Listing, leading: &[&str]) {
    entry_picker(ui, desk, CatalogId::Vehicles, "Vehicle");
    Form::new(desk, Owner::Inputs(test)).show_open(ui, desk);
    Form::new(desk, desk.selected(CatalogId::Vehicles)).with_tools(group_tools).show(ui, desk, leading);
    Form::new(desk, Owner::rules(CatalogId::VehicleRules)).show(ui, desk, &[]);
}

fn group_tools(ui: &mut Ui, desk: &mut Desk, group: &str) {
    let (Some(effective), owner) = (tuned(desk), desk.selected(CatalogId::Vehicles)) else { return };
    if group == "Torque keys" {
        return key_tools(ui, desk, &owner, effective.base);
    }
    if effective.base.forward_gears.0 < 2 {
        return;
    }
    if group == "Gears" {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let help = [
                "The game’s own: even steps from first to top.",
                "Every shift drops the revs by the same share.",
                "Each ratio set by hand.",
            ];
            for (&ladder, help) in Ladder::ALL.iter().zip(help) {
                if ui
                    .add(Button::option(ladder.label(), Ladder::of(&effective) == ladder))
                    .on_hover_text(help)
                    .clicked()
                {
                    desk.edit([ladder.edit(&owner, &effective)]);
                }
            }
        });
    } else if group == "Shift points"
        && ui
            .add(Button::new("Find the best shift points"))
            .on_hover_text("The quickest launch that keeps the top speed.")
            .clicked()
    {
        desk.edit(best_shift_points(&owner, &effective));
    }
}

/// The keyboard's way to what a double-click does on the torque chart.
fn key_tools(ui: &mut Ui, desk: &mut Desk, owner: &Owner, vehicle: &Vehicle) {
    let keys = &vehicle.torque_curve;
    ui.horizontal(|ui| {
        if ui.add(Button::new("Add a key").height(26.0)).on_hover_text("In the middle of the widest gap.").clicked() {
            let widest = keys.windows(2).max_by(|a, b| (a[1].revs - a[0].revs).total_cmp(&(b[1].revs - b[0].revs)));
            desk.edit(Vec::from_iter(
                widest.map(|pair| torque_keys::add_key(owner, vehicle, 0.5 * (pair[0].revs + pair[1].revs))),
            ));
        }
        let opener = ui.add_enabled(keys.len() > 2, Button::new("Remove a key").opening_a_menu().height(26.0));
        let names: Vec<_> = (1..=keys.len()).map(|number| format!("Key {number}")).collect();
        if let Some(index) = menu(&opener, names.len(), |index| (&names[index], false)) {
            desk.edit(torque_keys::remove_key(owner, vehicle, index));
        }
    });
}
