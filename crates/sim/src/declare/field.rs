//! What a declaration says about one value.

use super::Unit;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Field {
    pub key: &'static str,
    /// Inside a list or a nested record this follows its parent's label, so it starts in lower case there.
    pub label: &'static str,
    pub doc: &'static str,
    pub group: &'static str,
    pub kind: Kind,
    /// It may be left out. For a tunable that means the value is derived from others.
    pub optional: bool,
    /// A variant takes it from its parent unless it sets its own.
    pub inherited: bool,
    /// The page fills it with the inputs of this other experiment, so that two views show one scenario.
    pub inputs_of: Option<&'static str>,
    /// It counts seeded trials. The page's own thread runs one, and leaves the rest to the workers.
    pub counts_trials: bool,
    pub source: Source,
    /// For a record of which the specification gives only these members.
    pub spec_members: &'static [&'static str],
    /// The ids of the only entries that the specification gives it for.
    pub spec_entries: &'static [&'static str],
    pub home: Home,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Number(Scale),
    Flag,
    Text,
    Choice(&'static [Choice]),
    /// The id of an entry in the named catalog.
    Entry(&'static str),
    List(List),
    Record(&'static [Field]),
}

#[derive(Clone, Debug)]
pub struct Scale {
    pub unit: Unit,
    /// Outside these a value is refused.
    pub limits: RangeInclusive<f64>,
    /// What the slider covers. A typed value may lie beyond it.
    pub slider: RangeInclusive<f64>,
    pub whole: bool,
}

impl Scale {
    /// With a slider that goes well past `value`, as a train's mass needs.
    #[must_use]
    pub fn reaching(&self, value: Option<f64>) -> Self {
        let end = value.filter(|value| value > self.slider.end()).map_or(*self.slider.end(), |value| 2.0 * value);
        Self { slider: *self.slider.start()..=end.min(*self.limits.end()), ..self.clone() }
    }
}

#[derive(Clone, Debug)]
pub struct List {
    pub item: Box<Field>,
    pub length: RangeInclusive<usize>,
    pub names: ItemNames,
}

impl List {
    pub fn field_at(&self, index: usize) -> &Field {
        match self.names {
            ItemNames::Columns(columns) => columns.get(index).unwrap_or(&self.item),
            _ => &self.item,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum ItemNames {
    /// "Point 2 revs"
    Columns(&'static [Field]),
    /// "Position X"
    Axes,
    /// "2nd gear"
    Ordinal(&'static str),
    /// "Key 2"
    Numbered(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub key: &'static str,
    pub label: &'static str,
}

/// Where a stock value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Spec,
    Derived,
    Assumed,
}

/// Where the game keeps a value, and so what it takes to change it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Data,
    /// With the reason, as the end of "Needs game code: …".
    Code(&'static str),
}

impl Field {
    pub fn new(kind: Kind) -> Self {
        Self {
            key: "",
            label: "",
            doc: "",
            group: "",
            kind,
            optional: false,
            inherited: true,
            inputs_of: None,
            counts_trials: false,
            source: Source::Assumed,
            spec_members: &[],
            spec_entries: &[],
            home: Home::Data,
        }
    }

    #[must_use]
    pub fn named(self, key: &'static str, label: &'static str, doc: &'static str) -> Self {
        Self { key, label, doc: doc.trim(), ..self }
    }

    #[must_use]
    pub fn group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    #[must_use]
    pub fn not_inherited(self) -> Self {
        Self { inherited: false, ..self }
    }

    /// A list of fixed length whose every item has a declaration of its own.
    pub fn columns(columns: &'static [Field]) -> Self {
        let (item, length) = (Box::new(columns[0].clone()), columns.len()..=columns.len());
        Self::new(Kind::List(List { item, length, names: ItemNames::Columns(columns) }))
    }

    /// Makes each item of this list a row of these columns.
    #[must_use]
    pub fn rows_of(mut self, columns: &'static [Field]) -> Self {
        let Kind::List(list) = &mut self.kind else { panic!("{} is not a list", self.key) };
        *list.item = Self::columns(columns);
        self
    }

    #[must_use]
    pub fn inputs_of(self, experiment: &'static str) -> Self {
        Self { inputs_of: Some(experiment), ..self }
    }

    #[must_use]
    pub fn counts_trials(self) -> Self {
        Self { counts_trials: true, ..self }
    }

    /// The specification gives the stock value.
    #[must_use]
    pub fn spec(self) -> Self {
        Self { source: Source::Spec, ..self }
    }

    #[must_use]
    pub fn spec_for(self, spec_members: &'static [&'static str]) -> Self {
        Self { spec_members, ..self }
    }

    #[must_use]
    pub fn spec_of(self, spec_entries: &'static [&'static str]) -> Self {
        Self { spec_entries, ..self }
    }

    /// Left out, the value follows from others.
    #[must_use]
    pub fn derived(self) -> Self {
        Self { source: Source::Derived, ..self }
    }

    #[must_use]
    pub fn needs_code(self, reason: &'static str) -> Self {
        Self { home: Home::Code(reason), ..self }
    }

    /// A constant that is written into the game's code.
    #[must_use]
    pub fn in_code(self) -> Self {
        self.needs_code("the game has this as a constant, not as data")
    }

    #[must_use]
    pub fn entry_of(self, catalog: &'static str) -> Self {
        Self { kind: Kind::Entry(catalog), ..self }
    }

    #[must_use]
    pub fn unit(self, unit: Unit) -> Self {
        self.with_scale(|scale| scale.unit = unit)
    }

    #[must_use]
    pub fn limits(self, limits: RangeInclusive<f64>) -> Self {
        self.with_scale(|scale| (scale.slider, scale.limits) = (limits.clone(), limits))
    }

    #[must_use]
    pub fn slider(self, slider: RangeInclusive<f64>) -> Self {
        self.with_scale(|scale| scale.slider = slider)
    }

    #[must_use]
    pub fn items(mut self, names: ItemNames, length: RangeInclusive<usize>) -> Self {
        let Kind::List(list) = &mut self.kind else { panic!("{} is not a list", self.key) };
        (list.names, list.length) = (names, length);
        self
    }

    /// The scale of this number, or of the numbers in this list.
    pub fn scale(&self) -> Option<&Scale> {
        match &self.kind {
            Kind::Number(scale) => Some(scale),
            Kind::List(list) => list.item.scale(),
            _ => None,
        }
    }

    fn with_scale(mut self, change: impl FnOnce(&mut Scale)) -> Self {
        match &mut self.kind {
            Kind::Number(scale) => change(scale),
            Kind::List(list) => *list.item = list.item.clone().with_scale(change),
            _ => panic!("{} is not a number", self.key),
        }
        self
    }
}
