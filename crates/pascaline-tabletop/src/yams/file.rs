//! Rule files.

use super::sheet::{Category, Joker, Needs, Paid, Repeat, Sheet};
use crate::Dice;
use serde::Deserialize;
use std::fmt;
use std::ops::Range;
use toml::Spanned;

const VERSION: i64 = 1;

/// Why a rule file was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadSheet {
    /// What is wrong.
    pub fault: SheetFault,
    /// The place of the fault, in bytes.
    pub span: Range<usize>,
}

/// What is wrong with a rule file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetFault {
    /// It is not TOML, or a key is unknown, missing or of the wrong type. The text is the parser's
    /// message.
    Syntax(String),
    /// It is not of version 1.
    Version,
    /// It has no box, or more than [`Sheet::MOST_CATEGORIES`].
    BoxCount,
    /// A name is not a word, or is used twice.
    Name,
    /// A box has several needs, or one that five dice cannot meet.
    Needs,
    /// An upper box sets what it pays, or repeats a face; or a lower box pays nothing.
    Pays,
    /// The threshold is not within the reach of the upper boxes.
    Threshold,
    /// The repeat rule does not name a box for five alike.
    Repeat,
}

impl fmt::Display for BadSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match &self.fault {
            SheetFault::Syntax(message) => &format!("the file cannot be read ({message})"),
            SheetFault::Version => &format!("the file is not of version {VERSION}"),
            SheetFault::BoxCount => {
                &format!("a sheet must have from 1 to {} boxes", Sheet::MOST_CATEGORIES)
            }
            SheetFault::Name => "the name of a box must be a word that no other box has",
            SheetFault::Needs => "the box has several needs, or one that five dice cannot meet",
            SheetFault::Pays => {
                "an upper box must pay only its own face, and a lower box must pay something"
            }
            SheetFault::Threshold => "the threshold is not within the reach of the upper boxes",
            SheetFault::Repeat => "the repeat rule does not name a box for five alike",
        };
        let Range { start, end } = self.span;
        if self.span.is_empty() {
            write!(f, "{sentence}, at byte {start}")
        } else {
            write!(f, "{sentence}, at bytes {start}..{end}")
        }
    }
}

impl std::error::Error for BadSheet {}

#[derive(Deserialize)]
struct Versioned {
    version: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Spanned<i64>,
    #[serde(default)]
    name: String,
    bonus: Option<Bonus>,
    repeat: Option<RepeatSpec>,
    #[serde(default, rename = "box")]
    boxes: Vec<BoxSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bonus {
    threshold: Spanned<usize>,
    points: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RepeatSpec {
    #[serde(rename = "box")]
    category: Spanned<String>,
    points: u8,
    joker: Joker,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoxSpec {
    name: Spanned<String>,
    face: Option<u8>,
    alike: Option<Vec<u8>>,
    run: Option<u8>,
    faces: Option<String>,
    #[serde(default)]
    or_five_alike: bool,
    #[serde(default)]
    points: u8,
    #[serde(default)]
    dice: Paid,
}

fn normalized(name: &str) -> String {
    name.trim().to_lowercase().replace(' ', "_")
}

impl BoxSpec {
    fn category(&self, earlier: &[Category]) -> Result<Category, SheetFault> {
        let name = normalized(self.name.get_ref());
        let is_word = name.starts_with(char::is_alphabetic)
            && name.chars().count() <= 40
            && name.chars().all(|character| character.is_alphanumeric() || character == '_');
        if !is_word || earlier.iter().any(|other| other.name == name) {
            return Err(SheetFault::Name);
        }
        let needs = match (
            self.face,
            &self.alike,
            self.run,
            self.faces.as_ref().map(|faces| faces.parse::<Dice>()),
        ) {
            (Some(face @ 1..=6), None, None, None) => Needs::Face(face),
            (None, Some(groups), None, None)
                if !groups.contains(&0)
                    && groups.iter().map(|&size| usize::from(size)).sum::<usize>() <= 5 =>
            {
                Needs::Alike(groups.clone())
            }
            (None, None, Some(length @ 1..=5), None) => Needs::Run(length),
            (None, None, None, Some(Ok(faces))) if faces.len() <= 5 => Needs::Faces(faces),
            (None, None, None, None) => Needs::Alike(Vec::new()),
            _ => return Err(SheetFault::Needs),
        };
        let sets_pay = self.points > 0 || self.dice != Paid::None;
        let dice = match self.face {
            Some(_)
                if !sets_pay
                    && !self.or_five_alike
                    && earlier.iter().all(|other| other.face() != self.face) =>
            {
                Paid::Matching
            }
            None if sets_pay => self.dice,
            _ => return Err(SheetFault::Pays),
        };
        Ok(Category {
            name,
            needs,
            points: self.points.into(),
            dice,
            takes_five_alike: self.or_five_alike,
        })
    }
}

impl Sheet {
    /// Reads and checks a rule file.
    pub fn from_toml(text: &str) -> Result<Self, BadSheet> {
        let syntax = |error: toml::de::Error| BadSheet {
            fault: SheetFault::Syntax(error.message().to_owned()),
            span: error.span().unwrap_or_default(),
        };
        let bad = |fault, span| BadSheet { fault, span };
        let Versioned { version } = toml::from_str(text).map_err(syntax)?;
        if *version.get_ref() != VERSION {
            return Err(bad(SheetFault::Version, version.span()));
        }
        let file: File = toml::from_str(text).map_err(syntax)?;
        if !(1..=Self::MOST_CATEGORIES).contains(&file.boxes.len()) {
            return Err(bad(
                SheetFault::BoxCount,
                file.boxes
                    .get(Self::MOST_CATEGORIES)
                    .map_or(file.version.span(), |extra| extra.name.span()),
            ));
        }
        let mut categories = Vec::new();
        for spec in &file.boxes {
            categories
                .push(spec.category(&categories).map_err(|fault| bad(fault, spec.name.span()))?);
        }
        let reach: usize =
            categories.iter().filter_map(Category::face).map(|face| 5 * usize::from(face)).sum();
        let (threshold, bonus) = match file.bonus {
            Some(Bonus { threshold, .. }) if !(1..=reach).contains(threshold.get_ref()) => {
                return Err(bad(SheetFault::Threshold, threshold.span()));
            }
            bonus => {
                bonus.map_or((0, 0), |bonus| (bonus.threshold.into_inner(), bonus.points.into()))
            }
        };
        let repeat = |RepeatSpec { category, points, joker }| {
            let is_the_box = |other: &Category| {
                other.name == normalized(category.get_ref())
                    && matches!(&other.needs, Needs::Alike(groups) if groups[..] == [5])
            };
            let category = categories
                .iter()
                .position(is_the_box)
                .ok_or(bad(SheetFault::Repeat, category.span()))?;
            Ok(Repeat { category, points: u32::from(points), joker })
        };
        Ok(Self {
            repeat: file.repeat.map(repeat).transpose()?,
            name: file.name,
            categories,
            threshold,
            bonus,
        })
    }
}
