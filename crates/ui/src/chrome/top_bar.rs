use super::drafts_menu::DraftsMenu;
use super::layout::THREE_PANELS_FROM;
use super::{Pane, Regions};
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, describe, menu, region};
use egui::accesskit::Role;
use egui::{Align, Key, KeyboardShortcut, Layout, Modifiers, RichText, Stroke, Ui, vec2};
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::quantity::counted;
use shakedown_lab::view::Bench;

const UNDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Z);
const REDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);
const SEARCH: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::K);
/// Below this the bar has no room for the product's name.
const ROOMY_FROM: f32 = 1260.0;
const REDO_ON_WINDOWS: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Y);

#[derive(Default)]
pub struct TopBar {
    pub pane: Pane,
    drafts: DraftsMenu,
    /// Last frame's, so that the buttons can stand at the right and still come in reading order.
    actions_width: f32,
}

impl TopBar {
    /// Text that is being typed has an undo of its own.
    pub fn take_shortcuts(ui: &Ui, desk: &mut Desk) {
        let is_slash = !ui.ctx().egui_wants_keyboard_input() && ui.input(|input| input.key_pressed(Key::Slash));
        if ui.input_mut(|input| input.consume_shortcut(&SEARCH)) || is_slash {
            desk.issue(Command::Search);
        }
        let in_plain_text = ui.ctx().text_edit_focused() && !desk.typing.is_in(ui.memory(|memory| memory.focused()));
        if in_plain_text || desk.typing.has_unentered_text() {
            return;
        }
        // Redo goes first, as egui lets Ctrl+Z match with Shift held too.
        for (shortcut, command) in [(REDO, Command::Redo), (REDO_ON_WINDOWS, Command::Redo), (UNDO, Command::Undo)] {
            let presses = ui.input_mut(|input| input.count_and_consume_key(shortcut.modifiers, shortcut.logical_key));
            desk.commands.extend(std::iter::repeat_n(command, presses));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, regions: &Regions) {
        ui.painter().rect_filled(regions.bar, 0, desk.palette.panel);
        ui.painter().hline(regions.bar.x_range(), regions.bar.bottom() - 0.5, Stroke::new(1.0, desk.palette.line));
        let (row, wide) = (Layout::left_to_right(Align::Center), regions.pane_switch.is_none());
        let margin = vec2(if wide { 16.0 } else { 6.0 }, 0.0);
        tabs(&mut region(ui, "tabs", regions.tabs.shrink2(margin), row), desk);

        let mut actions = regions.actions.shrink2(margin);
        actions.min.x = actions.min.x.max(if wide { actions.max.x - self.actions_width } else { 0.0 });
        let mut actions = region(ui, "actions", actions, row);
        actions.spacing_mut().item_spacing.x = if wide { 8.0 } else { 5.0 };
        self.actions(&mut actions, desk, wide);
        let width = actions.min_rect().width().ceil();
        if std::mem::replace(&mut self.actions_width, width) != width && wide {
            ui.ctx().request_discard("the top bar's buttons moved");
        }

        if let Some(rect) = regions.pane_switch {
            let mut ui = region(ui, "panes", rect.shrink2(margin), row);
            let first = if desk.view.bench == Bench::Catalogs { "Entries" } else { "Tune" };
            for (pane, name) in [(Pane::Tune, first), (Pane::Stage, "View"), (Pane::Findings, "Findings and changes")] {
                if ui.add(Button::option(name, self.pane == pane)).clicked() {
                    self.pane = pane;
                }
            }
            search_button(&mut ui, desk);
        }
    }

    fn actions(&mut self, ui: &mut Ui, desk: &mut Desk, wide: bool) {
        let workspace = desk.workspace;
        if wide {
            let broken = desk.readings.iter().filter(|reading| reading.holds == Some(false)).count();
            let broken_text = format!("⚠ {} broken", counted(broken, "target", "targets"));
            let (text, ink) = if workspace.storage_refused() {
                ("Not saved", desk.palette.error)
            } else if broken > 0 {
                (&*broken_text, desk.palette.error)
            } else {
                ("Draft saved", desk.palette.muted)
            };
            describe(&ui.label(RichText::new(text).color(ink)), Role::Status, text);
            ui.add_space(6.0);
        }
        if wide {
            search_button(ui, desk);
        }
        let history = workspace.history();
        for (name, shortcut, enabled, command) in
            [("Undo", UNDO, history.can_undo(), Command::Undo), ("Redo", REDO, history.can_redo(), Command::Redo)]
        {
            if ui.add_enabled(enabled, Button::new(name)).on_hover_text(ui.ctx().format_shortcut(&shortcut)).clicked() {
                desk.issue(command);
            }
        }
        let name = format!("Units: {}", desk.units.label());
        let opener = ui.add(Button::new(desk.units.label()).named(&name).opening_a_menu());
        let all = UnitSystem::ALL;
        if let Some(index) = menu(&opener, all.len(), |index| (all[index].label(), all[index] == desk.units)) {
            desk.issue(Command::SetUnits(all[index]));
        }
        self.drafts.show(ui, desk);
        if ui
            .add(Button::primary("Copy link"))
            .on_hover_text("A link that opens this bench with these values, for anyone.")
            .clicked()
        {
            desk.issue(Command::CopyLink);
        }
    }
}

fn search_button(ui: &mut Ui, desk: &mut Desk) {
    let help = format!("Entries, tunables, examples and commands ({})", ui.ctx().format_shortcut(&SEARCH));
    if ui.add(Button::new("Search").named("Search everything")).on_hover_text(help).clicked() {
        desk.issue(Command::Search);
    }
}

fn tabs(ui: &mut Ui, desk: &mut Desk) {
    let (width, roomy) = (ui.ctx().content_rect().width(), ui.available_width() > 640.0);
    if roomy && !(THREE_PANELS_FROM..ROOMY_FROM).contains(&width) {
        describe(&ui.label(RichText::new("Shakedown").font(theme::strong(15.5))), Role::Heading, "Shakedown");
        ui.add_space(12.0);
    }
    ui.spacing_mut().item_spacing.x = if roomy { 2.0 } else { 0.0 };
    let list = egui::UiBuilder::new().accessibility_role(Role::TabList).accessibility_label("Benches");
    let height = ui.available_height();
    ui.scope_builder(list, |ui| {
        for &bench in Bench::ALL {
            let tab = Button::tab(bench.label(), desk.view.bench == bench).height(height);
            if ui.add(if width < 480.0 { tab.snug() } else { tab }).clicked() {
                desk.change_view(|view| view.bench = bench);
            }
        }
    });
}
