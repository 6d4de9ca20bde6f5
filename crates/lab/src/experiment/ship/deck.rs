//! `ship.deck`: what a trip is like aboard.

use super::Flight;
use super::transit::{self, Transit};
use crate::Problem;
use crate::experiment::{Context, DECK, Experiment, Finding, Listing, Outcome, Series, Timed};
use glam::DVec3;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::ship::deck::{GravityZone, LooseObject, Recoil};
use shakedown_sim::ship::direction;
use shakedown_sim::ship::transit::Phase;
use shakedown_sim::{RADIANS_PER_DEGREE, TICK_S};

/// On a table, a little forward of the cabin's middle.
pub const CUP_PLACE_M: DVec3 = DVec3::new(1.0, 0.0, 0.0);
/// The cup is followed for this long into each burn, turn or coast, and is then taken to have settled.
const FOLLOWED_S: f64 = 40.0;
const DIZZY_RPM: f64 = 4.0;

shakedown_sim::declare! {
    pub struct Inputs {
        trip: transit::Inputs => "".inputs_of("ship.transit");
        /// A strapped cup rides with the ship. A loose one keeps its own momentum.
        cup_strapped: bool => "Strap the cup".group("Cabin");
        /// From the ring's axis to its floor. Raise it for more G at the same rate.
        ring_radius_m: f64 => "Ring radius".unit(Unit::Metres).limits(1.0..=1e5).slider(5.0..=500.0).group("Spin ring");
        /// Raise it for more G, and a dizzier crew.
        ring_rpm: f64 => "Ring rate".unit(Unit::Rpm).limits(0.0..=100.0).slider(0.0..=12.0).group("Spin ring");
        /// With the suit. Raise it for less recoil.
        marine_kg: f64 => "Marine’s mass".unit(Unit::Kilograms).limits(1.0..=1e5).slider(60.0..=300.0).group("Marine");
        /// Of one shot. A rifle's is about 6. Raise it for a heavier gun.
        shot_ns: f64 => "Shot impulse".unit(Unit::NewtonSeconds).limits(0.0..=1e5).slider(1.0..=200.0).group("Marine");
        /// Fired in one burst, when the first flip begins.
        shots: Count => "Shots".limits(0.0..=1000.0).slider(0.0..=30.0).group("Marine");
        /// Above level. A shot straight up or down does not tumble the marine.
        aim_deg: f64 => "Aim".unit(Unit::Degrees).limits(-90.0..=90.0).group("Marine");
    }

    pub struct Metrics {
        /// In the hardest burn. Down is then aft.
        thrust_g: f64 => "Thrust-G".unit(Unit::Gravities);
        /// The rate squared, times the radius. Down is outward.
        spin_g: f64 => "Spin-G".unit(Unit::Gravities);
        /// The cup’s hardest knock against a wall.
        cup_knock_mps: f64 => "Cup hits at".unit(Unit::MetresPerSecond);
        /// The burst’s impulse over the marine’s mass.
        recoil_mps: f64 => "Recoil".unit(Unit::MetresPerSecond);
        /// About the axis across the aim.
        tumble_deg_per_s: f64 => "Tumble".unit(Unit::DegreesPerSecond);
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            trip: transit::Inputs::default(),
            cup_strapped: false,
            ring_radius_m: 56.0,
            ring_rpm: 3.0,
            marine_kg: 120.0,
            shot_ns: 6.0,
            shots: Count(5),
            aim_deg: 0.0,
        }
    }
}

impl Inputs {
    pub fn ring_rad_per_s(&self) -> f64 {
        self.ring_rpm * 6.0 * RADIANS_PER_DEGREE
    }

    pub fn recoil(&self) -> Recoil {
        Recoil::of(direction(0.0, self.aim_deg), self.shot_ns * f64::from(self.shots.0), self.marine_kg)
    }
}

/// In the hull's own axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CabinSample {
    pub time_s: f64,
    pub cup_m: DVec3,
    pub zone: GravityZone,
}

impl Timed for CabinSample {
    fn time_s(&self) -> f64 {
        self.time_s
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub flight: Flight,
    pub cabin: Series<CabinSample>,
    pub fires_at_s: f64,
}

pub struct Deck;

impl Experiment for Deck {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Trace;

    fn listing() -> &'static Listing {
        &DECK
    }

