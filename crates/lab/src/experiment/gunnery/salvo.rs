//! `weapon.salvo`: torpedoes against one ship's point defence, over seeded trials.

use super::torpedo_miss::Fired;
use super::{History, arena};
use crate::Problem;
use crate::experiment::ship::ship_of;
use crate::experiment::statistics::mean_and_margin;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, SALVO};
use glam::DVec3;
use shakedown_sim::combat::range::{Evasion, Quarry, chase};
use shakedown_sim::combat::{Arena, Arm, Battle, Doctrine, Event};
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::random::Random;
use shakedown_sim::ship::{Ship, direction};
use shakedown_sim::weapon::{Guidance, Link, Pass, Target, Torpedo};

/// No further trial begins after this many steps of a torpedo, which is about a second's work.
const MOST_STEPS: usize = 40_000_000;

shakedown_sim::declare! {
    pub struct Inputs {
        /// The hull that defends.
        ship: String => "Defender".entry_of("ships");
        /// How many torpedoes are fired.
        size: Count => "Salvo size".limits(1.0..=1000.0).slider(1.0..=60.0).group("Salvo");
        /// Between one launch and the next. Raise it and point defence has time for each.
        spacing_s: f64 => "Spacing".unit(Unit::Seconds).limits(0.0..=10.0).slider(0.0..=2.0).group("Salvo");
        /// Where they start from, at rest.
        range_m: f64 => "Launch range".unit(Unit::Metres).limits(100.0..=1e6).slider(2e3..=4e4).group("Salvo");
        /// They come from within this angle of dead ahead. Raise it to make the mounts slew.
        fan_deg: f64 => "Fan".unit(Unit::Degrees).limits(0.0..=90.0).group("Salvo");
        /// The state of the comms that steer them.
        comms: Link => "Comms".group("Salvo");
        /// In place of the torpedo’s own guidance, to set the two side by side.
        guidance: Option<Guidance> => "Guidance";
        /// Left empty, it is the hull’s own number of PDCs. All of them bear.
        mounts: Option<Count> => "PDC mounts".limits(0.0..=16.0).slider(0.0..=8.0).derived().group("Defence");
        /// How well the sensors hold a torpedo. Lower it and the rounds scatter more.
        tracking_quality: f64 => "Tracking quality".unit(Unit::Share).limits(0.0..=1.0).group("Defence");
        /// The defender’s speed across the salvo’s path.
        crossing_mps: f64 => "Crossing speed".unit(Unit::MetresPerSecond).limits(0.0..=1e4).slider(0.0..=100.0).group("Defence");
        /// Raise it for tighter error bars.
        trials: Count => "Trials".limits(1.0..=1000.0).slider(5.0..=200.0).counts_trials().group("Chance");
        /// Picks the luck.
        seed: Count => "Seed".limits(0.0..=1e9).slider(0.0..=100.0).group("Chance");
    }

    pub struct Metrics {
        /// Torpedoes that get through and hit, as a mean over the trials.
        leakers: f64 => "Leakers";
        /// The true mean is within this of it, 19 times in 20.
        leakers_margin: Option<f64> => "Leakers, give or take";
        /// As a mean over the trials.
        shot_down: f64 => "Shot down";
        /// Fewer than asked for only where they would take more than about a second.
        trials: Count => "Trials";
        /// Of a torpedo that nothing shoots at.
        impact_s: f64 => "Impact at".unit(Unit::Seconds);
        /// Seen from where it was launched.
        impact_speed_mps: f64 => "Impact speed".unit(Unit::MetresPerSecond);
        /// How long it spends inside the PDC’s range.
        exposed_s: f64 => "Under fire for".unit(Unit::Seconds);
        /// The closest that it comes to the defender’s centre.
        miss_m: f64 => "Miss distance".unit(Unit::Metres);
        /// The fuze radius and the hull’s together.
        lethal_m: f64 => "Hits within".unit(Unit::Metres);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            ship: "corvette".into(),
            size: Count(16),
            spacing_s: 0.1,
            range_m: 20_000.0,
            fan_deg: 15.0,
            comms: Link::Full,
            guidance: None,
            mounts: None,
            tracking_quality: 1.0,
            crossing_mps: 0.0,
            trials: Count(30),
            seed: Count(1),
        }
    }
}

/// One trial.
#[derive(Clone, Debug)]
pub struct Attack {
    pub arena: Arena,
    /// When each is launched, and from where as the defender sees it.
    launches: Vec<(f64, DVec3)>,
    comms: Link,
}

impl Attack {
    fn begin(&mut self, inputs: &Inputs, trial: u32) -> Battle {
        let mut random = Random::new(inputs.seed.0, trial);
        let launch = |index| {
            let off_deg = random.in_disc() * inputs.fan_deg;
            (f64::from(index) * inputs.spacing_s, direction(off_deg.x, off_deg.y) * inputs.range_m)
        };
        self.launches = (0..inputs.size.0).map(launch).collect();
        self.arena.alone(DVec3::Y * inputs.crossing_mps, random)
    }

    pub fn step(&self, battle: &mut Battle, events: Option<&mut Vec<Event>>) {
        while let Some((_, from_m)) =
            self.launches.get(battle.launched as usize).filter(|launch| launch.0 <= battle.time_s())
        {
            battle.launch(
                Torpedo::launched(battle.ships[0].state.position_m + from_m, DVec3::ZERO, self.comms),
                None,
                0,
            );
        }
        self.arena.step(battle, &[None; 2], events);
    }

    fn is_over(&self, battle: &Battle) -> bool {
        battle.launched as usize == self.launches.len() && battle.torpedoes.is_empty()
    }
}

