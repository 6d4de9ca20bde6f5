/// Defines a struct together with the [`Field`](crate::declare::Field) of each member.
/// A member's doc comment is its tooltip.
///
/// ```
/// use shakedown_sim::declare::{Record, Unit};
///
/// shakedown_sim::declare! {
///     pub struct Winch {
///         /// Raise it if the cable snaps.
///         load_kg: f64 => "Safe load".unit(Unit::Kilograms).limits(1.0..=1e6).slider(100.0..=5e3);
///     }
/// }
/// assert_eq!(Winch::fields()[0].doc, "Raise it if the cable snaps.");
/// ```
#[macro_export]
macro_rules! declare {
    ($(
        $(#[$attribute:meta])*
        pub struct $name:ident {$(
            $(#[doc = $doc:literal])*
            $key:ident: $type:ty => $label:literal $(.$setting:ident($($argument:expr),*))*;
        )*}
    )*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $name {$(
            $(#[doc = $doc])*
            pub $key: $type,
        )*}

        impl $crate::declare::Record for $name {
            fn fields() -> &'static [$crate::declare::Field] {
                static FIELDS: std::sync::LazyLock<Vec<$crate::declare::Field>> = std::sync::LazyLock::new(|| {
                    vec![$(
                        <$type as $crate::declare::FieldType>::field()
                            .named(stringify!($key), $label, concat!($($doc),*))
                            $(.$setting($($argument),*))*
                    ),*]
                });
                &FIELDS
            }
        }

        impl $crate::declare::FieldType for $name {
            fn field() -> $crate::declare::Field {
                $crate::declare::Field::new($crate::declare::Kind::Record(
                    <Self as $crate::declare::Record>::fields(),
                ))
            }
        }
    )*};
}

/// Defines an enum whose variants each have a stored key and a label for the screen.
#[macro_export]
macro_rules! choices {
    ($(
        $(#[$attribute:meta])*
        pub enum $name:ident { $($(#[$marker:meta])* $variant:ident = $key:literal => $label:literal,)* }
    )*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($(#[$marker])* #[serde(rename = $key)] $variant,)* }

        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];
            const CHOICES: &'static [$crate::declare::Choice] =
                &[$($crate::declare::Choice { key: $key, label: $label }),*];

            pub const fn key(self) -> &'static str {
                Self::CHOICES[self as usize].key
            }

            pub const fn label(self) -> &'static str {
                Self::CHOICES[self as usize].label
            }

            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.key() == key)
            }
        }

        impl $crate::declare::FieldType for $name {
            fn field() -> $crate::declare::Field {
                $crate::declare::Field::new($crate::declare::Kind::Choice(Self::CHOICES))
            }
        }
    )*};
}
