//! `combat.rollback`: the duel between two seeded players over a bad line, as Blue sees it.

use super::duel::{self, Fight};
use crate::Problem;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::experiment::{Context, Experiment, Finding, Listing, Outcome, ROLLBACK};
use shakedown_sim::combat::{Arena, Battle, Helm};
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::netcode::{Line, Model, Session};
use shakedown_sim::random::Random;
use shakedown_sim::ship::ShipState;
use shakedown_sim::ship::helm::Sticks;
use shakedown_sim::weapon::{self, Weapon};
use shakedown_sim::{TICK_S, TICKS_PER_SECOND};

shakedown_sim::declare! {
    pub struct Inputs {
        /// The ships and their start. Seeded players fly the two leaders.
        duel: duel::Inputs => "".inputs_of("combat.duel");
        /// How long a packet takes one way, which is half the ping.
        latency_ms: f64 => "Latency".unit(Unit::Milliseconds).limits(0.0..=5000.0).slider(0.0..=300.0).group("Line");
        /// Each packet takes up to this much longer.
        jitter_ms: f64 => "Jitter".unit(Unit::Milliseconds).limits(0.0..=5000.0).slider(0.0..=150.0).group("Line");
        /// The share of packets that never arrive. Each packet repeats the inputs before it.
        loss: f64 => "Packet loss".unit(Unit::Share).limits(0.0..=1.0).slider(0.0..=0.6).group("Line");
        /// How often each player changes the controls. Every change is a wrong guess for the other.
        changes_per_s: f64 => "Control changes".unit(Unit::PerSecond).limits(0.0..=60.0).slider(0.0..=10.0).group("Players");
        /// How long they play.
        duration_s: f64 => "Play for".unit(Unit::Seconds).limits(1.0..=120.0).slider(2.0..=60.0).group("Players");
    }

    pub struct Metrics {
        /// The farthest that Red’s ship jumps on Blue’s screen when a wrong guess is put right.
        largest_correction_m: f64 => "Largest correction".unit(Unit::Metres);
        /// The most that a railgun aimed at Red as predicted would miss Red as it really was.
        largest_aim_error_m: f64 => "Largest aim error".unit(Unit::Metres);
        /// How often Blue had to go back and run frames again.
        rollbacks: Count => "Rollbacks";
        /// The most frames that were run again at once.
        deepest_frames: Count => "Deepest rollback";
        /// The share of the time that Blue’s game stands still, because it would have to predict past the window.
        frozen: f64 => "Frozen".unit(Unit::Share);
        /// Whether every frame that either peer confirmed has the hash of the same game played on one machine.
        in_sync: bool => "In sync";
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            duel: duel::Inputs::default(),
            latency_ms: 80.0,
            jitter_ms: 25.0,
            loss: 0.03,
            changes_per_s: 2.0,
            duration_s: 10.0,
        }
    }
}

/// One tick of the wall clock, for Blue.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub time_s: f64,
    /// For Blue and then Red: the frame reached, how many of the last are guesses, and whether it is waiting.
    pub peers: [(usize, usize, bool); 2],
    pub rolled_back: usize,
    pub correction_m: f64,
    pub aim_error_m: f64,
    /// Red's leader at Blue's frame, as Blue has it and as it turns out.
    pub predicted: ShipState,
    pub confirmed: ShipState,
}

pub struct Rollback;

impl Experiment for Rollback {
    type Inputs = Inputs;
    type Metrics = Metrics;
    type Trace = Vec<Moment>;

