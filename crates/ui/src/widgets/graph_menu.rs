//! Saving any graph as CSV or PNG.

use super::{Button, menu, region};
use crate::host::Host;
use egui::{Align, ColorImage, Context, Id, Layout, Rect, Ui, vec2};
use serde_json::Value;
use shakedown_lab::exchange::cell::{self, Decimal};
use shakedown_lab::exchange::write_rows;

const FORMATS: [&str; 2] = ["Save as CSV", "Save as PNG"];
/// The menu has faded by then, and so stays out of the picture.
const PICTURE_AFTER_S: f64 = 0.3;

#[derive(Clone)]
enum Request {
    Table(Vec<Vec<Value>>),
    Picture { rect: Rect, at_s: f64 },
    Taken(ColorImage),
}

fn request_id() -> Id {
    Id::unique("graph to save")
}

/// A button in the corner of the graph's card. `rows` gives its numbers, with a header first.
pub fn graph_menu(ui: &mut Ui, rect: Rect, name: &str, rows: impl FnOnce() -> Vec<Vec<Value>>) {
    if ui.data(|data| data.get_temp::<(String, Request)>(request_id()).is_some()) {
        return;
    }
    let corner = Rect::from_min_size(rect.left_bottom() + vec2(4.0, -21.0), vec2(40.0, 18.0));
    let label = format!("Save graph: {name}");
    let button = Button::new("…").named(&label).quiet().snug().height(18.0);
    let opener =
        region(ui, &label, corner, Layout::left_to_right(Align::Center)).add(button).on_hover_text("Save this graph");
    let request = match menu(&opener, FORMATS.len(), |index| (FORMATS[index], false)) {
        Some(0) => Request::Table(rows()),
        Some(_) => Request::Picture { rect, at_s: ui.input(|input| input.time) + PICTURE_AFTER_S },
        None => return,
    };
    let stem: String =
        name.to_lowercase().chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
    ui.data_mut(|data| data.insert_temp(request_id(), (stem, request)));
}

/// Carries out what a menu has asked for. Call once a frame.
pub fn save_graph(context: &Context, host: &mut dyn Host) {
    let Some((stem, request)) = context.data(|data| data.get_temp::<(String, Request)>(request_id())) else { return };
    context.request_repaint();
    let done = || context.data_mut(|data| data.remove::<(String, Request)>(request_id()));
    match request {
        Request::Table(rows) => {
            done();
            let decimal = host.decimal_mark();
            let cells = |row: &Vec<Value>| {
                row.iter().map(|value| cell::write(Some(value).filter(|value| !value.is_null()), decimal)).collect()
            };
            let text = write_rows(rows.iter().map(cells), if decimal == Decimal::Comma { b';' } else { b',' });
            host.save_file(&format!("{stem}.csv"), &format!("\u{feff}{text}"));
        }
        Request::Picture { at_s, .. } if context.input(|input| input.time) < at_s => {}
        Request::Picture { rect, .. } => {
            done();
            let (later, scale) = (context.clone(), context.pixels_per_point());
            let rect = rect.intersect(context.content_rect().shrink(1.0));
            context.request_screenshot(move |image| {
                later.data_mut(|data| {
                    data.insert_temp(request_id(), (stem, Request::Taken(image.region(&rect, Some(scale)))))
                });
                later.request_repaint();
            });
        }
        Request::Taken(image) => {
            done();
            host.save_image(&format!("{stem}.png"), &image);
        }
    }
}
