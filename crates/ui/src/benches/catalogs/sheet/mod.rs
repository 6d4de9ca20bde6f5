//! A catalog as a spreadsheet: its rows and its selected range.

mod drawing;
mod keys;

use super::bulk_bar::BulkBar;
use super::column::Column;
use super::query::Query;
use super::simulated::Simulated;
use crate::desk::Desk;
use egui::Ui;
use serde_json::Value;
use shakedown_lab::catalog::{Catalog, CatalogId};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Cell {
    row: usize,
    column: usize,
}

pub(super) struct Sheet {
    pub catalog: CatalogId,
    pub columns: Vec<Column>,
    pub query: Query,
    /// Indices into the catalog. An edit never moves a row, or the selection would come to cover other entries.
    rows: Vec<usize>,
    rows_of: Option<(Arc<Catalog>, Query)>,
    /// The selection's two corners. The anchor's entry is the one in the form.
    anchor: Cell,
    cursor: Cell,
    /// The selected id, as last seen.
    followed: String,
    scrolls_to: Option<Cell>,
    simulated: Simulated,
    bulk: BulkBar,
}

impl Sheet {
    pub fn new(catalog: CatalogId) -> Self {
        let (query, rows, rows_of, anchor, cursor, followed, scrolls_to, simulated, bulk) = Default::default();
        Self {
            catalog,
            columns: Column::all(catalog),
            query,
            rows,
            rows_of,
            anchor,
            cursor,
            followed,
            scrolls_to,
            simulated,
            bulk,
        }
    }

    /// Catches up with the document, and with a selection made elsewhere.
    pub fn follow(&mut self, ui: &Ui, desk: &mut Desk) {
        let (catalog, selected) = (desk.document.tuned.get(self.catalog), desk.selection(self.catalog).id());
        self.simulated.begin_frame(desk, self.catalog);
        let has_its_rows =
            self.rows_of.as_ref().is_some_and(|(old, _)| Arc::ptr_eq(old, catalog) || old.has_the_ids_of(catalog));
        let is_current = has_its_rows && self.rows_of.as_ref().is_some_and(|(_, query)| *query == self.query);
        if is_current {
            self.rows_of.iter_mut().for_each(|(old, _)| old.clone_from(catalog));
        } else if let Some(rows) = self.query.rows(desk, self.catalog, &self.columns, &mut self.simulated) {
            (self.rows, self.rows_of) = (rows, Some((catalog.clone(), self.query.clone())));
            let row = self.row_of(desk, selected).unwrap_or(0);
            (self.anchor.row, self.cursor.row) = (row, row);
            // Where a search hides the selected entry, the form must show the row that is marked in its place.
            if let Some(first) =
                self.ids(desk, row..row + 1).first().filter(|&&id| id != selected && self.followed == selected)
            {
                desk.select(self.catalog, first);
            }
            self.scrolls_to = Some(Cell {
                row: if has_its_rows { 0 } else { row },
                column: self.query.sort.map_or(0, |sort| sort.column),
            });
        } else if !has_its_rows {
            (self.rows, self.rows_of) = (Vec::new(), None);
        }
        if self.followed == selected {
            return;
        }
        match self.row_of(desk, selected) {
            Some(row) if row != self.anchor.row => self.go_to(Cell { row, ..self.cursor }, false),
            None if self.query != Query::default() => {
                self.query = Query::default();
                return ui.ctx().request_repaint();
            }
            _ => {}
        }
        selected.clone_into(&mut self.followed);
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let anchor = self.anchor;
        let response = self.draw(ui, desk);
        if response.has_focus() && !self.rows.is_empty() {
            self.take_keys(ui, desk, &response);
        }
        if let Some(id) = self.ids(desk, self.anchor.row..self.anchor.row + 1).first().filter(|_| self.anchor != anchor)
        {
            desk.select(self.catalog, id);
        }
        let (ids, rows) = (self.selected_ids(desk), self.rows.len());
        let asked = self.bulk.show(ui, desk, &self.columns, self.cursor.column, &ids, rows);
        if let Some(column) = asked.column {
            (self.anchor.column, self.cursor.column) = (column, column);
            self.scrolls_to = Some(self.cursor);
        }
        if asked.selects_all {
            (self.anchor.row, self.cursor.row) = (0, rows.saturating_sub(1));
        }
        if asked.is_done {
            response.request_focus();
        }
    }

    pub fn shown_rows(&self) -> usize {
        self.rows.len()
    }

    pub fn selected_ids<'a>(&self, desk: &Desk<'a>) -> Vec<&'a str> {
        self.ids(desk, self.selected().0)
    }

    fn ids<'a>(&self, desk: &Desk<'a>, rows: Range<usize>) -> Vec<&'a str> {
        let catalog = desk.document.tuned.get(self.catalog);
        self.rows.get(rows).unwrap_or_default().iter().map(|&index| catalog.entry_at(index).id()).collect()
    }

    /// The rows, and the columns.
    fn selected(&self) -> (Range<usize>, Range<usize>) {
        let span = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
        (span(self.anchor.row, self.cursor.row), span(self.anchor.column, self.cursor.column))
    }

    fn row_of(&self, desk: &Desk, id: &str) -> Option<usize> {
        let index = desk.document.tuned.get(self.catalog).index_of(id)?;
        self.rows.iter().position(|&shown| shown == index)
    }

    fn go_to(&mut self, cell: Cell, extends: bool) {
        self.cursor = Cell {
            row: cell.row.min(self.rows.len().saturating_sub(1)),
            column: cell.column.min(self.columns.len() - 1),
        };
        self.anchor = if extends { self.anchor } else { self.cursor };
        self.scrolls_to = Some(self.cursor);
    }

    fn value(&mut self, desk: &Desk, cell: Cell) -> Value {
        let (entry, column) =
            (desk.document.tuned.get(self.catalog).entry_at(self.rows[cell.row]), &self.columns[cell.column]);
        match column.simulated {
            Some(figure) => self.simulated.figure(desk, self.catalog, entry, figure).cloned().unwrap_or_default(),
            None => column.leaf.path.get(entry.record()).clone(),
        }
    }
}
