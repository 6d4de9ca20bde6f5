//! What each command does.

use super::App;
use crate::chrome::{ImportDialog, Pane};
use crate::command::Command;
use crate::host::Host;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::examples::Example;
use shakedown_lab::exchange::Destination;
use shakedown_lab::experiment::LAUNCH;
use shakedown_lab::share::blueprint::Blueprint;
use shakedown_lab::share::{horse_file, link};
use shakedown_lab::view::Bench;
use shakedown_lab::{Problem, json};

impl App {
    pub(super) fn carry_out(&mut self, command: Command, host: &mut dyn Host) -> Result<(), Problem> {
        self.typing.forget_refusal();
        let workspace = &mut self.workspace;
        self.sidebar.review.take_if(|review| match &command {
            Command::OpenDraft(key) => review.own_draft.as_ref() != Some(key),
            other => matches!(other, Command::NewDraft | Command::OpenExample(_) | Command::EndReview),
        });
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
            Command::SaveLinkFile => host.save_file("shakedown-link.json", &link::as_file(&workspace.link()?)),
            Command::EndReview => {}
            Command::TakeChange(index) => {
                let Some(review) = &self.sidebar.review else { return Ok(()) };
                workspace.replace_document(workspace.document().taking(&review.changes[index].change, &review.theirs)?);
            }
            Command::CopyEntry(catalog, copying) => {
                let source = workspace.view.selection(&workspace.document().tuned, catalog).id();
                let (document, id) = workspace.document().with_copy(catalog, source, copying)?;
                workspace.replace_document(document);
                workspace.end_gesture();
                workspace.view.selected.insert(catalog, id);
            }
            Command::DeleteEntries(catalog, ids) => {
                let ids: Vec<_> = ids.iter().map(String::as_str).collect();
                workspace.replace_document(workspace.document().without_entries(catalog, &ids)?);
            }
            Command::Preview(import) => {
                let import = import.map_err(|problem| problem.within("What you pasted cannot be read"))?;
                self.import = Some(ImportDialog::new("pasted text", *import));
            }
            Command::Accept(document, destination) => {
                workspace.replace_document(document);
                match destination {
                    Destination::Catalog(id) => {
                        (workspace.view.bench, workspace.view.catalog) = (Bench::Catalogs, Some(id))
                    }
                    Destination::Drivetrain => workspace.view.show(&LAUNCH),
                    Destination::Targets => {}
                }
                self.notices.news("✓ Imported. Undo takes it back.");
            }
            Command::Export(format) => {
                let exported = format.export(workspace.document(), &workspace.view)?;
                host.save_file(&exported.file_name, &exported.text);
            }
            Command::Tool(request) => {
                self.top_bar.pane = Pane::Stage;
                self.benches.tools.ask(request);
            }
            Command::SetTarget(target) => workspace.set_targets(workspace.document().tuned.targets.with(*target)?),
            Command::RemoveTarget(target) => workspace.set_targets(workspace.document().tuned.targets.without(&target)),
            Command::Load(scenario) => workspace.load(&scenario)?,
            Command::Pin(name, document, view) => workspace.pin(&name, document.map(|document| *document), view)?,
            Command::PinDraft(key) => workspace.pin_draft(&key)?,
            Command::Unpin(name) => workspace.unpin(&name),
            Command::NameDraft(name) => workspace.set_name(&name),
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
            Command::Search => self.finder.open(),
            Command::OpenExample(index) => {
                let had_work = workspace.holds_work();
                workspace.open_example(&Example::all()[index])?;
                (self.benches.tools.open, self.top_bar.pane) = (None, Pane::Stage);
                let kept = if had_work { "\nThis is a draft of its own, and your work is under Drafts." } else { "" };
                self.notices.news(format!("{}{kept}", workspace.document().note));
            }
            Command::NewDraft => {
                workspace.start_new_draft();
                self.notices.news("This is a new draft. Your other drafts are under Drafts.");
            }
            Command::OpenDraft(key) if key == workspace.draft_key() => {}
            Command::OpenDraft(key) => workspace.open_draft(&key)?,
            Command::DeleteDraft(key) => workspace.delete_draft(&key),
            Command::SaveStoredDraft(key) => {
                let text =
                    workspace.drafts.as_file(&key).ok_or_else(|| Problem::new("That draft is no longer stored."))?;
                host.save_file("shakedown-draft.json", &text);
            }
        }
        Ok(())
    }
}
