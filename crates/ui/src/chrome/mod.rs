//! What surrounds every bench.

mod drafts_menu;
mod finder;
mod import_dialog;
mod layout;
mod link_review;
mod notices;
mod playback;
mod problems;
mod sidebar;
mod top_bar;

pub use finder::Finder;
pub use import_dialog::ImportDialog;
pub use layout::{Pane, Regions};
pub use link_review::LinkReview;
pub use notices::Notices;
pub use playback::Playback;
pub use sidebar::{NOTE_ID, Sidebar};
pub use top_bar::TopBar;
