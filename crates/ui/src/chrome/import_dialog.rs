//! The preview of an import: how it was read, what is wrong with it and what it would change.

use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, describe, dialog, error_line, fitted, heading, menu, paragraph};
use egui::accesskit::Role;
use egui::{Color32, ScrollArea, Sense, Ui, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Document;
use shakedown_lab::exchange::cell::Decimal;
use shakedown_lab::exchange::{Choices, ColumnRead, Destination, Import, Mapping, Preview};
use shakedown_lab::quantity::counted;
use shakedown_lab::record::{Leaf, columns};
use shakedown_lab::view::View;

const LINE_HEIGHT: f32 = 21.0;
const MOST_FAULTS_LISTED: usize = 200;
const MOST_REMARKS_LISTED: usize = 12;

pub struct ImportDialog {
    name: String,
    import: Import,
    choices: Choices,
    /// With all that it was made from.
    preview: Option<(Preview, Document, View, Choices)>,
    lists_every_column: bool,
}

impl ImportDialog {
    pub fn new(name: &str, import: Import) -> Self {
        Self { name: name.to_owned(), import, choices: Choices::default(), preview: None, lists_every_column: false }
    }

    /// Returns whether it is done with.
    pub fn show(&mut self, ui: &Ui, desk: &mut Desk) -> bool {
        let Self { name, import, choices, preview, lists_every_column } = self;
        preview.take_if(|(_, document, view, used)| document != desk.document || view != desk.view || used != choices);
        let made = || {
            (
                import.preview(desk.document, desk.view, choices),
                desk.document.clone(),
                desk.view.clone(),
                choices.clone(),
            )
        };
        let (preview, _, _, used) = &*preview.get_or_insert_with(made);
        let height = (ui.ctx().content_rect().height() - 190.0).max(120.0);
        let is_done = dialog(ui, &format!("Import {name}"), 720.0, |ui| {
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.take_available_width();
                ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
                ui.horizontal_wrapped(|ui| settings(ui, desk, import, preview, choices));
                for remark in preview.remarks.iter().take(MOST_REMARKS_LISTED) {
                    paragraph(ui, remark, theme::small(), desk.palette.muted);
                }
                if let (Destination::Catalog(catalog), false) = (preview.destination, preview.columns.is_empty()) {
                    column_list(ui, desk, catalog, &preview.columns, choices, lists_every_column);
                }
                outcome(ui, desk, preview, choices);
            });
            ui.horizontal_wrapped(|ui| buttons(ui, desk, preview)).inner
        });
        if choices != used {
            ui.ctx().request_repaint();
        }
        is_done.unwrap_or(true)
    }
}

/// A button named "`label`: its choice". Gives the option that is picked.
fn picker(ui: &mut Ui, label: &str, options: &[&str], chosen: Option<usize>) -> Option<usize> {
    let text = format!("{label}: {}", chosen.map_or("choose…", |index| options[index]));
    menu(&ui.add(Button::new(&text).opening_a_menu()), options.len(), |index| (options[index], Some(index) == chosen))
}

fn settings(ui: &mut Ui, desk: &mut Desk, import: &Import, preview: &Preview, choices: &mut Choices) {
    if import.is_a_table() {
        let all: Vec<_> =
            CatalogId::ALL.iter().map(|&id| Destination::Catalog(id)).chain([Destination::Drivetrain]).collect();
        let labels: Vec<_> = CatalogId::ALL.iter().map(|id| id.label()).chain(["A torque curve"]).collect();
        if let Some(index) = picker(ui, "Read as", &labels, all.iter().position(|&one| one == preview.destination)) {
            *choices = Choices { destination: Some(all[index]), decimal: choices.decimal, ..Choices::default() };
        }
    }
    if preview.destination == Destination::Drivetrain {
        let vehicles = desk.document.tuned.get(CatalogId::Vehicles);
        let names: Vec<_> = vehicles.entries().map(|entry| entry.name()).collect();
        if let Some(index) = picker(ui, "For", &names, vehicles.index_of(desk.selection(CatalogId::Vehicles).id())) {
            desk.select(CatalogId::Vehicles, vehicles.entry_at(index).id());
        }
    }
    if preview.curves.len() > 1 {
        let names: Vec<_> = preview.curves.iter().map(String::as_str).collect();
        choices.curve = picker(ui, "Curve", &names, choices.curve).or(choices.curve);
    }
    if preview.decimal.is_some() || preview.faults.iter().any(|fault| fault.message.contains("decimal mark")) {
        let marks = [Decimal::Point, Decimal::Comma];
        let picked = picker(
            ui,
            "Decimal mark",
            &["point", "comma"],
            marks.iter().position(|&mark| Some(mark) == preview.decimal),
        );
        choices.decimal = picked.map(|index| marks[index]).or(choices.decimal);
    }
}

