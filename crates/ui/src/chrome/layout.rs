//! Where the panels go. Below a laptop's width they take turns.

use egui::Rect;

const BAR_HEIGHT: f32 = 48.0;
const NARROW_ROW_HEIGHT: f32 = 40.0;
const SIDE_WIDTH: f32 = 284.0;
pub(super) const THREE_PANELS_FROM: f32 = 1140.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    Tune,
    #[default]
    Stage,
    Findings,
}

pub struct Regions {
    pub bar: Rect,
    pub tabs: Rect,
    pub actions: Rect,
    /// The row that picks a pane, on a narrow screen.
    pub pane_switch: Option<Rect>,
    pub tune: Option<Rect>,
    pub stage: Option<Rect>,
    pub findings: Option<Rect>,
}

impl Regions {
    pub fn new(screen: Rect, pane: Pane) -> Self {
        if screen.width() >= THREE_PANELS_FROM {
            let (bar, below) = screen.split_top_bottom_at_y(screen.top() + BAR_HEIGHT);
            let (tune, rest) = below.split_left_right_at_x(below.left() + SIDE_WIDTH);
            let (stage, findings) = rest.split_left_right_at_x(rest.right() - SIDE_WIDTH);
            return Self {
                bar,
                tabs: bar,
                actions: bar,
                pane_switch: None,
                tune: Some(tune),
                stage: Some(stage),
                findings: Some(findings),
            };
        }
        let (bar, below) = screen.split_top_bottom_at_y(screen.top() + 3.0 * NARROW_ROW_HEIGHT);
        let row = |index: f32| {
            let top = bar.top() + index * NARROW_ROW_HEIGHT;
            Rect::from_x_y_ranges(bar.x_range(), top..=top + NARROW_ROW_HEIGHT)
        };
        let when = |shown| (pane == shown).then_some(below);
        Self {
            bar,
            tabs: row(0.0),
            actions: row(1.0),
            pane_switch: Some(row(2.0)),
            tune: when(Pane::Tune),
            stage: when(Pane::Stage),
            findings: when(Pane::Findings),
        }
    }
}
