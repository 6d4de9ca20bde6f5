//! The browser's side of the page. It is built for wasm32 only; natively it is empty, so that checks of the
//! whole workspace need no GPU libraries.

#[cfg(target_arch = "wasm32")]
mod page;

fn main() {
    #[cfg(target_arch = "wasm32")]
    page::start();
}
