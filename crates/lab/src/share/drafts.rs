//! Drafts in the browser's storage, one key each. A tab never writes over what another tab saved.

use super::{Snapshot, packing};
use crate::view::View;
use crate::{Problem, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

const VERSION: u32 = 1;
/// A browser stores about 5 MB in all, which one large catalog would fill.
const PACK_FROM_BYTES: usize = 100_000;
/// A draft may hold several catalogs, each with the text that it came from.
const MOST_UNPACKED_BYTES: usize = 4 * json::MOST_BYTES;
const KEY_PREFIX: &str = "shakedown.draft.";

/// What drafts need of a browser.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageRefused>;
    fn remove(&mut self, key: &str);
    /// The key that this tab last worked in. It survives a reload and is not shared with other tabs.
    fn tab_key(&self) -> Option<String>;
    fn set_tab_key(&mut self, key: &str);
    fn now_ms(&self) -> f64;
    /// Text that no other tab will come up with.
    fn unique_text(&mut self) -> String;
}

/// The storage is full or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageRefused;

/// A snapshot as a draft holds it: an object, or packed text where it is large.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work(Arc<Value>);

impl Work {
    pub fn of(snapshot: &Snapshot) -> Self {
        let text = serde_json::to_string(snapshot).unwrap_or_default();
        Self(Arc::new(if text.len() < PACK_FROM_BYTES { json::of(snapshot) } else { packing::pack(&text, 1).into() }))
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        match self.0.as_str() {
            Some(packed) => packing::unpack(packed, MOST_UNPACKED_BYTES).ok_or_else(|| Problem::new("It is damaged.")),
            None => Snapshot::deserialize(&*self.0).map_err(|error| Problem::new(format!("It is damaged: {error}."))),
        }
    }
}

impl Default for Work {
    fn default() -> Self {
        Self::of(&Snapshot::default())
    }
}

/// A draft as storage and draft files hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The format's version.
    shakedown_draft: u32,
    /// What the designer calls it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The name, or else something made of its note or its changes.
    pub title: String,
    pub edited_at_ms: f64,
    pub view: View,
    pub work: Work,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<StoredPin>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredPin {
    pub name: String,
    pub view: View,
    pub work: Option<Work>,
}

impl Draft {
    pub fn new(name: String, title: String, edited_at_ms: f64, view: View, work: Work) -> Self {
        Self { shakedown_draft: VERSION, name, title, edited_at_ms, view, work, pins: Vec::new() }
    }

    /// Whatever they are looking at.
    fn holds_the_same_as(&self, other: &Self) -> bool {
        (&self.work, &self.name, &self.pins) == (&other.work, &other.name, &other.pins)
    }

    pub(crate) fn holds_work(&self) -> bool {
        !self.name.is_empty() || !self.pins.is_empty() || self.work != Work::default()
    }

    pub fn is_one(file: &Value) -> bool {
        !file["shakedown_draft"].is_null()
    }

    pub fn from_json(file: &Value) -> Result<Self, Problem> {
        json::check_version(&file["shakedown_draft"], VERSION)?;
        Self::deserialize(file).map_err(|error| Problem::new(format!("It is damaged: {error}.")))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DraftSummary {
    pub key: String,
    pub title: String,
    /// Nothing for one that cannot be read.
    pub edited_at_ms: Option<f64>,
}

pub struct Drafts {
    storage: Box<dyn Storage>,
    /// What storage refused, so that it can still be opened while the tab lives.
    unstored: BTreeMap<String, Draft>,
    /// What storage held when this tab last opened or wrote it, for the open draft and the unstored ones.
    known: BTreeMap<String, Draft>,
}

impl Drafts {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unstored: BTreeMap::new(), known: BTreeMap::new() }
    }

    pub fn now_ms(&self) -> f64 {
        self.storage.now_ms()
    }

    pub(crate) fn preference(&self, key: &str) -> Option<String> {
        self.storage.read(key)
    }

    /// If storage refuses, the preference lasts as long as the tab, and no work is at stake.
    pub(crate) fn set_preference(&mut self, key: &str, value: &str) {
        self.storage.write(key, value).ok();
    }

    pub fn new_key(&mut self) -> String {
        format!("{KEY_PREFIX}{}", self.storage.unique_text())
    }

    /// This tab's draft from before a reload, or else the one edited last.
    pub fn key_to_resume(&self) -> Option<String> {
        let own = self.storage.tab_key().filter(|key| self.storage.read(key).is_some());
        own.or_else(|| self.all().into_iter().next().map(|(key, _)| key))
    }