/// Those that did not match, and the rest on request.
fn column_list(
    ui: &mut Ui,
    desk: &Desk,
    catalog: CatalogId,
    read: &[ColumnRead],
    choices: &mut Choices,
    lists_all: &mut bool,
) {
    let is_matched = |column: &ColumnRead| matches!(column.mapping, Mapping::Field(_));
    heading(
        ui,
        &format!("{} of {} columns match", read.iter().filter(|column| is_matched(column)).count(), read.len()),
    );
    *lists_all ^= ui.add(Button::toggle("List every column", *lists_all).height(25.0)).clicked();
    let fields = columns(catalog.fields());
    let mappings =
        [Mapping::Keep, Mapping::Skip].into_iter().chain(fields.iter().map(|leaf| Mapping::Field(leaf.path.clone())));
    let options: Vec<_> = mappings
        .zip(["Keep, unread", "Skip"].into_iter().chain(fields.iter().map(|leaf| leaf.label.as_str())))
        .collect();
    for (index, column) in read.iter().enumerate() {
        let is_in_doubt = !column.header.is_empty() && !is_matched(column);
        if !(*lists_all || is_in_doubt || choices.mappings.contains_key(&index)) {
            continue;
        }
        let label = match &column.mapping {
            Mapping::Field(path) => {
                Leaf::at(catalog.fields(), path.as_str()).map_or_else(String::new, |leaf| leaf.label)
            }
            other => options.iter().find(|option| option.0 == *other).map_or("", |option| option.1).to_owned(),
        };
        ui.push_id(index, |ui| {
            ui.horizontal(|ui| {
                let width = (0.4 * ui.available_width()).min(220.0);
                line(ui, &format!("{} →", column.header), desk.palette.text, width);
                let opener = ui.add(
                    Button::new(&label)
                        .named(&format!("Column {}: {label}", column.header))
                        .opening_a_menu()
                        .width(width)
                        .height(25.0),
                );
                let picked = menu(&opener, options.len(), |at| (options[at].1, options[at].0 == column.mapping));
                choices.mappings.extend(picked.map(|at| (index, options[at].0.clone())));
                let symbol = column.measure.map(|measure| measure.symbol).filter(|symbol| !symbol.is_empty());
                symbol.map(|symbol| paragraph(ui, format!("in {symbol}"), theme::small(), desk.palette.muted));
            })
        });
    }
}

fn outcome(ui: &mut Ui, desk: &Desk, preview: &Preview, choices: &mut Choices) {
    if !preview.faults.is_empty() {
        heading(ui, &counted(preview.faults.len(), "error", "errors"));
    }
    for text in preview.faults.iter().take(MOST_FAULTS_LISTED).map(ToString::to_string) {
        error_line(ui, &text);
    }
    if preview.result.is_none() {
        return;
    }
    heading(ui, &counted(preview.changes.len(), "change", "changes"));
    if preview.left_out > 0 {
        let text = format!("Also delete the {} that it leaves out", counted(preview.left_out, "entry", "entries"));
        choices.removes_left_out ^= ui.add(Button::toggle(&text, choices.removes_left_out).height(25.0)).clicked();
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = (LINE_HEIGHT * preview.changes.len() as f32).min(260.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
        ui,
        LINE_HEIGHT,
        preview.changes.len(),
        |ui, rows| {
            for (place, change) in &preview.changes[rows] {
                let wording = change.wording(|leaf, value| desk.show_exactly(leaf, value));
                let parts = [place.as_str(), &change.owner_name, &wording].into_iter().filter(|part| !part.is_empty());
                line(ui, &parts.collect::<Vec<_>>().join(" · "), desk.palette.text, ui.available_width());
            }
        },
    );
}

fn line(ui: &mut Ui, text: &str, ink: Color32, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, LINE_HEIGHT), Sense::hover());
    let galley = fitted(ui, text, theme::body(), ink, width);
    describe(&response, Role::Label, text);
    if galley.elided {
        response.on_hover_text(text);
    }
    ui.painter().galley(rect.left_center() - vec2(0.0, 0.5 * galley.size().y), galley, ink);
}

/// Returns whether one was clicked.
fn buttons(ui: &mut Ui, desk: &mut Desk, preview: &Preview) -> bool {
    let result = preview.result.as_ref().filter(|&result| result != desk.document);
    let accepted = ui.add_enabled(result.is_some(), Button::primary("Accept")).clicked();
    if let Some(result) = result.filter(|_| accepted) {
        desk.issue(Command::Accept(result.clone(), preview.destination));
    }
    let cancelled = ui.add(Button::new("Cancel")).clicked();
    let remark = match (result, preview.faults.is_empty()) {
        (Some(_), true) => "Nothing has changed yet. Accepting is one undo step.",
        (Some(_), false) => "Nothing has changed yet. Accepting leaves out the rows with errors.",
        (None, true) if preview.result.is_none() => "Choose which curve to take.",
        (None, _) => "There is nothing to accept, and nothing has changed.",
    };
    paragraph(ui, remark, theme::small(), desk.palette.muted);
    accepted || cancelled
}
