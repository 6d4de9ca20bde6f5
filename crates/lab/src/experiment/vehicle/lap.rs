//! `vehicle.lap`: one lap of the test circuit from a standing start, with the test driver at the wheel.

use super::findings::not_modelled;
use super::{CarSample, OneVehicle, Outing, effective_tuning};
use crate::Problem;
use crate::experiment::{Context, Experiment, Finding, LAP, Listing, Outcome};
use crate::quantity::ordinal;
use shakedown_sim::TICK_S;
use shakedown_sim::declare::{Count, Unit};
use shakedown_sim::hash::StateHash;
use shakedown_sim::vehicle::handling::{Chassis, Controls, Course, Driver};
use shakedown_sim::vehicle::{KMH_PER_MPS, TopSpeed};

const LONGEST_LAP_S: f64 = 900.0;

shakedown_sim::declare! {
    pub struct Metrics {
        /// From a standing start. The test driver follows the centre line, and leaves more in hand for slow steering.
        lap_s: Option<f64> => "Lap time".unit(Unit::Seconds);
        /// The fastest point of the lap.
        fastest_kmh: f64 => "Fastest".unit(Unit::KilometresPerHour);
        /// Up and down. Each one passes through neutral.
        shifts: Count => "Shifts";
        /// The share of their force that the brakes had lost at their hottest.
        brake_fade: f64 => "Brake fade".unit(Unit::Share);
        /// With the vehicle's middle beyond the edge.
        off_track_s: f64 => "Off the track".unit(Unit::Seconds);
    }
}

/// A vehicle on the circuit, and its tallies so far. The test driver and the designer both drive one.
#[derive(Clone, Copy, Debug)]
pub struct Stint {
    pub now: CarSample,
    pub best_lap_s: Option<f64>,
    pub laps: u32,
    lap_began_s: f64,
    pub fastest_mps: f64,
    pub shifts: u32,
    pub highest_gear: usize,
    pub hottest_j_per_kg: f64,
    pub off_track_s: f64,
}

impl Stint {
    pub fn on_the_grid(chassis: &Chassis) -> Self {
        let course = Course::circuit();
        let now = CarSample {
            state: chassis.rolling(course.points_m()[0], course.direction(0), 0.0),
            ..CarSample::default()
        };
        Self {
            now,
            best_lap_s: None,
            laps: 0,
            lap_began_s: 0.0,
            fastest_mps: 0.0,
            shifts: 0,
            highest_gear: 0,
            hottest_j_per_kg: 0.0,
            off_track_s: 0.0,
        }
    }

    #[inline]
    pub fn step(&mut self, chassis: &Chassis, controls: Controls, dt_s: f64) {
        let (course, before) = (Course::circuit(), self.now);
        let CarSample { state, progress, .. } = &mut self.now;
        // The gearbox may have lost gears to an edit since the last step.
        state.gear = state.gear.min(chassis.drivetrain.gearbox.ratios().len() - 1);
        chassis.step(state, controls, dt_s);
        *progress = course.follow(*progress, state.position_m);
        let past_line_m = progress.along_m - course.length_m() * f64::from(self.laps + 1);
        if past_line_m >= 0.0 {
            let crossed_s = state.time_s - dt_s * past_line_m / (progress.along_m - before.progress.along_m);
            let lap_s = crossed_s - std::mem::replace(&mut self.lap_began_s, crossed_s);
            (self.laps, self.best_lap_s) =
                (self.laps + 1, Some(self.best_lap_s.map_or(lap_s, |best_s| best_s.min(lap_s))));
        }
        self.fastest_mps = self.fastest_mps.max(state.speed_mps());
        self.shifts += u32::from(state.gear != before.state.gear);
        self.highest_gear = self.highest_gear.max(state.gear);
        self.hottest_j_per_kg = self.hottest_j_per_kg.max(state.brake_heat_j_per_kg);
        self.off_track_s += if progress.is_off_track() { dt_s } else { 0.0 };
        self.now.controls = controls;
    }

