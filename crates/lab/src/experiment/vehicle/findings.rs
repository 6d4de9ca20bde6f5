//! What a launch says about a vehicle's gearing.

use super::body_shop::knocked_out;
use super::fleet::Claim;
use super::launch::Metrics;
use crate::catalog::CatalogId;
use crate::document::{Edit, Owner};
use crate::experiment::{Context, Finding};
use crate::quantity::{digits, ordinal};
use serde_json::Value;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Body, Drivetrain, Effective, Limit, MOST_GEARS, TopSpeed, Vehicle};

const WIDE_REV_DROP: f64 = 0.5;

pub(super) struct Review<'a> {
    pub context: &'a Context<'a>,
    pub id: &'a str,
    pub effective: &'a Effective<'a>,
    pub drivetrain: &'a Drivetrain,
    pub top_speed: TopSpeed,
    pub metrics: Metrics,
}

impl Review<'_> {
    pub fn findings(&self) -> Vec<Finding> {
        if let Some(finding) = knocked_out(self.effective, self.id) {
            return vec![finding];
        }
        let faults =
            [self.idle_fault(), self.gearbox_fault(), self.ladder_fault(), self.sprint_claim(), self.top_speed_claim()];
        let notes = [self.top_speed_limit(), self.wheelspin(), self.modifications(), not_modelled(self.effective.base)];
        faults.into_iter().chain(notes).flatten().collect()
    }

    fn set(&self, path: &str, value: impl Into<Value>) -> Edit {
        Owner::entry(CatalogId::Vehicles, self.id).set(path, value)
    }

    fn rpm(&self, rpm: f64) -> String {
        self.context.show(rpm, Unit::Rpm)
    }

    fn idle_fault(&self) -> Option<Finding> {
        (self.effective.idle_rpm() >= self.drivetrain.max_rpm).then(|| {
            let detail = format!("The engine can only turn at {}.", self.rpm(self.drivetrain.max_rpm));
            Finding::warning("idle_at_max_revs", "Idle is not below max revs", detail)
        })
    }

    fn gearbox_fault(&self) -> Option<Finding> {
        let (gearbox, gear) = (&self.drivetrain.gearbox, self.top_speed.gear);
        let ratios = gearbox.ratios();
        if self.top_speed.limit == Limit::NoDrive {
            let cause = if self.drivetrain.engine_force_n(0, 0.0) > 0.0 {
                "What gets to the road is less than the drag of its flat tyres."
            } else {
                "The engine has no torque at idle, and there is no clutch to slip."
            };
            return Some(Finding::warning("no_drive", "It never moves", cause));
        }
        let next_ratio = ratios.get(gear + 1)?;
        Some(if self.top_speed.limit == Limit::Hunting {
            let detail = format!(
                "The upshift lands at {}, and once the shift is over the revs are below the {} downshift point.",
                self.rpm(gearbox.shift_up_rpm[gear] * next_ratio / ratios[gear]),
                self.rpm(gearbox.shift_down_rpm),
            );
            let finding =
                Finding::warning("hunts", format!("Hunts between {} and {}", ordinal(gear), ordinal(gear + 1)), detail);
            match self.effective.base.shift_down_rpm {
                Some(_) => finding.fixed_by("Derive the downshift point", [self.set("shift_down_rpm", Value::Null)]),
                None => finding,
            }
        } else if gearbox.shift_up_rpm[gear] > self.drivetrain.max_rpm {
            let (shift, most) = (self.rpm(gearbox.shift_up_rpm[gear]), self.rpm(self.drivetrain.max_rpm));
            Finding::warning(
                "never_shifts",
                "Never shifts",
                format!("The upshift is at {shift}, but drive is cut at {most}."),
            )
            .fixed_by("Derive the upshift point", [self.set("shift_up_rpm", Value::Null)])
        } else {
            let detail = format!(
                "It settles in {} gear at {}, short of the {} upshift.",
                ordinal(gear),
                self.rpm(self.drivetrain.rpm(gear, self.top_speed.speed_mps)),
                self.rpm(gearbox.shift_up_rpm[gear]),
            );
            Finding::warning("gear_unused", format!("{} gear is never used", ordinal(gear + 1)), detail)
        })
    }

    fn ladder_fault(&self) -> Option<Finding> {
        let gearbox = &self.drivetrain.gearbox;
        let steps = || gearbox.ratios().windows(2).map(|pair| pair[1] / pair[0]).enumerate();
        if let Some(finding) = ladder_out_of_order(gearbox.ratios()) {
            return Some(match self.effective.base.gear_ratios {
                Some(_) => finding.fixed_by("Use the game’s ladder", [self.set("gear_ratios", Value::Null)]),
                None => finding,
            });
        }
        let (gear, step) =
            steps().min_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, step)| 1.0 - step > WIDE_REV_DROP)?;
        let title = format!("Revs drop {:.0}% into {}", 100.0 * (1.0 - step), ordinal(gear + 1));
        let lands = format!(
            "The engine lands at {}.",
            self.rpm((gearbox.shift_up_rpm[gear] * step).max(self.effective.idle_rpm()))
        );
        let count = gearbox.ratios().len();
        Some(if self.effective.base.gear_ratios.is_none() && count < MOST_GEARS {
            Finding::warning(
                "wide_gap",
                title,
                format!("{lands} The game spaces its ratios evenly, which puts the widest gap last."),
            )
            .fixed_by(format!("Try {} gears", count + 1), [self.set("forward_gears", count + 1)])
        } else {
            Finding::warning("wide_gap", title, lands)
        })
    }

    fn wheelspin(&self) -> Option<Finding> {
        let drivetrain = self.drivetrain;
        let speeds = drivetrain.bends_mps(0);
        let demands = speeds.map(|speed_mps| drivetrain.engine_force_n(0, speed_mps) / drivetrain.grip_n(speed_mps));
        let excess = demands.fold(0.0, f64::max) - 1.0;
        (excess >= 0.005).then(|| {
            let asks = if excess < 1.0 {
                format!("{:.0}% more than", 100.0 * excess)
            } else {
                format!("{} times what", digits(1.0 + excess, 2))
            };
            let detail =
                format!("The engine asks up to {asks} the tyres can give, so more torque will not help there.");
            Finding::note("wheelspin", "The wheels spin in 1st gear", detail)
        })
    }

    fn sprint_claim(&self) -> Option<Finding> {
        let claim = Some(Claim::sprint(self.effective.base, &self.metrics)).filter(|claim| claim.is_missed())?;
        let authored = self.context.show(claim.authored?, Unit::Seconds);
        let detail = match claim.simulated {
            Some(seconds) => format!(
                "The design says {authored}; this drivetrain does it in {}.",
                self.context.show(seconds, Unit::Seconds)
            ),
            None => format!("The design says {authored}; this drivetrain does not get to 60 mph."),
        };
        Some(Finding::warning("sprint_claim_missed", "0–60 is not as authored", detail))
    }

    fn top_speed_claim(&self) -> Option<Finding> {
        let claim = Some(Claim::top_speed(self.effective.base, &self.metrics)).filter(|claim| claim.is_missed())?;
        let [authored, simulated] =
            [claim.authored?, claim.simulated?].map(|kmh| self.context.show(kmh, Unit::KilometresPerHour));
        let detail = format!("The design says {authored}; it settles at {simulated}.");
        Some(Finding::warning("top_speed_claim_missed", "Top speed is not as authored", detail))
    }

    fn top_speed_limit(&self) -> Option<Finding> {
        let TopSpeed { gear, speed_mps, limit, .. } = self.top_speed;
        let (revs, gear) = (self.rpm(self.drivetrain.rpm(gear, speed_mps)), ordinal(gear));
        let detail = match limit {
            Limit::Drag => format!(
                "The air takes all the power that the engine has at {revs} in {gear}. More torque there, or less drag, raises it."
            ),
            Limit::RevLimiter => {
                format!("Drive is cut at {revs} in {gear}, with power to spare. Taller gearing raises it.")
            }
            Limit::Grip => "The tyres cannot put down enough force to beat the air. More grip raises it.".to_owned(),
            Limit::Hunting | Limit::NoDrive => return None,
        };
        Some(Finding::note("top_speed_limit", format!("Top speed is limited by {}", limit.label()), detail))
    }

    fn modifications(&self) -> Option<Finding> {
        (*self.effective != Effective::bare(self.effective.base, self.effective.rules)).then(|| {
            Finding::note("modified", "Parts or damage are in these figures", "The body shop shows what each one does.")
        })
    }
}

pub(super) fn ladder_out_of_order(ratios: &[f64]) -> Option<Finding> {
    let gear = ratios.windows(2).position(|pair| pair[1] >= pair[0])?;
    let title = format!("{} gear is no taller than {}", ordinal(gear + 1), ordinal(gear));
    Some(Finding::warning("ladder_out_of_order", title, "Changing up should lower the revs, and here it does not."))
}

/// What the game leaves out when it drives this class as a wheeled vehicle.
pub(super) fn not_modelled(vehicle: &Vehicle) -> Option<Finding> {
    let missing = match vehicle.body {
        Body::Helicopter | Body::FixedWing => "Lift is not modelled",
        Body::Boat => "Buoyancy is not modelled",
        Body::Train => "Rails are not modelled",
        _ => return None,
    };
    Some(Finding::note(
        "not_modelled",
        missing,
        "The game runs every class through one wheeled drivetrain on level ground, and so does the sandbox.",
    ))
}
