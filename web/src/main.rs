//! The browser's side of the page. It is built for wasm32 only; natively it is empty, so that checks of the
//! whole workspace need no GPU libraries.

#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(target_arch = "wasm32")]
mod worker;

/// Quicker than the standard one, which took a tenth of each frame.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    if web_sys::window().is_some() { page::start() } else { worker::serve() }
}