    pub fn metrics(&self, chassis: &Chassis) -> Metrics {
        Metrics {
            lap_s: self.best_lap_s,
            fastest_kmh: self.fastest_mps * KMH_PER_MPS,
            shifts: Count(self.shifts),
            brake_fade: 1.0 - chassis.brake_strength(self.hottest_j_per_kg),
            off_track_s: self.off_track_s,
        }
    }
}

pub fn drive_a_lap(chassis: &Chassis, dt_s: f64, mut watch: impl FnMut(CarSample)) -> Stint {
    let (course, mut stint) = (Course::circuit(), Stint::on_the_grid(chassis));
    let driver = Driver::racing(chassis, course);
    let can_finish = TopSpeed::of(&chassis.drivetrain).fastest_on_the_way_mps * LONGEST_LAP_S > course.length_m();
    while can_finish && stint.laps == 0 && stint.now.state.time_s < LONGEST_LAP_S {
        watch(stint.now);
        stint.step(chassis, driver.controls(&stint.now.state, stint.now.progress), dt_s);
    }
    stint
}

pub struct Lap;

impl Experiment for Lap {
    type Inputs = OneVehicle;
    type Metrics = Metrics;
    type Trace = Outing;

    fn listing() -> &'static Listing {
        &LAP
    }

    fn run(
        context: &mut Context,
        inputs: &OneVehicle,
        mut trace: Option<&mut Outing>,
    ) -> Result<Outcome<Metrics>, Problem> {
        let effective = effective_tuning(context, &inputs.vehicle)?;
        let chassis = Chassis::new(&effective);
        let stint = drive_a_lap(&chassis, TICK_S, |sample| trace.iter_mut().for_each(|outing| outing.offer(sample)));
        trace.into_iter().for_each(|outing| outing.push(stint.now));
        let metrics = stint.metrics(&chassis);
        let mut findings = findings(context, &chassis, &stint, &metrics);
        findings.extend(not_modelled(effective.base));
        Ok(Outcome { metrics, findings, hash: stint.now.state.hash(StateHash::default()) })
    }
}

fn findings(context: &Context, chassis: &Chassis, stint: &Stint, metrics: &Metrics) -> Vec<Finding> {
    let Some(lap_s) = metrics.lap_s else {
        return vec![Finding::warning(
            "no_lap",
            "It does not finish the lap",
            "It cannot get round within 15 minutes.",
        )];
    };
    let (gearbox, mut findings) = (&chassis.drivetrain.gearbox, Vec::new());
    if metrics.off_track_s > 0.0 {
        let detail = format!(
            "It is off for {}: it does not turn or slow as the test driver expects.",
            context.show(metrics.off_track_s, Unit::Seconds)
        );
        findings.push(Finding::warning("leaves_track", "It leaves the track", detail));
    }
    if metrics.brake_fade > 0.1 {
        let detail =
            format!("By the hottest corner the drums have lost {:.0}% of their force.", 100.0 * metrics.brake_fade);
        findings.push(Finding::warning("brakes_fade", "The brakes fade", detail));
    }
    if stint.highest_gear + 1 < gearbox.ratios().len() {
        let could_go_higher = shakedown_sim::vehicle::TopSpeed::of(&chassis.drivetrain).gear > stint.highest_gear;
        let cause = if could_go_higher {
            "The circuit is too tight for more than"
        } else {
            "Even on a straight it gets no further than"
        };
        let detail = format!("{cause} {} gear.", ordinal(stint.highest_gear));
        findings.push(Finding::note(
            "gear_unused_on_lap",
            format!("{} gear is not used here", ordinal(stint.highest_gear + 1)),
            detail,
        ));
    }
    let neutral_s = f64::from(stint.shifts) * gearbox.shift_time_s;
    if neutral_s > 0.05 * lap_s {
        let title = format!("{} of the lap is in neutral", context.show(neutral_s, Unit::Seconds));
        findings.push(Finding::note("time_in_neutral", title, "Every shift cuts the drive for the whole shift time."));
    }
    findings
}
