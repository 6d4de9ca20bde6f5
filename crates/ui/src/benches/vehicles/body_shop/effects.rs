//! The figures again after each part and each piece of damage.

use crate::desk::Desk;
use crate::runs::Run;
use crate::widgets::{Card, Row, Table, region};
use egui::{Layout, Rect, Ui, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::vehicle::body_shop::{BodyShop, Cause, Figures};
use shakedown_lab::json;
use shakedown_lab::record::Leaf;
use shakedown_sim::declare::Record;
use shakedown_sim::vehicle::Vehicle;

/// With room for a few more rows, so that the car does not shrink at every part that is fitted.
pub(super) fn height(run: &Run<BodyShop>) -> f32 {
    Table::height_of((run.trace.len() + 1).max(7)) + 40.0
}

pub(super) fn show(ui: &mut Ui, desk: &Desk, rect: Rect, run: &Run<BodyShop>, vehicle: &Vehicle) {
    let (palette, card) = (desk.palette, Card::titled(ui, rect, "What each one does"));
    let ui =
        &mut region(ui, "effects", card.body.shrink2(vec2(6.0, 0.0)).translate(vec2(0.0, -6.0)), Layout::default());
    let columns: Vec<_> = Figures::fields().iter().map(Leaf::root).collect();
    let headers: Vec<_> = [""].into_iter().chain(columns.iter().map(|leaf| leaf.label.as_str())).collect();
    let name = |cause| match cause {
        Cause::Factory => "From the factory".to_owned(),
        Cause::Part(slot) => format!(
            "+ {}",
            vehicle
                .part(slot)
                .and_then(|id| desk.document.tuned.get(CatalogId::Parts).entry(id))
                .map_or("", |part| part.name())
        ),
        Cause::Impacts => match vehicle.impacts.as_ref().map_or(0, Vec::len) {
            1 => "+ 1 hit".to_owned(),
            count => format!("+ {count} hits"),
        },
        Cause::FlatTyre(socket) => format!("+ {} flat", socket.label()),
    };
    let steps: Vec<_> = run
        .trace
        .iter()
        .map(|&(cause, figures)| (name(cause), figures))
        .chain([("If the next hit lands".to_owned(), run.metrics.after_hit)])
        .collect();
    let row = |index: usize| {
        let texts = |figures: Figures| {
            let figures = json::of(figures);
            columns.iter().map(|leaf| desk.show_figure(leaf, leaf.path.get(&figures))).collect::<Vec<_>>()
        };
        let (now, before) = (texts(steps[index].1), texts(steps[index.saturating_sub(1)].1));
        let figures = now.into_iter().zip(before).map(|(now, before)| match (index, now == before) {
            (0, _) => (now, palette.text),
            (_, true) => (now, palette.muted),
            (_, false) => (now, palette.edited),
        });
        Row {
            cells: [(steps[index].0.clone(), palette.text)].into_iter().chain(figures).collect(),
            selected: index + 2 == steps.len(),
        }
    };
    Table::new(&headers, steps.len()).show(ui, row);
}
