//! One tab's work: the document with its undo history, the view, and the draft that they are saved in.

use crate::catalog::{CatalogId, Catalogs};
use crate::document::{Document, Edit, History, LONGEST_NOTE, Owner};
use crate::examples::Example;
use crate::exchange::Import;
use crate::experiment::{BODY_SHOP, STAKES};
use crate::quantity::UnitSystem;
use crate::share::blueprint::Blueprint;
use crate::share::drafts::{Draft, Drafts, Storage, StoredPin, Work};
use crate::share::{Snapshot, horse_file, link};
use crate::tools::{Pin, Scenario, Targets};
use crate::view::{Bench, View};
use crate::{Problem, json};

const LONGEST_TITLE: usize = 80;
/// As many as there are colours to tell them apart.
pub const MOST_PINS: usize = 4;
const UNITS_KEY: &str = "shakedown.units";

#[derive(Debug, PartialEq)]
pub enum Loaded {
    /// Data for a catalog, of which nothing applies until its preview is accepted.
    Import(Box<Import>),
    Link {
        fragment: String,
    },
    Draft,
    Horse,
    Blueprint {
        handles_the_same: bool,
    },
}

pub struct Workspace {
    stock: Catalogs,
    history: History,
    pub view: View,
    pub drafts: Drafts,
    key: String,
    edited_at_ms: f64,
    /// The work that storage holds under `key`, as far as this tab knows.
    stored: Work,
    name: String,
    pins: Vec<(Pin, StoredPin)>,
    /// What the last attempt to save was given, so that an idle frame writes nothing.
    offered: Option<(Document, Draft)>,
    storage_refused: bool,
    units: UnitSystem,
}

impl Workspace {
    pub fn new(stock: Catalogs, storage: Box<dyn Storage>) -> Self {
        let mut drafts = Drafts::new(storage);
        let document = Document::new(&stock);
        Self {
            offered: Some((
                document.clone(),
                Draft::new(String::new(), title_of(&document), 0.0, View::default(), Work::default()),
            )),
            history: History::new(document),
            stock,
            view: View::default(),
            key: drafts.new_key(),
            units: drafts.preference(UNITS_KEY).and_then(|key| UnitSystem::from_key(&key)).unwrap_or_default(),
            drafts,
            edited_at_ms: 0.0,
            stored: Work::default(),
            name: String::new(),
            pins: Vec::new(),
            storage_refused: false,
        }
    }

    /// Opens the draft that this tab, or else any tab, last worked in. One that cannot be read stays stored.
    pub fn resume(&mut self) -> Result<(), Problem> {
        self.drafts.key_to_resume().map_or(Ok(()), |key| self.open_draft(&key))
    }

    pub fn stock(&self) -> &Catalogs {
        &self.stock
    }

    pub fn document(&self) -> &Document {
        self.history.present()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn draft_key(&self) -> &str {
        &self.key
    }

    pub fn storage_refused(&self) -> bool {
        self.storage_refused
    }

    /// Whether closing the tab would lose something.
    pub fn has_unstored_work(&self) -> bool {
        self.drafts.has_unstored_work()
    }

    pub fn holds_work(&self) -> bool {
        !Snapshot::of_changes(self.document(), &self.stock).is_empty()
    }

    /// A reader's own choice, so it is in no draft and no link.
    pub fn units(&self) -> UnitSystem {
        self.units
    }

    pub fn set_units(&mut self, units: UnitSystem) {
        self.units = units;
        self.drafts.set_preference(UNITS_KEY, units.key());
    }

    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), Problem> {
        self.history.replace(self.document().edited(edits)?);
        if let [Edit { owner: Owner::Entry(catalog, _), path, value }] = edits
            && path.as_str() == "id"
        {
            self.view.selected.extend(value.as_str().map(|id| (*catalog, id.to_owned())));
        }
        Ok(())
    }

    pub fn replace_document(&mut self, document: Document) {
        self.history.replace(document);
    }

    pub fn set_targets(&mut self, targets: Targets) {
        let mut document = self.document().clone();
        document.tuned.targets = targets;
        self.history.replace(document);
    }

    pub fn load(&mut self, scenario: &Scenario) -> Result<(), Problem> {
        let document = scenario.load(self.history.present(), &mut self.view)?;
        self.history.replace(document);
        Ok(())
    }

