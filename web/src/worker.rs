//! The same module, started in a Web Worker: it answers each part of a job with its results.

use js_sys::Array;
use shakedown_lab::batch::Worker;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub fn serve() {
    let (scope, mut worker) = (js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>(), Worker::default());
    let replies = scope.clone();
    let answer = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        let [from, to] = [1, 2].map(|at| message.get(at).as_f64().unwrap_or_default() as usize);
        replies.post_message(&worker.run(&message.get(0).as_string().unwrap_or_default(), from..to).into()).ok();
    });
    scope.set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    // Anything that is not a reply says that it is ready.
    scope.post_message(&JsValue::NULL).ok();
}
