//! Taking one change out of a colleague's document into this one.

use super::{Change, ChangeKind, Document, Owner};
use crate::record::FieldPath;
use crate::tools::Target;
use crate::{Problem, json};
use serde_json::Value;

/// How a colleague's change stands with this document.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Open,
    Taken,
    /// This document has changed the same thing in another way. For a field, this is its own value.
    Conflict(Option<Value>),
}

impl Change {
    fn path(&self) -> Option<FieldPath> {
        match &self.kind {
            ChangeKind::Value { leaf, .. } => Some(leaf.path.clone()),
            ChangeKind::Unread { key } => Some(key.as_str().into()),
            ChangeKind::Added | ChangeKind::Removed | ChangeKind::Target { .. } => None,
        }
    }
}

impl Document {
    /// `change` is one of `theirs.changes()`.
    pub fn standing(&self, change: &Change, theirs: &Self) -> Standing {
        if let ChangeKind::Target { target, .. } = &change.kind {
            let [mine, new, old] = [&self.tuned, &theirs.tuned, &theirs.baseline]
                .map(|side| side.targets.on(&target.scenario, &target.figure));
            return if mine == new {
                Standing::Taken
            } else if mine == old {
                Standing::Open
            } else {
                Standing::Conflict(None)
            };
        }
        let (owner, path) = (&change.owner, change.path());
        let their_start = match owner {
            Owner::Inputs(listing) => Some(listing.defaults()),
            Owner::Entry(..) => theirs.stock_entry(owner).map(|entry| entry.record()),
        };
        let [mine, new, old] = [self.record(owner), theirs.record(owner), their_start]
            .map(|record| record.map(|record| path.as_ref().map_or(record, |path| path.get(record))));
        let is_mine = |other: Option<&Value>| mine.zip(other).map_or(mine == other, |(a, b)| json::same(a, b));
        if is_mine(new) {
            Standing::Taken
        } else if is_mine(old) {
            Standing::Open
        } else {
            let shown = path.zip(self.effective(owner)).map(|(path, record)| path.get(&record).clone());
            Standing::Conflict(shown)
        }
    }

    /// An entry that this document lacks comes whole, and so do the parent and the parts that it needs.
    pub fn taking(&self, change: &Change, theirs: &Self) -> Result<Self, Problem> {
        let (owner, mut taken) = (&change.owner, self.clone());
        if let ChangeKind::Target { target, is_set } = &change.kind {
            let mine = &self.tuned.targets;
            taken.tuned.targets = if *is_set { mine.with(Target::clone(target))? } else { mine.without(target) };
            return Ok(taken);
        }
        let Some(record) = theirs.record(owner) else {
            let Owner::Entry(catalog, id) = owner else { return Ok(taken) };
            return self.without_entries(*catalog, &[id]);
        };
        taken.fetch(owner, theirs, change.path().is_none())?;
        let Some(path) = change.path() else { return taken.edited(&[]) };
        let with = |path: FieldPath| taken.edited(&[owner.set(path.clone(), path.get(record).clone())]);
        // One torque key or one threshold may be valid only beside the sender's others.
        with(path.clone()).or_else(|_| with(path.as_str().split('.').next().unwrap_or_default().into()))
    }

    fn fetch(&mut self, owner: &Owner, theirs: &Self, replaces: bool) -> Result<(), Problem> {
        let (Some(catalog), Some(entry)) = (owner.catalog(), theirs.entry(owner)) else { return Ok(()) };
        for (_, part) in entry.fitted_parts() {
            self.fetch(&Owner::entry(crate::catalog::CatalogId::Parts, part), theirs, false)?;
        }
        if replaces || self.entry(owner).is_none() {
            entry.parent().map_or(Ok(()), |parent| self.fetch(&Owner::entry(catalog, parent.id()), theirs, false))?;
            self.tuned.put(catalog, [Value::clone(entry.own())])?;
        }
        Ok(())
    }
}
