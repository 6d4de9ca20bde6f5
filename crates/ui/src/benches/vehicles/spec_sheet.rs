//! A real car's spec sheet on the road preset, and the way from there to a game vehicle.

use super::launch::{ROWS, launch_figures, launch_status, speed_chart};
use super::silhouette::Livery;
use super::strip::{Runner, Strip};
use super::{force_chart, ladder_chart, torque_chart};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{Button, Card, Figure, Form, Handle, cells, entry_picker, heading, list_buttons, menu, paragraph};
use egui::{Rect, Ui};
use serde_json::Value;
use shakedown_lab::catalog::{CatalogId, Entry, RULES_ID};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::vehicle::spec_sheet::{SheetLaunch, copy_onto};
use shakedown_lab::experiment::{LAUNCH, SPEC_SHEET};
use shakedown_sim::declare::{Record, Unit};
use shakedown_sim::vehicle::{Body, Domain, Drivetrain, QUARTER_MILE_M, RealCar, SheetKind, SpecSheet};

#[derive(Default)]
pub struct SpecSheetScreen;

/// The real car whose sheet this is, while it is unchanged.
fn real_car<'a>(desk: &Desk<'a>, sheet: &SpecSheet) -> Option<(&'a Entry, &'a RealCar)> {
    let mut cars = desk
        .document
        .tuned
        .get(CatalogId::RealCars)
        .entries()
        .filter_map(|entry| Some((&**entry, entry.values::<RealCar>()?)));
    cars.find(|(_, car)| car.sheet == *sheet)
}

impl Screen for SpecSheetScreen {
    type Experiment = SheetLaunch;

    fn first_playback() -> Playback {
        Playback::paused_at(0.3)
    }

    fn duration_s(runs: &Runs<SheetLaunch>) -> Option<f64> {
        Some(runs.tuned.trace.duration_s())
    }

