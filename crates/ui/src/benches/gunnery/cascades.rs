//! Every tag that damage can emit: lit or not, with what sets it off or what it is doing.

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Card, fitted, say};
use egui::{Rect, Stroke, Ui, vec2};
use shakedown_sim::combat::damage::{Cascade, DamageRules};
use shakedown_sim::declare::Unit;
use shakedown_sim::ship::Hull;
use shakedown_sim::weapon::Link;

pub(super) fn show(ui: &Ui, desk: &Desk, rect: Rect, hull: &Hull, rules: &DamageRules) {
    let (card, palette) = (Card::titled(ui, rect, "Cascades"), desk.palette);
    let step = ((card.body.height() - 6.0) / Cascade::ALL.len() as f32).min(76.0);
    for (index, &cascade) in Cascade::ALL.iter().enumerate() {
        let row = Rect::from_min_size(card.body.min + vec2(12.0, step * index as f32), vec2(rect.width() - 24.0, step));
        let is_on = rules.emits(cascade, &hull.health);
        let (ink, edge) = if is_on { (palette.edited, palette.edited) } else { (palette.text, palette.ghost) };
        ui.painter().circle(
            row.min + vec2(5.0, 9.0),
            4.5,
            if is_on { edge } else { palette.panel },
            Stroke::new(1.5, edge),
        );
        let note = if is_on { effect(desk, cascade, hull, rules) } else { trigger(desk, cascade, rules) };
        let write = |offset: egui::Vec2, text: &str, font, ink| {
            let galley = fitted(ui, text, font, ink, row.width() - offset.x);
            ui.painter().galley(row.min + offset, galley, ink);
        };
        write(vec2(18.0, 0.0), cascade.label(), theme::body(), ink);
        write(vec2(18.0, 18.0), &note, theme::small(), if is_on { palette.text } else { palette.muted });
        let spoken = format!("{} ({}) is {}: {note}", cascade.label(), cascade.key(), if is_on { "on" } else { "off" });
        say(ui, row, cascade.key(), &spoken).on_hover_text(format!("The game’s tag for it is {}.", cascade.key()));
    }
}

fn trigger(desk: &Desk, cascade: Cascade, rules: &DamageRules) -> String {
    let part = cascade.component().key();
    rules
        .threshold(cascade)
        .map_or(format!("{part} dead"), |share| format!("{part} below {}", desk.show(share, Unit::Share)))
}

fn effect(desk: &Desk, cascade: Cascade, hull: &Hull, rules: &DamageRules) -> String {
    let (effects, share) = (rules.effects(&hull.health), |share| desk.show_roughly(share, Unit::Share));
    match cascade {
        Cascade::ThrustReduced => format!("{} of its thrust", share(effects.thrust)),
        Cascade::EngineOffline => "it only drifts".to_owned(),
        Cascade::GuidanceDegraded if effects.link == Link::Lost => "they go dumb".to_owned(),
        Cascade::GuidanceDegraded => "steered in fits".to_owned(),
        Cascade::TrackingDegraded => format!("{} tracking", share(effects.tracking)),
        Cascade::Shutdown => "no engine, guns or comms".to_owned(),
        Cascade::BoardingVulnerable => format!("breached in {}", desk.show(effects.breach_s, Unit::Seconds)),
    }
}
