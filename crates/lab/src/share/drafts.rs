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

    fn holds_work(&self) -> bool {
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
    pub edited_at_ms: f64,
}

pub struct Drafts {
    storage: Box<dyn Storage>,
    /// What storage refused, so that it can still be opened while the tab lives.
    unstored: BTreeMap<String, Draft>,
}

impl Drafts {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unstored: BTreeMap::new() }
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

    fn read_stored(&self, key: &str) -> Result<Draft, Problem> {
        let text = self.storage.read(key).ok_or_else(|| Problem::new("It is no longer stored."))?;
        Draft::from_json(&json::read(text.as_bytes())?)
    }

    pub fn has_unstored_work(&self) -> bool {
        self.unstored.values().any(Draft::holds_work)
    }

    /// The readable drafts, newest first.
    fn all(&self) -> Vec<(String, Draft)> {
        let mut keys = self.storage.keys();
        keys.retain(|key| key.starts_with(KEY_PREFIX) && !self.unstored.contains_key(key));
        keys.extend(self.unstored.keys().cloned());
        let mut drafts: Vec<_> =
            keys.into_iter().filter_map(|key| self.read(&key).ok().map(|draft| (key, draft))).collect();
        drafts.sort_by(|(_, a), (_, b)| b.edited_at_ms.total_cmp(&a.edited_at_ms));
        drafts
    }

    /// The drafts that hold any work, newest first.
    pub fn list(&self) -> Vec<DraftSummary> {
        let worked_on = self.all().into_iter().filter(|(_, draft)| draft.holds_work());
        worked_on
            .map(|(key, draft)| DraftSummary { key, title: draft.title, edited_at_ms: draft.edited_at_ms })
            .collect()
    }

    pub fn holding(&self, work: &Work) -> Option<(String, Draft)> {
        self.all().into_iter().find(|(_, draft)| draft.work == *work)
    }

    /// Saves under `key`, unless that now holds work other than `known`: then `key` becomes a new one.
    pub fn save(&mut self, key: &mut String, known: &Work, draft: &Draft) -> Result<(), StorageRefused> {
        let is_ours = |stored: Draft| stored.work == *known || stored.work == draft.work;
        if self.storage.read(key).is_some() && !self.read_stored(key).is_ok_and(is_ours) {
            self.unstored.remove(key);
            *key = self.new_key();
        }
        let written = self.storage.write(key, &json::of(draft).to_string());
        if written.is_ok() {
            self.unstored.remove(key);
            self.storage.set_tab_key(key);
        } else {
            self.unstored.insert(key.clone(), draft.clone());
        }
        written
    }

    pub fn delete(&mut self, key: &str) {
        self.unstored.remove(key);
        self.storage.remove(key);
    }
}
