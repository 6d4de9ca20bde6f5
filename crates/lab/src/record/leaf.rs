use super::FieldPath;
use crate::catalog::CatalogId;
use crate::document::Owner;
use crate::quantity::{UnitSystem, ordinal};
use serde_json::Value;
use shakedown_sim::declare::{Field, Home, ItemNames, Kind, List, Source, Unit};

/// A field at its place in a record, with its whole name.
#[derive(Clone, Debug)]
pub struct Leaf {
    pub path: FieldPath,
    pub label: String,
    pub doc: &'static str,
    /// The heading that it stands under in a form. Without one it is in no form.
    pub group: &'static str,
    pub field: &'static Field,
    /// The record's own member that holds it, which gives its source and home.
    pub root: &'static Field,
}

impl Leaf {
    pub fn root(field: &'static Field) -> Self {
        Self {
            path: field.key.into(),
            label: field.label.to_owned(),
            doc: field.doc,
            group: field.group,
            field,
            root: field,
        }
    }

    /// The field at a path, whether or not a record holds it.
    pub fn at(fields: &'static [Field], path: &str) -> Option<Self> {
        let mut steps = path.split('.');
        let first = steps.next()?;
        steps.try_fold(Self::root(fields.iter().find(|field| field.key == first)?), |leaf, step| {
            match &leaf.field.kind {
                Kind::Record(fields) => Some(leaf.member(fields.iter().find(|field| field.key == step)?)),
                Kind::List(list) => Some(leaf.item(list, step.parse().ok()?)),
                _ => None,
            }
        })
    }

    pub fn member(&self, field: &'static Field) -> Self {
        let label = format!("{} {}", self.label, field.label).trim().to_owned();
        let group = if field.group.is_empty() { self.group } else { field.group };
        Self { path: self.path.then(field.key), label, doc: field.doc, group, field, root: self.root }
    }

    pub fn item(&self, list: &'static List, index: usize) -> Self {
        let label = match list.names {
            ItemNames::Columns(_) => format!("{} {}", self.label, list.field_at(index).label),
            ItemNames::Axes => format!("{} {}", self.label, ["X", "Y", "Z"][index.min(2)]),
            ItemNames::Ordinal(noun) => format!("{} {noun}", ordinal(index)),
            ItemNames::Numbered(noun) => format!("{noun} {}", index + 1),
        };
        let field = list.field_at(index);
        Self {
            path: self.path.then(index),
            label,
            field,
            doc: if field.doc.is_empty() { self.doc } else { field.doc },
            ..*self
        }
    }

    /// The fields directly inside this one, given the value that it holds.
    pub fn children(&self, value: &Value) -> Option<Vec<Self>> {
        match &self.field.kind {
            Kind::Record(fields) => Some(fields.iter().map(|field| self.member(field)).collect()),
            Kind::List(list) => Some((0..value.as_array().map_or(0, Vec::len)).map(|at| self.item(list, at)).collect()),
            _ => None,
        }
    }

    /// The catalog that this field names an entry of.
    pub fn entry_catalog(&self) -> Option<CatalogId> {
        if let Kind::Entry(catalog) = self.field.kind { CatalogId::from_key(catalog) } else { None }
    }

    pub fn source(&self, owner: &Owner) -> Source {
        let is_given = self.field.source == Source::Spec
            || self.path.as_str().split_once('.').is_some_and(|(_, member)| self.root.spec_members.contains(&member))
            || matches!(owner, Owner::Entry(_, id) if self.root.spec_entries.contains(&id.as_str()));
        if is_given { Source::Spec } else { self.root.source }
    }

    /// Plain for all but numbers.
    pub fn unit(&self) -> Unit {
        self.field.scale().map_or(Unit::Plain, |scale| scale.unit)
    }

    pub fn is_number(&self) -> bool {
        matches!(self.field.kind, Kind::Number(_))
    }

    pub fn needs_code(&self) -> Option<&'static str> {
        match self.root.home {
            Home::Code(reason) => Some(reason),
            Home::Data => None,
        }
    }

    /// A value of this field, as the page words it.
    pub fn show(&self, value: &Value, units: UnitSystem) -> String {
        match (&self.field.kind, value) {
            (Kind::Number(scale), Value::Number(number)) => units.show(number.as_f64().unwrap_or(0.0), scale.unit),
            (Kind::Choice(choices), Value::String(key)) => {
                choices.iter().find(|choice| choice.key == key).map_or(key.as_str(), |choice| choice.label).to_owned()
            }
            (Kind::List(list), Value::Array(items)) => match list.names {
                ItemNames::Numbered(noun) | ItemNames::Ordinal(noun)
                    if matches!(list.item.kind, Kind::Record(_) | Kind::List(_)) =>
                {
                    format!("{} {}{}", items.len(), noun.to_lowercase(), if items.len() == 1 { "" } else { "s" })
                }
                _ if items.is_empty() => "none".to_owned(),
                _ => items
                    .iter()
                    .enumerate()
                    .map(|(at, item)| self.item(list, at).show(item, units))
                    .collect::<Vec<_>>()
                    .join("; "),
            },
            (_, Value::Bool(on)) => if *on { "yes" } else { "no" }.to_owned(),
            (_, Value::String(text)) => text.clone(),
            _ => "none".to_owned(),
        }
    }
}

/// Every single value of a record, in the order declared. A list of choices counts as one.
pub fn leaves(fields: &'static [Field], record: &Value) -> Vec<Leaf> {
    fn gather(leaf: Leaf, record: &Value, found: &mut Vec<Leaf>) {
        let is_a_set = matches!(&leaf.field.kind, Kind::List(list) if matches!(list.item.kind, Kind::Choice(_)));
        match leaf.children(leaf.path.get(record)).filter(|_| !is_a_set) {
            Some(children) => children.into_iter().for_each(|child| gather(child, record, found)),
            None => found.push(leaf),
        }
    }
    let mut found = Vec::new();
    fields.iter().for_each(|field| gather(Leaf::root(field), record, &mut found));
    found
}

/// The fields that every record of a kind has, as a table's columns: a list is one, however long.
pub fn columns(fields: &'static [Field]) -> Vec<Leaf> {
    fn opened(leaf: Leaf) -> Vec<Leaf> {
        match leaf.field.kind {
            Kind::Record(members) => members.iter().flat_map(|field| opened(leaf.member(field))).collect(),
            _ => vec![leaf],
        }
    }
    fields.iter().map(Leaf::root).flat_map(opened).collect()
}
