use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Edit;
use shakedown_lab::experiment::horse::story::Companion;
use shakedown_lab::quantity::UnitSystem;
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
    SaveCatalog(CatalogId),
    SaveBlueprint(String),
    SaveHorse(Companion),
    SaveDraftFile,
    LoadFile,
    NewDraft,
    OpenDraft(String),
    DeleteDraft(String),
}
