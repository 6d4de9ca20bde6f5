//! Who shoots at what: PDCs take torpedoes before ships, and bays launch as the doctrine says.

use super::battle::{Log, Turret};
use super::fit::Emplacement;
use super::{Arena, Arm, Battle, Deed, Doctrine, Helm, Inbound, Mark, Shot, Warship};
use crate::weapon::{Target, Torpedo};
use glam::DVec3;

/// A mount takes a target this far beyond its range, so that it is locked on in time.
const WATCH_SHARE: f64 = 1.25;
/// Mounts and bays look round for a new target this often.
const TICKS_BETWEEN_LOOKS: u32 = 4;
/// Bays launch within this share of the torpedo's powered reach.
const LAUNCH_SHARE: f64 = 0.85;

impl Emplacement {
    fn covers(&self, ship: &Warship, sight_m: DVec3) -> bool {
        let (range_squared, watch_m) = (sight_m.length_squared(), WATCH_SHARE * self.gun.range_m);
        range_squared <= watch_m * watch_m
            && (ship.state.attitude * self.facing).dot(sight_m) >= self.arc_cosine * range_squared.sqrt()
    }

    /// The torpedo as the gun sees it, if it is a threat that the gun can turn to.
    fn threat(&self, ship: &Warship, inbound: &Inbound) -> Option<Target> {
        let (sight_m, moving_mps) =
            (inbound.body.position_m - ship.began.position_m, inbound.body.velocity_mps - ship.began.velocity_mps);
        (self.covers(ship, sight_m) && sight_m.dot(moving_mps) < 0.0)
            .then_some(Target { position_m: sight_m, velocity_mps: moving_mps })
    }
}

impl Arena {
    pub(super) fn open_fire(&self, battle: &mut Battle, helms: &[Option<Helm>; 2], log: &mut Log) {
        let (is_looking, now_s) = (battle.tick.is_multiple_of(TICKS_BETWEEN_LOOKS), log.time_s);
        let acts = |turret: &Turret| {
            if is_looking { turret.mount.rounds > 0 } else { turret.mark.is_some() && turret.mount.is_ready(now_s) }
        };
        if !is_looking && !battle.turrets.iter().any(acts) {
            return;
        }
        // Settled before anyone fires, so that neither side has the last room.
        let is_crowded = battle.shots.len() >= super::MOST_ROUNDS_IN_FLIGHT;
        let (threatened, mut first_turret) = (self.threatened(battle), 0);
        for (index, fit) in self.fits.iter().enumerate() {
            let turrets = first_turret..first_turret + fit.guns.len();
            first_turret = turrets.end;
            let ship = &battle.ships[index];
            if !ship.is_fighting() {
                continue;
            }
            let helm = helms.get(index).copied().flatten();
            let boards = helm.is_none() && self.means_to_board(battle, index);
            let foe = ship.foe.filter(|&foe| !boards || self.called_shot(&battle.ships[usize::from(foe)]).is_some());
            let (trigger, tracking) =
                (helm.is_none_or(|helm| helm.fires), fit.tracking_quality * ship.effects.tracking);

            for (turret, place) in turrets.clone().zip(&fit.guns) {
                if !acts(&battle.turrets[turret]) {
                    continue;
                }
                let defends = place.arm == Arm::Pdc && threatened >> index & 1 == 1;
                let torpedo = defends
                    .then(|| torpedo_for(battle, index, place, turret, &battle.turrets[turrets.clone()]))
                    .flatten();
                let chosen = torpedo.or_else(|| {
                    let (ship, foe) = (&battle.ships[index], foe?);
                    let seen =
                        battle.ships[usize::from(foe)].began.seen_from(ship.began.position_m, ship.began.velocity_mps);
                    place.covers(ship, seen.position_m).then_some((Mark::Ship(foe), seen))
                });
                let Turret { mount, mark } = &mut battle.turrets[turret];
                let was = std::mem::replace(mark, chosen.map(|(mark, _)| mark));
                let Some((mark, seen)) = chosen else { continue };
                if was != Some(mark) {
                    mount.take(&place.gun, now_s, seen.position_m);
                }
                battle.was_crowded |= is_crowded;
                if mount.is_ready(now_s)
                    && !is_crowded
                    && (trigger || place.arm == Arm::Pdc)
                    && let Some(round) = mount.fire(&place.gun, now_s, &seen, tracking, &mut battle.random)
                {
                    let Target { position_m, velocity_mps } = battle.ships[index].began;
                    let muzzle = Target { position_m, velocity_mps: velocity_mps + round.velocity_mps };
                    let (arm, due_s) = (place.arm, now_s + round.flight_s);
                    battle.shots.push(Shot { arm, shooter: index as u8, mark, muzzle, fired_s: now_s, due_s });
                    log.note(index, Deed::Fired(arm));
                }
            }
            if let Some(foe) = foe.filter(|_| is_looking && trigger && !boards) {
                self.launch(battle, index, foe, helm.is_some(), log);
            }
        }
    }