/// The first trial.
#[derive(Debug, Default)]
pub struct Trace {
    pub attack: Option<Attack>,
    pub history: History,
}

pub struct Salvo;

impl Experiment for Salvo {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &SALVO
    }

    fn run(context: &mut Context, inputs: &Inputs, mut trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let mut arena = arena(context, &[("ship", &inputs.ship, Doctrine::KeepRange)])?;
        let mounts = inputs.mounts.map_or(arena.fits[0].mounts(Arm::Pdc), |mounts| mounts.0);
        arena.armoury.torpedo.guidance = inputs.guidance.unwrap_or(arena.armoury.torpedo.guidance);
        arena.fits[0] = arena.fits[0].clone().for_point_defence(&arena.armoury, mounts, inputs.tracking_quality);
        let lethal_m = arena.fits[0].radius_m + arena.armoury.torpedo.fuze_m;
        let ship = ship_of(context, &inputs.ship)?;
        let (pass, exposed_s) = unopposed(&arena, ship, inputs, lethal_m);
        let fired =
            Fired { rules: &arena.armoury.torpedo, comms: inputs.comms, lethal_m, quarry: &|| quarry(ship, inputs) };
        let mut findings = Vec::from_iter(fired.why_it_missed(context, pass.miss_m));

        let mut attack = Attack { arena, launches: Vec::new(), comms: inputs.comms };
        let (mut leakers, mut shot_down, mut steps, mut hash) = (Vec::new(), 0.0, 0, StateHash::default());
        while leakers.len() < inputs.trials.0 as usize && steps < MOST_STEPS {
            let (mut battle, mut trace) = (attack.begin(inputs, leakers.len() as u32), trace.take());
            while !attack.is_over(&battle) {
                let events = trace.as_mut().map(|trace| trace.history.record(&battle));
                attack.step(&mut battle, events);
                steps += 2 + battle.torpedoes.len();
            }
            if let Some(trace) = trace {
                trace.history.close(&battle);
                trace.attack = Some(attack.clone());
            }
            if leakers.is_empty() {
                findings.extend(weakness(context, &attack.arena, &battle));
            }
            leakers.push(f64::from(battle.ships[0].leakers));
            (shot_down, hash) = (shot_down + f64::from(battle.ships[0].shot_down), battle.hash(hash));
        }
        let (mean, leakers_margin) = mean_and_margin(&leakers);
        let metrics = Metrics {
            leakers: mean.unwrap_or_default(),
            leakers_margin,
            shot_down: shot_down / leakers.len() as f64,
            trials: Count(leakers.len() as u32),
            impact_s: pass.time_s,
            impact_speed_mps: pass.shot_velocity_mps.length(),
            exposed_s,
            miss_m: pass.miss_m,
            lethal_m,
        };
        Ok(Outcome { metrics, findings, hash })
    }
}

fn quarry(ship: Ship, inputs: &Inputs) -> Quarry {
    let start = Target { position_m: DVec3::X * inputs.range_m, velocity_mps: DVec3::Y * inputs.crossing_mps };
    Quarry::new(ship, start, Evasion::Coasting, 1.0, Random::new(0, 0))
}

/// One torpedo from dead ahead, and its time inside the PDC's range.
fn unopposed(arena: &Arena, ship: Ship, inputs: &Inputs, lethal_m: f64) -> (Pass, f64) {
    let reach_m = arena.armoury.pdc.range_m;
    let (mut before, mut enters_s) = ((0.0, inputs.range_m), (inputs.range_m <= reach_m).then_some(0.0));
    let mut watch = |time_s: f64, torpedo_m: DVec3, ship: &shakedown_sim::ship::ShipState| {
        let range_m = torpedo_m.distance_squared(ship.position_m).sqrt();
        if enters_s.is_none() && range_m <= reach_m {
            enters_s = Some(before.0 + (time_s - before.0) * (before.1 - reach_m) / (before.1 - range_m));
        }
        before = (time_s, range_m);
    };
    let pass = chase(&arena.armoury.torpedo, inputs.comms, lethal_m, quarry(ship, inputs), Some(&mut watch));
    (pass, enters_s.map_or(0.0, |enters_s| (pass.time_s - enters_s).max(0.0)))
}

/// Why torpedoes got through in this trial.
fn weakness(context: &Context, arena: &Arena, end: &Battle) -> Option<Finding> {
    let (fit, ship, pdc) = (&arena.fits[0], &end.ships[0], &arena.armoury.pdc);
    let tracking = fit.tracking_quality * ship.effects.tracking;
    Some(if ship.leakers == 0 {
        return None;
    } else if end.was_crowded {
        return super::crowding(end);
    } else if fit.mounts(Arm::Pdc) == 0 || !ship.is_fighting() {
        Finding::warning("undefended", "Nothing shoots back", "The defender has no working PDC.")
    } else if tracking < pdc.least_tracking {
        let [needed, has] = [pdc.least_tracking, tracking].map(|share| context.show(share, Unit::Share));
        Finding::warning(
            "tracking_too_poor",
            "Point defence holds its fire",
            format!("It needs {needed} tracking, and it has {has}."),
        )
    } else if end.rounds_left() == 0 {
        let lasts = context.show(f64::from(pdc.magazine.0) / pdc.rounds_per_s, Unit::Seconds);
        Finding::warning("magazines_empty", "The magazines run dry", format!("Each holds {lasts} of fire."))
    } else {
        let detail =
            format!("In the trial shown it stops {} and has rounds to spare: it runs out of time.", ship.shot_down);
        Finding::note("swamped", "The salvo swamps point defence", detail)
    })
}
