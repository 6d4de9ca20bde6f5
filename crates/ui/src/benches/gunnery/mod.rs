//! The Gunnery bench: what its screens share.

mod cascades;
mod damage;
mod duel;
mod engagement;
mod envelope;
mod frames;
mod lead_solver;
mod matrix;
mod range;
mod range_map;
mod rollback;
mod salvo;
mod schematic;
mod timeline;

pub use damage::DamageScreen;
pub use duel::DuelScreen;
pub use lead_solver::LeadSolverScreen;
pub use matrix::MatrixScreen;
pub use range::RangeScreen;
pub use rollback::RollbackScreen;
pub use salvo::SalvoScreen;

use crate::desk::Desk;
use crate::theme::Palette;
use crate::widgets::Form;
use egui::{Color32, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_sim::combat::{Arm, Side};

fn side_colour(palette: &Palette, side: Side) -> Color32 {
    if side == Side::Blue { palette.accent } else { palette.error }
}

/// All of a weapon's tunables, under its name.
fn weapon_form(ui: &mut Ui, desk: &mut Desk, arm: Arm, starts_open: bool) {
    let owner = if arm == Arm::Torpedo {
        Owner::rules(CatalogId::TorpedoRules)
    } else {
        Owner::entry(CatalogId::Weapons, arm.key())
    };
    Form::new(desk, owner).show_as(ui, desk, arm.label(), starts_open);
}

/// What a fight reads of a hull, under its name.
fn hull_form(ui: &mut Ui, desk: &mut Desk, id: &str) {
    if let Some(entry) = desk.document.tuned.get(CatalogId::Ships).entry(id) {
        let keys = ["radius_m", "component_hp", "main_engine_g", "rcs_deg_per_s", "hardpoints"];
        Form::new(desk, Owner::entry(CatalogId::Ships, id)).keeping(&keys).show_as(ui, desk, entry.name(), false);
    }
}

fn roots(desk: &Desk, roots_s: [Option<f64>; 2]) -> String {
    let show = |seconds| desk.show(seconds, shakedown_sim::declare::Unit::Seconds);
    match roots_s {
        [Some(first), Some(second)] if second < 0.0 => {
            format!("Roots: {} and {}, both in the past", show(first), show(second))
        }
        [Some(first), Some(second)] if first < 0.0 => {
            format!("Roots: {}, in the past, and {}", show(first), show(second))
        }
        [Some(first), Some(second)] => format!("Roots: {} and, later, {}", show(first), show(second)),
        [Some(only), None] => format!("One root: {}", show(only)),
        _ => "No roots".to_owned(),
    }
}
