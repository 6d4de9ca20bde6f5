//! A document in a form that does not depend on the site's catalogs staying as they are.
//!
//! Each entry that matters is stored whole, as stock and, if edited, as tuned. The two are nearly the same
//! text, so a compressed link pays for little more than one.

use crate::catalog::{Catalog, CatalogId, Catalogs, Entry};
use crate::document::{Document, LONGEST_NOTE};
use crate::experiment::{LISTINGS, Listing, Read};
use crate::{Problem, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Snapshot {
    #[serde(skip_serializing_if = "String::is_empty")]
    note: String,
    inputs: BTreeMap<String, Value>,
    catalogs: BTreeMap<CatalogId, CatalogSnapshot>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CatalogSnapshot {
    stock: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tuned: Vec<Value>,
    /// The tuned catalog's ids, where entries were added, removed or moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Vec<String>>,
    /// The tuned catalog's own top-level keys, where a loaded file brought others.
    #[serde(skip_serializing_if = "Option::is_none")]
    header: Option<Value>,
}

impl Snapshot {
    /// What differs from `stock`.
    pub fn of_changes(document: &Document, stock: &Catalogs) -> Self {
        Self::with_run(document, stock, None, &[])
    }

    /// That, and all that a run of `shown` needs to give the same result anywhere.
    pub(super) fn with_run(document: &Document, stock: &Catalogs, shown: Option<&Listing>, reads: &[Read]) -> Self {
        let inputs = LISTINGS
            .iter()
            .filter(|&&listing| Some(listing) == shown || document.inputs(listing) != listing.defaults())
            .map(|listing| (listing.id.to_owned(), document.inputs(listing).clone()));
        let catalogs = CatalogId::ALL.iter().filter_map(|&id| {
            let is_read = |entry: &Entry| reads.iter().any(|read| read.catalog == id && read.entry.id() == entry.id());
            let part = CatalogSnapshot::new(stock.get(id), document.baseline.get(id), document.tuned.get(id), is_read);
            (part != CatalogSnapshot::default()).then_some((id, part))
        });
        Self { note: document.note.clone(), inputs: inputs.collect(), catalogs: catalogs.collect() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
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
        for (&id, part) in &self.catalogs {
            part.restore(id, &mut document)?;
        }
        Ok(document)
    }
}

impl CatalogSnapshot {
    fn new(site: &Catalog, baseline: &Catalog, tuned: &Catalog, is_read: impl Fn(&Entry) -> bool) -> Self {
        let rearranged = !tuned.has_the_ids_of(baseline);
        let differs_in = |catalog: &Catalog, entry: &Arc<Entry>| catalog.entry(entry.id()) != Some(entry);
        let matters =
            |entry: &&Arc<Entry>| rearranged || differs_in(site, entry) || differs_in(tuned, entry) || is_read(entry);
        let record = |entry: &Arc<Entry>| entry.record().clone();
        Self {
            stock: baseline.entries().filter(matters).map(record).collect(),
            tuned: tuned.entries().filter(|entry| differs_in(baseline, entry)).map(record).collect(),
            order: rearranged.then(|| tuned.entries().map(|entry| entry.id().to_owned()).collect()),
            header: (tuned.header() != site.header()).then(|| tuned.header().clone()),
        }
    }

    fn restore(&self, id: CatalogId, document: &mut Document) -> Result<(), Problem> {
        let put_all = |catalogs: &mut Catalogs, records: &[Value]| {
            records.iter().try_for_each(|record| {
                json::check_nesting(record)?;
                catalogs.put(id, Entry::new(id, record.clone()).map_err(|mut problems| problems.swap_remove(0))?);
                Ok::<_, Problem>(())
            })
        };
        put_all(&mut document.baseline, &self.stock)?;
        document.tuned.replace(document.baseline.get(id).clone());
        put_all(&mut document.tuned, &self.tuned)?;

        let tuned = &document.tuned;
        let entries = match &self.order {
            Some(order) => order.iter().map(|entry| tuned.entry(id, entry).cloned()).collect::<Result<_, _>>()?,
            None => tuned.get(id).entries().cloned().collect(),
        };
        let header = self.header.as_ref().unwrap_or(tuned.get(id).header());
        json::check_nesting(header)?;
        let catalog = Catalog::new(id, header.clone(), entries)?;
        if catalog != **tuned.get(id) {
            document.tuned.replace(Arc::new(catalog));
        }
        Ok(())
    }
}
