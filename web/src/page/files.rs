//! Files in and out, without leaving the browser.

use super::dom;
use super::inbox::Inbox;
use shakedown_lab::{Problem, json};
use shakedown_ui::HostEvent;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement, HtmlInputElement,
    ImageData, Url,
};

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let kind = BlobPropertyBag::new();
    // As text/plain, some browsers would add .txt to the name.
    kind.set_type("application/octet-stream");
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
        &js_sys::Array::of1(&text.into()),
        &kind,
    )?)?;
    download(name, &url)?;
    Url::revoke_object_url(&url)
}

/// The browser has a PNG encoder, which spares the download one.
pub fn save_image(name: &str, image: &egui::ColorImage) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = dom::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.width() as u32);
    canvas.set_height(image.height() as u32);
    let pixels: Vec<_> = image.pixels().iter().flat_map(|pixel| pixel.to_opaque().to_array()).collect();
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(&pixels), canvas.width())?, 0.0, 0.0)?;
    download(name, &canvas.to_data_url()?)
}

fn download(name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = dom::document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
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
