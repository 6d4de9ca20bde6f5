//! Each peer's latest frames: those that are confirmed, those that are guesses, and the window that bounds them.

use super::side_colour;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Card, fitted, say};
use egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use shakedown_lab::experiment::gunnery::rollback::Moment;
use shakedown_sim::combat::Side;

pub(super) fn show(ui: &Ui, desk: &Desk, rect: Rect, now: &Moment, window: usize) {
    let (mut card, palette, painter) = (Card::titled(ui, rect, "Frames"), desk.palette, ui.painter_at(rect));
    card.trail(ui, "guessed", palette.edited);
    card.trail(ui, "confirmed", palette.good);
    let (body, shown) = (card.body.shrink2(vec2(14.0, 6.0)), 2 * window + 4);
    let heard = now.peers.map(|(frame, guessed, _)| frame - guessed);
    let first = (heard[0].max(heard[1]) + window + 1).saturating_sub(shown);
    let (step, lane_height) = (body.width() / shown as f32, 0.5 * body.height());
    for (index, (&side, (frame, guessed, is_waiting))) in Side::ALL.iter().zip(now.peers).enumerate() {
        let middle = body.top() + lane_height * (index as f32 + 0.5);
        let boxes = |from: usize, to: usize| {
            let x = |frame: usize| body.left() + step * frame.saturating_sub(first) as f32;
            Rect::from_x_y_ranges(x(from)..=x(to), middle - 14.0..=middle + 14.0)
        };
        for at in first..first + shown {
            let fill = match at {
                _ if at < heard[index] => palette.good,
                _ if at < frame => palette.edited,
                _ => palette.control,
            };
            painter.rect_filled(
                boxes(at, at + 1).shrink2(vec2((0.1 * step).min(1.5), 0.0)),
                2,
                fill.gamma_multiply(0.8),
            );
        }
        let bracket = boxes(heard[index], heard[index] + window).expand2(vec2(0.5, 4.0));
        painter.rect_stroke(bracket, 4, Stroke::new(1.2, palette.text), StrokeKind::Middle);
        painter.text(
            bracket.center_bottom() + vec2(0.0, 3.0),
            Align2::CENTER_TOP,
            "window",
            theme::tiny(),
            palette.muted,
        );

        let doing = match (is_waiting, now.rolled_back) {
            (true, _) => "frozen until more arrives".to_owned(),
            (_, 1..) if side == Side::Blue => format!("rolls back {} frames", now.rolled_back),
            _ => format!("{guessed} guessed"),
        };
        let text = format!("{} at frame {frame} · {doing}", side.label());
        let galley = fitted(ui, &text, theme::body(), side_colour(palette, side), body.width());
        let place = Rect::from_min_size(pos2(body.left(), middle - 42.0), galley.size());
        painter.galley(place.min, galley, palette.text);
        say(ui, place, side.key(), &text);
    }
}
