//! One box that finds any entry, tunable, example or command. Empty, it shows the examples or the shortcuts.

mod gallery;
mod index;
mod shortcuts;

use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, dialog, is_still_sought, paragraph, reveal, text_input};
use egui::{Key, Modifiers, ScrollArea, Ui};
use index::{Action, Item};
use shakedown_lab::view::View;

const WIDTH: f32 = 760.0;
const MOST_LISTED: usize = 40;

#[derive(Default)]
pub struct Finder {
    open: Option<Session>,
    /// Where to go for a field, unless the view on screen turns out to have it.
    elsewhere: Option<(Action, u64)>,
}

#[derive(Default)]
struct Session {
    text: String,
    /// Made when the first letter is typed.
    index: Vec<Item>,
    found: Vec<usize>,
    chosen: usize,
    shows_shortcuts: bool,
    gallery: gallery::Gallery,
    has_had_keyboard: bool,
}

impl Finder {
    pub fn open(&mut self) {
        self.open = Some(Session::default());
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk) {
        let frame = ui.ctx().cumulative_frame_nr();
        if self.elsewhere.is_some() {
            ui.ctx().request_repaint();
        }
        if let Some((Action::Field(owner, path, view), _)) = self.elsewhere.take_if(|(_, since)| frame > *since + 2)
            && is_still_sought(ui.ctx())
        {
            reveal(ui.ctx(), &owner, &path);
            desk.issue(Command::Show(View::clone(&view)));
        }
        let Some(session) = &mut self.open else { return };
        match dialog(ui, "Search", WIDTH, |ui| session.show(ui, desk)) {
            Some(None) => return,
            Some(Some(Action::Do(commands))) => desk.commands.extend(commands),
            Some(Some(Action::Entry(catalog, id))) => index::go_to_entry(desk, catalog, id),
            Some(Some(Action::Field(owner, path, view))) => {
                reveal(ui.ctx(), &owner, &path);
                self.elsewhere = Some((Action::Field(owner, path, view), frame));
            }
            None => {}
        }
        self.open = None;
        ui.ctx().request_repaint();
    }
}

impl Session {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Action> {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (step, is_entered) = (
            isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp)),
            !self.found.is_empty() && pressed(Key::Enter),
        );
        let field = text_input(
            ui,
            "Search everything",
            &mut self.text,
            "An entry, a tunable, an example or a command",
            ui.available_width(),
        );
        if !std::mem::replace(&mut self.has_had_keyboard, !ui.is_sizing_pass()) {
            field.request_focus();
        }
        if field.changed() {
            if self.index.is_empty() {
                self.index = index::build(desk);
            }
            (self.found, self.chosen) = (index::search(&self.index, &self.text, MOST_LISTED), 0);
        }
        self.chosen = self.chosen.saturating_add_signed(step).min(self.found.len().saturating_sub(1));
        let is_browsing = self.text.trim().is_empty();
        if is_browsing {
            ui.horizontal(|ui| {
                for (name, shortcuts) in [("Examples", false), ("Shortcuts", true)] {
                    if ui.add(Button::option(name, self.shows_shortcuts == shortcuts)).clicked() {
                        self.shows_shortcuts = shortcuts;
                    }
                }
            });
        }
        let height =
            (ui.ctx().content_rect().height() - 230.0).clamp(120.0, 520.0) + if is_browsing { 0.0 } else { 34.0 };
        let list =
            ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height).show(ui, |ui| {
                match is_browsing {
                    true if self.shows_shortcuts => {
                        shortcuts::show(ui, desk);
                        None
                    }
                    true => self.gallery.show(ui, desk).map(|example| Action::Do(vec![Command::OpenExample(example)])),
                    false => self
                        .results(ui, desk, step != 0)
                        .or(is_entered.then_some(self.chosen))
                        .and_then(|row| Some(self.index[*self.found.get(row)?].action.clone())),
                }
            });
        list.inner
    }

    /// Gives the row that is clicked.
    fn results(&self, ui: &mut Ui, desk: &Desk, has_stepped: bool) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = 2.0;
        if self.found.is_empty() {
            paragraph(ui, "Nothing has those words.", theme::body(), desk.palette.muted);
        }
        let mut clicked = None;
        for (row, item) in self.found.iter().map(|&index| &self.index[index]).enumerate() {
            let response = ui.add(Button::option(&item.text, row == self.chosen).width(ui.available_width()));
            if has_stepped && row == self.chosen {
                response.scroll_to_me(None);
            }
            clicked = clicked.or(response.clicked().then_some(row));
        }
        clicked
    }
}
