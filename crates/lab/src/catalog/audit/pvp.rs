use super::{Check, all, count, counts, each, some};
use crate::catalog::Catalogs;
use shakedown_sim::combat::DuelRules;
use shakedown_sim::pvp::bracket::SEEDS;
use shakedown_sim::pvp::{Arena, CircuitRules, Mode, Pool, Season, Team};
use std::collections::BTreeSet;

pub(super) fn modes(catalogs: &Catalogs) -> Vec<Check> {
    let modes = all::<Mode>(catalogs);
    let find =
        |size, ship| modes.iter().map(|(_, mode)| mode).find(|mode| mode.ships_a_side.0 == size && mode.ship == ship);
    vec![
        count("2 modes", modes.len() == 2, modes.len()),
        some("A 1v1 duel on Corvettes", find(1, "corvette").is_some()),
        some(
            "A 5v5 raid on Frigates, ranked and under anti-cheat",
            find(5, "frigate").is_some_and(|raid| raid.ranked && raid.anti_cheat),
        ),
        each("Each runs at 60 Hz", "tick_rate", &modes, |mode| mode.tick_rate.0 == 60),
        each("Each runs on dedicated servers", "dedicated_servers", &modes, |mode| mode.dedicated_servers),
    ]
}

pub(super) fn rollback(catalogs: &Catalogs) -> Vec<Check> {
    vec![each("The rollback window is 8 frames", "rollback_frames", &all::<DuelRules>(catalogs), |rules| {
        rules.rollback_frames.0 == 8
    })]
}

pub(super) fn arenas(catalogs: &Catalogs) -> Vec<Check> {
    let arenas = all::<Arena>(catalogs);
    let pool = |(&pool, wanted): (&Pool, usize)| {
        (pool.label(), wanted, arenas.iter().filter(|(_, arena)| arena.pool == pool).count())
    };
    vec![
        counts("maps", &Vec::from_iter(Pool::ALL.iter().zip([8, 6, 8]).map(pool))),
        each("Each supports rollback", "supports_rollback", &arenas, |arena| arena.supports_rollback),
    ]
}

pub(super) fn seasons(catalogs: &Catalogs) -> Vec<Check> {
    let first = &all::<Season>(catalogs)[..1];
    let is_ranked = |season: &Season| catalogs.values(&season.mode).is_some_and(|mode: &Mode| mode.ranked);
    vec![
        each("The first season lasts 90 days", "length_s", first, |season| season.length_s == 90.0 * 86_400.0),
        each("It is bound to the Asterion", "ship", first, |season| season.ship == "asterion"),
        each("Its mode is the ranked one", "mode", first, is_ranked),
    ]
}

pub(super) fn teams(catalogs: &Catalogs) -> Vec<Check> {
    let (teams, mut seeds) = (all::<Team>(catalogs), BTreeSet::new());
    vec![
        count("16 teams", teams.len() == SEEDS, teams.len()),
        each("Each has a seed of its own, from 1 to 16", "seed", &teams, |team| {
            team.seed.0 as usize <= SEEDS && seeds.insert(team.seed.0)
        }),
    ]
}

pub(super) fn circuit(catalogs: &Catalogs) -> Vec<Check> {
    vec![each(
        "The bracket has 30 matches, so no reset",
        "grand_final_reset",
        &all::<CircuitRules>(catalogs),
        |rules| !rules.grand_final_reset,
    )]
}
