//! Rows of named, coloured stretches along one axis: what happens at each value, for a few cases.

use super::{Axis, Card, describe, fitted, graph_menu};
use crate::desk::Desk;
use crate::theme;
use egui::accesskit::Role;
use egui::{Color32, CursorIcon, Rect, Sense, Stroke, Ui, pos2, vec2};
use shakedown_sim::declare::Unit;

const SAMPLES: u16 = 200;
const LABEL_WIDTH: f32 = 128.0;

pub struct Bands<'a> {
    pub title: &'a str,
    pub axis: (&'a str, Unit),
    pub end: f64,
    pub rows: &'a [String],
    /// The row and the value that are loaded now.
    pub mark: (usize, f64),
}

impl Bands<'_> {
    /// `outcome` names what happens in a row at a value, and `remark` adds to a stretch's name given its last value.
    /// Gives the row and the value that are pressed.
    pub fn show(
        &self,
        ui: &mut Ui,
        desk: &Desk,
        rect: Rect,
        outcome: impl Fn(usize, f64) -> (&'static str, Color32),
        remark: impl Fn(usize, f64) -> String,
    ) -> Option<(usize, f64)> {
        let (card, palette, painter) = (Card::titled(ui, rect, self.title), desk.palette, ui.painter().clone());
        let label_width = LABEL_WIDTH.min(0.36 * rect.width());
        let frame = Rect::from_min_max(card.body.min + vec2(label_width, 0.0), card.body.max - vec2(20.0, 38.0));
        let (row_height, x) = (frame.height() / self.rows.len() as f32, |value: f64| {
            frame.left() + frame.width() * (value / self.end) as f32
        });
        let (axis, mut spoken, mut table) = (Axis::across(desk, self.axis.1, self.end, frame), Vec::new(), Vec::new());
        for (row, name) in self.rows.iter().enumerate() {
            let lane = frame
                .with_min_y(frame.top() + row_height * row as f32)
                .with_max_y(frame.top() + row_height * (row + 1) as f32 - 2.0);
            let galley = fitted(ui, name, theme::small(), palette.text, label_width - 18.0);
            painter.galley(pos2(rect.left() + 12.0, lane.center().y - 0.5 * galley.size().y), galley, palette.text);
            let values = (0..=SAMPLES).map(|sample| self.end * f64::from(sample) / f64::from(SAMPLES));
            let samples: Vec<_> = values.map(|value| (value, outcome(row, value))).collect();
            for stretch in samples.chunk_by(|a, b| a.1 == b.1) {
                let ((from, (what, colour)), to) = (stretch[0], stretch[stretch.len() - 1].0);
                let band = lane.with_min_x(x(from)).with_max_x(x((to + self.end / f64::from(SAMPLES)).min(self.end)));
                painter.rect_filled(band, 0, palette.panel.lerp_to_gamma(colour, 0.38));
                let text = format!("{what}{}", remark(row, to));
                let galley = fitted(
                    ui,
                    &text,
                    if row_height < 18.0 { theme::tiny() } else { theme::small() },
                    palette.text,
                    band.width() - 4.0,
                );
                if band.width() > 26.0 {
                    painter.galley(band.center() - 0.5 * galley.size(), galley, palette.text);
                }
                table.push(vec![
                    name.as_str().into(),
                    what.into(),
                    (from / axis.measure.size).into(),
                    (to / axis.measure.size).into(),
                ]);
                spoken.push(format!("{name}: {text} from {}", desk.show(from, self.axis.1)));
            }
            if row == self.mark.0 && self.mark.1 <= self.end {
                painter.circle(
                    pos2(x(self.mark.1), lane.bottom() - 1.0),
                    4.5,
                    palette.text,
                    Stroke::new(2.0, palette.panel),
                );
            }
        }
        axis.write_below(&painter, desk, self.axis.0, frame, rect);

        let header = ["Case".to_owned(), "Outcome".to_owned(), axis.measure.title("From"), axis.measure.title("To")];
        graph_menu(ui, rect, self.title, || [vec![header.map(Into::into).into()], table].concat());
        let response = ui
            .interact(frame, ui.scope_id().with(self.title), Sense::CLICK | Sense::DRAG)
            .on_hover_cursor(CursorIcon::PointingHand);
        describe(&response, Role::Image, &format!("{}. {}.", self.title, spoken.join(". ")));
        let at = response.interact_pointer_pos()? - frame.min;
        Some((
            ((at.y / row_height) as usize).min(self.rows.len() - 1),
            self.end * f64::from((at.x / frame.width()).clamp(0.0, 1.0)),
        ))
    }
}
