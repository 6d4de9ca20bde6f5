//! Files in and out, without leaving the browser.

use super::dom;
use super::inbox::Inbox;
use shakedown_lab::{Problem, json};
use shakedown_ui::HostEvent;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, Url};

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &kind)?;
    let anchor: HtmlAnchorElement = dom::document().create_element("a")?.unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&blob)?);
    anchor.set_download(name);
    anchor.click();
    Url::revoke_object_url(&anchor.href())
}

fn chooser() -> Option<HtmlInputElement> {
    dom::by_id("file")?.dyn_into().ok()
}

pub fn pick() {
    chooser().inspect(|chooser| chooser.click());
}

pub fn watch_chooser(inbox: Inbox<HostEvent>) {
    let Some(chooser) = chooser() else { return };
    dom::listen(&chooser.clone(), "change", move |_| {
        if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
            read(file, inbox.clone());
        }
        // Or choosing the same file again, once mended, would be no change.
        chooser.set_value("");
    });
}

pub fn read(file: File, inbox: Inbox<HostEvent>) {
    wasm_bindgen_futures::spawn_local(async move {
        let bytes = async {
            json::check_size(file.size() as u64)?;
            let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
            Ok(js_sys::Uint8Array::new(&buffer.map_err(|_| Problem::new("The browser could not read it."))?).to_vec())
        };
        inbox.post(HostEvent::FileOpened { name: file.name(), bytes: bytes.await });
    });
}
