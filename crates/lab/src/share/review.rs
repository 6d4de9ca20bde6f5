//! What each change in a document does to the figures, taken alone.

use crate::document::{Change, ChangeKind, Document, Owner};
use crate::experiment::Listing;
use crate::json;
use crate::record::Leaf;
use crate::view::View;
use serde_json::Value;

/// Each costs a few runs, on the page's own thread.
const MOST_CHANGES_RUN: usize = 24;

#[derive(Clone, Debug)]
pub struct Reviewed {
    pub change: Change,
    /// Nothing where it was not worked out.
    pub effects: Option<Vec<Effect>>,
}

/// A figure that moved.
#[derive(Clone, Debug)]
pub struct Effect {
    pub figure: Leaf,
    pub old: Value,
    pub new: Value,
}

impl Effect {
    pub fn between(listing: &Listing, old: &Value, new: &Value) -> Vec<Self> {
        let moved = listing.figures().into_iter().filter(|leaf| !json::same(leaf.path.get(old), leaf.path.get(new)));
        moved
            .map(|figure| Self { old: figure.path.get(old).clone(), new: figure.path.get(new).clone(), figure })
            .collect()
    }
}

pub fn review(document: &Document, view: &View) -> Vec<Reviewed> {
    let reviewed = |(index, change): (usize, Change)| Reviewed {
        effects: (index < MOST_CHANGES_RUN && !matches!(change.kind, ChangeKind::Target { .. }))
            .then(|| effects(document, view, &change))
            .flatten(),
        change,
    };
    document.changes().into_iter().enumerate().map(reviewed).collect()
}

/// In the experiment on screen or, if that does not feel it, in the one that its catalog feeds.
fn effects(document: &Document, view: &View, change: &Change) -> Option<Vec<Effect>> {
    let (mut before, mut view) = (Document::new(&document.baseline), view.clone());
    let usual = match &change.owner {
        Owner::Inputs(listing) => listing,
        Owner::Entry(catalog, id) => {
            before = document.with_stock_catalogs();
            view.selected.insert(*catalog, id.clone());
            before.entry(&change.owner).and(document.entry(&change.owner))?;
            catalog.experiment()
        }
    };
    let after = before.taking(change, document).ok()?;
    let felt_in = |listing: &Listing| {
        let metrics = |side: &Document| listing.run(&side.tuned, listing.few_trials(view.inputs(side, listing))).ok();
        Some(Effect::between(listing, &metrics(&before)?.metrics, &metrics(&after)?.metrics))
    };
    felt_in(view.experiment()).filter(|effects| !effects.is_empty()).or_else(|| felt_in(usual))
}
