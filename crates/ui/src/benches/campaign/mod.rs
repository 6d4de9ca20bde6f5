//! The Campaign bench: missions, endings and crew, and the competitive layer.

mod bracket;
mod bracket_chart;
mod crew;
mod endings;
mod mission_map;
mod missions;
mod modes;
mod odds;
mod ranked;

pub use bracket::BracketScreen;
pub use crew::CrewScreen;
pub use endings::EndingsScreen;
pub use missions::MissionsScreen;
pub use modes::ModesScreen;
pub use odds::OddsScreen;
pub use ranked::RankedScreen;

use crate::desk::Desk;
use crate::widgets::Form;
use egui::{Color32, Ui};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::Context;
use shakedown_lab::experiment::campaign::World;

fn world<'a>(desk: &Desk<'a>) -> Option<World<'a>> {
    World::new(&mut Context::new(&desk.document.tuned)).ok()
}

fn faction_colour(desk: &Desk, faction: usize) -> Color32 {
    let palette = desk.palette;
    [palette.accent, palette.series(2), palette.series(0), palette.series(1), palette.series(3), palette.ghost]
        [faction % 6]
}

/// The rules, and what each ending needs.
fn politics_forms(ui: &mut Ui, desk: &mut Desk, starts_open: bool) {
    Form::new(desk, Owner::rules(CatalogId::CampaignRules)).only("Politics").show_as(ui, desk, "Politics", starts_open);
    for entry in desk.document.tuned.get(CatalogId::Endings).entries().take(8) {
        let form = Form::new(desk, Owner::entry(CatalogId::Endings, entry.id())).keeping(&["least_reputation"]);
        form.show_as(ui, desk, entry.name(), starts_open);
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    Some(names.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty()).unwrap_or_else(|| "none".to_owned())
}
