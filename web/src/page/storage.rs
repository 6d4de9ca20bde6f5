use super::dom;
use shakedown_lab::share::drafts::{Storage, StorageRefused};

const TAB_KEY: &str = "shakedown.tab";

/// Local storage for drafts, session storage for the tab's place. A browser may block either.
pub struct BrowserStorage {
    local: Option<web_sys::Storage>,
    session: Option<web_sys::Storage>,
}

impl BrowserStorage {
    pub fn open() -> Self {
        Self {
            local: dom::window().local_storage().ok().flatten(),
            session: dom::window().session_storage().ok().flatten(),
        }
    }
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let Some(local) = &self.local else { return Vec::new() };
        (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.local.as_ref()?.get_item(key).ok()?
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageRefused> {
        self.local.as_ref().and_then(|local| local.set_item(key, text).ok()).ok_or(StorageRefused)
    }

    fn remove(&mut self, key: &str) {
        self.local.as_ref().map(|local| local.remove_item(key));
    }

    fn tab_key(&self) -> Option<String> {
        self.session.as_ref()?.get_item(TAB_KEY).ok()?
    }

    fn set_tab_key(&mut self, key: &str) {
        self.session.as_ref().map(|session| session.set_item(TAB_KEY, key));
    }

    fn now_ms(&self) -> f64 {
        js_sys::Date::now()
    }

    fn unique_text(&mut self) -> String {
        format!("{:x}-{:x}", self.now_ms() as u64, (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
    }
}
