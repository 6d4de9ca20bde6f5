use super::{MOST_GEARS, Vehicle, VehicleRules};

/// The ladder and its shift points: the game's, except where the vehicle overrides them.
#[derive(Clone, Debug, PartialEq)]
pub struct Gearbox {
    ratios: [f64; MOST_GEARS],
    count: usize,
    pub shift_up_rpm: f64,
    pub shift_down_rpm: f64,
    pub shift_time_s: f64,
}

impl Gearbox {
    pub fn new(vehicle: &Vehicle, rules: &VehicleRules) -> Self {
        let count = (vehicle.forward_gears.0 as usize).clamp(1, MOST_GEARS);
        let overrides = vehicle.gear_ratios.as_deref().unwrap_or_default();
        let ratios: [f64; MOST_GEARS] = std::array::from_fn(|gear| {
            overrides.get(gear).copied().flatten().unwrap_or_else(|| rules.ladder_ratio(gear, count))
        });
        let shift_up_rpm = vehicle.shift_up_rpm.unwrap_or(rules.shift_up_share * vehicle.max_rpm);
        let lowest_landing = ratios[..count].windows(2).fold(1.0, |lowest, pair| (pair[1] / pair[0]).min(lowest));
        Self {
            ratios,
            count,
            shift_up_rpm,
            shift_down_rpm: vehicle.shift_down_rpm.unwrap_or(rules.shift_down_share * lowest_landing * shift_up_rpm),
            shift_time_s: rules.shift_time_s_of(vehicle),
        }
    }

    pub fn ratios(&self) -> &[f64] {
        &self.ratios[..self.count]
    }
}
