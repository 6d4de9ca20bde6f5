//! One-click changes to a vehicle's gearing.

use super::launch::measure;
use crate::document::{Edit, Owner};
use crate::quantity::round_to_digits;
use serde_json::Value;
use shakedown_sim::vehicle::{Effective, LONGEST_LAUNCH_S, Limit, Vehicle, geometric_ladder};

shakedown_sim::choices! {
    pub enum Ladder {
        Linear = "linear" => "Linear",
        Geometric = "geometric" => "Geometric",
        Custom = "custom" => "Custom",
    }
}

impl Ladder {
    pub fn of(effective: &Effective) -> Self {
        let gearbox = effective.gearbox();
        let is_near = |(ratio, even): (&f64, f64)| (ratio / even - 1.0).abs() < 0.002;
        if effective.base.gear_ratios.iter().flatten().take(gearbox.ratios().len()).all(Option::is_none) {
            Self::Linear
        } else if gearbox.ratios().len() > 2
            && gearbox.ratios().iter().zip(geometric_ladder(gearbox.ratios())).all(is_near)
        {
            Self::Geometric
        } else {
            Self::Custom
        }
    }

    /// Linear is the game's own. Geometric keeps the present ends, and Custom pins the present ratios.
    pub fn edit(self, owner: &Owner, effective: &Effective) -> Edit {
        let gearbox = effective.gearbox();
        let pinned = |ratios: &[f64]| ratios.iter().map(|&ratio| round_to_digits(ratio, 4)).collect();
        let ratios = match self {
            Self::Linear => Value::Null,
            Self::Geometric => pinned(&geometric_ladder(gearbox.ratios())),
            Self::Custom => pinned(gearbox.ratios()),
        };
        owner.set("gear_ratios", ratios)
    }
}

/// The upshift point with the least sum of 0–60 and quarter mile, among those that keep the best top speed.
/// The downshift point goes back to being derived from it, so that the gearbox cannot hunt.
pub fn best_shift_points(owner: &Owner, effective: &Effective) -> [Edit; 2] {
    let mut trial = Vehicle { shift_down_rpm: None, ..effective.base.clone() };
    let tried: Vec<_> = (50..=100)
        .map(|percent| {
            let rpm = libm::floor(effective.base.max_rpm * f64::from(percent) / 100.0);
            trial.shift_up_rpm = Some(rpm);
            (rpm, measure(&Effective { base: &trial, ..*effective }.drivetrain(), 0.0, None).metrics)
        })
        .collect();
    let best_kmh = tried.iter().map(|(_, metrics)| metrics.top_speed_kmh).fold(0.0, f64::max);
    let sound = tried
        .iter()
        .filter(|(_, metrics)| metrics.top_speed_kmh >= 0.995 * best_kmh && metrics.top_speed_limit != Limit::Hunting);
    let timed = sound.map(|(rpm, metrics)| {
        (*rpm, [metrics.zero_to_60mph_s, metrics.quarter_mile_s].map(|mark_s| mark_s.unwrap_or(LONGEST_LAUNCH_S)))
    });
    let best = timed.rev().min_by(|(_, a), (_, b)| (a[0] + a[1]).total_cmp(&(b[0] + b[1])));
    [owner.set("shift_up_rpm", best.map(|(rpm, _)| rpm)), owner.set("shift_down_rpm", Value::Null)]
}
