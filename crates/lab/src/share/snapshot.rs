//! A document in a form that does not depend on the site's catalogs staying as they are.
//!
//! Each entry that matters is stored whole, as stock and, if edited, as tuned. The two are nearly the same
//! text, so a compressed link pays for little more than one.

use crate::catalog::{Catalog, CatalogId, Catalogs, Entry, RecordFault};
use crate::document::{Document, LONGEST_NOTE};
use crate::experiment::{LISTINGS, Listing, Reads};
use crate::tools::Targets;
use crate::{Problem, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Snapshot {
    #[serde(skip_serializing_if = "String::is_empty")]
    note: String,
    inputs: BTreeMap<String, Value>,
    catalogs: BTreeMap<CatalogId, CatalogSnapshot>,
    /// As stock and as tuned, where either is not the site's.
    #[serde(skip_serializing_if = "Option::is_none")]
    targets: Option<[Value; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CatalogSnapshot {
    stock: Vec<Arc<Value>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tuned: Vec<Arc<Value>>,
    /// The tuned catalog's ids, where entries were added, removed or moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Vec<String>>,
    /// `stock` is the whole catalog, as a run that reads all of it must not see what the site adds later.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    closed: bool,
    /// The tuned catalog's own top-level keys, where a loaded file brought others.
    #[serde(skip_serializing_if = "Option::is_none")]
    header: Option<Value>,
    /// The text of a loaded file that is not laid out as the site's own is.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Arc<String>>,
}

impl Snapshot {
    /// What differs from `stock`.
    pub fn of_changes(document: &Document, stock: &Catalogs) -> Self {
        Self::with_run(document, stock, None, &Reads::default())
    }

    /// How some catalogs differ from the built-in ones, for a worker that has those too.
    pub(crate) fn of_catalogs(catalogs: &Catalogs) -> Self {
        let mut document = Document::new(Catalogs::stock());
        document.tuned = catalogs.clone();
        let mut snapshot = Self::of_changes(&document, Catalogs::stock());
        snapshot.catalogs.values_mut().for_each(|part| part.layout = None);
        snapshot
    }

    /// What differs from `stock`, and all that a run of `shown` needs to give the same result anywhere.
    pub(super) fn with_run(document: &Document, stock: &Catalogs, shown: Option<&Listing>, reads: &Reads) -> Self {
        let is_shown = |listing| {
            shown.is_some_and(|shown| shown == listing || shown.borrowed_inputs().any(|(_, lender)| lender == listing))
        };
        let inputs = LISTINGS
            .iter()
            .filter(|&&listing| is_shown(listing) || document.inputs(listing) != listing.defaults())
            .map(|listing| (listing.id.to_owned(), document.inputs(listing).clone()));
        let is_closed = |id| {
            let baseline = document.baseline.get(id);
            reads.whole.iter().any(|whole| whole.id() == id)
                || (!Arc::ptr_eq(baseline, stock.get(id))
                    && stock.get(id).entries().any(|entry| baseline.entry(entry.id()).is_none()))
        };
        let keeps_order = |id| {
            is_closed(id)
                || !(is_untouched(document, stock, id)
                    || document.tuned.get(id).has_the_ids_of(document.baseline.get(id)))
        };
        let needed = needed_entries(document, stock, reads, keeps_order);
        let matters =
            |&&id: &&CatalogId| !is_untouched(document, stock, id) || needed.iter().any(|(catalog, _)| *catalog == id);
        let catalogs = CatalogId::ALL.iter().filter(matters).filter_map(|&id| {
            let (baseline, tuned) = (document.baseline.get(id), document.tuned.get(id));
            let record = |entry: &Arc<Entry>| entry.own().clone();
            let part = CatalogSnapshot {
                stock: baseline.entries().filter(|entry| needed.contains(&(id, entry.id()))).map(record).collect(),
                tuned: tuned.entries().filter(|entry| differs_in(baseline, entry)).map(record).collect(),
                order: keeps_order(id).then(|| tuned.entries().map(|entry| entry.id().to_owned()).collect()),
                closed: is_closed(id),
                header: (tuned.header() != stock.get(id).header()).then(|| tuned.header().clone()),
                layout: (tuned.layout() != stock.get(id).layout()).then(|| tuned.layout().clone()),
            };
            (part != CatalogSnapshot::default()).then_some((id, part))
        });
        let sides = [&document.baseline.targets, &document.tuned.targets];
        let targets = (sides != [&stock.targets; 2]).then(|| sides.map(Targets::entries));
        Self { note: document.note.clone(), inputs: inputs.collect(), catalogs: catalogs.collect(), targets }
    }

    pub fn restore(&self, stock: &Catalogs) -> Result<Document, Problem> {
        let mut document = Document::new(stock);
        if self.note.chars().count() > LONGEST_NOTE {
            return Err(Problem::new(format!("Its note is longer than {LONGEST_NOTE} characters.")));
        }
        document.note.clone_from(&self.note);
        for (id, inputs) in &self.inputs {
            document.set_inputs(Listing::find(id)?, inputs.clone())?;
        }
        if let Some([stock, tuned]) = &self.targets {
            (document.baseline.targets, document.tuned.targets) =
                (Targets::from_entries(stock)?, Targets::from_entries(tuned)?);
        }
        for (&id, part) in &self.catalogs {
            part.restore(id, &mut document)?;
        }
        document.tuned.check_fitted_parts().map(|()| document)
    }
}

/// Workers are sent a snapshot on every frame of a drag, which must not go through the catalogs that are as stock.
fn is_untouched(document: &Document, site: &Catalogs, id: CatalogId) -> bool {
    [&document.baseline, &document.tuned].iter().all(|side| Arc::ptr_eq(side.get(id), site.get(id)))
}

fn differs_in(catalog: &Catalog, entry: &Entry) -> bool {
    catalog.entry(entry.id()).is_none_or(|other| other.own() != entry.own())
}

/// The entries that are read or changed, with their parents and their parts.
fn needed_entries<'a>(
    document: &'a Document,
    site: &Catalogs,
    reads: &'a Reads,
    keeps_order: impl Fn(CatalogId) -> bool,
) -> BTreeSet<(CatalogId, &'a str)> {
    let mut pending: Vec<_> = reads.entries.iter().map(|read| (read.catalog, read.entry.id())).collect();
    for &id in CatalogId::ALL.iter().filter(|&&id| keeps_order(id) || !is_untouched(document, site, id)) {
        let (baseline, tuned, whole) = (document.baseline.get(id), document.tuned.get(id), keeps_order(id));
        let pinned = baseline.entries().filter(|entry| whole || differs_in(site.get(id), entry));
        pending.extend(
            pinned.chain(tuned.entries().filter(|entry| differs_in(baseline, entry))).map(|entry| (id, entry.id())),
        );
    }
    let mut needed = BTreeSet::new();
    while let Some((catalog, id)) = pending.pop() {
        if needed.insert((catalog, id)) {
            for entry in
                [&document.baseline, &document.tuned].into_iter().filter_map(|side| side.get(catalog).entry(id))
            {
                pending.extend(entry.parent().map(|parent| (catalog, parent.id())));
                pending.extend(entry.fitted_parts().map(|(_, part)| (CatalogId::Parts, part)));
            }
        }
    }
    needed
}

impl CatalogSnapshot {
    fn restore(&self, id: CatalogId, document: &mut Document) -> Result<(), Problem> {
        self.stock
            .iter()
            .chain(&self.tuned)
            .map(|record| &**record)
            .chain(&self.header)
            .try_for_each(json::check_nesting)?;
        let owned = |record: &Arc<Value>| Value::clone(record);
        document.baseline.put(id, self.stock.iter().map(owned))?;
        let known: BTreeSet<_> =
            self.stock.iter().chain(&self.tuned).filter_map(|record| record["id"].as_str()).collect();
        if self.closed && document.baseline.get(id).entries().len() > self.stock.len() {
            let cut = document.baseline.get(id).holding(&self.stock).map_err(RecordFault::first_of)?;
            document.baseline.replace(cut.into());
        }
        let baseline = document.baseline.get(id);
        let mut records = baseline.records_with(self.tuned.iter().map(owned));
        if let Some(order) = &self.order {
            let by_id: BTreeMap<_, _> =
                records.iter().filter_map(|record| Some((record["id"].as_str()?, record))).collect();
            // With an order, `stock` has every entry that there was, so any other is new to the site.
            let listed: BTreeSet<_> = order.iter().map(String::as_str).collect();
            let has_its_ancestors = |entry: &&Arc<Entry>| {
                let mut ancestors = std::iter::successors(entry.parent(), |entry| entry.parent());
                ancestors.all(|ancestor| listed.contains(ancestor.id()) || !known.contains(ancestor.id()))
            };
            let added = baseline
                .entries()
                .filter(|entry| !known.contains(entry.id()))
                .filter(has_its_ancestors)
                .map(|entry| entry.id());
            let ordered = order
                .iter()
                .map(String::as_str)
                .chain(added)
                .map(|id| by_id.get(id).copied().cloned())
                .collect::<Option<_>>();
            records = ordered.ok_or_else(|| Problem::new("It lists an entry that it does not hold."))?;
        }
        let header = self.header.as_ref().unwrap_or(baseline.header()).clone();
        let layout = self.layout.as_ref().unwrap_or(baseline.layout()).clone();
        let tuned =
            Catalog::new(id, header, &records, Some(baseline)).map_err(RecordFault::first_of)?.laid_out_as(layout);
        document.tuned.replace(baseline.clone());
        document.tuned.replace_if_changed(tuned);
        Ok(())
    }
}