    /// Empty until the designer gives it one.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn set_name(&mut self, name: &str) {
        self.name = name.chars().take(LONGEST_TITLE).collect();
    }

    /// Those of the bench on screen.
    pub fn pins(&self) -> Vec<&Pin> {
        self.pins.iter().map(|(pin, _)| pin).filter(|pin| pin.view.bench == self.view.bench).collect()
    }

    /// The name is numbered if another pin has it.
    pub fn pin(&mut self, name: &str, document: Option<Document>, view: View) -> Result<(), Problem> {
        if self.pins().len() >= MOST_PINS {
            return Err(Problem::new(format!("A bench compares up to {MOST_PINS} pinned runs. Unpin one first.")));
        }
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        let name = names.find(|name| self.pins.iter().all(|(pin, _)| pin.name != *name)).unwrap_or_default();
        let work = document.as_ref().map(|document| Work::of(&Snapshot::of_changes(document, &self.stock)));
        self.pins.push((Pin { name: name.clone(), document, view: view.clone() }, StoredPin { name, view, work }));
        Ok(())
    }

    pub fn pin_draft(&mut self, key: &str) -> Result<(), Problem> {
        let draft = self.drafts.read(key)?;
        self.pin(&draft.title, Some(self.restore(&draft.work)?), View { bench: self.view.bench, ..View::default() })
    }

    pub fn unpin(&mut self, name: &str) {
        self.pins.retain(|(pin, _)| pin.name != name);
    }

    fn restore_pins(&self, stored: Vec<StoredPin>) -> Result<Vec<(Pin, StoredPin)>, Problem> {
        let restore = |stored: StoredPin| {
            let document = stored.work.as_ref().map(|work| self.restore(work)).transpose()?;
            Ok((Pin { name: stored.name.clone(), document, view: stored.view.clone() }, stored))
        };
        stored.into_iter().take(MOST_PINS * Bench::ALL.len()).map(restore).collect()
    }

    pub fn set_note(&mut self, note: &str) {
        let mut document = self.document().clone();
        document.note = note.chars().take(LONGEST_NOTE).collect();
        self.history.replace(document);
    }

    pub fn reset_catalog(&mut self, id: CatalogId) -> Result<(), Problem> {
        self.history.replace(self.document().with_catalog(self.document().baseline.get(id).clone())?);
        Ok(())
    }

    pub fn end_gesture(&mut self) {
        self.history.end_gesture(&self.view);
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.view);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.view);
    }

    /// Writes the draft, if it or the view has changed.
    pub fn save(&mut self) {
        let offered = self.offered.as_ref();
        let is_as_offered = |(document, draft): &(Document, Draft)| {
            document == self.document()
                && (&draft.view, &draft.name) == (&self.view, &self.name)
                && draft.pins.iter().eq(self.pins.iter().map(|pin| &pin.1))
        };
        if offered.is_some_and(is_as_offered) {
            return;
        }
        if offered.is_some_and(|(document, _)| document != self.document()) {
            self.edited_at_ms = self.drafts.now_ms();
        }
        let draft = self.draft();
        self.storage_refused = self.drafts.save(&mut self.key, &self.stored, &draft).is_err();
        if !self.storage_refused {
            self.stored = draft.work.clone();
        }
        self.offered = Some((self.document().clone(), draft));
    }

    fn draft(&self) -> Draft {
        // Packing a large catalog takes several frames, which a mere change of view must not pay.
        let known = self.offered.as_ref().filter(|(document, _)| document == self.document()).map(|(_, draft)| draft);
        let work = known
            .map_or_else(|| Work::of(&Snapshot::of_changes(self.document(), &self.stock)), |draft| draft.work.clone());
        let title = match (self.name.trim(), known) {
            ("", Some(draft)) if draft.name == self.name => draft.title.clone(),
            ("", _) => title_of(self.document()),
            (name, _) => name.to_owned(),
        };
        let mut draft = Draft::new(self.name.clone(), title, self.edited_at_ms, self.view.clone(), work);
        draft.pins = self.pins.iter().map(|pin| pin.1.clone()).collect();
        draft
    }

    fn restore(&self, work: &Work) -> Result<Document, Problem> {
        work.snapshot()?.restore(&self.stock)
    }

    pub fn draft_file(&self) -> String {
        json::write(&json::of(self.draft()))
    }

    pub fn link(&self) -> Result<String, Problem> {
        link::encode(self.document(), &self.view, &self.stock)
    }

    /// Opens a link as a draft of its own, and says whether its run matches the sender's.
    pub fn open_link(&mut self, fragment: &str) -> Result<bool, Problem> {
        let opened = link::decode(fragment, &self.stock)?;
        self.adopt(opened.document, opened.view, None);
        Ok(opened.matches_sender)
    }

    pub fn open_example(&mut self, example: &Example) -> Result<(), Problem> {
        example.open(&self.stock, self.units).map(|(document, view)| self.adopt(document, view, None))
    }

    pub fn start_new_draft(&mut self) {
        self.adopt(Document::new(&self.stock), self.view.clone(), Some(String::new()));
    }

    pub fn open_draft(&mut self, key: &str) -> Result<(), Problem> {
        let refused = |problem: Problem| problem.within("That draft cannot be opened");
        self.save();
        let draft = self.drafts.read(key).map_err(refused)?;
        (self.history, self.pins) = (
            History::new(self.restore(&draft.work).map_err(refused)?),
            self.restore_pins(draft.pins).map_err(refused)?,
        );
        (self.key, self.view, self.edited_at_ms, self.stored) =
            (key.to_owned(), draft.view, draft.edited_at_ms, draft.work);
        self.name = draft.name;
        self.offered = None;
        self.save();
        Ok(())
    }

    /// Moves to other work. The present draft stays as it is, and the same link twice makes one draft.
    fn adopt(&mut self, document: Document, view: View, name: Option<String>) {
        self.save();
        self.stored = Work::of(&Snapshot::of_changes(&document, &self.stock));
        let twin =
            self.drafts.holding(&self.stored).filter(|(_, twin)| name.as_ref().is_none_or(|name| *name == twin.name));
        self.pins = twin.as_ref().and_then(|(_, twin)| self.restore_pins(twin.pins.clone()).ok()).unwrap_or_default();
        (self.key, self.name) =
            twin.map_or_else(|| (self.drafts.new_key(), name.unwrap_or_default()), |(key, twin)| (key, twin.name));
        (self.history, self.view, self.edited_at_ms) = (History::new(document), view, self.drafts.now_ms());
        self.offered = None;
        self.save();
    }

    /// A blueprint replaces its vehicle and a horse the story's, each as one undo step. A draft file opens as a draft
    /// of its own.
    pub fn load_file(&mut self, bytes: &[u8]) -> Result<Loaded, Problem> {
        let file = json::read(bytes).unwrap_or_default();
        if Draft::is_one(&file) {
            let draft = Draft::from_json(&file)?;
            let (document, pins) = (self.restore(&draft.work)?, self.restore_pins(draft.pins)?);
            self.adopt(document, draft.view, Some(draft.name));
            if self.pins.is_empty() {
                self.pins = pins;
            }
            return Ok(Loaded::Draft);
        }
        self.end_gesture();
        let loaded = if let Some(fragment) = file[link::FILE_MARK].as_str() {
            Loaded::Link { fragment: fragment.to_owned() }
        } else if Blueprint::is_one(&file) {
            let applied = Blueprint::from_json(&file)?.apply(self.document())?;
            self.history.replace(applied.document);
            self.view.selected.insert(CatalogId::Vehicles, applied.vehicle_id);
            self.view.show(&BODY_SHOP);
            Loaded::Blueprint { handles_the_same: applied.handles_the_same }
        } else if horse_file::is_one(&file) {
            let (document, breed) = horse_file::apply(&file, self.document())?;
            self.history.replace(document);
            self.view.selected.insert(CatalogId::Horses, breed.to_owned());
            self.view.show(&STAKES);
            Loaded::Horse
        } else {
            Loaded::Import(Import::read(bytes)?.into())
        };
        self.end_gesture();
        Ok(loaded)
    }
}

/// The note's first line, or else what was changed.
fn title_of(document: &Document) -> String {
    let title = document.note.lines().find(|line| !line.trim().is_empty()).map(str::to_owned).unwrap_or_else(|| {
        let changes = document.changes();
        let mut names: Vec<_> = changes.iter().map(|change| change.owner_name.as_str()).collect();
        names.dedup();
        names.truncate(3);
        match changes.len() {
            0 => "No changes".to_owned(),
            1 => format!("1 change: {}", names[0]),
            count => format!("{count} changes: {}", names.join(", ")),
        }
    });
    title.chars().take(LONGEST_TITLE).collect()
}
