//! `window.shakedown`, for scripts. Like the command line, it runs on the stock catalogs and not on the draft.

use super::dom;
use super::pool::Pool;
use js_sys::{JSON, Object, Promise, Reflect};
use shakedown_lab::batch::{Batch, Job, Task};
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::Listing;
use shakedown_lab::tools::{Scenario, Sweep};
use shakedown_lab::{Problem, json};
use wasm_bindgen::prelude::*;

pub fn install(pool: Pool) -> Result<(), JsValue> {
    let run =
        Closure::<dyn Fn(JsValue, JsValue) -> Promise>::new(|experiment, inputs| match run(&experiment, &inputs) {
            Ok(report) => Promise::resolve(&report),
            Err(problem) => Promise::reject(&error(&problem)),
        });
    let sweep = Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Promise>::new(move |experiment, inputs, request| {
        sweep(&pool, &experiment, &inputs, &request).unwrap_or_else(|problem| Promise::reject(&error(&problem)))
    });
    let api = Object::new();
    Reflect::set(&api, &"run".into(), &run.into_js_value())?;
    Reflect::set(&api, &"sweep".into(), &sweep.into_js_value())?;
    Reflect::set(&dom::window(), &"shakedown".into(), &api).map(drop)
}

fn error(cause: &dyn std::fmt::Display) -> JsValue {
    js_sys::Error::new(&cause.to_string()).into()
}

fn listing(experiment: &JsValue) -> Result<&'static Listing, Problem> {
    Listing::find(&experiment.as_string().unwrap_or_default())
}

fn run(experiment: &JsValue, inputs: &JsValue) -> Result<JsValue, Problem> {
    let report = listing(experiment)?.run(Catalogs::stock(), read(inputs, "The inputs")?)?;
    JSON::parse(&serde_json::to_string(&report).unwrap_or_default())
        .map_err(|_| Problem::new("The result cannot be read."))
}

fn sweep(pool: &Pool, experiment: &JsValue, inputs: &JsValue, request: &JsValue) -> Result<Promise, Problem> {
    let scenario = Scenario::new(listing(experiment)?, read(inputs, "The inputs")?)?;
    let request = serde_json::from_value(read(request, "The sweep")?)
        .map_err(|cause| Problem::new(format!("The sweep cannot be read: {cause}.")))?;
    let mut asked = Some(Sweep::requested(Catalogs::stock(), scenario, &request)?);
    Ok(Promise::new(&mut |resolve, reject| {
        let Some((sweep, names)) = asked.take() else { return };
        pool.work_then(Job::new(&Batch::of(Catalogs::stock(), Task::Sweep(sweep.clone()))), move |job| {
            let report = || JSON::parse(&sweep.report(&names, job.take_results()).to_string());
            match job.failure().map_or_else(report, |cause| Err(error(&cause))) {
                Ok(report) => resolve.call1(&JsValue::NULL, &report).ok(),
                Err(cause) => reject.call1(&JsValue::NULL, &cause).ok(),
            };
        });
    }))
}

fn read(argument: &JsValue, name: &str) -> Result<serde_json::Value, Problem> {
    let text = if argument.is_undefined() { Some("{}".to_owned()) } else { to_json(argument) };
    let text = text.ok_or_else(|| Problem::new(format!("{name} cannot be written as JSON.")))?;
    json::read(text.as_bytes()).map_err(|problem| problem.within(name))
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
