//! One attempt: Newton steps where the figures have a slope, scans where they have none, and then back towards home.

use super::projection::{Slab, dot, nearest};
use super::space::{Coordinate, Goal};
use super::{Solution, Solve};
use crate::quantity::round_to_digits;
use crate::tools::study::Rig;
use shakedown_sim::random::Random;

const MOST_RUNS: usize = 600;
const MOST_STEPS: usize = 25;
/// A slope is taken over the first of these that shows one, which gets across plateaus.
const SLOPE_SPANS: [f64; 3] = [0.01, 0.08, 0.4];
const LONGEST_STEP: f64 = 1.5;
const SCAN: [f64; 9] = [0.04, 0.1, 0.2, 0.35, 0.6, 1.0, 2.0, 4.0, 12.0];

#[derive(Clone)]
struct Point {
    at: Vec<f64>,
    values: Vec<f64>,
    figures: Vec<Option<f64>>,
    miss: f64,
    is_met: bool,
}

impl Point {
    fn change(&self) -> f64 {
        dot(&self.at, &self.at)
    }

    fn beats(&self, other: &Self) -> bool {
        if other.is_met {
            self.is_met && self.change() < 0.995 * other.change()
        } else {
            self.is_met || self.miss < 0.999 * other.miss
        }
    }

    fn or_better(self, other: Self) -> Self {
        if other.beats(&self) { other } else { self }
    }
}

pub(super) struct Search<'a, 'b> {
    rig: &'a mut Rig<'b>,
    coordinates: Vec<Coordinate>,
    goals: Vec<Goal>,
    before: Vec<Option<f64>>,
    moved: Vec<bool>,
    runs: usize,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(solve: &Solve, rig: &'a mut Rig<'b>) -> Self {
        let before = rig.at(&Vec::from_iter(solve.study.tunables.iter().map(|tunable| tunable.value)));
        let goals = solve.goals.iter().zip(&before).map(|(&bounds, &now)| Goal::new(bounds, now)).collect();
        let coordinates = solve.study.tunables.iter().map(Coordinate::new).collect();
        Self { rig, coordinates, goals, moved: vec![false; before.len()], before, runs: 0 }
    }

    pub fn run(mut self, attempt: usize) -> Solution {
        let home = self.try_at(&vec![0.0; self.coordinates.len()]);
        let (mut best, mut random) = (home.clone(), Random::new(1, attempt as u32));
        for round in 0..if home.at.is_empty() { 0 } else { MOST_STEPS } {
            if best.is_met || self.runs >= MOST_RUNS {
                break;
            }
            let start = match (attempt, round) {
                (0, 0) => home.clone(),
                (0, 1..3) | (1, 0..2) => self.scanned(&best),
                _ => {
                    let reach = 0.3 + 0.1 * round as f64;
                    self.try_at(&Vec::from_iter(home.at.iter().map(|_| reach * random.signed())))
                }
            };
            best = best.or_better(self.descended(start));
        }
        if best.is_met && best.change() > 0.0 {
            self.runs = 0;
            best = self.descended(best);
            best = self.without_needless_moves(best);
        }
        best = self.tidied(best);
        let figures = self.before.iter().zip(&best.figures).map(|(&before, &after)| [before, after]).collect();
        let cost = if best.is_met { best.change() } else { best.miss };
        Solution { values: best.values, figures, is_met: best.is_met, cost, moved: self.moved }
    }

    fn try_at(&mut self, at: &[f64]) -> Point {
        self.try_values(self.coordinates.iter().zip(at).map(|(coordinate, &at)| coordinate.value(at)).collect())
    }

    fn try_values(&mut self, values: Vec<f64>) -> Point {
        let figures = self.rig.at(&values);
        self.runs += 1;
        for ((moved, figure), before) in self.moved.iter_mut().zip(&figures).zip(&self.before) {
            *moved |= figure.is_some() && figure != before;
        }
        let misses: Vec<_> = self.goals.iter().zip(&figures).map(|(goal, &figure)| goal.miss(figure)).collect();
        Point {
            at: self.coordinates.iter().zip(&values).map(|(coordinate, &value)| coordinate.of(value)).collect(),
            is_met: self.goals.iter().zip(&figures).all(|(goal, &figure)| goal.bounds.hold(figure)),
            miss: dot(&misses, &misses),
            values,
            figures,
        }
    }

    fn moving(&mut self, from: &Point, index: usize, to: f64) -> Point {
        let mut values = from.values.clone();
        values[index] = self.coordinates[index].value(to);
        self.try_values(values)
    }

    /// Steps on while that helps: towards the goals until they are met, and then along them towards home.
    fn descended(&mut self, mut point: Point) -> Point {
        for _ in 0..MOST_STEPS {
            if self.runs >= MOST_RUNS {
                break;
            }
            let slopes: Vec<_> = (0..point.at.len()).map(|index| self.slopes(&point, index)).collect();
            let ways = [(true, false), (true, true), (false, false), (false, true)]
                .into_iter()
                .filter(|way| way.0 || !point.is_met);
            let better = ways
                .into_iter()
                .find_map(|(from_home, holds_wholes)| self.step(&point, &slopes, from_home, holds_wholes));
            let Some(better) = better else { break };
            point = better;
        }
        point
    }

