//! What surrounds every bench.

mod drafts_menu;
mod layout;
mod notices;
mod playback;
mod sidebar;
mod top_bar;

pub use layout::{Pane, Regions};
pub use notices::Notices;
pub use playback::Playback;
pub use sidebar::{LinkArrival, NOTE_ID, Sidebar};
pub use top_bar::TopBar;
