//! The parts that every bench is built from.

mod bands;
mod button;
mod card;
mod chart;
mod figures;
mod form;
mod grab;
mod number_field;
mod option_list;
mod picker;
mod region_map;
mod slider;
mod table;
mod text;
mod typing;

pub use bands::Bands;
pub use button::{Button, chevron, focus_ring};
pub use card::{Card, cells, note_card, region};
pub use chart::{Chart, Plotted, Series, round_step};
pub use figures::{Figure, figure_row};
pub use form::{Form, section};
pub use grab::{Grab, Handle};
pub use option_list::OptionList;
pub use picker::{compare_chips, entry_picker, menu, variant_note};
pub use region_map::{MapAxis, RegionMap};
pub use slider::Track;
pub use table::{Row, Sort, Table};
pub use text::{describe, fitted, heading, paragraph};
pub use typing::Typing;
