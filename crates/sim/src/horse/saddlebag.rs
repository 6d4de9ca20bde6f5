//! What is in the saddlebag and what the player carries. Items only ever move between the two.

use super::{Fate, HorseRules, Refusal};
use crate::declare::Count;

crate::choices! {
    pub enum Item {
        Weapons = "weapons" => "Weapons",
        Outfits = "outfits" => "Outfits",
        Ammo = "ammo" => "Ammo",
        Medicine = "medicine" => "Medicine",
        Food = "food" => "Food",
        Supplies = "supplies" => "Supplies",
    }
}

crate::declare! {
    #[derive(Copy, Default)]
    pub struct Kit {
        /// Each takes a weapon slot.
        weapons: Count => "weapons".limits(0.0..=1e6).slider(0.0..=24.0);
        /// Each takes an outfit slot.
        outfits: Count => "outfits".limits(0.0..=1e6).slider(0.0..=12.0);
        /// In boxes.
        ammo: Count => "ammo".limits(0.0..=1e6).slider(0.0..=50.0);
        /// In doses.
        medicine: Count => "medicine".limits(0.0..=1e6).slider(0.0..=50.0);
        /// In meals.
        food: Count => "food".limits(0.0..=1e6).slider(0.0..=50.0);
        /// Rope, pelts, tools and the like.
        supplies: Count => "supplies".limits(0.0..=1e6).slider(0.0..=50.0);
    }

    #[derive(Copy, Default)]
    pub struct Belongings {
        bag: Kit => "Bag";
        carried: Kit => "Carried";
    }
}

impl Kit {
    pub fn of(mut self, item: Item) -> u32 {
        *self.slot(item)
    }

    fn slot(&mut self, item: Item) -> &mut u32 {
        let Self { weapons, outfits, ammo, medicine, food, supplies } = self;
        &mut [weapons, outfits, ammo, medicine, food, supplies][item as usize].0
    }

    pub fn total(self) -> u32 {
        Item::ALL.iter().map(|&item| self.of(item)).sum()
    }
}

impl HorseRules {
    pub fn reaches_bag(&self, player_m: f64) -> Result<(), Refusal> {
        if player_m <= self.bag_reach_m { Ok(()) } else { Err(Refusal::BagTooFar) }
    }
}

impl Belongings {
    pub fn stow(&mut self, rules: &HorseRules, item: Item, player_m: f64, fate: Fate) -> Result<(), Refusal> {
        rules.reaches_bag(player_m)?;
        if fate == Fate::Dead {
            Err(Refusal::Dead)
        } else if self.bag.of(item) >= rules.bag_holds.of(item) {
            Err(Refusal::BagFull)
        } else {
            shift(self.carried.slot(item), self.bag.slot(item), 1)
        }
    }

    pub fn take(&mut self, rules: &HorseRules, item: Item, player_m: f64) -> Result<(), Refusal> {
        rules.reaches_bag(player_m)?;
        shift(self.bag.slot(item), self.carried.slot(item), 1)
    }

    /// Empties the bag at the carcass.
    pub fn recover(&mut self, rules: &HorseRules, player_m: f64, fate: Fate) -> Result<(), Refusal> {
        if fate != Fate::Dead {
            return Err(Refusal::NotLost);
        }
        rules.reaches_bag(player_m)?;
        let moved =
            Item::ALL.iter().filter_map(|&item| shift(self.bag.slot(item), self.carried.slot(item), u32::MAX).ok());
        if moved.count() > 0 { Ok(()) } else { Err(Refusal::NoneLeft) }
    }
}

fn shift(from: &mut u32, to: &mut u32, most: u32) -> Result<(), Refusal> {
    let moved = Some(most.min(*from)).filter(|&moved| moved > 0).ok_or(Refusal::NoneLeft)?;
    (*from, *to) = (*from - moved, *to + moved);
    Ok(())
}
