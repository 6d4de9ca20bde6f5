//! One tab's work: the document with its undo history, the view, and the draft that they are saved in.

mod arrivals;
mod pins;
mod saving;

pub use arrivals::Loaded;
pub use pins::MOST_PINS;

use crate::Problem;
use crate::catalog::{CatalogId, Catalogs};
use crate::document::{Document, Edit, History, LONGEST_NOTE, Owner};
use crate::quantity::UnitSystem;
use crate::share::drafts::{Draft, Drafts, Storage, StoredPin};
use crate::tools::{Pin, Scenario, Targets};
use crate::view::View;

const UNITS_KEY: &str = "shakedown.units";

pub struct Workspace {
    stock: Catalogs,
    history: History,
    pub view: View,
    pub drafts: Drafts,
    key: String,
    edited_at_ms: f64,
    name: String,
    pins: Vec<(Pin, StoredPin)>,
    /// Each id before and after. Pins are outside the history, so undo and redo take them along by this.
    renames: Vec<(CatalogId, [String; 2])>,
    /// What the last attempt to save was given, so that an idle frame writes nothing.
    offered: Option<(Document, Draft)>,
    units: UnitSystem,
}

impl Workspace {
    pub fn new(stock: Catalogs, storage: Box<dyn Storage>) -> Self {
        let mut drafts = Drafts::new(storage);
        let mut workspace = Self {
            history: History::new(Document::new(&stock)),
            stock,
            view: View::default(),
            key: drafts.new_key(),
            units: drafts.preference(UNITS_KEY).and_then(|key| UnitSystem::from_key(&key)).unwrap_or_default(),
            drafts,
            edited_at_ms: 0.0,
            name: String::new(),
            pins: Vec::new(),
            renames: Vec::new(),
            offered: None,
        };
        workspace.offered = Some((workspace.document().clone(), workspace.draft()));
        workspace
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

    pub fn holds_work(&self) -> bool {
        self.draft().holds_work()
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
        if let [Edit { owner: Owner::Entry(catalog, old), path, value }] = edits
            && let Some(new) = value.as_str().filter(|_| path.as_str() == "id")
        {
            self.renames.push((*catalog, [old.clone(), new.to_owned()]));
            self.follow_rename(*catalog, old, new);
            self.view.selected.insert(*catalog, new.to_owned());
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
        self.follow_renames();
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.view);
        self.follow_renames();
    }
}
