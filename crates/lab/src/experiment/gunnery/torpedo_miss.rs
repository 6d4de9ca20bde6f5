//! Why a torpedo missed, found by firing it again with one thing put right.

use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Finding};
use shakedown_sim::combat::range::{Quarry, chase};
use shakedown_sim::declare::Unit;
use shakedown_sim::weapon::{Guidance, LONGEST_RUN_S, Link, TorpedoRules};

pub(super) struct Fired<'a> {
    pub rules: &'a TorpedoRules,
    pub comms: Link,
    pub lethal_m: f64,
    pub quarry: &'a dyn Fn() -> Quarry,
}

impl Fired<'_> {
    pub fn why_it_missed(&self, context: &Context, miss_m: f64) -> Option<Finding> {
        if miss_m <= self.lethal_m || context.is_for_metrics() {
            return None;
        }
        let (title, seconds) = (format!("The torpedo misses by {}", context.show(miss_m, Unit::Metres)), |seconds| {
            context.show(seconds, Unit::Seconds)
        });
        let steered_miss_m = |guidance| {
            chase(&TorpedoRules { guidance, ..*self.rules }, Link::Full, self.lethal_m, (self.quarry)(), None).miss_m
        };
        Some(if self.comms != Link::Full && steered_miss_m(self.rules.guidance) <= self.lethal_m.max(0.5 * miss_m) {
            let detail = match self.comms {
                Link::Degraded => format!(
                    "With degraded comms it gets a new heading only every {}.",
                    seconds(self.rules.degraded_update_s)
                ),
                _ => "With dead comms it holds its last heading, whatever the target does.".to_owned(),
            };
            Finding::warning("torpedo_unguided", title, detail)
        } else if self.rules.guidance == Guidance::Pursuit && steered_miss_m(Guidance::Lead) <= self.lethal_m {
            let lead = Owner::rules(CatalogId::TorpedoRules).set("guidance", Guidance::Lead.key());
            Finding::warning(
                "pursuit_misses",
                title,
                "Pure pursuit points at where the target is, so it never makes up a crossing speed.",
            )
            .fixed_by("Use lead guidance", [lead])
        } else {
            let (burn, life) = (seconds(self.rules.burn_s), seconds(LONGEST_RUN_S));
            Finding::warning(
                "torpedo_outrun",
                title,
                format!("However it is steered, its {burn} of thrust does not get it there within {life}."),
            )
        })
    }
}
