//! The game's mapping from a vehicle's tuning to a Chaos set-up.

use super::{
    Body, Differential, Drivetrain, Effective, Gearbox, HALF_AIR_KG_PER_M3, MOST_GEARS, TorqueCurve, Traction,
};

impl Effective<'_> {
    pub fn idle_rpm(&self) -> f64 {
        let usual = if self.base.manual_choke { self.rules.choke_idle_rpm } else { self.rules.idle_rpm };
        self.base.idle_rpm.unwrap_or(usual).min(self.base.max_rpm)
    }

    /// The game's ladder and shift points, except where the vehicle overrides them.
    pub fn gearbox(&self) -> Gearbox {
        let (base, rules) = (self.base, self.rules);
        let count = (base.forward_gears.0 as usize).clamp(1, MOST_GEARS);
        let overrides = base.gear_ratios.as_deref().unwrap_or_default();
        let ratio =
            |gear: usize| overrides.get(gear).copied().flatten().unwrap_or_else(|| rules.ladder_ratio(gear, count));
        let shift_up_rpm = base.shift_up_rpm.unwrap_or(rules.shift_up_share * base.max_rpm);
        let lowest_landing = (1..count).fold(1.0, |lowest, gear| (ratio(gear) / ratio(gear - 1)).min(lowest));
        let shift_down_rpm = base.shift_down_rpm.unwrap_or(rules.shift_down_share * lowest_landing * shift_up_rpm);
        let usual_shift_s = if base.manual_choke { rules.choke_shift_time_s } else { rules.shift_time_s };
        Gearbox::new((0..count).map(ratio), shift_up_rpm, shift_down_rpm, base.shift_time_s.unwrap_or(usual_shift_s))
    }

    pub fn differential(&self) -> Differential {
        self.base.differential.unwrap_or(if self.base.body == Body::Motorcycle {
            Differential::Rear
        } else {
            Differential::All
        })
    }

    pub fn drives_front_wheels(&self) -> bool {
        self.differential() == Differential::All
    }

    pub fn drivetrain(&self) -> Drivetrain {
        let (base, rules) = (self.base, self.rules);
        let air_n_per_mps2 = HALF_AIR_KG_PER_M3 * base.width_m * base.height_m;
        let downforce = if base.body == Body::SportsCar { rules.sports_downforce } else { rules.downforce };
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let frictions = self.frictions();
        let traction = if self.drives_front_wheels() {
            Traction { friction: mean(&frictions), driven_load_share: 1.0, weight_transfer: 0.0 }
        } else {
            let weight_transfer = self.centre_of_gravity_m() / base.wheelbase_m;
            Traction { friction: mean(&frictions[2..]), driven_load_share: 0.5, weight_transfer }
        };
        Drivetrain {
            curve: TorqueCurve::from_keys(&base.torque_curve, self.peak_torque_nm(), base.max_rpm).as_chaos_reads_it(),
            gearbox: self.gearbox(),
            launch_rpm: self.idle_rpm(),
            max_rpm: base.max_rpm,
            rad_per_m: base.final_drive / base.wheel_radius_m,
            efficiency: rules.efficiency,
            mass_kg: base.mass_kg,
            wheel_inertia_kg: 0.0,
            engine_inertia_kg_m2: 0.0,
            rolling_resistance: mean(&self.rolling_resistances()),
            drag_n_per_mps2: air_n_per_mps2 * self.drag_coefficient(),
            downforce_n_per_mps2: air_n_per_mps2 * downforce,
            thrust_per_load: traction.thrust_per_load(),
        }
    }
}
