//! A list to choose from. A long one opens at its chosen row, and can be searched.

use super::{Button, describe, paragraph};
use crate::theme::{self, Palette};
use egui::accesskit::Role;
use egui::{Margin, ScrollArea, TextEdit, Ui};

const ROW_HEIGHT: f32 = 26.0;
const ROW_GAP: f32 = 2.0;
const MOST_WITHOUT_SEARCH: usize = 15;

pub struct OptionList<'a> {
    /// Each row's name, and whether it is the chosen one.
    pub rows: &'a [(&'a str, bool)],
    pub width: f32,
    pub height: f32,
}

impl OptionList<'_> {
    /// `suffix` gives what follows a row's name. Returns the row that was picked.
    pub fn show(&self, ui: &mut Ui, suffix: impl Fn(usize) -> &'static str) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        let (id, frame) = (ui.scope_id().with("search"), ui.ctx().cumulative_frame_nr());
        let (last_frame, mut search): (u64, String) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let is_opening = frame > last_frame + 1;
        if is_opening {
            search.clear();
        }
        let mut scroll = self.scroll_area();
        if self.rows.len() > MOST_WITHOUT_SEARCH {
            let field = TextEdit::singleline(&mut search).id(id).hint_text("Search").char_limit(100);
            let typed = ui.add(field.margin(Margin::symmetric(10, 5)).desired_width(self.width));
            describe(&typed, Role::TextInput, "Search");
            let chosen = self.rows.iter().position(|&(_, chosen)| chosen).filter(|_| search.is_empty());
            if is_opening || typed.changed() {
                scroll = self.centred_on(scroll, chosen);
            }
        }
        let wanted = search.to_lowercase();
        let matches =
            |&index: &usize| wanted.split_whitespace().all(|word| self.rows[index].0.to_lowercase().contains(word));
        let shown: Vec<_> = (0..self.rows.len()).filter(matches).collect();
        ui.data_mut(|data| data.insert_temp(id, (frame, search)));
        if shown.is_empty() {
            paragraph(ui, "No name has those words.", theme::small(), Palette::of_ui(ui).muted);
        }
        self.show_rows(ui, scroll, &shown, suffix)
    }

    /// For a list whose choice moves by itself: it has no search, and keeps the chosen row in sight.
    pub fn show_following(&self, ui: &mut Ui) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        let (id, chosen) = (ui.scope_id().with("followed"), self.rows.iter().position(|&(_, chosen)| chosen));
        let has_moved = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), chosen)) != chosen;
        let scroll = if has_moved { self.centred_on(self.scroll_area(), chosen) } else { self.scroll_area() };
        self.show_rows(ui, scroll, &Vec::from_iter(0..self.rows.len()), |_| "")
    }

    fn scroll_area(&self) -> ScrollArea {
        ScrollArea::vertical().max_height(self.height).min_scrolled_height(self.height)
    }

    fn centred_on(&self, scroll: ScrollArea, row: Option<usize>) -> ScrollArea {
        let top_of = |row: usize| row as f32 * (ROW_HEIGHT + ROW_GAP);
        // Past the end, no row would be built for this frame.
        let offset = (top_of(row.unwrap_or(0)) - 0.5 * self.height).min(top_of(self.rows.len()) - self.height);
        scroll.vertical_scroll_offset(offset.max(0.0))
    }

    fn show_rows(
        &self,
        ui: &mut Ui,
        scroll: ScrollArea,
        shown: &[usize],
        suffix: impl Fn(usize) -> &'static str,
    ) -> Option<usize> {
        let picked = scroll.show_rows(ui, ROW_HEIGHT, shown.len(), |ui, rows| {
            shown[rows].iter().fold(None, |picked, &index| {
                let (name, chosen) = self.rows[index];
                let text = format!("{name}{}", suffix(index));
                let row = ui.push_id(index, |ui| ui.add(Button::option(&text, chosen).named(name).width(self.width)));
                picked.or(row.inner.clicked().then_some(index))
            })
        });
        picked.inner
    }
}
