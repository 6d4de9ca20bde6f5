use crate::tools::Request;
use shakedown_lab::Problem;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::{Copying, Document, Edit};
use shakedown_lab::exchange::{Destination, Format, Import};
use shakedown_lab::experiment::horse::story::Companion;
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::tools::{Scenario, Target};
use shakedown_lab::view::View;

/// Panels change nothing themselves: they issue these, and the app carries them out after the frame.
#[derive(Clone, Debug)]
pub enum Command {
    Edit(Vec<Edit>),
    SetNote(String),
    ResetCatalog(CatalogId),
    Undo,
    Redo,
    Show(View),
    SetUnits(UnitSystem),
    CopyLink,
    SaveLinkFile,
    /// By its place in the review of a link.
    TakeChange(usize),
    EndReview,
    /// Of the selected entry.
    CopyEntry(CatalogId, Copying),
    DeleteEntries(CatalogId, Vec<String>),
    /// Pasted text, as it was read.
    Preview(Result<Box<Import>, Problem>),
    Accept(Document, Destination),
    Export(Format),
    NameDraft(String),
    Tool(Request),
    SetTarget(Box<Target>),
    RemoveTarget(Box<Target>),
    /// Puts a scenario on screen.
    Load(Scenario),
    /// Its name, its document unless it is to follow the open one, and its selection.
    Pin(String, Option<Box<Document>>, View),
    PinDraft(String),
    Unpin(String),
    SaveBlueprint(String),
    SaveHorse(Companion),
    SaveDraftFile,
    LoadFile,
    NewDraft,
    Search,
    /// By its place among them all.
    OpenExample(usize),
    OpenDraft(String),
    DeleteDraft(String),
    /// As a file, without opening it.
    SaveStoredDraft(String),
}
