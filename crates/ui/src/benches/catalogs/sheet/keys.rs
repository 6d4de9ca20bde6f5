//! What the keyboard and the clipboard do in the sheet.

use super::{Cell, Sheet};
use crate::command::Command;
use crate::desk::Desk;
use egui::{Event, EventFilter, Key, Response, Ui};
use shakedown_lab::exchange::{Import, write_rows};

const PAGE_ROWS: isize = 10;

impl Sheet {
    pub(super) fn take_keys(&mut self, ui: &Ui, desk: &mut Desk, response: &Response) {
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let mut events = ui.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.take(ui, desk, event));
        ui.input_mut(|input| input.events = events);
    }

    /// Whether the event was for the sheet.
    fn take(&mut self, ui: &Ui, desk: &mut Desk, event: &Event) -> bool {
        match event {
            Event::Copy => ui.ctx().copy_text(self.copied(desk)),
            Event::Paste(text) => self.paste(desk, text),
            Event::Text(text) => self.bulk.start_typing(text),
            Event::Key { key: Key::Enter, pressed: true, .. } => self.bulk.start_typing(""),
            Event::Key { key: Key::A, pressed: true, modifiers, .. } if modifiers.command => {
                (self.anchor, self.cursor) =
                    (Cell::default(), Cell { row: self.rows.len() - 1, column: self.columns.len() - 1 });
            }
            Event::Key { key, pressed: true, modifiers, .. } => {
                let (down, right) = match key {
                    Key::ArrowUp => (-1, 0),
                    Key::ArrowDown => (1, 0),
                    Key::ArrowLeft => (0, -1),
                    Key::ArrowRight => (0, 1),
                    Key::PageUp => (-PAGE_ROWS, 0),
                    Key::PageDown => (PAGE_ROWS, 0),
                    _ => return false,
                };
                let stride = if modifiers.command { 1 << 20 } else { 1 };
                let Cell { row, column } = self.cursor;
                let to = Cell {
                    row: row.saturating_add_signed(down * stride),
                    column: column.saturating_add_signed(right * stride),
                };
                self.go_to(to, modifiers.shift);
            }
            _ => return false,
        }
        ui.ctx().request_repaint();
        true
    }

    /// Whole rows come with a header, so that they can be pasted back in any order.
    fn copied(&mut self, desk: &Desk) -> String {
        let ((rows, columns), decimal) = (self.selected(), desk.host.decimal_mark());
        let is_whole = columns.len() == self.columns.len();
        let columns: Vec<_> = columns.filter(|&column| !is_whole || self.columns[column].simulated.is_none()).collect();
        let header =
            is_whole.then(|| columns.iter().map(|&column| self.columns[column].paste_header(desk.units)).collect());
        let cells = rows.map(|row| {
            let copy = |&column: &usize| {
                let value = self.value(desk, Cell { row, column });
                self.columns[column].copied(&value, desk.units, decimal)
            };
            columns.iter().map(copy).collect()
        });
        write_rows(header.into_iter().chain(cells), b'\t')
    }

    fn paste(&self, desk: &mut Desk, text: &str) {
        let (rows, columns) = self.selected();
        let ids = self.ids(desk, rows.start..self.rows.len());
        let headers: Vec<_> =
            self.columns[columns.start..].iter().map(|column| column.paste_header(desk.units)).collect();
        let import = Import::pasted_over(text, self.catalog, &ids, &headers, [rows.len(), columns.len()]);
        desk.issue(Command::Preview(import.map(Box::new)));
    }
}
