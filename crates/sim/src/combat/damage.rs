//! The game's damage cascade. It emits only tags; what each tag does is assumed.

use crate::declare::Unit;
use crate::ship::{Component, Health};
use crate::weapon::Link;

crate::choices! {
    pub enum Cascade {
        ThrustReduced = "effect.engine.thrust_reduced" => "Thrust reduced",
        EngineOffline = "effect.engine.offline" => "Engine offline",
        GuidanceDegraded = "effect.comms.torpedo_guidance_degraded" => "Torpedo guidance degraded",
        TrackingDegraded = "effect.weapons.pdc_tracking_degraded" => "PDC tracking degraded",
        Shutdown = "effect.reactor.emergency_shutdown" => "Emergency shutdown",
        BoardingVulnerable = "boarding_vulnerable" => "Open to boarders",
    }
}

crate::declare! {
    pub struct DamageRules {
        /// Below this health the engine loses thrust. Raise it to cripple ships sooner.
        engine_below: f64 => "Engine fails below".unit(Unit::Share).limits(0.0..=1.0).spec().in_code().group("Cascades");
        /// The share of its thrust that a failing engine keeps. Lower it to make engine hits count.
        thrust_kept: f64 => "Thrust kept".unit(Unit::Share).limits(0.01..=1.0).in_code().group("Cascades");
        /// Below this health the ship’s torpedoes are steered only now and then. Raise it to make comms a better target.
        comms_below: f64 => "Comms fail below".unit(Unit::Share).limits(0.0..=1.0).spec().in_code().group("Cascades");
        /// Below this health the guns track worse. Raise it to open a ship to torpedoes sooner.
        weapons_below: f64 => "Weapons fail below".unit(Unit::Share).limits(0.0..=1.0).in_code().group("Cascades");
        /// The tracking quality that failing fire control keeps. Under the PDC’s gate, point defence stops.
        tracking_kept: f64 => "Tracking kept".unit(Unit::Share).limits(0.0..=1.0).in_code().group("Cascades");
        /// Below this health the airlock is open to boarders. Raise it to favour boarding.
        airlock_below: f64 => "Airlock fails below".unit(Unit::Share).limits(0.0..=1.0).spec().in_code().group("Cascades");
        /// From breach-ready to captured, through a sound airlock. Raise it to favour the defender.
        breach_s: f64 => "Breach takes".unit(Unit::Seconds).limits(0.0..=3600.0).slider(5.0..=180.0).in_code().group("Cascades");
        /// The same through a failed airlock. Lower it to reward softening a ship up.
        open_breach_s: f64 => "Open breach takes"
            .unit(Unit::Seconds).limits(0.0..=3600.0).slider(1.0..=60.0).in_code().group("Cascades");
    }
}

/// What a ship can still do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effects {
    pub thrust: f64,
    pub tracking: f64,
    pub link: Link,
    pub breach_s: f64,
}

impl Cascade {
    pub fn component(self) -> Component {
        match self {
            Self::ThrustReduced | Self::EngineOffline => Component::Engine,
            Self::GuidanceDegraded => Component::Comms,
            Self::TrackingDegraded => Component::Weapons,
            Self::Shutdown => Component::Reactor,
            Self::BoardingVulnerable => Component::Airlock,
        }
    }
}

impl DamageRules {
    /// The health that a tag is emitted below. Nothing for one that takes a dead component.
    pub fn threshold(&self, cascade: Cascade) -> Option<f64> {
        match cascade {
            Cascade::ThrustReduced => Some(self.engine_below),
            Cascade::GuidanceDegraded => Some(self.comms_below),
            Cascade::TrackingDegraded => Some(self.weapons_below),
            Cascade::BoardingVulnerable => Some(self.airlock_below),
            Cascade::EngineOffline | Cascade::Shutdown => None,
        }
    }

    pub fn emits(&self, cascade: Cascade, health: &Health) -> bool {
        let left = health[cascade.component()];
        self.threshold(cascade).map_or(left == 0.0, |threshold| left < threshold)
    }

    pub fn effects(&self, health: &Health) -> Effects {
        let emits = |cascade| self.emits(cascade, health);
        let works = |component| health[component] > 0.0 && !emits(Cascade::Shutdown);
        let kept = |cascade: Cascade, share| match works(cascade.component()) {
            true if emits(cascade) => share,
            true => 1.0,
            false => 0.0,
        };
        Effects {
            thrust: kept(Cascade::ThrustReduced, self.thrust_kept),
            tracking: kept(Cascade::TrackingDegraded, self.tracking_kept),
            link: match works(Component::Comms) {
                true if emits(Cascade::GuidanceDegraded) => Link::Degraded,
                true => Link::Full,
                false => Link::Lost,
            },
            breach_s: if emits(Cascade::BoardingVulnerable) { self.open_breach_s } else { self.breach_s },
        }
    }
}

/// Takes `share` of a whole component. A hit on one that is already dead goes through to the reactor. Gives the
/// component that took it.
pub fn hit(health: &mut Health, component: Component, share: f64) -> Component {
    let component = if health[component] > 0.0 { component } else { Component::Reactor };
    // In billionths, so that hits which add up to exactly half leave exactly half.
    health[component] = libm::round((health[component] - share).max(0.0) * 1e9) / 1e9;
    component
}
