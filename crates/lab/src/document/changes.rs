//! How a document differs from stock.

use super::{Document, Edit, Owner};
use crate::catalog::{CatalogId, Catalogs, Entry};
use crate::experiment::LISTINGS;
use crate::json;
use crate::problem::quoted;
use crate::record::Leaf;
use crate::tools::{Bounds, Target};
use indexmap::IndexSet;
use serde_json::Value;
use shakedown_sim::declare::{Field, Kind};

#[derive(Clone, Debug)]
pub struct Change {
    pub owner: Owner,
    pub owner_name: String,
    pub kind: ChangeKind,
}

#[derive(Clone, Debug)]
pub enum ChangeKind {
    Added,
    Removed,
    /// Set or changed, or else taken away.
    Target {
        target: Box<Target>,
        is_set: bool,
    },
    /// A field that is kept and saved, but that nothing reads.
    Unread {
        key: String,
    },
    /// Where one side leaves the value to be derived, it is given as derived.
    Value {
        leaf: Box<Leaf>,
        old: Value,
        new: Value,
        /// As against left to be derived.
        is_set: bool,
    },
}

impl Change {
    /// `show` words one value of the field.
    pub fn wording(&self, show: impl Fn(&Leaf, &Value) -> String) -> String {
        match &self.kind {
            ChangeKind::Added => "Added".to_owned(),
            ChangeKind::Removed => "Removed".to_owned(),
            ChangeKind::Target { target, is_set } => {
                let (leaf, Bounds { least, most }) = (target.leaf(), target.bounds);
                let ends = Bounds::words([least, most].map(|end| end.map(|end| show(&leaf, &end.into()))));
                format!("{} for {}: {ends}", if *is_set { "Target" } else { "No more target" }, leaf.label)
            }
            ChangeKind::Unread { key } => format!("{}, which nothing reads, is changed", quoted(key)),
            ChangeKind::Value { leaf, old, new, is_set } if json::same(old, new) => {
                format!(
                    "{}: still {}, but {}",
                    leaf.label,
                    show(leaf, new),
                    if *is_set { "no longer derived" } else { "now derived" }
                )
            }
            ChangeKind::Value { leaf, old, new, .. } => {
                format!("{}: {} → {}", leaf.label, show(leaf, old), show(leaf, new))
            }
        }
    }

    /// Why the game could not load it as data.
    pub fn needs_code(&self) -> Option<&'static str> {
        if let ChangeKind::Value { leaf, .. } = &self.kind { leaf.needs_code() } else { None }
    }
}

impl Document {
    pub fn changes(&self) -> Vec<Change> {
        let mut changes = catalog_changes(&self.baseline, &self.tuned);
        for &listing in LISTINGS.iter().filter(|listing| self.inputs.contains_key(listing.id)) {
            let (old, new) = (listing.defaults(), self.inputs(listing));
            record_changes(
                &Owner::Inputs(listing),
                listing.title,
                (listing.inputs)().iter(),
                [[old, old], [new, new]],
                &mut changes,
            );
        }
        changes
    }

    /// How this document's stock differs from the site's own.
    pub fn baseline_changes(&self, stock: &Catalogs) -> Vec<Change> {
        catalog_changes(stock, &self.baseline)
    }

    /// The edit that puts one value back to stock.
    pub fn reset(&self, owner: &Owner, leaf: &Leaf) -> Option<Edit> {
        let stock = leaf.path.get(self.stock_record(owner, leaf.root.key)?);
        let can_be_restored = !stock.is_null() || leaf.field.optional;
        (can_be_restored && !json::same(stock, leaf.path.get(self.record(owner)?)))
            .then(|| owner.set(leaf.path.clone(), stock.clone()))
    }
}

