//! The game's own validators: the counts and cross-references that it pins. Failing one makes a catalog unfit to
//! hand to the game, and never stops an experiment.

mod campaign;
mod horses;
mod pvp;
mod ships;
mod vehicles;

use super::{CatalogId, Catalogs, Entry, EntryType};
use crate::record::Leaf;
use shakedown_sim::combat::Arm;

const MOST_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub rule: String,
    /// What breaks the rule, if anything does.
    pub breach: Option<String>,
    /// The first few places to mend, where the breach has a place.
    pub culprits: Vec<Culprit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Culprit {
    pub catalog: CatalogId,
    pub id: String,
    pub key: &'static str,
}

impl Check {
    fn new(rule: impl Into<String>, breach: Option<String>) -> Self {
        Self { rule: rule.into(), breach, culprits: Vec::new() }
    }

    fn of_entries(rule: &str, catalog: CatalogId, key: &'static str, at_fault: &[&Entry]) -> Self {
        let listed = &at_fault[..at_fault.len().min(MOST_NAMED)];
        let names = listed.iter().map(|entry| entry.name()).collect::<Vec<_>>().join(", ");
        let more = at_fault.len() - listed.len();
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        Self {
            culprits: listed.iter().map(|entry| Culprit { catalog, id: entry.id().to_owned(), key }).collect(),
            ..Self::new(rule, (!listed.is_empty()).then(|| format!("not so for {names}{more}")))
        }
    }
}

pub fn audit(catalogs: &Catalogs, id: CatalogId) -> Vec<Check> {
    let references = id.fields().iter().filter_map(|field| {
        let named = catalogs.get(Leaf::root(field).entry_catalog()?);
        let dangles = |entry: &&Entry| entry.record()[field.key].as_str().is_some_and(|id| named.entry(id).is_none());
        let at_fault: Vec<_> = catalogs.get(id).entries().map(|entry| &**entry).filter(dangles).collect();
        let rule = format!("{} names an entry of {}", field.label, named.id().label());
        (!at_fault.is_empty()).then(|| Check::of_entries(&rule, id, field.key, &at_fault))
    });
    references.chain(pinned(catalogs, id)).collect()
}

fn pinned(catalogs: &Catalogs, id: CatalogId) -> Vec<Check> {
    match id {
        CatalogId::Ships => ships::ships(catalogs),
        CatalogId::HullRecipes => ships::hull_recipes(catalogs),
        CatalogId::Weapons => {
            let has = |arm: Arm| catalogs.get(id).entry(arm.key()).is_some();
            vec![some("The guns pdc and railgun, which fights use", has(Arm::Pdc) && has(Arm::Railgun))]
        }
        CatalogId::Vehicles => vehicles::vehicles(catalogs),
        CatalogId::Parts => vehicles::parts(catalogs),
        CatalogId::Meshes => vehicles::meshes(catalogs),
        CatalogId::RadioProfiles => vehicles::radio_profiles(catalogs),
        CatalogId::Horses => horses::horses(catalogs),
        CatalogId::HorseClips => horses::clips(catalogs),
        CatalogId::Missions => campaign::missions(catalogs),
        CatalogId::Factions => campaign::factions(catalogs),
        CatalogId::Endings => campaign::endings(catalogs),
        CatalogId::Stations => campaign::stations(catalogs),
        CatalogId::Modes => pvp::modes(catalogs),
        CatalogId::Arenas => pvp::arenas(catalogs),
        CatalogId::Seasons => pvp::seasons(catalogs),
        CatalogId::Teams => pvp::teams(catalogs),
        CatalogId::DuelRules => pvp::rollback(catalogs),
        CatalogId::CircuitRules => pvp::circuit(catalogs),
        _ => Vec::new(),
    }
}

fn all<T: EntryType>(catalogs: &Catalogs) -> Vec<(&Entry, &T)> {
    catalogs.get(T::CATALOG).entries().filter_map(|entry| Some((&**entry, entry.values()?))).collect()
}

/// Each item is a name, the count wanted and the count found.
fn counts(noun: &str, items: &[(&str, usize, usize)]) -> Check {
    let list = |items: Vec<String>| items.join(", ");
    let wanted = list(items.iter().map(|(name, wanted, _)| format!("{wanted} {name}")).collect());
    let wrong =
        list(items.iter().filter(|item| item.1 != item.2).map(|(name, _, found)| format!("{found} {name}")).collect());
    let total: usize = items.iter().map(|item| item.1).sum();
    Check::new(format!("{total} {noun}: {wanted}"), (!wrong.is_empty()).then(|| format!("there are {wrong}")))
}

/// `key` is the field to look at in an entry that breaks the rule.
fn each<T: EntryType>(
    rule: &str,
    key: &'static str,
    entries: &[(&Entry, &T)],
    mut keeps: impl FnMut(&T) -> bool,
) -> Check {
    let at_fault: Vec<_> = entries.iter().filter(|(_, values)| !keeps(values)).map(|&(entry, _)| entry).collect();
    Check::of_entries(rule, T::CATALOG, key, &at_fault)
}

fn count(rule: &str, holds: bool, found: usize) -> Check {
    Check::new(rule, (!holds).then(|| format!("there are {found}")))
}

fn some(rule: &str, found: bool) -> Check {
    Check::new(rule, (!found).then(|| "that is missing".to_owned()))
}

fn paths_under<T: EntryType>(root: &str, key: &'static str, entries: &[(&Entry, &T)], path: fn(&T) -> &str) -> Check {
    let is_name =
        |step: &str| !step.is_empty() && step.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    each(&format!("Every path is under {root}, in letters, digits and underscores"), key, entries, |values| {
        path(values).strip_prefix(root).is_some_and(|rest| rest.split('/').all(is_name))
    })
}
