//! The Horses bench: what its screens share.

mod actions;
mod bond_ladder;
mod breeds;
mod figure;
mod maps;
mod outcome;
mod pacing;
mod paddock;
mod pasture;
mod reins;
mod spread;
mod stakes;
mod story;
mod story_strip;

pub use breeds::BreedsScreen;
pub use maps::MapsScreen;
pub use pacing::PacingScreen;
pub use stakes::StakesScreen;
pub use story::PaddockScreen;

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Form, Handle, Plotted};
use egui::{Align2, Shape, Stroke, Ui, pos2, vec2};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::Context;
use shakedown_sim::declare::Unit;
use shakedown_sim::horse::{Horse, HorseRules, Tier};

fn selected_horse<'a>(desk: &Desk<'a>) -> Option<Horse<'a>> {
    shakedown_lab::experiment::horse::horse(
        &mut Context::new(&desk.document.tuned),
        desk.selection(CatalogId::Horses).id(),
    )
    .ok()
}

fn rules_form(desk: &Desk) -> Form {
    Form::new(desk, Owner::rules(CatalogId::HorseRules))
}

/// The thresholds across a chart of XP, each with a handle.
fn tier_lines(ui: &Ui, desk: &mut Desk, plotted: Plotted, rules: &HorseRules) {
    let (frame, colour) = (plotted.frame(), desk.palette.good);
    for &tier in &Tier::ALL[1..] {
        let xp = rules.threshold_xp(tier);
        let at = pos2(frame.right() - 10.0, plotted.position([0.0, xp]).y);
        let line = [pos2(frame.left(), at.y), pos2(frame.right(), at.y)];
        ui.painter().extend(Shape::dashed_line(&line, Stroke::new(1.0, colour.gamma_multiply(0.7)), 4.0, 4.0));
        ui.painter().text(at - vec2(11.0, 0.0), Align2::RIGHT_BOTTOM, tier.label(), theme::tiny(), colour);
        let handle = Handle {
            name: &format!("{} at", tier.label()),
            at,
            colour,
            value: xp,
            value_text: &desk.show(xp, Unit::Xp),
        };
        if let Some((plotted, pointer)) = handle.show(ui, || plotted) {
            let xp = desk.units.tidy(libm::round(plotted.value(pointer)[1]), Unit::Xp);
            desk.edit_if_valid([
                Owner::rules(CatalogId::HorseRules).set(format!("thresholds.{}_xp", tier.key()).as_str(), xp)
            ]);
        }
    }
}
