mod address;
mod aria;
mod dom;
mod files;
mod gamepad;
mod inbox;
mod pool;
mod renderer;
mod script_api;
mod shell;
mod storage;

use shell::Shell;
use wasm_bindgen::JsCast;

pub fn start() {
    std::panic::set_hook(Box::new(|_| dom::show_failure("crashed")));
    // Running out of memory or stack is a trap, which no panic hook sees.
    dom::listen(&dom::window(), "error", |event| {
        if js_sys::Reflect::get(&event, &"error".into())
            .is_ok_and(|error| error.is_instance_of::<js_sys::WebAssembly::RuntimeError>())
        {
            dom::show_failure("crashed");
        }
    });
    if let Err(problem) = shakedown_lab::catalog::Catalogs::built_in() {
        dom::by_id("catalog-fault").inspect(|line| line.set_text_content(Some(&problem.to_string())));
        return dom::show_failure("bad-catalog");
    }
    wasm_bindgen_futures::spawn_local(async {
        let Some(canvas) = dom::by_id("canvas").and_then(|canvas| canvas.dyn_into::<web_sys::HtmlCanvasElement>().ok())
        else {
            return dom::show_failure("crashed");
        };
        dom::listen(&canvas, "webglcontextlost", |_| dom::show_failure("gpu-lost"));
        let options = eframe::WebOptions { dithering: false, ..eframe::WebOptions::default() };
        let started = eframe::WebRunner::new()
            .start(canvas.clone(), options, Box::new(|creation| Ok(Box::new(Shell::new(creation)?))))
            .await;
        match started {
            // So that Undo and Play answer their keys before the first click.
            Ok(()) => drop(canvas.focus()),
            Err(cause) => {
                web_sys::console::warn_1(&cause);
                dom::show_failure("no-gpu");
            }
        }
    });
}