    /// A bit for each ship that has a torpedo near it.
    fn threatened(&self, battle: &Battle) -> u16 {
        let watch_m = WATCH_SHARE * self.armoury.pdc.range_m;
        battle.torpedoes.iter().fold(0, |bits, inbound| {
            let ship_m = battle.ships[usize::from(inbound.target)].began.position_m;
            bits | u16::from(inbound.body.position_m.distance_squared(ship_m) <= watch_m * watch_m) << inbound.target
        })
    }

    pub(super) fn launch_reach_m(&self) -> f64 {
        LAUNCH_SHARE * self.armoury.torpedo.powered_reach_m()
    }

    fn launch(&self, battle: &mut Battle, index: usize, foe: u8, by_hand: bool, log: &mut Log) {
        let (fit, torpedo, foe_m) =
            (&self.fits[index], &self.armoury.torpedo, battle.ships[usize::from(foe)].began.position_m);
        let fires_salvos = fit.doctrine == Doctrine::Salvo;
        let volley = fit.bays * if fires_salvos { self.rules.salvo_size.0 } else { 1 };
        while battle.ships[index].torpedoes_left > 0 && log.time_s >= battle.ships[index].launch_ready_s {
            let (ship, reach_m) = (&mut battle.ships[index], self.launch_reach_m());
            if ship.salvo_left == 0 {
                if !by_hand && ship.began.position_m.distance_squared(foe_m) > reach_m * reach_m {
                    return;
                }
                ship.salvo_left = volley;
            }
            (ship.salvo_left, ship.torpedoes_left) = (ship.salvo_left - 1, ship.torpedoes_left - 1);
            let reload_s = torpedo.reload_s * f64::from(volley / fit.bays);
            ship.launch_ready_s = log.time_s + if ship.salvo_left > 0 { self.rules.salvo_spacing_s } else { reload_s };
            let body = Torpedo::launched(ship.began.position_m, ship.began.velocity_mps, ship.effects.link);
            battle.launch(body, Some(index as u8), foe);
            log.note(index, Deed::Fired(Arm::Torpedo));
        }
    }
}

/// The one that it is on; else the nearest that no other mount of its ship is on; else the nearest.
fn torpedo_for(
    battle: &Battle,
    index: usize,
    place: &Emplacement,
    turret: usize,
    own: &[Turret],
) -> Option<(Mark, Target)> {
    let threat = |inbound: &Inbound| Some((Mark::Torpedo(inbound.id), place.threat(&battle.ships[index], inbound)?));
    if let Some(Mark::Torpedo(id)) = battle.turrets[turret].mark
        && let Some(held) = battle.torpedo_index(id).and_then(|at| threat(&battle.torpedoes[at]))
    {
        return Some(held);
    }
    let rank = |(mark, seen): &(Mark, Target)| {
        let is_taken = own.iter().any(|other| other.mark == Some(*mark) && other.mount.rounds > 0);
        // The bits of numbers that are not negative sort as the numbers do.
        (is_taken, seen.position_m.length_squared().to_bits())
    };
    battle.torpedoes.iter().filter(|inbound| usize::from(inbound.target) == index).filter_map(threat).min_by_key(rank)
}
