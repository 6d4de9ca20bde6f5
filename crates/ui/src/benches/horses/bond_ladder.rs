//! The four tiers, with the unlocks that light up as the XP climbs.

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{fitted, say};
use egui::{Rect, Stroke, Ui, pos2, vec2};
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{HorseRules, Tier, Unlock};

const CHIP_HEIGHT: f32 = 20.0;

pub(super) fn show(ui: &Ui, desk: &Desk, rect: Rect, rules: &HorseRules, xp: f64) {
    let (palette, painter, reached) = (desk.palette, ui.painter_at(rect), rules.tier(xp));
    let unlocks_of = |tier| Unlock::ALL.iter().filter(move |&&unlock| rules.granted_at(unlock) == tier);
    let chips = |tier| {
        // Each chip's place, wrapped to the width, measured from under the tier's name.
        let mut corner = vec2(0.0, 0.0);
        let placed = unlocks_of(tier).map(|unlock| {
            let lit = tier <= reached;
            let galley = fitted(
                ui,
                unlock.label(),
                theme::small(),
                if lit { palette.good } else { palette.muted },
                rect.width(),
            );
            let size = vec2(galley.size().x + 14.0, CHIP_HEIGHT);
            if corner.x > 0.0 && corner.x + size.x > rect.width() - 24.0 {
                corner = vec2(0.0, corner.y + CHIP_HEIGHT + 3.0);
            }
            let chip = Rect::from_min_size(corner.to_pos2(), size);
            corner.x += size.x + 4.0;
            (unlock, galley, chip)
        });
        placed.collect::<Vec<_>>()
    };
    let rows: Vec<_> = Tier::ALL.iter().rev().map(|&tier| (tier, chips(tier))).collect();
    let height_of = |chips: &[(_, _, Rect)]| 18.0 + chips.last().map_or(0.0, |chip| chip.2.bottom() + 3.0);
    let needed: f32 = rows.iter().map(|(_, chips)| height_of(chips)).sum();
    let gap = ((rect.height() - needed) / 4.0).clamp(0.0, 30.0);

    let (x, mut top) = (rect.left() + 7.0, (rect.center().y - 0.5 * (needed + 3.0 * gap)).max(rect.top()));
    for (tier, chips) in rows {
        let (lit, node, threshold_xp) = (tier <= reached, pos2(x, top + 8.0), rules.threshold_xp(tier));
        let row_height = height_of(&chips) + gap;
        if let Some(&below) = Tier::ALL.iter().rfind(|&&below| below < tier) {
            let from_xp = rules.threshold_xp(below);
            let (foot, climbed) =
                (node + vec2(0.0, row_height), ((xp - from_xp) / (threshold_xp - from_xp)).clamp(0.0, 1.0));
            painter.line_segment([foot, node], Stroke::new(3.0, palette.control_hovered));
            painter.line_segment([foot, foot.lerp(node, climbed as f32)], Stroke::new(3.0, palette.good));
        }
        painter.circle(
            node,
            5.0,
            if lit { palette.good } else { palette.panel },
            Stroke::new(2.0, if lit { palette.good } else { palette.control_hovered }),
        );
        let name = painter.text(
            node + vec2(16.0, 0.0),
            egui::Align2::LEFT_CENTER,
            tier.label(),
            theme::strong(13.5),
            if lit { palette.text } else { palette.muted },
        );
        painter.text(
            name.right_center() + vec2(8.0, 0.5),
            egui::Align2::LEFT_CENTER,
            desk.show(threshold_xp, Unit::Xp),
            theme::small(),
            palette.muted,
        );
        let state = if lit { "reached" } else { "to come" };
        say(ui, name, tier.key(), &format!("{} at {}: {state}", tier.label(), desk.show(threshold_xp, Unit::Xp)));
        for (unlock, galley, chip) in chips {
            let chip = chip.translate(vec2(name.left(), top + 20.0));
            let (fill, edge) = if lit {
                (palette.good.gamma_multiply(0.14), palette.good)
            } else {
                (palette.panel, palette.control_hovered)
            };
            painter.rect(chip, 10, fill, Stroke::new(1.0, edge), egui::StrokeKind::Inside);
            painter.galley(chip.center() - 0.5 * galley.size(), galley, palette.text);
            let name = format!("{}: {}", unlock.label(), if lit { "unlocked" } else { "locked" });
            say(ui, chip, unlock.key(), &name);
        }
        top += row_height;
    }
}
