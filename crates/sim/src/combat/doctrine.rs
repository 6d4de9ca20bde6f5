//! Pilots. Each picks a range to hold, and gets there with the game's flip-and-burn.

use super::{Arena, Battle, Fit, Helm, Warship};
use crate::TICK_S;
use crate::ship::{FlightMode, ShipState, engine};
use crate::weapon::Target;
use glam::DVec3;

const TICKS_BETWEEN_FOES: u32 = 120;
const TICKS_BETWEEN_DECISIONS: u32 = 6;
/// The squared sine of the half degree within which a pilot leaves the nose alone.
const ON_TARGET: f64 = 7.6e-5;
/// A range counts as held within this share of it.
const RANGE_SLACK: f64 = 0.15;
const SPEED_SLACK_MPS: f64 = 3.0;
/// A pilot cruises at this share of the speed that it could just stop from.
const CRUISE_SHARE: f64 = 0.7;

crate::choices! {
    pub enum Doctrine {
        CloseIn = "close_in" => "Close in",
        KeepRange = "keep_range" => "Keep range",
        Salvo = "salvo" => "Salvo",
        Board = "board" => "Board",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manoeuvre {
    /// Coasts, with the nose on the foe.
    Aim,
    Cruise,
    /// Matches the foe's velocity.
    Brake,
}

/// Where a pilot wants to be, from its foe.
struct Station {
    range_m: f64,
    slack_m: f64,
    slack_mps: f64,
}

impl Arena {
    /// The nearest enemy that still fights.
    pub(super) fn choose_foes(&self, battle: &mut Battle) {
        let is_time = battle.tick.is_multiple_of(TICKS_BETWEEN_FOES);
        for index in 0..battle.ships.len() {
            let ship = &battle.ships[index];
            let has_fallen = ship.foe.is_some_and(|foe| !battle.ships[usize::from(foe)].is_fighting());
            if has_fallen || (is_time && ship.breach_ticks == 0) {
                let range = |other: &Warship| other.state.position_m.distance_squared(ship.state.position_m);
                let enemies =
                    (0..).zip(&battle.ships).filter(|(_, other)| other.side != ship.side && other.is_fighting());
                let foe = enemies.min_by(|a, b| range(a.1).total_cmp(&range(b.1))).map(|(foe, _)| foe);
                (battle.ships[index].foe, battle.ships[index].breach_ticks) = (foe, 0);
            }
            battle.ships[index].began = battle.ships[index].motion();
        }
    }

    pub(super) fn steer(&self, battle: &mut Battle, helms: &[Option<Helm>; 2]) {
        for (index, fit) in self.fits.iter().enumerate() {
            let Some(foe) = battle.ships[index].foe.map(usize::from).filter(|_| battle.ships[index].is_fighting())
            else {
                engine::burn(&mut battle.ships[index].state, &fit.ship, 0.0, TICK_S);
                continue;
            };
            if battle.tick.is_multiple_of(TICKS_BETWEEN_DECISIONS) {
                let (station, foe) = (self.station(battle, index, foe), battle.ships[foe].began);
                let ship = &mut battle.ships[index];
                (ship.manoeuvre, ship.wanted_mps) = self.decide(fit, ship, &foe, &station);
            }
            let (foe, ship) = (battle.ships[foe].began, &mut battle.ships[index]);
            let damaged = fit.ship.with_thrust(ship.effects.thrust);
            let throttle = match helms.get(index) {
                Some(Some(helm)) if helm.aims => helm.sticks.throttle,
                Some(Some(helm)) => {
                    helm.sticks.fly(&mut ship.state, &damaged);
                    continue;
                }
                _ if ship.manoeuvre == Manoeuvre::Aim => 0.0,
                _ => {
                    fit.routine.redirected(&damaged, foe.velocity_mps + ship.wanted_mps).step(&mut ship.state);
                    continue;
                }
            };
            engine::burn(&mut ship.state, &damaged, throttle, TICK_S);
            aim(fit, &mut ship.state, foe.position_m - ship.began.position_m);
        }
    }

    fn station(&self, battle: &Battle, index: usize, foe: usize) -> Station {
        if self.means_to_board(battle, index) && battle.ships[foe].effects.thrust == 0.0 {
            let (hulls_m, reach_m) = (self.fits[index].radius_m + self.fits[foe].radius_m, self.flight.clamp_range_m);
            return Station {
                range_m: hulls_m + 0.5 * reach_m,
                slack_m: 0.45 * reach_m,
                slack_mps: 0.8 * self.flight.clamp_drift_mps,
            };
        }
        let range_m = match self.fits[index].doctrine {
            Doctrine::KeepRange => self.rules.stand_off_m,
            Doctrine::Salvo if battle.ships[index].torpedoes_left > 0 => {
                self.rules.salvo_m.min(self.launch_reach_m() / (1.0 + RANGE_SLACK))
            }
            _ => self.rules.close_m,
        };
        Station { range_m, slack_m: RANGE_SLACK * range_m, slack_mps: SPEED_SLACK_MPS }
    }

    /// With the velocity to burn for, seen from the foe.
    fn decide(&self, fit: &Fit, ship: &Warship, foe: &Target, station: &Station) -> (Manoeuvre, DVec3) {
        let acceleration_mps2 = fit.ship.acceleration_mps2 * ship.effects.thrust;
        let seen = foe.seen_from(ship.state.position_m, ship.state.velocity_mps);
        let range_m = seen.position_m.length_squared().sqrt();
        if acceleration_mps2 == 0.0 || range_m == 0.0 {
            return (Manoeuvre::Aim, DVec3::ZERO);
        }
        let (gap_m, drift_squared) = ((range_m - station.range_m).abs(), seen.velocity_mps.length_squared());
        let slack_squared = station.slack_mps * station.slack_mps;
        if ship.manoeuvre == Manoeuvre::Brake && drift_squared > 0.25 * slack_squared {
            return (Manoeuvre::Brake, DVec3::ZERO);
        }
        if gap_m <= station.slack_m {
            return (if drift_squared > slack_squared { Manoeuvre::Brake } else { Manoeuvre::Aim }, DVec3::ZERO);
        }
        // The speed from which a flip and a burn stop exactly on station.
        let flip_mps = acceleration_mps2 * 180.0 / fit.ship.rcs_deg_per_s;
        let stoppable_mps = (flip_mps * flip_mps + 2.0 * acceleration_mps2 * gap_m).sqrt() - flip_mps;
        let onward = seen.position_m * (1.0_f64.copysign(range_m - station.range_m) / range_m);
        let (onward_mps, cruise_mps) =
            (-seen.velocity_mps.dot(onward), (CRUISE_SHARE * stoppable_mps).min(self.rules.top_speed_mps));
        let wanted_mps = onward * cruise_mps.max(onward_mps);
        // Once it burns it goes on to a tighter mark, or it would flick between burning and aiming.
        let allowed_mps = cruise_mps * if ship.manoeuvre == Manoeuvre::Cruise { 0.02 } else { 0.4 };
        if onward_mps >= stoppable_mps {
            (Manoeuvre::Brake, DVec3::ZERO)
        } else if (wanted_mps + seen.velocity_mps).length_squared() > allowed_mps * allowed_mps {
            (Manoeuvre::Cruise, wanted_mps)
        } else {
            (Manoeuvre::Aim, DVec3::ZERO)
        }
    }
}

fn aim(fit: &Fit, state: &mut ShipState, sight_m: DVec3) {
    state.spin_deg_per_s = DVec3::ZERO;
    let (along_m, was_burning) = (state.nose().dot(sight_m), state.mode == FlightMode::Burn);
    if along_m < 0.0 || along_m * along_m < (1.0 - ON_TARGET) * sight_m.length_squared() {
        fit.slew.turn(state, sight_m);
        state.mode = if was_burning { FlightMode::Burn } else { state.mode };
    }
}