    /// Of each goal's level, along one coordinate.
    fn slopes(&mut self, point: &Point, index: usize) -> Vec<f64> {
        let coordinate = &self.coordinates[index];
        let least =
            if coordinate.scale.whole { coordinate.of(point.values[index] + 1.0) - point.at[index] } else { 0.0 };
        for span in SLOPE_SPANS.into_iter().flat_map(|span| [span.max(least), -span.max(1.5 * least)]) {
            let other = self.moving(point, index, point.at[index] + span);
            let run = other.at[index] - point.at[index];
            let slope = |(at, goal): (usize, &Goal)| {
                Some((goal.level(other.figures[at]?) - goal.level(point.figures[at]?)) / run)
            };
            let slopes: Vec<_> = self
                .goals
                .iter()
                .enumerate()
                .map(|goal| slope(goal).filter(|slope| slope.is_finite()).unwrap_or(0.0))
                .collect();
            if slopes.iter().any(|slope| slope.abs() > 1e-7) {
                return slopes;
            }
        }
        vec![0.0; self.goals.len()]
    }

    /// The point nearest to home, or to `point`, where the goals would be met if the slopes held.
    fn aimed(&self, point: &Point, slopes: &[Vec<f64>], from_home: bool, holds_wholes: bool) -> Vec<f64> {
        let goals = self.goals.iter().enumerate().filter_map(|(at, goal)| {
            let normal: Vec<_> = slopes.iter().map(|slopes| slopes[at]).collect();
            let shift = dot(&normal, &point.at) - goal.level(point.figures[at]?);
            Some(Slab { normal, range: goal.aim.map(|end| end + shift) })
        });
        let limits = self.coordinates.iter().zip(&point.at).enumerate().map(|(index, (coordinate, &at))| Slab {
            normal: (0..point.at.len()).map(|other| f64::from(other == index)).collect(),
            range: if holds_wholes && coordinate.scale.whole { [at; 2] } else { coordinate.range },
        });
        nearest(
            if from_home { vec![0.0; point.at.len()] } else { point.at.clone() },
            &goals.chain(limits).collect::<Vec<_>>(),
        )
    }

    fn step(&mut self, point: &Point, slopes: &[Vec<f64>], from_home: bool, holds_wholes: bool) -> Option<Point> {
        if holds_wholes && !self.coordinates.iter().any(|coordinate| coordinate.scale.whole) {
            return None;
        }
        let aim = self.aimed(point, slopes, from_home, holds_wholes);
        let length = aim.iter().zip(&point.at).fold(0.0, |most, (aim, at)| (aim - at).abs().max(most));
        [1.0, 0.5, 0.25, 0.08].into_iter().filter(|_| length > 1e-9).find_map(|share| {
            let share = share * (LONGEST_STEP / length).min(1.0);
            let mut next =
                self.try_at(&Vec::from_iter(point.at.iter().zip(&aim).map(|(at, aim)| at + share * (aim - at))));
            // The goals curve, and a whole number is rounded, so a step lands beside them.
            if !next.is_met && !next.beats(point) {
                let aim = self.aimed(&next, slopes, false, true);
                next = self.try_at(&aim);
            }
            next.beats(point).then_some(next)
        })
    }

    /// The best of each tunable alone, far and near, with a halving wherever the worst figure changes sides.
    fn scanned(&mut self, from: &Point) -> Point {
        let misses: Vec<_> =
            self.goals.iter().zip(&from.figures).map(|(goal, &figure)| goal.miss(figure).abs()).collect();
        let worst = (0..misses.len()).max_by(|&a, &b| misses[a].total_cmp(&misses[b])).unwrap_or(0);
        let is_over = |search: &Self, point: &Point| search.goals[worst].miss(point.figures[worst]) > 0.0;
        let mut best = from.clone();
        for (index, sign) in (0..from.at.len()).flat_map(|index| [(index, 1.0), (index, -1.0)]) {
            let mut near = from.clone();
            for reach in SCAN {
                let mut far = self.moving(from, index, from.at[index] + sign * reach);
                for _ in 0..if is_over(self, &near) == is_over(self, &far) { 0 } else { 14 } {
                    best = best.or_better(far.clone());
                    let middle = self.moving(from, index, 0.5 * (near.at[index] + far.at[index]));
                    if far.is_met {
                        break;
                    } else if is_over(self, &middle) == is_over(self, &near) && !middle.is_met {
                        near = middle;
                    } else {
                        far = middle;
                    }
                }
                best = best.or_better(far.clone());
                if far.is_met || self.runs >= MOST_RUNS {
                    break;
                }
                near = far;
            }
        }
        best
    }

    /// Each tunable goes home if it can, or else as near as the goals allow.
    fn without_needless_moves(&mut self, mut point: Point) -> Point {
        for index in 0..point.at.len() {
            let mut too_near = 0.0;
            for halving in 0..if point.at[index] == 0.0 { 0 } else { 7 } {
                let to = if halving == 0 { 0.0 } else { 0.5 * (too_near + point.at[index]) };
                let nearer = self.moving(&point, index, to);
                if nearer.is_met && (to == 0.0 || nearer.miss <= point.miss) {
                    point = nearer;
                } else {
                    too_near = to;
                }
                if point.at[index] == 0.0 {
                    break;
                }
            }
        }
        point
    }

    /// With as few digits as will do.
    fn tidied(&mut self, mut point: Point) -> Point {
        for index in 0..point.at.len() {
            for digits in 3..if point.at[index] == 0.0 { 0 } else { 10 } {
                let mut values = point.values.clone();
                values[index] = round_to_digits(values[index], digits);
                let tidy = self.try_values(values);
                if tidy.is_met || (!point.is_met && tidy.miss <= 1.01 * point.miss) {
                    point = tidy;
                    break;
                }
            }
        }
        point
    }
}
