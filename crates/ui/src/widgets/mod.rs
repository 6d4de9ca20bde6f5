//! The parts that every bench is built from.

mod bands;
mod bars;
mod button;
mod card;
mod chart;
mod dialog;
mod figures;
mod form;
mod grab;
mod graph_menu;
mod number_field;
mod option_list;
mod picker;
mod region_map;
mod slider;
mod table;
mod text;
mod typing;

pub use bands::Bands;
pub use bars::{Bar, Bars};
pub use button::{Button, chevron, focus_ring};
pub use card::{Card, cells, note_card, region};
pub use chart::{Chart, Plotted, Series, round_step};
pub use dialog::dialog;
pub use figures::{Figure, figure_row};
pub use form::{Form, reveal, section};
pub use grab::{Grab, Handle};
pub use graph_menu::{graph_menu, save_graph};
pub use option_list::OptionList;
pub use picker::{compare_chips, entry_picker, menu, variant_note};
pub use region_map::{MapAxis, RegionMap};
pub use slider::Track;
pub use table::{Row, Sort, Table};
pub use text::{describe, error_line, fitted, focus_at_end, heading, paragraph, text_input};
pub use typing::Typing;
