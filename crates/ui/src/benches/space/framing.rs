//! Which part of space the scene holds. Positions are taken from its centre in `f64` and only then narrowed, so
//! the view is as steady at 1 AU as at 1 m.

use glam::{DVec3, Vec3};

/// Nothing is drawn farther out than this many radii.
const REACH: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub(in crate::benches) struct Framing {
    pub centre_m: DVec3,
    pub radius_m: f64,
    /// The frame of reference moves with this, so that a moving target can stand still.
    pub velocity_mps: DVec3,
}

impl Framing {
    pub fn around(points_m: impl Iterator<Item = DVec3>) -> Self {
        let (low, high) =
            points_m.fold((DVec3::MAX, DVec3::MIN), |(low, high), point| (low.min(point), high.max(point)));
        // The view is wider than it is tall or deep.
        let radius_m = (0.5 * (high - low) * DVec3::new(1.0, 1.6, 2.2)).length().max(1.0);
        Self { centre_m: 0.5 * (low + high), radius_m, velocity_mps: DVec3::ZERO }
    }

    fn scaled(&self, position_m: DVec3, time_s: f64) -> DVec3 {
        (position_m - self.velocity_mps * time_s - self.centre_m) / self.radius_m
    }

    /// Nothing for a point that is out of reach.
    pub fn place(&self, position_m: DVec3, time_s: f64) -> Option<Vec3> {
        Some(self.scaled(position_m, time_s)).filter(|place| place.length_squared() < REACH * REACH).map(DVec3::as_vec3)
    }

    pub fn position_m(&self, place: Vec3, time_s: f64) -> DVec3 {
        self.centre_m + place.as_dvec3() * self.radius_m + self.velocity_mps * time_s
    }

    /// The part of a line that is within reach. Each end is a position and its time.
    pub fn place_line(&self, ends: [(DVec3, f64); 2]) -> Option<[Vec3; 2]> {
        let [from, to] = ends.map(|(position_m, time_s)| self.scaled(position_m, time_s));
        if from.length_squared().max(to.length_squared()) < REACH * REACH {
            return Some([from.as_vec3(), to.as_vec3()]);
        }
        // Measured from the nearer end, whose digits are the ones that count.
        let (near, far) = if from.length_squared() < to.length_squared() { (from, to) } else { (to, from) };
        let (along, length) = (far - near).normalize_and_length();
        let closest = -near.dot(along);
        let half_chord = (REACH * REACH - (near + along * closest).length_squared()).sqrt();
        let (enters, leaves) = ((closest - half_chord).max(0.0), (closest + half_chord).min(length));
        (half_chord > 0.0 && enters < leaves)
            .then(|| [enters, leaves].map(|distance| (near + along * distance).as_vec3()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_millimetre_shows_at_1_au_and_a_line_through_the_view_is_cut_to_it() {
        let centre_m = DVec3::new(1.5e11, -4e10, 0.0);
        let framing = Framing { centre_m, radius_m: 1.0, velocity_mps: DVec3::ZERO };
        assert!((framing.place(centre_m + DVec3::X * 0.001, 0.0).unwrap().x - 0.001).abs() < 5e-5);
        let through = [-1e9, 1e9].map(|x| (centre_m + DVec3::new(x, 0.5, 0.0), 0.0));
        assert!(
            framing
                .place_line(through)
                .unwrap()
                .iter()
                .all(|end| (end.length() - 40.0).abs() < 1e-3 && (end.y - 0.5).abs() < 1e-4)
        );
        assert_eq!(framing.place_line([-1e9, 1e9].map(|x| (centre_m + DVec3::new(x, 50.0, 0.0), 0.0))), None);
    }
}
