use super::{Grab, focus_ring};
use crate::theme::Palette;
use egui::{Rect, Response, Stroke, Ui, pos2};

const THUMB_RADIUS: f32 = 6.0;

/// A slider's rail and thumb, which know only a share from 0 to 1.
pub struct Track {
    pub share: f64,
    /// Where the fill starts: the middle, for a range about zero.
    pub fill_from: f64,
    /// Marks the stock value once it has been left.
    pub stock_share: Option<f64>,
}

impl Track {
    /// Paints it, and gives the share that the pointer asks for.
    pub fn show(&self, ui: &Ui, response: &Response) -> Option<f64> {
        let (palette, rect) = (Palette::of_ui(ui), response.rect);
        let (left, width, y) = (rect.left() + THUMB_RADIUS, rect.width() - 2.0 * THUMB_RADIUS, rect.center().y);
        let x_of = |share: f64| left + width * share.clamp(0.0, 1.0) as f32;
        let rail = |from: f32, to: f32| Rect::from_two_pos(pos2(from, y - 1.5), pos2(to, y + 1.5));
        let painter = ui.painter();
        painter.rect_filled(rail(rect.left(), rect.right()), 2, palette.control_hovered);
        let fill_x = if self.fill_from > 0.0 { x_of(self.fill_from) } else { rect.left() };
        painter.rect_filled(rail(fill_x, x_of(self.share)), 2, palette.accent);
        if let Some(stock) = self.stock_share {
            painter.vline(x_of(stock), y - 5.0..=y + 5.0, Stroke::new(2.0, palette.ghost));
        }
        let radius = THUMB_RADIUS + if response.hovered() || response.dragged() { 1.0 } else { 0.0 };
        painter.circle_filled(
            pos2(x_of(self.share), y),
            radius,
            if ui.visuals().dark_mode { palette.text } else { palette.accent },
        );
        focus_ring(ui, response);

        let grab = Grab::of(response, || self.share)?;
        // The thumb moves from its value, so that taking hold of one that is beyond the slider's end loses nothing.
        let on_thumb = (grab.origin.x - x_of(grab.start)).abs() <= THUMB_RADIUS + 2.0;
        let from = if on_thumb { grab.start } else { f64::from((grab.origin.x - left) / width).clamp(0.0, 1.0) };
        let share = from + f64::from(grab.travel.x / width);
        (grab.has_moved || !on_thumb).then(|| share.clamp(from.min(0.0), from.max(1.0)))
    }

    /// Steps asked for with the arrow keys while it has the focus.
    pub fn key_steps(response: &Response) -> f64 {
        super::arrow_moves(response).into_iter().sum()
    }
}
