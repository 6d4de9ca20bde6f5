//! A standing start at full throttle. Shifts and timed marks are located within the tick.

use super::heading::{Ending, Heading, Stretch};
use super::{Drivetrain, KMH_PER_MPS, TopSpeed, lesser};
use crate::hash::StateHash;

pub const LAUNCH_S: f64 = 30.0;
pub const LONGEST_LAUNCH_S: f64 = 180.0;
pub const SIXTY_MPH_MPS: f64 = 26.8224;
pub const QUARTER_MILE_M: f64 = 402.336;
const HUNDRED_KMH_MPS: f64 = 100.0 / KMH_PER_MPS;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LaunchState {
    pub time_s: f64,
    pub speed_mps: f64,
    pub distance_m: f64,
    /// The gear that drives, or that a shift is on its way to.
    pub gear: usize,
    /// Time left in neutral.
    pub shifting_s: f64,
}

impl LaunchState {
    pub fn hash(&self, hash: StateHash) -> StateHash {
        hash.number(self.time_s)
            .number(self.speed_mps)
            .number(self.distance_m)
            .whole(self.gear as u64)
            .number(self.shifting_s)
    }
}

/// When each mark was first passed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub sixty_mph_s: Option<f64>,
    pub hundred_kmh_s: Option<f64>,
    pub quarter_mile_s: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Launch<'a> {
    drivetrain: &'a Drivetrain,
    heading: Heading,
    stretch: Stretch,
    pub state: LaunchState,
    pub marks: Marks,
}

impl<'a> Launch<'a> {
    pub fn new(drivetrain: &'a Drivetrain) -> Self {
        Self {
            drivetrain,
            heading: drivetrain.heading(0, 0.0),
            stretch: Stretch::default(),
            state: LaunchState::default(),
            marks: Marks::default(),
        }
    }

    /// Runs for [`LAUNCH_S`], and on while a mark that can be reached is still to come.
    pub fn run(&mut self, top_speed: &TopSpeed, dt_s: f64, watch: impl FnMut(&LaunchState)) {
        self.run_at_least(LAUNCH_S, top_speed, dt_s, watch);
    }

    /// The marks are those of a whole launch, however short `least_s` is.
    pub fn run_at_least(&mut self, least_s: f64, top_speed: &TopSpeed, dt_s: f64, mut watch: impl FnMut(&LaunchState)) {
        let (least_ticks, most_ticks) =
            (libm::round(least_s / dt_s) as u32, libm::round(LONGEST_LAUNCH_S / dt_s) as u32);
        for tick in 0..most_ticks {
            if tick >= least_ticks && !self.awaits_a_mark(top_speed.fastest_on_the_way_mps) {
                break;
            }
            self.step(dt_s);
            watch(&self.state);
        }
    }

    fn awaits_a_mark(&self, fastest_mps: f64) -> bool {
        let farthest_m = self.state.distance_m + fastest_mps * (LONGEST_LAUNCH_S - self.state.time_s);
        (self.marks.sixty_mph_s.is_none() && fastest_mps >= SIXTY_MPH_MPS)
            || (self.marks.hundred_kmh_s.is_none() && fastest_mps >= HUNDRED_KMH_MPS)
            || (self.marks.quarter_mile_s.is_none() && farthest_m >= QUARTER_MILE_M)
    }

    #[inline(always)]
    pub fn step(&mut self, dt_s: f64) {
        let mut left_s = dt_s;
        while left_s > 0.0 {
            left_s -=
                if self.state.speed_mps != self.stretch.end_mps { self.drive(left_s) } else { self.move_on(left_s) };
        }
    }

    /// Drives along one stretch for up to `most_s`, by the midpoint rule, and returns the time taken.
    #[inline(always)]
    fn drive(&mut self, most_s: f64) -> f64 {
        let (speed_mps, end_mps) = (self.state.speed_mps, self.stretch.end_mps);
        let (gap_mps, first_guess_mps) = (end_mps - speed_mps, self.stretch.acceleration_mps2(speed_mps) * most_s);
        let to_midpoint_mps = 0.5 * if first_guess_mps.abs() < gap_mps.abs() { first_guess_mps } else { gap_mps };
        let change_mps = self.stretch.acceleration_mps2(speed_mps + to_midpoint_mps) * most_s;
        // The speed cannot pass the stretch's end, which also keeps the step stable for the lightest vehicles.
        if change_mps * gap_mps >= gap_mps * gap_mps {
            let dt_s = lesser(most_s * gap_mps / change_mps, most_s);
            self.advance(end_mps, dt_s);
            return dt_s;
        }
        self.advance(speed_mps + change_mps, most_s);
        most_s
    }

    /// With no stretch ahead: goes on with a shift, starts the next stretch or shift, or holds a steady speed.
    fn move_on(&mut self, most_s: f64) -> f64 {
        let LaunchState { gear, speed_mps, shifting_s, .. } = self.state;
        if shifting_s > 0.0 {
            let dt_s = lesser(most_s, shifting_s);
            self.advance(self.drivetrain.coasted_mps(speed_mps, dt_s), dt_s);
            (self.state.shifting_s, self.stretch.end_mps) = (shifting_s - dt_s, self.state.speed_mps);
            if self.state.shifting_s <= 0.0 {
                self.heading = self.drivetrain.heading(gear, self.state.speed_mps);
            }
            return dt_s;
        }
        if speed_mps != self.heading.speed_mps {
            self.stretch = Stretch::new(self.drivetrain, gear, speed_mps, self.heading.speed_mps);
            return 0.0;
        }
        self.state.gear = match self.heading.then {
            Ending::ShiftUp => gear + 1,
            Ending::ShiftDown => gear - 1,
            Ending::RevLimiter | Ending::ForcesBalance => {
                self.advance(speed_mps, most_s);
                return most_s;
            }
        };
        self.state.shifting_s = self.drivetrain.gearbox.shift_time_s;
        0.0
    }

    #[inline(always)]
    fn advance(&mut self, speed_mps: f64, dt_s: f64) {
        let before = self.state;
        self.state.time_s += dt_s;
        self.state.distance_m += 0.5 * (before.speed_mps + speed_mps) * dt_s;
        self.state.speed_mps = speed_mps;
        let time = |mark_s: &mut Option<f64>, mark: f64, from: f64, to: f64| {
            if mark_s.is_none() && to >= mark {
                *mark_s = Some(before.time_s + dt_s * (mark - from) / (to - from));
            }
        };
        time(&mut self.marks.sixty_mph_s, SIXTY_MPH_MPS, before.speed_mps, speed_mps);
        time(&mut self.marks.hundred_kmh_s, HUNDRED_KMH_MPS, before.speed_mps, speed_mps);
        time(&mut self.marks.quarter_mile_s, QUARTER_MILE_M, before.distance_m, self.state.distance_m);
    }
}
