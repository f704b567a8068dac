//! Rule files.

mod fault;
mod words;

pub use fault::{BadSheet, SheetFault};
pub use words::french_word;

use super::pad::{Column, Order, Pad};
use super::sheet::{Bound, Category, Joker, Needs, Paid, Repeat, Sheet};
use crate::Dice;
use serde::Deserialize;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

const LONGEST_NAME: usize = 40;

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
    #[serde(default, rename = "column")]
    columns: Vec<ColumnSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bonus {
    threshold: Spanned<usize>,
    points: u8,
    #[serde(default)]
    excess: bool,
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
    above: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ColumnSpec {
    name: Spanned<String>,
    #[serde(default)]
    order: Order,
    #[serde(default)]
    dry: bool,
}

fn normalized(name: &str) -> String {
    String::from_iter(name.trim().nfc()).to_lowercase().replace(' ', "_").replace('’', "'")
}

fn is_word(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().count() <= LONGEST_NAME
        && name.chars().all(|character| character.is_alphanumeric() || "_'-".contains(character))
}

impl BoxSpec {
    fn category(&self, earlier: &[Category]) -> Result<Category, SheetFault> {
        let name = normalized(self.name.get_ref());
        if !is_word(&name) || earlier.iter().any(|other| other.name == name) {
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

fn position(name: &Spanned<String>, categories: &[Category]) -> Option<usize> {
    let name = normalized(name.get_ref());
    categories.iter().position(|category| category.name == name)
}

impl RepeatSpec {
    fn repeat(&self, categories: &[Category]) -> Result<Repeat, BadSheet> {
        let is_five_alike =
            |&index: &usize| matches!(&categories[index].needs, Needs::Alike(it) if it[..] == [5]);
        let category = position(&self.category, categories).filter(is_five_alike);
        let category = category.ok_or(SheetFault::Repeat.at(self.category.span()))?;
        Ok(Repeat { category, points: self.points.into(), joker: self.joker })
    }
}

impl File {
    fn categories(&self) -> Result<Vec<Category>, BadSheet> {
        if !(1..=Sheet::MOST_CATEGORIES).contains(&self.boxes.len()) {
            let extra = self.boxes.get(Sheet::MOST_CATEGORIES);
            let span = extra.map_or(self.version.span(), |extra| extra.name.span());
            return Err(SheetFault::BoxCount.at(span));
        }
        let mut categories = Vec::new();
        for spec in &self.boxes {
            categories.push(spec.category(&categories).map_err(|it| it.at(spec.name.span()))?);
        }
        Ok(categories)
    }

    fn bounds(&self, categories: &[Category]) -> Result<Vec<Bound>, BadSheet> {
        let mut bounds: Vec<Bound> = Vec::new();
        for (higher, spec) in self.boxes.iter().enumerate() {
            let Some(name) = &spec.above else { continue };
            let below = |&index: &usize| Some(bounds.iter().find(|it| it.higher == index)?.lower);
            let lower = position(name, categories)
                .filter(|&lower| std::iter::successors(Some(lower), below).all(|it| it != higher))
                .ok_or(SheetFault::Above.at(name.span()))?;
            if bounds.len() == Sheet::MOST_BOUNDS {
                return Err(SheetFault::BoundCount.at(name.span()));
            }
            bounds.push(Bound { higher, lower });
        }
        Ok(bounds)
    }

    fn sheet(&self) -> Result<Sheet, BadSheet> {
        let categories = self.categories()?;
        let bonus = self.bonus.as_ref();
        let sheet = Sheet {
            name: self.name.clone(),
            threshold: bonus.map_or(0, |bonus| *bonus.threshold.get_ref()),
            bonus: bonus.map_or(0, |bonus| bonus.points.into()),
            pays_excess: bonus.is_some_and(|bonus| bonus.excess),
            repeat: self.repeat.as_ref().map(|spec| spec.repeat(&categories)).transpose()?,
            bounds: self.bounds(&categories)?,
            categories,
        };
        let reach = sheet.reach(sheet.open_boxes(super::Card::EMPTY));
        match bonus {
            Some(bonus) if !(1..=reach).contains(&sheet.threshold) => {
                Err(SheetFault::Threshold.at(bonus.threshold.span()))
            }
            _ => Ok(sheet),
        }
    }

    fn columns(&self) -> Result<Vec<Column>, BadSheet> {
        let mut columns: Vec<Column> = Vec::new();
        for spec in &self.columns {
            let name = normalized(spec.name.get_ref());
            if columns.len() == Pad::MOST_COLUMNS {
                return Err(SheetFault::ColumnCount.at(spec.name.span()));
            }
            if !is_word(&name) || columns.iter().any(|other| other.name == name) {
                return Err(SheetFault::ColumnName.at(spec.name.span()));
            }
            columns.push(Column { name, order: spec.order, is_dry: spec.dry });
        }
        Ok(if columns.is_empty() { vec![Column::default()] } else { columns })
    }

    fn read(text: &str, latest_version: i64) -> Result<Self, BadSheet> {
        let document = words::in_english(text, latest_version)?;
        Self::deserialize(toml::Deserializer::from(document)).map_err(|it| fault::syntax(&it))
    }
}

impl Sheet {
    /// Reads and checks a rule file of version 1.
    pub fn from_toml(text: &str) -> Result<Self, BadSheet> {
        File::read(text, 1)?.sheet()
    }
}

impl Pad {
    /// Reads and checks a rule file of version 1 or 2.
    pub fn from_toml(text: &str) -> Result<Self, BadSheet> {
        let file = File::read(text, 2)?;
        Ok(Self { sheet: file.sheet()?, columns: file.columns()? })
    }
}
