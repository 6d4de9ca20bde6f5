//! What a ship brings to a fight.

use super::Doctrine;
use crate::RADIANS_PER_DEGREE;
use crate::ship::flip_and_burn::FlipAndBurn;
use crate::ship::rcs::Slew;
use crate::ship::{FlightRules, Hardpoint, Health, Hull, Ship};
use crate::weapon::{TorpedoRules, Weapon};
use glam::DVec3;

crate::choices! {
    pub enum Arm {
        Pdc = "pdc" => "PDC",
        Railgun = "railgun" => "Railgun",
        Torpedo = "torpedo" => "Torpedo",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Armoury {
    pub pdc: Weapon,
    pub railgun: Weapon,
    pub torpedo: TorpedoRules,
}

impl Armoury {
    pub fn gun(&self, arm: Arm) -> Option<&Weapon> {
        match arm {
            Arm::Pdc => Some(&self.pdc),
            Arm::Railgun => Some(&self.railgun),
            Arm::Torpedo => None,
        }
    }

    pub fn damage_hp(&self, arm: Arm) -> f64 {
        self.gun(arm).map_or(self.torpedo.damage_hp, |gun| gun.damage_hp)
    }

    pub fn reach_m(&self, arm: Arm) -> f64 {
        self.gun(arm).map_or(self.torpedo.powered_reach_m(), |gun| gun.range_m)
    }
}

/// A gun at its place on a hull.
#[derive(Clone, Copy, Debug)]
pub(super) struct Emplacement {
    pub arm: Arm,
    pub gun: Weapon,
    /// In the hull's own axes.
    pub facing: DVec3,
    pub arc_cosine: f64,
}

#[derive(Clone, Debug)]
pub struct Fit {
    pub doctrine: Doctrine,
    pub radius_m: f64,
    pub component_hp: f64,
    pub tracking_quality: f64,
    pub health: Health,
    pub(super) ship: Ship,
    pub(super) slew: Slew,
    pub(super) routine: FlipAndBurn,
    pub(super) guns: Vec<Emplacement>,
    pub(super) bays: u32,
    pub(super) has_clamp: bool,
    pub(super) can_be_boarded: bool,
}

impl Fit {
    pub fn new(hull: &Hull, rules: &FlightRules, armoury: &Armoury, doctrine: Doctrine) -> Self {
        let (ship, has) = (Ship::new(hull, rules), |hardpoint| hull.hardpoints.contains(&hardpoint));
        let places = [
            (Hardpoint::SpinalRailgun, Arm::Railgun, DVec3::X),
            (Hardpoint::PortPdc, Arm::Pdc, DVec3::NEG_Y),
            (Hardpoint::StarboardPdc, Arm::Pdc, DVec3::Y),
            (Hardpoint::DorsalPdc, Arm::Pdc, DVec3::Z),
            (Hardpoint::VentralPdc, Arm::Pdc, DVec3::NEG_Z),
        ];
        let guns = places.into_iter().filter(|place| has(place.0)).filter_map(|(_, arm, facing)| {
            let gun = *armoury.gun(arm)?;
            Some(Emplacement { arm, gun, facing, arc_cosine: libm::cos(gun.arc_deg * RADIANS_PER_DEGREE) })
        });
        Self {
            doctrine,
            radius_m: hull.radius_m,
            component_hp: hull.component_hp,
            tracking_quality: 1.0,
            health: hull.health,
            ship,
            slew: Slew::new(&ship),
            routine: FlipAndBurn::new(&ship, rules, DVec3::ZERO),
            guns: guns.collect(),
            bays: u32::from(has(Hardpoint::ForwardTorpedoes)) + u32::from(has(Hardpoint::AftTorpedoes)),
            has_clamp: hull.supports_boarding && has(Hardpoint::BoardingClamp),
            can_be_boarded: hull.supports_boarding,
        }
    }

    pub fn can_board(&self, prize: &Self) -> bool {
        self.has_clamp && prize.can_be_boarded
    }

    pub fn mounts(&self, arm: Arm) -> u32 {
        if arm == Arm::Torpedo { self.bays } else { self.guns.iter().filter(|place| place.arm == arm).count() as u32 }
    }

    /// With only PDCs, which all bear, and a hull that nothing harms: what a salvo is counted against.
    #[must_use]
    pub fn for_point_defence(self, armoury: &Armoury, mounts: u32, tracking_quality: f64) -> Self {
        let place = Emplacement { arm: Arm::Pdc, gun: armoury.pdc, facing: DVec3::X, arc_cosine: -2.0 };
        Self { guns: vec![place; mounts as usize], bays: 0, component_hp: f64::INFINITY, tracking_quality, ..self }
    }
}