pub(crate) fn catalog_changes(old: &Catalogs, new: &Catalogs) -> Vec<Change> {
    let mut changes = Vec::new();
    for &id in CatalogId::ALL.iter().filter(|&&id| old.get(id) != new.get(id)) {
        for entry in new.get(id).entries() {
            let owner = || Owner::entry(id, entry.id());
            match old.get(id).entry(entry.id()) {
                Some(before) if before.own() == entry.own() => {}
                Some(before) => entry_changes(id, [(before, old), (entry, new)], &mut changes),
                None => {
                    changes.push(Change { owner: owner(), owner_name: entry.name().into(), kind: ChangeKind::Added })
                }
            }
        }
        let removed = old.get(id).entries().filter(|entry| new.get(id).entry(entry.id()).is_none());
        changes.extend(removed.map(|entry| Change {
            owner: Owner::entry(id, entry.id()),
            owner_name: entry.name().into(),
            kind: ChangeKind::Removed,
        }));
    }
    let set = new.targets.iter().filter(|target| !old.targets.contains(target)).map(|target| (target, true));
    let gone = old.targets.iter().filter(|target| new.targets.on(&target.scenario, &target.figure).is_none());
    changes.extend(set.chain(gone.map(|target| (target, false))).map(|(target, is_set)| Change {
        owner: Owner::Inputs(target.scenario.experiment),
        owner_name: target.scenario.describe(new),
        kind: ChangeKind::Target { target: target.clone().into(), is_set },
    }));
    changes
}

fn entry_changes(id: CatalogId, [(before, old), (entry, new)]: [(&Entry, &Catalogs); 2], changes: &mut Vec<Change>) {
    let owner = || Owner::entry(id, entry.id());
    let (was, is) = (id.effective(before, old), id.effective(entry, new));
    // What a variant only inherits is its parent's change, and is listed there.
    let is_its_own = |field: &&Field| before.own().get(field.key) != entry.own().get(field.key);
    let (fields, sides) = (id.fields().iter().filter(is_its_own), [[before.record(), &was], [entry.record(), &is]]);
    record_changes(&owner(), entry.name(), fields, sides, changes);
    // A variant that stays where it was while its parent moves has changed too: it no longer follows.
    let stays = |field: &&Field| {
        before.inherits(field.key).is_some() && json::same(&before.record()[field.key], &entry.record()[field.key])
    };
    if let Some(parent) = entry.parent() {
        let sides = [[parent.record(); 2], [entry.record(), &is]];
        record_changes(&owner(), entry.name(), id.fields().iter().filter(is_its_own).filter(stays), sides, changes);
    }
    let unread: IndexSet<_> = before.unknown_fields().iter().chain(entry.unknown_fields()).collect();
    for path in unread.into_iter().filter(|path| !json::same(path.get(before.own()), path.get(entry.own()))) {
        let kind = ChangeKind::Unread { key: path.to_string() };
        changes.push(Change { owner: owner(), owner_name: entry.name().into(), kind });
    }
}

/// Each side is the record as stored, then with its derived values.
fn record_changes(
    owner: &Owner,
    name: &str,
    fields: impl DoubleEndedIterator<Item = &'static Field>,
    [old, new]: [[&Value; 2]; 2],
    changes: &mut Vec<Change>,
) {
    let mut pending: Vec<_> = fields.rev().map(Leaf::root).collect();
    while let Some(leaf) = pending.pop() {
        let (was, is) = (leaf.path.get(old[0]), leaf.path.get(new[0]));
        if json::same(was, is) {
            continue;
        }
        let length = |value: &Value| value.as_array().map_or(0, Vec::len);
        // When items come or go, those that remain have moved, so the list is one change.
        let resized = matches!(&leaf.field.kind, Kind::List(list) if !list.item.optional && length(was) != length(is));
        match leaf.children(if length(was) > length(is) { was } else { is }).filter(|_| !resized) {
            Some(children) => pending.extend(children.into_iter().rev()),
            None => {
                let shown =
                    |stored: &Value, derived| if stored.is_null() { leaf.path.get(derived) } else { stored }.clone();
                let (old, new) = (shown(was, old[1]), shown(is, new[1]));
                let kind = ChangeKind::Value { is_set: !is.is_null(), leaf: leaf.into(), old, new };
                changes.push(Change { owner: owner.clone(), owner_name: name.to_owned(), kind });
            }
        }
    }
}
