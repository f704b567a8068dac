//! Values that are one of a few words, in either language.

use serde::de::{Deserialize, Deserializer, Error};

pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// Each value has its English name, then its French one if that differs, then other spellings.
    const SPELLINGS: &[(Self, &[&str])];
    /// These are the English names alone.
    const NAMES: &[&str];

    fn all() -> impl Iterator<Item = Self> {
        Self::SPELLINGS.iter().map(|&(value, _)| value)
    }

    fn spelled(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let found =
            Self::SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&text.as_str()));
        found.map(|&(value, _)| value)
    }

    fn name(self) -> &'static str {
        let found = Self::SPELLINGS.iter().find(|(value, _)| *value == self);
        found.map_or("", |(_, spellings)| spellings[0])
    }
}

pub fn deserialize_choice<'de, T: Choice, D: Deserializer<'de>>(source: D) -> Result<T, D::Error> {
    let text = String::deserialize(source)?;
    T::spelled(&text).ok_or_else(|| Error::unknown_variant(&text, T::NAMES))
}

/// Declares an enum that is read by any of its spellings and written by its English name.
macro_rules! choice {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident {
            $($(#[$about:meta])* $variant:ident = $name:literal $(| $other:literal)*,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($(#[$about])* $variant),* }

        impl $crate::input::Choice for $type {
            const SPELLINGS: &[(Self, &[&str])] = &[$((Self::$variant, &[$name $(, $other)*])),*];
            const NAMES: &[&str] = &[$($name),*];
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $crate::input::deserialize_choice(source)
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::input::Choice::name(*self))
            }
        }
    };
}

pub(crate) use choice;
