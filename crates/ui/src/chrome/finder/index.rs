//! All that can be found, and what choosing it does.

use crate::command::Command;
use crate::desk::Desk;
use crate::tools::{Request, Tool};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Owner;
use shakedown_lab::examples::Example;
use shakedown_lab::exchange::Format;
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::record::{FieldPath, leaves};
use shakedown_lab::view::{Bench, View};
use std::rc::Rc;

#[derive(Clone)]
pub(super) enum Action {
    Do(Vec<Command>),
    Entry(CatalogId, String),
    /// With a view that is sure to have it.
    Field(Owner, FieldPath, Rc<View>),
}

pub(super) struct Item {
    pub text: String,
    /// In lower case: its name, and all that it can be found by.
    name: String,
    words: String,
    pub action: Action,
}

fn item(name: &str, place: &str, more: &str, action: Action) -> Item {
    Item {
        text: format!("{name} · {place}"),
        name: name.to_lowercase(),
        words: format!("{name} {place} {more}").to_lowercase(),
        action,
    }
}

pub(super) fn build(desk: &Desk) -> Vec<Item> {
    let mut items: Vec<_> = commands(desk)
        .into_iter()
        .map(|(name, command)| item(&name, "command", "", Action::Do(vec![command])))
        .collect();
    items.extend(
        Example::all().iter().enumerate().map(|(index, example)| {
            item(example.question, "example", "", Action::Do(vec![Command::OpenExample(index)]))
        }),
    );
    let mut places = Vec::new();
    for (bench, listing) in
        Bench::ALL.iter().flat_map(|&bench| bench.experiments().into_iter().map(move |listing| (bench, listing)))
    {
        let mut view = desk.view.clone();
        view.show(listing);
        places.push((
            listing.title,
            format!("view on {}", bench.label()),
            Owner::Inputs(listing),
            listing.title.to_owned(),
            view,
        ));
    }
    for &id in CatalogId::ALL {
        let (view, selected) =
            (View { bench: Bench::Catalogs, catalog: Some(id), ..desk.view.clone() }, desk.selection(id));
        places.push((
            id.label(),
            "catalog".to_owned(),
            Owner::entry(id, selected.id()),
            selected.name().to_owned(),
            view,
        ));
    }
    // The tunables of the bench on screen come first.
    places
        .sort_by_key(|(_, _, owner, _, view)| owner.catalog().map_or(view.bench, CatalogId::bench) != desk.view.bench);
    for (name, kind, owner, owner_name, view) in places {
        items.push(item(name, &kind, "", Action::Do(vec![Command::Show(view.clone())])));
        let (record, view) = (desk.document.effective(&owner).unwrap_or_default(), Rc::new(view));
        let own_fields =
            owner.fields().iter().filter(|field| field.inputs_of.is_none() && !["id", "name"].contains(&field.key));
        for leaf in own_fields
            .flat_map(|field| leaves(std::slice::from_ref(field), &record))
            .filter(|leaf| !leaf.group.is_empty())
        {
            items.push(item(
                &leaf.label,
                &format!("tunable of {owner_name}"),
                leaf.doc,
                Action::Field(owner.clone(), leaf.path, view.clone()),
            ));
        }
    }
    for &id in CatalogId::ALL.iter().filter(|id| !id.holds_rules()) {
        let entries = desk.document.tuned.get(id).entries();
        items.extend(entries.map(|entry| {
            item(entry.name(), &format!("in {}", id.label()), entry.id(), Action::Entry(id, entry.id().to_owned()))
        }));
    }
    items
}

fn commands(desk: &Desk) -> Vec<(String, Command)> {
    let named = [
        ("Undo", Command::Undo),
        ("Redo", Command::Redo),
        ("Copy link", Command::CopyLink),
        ("Import or open a file", Command::LoadFile),
        ("New draft from stock", Command::NewDraft),
        ("Save this draft as a file", Command::SaveDraftFile),
    ];
    let on_a_bench = Tool::ALL
        .map(|tool| (tool.label(), Request::Open(tool, None)))
        .into_iter()
        .chain([("Add a target", Request::NewTarget(None))]);
    let tools =
        on_a_bench.filter(|_| desk.view.bench != Bench::Catalogs).map(|(name, request)| (name, Command::Tool(request)));
    let exports = Format::ALL.iter().map(|&format| {
        let is_of_the_catalog = !format.is_of_a_vehicle() && ![Format::Report, Format::Targets].contains(&format);
        let subject = if is_of_the_catalog { format!(" {}", desk.view.open_catalog().label()) } else { String::new() };
        (format!("Export{subject}: {}", format.label()), Command::Export(format))
    });
    let units = UnitSystem::ALL.iter().map(|&units| (format!("{} units", units.label()), Command::SetUnits(units)));
    named
        .into_iter()
        .chain(tools)
        .map(|(name, command)| (name.to_owned(), command))
        .chain(exports)
        .chain(units)
        .collect()
}

/// Those with every word, and first those that have them in their names.
pub(super) fn search(items: &[Item], text: &str, most: usize) -> Vec<usize> {
    let text = text.trim().to_lowercase();
    let has_all = |within: &str| text.split_whitespace().all(|word| within.contains(word));
    let mut found: Vec<_> =
        (0..items.len()).filter(|&index| !text.is_empty() && has_all(&items[index].words)).collect();
    found.sort_by_cached_key(|&index| {
        let Item { name, text: shown, .. } = &items[index];
        (
            *name != text,
            !name.starts_with(&text),
            !has_all(name),
            !has_all(&shown.to_lowercase()),
            name.split(' ').count(),
        )
    });
    found.truncate(most);
    found
}

/// On the bench on screen if that is about such entries, or else on the one that is, or else in its catalog.
pub(super) fn go_to_entry(desk: &mut Desk, catalog: CatalogId, id: String) {
    let is_about =
        |listing: &&shakedown_lab::experiment::Listing| listing.entry_inputs().any(|(_, named)| named == catalog);
    let listing = [desk.view.experiment(), catalog.experiment()]
        .into_iter()
        .find(is_about)
        .filter(|_| desk.view.bench != Bench::Catalogs);
    desk.change_view(|view| {
        view.selected.insert(catalog, id);
        match listing {
            Some(listing) => view.show(listing),
            None => (view.bench, view.catalog) = (Bench::Catalogs, Some(catalog)),
        }
    });
}
