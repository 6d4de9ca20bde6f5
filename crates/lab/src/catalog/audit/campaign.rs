use super::{Check, all, count, each, some};
use crate::catalog::Catalogs;
use crate::experiment::campaign::ending::FactionId;
use shakedown_sim::campaign::{Ending, Faction, Mission, Shape, StationRole};
use shakedown_sim::ship::{Component, Station};

pub(super) fn missions(catalogs: &Catalogs) -> Vec<Check> {
    let missions = all::<Mission>(catalogs);
    let hours = missions.iter().map(|(_, mission)| mission.length_s).sum::<f64>() / 3600.0;
    let gated = missions.iter().filter(|(_, mission)| mission.required_faction.is_some()).count();
    let mut to_come = missions.len();
    vec![
        count("24 missions", missions.len() == 24, missions.len()),
        Check::new("24 hours in all", ((hours - 24.0).abs() > 0.01).then(|| format!("there are {hours:.2}"))),
        each("Each lasts an hour", "length_s", &missions, |mission| mission.length_s == 3600.0),
        some(
            "All six shapes are used",
            Shape::ALL.iter().all(|&shape| missions.iter().any(|(_, mission)| mission.shape == shape)),
        ),
        each("The last mission, and only that, is the Finale", "shape", &missions, |mission| {
            to_come -= 1;
            (mission.shape == Shape::Finale) == (to_come == 0)
        }),
        count("About a third, 6 to 10, are behind a faction gate", (6..=10).contains(&gated), gated),
    ]
}

pub(super) fn factions(catalogs: &Catalogs) -> Vec<Check> {
    let (factions, is) = (all::<Faction>(catalogs), |ids: &[FactionId], primary| {
        ids.iter().all(|id| catalogs.values(id.key()).is_some_and(|faction: &Faction| faction.primary == primary))
    });
    vec![
        count("6 factions", factions.len() == 6, factions.len()),
        some("Outer Authority, Free Belt and Black Channel are primary", is(&FactionId::ALL[..3], true)),
        some("Saturn Brokers, Miner Guild and Signal Clergy are secondary", is(&FactionId::ALL[3..], false)),
    ]
}

pub(super) fn endings(catalogs: &Catalogs) -> Vec<Check> {
    let endings = all::<Ending>(catalogs);
    let has_its_own = |id: &FactionId| {
        catalogs
            .values(&format!("ending.hard_vacuum.{}", id.key()))
            .is_some_and(|ending: &Ending| ending.faction == id.key())
    };
    vec![
        count("3 endings", endings.len() == 3, endings.len()),
        some("Each primary faction has the ending that bears its id", FactionId::ALL[..3].iter().all(has_its_own)),
    ]
}

pub(super) fn stations(catalogs: &Catalogs) -> Vec<Check> {
    let roles = all::<StationRole>(catalogs);
    let (co_op, has) = (roles.iter().filter(|(_, role)| role.co_op).count(), |station| {
        roles.iter().any(|(_, role)| role.station == station)
    });
    let owned = |station| match station {
        Station::Pilot | Station::Navigator => Some(Component::Bridge),
        Station::Weapons => Some(Component::Weapons),
        Station::Comms => Some(Component::Comms),
        Station::Engineer => Some(Component::Engine),
        Station::Captain | Station::Reactor | Station::DamageControl => None,
    };
    vec![
        count("5 co-op stations", co_op == 5, co_op),
        each("They are Pilot, Navigator, Weapons, Comms and Engineer", "co_op", &roles, |role| {
            role.co_op == owned(role.station).is_some()
        }),
        each("Each runs the component that the game gives it", "component", &roles, |role| {
            owned(role.station).is_none_or(|owned| owned == role.component)
        }),
        each("Primary and assist tags differ", "assist_tag", &roles, |role| role.primary_tag != role.assist_tag),
        some("Each of the Asterion’s eight stations has an entry", Station::ALL.iter().copied().all(has)),
    ]
}
