//! The missions as a winding track, each in the colour of whoever it was flown for.

use super::faction_colour;
use crate::desk::Desk;
use crate::theme::{self, CONTROL_RADIUS};
use crate::widgets::{Card, as_control, fitted, region};
use egui::accesskit::Role;
use egui::{Layout, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::campaign::{Path, World};

const LEAST_SIZE: egui::Vec2 = vec2(108.0, 54.0);
const LINK: f32 = 8.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, rect: Rect, world: &World, path: &Path) -> Card {
    let card = Card::titled(ui, rect, "Missions");
    let body = card.body.shrink2(vec2(8.0, 0.0)).with_max_y(rect.bottom() - 6.0);
    let across = ((body.width() / LEAST_SIZE.x) as usize).clamp(1, 6);
    let rows = path.legs.len().div_ceil(across) as f32;
    let step = vec2(body.width() / across as f32, (body.height() / rows).floor().clamp(LEAST_SIZE.y, 110.0));
    ScrollArea::vertical().max_height(body.height()).show(&mut region(ui, "map", body, Layout::default()), |ui| {
        let corner = ui.allocate_space(vec2(body.width(), step.y * rows)).1.min;
        let place = |number: usize| {
            let (row, along) = (number / across, number % across);
            let column = if row % 2 == 0 { along } else { across - 1 - along };
            Rect::from_min_size(corner + step * vec2(column as f32, row as f32), step).shrink(0.5 * LINK)
        };
        for number in 1..path.legs.len() {
            ui.painter().line_segment(
                [place(number - 1).center(), place(number).center()],
                Stroke::new(3.0, desk.palette.ghost),
            );
        }
        (0..path.legs.len()).for_each(|number| node(ui, desk, place(number), world, path, number));
    });
    card
}

fn node(ui: &Ui, desk: &mut Desk, rect: Rect, world: &World, path: &Path, number: usize) {
    let (palette, leg, (entry, mission)) = (desk.palette, &path.legs[number], world.missions[number]);
    let response = ui.interact(rect, ui.scope_id().with(number), Sense::click());
    let colour = leg.employer.map(|faction| faction_colour(desk, faction));
    let face = if response.hovered() { palette.control } else { palette.raised };
    ui.painter().rect_filled(rect, CONTROL_RADIUS, colour.map_or(face, |colour| face.lerp_to_gamma(colour, 0.14)));
    if desk.selection(CatalogId::Missions).id() == entry.id() {
        ui.painter().rect_stroke(rect, CONTROL_RADIUS, Stroke::new(1.5, palette.text), StrokeKind::Inside);
    }
    let (fate, ink) = match leg.employer {
        Some(faction) => (world.name(faction), colour.unwrap_or(palette.text)),
        None if leg.gate.is_open() => ("Not flown", palette.muted),
        None => ("⚠ Gate shut", palette.edited),
    };
    let kind = format!(
        "{} {}{}",
        number + 1,
        mission.shape.label(),
        if mission.required_faction.is_some() { " · gate" } else { "" }
    );
    let lines = [
        (kind.as_str(), theme::tiny(), palette.muted),
        (entry.name(), theme::small(), palette.text),
        (fate, theme::tiny(), ink),
    ];
    for (line, (text, font, ink)) in lines.into_iter().enumerate() {
        let galley = fitted(ui, text, font, ink, rect.width() - 9.0);
        let middle = rect.left_center() + vec2(6.0, (line as f32 - 1.0) * (0.3 * rect.height()).min(19.0));
        ui.painter().galley(middle - vec2(0.0, 0.5 * galley.size().y), galley, ink);
    }
    let response = as_control(ui, response, Role::Button, &format!("{}: {fate}", entry.name()));
    let help = format!(
        "{}\n{} · {} station\n{}",
        entry.name(),
        mission.shape.label(),
        mission.focus.label(),
        world.gate_reason(number, leg)
    );
    if response.on_hover_text(help).clicked() {
        desk.select(CatalogId::Missions, entry.id());
    }
}
