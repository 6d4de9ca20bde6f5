//! `vehicle.launch`: a standing start at full throttle.

use super::findings::Review;
use super::{OneVehicle, effective_tuning};
use crate::Problem;
use crate::experiment::{Context, Experiment, LAUNCH, Listing, Outcome, Series, Timed};
use shakedown_sim::TICK_S;
use shakedown_sim::declare::Unit;
use shakedown_sim::hash::StateHash;
use shakedown_sim::vehicle::{self, Drivetrain, KMH_PER_MPS, LaunchState, Limit, TopSpeed};

shakedown_sim::declare! {
    #[derive(Copy)]
    pub struct Metrics {
        /// From rest at full throttle, shifts included, with the mark placed within the tick.
        zero_to_60mph_s: Option<f64> => "0–60 mph".unit(Unit::Seconds);
        /// From rest at full throttle, shifts included, with the mark placed within the tick.
        zero_to_100kmh_s: Option<f64> => "0–100 km/h".unit(Unit::Seconds);
        /// The time to cover 402.3 m from rest.
        quarter_mile_s: Option<f64> => "Quarter mile".unit(Unit::Seconds);
        /// The steady speed that the gearbox really gets to, where drive and drag balance or the revs run out.
        top_speed_kmh: f64 => "Top speed".unit(Unit::KilometresPerHour);
        /// What stops it going faster.
        top_speed_limit: Limit => "Top speed is limited by";
    }
}

impl Timed for LaunchState {
    fn time_s(&self) -> f64 {
        self.time_s
    }
}

impl Series<LaunchState> {
    pub fn at(&self, time_s: f64) -> Option<LaunchState> {
        let (before, after, share) = self.around(time_s)?;
        let between = |from: f64, to: f64| from + (to - from) * share;
        Some(LaunchState {
            time_s: between(before.time_s, after.time_s),
            speed_mps: between(before.speed_mps, after.speed_mps),
            distance_m: between(before.distance_m, after.distance_m),
            ..*before
        })
    }
}

pub struct Launch;

impl Experiment for Launch {
    type Inputs = OneVehicle;
    type Metrics = Metrics;
    type Trace = Series<LaunchState>;

    fn listing() -> &'static Listing {
        &LAUNCH
    }

    fn run(
        context: &mut Context,
        inputs: &OneVehicle,
        trace: Option<&mut Self::Trace>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let effective = effective_tuning(context, &inputs.vehicle)?;
        let drivetrain = effective.drivetrain();
        let Measured { metrics, top_speed, hash } = measure(&drivetrain, least_s(context), trace);
        let review =
            Review { context, id: &inputs.vehicle, effective: &effective, drivetrain: &drivetrain, top_speed, metrics };
        Ok(Outcome { findings: if context.is_for_metrics() { Vec::new() } else { review.findings() }, metrics, hash })
    }
}

pub(super) struct Measured {
    pub metrics: Metrics,
    pub top_speed: TopSpeed,
    pub hash: StateHash,
}

/// How long a launch goes on if its marks are all settled. Only the hash needs the rest.
pub(super) fn least_s(context: &Context) -> f64 {
    if context.is_for_metrics() { 0.0 } else { vehicle::LAUNCH_S }
}

/// The launch of any drivetrain, under either preset.
pub(super) fn measure(drivetrain: &Drivetrain, least_s: f64, trace: Option<&mut Series<LaunchState>>) -> Measured {
    let (top_speed, mut launch) = (TopSpeed::of(drivetrain), vehicle::Launch::new(drivetrain));
    if let Some(series) = trace {
        series.push(launch.state);
        launch.run(&top_speed, TICK_S, |&state| series.offer(state));
        series.push(launch.state);
    } else {
        launch.run_at_least(least_s, &top_speed, TICK_S, |_| {});
    }
    let metrics = Metrics {
        zero_to_60mph_s: launch.marks.sixty_mph_s,
        zero_to_100kmh_s: launch.marks.hundred_kmh_s,
        quarter_mile_s: launch.marks.quarter_mile_s,
        top_speed_kmh: top_speed.speed_mps * KMH_PER_MPS,
        top_speed_limit: top_speed.limit,
    };
    Measured { metrics, top_speed, hash: launch.state.hash(StateHash::default()) }
}
