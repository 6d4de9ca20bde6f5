//! Torpedoes and rounds on their way, and what they do when they arrive.

use super::battle::Log;
use super::damage::{self, Cascade};
use super::{Arena, Arm, Battle, Deed, Loss, Mark, Shot};
use crate::ship::{Component, Health};
use crate::weapon::Target;

impl Arena {
    pub(super) fn fly_torpedoes(&self, battle: &mut Battle, log: &mut Log) {
        let (rules, mut arrivals) = (&self.armoury.torpedo, Vec::new());
        let Battle { torpedoes, ships, .. } = battle;
        torpedoes.retain_mut(|inbound| {
            let target = usize::from(inbound.target);
            let progress = inbound.body.step(rules, &ships[target].began, ships[target].state.position_m);
            let hits = progress.pass.is_some_and(|pass| pass.miss_m <= rules.fuze_m + self.fits[target].radius_m);
            if hits {
                arrivals.push(target);
            }
            !hits && !progress.is_spent
        });
        for target in arrivals {
            battle.ships[target].leakers += 1;
            self.strike(battle, target, Arm::Torpedo, None, log);
        }
    }

    /// A round is tested once, against its own mark, by its closest approach around the moment that it was due.
    pub(super) fn land_shots(&self, battle: &mut Battle, log: &mut Log) {
        let (mut at, now_s) = (0, log.time_s);
        while at < battle.shots.len() {
            if battle.shots[at].due_s > now_s {
                at += 1;
                continue;
            }
            let shot = battle.shots.swap_remove(at);
            match shot.mark {
                Mark::Ship(target) => {
                    let (target, ship) = (usize::from(target), &battle.ships[usize::from(target)]);
                    if miss_m(&shot, &ship.motion(), now_s) <= self.fits[target].radius_m {
                        let called = self.means_to_board(battle, shot.shooter.into()).then(|| self.called_shot(ship));
                        self.strike(battle, target, shot.arm, called.flatten(), log);
                    }
                }
                Mark::Torpedo(id) => {
                    let Some(found) = battle.torpedo_index(id) else { continue };
                    let body = &battle.torpedoes[found].body;
                    let motion = Target { position_m: body.position_m, velocity_mps: body.velocity_mps };
                    if miss_m(&shot, &motion, now_s) <= self.armoury.torpedo.radius_m {
                        battle.torpedoes.remove(found);
                        battle.ships[usize::from(shot.shooter)].shot_down += 1;
                        log.note(shot.shooter.into(), Deed::ShotDown { at_m: motion.position_m });
                    }
                }
            }
        }
    }

    fn strike(&self, battle: &mut Battle, target: usize, arm: Arm, called: Option<Component>, log: &mut Log) {
        let (ship, random) = (&mut battle.ships[target], &mut battle.random);
        if !ship.is_fighting() {
            return;
        }
        let aimed_at =
            called.filter(|_| random.chance(self.rules.called_share)).unwrap_or_else(|| random.pick(Component::ALL));
        let (before, link_before) = (ship.health, ship.effects.link);
        let component =
            damage::hit(&mut ship.health, aimed_at, self.armoury.damage_hp(arm) / self.fits[target].component_hp);
        (ship.effects, ship.loss) = (self.damage.effects(&ship.health), self.loss(&ship.health));

        log.note(target, Deed::Struck(arm, component));
        for &cascade in Cascade::ALL.iter().filter(|cascade| cascade.component() == component) {
            if self.damage.emits(cascade, &ship.health) && !self.damage.emits(cascade, &before) {
                log.note(target, Deed::Suffered(cascade));
            }
        }
        ship.loss.into_iter().for_each(|loss| log.note(target, Deed::Lost(loss)));
        if ship.effects.link != link_before {
            let own = battle.torpedoes.iter_mut().filter(|inbound| inbound.shooter == Some(target as u8));
            own.for_each(|inbound| inbound.body.link = ship.effects.link);
        }
    }

    pub(super) fn loss(&self, health: &Health) -> Option<Loss> {
        if self.damage.emits(Cascade::Shutdown, health) {
            Some(Loss::Shutdown)
        } else {
            (health.bridge == 0.0).then_some(Loss::Bridge)
        }
    }
}

fn miss_m(shot: &Shot, mark: &Target, now_s: f64) -> f64 {
    mark.seen_from(shot.position_at(now_s), shot.muzzle.velocity_mps).closest(shot.fired_s - now_s, f64::MAX).1
}
