//! What the workspace's tests share.

use serde_json::Value;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::{Listing, Report};
use shakedown_lab::share::drafts::{Storage, StorageRefused};
use shakedown_lab::workspace::Workspace;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Runs an experiment on the stock catalogs.
#[track_caller]
pub fn run(experiment: &str, inputs: Value) -> Report {
    run_on(Catalogs::stock(), experiment, inputs)
}

#[track_caller]
pub fn run_on(catalogs: &Catalogs, experiment: &str, inputs: Value) -> Report {
    Listing::find(experiment).and_then(|listing| listing.run(catalogs, inputs)).unwrap()
}

#[track_caller]
pub fn metric(report: &Report, key: &str) -> f64 {
    report.metrics[key].as_f64().unwrap_or_else(|| panic!("{key} is {}", report.metrics[key]))
}

pub fn finding_ids(report: &Report) -> Vec<&'static str> {
    report.findings.iter().map(|finding| finding.id).collect()
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}

/// A browser's storage, which all its tabs share.
#[derive(Clone, Default)]
pub struct Browser {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub writes: Rc<Cell<u32>>,
    clock: Rc<Cell<u32>>,
}

/// Opening a workspace in the same tab again is a reload.
#[derive(Clone)]
pub struct Tab {
    browser: Browser,
    key: Rc<RefCell<Option<String>>>,
}

impl Browser {
    pub fn tab(&self) -> Tab {
        Tab { browser: self.clone(), key: Rc::default() }
    }
}

impl Tab {
    pub fn open(&self) -> Workspace {
        self.open_on(Catalogs::stock())
    }

    pub fn open_on(&self, stock: &Catalogs) -> Workspace {
        let mut workspace = Workspace::new(stock.clone(), Box::new(self.clone()));
        workspace.resume().unwrap();
        workspace
    }
}

impl Storage for Tab {
    fn keys(&self) -> Vec<String> {
        self.browser.items.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.browser.items.borrow().get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageRefused> {
        if self.browser.is_full.get() {
            return Err(StorageRefused);
        }
        self.browser.writes.update(|writes| writes + 1);
        self.browser.items.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.browser.items.borrow_mut().remove(key);
    }

    fn tab_key(&self) -> Option<String> {
        self.key.borrow().clone()
    }

    fn set_tab_key(&mut self, key: &str) {
        self.key.replace(Some(key.to_owned()));
    }

    fn now_ms(&self) -> f64 {
        self.browser.clock.update(|clock| clock + 1);
        self.browser.clock.get().into()
    }

    fn unique_text(&mut self) -> String {
        self.now_ms().to_string()
    }
}
