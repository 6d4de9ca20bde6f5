//! Parts and damage, and what each does to the figures.

mod effects;
mod schematic;

use super::silhouette::Livery;
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::command::Command;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme;
use crate::widgets::{
    Button, Card, Figure, Form, cells, describe, entry_picker, menu, paragraph, region, rows_above, section,
};
use egui::accesskit::Role;
use egui::{Align, Align2, Layout, Rect, Sense, Ui, pos2, vec2};
use shakedown_lab::catalog::{CatalogId, Entry};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::BODY_SHOP;
use shakedown_lab::experiment::vehicle::body_shop::{BodyShop, GivenAs};
use shakedown_lab::quantity::signed_percent;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Part, PartGroup, PartKind, Vehicle};

#[derive(Default)]
pub struct BodyShopScreen;

impl Screen for BodyShopScreen {
    type Experiment = BodyShop;

    fn figures(runs: &Runs<BodyShop>, desk: &Desk) -> Vec<Figure> {
        let engine = format!("engine {}", desk.show_roughly(runs.tuned.metrics.engine_condition, Unit::Share));
        let notes = [
            ("now.zero_to_60mph_s", engine.as_str()),
            ("now.top_speed_kmh", "as it stands"),
            ("now.stopping_m", "on cold brakes"),
            ("now.lateral_g", "at the limit of grip"),
        ];
        notes.map(|(path, note)| Figure::of(runs, path, desk).note(note)).into()
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<BodyShop>) {
        entry_picker(ui, desk, CatalogId::Vehicles, "Vehicle");
        if let Some(vehicle) = desk.selection(CatalogId::Vehicles).values().filter(|_| section(ui, "Parts", true)) {
            part_pickers(ui, desk, vehicle);
        }
        let unused = if runs.tuned.inputs.given_as == GivenAs::Speed { "energy_j" } else { "crash_kmh" };
        Form::new(desk, Owner::Inputs(&BODY_SHOP)).without(unused).show_open(ui, desk);
        Form::new(desk, Owner::rules(CatalogId::VehicleRules)).only("Parts and damage").show(ui, desk, &[]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<BodyShop>, _: &mut Playback) {
        let Some(effective) = super::tuned(desk) else { return };
        let [showroom_cell, schematic, effects] = cells(ui, &rows_above(ui, effects::height(&runs.tuned), [2, 1]));
        showroom(ui, desk, showroom_cell, &runs.tuned.metrics.checksum);
        schematic::show(ui, desk, schematic, &runs.tuned, &effective);
        effects::show(ui, desk, effects, &runs.tuned, effective.base);
    }
}

/// A part's name, and the scalars that it changes.
fn part_line(entry: &Entry, part: &Part) -> String {
    let changes =
        part.scalars().into_iter().zip(["torque", "grip", "steering", "height"]).filter(|&(scalar, _)| scalar != 1.0);
    let changes = changes.map(|(scalar, name)| format!(" · {} {name}", signed_percent(scalar - 1.0, 0)));
    format!("{}{}", entry.name(), changes.collect::<String>())
}

fn part_pickers(ui: &mut Ui, desk: &mut Desk, vehicle: &Vehicle) {
    let (parts, group) = (desk.document.tuned.get(CatalogId::Parts), PartGroup::of(vehicle.domain));
    if group.is_none() {
        paragraph(ui, "The game makes parts for Modern and Period vehicles only.", theme::small(), desk.palette.muted);
    }
    for &slot in PartKind::ALL.iter().filter(|&&slot| group.is_some() || vehicle.part(slot).is_some()) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
        ui.painter().text(row.left_center(), Align2::LEFT_CENTER, slot.label(), theme::body(), desk.palette.text);
        let (fitted, control) = (vehicle.part(slot).and_then(|id| parts.entry(id)), row.with_min_x(row.left() + 82.0));
        let shown = fitted.map_or("Factory", |entry| entry.name());
        let name = format!("{}: {shown}", slot.label());
        let opener = region(ui, slot.key(), control, Layout::default())
            .add(Button::new(shown).named(&name).opening_a_menu().width(control.width()).height(26.0));
        let offered = parts.entries().filter_map(|entry| {
            Some((entry, entry.values::<Part>().filter(|part| part.kind == slot && Some(part.group) == group)?))
        });
        let lines: Vec<_> = [(None, "Factory".to_owned())]
            .into_iter()
            .chain(offered.map(|(entry, part)| (Some(entry), part_line(entry, part))))
            .collect();
        if let Some(index) = menu(&opener, lines.len(), |index| (&lines[index].1, lines[index].0 == fitted)) {
            desk.edit([desk
                .selected(CatalogId::Vehicles)
                .set(slot.slot_key().as_str(), lines[index].0.map(|entry| entry.id()))]);
        }
    }
}

fn showroom(ui: &mut Ui, desk: &mut Desk, rect: Rect, checksum: &str) {
    let (entry, palette) = (desk.selection(CatalogId::Vehicles), desk.palette);
    let mut card = Card::titled(ui, rect, "Blueprint");
    let label = format!("Checksum {}", &checksum[..8].to_uppercase());
    let checksum = ui.interact(card.trail(ui, &label, palette.muted), ui.scope_id().with("checksum"), Sense::hover());
    describe(
        &checksum.on_hover_text(
            "Of its tuning, with its parts and damage. A blueprint that loads with the same one is whole.",
        ),
        Role::Label,
        &label,
    );
    let (floor, buttons) = card.body.split_top_bottom_at_y(rect.bottom() - 48.0);
    let length = (floor.width() - 60.0).min(2.1 * floor.height());
    let nose = pos2(floor.center().x + 0.5 * length, floor.center().y + 0.2 * length);
    ui.painter().hline(floor.shrink(12.0).x_range(), nose.y + 1.0, egui::Stroke::new(2.0, palette.control));
    Livery::as_fitted(desk, entry).draw(ui.painter(), palette, nose, length, 0.0);

    let mut row = region(ui, "blueprint", buttons.shrink2(vec2(12.0, 0.0)), Layout::left_to_right(Align::Center));
    for (text, command) in
        [("Save blueprint", Command::SaveBlueprint(entry.id().to_owned())), ("Load blueprint", Command::LoadFile)]
    {
        if row.add(Button::new(text)).clicked() {
            desk.issue(command);
        }
    }
}
