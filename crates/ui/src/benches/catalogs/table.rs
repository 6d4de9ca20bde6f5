//! Every entry of a catalog side by side. A click on a row opens it in the form.

use crate::desk::Desk;
use crate::widgets::{Row, Table, heading};
use egui::Ui;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::record::{Leaf, leaves};
use shakedown_sim::declare::Kind;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, id: CatalogId) {
    let (catalog, palette) = (desk.document.tuned.get(id), desk.palette);
    // With no record, lists have no items, which leaves the numbers that every entry has.
    let mut columns = leaves(id.fields(), &serde_json::Value::Null);
    columns.retain(|leaf| matches!(leaf.field.kind, Kind::Number(_)) && !leaf.field.optional);
    columns.truncate(Table::columns_that_fit(ui, 104.0));
    let headers: Vec<_> = [""].into_iter().chain(columns.iter().map(|leaf| leaf.label.as_str())).collect();

    heading(ui, &format!("All {}", id.label()));
    let table = Table {
        headers: &headers,
        rows: catalog.entries().len(),
        most_height: 480.0,
        sort: None,
        rows_are_buttons: true,
    };
    let row = |index| {
        let entry = catalog.entry_at(index);
        let cell = |leaf: &Leaf| {
            let edited = desk.document.reset(&Owner::entry(id, entry.id()), leaf).is_some();
            (leaf.show(leaf.path.get(entry.record()), desk.units), if edited { palette.edited } else { palette.text })
        };
        let cells = [(entry.name().to_owned(), palette.text)].into_iter().chain(columns.iter().map(cell));
        Row { cells: cells.collect(), selected: entry.id() == desk.selection(id).id() }
    };
    if let Some(index) = ui.push_id(id, |ui| table.show(ui, row)).inner {
        desk.select(id, catalog.entry_at(index).id());
    }
}
