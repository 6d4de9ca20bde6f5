//! One frame: draw the panels, then carry out what they asked for.

mod arrivals;
mod commands;

use crate::benches::Benches;
use crate::chrome::{Finder, ImportDialog, NOTE_ID, Notices, Regions, Sidebar, TopBar};
use crate::command::Command;
use crate::desk::Desk;
use crate::host::Host;
use crate::theme::{self, Palette};
use crate::tools::TargetWatch;
use crate::widgets::{Explanation, Typing, save_graph};
use egui::{Event, Key, SurrenderFocusOn, Ui};
use shakedown_lab::exchange::Import;
use shakedown_lab::workspace::Workspace;

pub struct App {
    workspace: Workspace,
    benches: Benches,
    top_bar: TopBar,
    sidebar: Sidebar,
    notices: Notices,
    typing: Typing,
    finder: Finder,
    targets: TargetWatch,
    import: Option<ImportDialog>,
}

impl App {
    /// With `resumes`, it opens the draft that was last worked in.
    pub fn new(context: &egui::Context, mut workspace: Workspace, resumes: bool) -> Self {
        theme::install(context);
        // A drag that starts elsewhere must enter what was typed, as a click does.
        context.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
        let mut notices = Notices::default();
        if resumes && let Err(problem) = workspace.resume() {
            notices.error(format!("{problem} It is still stored, and this is a new draft."));
        }
        Self {
            workspace,
            notices,
            benches: Benches::default(),
            top_bar: TopBar::default(),
            sidebar: Sidebar::default(),
            typing: Typing::default(),
            finder: Finder::default(),
            targets: TargetWatch::default(),
            import: None,
        }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut dyn Host) {
        let (commands, gesture_goes_on) = self.draw(ui, host);
        let focused = ui.memory(|memory| memory.focused());
        // What was typed goes in first, so that a click on Copy link or Undo acts on it.
        let entered = self.enter_typed_text(focused);
        if entered || !commands.is_empty() {
            ui.ctx().request_repaint();
        }
        for command in commands {
            if let Err(problem) = self.carry_out(command, host) {
                self.notices.error(problem.message);
            }
        }

        let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
        if ui.input(|input| !input.pointer.any_down() && !arrows.iter().any(|&key| input.key_down(key))) {
            if focused != Some(*NOTE_ID) && (!gesture_goes_on || ui.input(|input| input.pointer.any_released())) {
                self.workspace.end_gesture();
            }
            let warning = |workspace: &Workspace| (workspace.storage_refused(), workspace.has_unstored_work());
            let before = warning(&self.workspace);
            self.workspace.save();
            if before != warning(&self.workspace) {
                ui.ctx().request_repaint();
            }
        }
    }

    /// For when the tab may be about to go, in the middle of a gesture or not.
    pub fn save_now(&mut self) {
        self.enter_typed_text(None);
        self.workspace.save();
    }

    fn enter_typed_text(&mut self, focused: Option<egui::Id>) -> bool {
        let edits = self.typing.take_entered(focused);
        if edits.is_empty() {
            return false;
        }
        if let Err(problem) = self.workspace.edit(&edits) {
            self.notices.error(problem.message);
        }
        self.workspace.end_gesture();
        true
    }

    fn draw(&mut self, ui: &mut Ui, host: &mut dyn Host) -> (Vec<Command>, bool) {
        let workspace = &self.workspace;
        let mut desk = Desk {
            workspace,
            tool: self.benches.tools.open,
            readings: Vec::new(),
            document: workspace.document(),
            view: &workspace.view,
            units: workspace.units(),
            palette: Palette::of_ui(ui),
            host,
            context: ui.ctx().clone(),
            typing: &mut self.typing,
            commands: Vec::new(),
            gesture_goes_on: false,
        };
        desk.readings = self.targets.read(&mut desk);
        ui.painter().rect_filled(ui.max_rect(), 0, desk.palette.page);
        let regions = Regions::new(ui.max_rect(), self.top_bar.pane);
        Explanation::watch_for_tab(ui.ctx());
        TopBar::take_shortcuts(ui, &mut desk);
        self.top_bar.show(ui, &mut desk, &regions);
        self.benches.show(ui, &mut desk, &regions, &mut |ui, desk, findings| self.sidebar.show(ui, desk, findings));
        self.finder.show(ui, &mut desk);
        self.import.take_if(|dialog| dialog.show(ui, &mut desk));
        if !ui.ctx().text_edit_focused() {
            let pasted =
                |event: &Event| if let Event::Paste(text) = event { Some(Import::read(text.as_bytes())) } else { None };
            let import = ui.input(|input| input.events.iter().find_map(pasted));
            desk.commands.extend(import.map(|import| Command::Preview(import.map(Box::new))));
        }
        save_graph(ui.ctx(), desk.host);
        self.notices.show(ui, &mut desk);
        (desk.commands, desk.gesture_goes_on)
    }
}
