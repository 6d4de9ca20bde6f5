//! The steady state that the gearbox really gets to, from the force balance.

use super::Drivetrain;
use super::heading::Ending;

crate::choices! {
    pub enum Limit {
        Drag = "drag" => "drag",
        Grip = "grip" => "grip",
        RevLimiter = "rev_limiter" => "max revs",
        Hunting = "hunting" => "gear hunting",
        NoDrive = "no_drive" => "having no drive",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TopSpeed {
    pub speed_mps: f64,
    /// The gear that holds it, or the lower of two that the gearbox hunts between.
    pub gear: usize,
    pub limit: Limit,
    /// Higher than `speed_mps` when the last upshift is into a gear too tall to hold the speed.
    pub fastest_on_the_way_mps: f64,
}

impl TopSpeed {
    pub fn of(drivetrain: &Drivetrain) -> Self {
        let (mut gear, mut entry_mps, mut shifted_at_mps, mut fastest_mps) = (0, 0.0, 0.0, 0.0_f64);
        loop {
            let heading = drivetrain.heading(gear, entry_mps);
            let speed_mps = heading.speed_mps;
            fastest_mps = fastest_mps.max(speed_mps);
            let limit = match heading.then {
                Ending::ShiftUp => {
                    (gear, shifted_at_mps) = (gear + 1, speed_mps);
                    entry_mps = drivetrain.coasted_mps(speed_mps, drivetrain.gearbox.shift_time_s);
                    continue;
                }
                Ending::ShiftDown => {
                    return Self {
                        speed_mps: shifted_at_mps,
                        gear: gear - 1,
                        limit: Limit::Hunting,
                        fastest_on_the_way_mps: fastest_mps,
                    };
                }
                Ending::RevLimiter => Limit::RevLimiter,
                Ending::ForcesBalance if speed_mps == 0.0 => Limit::NoDrive,
                Ending::ForcesBalance if drivetrain.grip_n(speed_mps) < drivetrain.engine_force_n(gear, speed_mps) => {
                    Limit::Grip
                }
                Ending::ForcesBalance => Limit::Drag,
            };
            return Self { speed_mps, gear, limit, fastest_on_the_way_mps: fastest_mps };
        }
    }
}
