//! One frame: draw the panels, then carry out what they asked for.

use crate::benches::Benches;
use crate::chrome::{LinkArrival, NOTE_ID, Notices, Regions, Sidebar, TopBar};
use crate::command::Command;
use crate::desk::Desk;
use crate::host::{Host, HostEvent};
use crate::theme::{self, Palette};
use crate::widgets::Typing;
use egui::{Key, SurrenderFocusOn, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::share::blueprint::Blueprint;
use shakedown_lab::share::horse_file;
use shakedown_lab::workspace::{Loaded, Workspace};
use shakedown_lab::{Problem, json};

pub struct App {
    workspace: Workspace,
    benches: Benches,
    top_bar: TopBar,
    sidebar: Sidebar,
    notices: Notices,
    typing: Typing,
}

impl App {
    pub fn new(context: &egui::Context, mut workspace: Workspace) -> Self {
        theme::install(context);
        // A drag that starts elsewhere must enter what was typed, as a click does.
        context.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
        let mut notices = Notices::default();
        if let Err(problem) = workspace.resume() {
            notices.error(format!("{problem} It is still stored, and this is a new draft."));
        }
        Self {
            workspace,
            notices,
            benches: Benches::default(),
            top_bar: TopBar::default(),
            sidebar: Sidebar::default(),
            typing: Typing::default(),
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
            let was_refused = self.workspace.storage_refused();
            self.workspace.save();
            if was_refused != self.workspace.storage_refused() {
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
        ui.painter().rect_filled(ui.max_rect(), 0, desk.palette.page);
        let regions = Regions::new(ui.max_rect(), self.top_bar.pane);
        TopBar::take_shortcuts(ui, &mut desk);
        self.top_bar.show(ui, &mut desk, workspace, &regions);
        self.benches.show(ui, &mut desk, &regions, &mut |ui, desk, findings| {
            self.sidebar.show(ui, desk, workspace.stock(), findings)
        });
        self.notices.show(ui, &mut desk, workspace.storage_refused());
        (desk.commands, desk.gesture_goes_on)
    }

    fn carry_out(&mut self, command: Command, host: &mut dyn Host) -> Result<(), Problem> {
        self.typing.forget_refusal();
        let workspace = &mut self.workspace;
        if matches!(command, Command::NewDraft | Command::OpenDraft(_)) {
            self.sidebar.arrival = None;
        }
        match command {
            Command::Edit(edits) => workspace.edit(&edits)?,
            Command::SetNote(note) => workspace.set_note(&note),
            Command::ResetCatalog(id) => workspace.reset_catalog(id)?,
            Command::Undo => workspace.undo(),
            Command::Redo => workspace.redo(),
            Command::Show(view) => {
                workspace.end_gesture();
                workspace.view = view;
            }
            Command::SetUnits(units) => workspace.set_units(units),
            Command::CopyLink => host.copy_link(&workspace.link()?),
            Command::SaveCatalog(id) => {
                let catalog = workspace.document().tuned.get(id);
                host.save_file(&catalog.file_name(), &catalog.to_text());
            }
            Command::SaveDraftFile => host.save_file("shakedown-draft.json", &workspace.draft_file()),
            Command::SaveBlueprint(id) => {
                let blueprint = Blueprint::of(&workspace.document().tuned, &id)?;
                host.save_file(&format!("{id}-blueprint.json"), &json::write(&json::of(blueprint)));
            }
            Command::SaveHorse(horse) => {
                let breed = workspace.view.selection(&workspace.document().tuned, CatalogId::Horses).id();
                host.save_file(&format!("{breed}-horse.json"), &horse_file::write(breed, &horse));
            }
            Command::LoadFile => host.pick_file(),
            Command::NewDraft => {
                workspace.start_new_draft();
                self.notices.news("This is a new draft. Your other drafts are under Drafts.");
            }
            Command::OpenDraft(key) if key == workspace.draft_key() => {}
            Command::OpenDraft(key) => workspace.open_draft(&key)?,
            Command::DeleteDraft(key) => workspace.drafts.delete(&key),
        }
        Ok(())
    }

    pub fn receive(&mut self, event: HostEvent) {
        match event {
            HostEvent::LinkCopied => self.notices.news("✓ Link copied. It opens this bench with these values."),
            HostEvent::ClipboardRefused { link } => self.notices.offer_link(link),
            HostEvent::SaveRefused { name } => self.notices.error(format!("The browser would not save {name}.")),
            HostEvent::LinkOpened { fragment } => self.open_link(&fragment),
            HostEvent::FileOpened { name, bytes } => self.load_file(&name, bytes),
        }
    }

    fn open_link(&mut self, fragment: &str) {
        self.save_now();
        let own_draft = self.workspace.holds_work().then(|| self.workspace.draft_key().to_owned());
        match self.workspace.open_link(fragment) {
            Ok(matches_sender) => {
                let own_draft = own_draft.filter(|key| key != self.workspace.draft_key());
                self.sidebar.arrival = Some(LinkArrival { matches_sender, own_draft });
                self.notices = Notices::default();
            }
            Err(problem) => self.notices.error(format!("{problem}\nWhat you see is your own draft, unchanged.")),
        }
    }

    fn load_file(&mut self, name: &str, bytes: Result<Vec<u8>, Problem>) {
        self.save_now();
        match bytes.map_err(|problem| vec![problem]).and_then(|bytes| self.workspace.load_file(&bytes)) {
            Ok(Loaded::Draft) => {
                self.sidebar.arrival = None;
                self.notices.news(format!("✓ {name} is open as a draft of its own."));
            }
            Ok(Loaded::Horse) => {
                self.notices.news(format!("✓ {name} is loaded. The story now starts with this horse."))
            }
            Ok(Loaded::Blueprint { handles_the_same: true }) => {
                self.notices.news(format!("✓ {name} is loaded, and its handling checksum matches."))
            }
            Ok(Loaded::Blueprint { handles_the_same: false }) => {
                self.notices.error(format!("{name} is loaded whole, but it handles differently here: this draft’s vehicle rules are not the ones that it was saved with."));
            }
            Ok(Loaded::Catalog { id, unknown_fields }) => {
                let unknown: Vec<_> = unknown_fields.iter().take(8).map(String::as_str).collect();
                let kept = if unknown.is_empty() {
                    String::new()
                } else {
                    format!("\nKept, but read by nothing: {}.", unknown.join(", "))
                };
                self.notices
                    .news(format!("✓ {name} is now this draft’s {} catalog. Undo takes it back.{kept}", id.label()));
            }
            Err(problems) => self.notices.file_refused(name, &problems),
        }
    }
}