    fn listing() -> &'static Listing {
        &ROLLBACK
    }

    fn run(
        context: &mut Context,
        inputs: &Inputs,
        trace: Option<&mut Vec<Moment>>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let (fight, ticks) =
            (Fight::new(context, &inputs.duel)?, libm::round(inputs.duration_s * TICKS_PER_SECOND) as usize);
        let (arena, start, mut random) = (&fight.arena, fight.begin(0), Random::new(inputs.duel.seed.0, u32::MAX));
        let helms = players(ticks, inputs.changes_per_s, &mut random);
        let (mut truth, mut battle) = (Vec::new(), start.clone());
        for helms in helms.iter().chain([&[None; 2]]) {
            truth.push((battle.ships[1].state, Model::hash(arena, &battle)));
            arena.advance(&mut battle, helms);
        }

        let window_frames = arena.rules.rollback_frames.0 as usize;
        let line = Line {
            latency_s: inputs.latency_ms / 1e3,
            jitter_s: inputs.jitter_ms / 1e3,
            loss: inputs.loss,
            window_frames,
        };
        let mut session = Session::new(arena, &start, &helms, line, random);
        let moment = |tick: usize| {
            let (frames, red_m) = (session.tick(), |battle: &Battle| battle.ships[1].state.position_m);
            let (blue, replaced) = (&session.peers[0], frames[0].replaced.as_ref());
            Moment {
                time_s: tick as f64 * TICK_S,
                peers: [0, 1].map(|side| {
                    (session.peers[side].frame, session.peers[side].predicted_frames(), frames[side].waited)
                }),
                rolled_back: replaced.map_or(0, |(_, _, frames)| *frames),
                correction_m: replaced.map_or(0.0, |(shown, corrected, _)| red_m(shown).distance(red_m(corrected))),
                aim_error_m: aim_error_m(arena, &blue.state, &truth[blue.frame].0),
                predicted: blue.state.ships[1].state,
                confirmed: truth[blue.frame].0,
            }
        };
        let moments: Vec<_> = (1..=ticks).map(moment).collect();

        let most = |value: fn(&Moment) -> f64| moments.iter().map(value).fold(0.0, f64::max);
        let count = |holds: fn(&&Moment) -> bool| moments.iter().filter(holds).count() as u32;
        let metrics = Metrics {
            largest_correction_m: most(|moment| moment.correction_m),
            largest_aim_error_m: most(|moment| moment.aim_error_m),
            rollbacks: Count(count(|moment| moment.rolled_back > 0)),
            deepest_frames: most(|moment| moment.rolled_back as f64).into(),
            frozen: f64::from(count(|moment| moment.peers[0].2)) / ticks as f64,
            in_sync: session
                .peers
                .iter()
                .all(|peer| peer.confirmed.iter().zip(&truth).all(|(hash, truth)| *hash == truth.1)),
        };
        let hash = session.peers.iter().fold(StateHash::default(), |hash, peer| peer.state.hash(hash));
        trace.into_iter().for_each(|trace| trace.clone_from(&moments));
        Ok(Outcome { findings: findings(context, arena, inputs, &metrics), metrics, hash })
    }
}

/// Two players who each hold their controls until they change them at random.
fn players(ticks: usize, changes_per_s: f64, random: &mut Random) -> Vec<[Option<Helm>; 2]> {
    let mut held = [Helm::default(); 2];
    let mut tick = || {
        for helm in &mut held {
            if random.chance(changes_per_s * TICK_S) {
                let [pitch, yaw] = [(); 2].map(|()| random.pick(&[-1.0, 0.0, 0.0, 1.0]));
                let sticks = Sticks { throttle: random.pick(&[0.0, 1.0]), pitch, yaw, roll: 0.0 };
                *helm = Helm { sticks, aims: random.chance(0.2), fires: random.chance(0.3) };
            }
        }
        held.map(Some)
    };
    (0..ticks).map(|_| tick()).collect()
}

/// Range is no limit here, so that there is a figure at any distance.
fn aim_error_m(arena: &Arena, predicted: &Battle, confirmed: &ShipState) -> f64 {
    let (gun, own) = (Weapon { range_m: f64::MAX, ..arena.armoury.railgun }, &predicted.ships[0].state);
    let seen = |red: &ShipState| shakedown_sim::combat::motion_of(red).seen_from(own.position_m, own.velocity_mps);
    let solved = weapon::solve(&gun, &seen(&predicted.ships[1].state), 1.0)
        .ok()
        .filter(|_| predicted.ships[1].state != *confirmed);
    solved.map_or(0.0, |solved| weapon::fire(&gun, solved.impact_point_m, &seen(confirmed)).miss_m)
}

fn findings(context: &Context, arena: &Arena, inputs: &Inputs, metrics: &Metrics) -> Vec<Finding> {
    let (frames, mut findings) = (arena.rules.rollback_frames.0, Vec::new());
    if metrics.frozen > 0.0 {
        let covers = context.show(f64::from(frames) * TICK_S * 1e3, Unit::Milliseconds);
        let title = format!("The game freezes {} of the time", context.show(metrics.frozen, Unit::Share));
        let detail = format!(
            "{frames} frames cover {covers}. When the other’s inputs are later than that, a peer must wait for them."
        );
        let needed = libm::ceil((inputs.latency_ms + inputs.jitter_ms) / 1e3 * TICKS_PER_SECOND) + 2.0;
        let (finding, widen) = (
            Finding::warning("past_the_window", title, detail),
            Owner::rules(CatalogId::DuelRules).set("rollback_frames", needed),
        );
        findings.push(if needed > f64::from(frames) {
            finding.fixed_by(format!("Widen the window to {needed} frames"), [widen])
        } else {
            finding
        });
    }
    let radius_m = arena.fits[1].radius_m;
    let [error, radius] = [metrics.largest_aim_error_m, radius_m].map(|metres| context.show(metres, Unit::Metres));
    let detail = format!("The aim is out by {error} at most, and the hull’s radius is {radius}.");
    if metrics.largest_aim_error_m > radius_m {
        findings.push(Finding::warning("lag_costs_hits", "Lag can turn a hit into a miss", detail));
    } else if metrics.frozen < 0.5 {
        // A game that mostly stands still has little to guess, which is no comfort.
        findings.push(Finding::note("lag_costs_no_hits", "Lag never costs a centred shot", detail));
    }
    findings
}
