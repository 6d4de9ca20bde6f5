//! Vehicles from the side, as convex pieces in hundredths of their length: X from tail to nose, Y up.

use crate::theme::Palette;
use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use shakedown_sim::vehicle::{Body, Domain, Vehicle};

type Piece = &'static [[u8; 2]];

struct Outline {
    body: &'static [Piece],
    windows: &'static [Piece],
    /// X and radius.
    wheels: &'static [[u8; 2]],
}

fn outline(vehicle: &Vehicle) -> Outline {
    match (vehicle.body, vehicle.domain) {
        (Body::SportsCar, _) => Outline {
            body: &[
                &[[2, 5], [0, 15], [4, 19], [70, 19], [96, 14], [100, 9], [99, 5]],
                &[[10, 18], [34, 28], [52, 28], [72, 18]],
            ],
            windows: &[&[[26, 20], [36, 26], [51, 26], [63, 20]]],
            wheels: &[[20, 8], [80, 8]],
        },
        (Body::Car, Domain::Thirties | Domain::Forties) => Outline {
            body: &[
                &[[0, 7], [2, 16], [12, 23], [88, 23], [98, 19], [100, 7]],
                &[[12, 22], [22, 33], [32, 36], [54, 36], [66, 22]],
            ],
            windows: &[&[[22, 24], [27, 32], [39, 33], [39, 24]], &[[42, 24], [42, 33], [53, 33], [60, 24]]],
            wheels: &[[22, 8], [81, 8]],
        },
        (Body::Car, _) => Outline {
            body: &[&[[1, 6], [0, 19], [70, 21], [99, 18], [100, 6]], &[[16, 19], [30, 31], [55, 31], [69, 19]]],
            windows: &[&[[25, 21], [32, 29], [42, 29], [42, 21]], &[[44, 21], [44, 29], [54, 29], [63, 21]]],
            wheels: &[[21, 8], [80, 8]],
        },
        (Body::Motorcycle, _) => Outline {
            body: &[
                &[[46, 22], [60, 8], [78, 8], [88, 22], [82, 27]],
                &[[56, 22], [60, 33], [68, 36], [80, 26]],
                &[[68, 35], [70, 40], [76, 39], [75, 33]],
            ],
            windows: &[],
            wheels: &[[50, 9], [91, 9]],
        },
        (Body::Wagon, _) => Outline {
            body: &[
                &[[4, 13], [0, 24], [3, 36], [38, 36], [42, 24], [38, 13]],
                &[[40, 17], [40, 19], [64, 20], [64, 18]],
                &[[60, 16], [59, 23], [63, 26], [86, 26], [88, 17]],
                &[[80, 25], [90, 36], [94, 35], [88, 20]],
                &[[90, 36], [100, 29], [98, 27], [90, 31]],
                &[[60, 18], [57, 0], [60, 0], [66, 18]],
                &[[82, 18], [86, 0], [89, 0], [87, 18]],
            ],
            windows: &[&[[9, 24], [9, 32], [18, 32], [18, 24]], &[[23, 24], [23, 32], [32, 32], [32, 24]]],
            wheels: &[[10, 10], [35, 8]],
        },
    }
}

/// `nose` is on the ground under the front of the vehicle.
pub(super) fn draw(
    painter: &Painter,
    palette: &Palette,
    vehicle: &Vehicle,
    nose: Pos2,
    length: f32,
    colour: Color32,
    distance_m: f64,
) {
    let (Outline { body, windows, wheels }, unit) = (outline(vehicle), length / 100.0);
    let place = |[x, y]: [u8; 2]| nose + vec2(f32::from(x) - 100.0, -f32::from(y)) * unit;
    for (pieces, fill) in [(body, colour), (windows, colour.lerp_to_gamma(palette.page, 0.7))] {
        painter.extend(
            pieces
                .iter()
                .map(|piece| Shape::convex_polygon(piece.iter().copied().map(place).collect(), fill, Stroke::NONE)),
        );
    }
    let spoke = Vec2::angled((distance_m * 0.25 % std::f64::consts::TAU) as f32);
    for &wheel in wheels {
        let (centre, radius) = (place(wheel), f32::from(wheel[1]) * unit);
        painter.circle(centre, radius - 0.75, palette.page, Stroke::new(1.5, colour));
        painter.line_segment([centre - spoke * 0.5 * radius, centre + spoke * 0.5 * radius], Stroke::new(1.2, colour));
    }
}
