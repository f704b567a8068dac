//! The faults of a request that need no knowledge of its game.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// A part of a request, by its key. Each host words it as a flag, a key or a label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field(pub &'static str);

#[derive(Clone, Debug, PartialEq)]
pub enum Invalid {
    Missing(Field),
    WrongType(Field),
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    BadValue {
        field: Field,
        value: String,
        wanted: Wanted,
    },
    /// The two fields cannot be given together.
    Conflict(Field, Field),
    /// The first field cannot be given without the second.
    Needs(Field, Field),
    /// There are more rolls than this limit, with every value of `for` counted.
    TooManyRolls(u64),
    /// `for` gives values to this name twice.
    SweptTwice(String),
    /// This build lacks the command, and so cannot read its request.
    LeftOut,
}

/// What a value should have been.
#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Integer,
    Between(i128, i128),
    OneOf(&'static [&'static str]),
    /// A number or a range should have at most so many values.
    Range(u64),
    /// A name should be given at most so many values.
    Sweep(u64),
    NamedRoll,
    Column,
    Separator,
    BuiltInRules,
    /// It is a subtotal for some columns of a pad, each named once.
    Subtotals,
}

impl Field {
    pub fn refuse(self, value: impl Display, wanted: Wanted) -> Invalid {
        Invalid::BadValue { field: self, value: value.to_string(), wanted }
    }

    pub fn required<T>(self, value: Option<T>) -> Result<T, Invalid> {
        value.ok_or(Invalid::Missing(self))
    }

    pub fn at_least_one<T>(self, values: &[T]) -> Result<&[T], Invalid> {
        if values.is_empty() { Err(Invalid::Missing(self)) } else { Ok(values) }
    }

    pub fn within<T>(self, value: i64, range: RangeInclusive<T>) -> Result<T, Invalid>
    where
        T: TryFrom<i64> + TryInto<i128> + PartialOrd + Copy,
    {
        let end = |end: &T| (*end).try_into().unwrap_or(i128::MAX);
        let number = T::try_from(value).ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.refuse(value, Wanted::Between(end(range.start()), end(range.end())))
        })
    }

    /// The same as [`within`](Self::within), for a value that may be left out.
    pub fn optional<T>(
        self,
        value: Option<i64>,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Invalid>
    where
        T: TryFrom<i64> + TryInto<i128> + PartialOrd + Copy,
    {
        value.map(|value| self.within(value, range)).transpose()
    }
}

impl Invalid {
    /// The field to correct.
    pub fn field(&self) -> Option<Field> {
        match *self {
            Self::Missing(field)
            | Self::WrongType(field)
            | Self::BadValue { field, .. }
            | Self::Conflict(field, _)
            | Self::Needs(_, field) => Some(field),
            Self::TooManyRolls(_) | Self::SweptTwice(_) => Some(Field("for")),
            Self::UnknownKey { .. } | Self::LeftOut => None,
        }
    }

    /// Refuses any two of these fields together. Each key comes with whether it was given.
    pub fn unless_alone(fields: &[(&'static str, bool)]) -> Result<(), Self> {
        let mut given = fields.iter().filter(|(_, is_given)| *is_given).map(|&(key, _)| Field(key));
        match (given.next(), given.next()) {
            (Some(first), Some(second)) => Err(Self::Conflict(first, second)),
            _ => Ok(()),
        }
    }

    /// Whether the request has the wrong shape, rather than a value that will not do.
    pub fn is_malformed(&self) -> bool {
        matches!(self, Self::Missing(_) | Self::WrongType(_) | Self::UnknownKey { .. })
    }
}

/// Serde needs this. Users get the sentences of `pascaline-report`.
impl Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the request is not valid")
    }
}

impl std::error::Error for Invalid {}
