//! What gives empty space its depth.

use super::Scene;
use egui::Color32;
use glam::Vec3;
use shakedown_sim::hash::StateHash;

const STARS: u64 = 1400;
const STAR_DISTANCE: f32 = 80.0;
const GRID_REACH: f32 = 2.5;

impl Scene {
    pub(crate) fn stars(&mut self) {
        for star in 0..STARS {
            let share = |salt: u64| {
                (StateHash::default().whole(star).whole(salt).whole(star * salt).bits() >> 40) as f32 / (1 << 24) as f32
            };
            let (height, (sine, cosine)) = (2.0 * share(1) - 1.0, (std::f32::consts::TAU * share(2)).sin_cos());
            let round = (1.0 - height * height).sqrt();
            let at = self.eye + Vec3::new(round * cosine, round * sine, height) * STAR_DISTANCE;
            let brightness = share(3) * share(3);
            self.line(at, at, 1.0 + 1.2 * brightness, Color32::WHITE.gamma_multiply(0.15 + 0.6 * brightness));
        }
    }

    /// A level grid with a corner at `corner`, which fades out away from the middle.
    pub(crate) fn grid(&mut self, corner: Vec3, square: f32, colour: Color32) {
        let squares = (GRID_REACH / square).min(20.0) as i16 + 1;
        for (x, y) in (-squares..=squares).flat_map(|x| (-squares..=squares).map(move |y| (x, y))) {
            let from = corner + Vec3::new(f32::from(x), f32::from(y), 0.0) * square;
            for to in [from + Vec3::X * square, from + Vec3::Y * square] {
                let strength = 1.0 - from.midpoint(to).truncate().length() / GRID_REACH;
                if strength > 0.0 {
                    self.line(from, to, 1.0, colour.gamma_multiply(strength));
                }
            }
        }
    }
}
