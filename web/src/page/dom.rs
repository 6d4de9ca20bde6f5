//! The few things asked of the document outside the canvas.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, Window};

pub fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

pub fn by_id(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

/// For as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, handler: impl FnMut(Event) + 'static) {
    let handler = Closure::<dyn FnMut(Event)>::new(handler).into_js_value();
    target.add_event_listener_with_callback(event, handler.unchecked_ref()).ok();
}

pub fn end_loading() {
    by_id("loading").inspect(|loading| loading.remove());
}

/// Shows one of the messages in `index.html` in place of the canvas.
pub fn show_failure(id: &str) {
    end_loading();
    by_id("mirror").inspect(|mirror| mirror.remove());
    by_id(id).map(|message| message.remove_attribute("hidden"));
}
