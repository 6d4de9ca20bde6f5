//! Links: out through the clipboard, in through the address. The fragment never reaches a server.

use super::dom;
use super::inbox::Inbox;
use shakedown_ui::HostEvent;
use wasm_bindgen::JsValue;

/// Takes a link out of the address bar, so that a reload resumes the draft with its later edits.
pub fn take_link() -> Option<HostEvent> {
    let fragment = dom::window().location().hash().ok().filter(|fragment| fragment.len() > 1)?;
    dom::window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&page_address())).ok();
    Some(HostEvent::LinkOpened { fragment })
}

/// Whether the page was opened to get away from a draft that stops it. A reload then resumes as usual.
pub fn take_wish_for_a_new_draft() -> bool {
    let (address, history) = (page_address(), dom::window().history());
    let plain = address.strip_suffix("?new-draft");
    plain.zip(history.ok()).map(|(plain, history)| history.replace_state_with_url(&JsValue::NULL, "", Some(plain)));
    plain.is_some()
}

fn page_address() -> String {
    let address = dom::window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

pub fn copy_link(fragment: &str, inbox: Inbox<HostEvent>) {
    let link = format!("{}#{fragment}", page_address());
    // Outside a secure context there is no clipboard at all.
    let clipboard = Some(dom::window().navigator().clipboard()).filter(|clipboard| clipboard.is_truthy());
    let written = clipboard.map(|clipboard| clipboard.write_text(&link));
    wasm_bindgen_futures::spawn_local(async move {
        let copied = match written {
            Some(written) => wasm_bindgen_futures::JsFuture::from(written).await.is_ok(),
            None => false,
        };
        inbox.post(if copied {
            HostEvent::LinkCopied { characters: link.len() }
        } else {
            HostEvent::ClipboardRefused { link }
        });
    });
}
