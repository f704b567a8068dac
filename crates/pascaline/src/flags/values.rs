//! Readers for the values of flags, with errors that can be put in either language.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pascaline_core::input::{Choice, Wanted, numbers};
use pascaline_report::{Locale, say};
use std::fmt::{self, Display};
use std::str::FromStr;

/// What a value should have been.
#[derive(Debug)]
pub enum BadValue {
    Wanted(Wanted),
    NotAPicture,
    NotAnAddress,
    NotAUrl,
}

impl BadValue {
    pub fn hint(&self, locale: Locale) -> String {
        match self {
            Self::Wanted(wanted) => pascaline_report::wanted(wanted, locale),
            Self::NotAPicture => say!(locale, "usage-want-picture"),
            Self::NotAnAddress => say!(locale, "usage-want-address"),
            Self::NotAUrl => say!(locale, "usage-want-url"),
        }
    }
}

/// The argument parser needs this. Users get the [hint](BadValue::hint).
impl Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value is not valid")
    }
}

impl std::error::Error for BadValue {}

/// Reads a number of a request, whose range the core checks.
pub fn integer(text: &str) -> Result<i64, BadValue> {
    numbers::integer(text).ok_or(BadValue::Wanted(Wanted::Integer))
}

/// Reads a number that only this program uses.
pub fn whole<T: FromStr + PartialOrd + Copy + Into<i128>>(
    least: T,
    most: T,
) -> impl Fn(&str) -> Result<T, BadValue> + Clone {
    move |text| {
        let number = numbers::integer(text).filter(|number| (least..=most).contains(number));
        number.ok_or(BadValue::Wanted(Wanted::Between(least.into(), most.into())))
    }
}

pub fn choice<T: Choice>() -> impl TypedValueParser<Value = T> {
    let value = |(_, spellings): &(T, &[&'static str])| {
        PossibleValue::new(spellings[0]).aliases(&spellings[1..])
    };
    PossibleValuesParser::new(T::SPELLINGS.iter().map(value))
        .try_map(|text| T::spelled(&text).ok_or(BadValue::Wanted(Wanted::OneOf(T::NAMES))))
}
