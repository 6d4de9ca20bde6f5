//! What gives empty space its depth.

use super::Scene;
use egui::Color32;
use glam::Vec3;
use shakedown_sim::hash::StateHash;

const STARS: u64 = 1400;
const STAR_DISTANCE: f32 = 80.0;
const GRID_SQUARES_EACH_WAY: i16 = 10;
const GRID_SQUARE: f32 = 0.25;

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

    /// A level grid that fades out towards its edge.
    pub(crate) fn grid(&mut self, height: f32, colour: Color32) {
        let squares = GRID_SQUARES_EACH_WAY;
        let corner = |x: i16, y: i16| Vec3::new(f32::from(x) * GRID_SQUARE, f32::from(y) * GRID_SQUARE, height);
        for across in -squares..=squares {
            for along in -squares..squares {
                let strength = 1.0 - f32::from(across).hypot(f32::from(along) + 0.5) / f32::from(squares);
                if strength > 0.0 {
                    self.line(corner(along, across), corner(along + 1, across), 1.0, colour.gamma_multiply(strength));
                    self.line(corner(across, along), corner(across, along + 1), 1.0, colour.gamma_multiply(strength));
                }
            }
        }
    }
}