    fn run(context: &mut Context, inputs: &Inputs, trace: Option<&mut Trace>) -> Result<Outcome<Metrics>, Problem> {
        let mut trip = transit::Trace::default();
        let flown = Transit::run(context, &inputs.trip, Some(&mut trip))?;
        let (cabin, cup_knock_mps) = follow_cup(&trip.flight, inputs.cup_strapped);
        let g_in = |zone: GravityZone| zone.gravity().map_or(0.0, |gravity| gravity.g);
        let recoil = inputs.recoil();
        let metrics = Metrics {
            thrust_g: cabin.samples().iter().map(|sample| g_in(sample.zone)).fold(0.0, f64::max),
            spin_g: g_in(GravityZone::Spin {
                offset_m: DVec3::Z * inputs.ring_radius_m,
                rad_per_s: inputs.ring_rad_per_s(),
            }),
            cup_knock_mps,
            recoil_mps: recoil.velocity_mps.length(),
            tumble_deg_per_s: recoil.tumble_rad_per_s.length() / RADIANS_PER_DEGREE,
        };
        let mut findings: Vec<_> =
            flown.findings.into_iter().filter(|finding| finding.id == "impossible_trip").collect();
        if inputs.ring_rpm > DIZZY_RPM {
            findings.push(Finding::note(
                "ring_is_fast",
                "The ring turns quickly",
                "Designs for real habitats mostly keep to 4 rpm or less. A wider ring gives the same G more slowly.",
            ));
        }
        let cup_m = cabin.samples().last().map_or(CUP_PLACE_M, |sample| sample.cup_m);
        let hash =
            flown.hash.vector(cup_m).number(metrics.spin_g).vector(recoil.velocity_mps).vector(recoil.tumble_rad_per_s);
        if let Some(trace) = trace {
            let flip = trip
                .flight
                .samples()
                .windows(2)
                .find(|pair| pair[1].phase == Phase::Flip && pair[0].time_s > 0.0 && pair[0].phase != Phase::Flip);
            *trace = Trace { fires_at_s: flip.map_or(0.0, |pair| pair[0].time_s), flight: trip.flight, cabin };
        }
        Ok(Outcome { metrics, findings, hash })
    }
}

/// The cabin through a flight, and the cup's hardest knock.
fn follow_cup(flight: &Flight, strapped: bool) -> (Series<CabinSample>, f64) {
    let (mut cabin, mut hardest_mps) = (Series::default(), 0.0_f64);
    let Some(mut before) = flight.samples().first().copied() else { return (cabin, 0.0) };
    let mut cup = LooseObject { position_m: before.state.attitude * CUP_PLACE_M, ..LooseObject::default() };
    let mut sample = CabinSample { time_s: 0.0, cup_m: CUP_PLACE_M, zone: GravityZone::Zero };
    cabin.push(sample);
    for end in flight.samples()[1..].chunk_by(|a, b| a.phase == b.phase).filter_map(<[_]>::last) {
        let (began_s, is_burn) = (before.time_s, matches!(end.phase, Phase::Accelerate | Phase::Brake));
        let ticks = libm::round((end.time_s - began_s).min(FOLLOWED_S) / TICK_S) as u32;
        for (tick, now) in (1..=ticks).filter_map(|tick| Some((tick, flight.at(began_s + f64::from(tick) * TICK_S)?))) {
            let (to_hull, ship_mps2) =
                (now.state.attitude.conjugate(), (now.state.velocity_mps - before.state.velocity_mps) / TICK_S);
            if !strapped {
                hardest_mps = hardest_mps.max(cup.step(ship_mps2, [before.state.attitude, now.state.attitude], TICK_S));
                sample.cup_m = to_hull * cup.position_m;
            }
            let zone = if is_burn {
                GravityZone::Thrust { acceleration_mps2: to_hull * ship_mps2 }
            } else {
                GravityZone::Zero
            };
            (sample, before) = (CabinSample { time_s: now.time_s, zone, ..sample }, now);
            if tick == 1 { cabin.push(sample) } else { cabin.offer(sample) }
        }
        if end.time_s - began_s > FOLLOWED_S {
            cup = LooseObject { position_m: end.state.attitude * sample.cup_m, ..LooseObject::default() };
        }
        (sample.time_s, before) = (end.time_s, *end);
        cabin.push(sample);
    }
    (cabin, hardest_mps)
}
