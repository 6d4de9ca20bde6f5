//! One axis of a graph, with round ticks in the designer's units.

use crate::desk::Desk;
use crate::theme;
use egui::{Align2, Painter, Rect, pos2};
use shakedown_lab::quantity::{Measure, digits, round_step};
use shakedown_sim::declare::Unit;

pub(super) const POINTS_BETWEEN_X_TICKS: f32 = 70.0;

/// Its numbers are in the measure that it is shown in.
#[derive(Clone, Copy)]
pub struct Axis {
    pub measure: Measure,
    pub(super) start: f64,
    pub(super) end: f64,
    pub(super) tick: f64,
}

impl Axis {
    /// From `start` to `most`, which are in stored units, with about this many ticks.
    pub(super) fn new(desk: &Desk, unit: Unit, [start, most]: [f64; 2], ticks: f32) -> Self {
        let is_flat = most - start <= 1e-9 * start.abs().max(1.0);
        let most = if is_flat { start + if start == 0.0 { 1.0 } else { 0.1 * start.abs() } } else { most };
        let size = most.abs().max(start.abs());
        // Seconds stay readable well past the two minutes at which a single figure turns to minutes.
        let measure = desk.units.measure(unit, if unit == Unit::Seconds { size / 5.0 } else { size });
        let (start, end) = (start / measure.size, most / measure.size);
        Self { measure, start, end, tick: round_step((end - start) / f64::from(ticks.max(2.0))) }
    }

    /// An X axis from zero, for a graph that draws its own data.
    pub fn across(desk: &Desk, unit: Unit, end: f64, frame: Rect) -> Self {
        Self::new(desk, unit, [0.0, end], frame.width() / POINTS_BETWEEN_X_TICKS)
    }

    pub(super) fn span(self) -> f64 {
        self.end - self.start
    }

    /// Out to the ticks beyond its ends.
    pub(super) fn rounded(self) -> Self {
        let (start, end) = (libm::floor(self.start / self.tick), libm::ceil(self.end / self.tick));
        Self { start: start * self.tick, end: end * self.tick, ..self }
    }

    pub(super) fn marks(self) -> impl Iterator<Item = f64> {
        let first = libm::ceil(self.start / self.tick - 1e-6);
        (0..100)
            .map(move |index| (first + f64::from(index)) * self.tick)
            .take_while(move |&value| value <= self.end + 1e-6 * self.tick)
    }

    /// Where its ticks are along `frame`.
    pub fn ticks_across(self, frame: Rect) -> impl Iterator<Item = f32> {
        self.marks().map(move |value| frame.left() + frame.width() * ((value - self.start) / self.span()) as f32)
    }

    /// Its numbers under `frame`, and its name at the foot of `card`.
    pub fn write_below(self, painter: &Painter, desk: &Desk, name: &str, frame: Rect, card: Rect) {
        let write = |at, anchor, text: String| painter.text(at, anchor, text, theme::small(), desk.palette.muted);
        for (value, x) in self.marks().zip(self.ticks_across(frame)) {
            write(pos2(x, frame.bottom() + 3.0), Align2::CENTER_TOP, digits(value, 4));
        }
        write(pos2(frame.center().x, card.bottom() - 4.0), Align2::CENTER_BOTTOM, self.measure.title(name));
    }
}
