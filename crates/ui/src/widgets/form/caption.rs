//! What a field is: its label, where its value came from, and what it does.

use super::Form;
use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Explanation, as_control, fitted};
use egui::accesskit::Role;
use egui::{Id, Rect, Sense, Ui, pos2, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::record::Leaf;
use shakedown_lab::view::Bench;
use shakedown_sim::declare::{Kind, Source};

impl Form {
    /// The label, then the value's source or, once it is edited, a reset. Returns whether that was clicked.
    /// On the Catalogs tab, a click on a number's source confirms it.
    pub(super) fn caption(&self, ui: &Ui, desk: &Desk, leaf: &Leaf, id: Id, rect: Rect, edited: bool) -> bool {
        let palette = desk.palette;
        let (tag, tag_ink) = if edited {
            ("↺ reset", palette.edited)
        } else {
            (self.source(desk, leaf).map_or("", |source| source.0), palette.muted)
        };
        let tag = fitted(ui, tag, theme::tiny(), tag_ink, rect.width());
        let label = fitted(
            ui,
            &leaf.label,
            theme::body(),
            palette.text,
            rect.width() - 4.0 - if edited { tag.size().x + 6.0 } else { 0.0 },
        );
        let label_rect = Rect::from_min_size(pos2(rect.left(), rect.center().y - 0.5 * label.size().y), label.size());
        let tag_rect =
            Rect::from_min_size(pos2(label_rect.right() + 5.0, label_rect.bottom() - tag.size().y - 1.0), tag.size());
        ui.painter().galley(label_rect.min, label, palette.text);
        let tag_fits = tag_rect.width() > 0.0 && tag_rect.right() <= rect.right() - 2.0;
        if tag_fits {
            ui.painter().galley(tag_rect.min, tag, tag_ink);
        }
        ui.interact(rect, id.with("caption"), Sense::hover()).on_hover_ui(|ui| self.explanation(desk, leaf).show(ui));
        let entry = desk.document.entry(&self.owner).filter(|_| desk.view.bench == Bench::Catalogs && tag_fits);
        let can_confirm = entry.is_some_and(|entry| leaf.path.get(entry.record()).is_number());
        (edited || can_confirm) && {
            let response = ui.interact(tag_rect.expand2(vec2(2.0, 5.0)), id.with("reset"), Sense::click());
            let name = format!("{} {}", if edited { "Reset" } else { "Confirm" }, leaf.label);
            let help = if edited {
                "Back to its stock value."
            } else {
                "Click to mark it as checked against the game, or to take that off."
            };
            as_control(ui, response, Role::Button, &name).on_hover_text(help).clicked()
        }
    }

    /// The tag, and what it means.
    fn source(&self, desk: &Desk, leaf: &Leaf) -> Option<(&'static str, &'static str)> {
        let stored = desk.document.record(&self.owner).is_some_and(|record| !leaf.path.get(record).is_null());
        match (&self.owner, leaf.source(&self.owner)) {
            (Owner::Inputs(_), Source::Derived) if !stored => Some(("planned", "The run chooses it until you set it.")),
            (Owner::Inputs(_), _) => None,
            _ if desk.document.entry(&self.owner).is_some_and(|entry| entry.is_confirmed(&leaf.path)) => {
                Some(("✓ confirmed", "A designer has checked this value against the game."))
            }
            _ if desk.document.entry(&self.owner).is_some_and(|entry| entry.inherits(leaf.root.key).is_some()) => {
                Some(("inherited", "This variant follows its parent until you set it."))
            }
            _ if leaf.root.inherited
                && desk.document.entry(&self.owner).is_some_and(|entry| entry.parent().is_some())
                && stored =>
            {
                Some(("overridden", "This variant sets it, and so does not follow its parent."))
            }
            (Owner::Entry(CatalogId::RealCars, _), _) => None,
            _ if matches!(leaf.field.kind, Kind::Text) => None,
            (_, Source::Spec) => Some(("spec", "The stock value is from the game’s specification.")),
            (_, Source::Derived) if !stored => Some(("derived", "It follows from other values until you set it.")),
            _ => Some(("assumed", "The specification gives no value, so the stock one is assumed.")),
        }
    }

    /// For whichever control in the field's `row` has the keyboard.
    pub(super) fn explain_to_the_keyboard(&self, ui: &Ui, desk: &Desk, leaf: &Leaf, row: Rect) {
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        let is_in_the_row = |focused: &egui::Response| {
            focused.layer_id == ui.layer_id() && row.intersect(ui.clip_rect()).contains(focused.rect.center())
        };
        if let Some(focused) = focused.filter(is_in_the_row) {
            self.explanation(desk, leaf).offer_to(&focused);
        }
    }

    fn explanation(&self, desk: &Desk, leaf: &Leaf) -> Explanation {
        let palette = desk.palette;
        let limits = leaf.field.scale().filter(|_| leaf.is_number()).map(|scale| {
            let [least, most] = [scale.limits.start(), scale.limits.end()].map(|&limit| desk.show(limit, scale.unit));
            format!("Takes {least} to {most}.")
        });
        let code = leaf.needs_code().map(|reason| format!("A change needs game code: {reason}."));
        Explanation::new(&leaf.label, leaf.doc)
            .remark(limits, palette.muted)
            .remark(self.source(desk, leaf).map(|(_, meaning)| meaning), palette.muted)
            .remark(code, palette.needs_code)
    }
}
