//! Links, examples and files.

use super::Workspace;
use crate::catalog::CatalogId;
use crate::examples::Example;
use crate::exchange::Import;
use crate::experiment::{BODY_SHOP, STAKES};
use crate::share::blueprint::Blueprint;
use crate::share::drafts::Draft;
use crate::share::{horse_file, link};
use crate::{Problem, json};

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

impl Workspace {
    pub fn link(&self) -> Result<String, Problem> {
        link::encode(self.document(), &self.view, &self.stock)
    }

    /// Opens a link as a draft of its own, and says whether its run matches the sender's.
    pub fn open_link(&mut self, fragment: &str) -> Result<bool, Problem> {
        let opened = link::decode(fragment, &self.stock)?;
        self.adopt_afresh(opened.document, opened.view);
        Ok(opened.matches_sender)
    }

    pub fn open_example(&mut self, example: &Example) -> Result<(), Problem> {
        example.open(&self.stock, self.units).map(|(document, view)| self.adopt_afresh(document, view))
    }

    /// A blueprint replaces its vehicle and a horse the story's, each as one undo step. A draft file opens as a draft
    /// of its own.
    pub fn load_file(&mut self, bytes: &[u8]) -> Result<Loaded, Problem> {
        let file = json::read(bytes).unwrap_or_default();
        if Draft::is_one(&file) {
            let draft = Draft::from_json(&file)?;
            let (document, pins) = (self.restore(&draft.work)?, self.restore_pins(draft.pins)?);
            self.adopt(document, draft.view, draft.name, pins);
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