    pub fn read(&self, key: &str) -> Result<Draft, Problem> {
        self.unstored.get(key).cloned().map_or_else(|| self.read_stored(key), Ok)
    }

    /// As [`Self::read`], for a draft that this tab will go on to save.
    pub(crate) fn open(&mut self, key: &str) -> Result<Draft, Problem> {
        let draft = self.read(key)?;
        if self.is_stored(key) {
            self.known.insert(key.to_owned(), draft.clone());
        }
        Ok(draft)
    }

    /// Even if it cannot be read here.
    pub fn as_file(&self, key: &str) -> Option<String> {
        self.unstored.get(key).map(|draft| json::write(&json::of(draft))).or_else(|| self.storage.read(key))
    }

    pub fn is_stored(&self, key: &str) -> bool {
        !self.unstored.contains_key(key)
    }

    fn read_stored(&self, key: &str) -> Result<Draft, Problem> {
        let text = self.storage.read(key).ok_or_else(|| Problem::new("It is no longer stored."))?;
        Draft::from_json(&json::read(text.as_bytes())?)
    }

    pub fn has_unstored_work(&self) -> bool {
        self.unstored.values().any(Draft::holds_work)
    }

    fn keys(&self) -> Vec<String> {
        let stored = self.storage.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX) && self.is_stored(key));
        stored.chain(self.unstored.keys().cloned()).collect()
    }

    /// The readable drafts, newest first.
    fn all(&self) -> Vec<(String, Draft)> {
        let mut drafts: Vec<_> =
            self.keys().into_iter().filter_map(|key| self.read(&key).ok().map(|draft| (key, draft))).collect();
        drafts.sort_by(|(_, a), (_, b)| b.edited_at_ms.total_cmp(&a.edited_at_ms));
        drafts
    }

    /// The drafts that hold any work, newest first, and then any that cannot be read.
    pub fn list(&self) -> Vec<DraftSummary> {
        let summary = |key: String| match self.read(&key) {
            Ok(draft) => draft.holds_work().then_some(DraftSummary {
                key,
                title: draft.title,
                edited_at_ms: Some(draft.edited_at_ms),
            }),
            Err(_) => Some(DraftSummary { key, title: "A draft that cannot be read".to_owned(), edited_at_ms: None }),
        };
        let mut listed: Vec<_> = self.keys().into_iter().filter_map(summary).collect();
        listed.sort_by(|a, b| b.edited_at_ms.unwrap_or(f64::MIN).total_cmp(&a.edited_at_ms.unwrap_or(f64::MIN)));
        listed
    }

    /// The key of a draft that holds the same, so that opening one thing twice makes one draft.
    pub(crate) fn twin_of(&self, draft: &Draft) -> Option<String> {
        self.all().into_iter().find(|(_, other)| other.holds_the_same_as(draft)).map(|(key, _)| key)
    }

    /// Saves under `key`, unless another tab has since put other work there: then `key` becomes a new one.
    pub(crate) fn save(&mut self, key: &mut String, draft: Draft) {
        self.unstored.remove(key);
        *key = self.write(key.clone(), draft);
        if self.is_stored(key) {
            self.storage.set_tab_key(key);
        }
        self.known.retain(|other, _| other == key || self.unstored.contains_key(other));
    }

    /// Gives the key that it is now under, stored or not.
    fn write(&mut self, key: String, draft: Draft) -> String {
        let is_ours =
            |stored: Draft| self.known.get(&key).into_iter().chain([&draft]).any(|own| own.holds_the_same_as(&stored));
        let is_free = self.storage.read(&key).is_none() || self.read_stored(&key).is_ok_and(is_ours);
        let key = if is_free { key } else { self.new_key() };
        let is_written = self.storage.write(&key, &json::of(&draft).to_string()).is_ok();
        if is_written { &mut self.known } else { &mut self.unstored }.insert(key.clone(), draft);
        key
    }

    /// What storage refused may fit once it is gone. The `open` draft is left for its own next save.
    pub(crate) fn delete(&mut self, key: &str, open: &str) {
        self.unstored.remove(key);
        self.storage.remove(key);
        let refused = Vec::from_iter(self.unstored.extract_if(.., |key, _| key != open));
        refused.into_iter().for_each(|(key, draft)| drop(self.write(key, draft)));
    }
}
