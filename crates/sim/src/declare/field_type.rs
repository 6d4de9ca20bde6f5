//! What a Rust type contributes to a declaration, so that the two cannot disagree.

use super::{Field, ItemNames, Kind, List, Scale, Unit};
use glam::DVec3;
use serde::{Deserialize, Serialize};

pub trait FieldType {
    fn field() -> Field;
}

/// A struct made by [`declare!`](crate::declare!).
pub trait Record {
    fn fields() -> &'static [Field];
}

/// A whole number. It also reads `3.0`, which is how many tools write three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "f64")]
pub struct Count(pub u32);

impl From<f64> for Count {
    fn from(value: f64) -> Self {
        Self(value as u32)
    }
}

fn number(whole: bool) -> Field {
    let any = f64::MIN..=f64::MAX;
    Field::new(Kind::Number(Scale { unit: Unit::Plain, limits: any.clone(), slider: any, whole }))
}

impl FieldType for f64 {
    fn field() -> Field {
        number(false)
    }
}

impl FieldType for Count {
    fn field() -> Field {
        number(true)
    }
}

impl FieldType for bool {
    fn field() -> Field {
        Field::new(Kind::Flag)
    }
}

impl FieldType for String {
    fn field() -> Field {
        Field::new(Kind::Text)
    }
}

impl FieldType for DVec3 {
    fn field() -> Field {
        Vec::<f64>::field().items(ItemNames::Axes, 3..=3)
    }
}

impl<T: FieldType> FieldType for Option<T> {
    fn field() -> Field {
        Field { optional: true, ..T::field() }
    }
}

impl<T: FieldType> FieldType for Vec<T> {
    fn field() -> Field {
        let item = Box::new(T::field());
        Field::new(Kind::List(List { item, length: 0..=1000, names: ItemNames::Numbered("Item") }))
    }
}
