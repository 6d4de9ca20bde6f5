//! Closed courses: the test circuit and the skidpad.

use glam::DVec2;
use std::sync::LazyLock;

pub const TRACK_WIDTH_M: f64 = 14.0;
const CIRCUIT_SPACING_M: f64 = 3.0;

/// The control points of a B-spline: a long straight, a hairpin, esses and a fast sweeper, run clockwise.
#[rustfmt::skip]
const CIRCUIT_M: [[f64; 2]; 20] = [
    [-60.0, 0.0], [40.0, 0.0], [140.0, 0.0], [300.0, 0.0], [390.0, 0.0], [440.0, 20.0], [435.0, 75.0], [380.0, 90.0],
    [310.0, 75.0], [250.0, 100.0], [255.0, 170.0], [235.0, 240.0], [160.0, 245.0], [120.0, 180.0], [60.0, 150.0],
    [-10.0, 200.0], [-110.0, 230.0], [-200.0, 170.0], [-215.0, 70.0], [-160.0, 0.0],
];

#[derive(Clone, Debug)]
pub struct Course {
    /// The centre line, evenly spaced. The last point leads back to the first.
    points_m: Vec<DVec2>,
    spacing_m: f64,
}

/// A vehicle's place along a course.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From the start, counting on through later laps.
    pub along_m: f64,
    /// To the right of the centre line.
    pub aside_m: f64,
}

impl Progress {
    pub fn is_off_track(&self) -> bool {
        self.aside_m.abs() > 0.5 * TRACK_WIDTH_M
    }
}

impl Course {
    pub fn circuit() -> &'static Self {
        static CIRCUIT: LazyLock<Course> = LazyLock::new(|| {
            let control = |index: usize| DVec2::from(CIRCUIT_M[index % CIRCUIT_M.len()]);
            let fine: Vec<_> = (0..=CIRCUIT_M.len() * 200)
                .map(|step| {
                    let (first, t) = (step / 200, (step % 200) as f64 / 200.0);
                    let (u, edge) = (1.0 - t, |t: f64| 3.0 * t * t * (t - 2.0) + 4.0);
                    (control(first) * u * u * u
                        + control(first + 1) * edge(t)
                        + control(first + 2) * edge(u)
                        + control(first + 3) * t * t * t)
                        / 6.0
                })
                .collect();
            Course::evenly_along(&fine)
        });
        &CIRCUIT
    }

    /// Clockwise from the origin.
    pub fn circle(radius_m: f64) -> Self {
        let point = |step: u32| {
            let (sine, cosine) = libm::sincos(std::f64::consts::TAU * f64::from(step) / 180.0);
            DVec2::new(sine, 1.0 - cosine) * radius_m
        };
        Self { points_m: (0..180).map(point).collect(), spacing_m: point(1).length() }
    }

    fn evenly_along(fine_m: &[DVec2]) -> Self {
        let length_m: f64 = fine_m.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let count = libm::round(length_m / CIRCUIT_SPACING_M);
        let (spacing_m, mut points_m, mut passed_m) = (length_m / count, Vec::new(), 0.0);
        for pair in fine_m.windows(2) {
            let (step_m, due_m) = (pair[0].distance(pair[1]), points_m.len() as f64 * spacing_m);
            if due_m < passed_m + step_m && (points_m.len() as f64) < count {
                points_m.push(pair[0].lerp(pair[1], (due_m - passed_m) / step_m));
            }
            passed_m += step_m;
        }
        Self { points_m, spacing_m }
    }

    pub fn points_m(&self) -> &[DVec2] {
        &self.points_m
    }

    pub fn spacing_m(&self) -> f64 {
        self.spacing_m
    }

    pub fn length_m(&self) -> f64 {
        self.spacing_m * self.points_m.len() as f64
    }

    /// The point at or before a distance, and how far it is from there to the next.
    #[inline]
    pub(super) fn locate(&self, along_m: f64) -> (usize, f64) {
        let position = along_m / self.spacing_m;
        let whole = position.floor();
        ((whole as i32).rem_euclid(self.points_m.len() as i32) as usize, position - whole)
    }

    #[inline]
    fn span(&self, index: usize) -> (DVec2, DVec2) {
        let next = if index + 1 < self.points_m.len() { index + 1 } else { 0 };
        (self.points_m[index], self.points_m[next] - self.points_m[index])
    }

    #[inline]
    pub fn point_at_m(&self, along_m: f64) -> DVec2 {
        let (index, share) = self.locate(along_m);
        let (start, span) = self.span(index);
        start + span * share
    }

    pub fn direction(&self, index: usize) -> DVec2 {
        self.span(index).1.normalize()
    }

    pub(super) fn curvature_per_m(&self, index: usize) -> f64 {
        let before = (index + self.points_m.len() - 1) % self.points_m.len();
        (self.span(before).1.perp_dot(self.span(index).1) / (self.spacing_m * self.spacing_m * self.spacing_m)).abs()
    }

    /// Moves on from the last place, so that a short cut across the infield gains nothing.
    #[inline]
    pub fn follow(&self, last: Progress, position_m: DVec2) -> Progress {
        let (index, share) = self.locate(last.along_m);
        let (start, span) = self.span(index);
        let (offset_m, direction) = (position_m - start - span * share, span / self.spacing_m);
        let gained_m = offset_m.dot(direction).clamp(-2.0 * self.spacing_m, 2.0 * self.spacing_m);
        Progress { along_m: last.along_m + gained_m, aside_m: direction.perp_dot(offset_m) }
    }
}
