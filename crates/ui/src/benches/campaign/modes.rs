//! The modes, their arenas and the season.

use crate::benches::Screen;
use crate::chrome::Playback;
use crate::command::Command;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::theme::CARD_RADIUS;
use crate::widgets::{Button, Figure, Form, Row, Table, entry_picker, region};
use egui::{Layout, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::pvp::mode::{ModeCheck, as_a_duel};
use shakedown_sim::declare::Unit;
use shakedown_sim::pvp::{Arena, Mode};

#[derive(Default)]
pub struct ModesScreen;

impl Screen for ModesScreen {
    type Experiment = ModeCheck;

    fn figures(runs: &Runs<ModeCheck>, desk: &Desk) -> Vec<Figure> {
        let Some(mode) = desk.selection(CatalogId::Modes).values::<Mode>() else { return Vec::new() };
        let hull = desk.document.tuned.get(CatalogId::Ships).entry(&mode.ship).map_or("no hull", |entry| entry.name());
        vec![
            Figure::of(runs, "ships", desk).note(format!("{0}v{0}, {hull}", mode.ships_a_side.0)),
            Figure::of(runs, "start_range_m", desk).note(desk.selection(CatalogId::Arenas).name()),
            Figure::of(runs, "tick_ms", desk).note(format!("{} Hz", mode.tick_rate.0)),
            Figure::of(runs, "window_ms", desk).note("of one-way lag"),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<ModeCheck>) {
        entry_picker(ui, desk, CatalogId::Modes, "Mode");
        if ui
            .add(Button::new("Open on the Gunnery bench"))
            .on_hover_text("Fights this mode in the selected arena.")
            .clicked()
        {
            let chosen = desk.selection(CatalogId::Modes).values().zip(desk.selection(CatalogId::Arenas).values());
            desk.commands.extend(chosen.and_then(|(mode, arena)| as_a_duel(mode, arena).ok()).map(Command::Load));
        }
        Form::new(desk, desk.selected(CatalogId::Modes)).show_open(ui, desk);
        Form::new(desk, Owner::rules(CatalogId::DuelRules)).only("Netcode").show_rows(ui, desk);
        for catalog in [CatalogId::Arenas, CatalogId::Seasons] {
            Form::new(desk, desk.selected(catalog)).show_as(ui, desk, desk.selection(catalog).name(), true);
        }
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<ModeCheck>, _: &mut Playback) {
        let whole_height = Table::height_of(desk.document.tuned.get(CatalogId::Arenas).entries().len()) + 20.0;
        let (_, rect) =
            ui.allocate_space(egui::vec2(ui.available_width(), ui.available_height().max(300.0).min(whole_height)));
        let (arenas, palette) = (desk.document.tuned.get(CatalogId::Arenas), desk.palette);
        ui.painter().rect_filled(rect, CARD_RADIUS, palette.panel);
        let row = |index: usize| {
            let entry = arenas.entry_at(index);
            let facts = entry.values().into_iter().flat_map(|arena: &Arena| {
                [
                    arena.pool.label().to_owned(),
                    arena.hazard.label().to_owned(),
                    desk.show(arena.start_range_m, Unit::Metres),
                ]
            });
            let cells = [entry.name().to_owned()].into_iter().chain(facts).map(|text| (text, palette.text)).collect();
            Row { cells, selected: entry.id() == desk.selection(CatalogId::Arenas).id() }
        };
        let headers = &["Arena", "Pool", "Hazard", "Start range"];
        let table = Table::new(headers, arenas.entries().len()).of_buttons().of_words();
        if let Some(index) = table.show(&mut region(ui, "arenas", rect.shrink(8.0), Layout::default()), row) {
            desk.select(CatalogId::Arenas, arenas.entry_at(index).id());
        }
    }
}
