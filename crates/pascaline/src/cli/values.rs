//! Readers for the values of arguments, with errors that can be put in either language.

use crate::i18n::Language;
use crate::say;
use std::fmt::{self, Display};
use std::str::FromStr;

/// What a value should have been: a key of the catalogue, and the range that it may mention.
#[derive(Debug)]
pub struct BadValue {
    key: &'static str,
    range: [String; 2],
}

impl BadValue {
    pub fn new(key: &'static str) -> Self {
        Self::between(key, "", "")
    }

    pub fn between(key: &'static str, least: impl Display, most: impl Display) -> Self {
        Self { key, range: [least.to_string(), most.to_string()] }
    }

    pub fn wanted(&self, language: Language) -> String {
        say!(
            language,
            self.key,
            least = &self.range[0],
            most = self.range[1]
                .parse()
                .map_or_else(|_| self.range[1].clone(), |most| language.count(most))
        )
    }
}

impl Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

impl std::error::Error for BadValue {}

pub fn integer<T: FromStr>(text: &str) -> Result<T, BadValue> {
    text.replace('−', "-")
        .replace([' ', '\u{a0}', '\u{202f}', '_'], "")
        .trim()
        .parse()
        .map_err(|_| BadValue::new("usage-want-integer"))
}

pub fn whole<T: FromStr + PartialOrd + Display + Copy>(
    least: T,
    most: T,
) -> impl Fn(&str) -> Result<T, BadValue> + Clone {
    move |text| {
        integer(text)
            .ok()
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| BadValue::between("usage-want-whole", least, most))
    }
}

/// `7` or `1..10`, with fewer than `most` steps, in either direction.
pub fn range(text: &str, most: u64) -> Option<Vec<i64>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let (first, last): (i64, i64) = (integer(first).ok()?, integer(last).ok()?);
    (first.abs_diff(last) < most).then(|| {
        if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() }
    })
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Who {
    #[value(alias = "humain")]
    Human,
    #[value(alias = "ordinateur")]
    Computer,
}
