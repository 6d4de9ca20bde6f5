//! The story's timeline: a block for each step, to pick or to drag to another place.

use super::actions::{Cursor, rewrite};
use super::outcome::{outcome, step_at};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Run;
use crate::theme::{self, CARD_RADIUS, Palette};
use crate::widgets::{Grab, describe, fitted, focus_ring};
use egui::accesskit::Role;
use egui::{Align2, Color32, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use shakedown_lab::experiment::horse::step::Action;
use shakedown_lab::experiment::horse::story::Story;

const LEAST_BLOCK_WIDTH: f32 = 50.0;
const WIDEST_BLOCK: f32 = 84.0;
const MORE_WIDTH: f32 = 18.0;

fn colour(palette: &Palette, action: Action) -> Color32 {
    match action {
        _ if action.care().is_some() => palette.good,
        _ if action.gait().is_some() || action.trick().is_some() => palette.accent,
        Action::Gunfire | Action::Predator | Action::Wound => palette.error,
        _ => palette.ghost,
    }
}

pub(super) fn show(
    ui: &Ui,
    desk: &mut Desk,
    rect: Rect,
    run: &Run<Story>,
    cursor: &mut Cursor,
    playback: &mut Playback,
) {
    let (events, palette, painter, time_s) = (&run.trace.events, desk.palette, ui.painter(), playback.time_s());
    painter.rect_filled(rect, CARD_RADIUS, palette.panel);
    if events.is_empty() {
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            "Each thing that you do lands here.",
            theme::small(),
            palette.muted,
        );
        return;
    }
    // A long story is shown a page at a time, which is the page that the playback is on.
    let lane = rect.shrink2(vec2(MORE_WIDTH + 4.0, 7.0));
    let (per_page, now) = (((lane.width() / LEAST_BLOCK_WIDTH) as usize).max(1), step_at(events, time_s));
    let first = (now / per_page * per_page).min(events.len().saturating_sub(per_page));
    let (shown, width) = (
        first..events.len().min(first + per_page),
        (lane.width() / per_page.min(events.len()) as f32).min(WIDEST_BLOCK),
    );
    for (arrow, name, x, to) in [
        ("◀", "Earlier steps", rect.left(), first.checked_sub(1)),
        ("▶", "Later steps", rect.right() - MORE_WIDTH - 4.0, Some(shown.end).filter(|&to| to < events.len())),
    ] {
        let Some(to) = to else { continue };
        let response =
            ui.interact(rect.with_min_x(x).with_max_x(x + MORE_WIDTH + 4.0), ui.scope_id().with(name), Sense::click());
        painter.text(
            response.rect.center(),
            Align2::CENTER_CENTER,
            arrow,
            theme::tiny(),
            if response.hovered() { palette.text } else { palette.muted },
        );
        describe(&response, Role::Button, name);
        focus_ring(ui, &response);
        if response.clicked() {
            cursor.go_to(ui, to);
        }
    }
    for (at, event) in events.iter().enumerate().take(shown.end).skip(first) {
        let home =
            Rect::from_min_size(lane.min + vec2(width * (at - first) as f32, 0.0), vec2(width - 2.0, lane.height()));
        let response = ui
            .interact(home, ui.scope_id().with(("step", at)), Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::Grab);
        let travel = Grab::of(&response, || ()).filter(|grab| grab.has_moved).map_or(0.0, |grab| grab.travel.x);
        let block = home.translate(vec2(travel, if travel == 0.0 { 0.0 } else { -5.0 }));
        painter.rect_filled(
            block,
            4,
            palette.panel.lerp_to_gamma(colour(palette, event.action), if response.hovered() { 0.4 } else { 0.26 }),
        );
        if at <= now {
            let share = ((time_s - event.start_s) / (event.end_s - event.start_s)).clamp(0.0, 1.0) as f32;
            painter.hline(
                block.left() + 2.0..=block.left() + 2.0 + (block.width() - 4.0) * share,
                block.bottom() - 2.0,
                Stroke::new(2.0, colour(palette, event.action)),
            );
        }
        if cursor.picked == Some(at) {
            painter.rect_stroke(block, 4, Stroke::new(1.5, palette.text), StrokeKind::Inside);
        }
        let galley = fitted(ui, event.action.label(), theme::tiny(), palette.text, block.width() - 2.0);
        painter.galley(block.center() - 0.5 * galley.size(), galley, palette.text);
        let (words, went_badly) = outcome(desk, event);
        if went_badly {
            painter.circle_filled(block.right_top() + vec2(-5.0, 5.0), 2.5, palette.edited);
        }
        describe(&response, Role::Button, &format!("Step {}: {words}", at + 1));
        focus_ring(ui, &response);

        let to = at.saturating_add_signed((travel / width).round() as isize).min(events.len() - 1);
        if response.drag_stopped() && to != at {
            rewrite(desk, &run.inputs.steps, |steps| {
                let step = steps.remove(at);
                steps.insert(to, step);
            });
        }
        if response.clicked() || response.drag_stopped() {
            cursor.picked = Some(to);
            cursor.go_to(ui, to);
        }
        response.on_hover_text(format!("{words}\nClick to edit it, or drag it to another place."));
    }
}
