//! `window.shakedown`, for scripts. Like the command line, it runs on the stock catalogs and not on the draft.

use super::dom;
use js_sys::{JSON, Object, Promise, Reflect};
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::Listing;
use shakedown_lab::{Problem, json};
use wasm_bindgen::prelude::*;

pub fn install() -> Result<(), JsValue> {
    let run =
        Closure::<dyn Fn(JsValue, JsValue) -> Promise>::new(|experiment, inputs| match run(&experiment, &inputs) {
            Ok(report) => Promise::resolve(&report),
            Err(problem) => Promise::reject(&js_sys::Error::new(&problem.to_string()).into()),
        });
    let api = Object::new();
    Reflect::set(&api, &"run".into(), &run.into_js_value())?;
    Reflect::set(&dom::window(), &"shakedown".into(), &api).map(drop)
}

fn run(experiment: &JsValue, inputs: &JsValue) -> Result<JsValue, Problem> {
    let listing = Listing::find(&experiment.as_string().unwrap_or_default())?;
    let text = if inputs.is_undefined() { Some("{}".to_owned()) } else { to_json(inputs) };
    let text = text.ok_or_else(|| Problem::new("The inputs cannot be written as JSON."))?;
    let report =
        listing.run(Catalogs::stock(), json::read(text.as_bytes()).map_err(|problem| problem.within("The inputs"))?)?;
    JSON::parse(&serde_json::to_string(&report).unwrap_or_default())
        .map_err(|_| Problem::new("The result cannot be read."))
}

/// JSON writes NaN and Infinity as null, which an optional input would take for "left out". As text they are
/// refused by name.
fn to_json(inputs: &JsValue) -> Option<String> {
    let text = JSON::stringify(inputs).ok()?.as_string()?;
    if !text.contains("null") {
        return Some(text);
    }
    let spell_out = Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(|_, value: JsValue| {
        value.as_f64().filter(|number| !number.is_finite()).map_or(value, |number| number.to_string().into())
    });
    JSON::stringify_with_replacer(inputs, spell_out.as_ref()).ok()?.as_string()
}