    fn figures(runs: &Runs<SheetLaunch>, desk: &Desk) -> Vec<Figure> {
        let car = real_car(desk, &runs.tuned.inputs.0).map(|(_, car)| car);
        let published =
            |figure: fn(&RealCar) -> Option<f64>, unit| Some(format!("published {}", desk.show(figure(car?)?, unit)));
        let claims = [
            published(|car| car.zero_to_60mph_s, Unit::Seconds),
            published(|car| car.zero_to_100kmh_s, Unit::Seconds),
            published(|car| car.quarter_mile_s, Unit::Seconds),
            published(|car| car.top_speed_kmh, Unit::KilometresPerHour),
        ];
        launch_figures(runs, desk, claims)
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<SheetLaunch>) {
        let sheet = &runs.tuned.inputs.0;
        car_picker(ui, desk, sheet);
        Form::new(desk, Owner::Inputs(&SPEC_SHEET)).with_tools(list_tools).show(ui, desk, &["Sheet"]);
        heading(ui, "Start a game vehicle from it");
        entry_picker(ui, desk, CatalogId::Vehicles, "Vehicle");
        let entry = desk.selection(CatalogId::Vehicles);
        if let Some(vehicle) = entry.values().filter(|_| ui.add(Button::new("Copy this sheet onto it")).clicked()) {
            desk.edit(copy_onto(entry.id(), vehicle, sheet, &runs.tuned.metrics));
            desk.change_view(|view| view.show(&LAUNCH));
        }
        paragraph(
            ui,
            "It takes the engine, gears, mass and drag, and these figures as its authored claims.",
            theme::small(),
            desk.palette.muted,
        );
        Form::new(desk, Owner::rules(CatalogId::RoadRules)).show(ui, desk, &[]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<SheetLaunch>, playback: &mut Playback) {
        let sheet = &runs.tuned.inputs.0;
        let Some(drivetrain) = desk.document.tuned.values(RULES_ID).map(|rules| sheet.drivetrain(rules)) else {
            return;
        };
        let [strip, torque, ladder, speed, force] = cells(ui, &ROWS);
        let now = runs.tuned.trace.at(playback.time_s()).unwrap_or_default();
        let mut card = Card::titled(ui, strip, "On the road");
        card.status(ui, &launch_status(desk, &drivetrain, &now), desk.palette.text);
        let body = if sheet.kind == SheetKind::Motorcycle { Body::Motorcycle } else { Body::SportsCar };
        let own = Runner {
            livery: Livery::of_body(body, Domain::Modern, desk.palette.accent),
            distance_m: now.distance_m,
            name: "",
        };
        let other = runs.ghost.as_ref().and_then(|ghost| Some(own.ghost(desk, ghost.trace.at(now.time_s)?.distance_m)));
        Strip { length_m: QUARTER_MILE_M, mark: (QUARTER_MILE_M, "¼ mile"), own, other }.show(ui, desk, card.body);
        torque_points(ui, desk, torque, sheet, &drivetrain);
        ladder_chart::Ladder {
            owner: Owner::Inputs(&SPEC_SHEET),
            drivetrain: &drivetrain,
            stock: None,
            overrides: &[],
        }
        .show(ui, desk, ladder, &now);
        speed_chart(ui, desk, speed, runs, playback);
        force_chart::show(ui, desk, force, &drivetrain);
    }
}

fn car_picker(ui: &mut Ui, desk: &mut Desk, sheet: &SpecSheet) {
    let (cars, chosen) = (desk.document.tuned.get(CatalogId::RealCars), real_car(desk, sheet).map(|(entry, _)| entry));
    let shown = chosen.map_or("Your own sheet", Entry::name);
    let opener = ui.add(
        Button::new(shown)
            .named(&format!("Real car: {shown}"))
            .opening_a_menu()
            .width(ui.available_width())
            .height(34.0),
    );
    if let Some(index) =
        menu(&opener, cars.entries().len(), |index| (cars.entry_at(index).name(), chosen == Some(cars.entry_at(index))))
    {
        let sheet = &cars.entry_at(index).record()["sheet"];
        desk.edit(
            SpecSheet::fields()
                .iter()
                .map(|field| Owner::Inputs(&SPEC_SHEET).set(field.key, sheet[field.key].clone()))
                .collect::<Vec<_>>(),
        );
    }
}

/// A new gear is a fifth taller than the last, and a new point 500 rpm past the last.
fn list_tools(ui: &mut Ui, desk: &mut Desk, group: &str) {
    let (key, noun, next): (_, _, fn(&Value) -> Option<Value>) = match group {
        "Ratios" => ("gear_ratios", "gear", |last| Some((libm::round(80.0 * last.as_f64()?) / 100.0).into())),
        "Torque points" => {
            ("torque_curve", "point", |last| Some([last[0].as_f64()? + 500.0, last[1].as_f64()?].into()))
        }
        _ => return,
    };
    let items = desk.document.inputs(&SPEC_SHEET)[key].as_array().cloned().unwrap_or_default();
    let longer: Vec<_> = items.iter().cloned().chain(items.last().and_then(next)).collect();
    let lists = [longer, items[..items.len().saturating_sub(1)].to_vec()];
    let texts = [&*format!("Add a {noun}"), &*format!("Remove last {noun}")];
    list_buttons(ui, desk, texts, lists.map(|list| Owner::Inputs(&SPEC_SHEET).set(key, list)));
}

fn torque_points(ui: &mut Ui, desk: &mut Desk, rect: Rect, sheet: &SpecSheet, drivetrain: &Drivetrain) {
    let plotted = torque_chart::chart(desk, drivetrain, None).show(ui, desk, rect);
    for (index, [rpm, nm]) in
        sheet.torque_curve.iter().map(|point| point.0).enumerate().filter(|(_, point)| point[0] <= sheet.redline_rpm)
    {
        let value_text = format!("{} at {}", desk.show(nm, Unit::NewtonMetres), desk.show(rpm, Unit::Rpm));
        let handle = Handle {
            name: &format!("Torque point {}", index + 1),
            at: plotted.position([rpm, nm]),
            colour: desk.palette.accent,
            value: nm,
            value_text: &value_text,
        };
        if let Some([rpm, nm]) = handle.show(ui, || plotted).map(|(plotted, pointer)| plotted.value(pointer)) {
            let point = [
                desk.units.tidy(rpm, Unit::Rpm).clamp(0.0, sheet.redline_rpm),
                desk.units.tidy(nm.max(0.0), Unit::NewtonMetres),
            ];
            desk.edit_if_valid([Owner::Inputs(&SPEC_SHEET).set(format!("torque_curve.{index}").as_str(), point)]);
        }
    }
}
