//! `ship.damage`: the tags that a hull's damage emits, and what each costs it.

use super::armoury;
use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::ship::{Flight, ship_of, transit};
use crate::experiment::{Context, DAMAGE, Experiment, Finding, Listing, Outcome};
use glam::DVec3;
use shakedown_sim::STANDARD_GRAVITY_MPS2;
use shakedown_sim::combat::Arm;
use shakedown_sim::combat::damage::{Cascade, DamageRules};
use shakedown_sim::combat::range::{Evasion, Quarry, chase};
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::random::Random;
use shakedown_sim::ship::{Component, Hull};
use shakedown_sim::weapon::{Link, Target};

const POINTS_IN_A_CURVE: u32 = 24;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull, with the damage that its entry holds.
        ship: String => "Ship".entry_of("ships");
        /// From rest to rest, to show what the engine has lost.
        trip_m: f64 => "Test trip".unit(Unit::Metres).limits(1.0..=1e9).slider(1e3..=1e6).group("Tests");
        /// How far it fires a torpedo, at a hull like its own, to show what the comms have lost.
        torpedo_range_m: f64 => "Torpedo range".unit(Unit::Metres).limits(100.0..=1e6).slider(2e3..=4e4).group("Tests");
        /// How fast that target drifts across the line of fire.
        target_drift_mps: f64 => "Target drift".unit(Unit::MetresPerSecond).limits(0.0..=1e4).slider(0.0..=50.0).group("Tests");
    }

    pub struct Metrics {
        /// What the game emits for this damage.
        tags: Vec<Cascade> => "Cascade tags";
        /// At full throttle.
        thrust_g: f64 => "Thrust".unit(Unit::Gravities);
        /// The test trip, as the Flight bench flies it.
        trip_s: Option<f64> => "Trip time".unit(Unit::Seconds);
        /// The tracking quality that its guns have left.
        tracking: f64 => "Tracking".unit(Unit::Share);
        /// How well it can steer its torpedoes.
        comms: Link => "Comms";
        /// The closest that its torpedo comes to the drifting target.
        torpedo_miss_m: f64 => "Torpedo miss".unit(Unit::Metres);
        /// Whether that is inside the fuze’s reach of the hull.
        torpedo_hits: bool => "Torpedo hits";
        /// How long boarders take to get through the airlock.
        breach_s: f64 => "Breach takes".unit(Unit::Seconds);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self { ship: "corvette".into(), trip_m: 100_000.0, torpedo_range_m: 20_000.0, target_drift_mps: 5.0 }
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub trip: Flight,
    pub miss_by_drift: Vec<[f64; 2]>,
    /// Of one PDC round against a torpedo.
    pub hit_chance_by_range: Vec<[f64; 2]>,
}

pub struct Damage;

impl Experiment for Damage {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &DAMAGE
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let (hull, rules): (&Hull, &DamageRules) = (context.entry("ship", &inputs.ship)?, context.rules()?);
        let (effects, ship, armoury) =
            (rules.effects(&hull.health), ship_of(context, &inputs.ship)?, armoury(context)?);
        let lethal_m = hull.radius_m + armoury.torpedo.fuze_m;
        let miss_m = |drift_mps| {
            let start = Target { position_m: DVec3::X * inputs.torpedo_range_m, velocity_mps: DVec3::Y * drift_mps };
            let quarry = Quarry::new(ship, start, Evasion::Coasting, 1.0, Random::new(0, 0));
            chase(&armoury.torpedo, effects.link, lethal_m, quarry, None).miss_m
        };
        let (trip, mut flown) = (
            transit::Inputs { ship: inputs.ship.clone(), distance_m: inputs.trip_m, ..Default::default() },
            transit::Trace::default(),
        );
        let trip = transit::Transit::run(context, &trip, trace.is_some().then_some(&mut flown))?;
        if let Some(trace) = trace {
            let curve = |end: f64, value: &dyn Fn(f64) -> f64| {
                (0..=POINTS_IN_A_CURVE)
                    .map(|step| end * f64::from(step) / f64::from(POINTS_IN_A_CURVE))
                    .map(|x| [x, value(x)])
                    .collect()
            };
            let chance =
                |range_m: f64| armoury.pdc.hit_chance(effects.tracking, range_m.max(1.0), armoury.torpedo.radius_m);
            *trace = Trace {
                trip: flown.flight,
                miss_by_drift: curve((2.0 * inputs.target_drift_mps).max(10.0), &miss_m),
                hit_chance_by_range: curve(0.4 * armoury.pdc.range_m, &chance),
            };
        }
        let torpedo_miss_m = miss_m(inputs.target_drift_mps);
        let metrics = Metrics {
            tags: Cascade::ALL.iter().copied().filter(|&cascade| rules.emits(cascade, &hull.health)).collect(),
            thrust_g: ship.acceleration_mps2 / STANDARD_GRAVITY_MPS2,
            trip_s: trip.metrics.duration_s,
            tracking: effects.tracking,
            comms: effects.link,
            torpedo_miss_m,
            torpedo_hits: torpedo_miss_m <= lethal_m,
            breach_s: effects.breach_s,
        };
        let mut findings = vec![Finding::note(
            "cascades_are_steps",
            "Damage does nothing until a threshold",
            format!(
                "The game emits a tag or it does not, so an engine at {} is as good as new. How much each tag costs is assumed.",
                context.show(rules.engine_below, Unit::Share)
            ),
        )];
        if armoury.damage_hp(Arm::Torpedo) >= hull.component_hp {
            let warhead = context.show(armoury.torpedo.damage_hp, Unit::HitPoints);
            let detail = format!(
                "A {warhead} warhead destroys any component, and a third of hits land on the reactor or the bridge."
            );
            let tougher = Owner::entry(CatalogId::Ships, &inputs.ship)
                .set("component_hp", libm::ceil(1.5 * armoury.torpedo.damage_hp));
            findings.insert(
                0,
                Finding::warning("one_hit_kill", "One torpedo can end it", detail)
                    .fixed_by("Armour it for one hit", [tougher]),
            );
        }
        let health = Component::ALL.iter().map(|&component| hull.health[component]);
        let hash = health.fold(StateHash::default().whole(trip.hash.bits()).number(torpedo_miss_m), StateHash::number);
        Ok(Outcome { metrics, findings, hash })
    }
}
