//! Crippling a ship, and taking it.

use super::battle::Log;
use super::damage::Cascade;
use super::{Arena, Battle, Deed, Doctrine, Loss, Warship};
use crate::ship::Component;
use crate::ship::boarding::Approach;
use crate::{RADIANS_PER_DEGREE, TICK_S, angle_between};

impl Arena {
    /// A ship that cannot board, or has lost its engine short of the prize, fights as one that closes in.
    pub(super) fn means_to_board(&self, battle: &Battle, index: usize) -> bool {
        let (fit, ship) = (&self.fits[index], &battle.ships[index]);
        fit.doctrine == Doctrine::Board
            && (ship.effects.thrust > 0.0 || ship.breach_ticks > 0)
            && ship.foe.is_some_and(|foe| fit.can_board(&self.fits[usize::from(foe)]))
    }

    /// What a boarder shoots at next. Nothing once its prize is ready, and it holds its fire.
    pub(super) fn called_shot(&self, prize: &Warship) -> Option<Component> {
        let is_open = self.damage.emits(Cascade::BoardingVulnerable, &prize.health) || prize.health.airlock == 0.0;
        let standing = [Component::Engine, Component::Weapons].into_iter().find(|&part| prize.health[part] > 0.0);
        standing.or((!is_open).then_some(Component::Airlock))
    }

    /// A boarder that stays inside the game's three gates for long enough takes the ship.
    pub(super) fn board(&self, battle: &mut Battle, log: &mut Log) {
        if self.fits.iter().take(2).all(|fit| fit.doctrine != Doctrine::Board) {
            return;
        }
        // Applied afterwards, so that two ships can take each other on one tick.
        let mut captured = 0_u16;
        for index in 0..battle.ships.len() {
            let ship = &battle.ships[index];
            let Some(foe) =
                ship.foe.map(usize::from).filter(|_| self.means_to_board(battle, index) && ship.is_fighting())
            else {
                continue;
            };
            let seen = battle.ships[foe].motion().seen_from(ship.state.position_m, ship.state.velocity_mps);
            let gap_m = seen.position_m.length_squared().sqrt() - self.fits[index].radius_m - self.fits[foe].radius_m;
            let is_ready = gap_m <= self.flight.clamp_range_m && battle.ships[foe].is_fighting() && {
                let off_rad = angle_between(ship.state.nose(), seen.position_m);
                Approach([gap_m, seen.velocity_mps.length(), off_rad / RADIANS_PER_DEGREE])
                    .is_breach_ready(&self.flight)
            };
            let ticks = if is_ready { ship.breach_ticks + 1 } else { 0 };
            battle.ships[index].breach_ticks = ticks;
            if ticks == 1 {
                log.note(index, Deed::BeganBreach);
            }
            captured |= u16::from(is_ready && f64::from(ticks) * TICK_S >= battle.ships[foe].effects.breach_s) << foe;
        }
        for (index, ship) in battle.ships.iter_mut().enumerate().filter(|(index, _)| captured >> index & 1 == 1) {
            ship.loss = Some(Loss::Captured);
            log.note(index, Deed::Lost(Loss::Captured));
        }
    }
}
