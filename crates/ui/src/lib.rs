//! The page, as egui sees it. All that touches a browser or a GPU is behind [`Host`].

mod app;
mod benches;
mod chrome;
mod command;
mod desk;
mod host;
mod pooled;
mod runs;
pub mod scene;
pub mod theme;
mod tools;
mod widgets;

pub use app::App;
pub use host::{Gamepad, Host, HostEvent};
