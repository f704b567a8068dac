//! Finds which column of a table holds what: by the user's word, by its title, then by its cells.

mod contents;
mod damage;
mod layout;

pub use layout::{Amount, Layout};

use super::choices::{Choices, Role};
use super::error::ColumnProblem;
use super::sections::Section;
use super::titles::{self, Meaning};
use crate::input::plain_words;
use crate::weapons::settings::Key;
use contents::Contents;

const WORK_PER_CELL: u64 = 100;

type Found<T> = Result<T, ColumnProblem>;

#[derive(Clone, Copy)]
struct Column {
    index: usize,
    meaning: Meaning,
    contents: Contents,
}

struct Finder<'a> {
    section: &'a Section<'a>,
    /// Those that have no role yet.
    free: Vec<Column>,
    /// The roles that the user settled, each with its column or with none.
    chosen: Vec<(Role, Option<Column>)>,
}

/// The work of finding a table's layout.
pub fn work(section: &Section<'_>) -> u64 {
    let width = section.columns.len() as u64;
    width * (WORK_PER_CELL * section.rows.len() as u64 + 4 * titles::WORK + 20 * width)
}

pub fn layout(section: &Section<'_>, choices: &Choices) -> Found<Layout> {
    let mut finder = Finder::new(section, choices)?;
    if finder.is_one_column() {
        return finder.list();
    }
    let (amount, is_guessed) = finder.damage()?;
    let name = finder.name()?;
    let bonuses = finder.bonuses(&amount);
    let settings = Key::of_weapons().filter_map(|key| Some((key, finder.setting(key)?))).collect();
    Ok(Layout { name, amount, bonuses, settings, is_guessed, unused: finder.free })
}

impl<'a> Finder<'a> {
    fn new(section: &'a Section<'a>, choices: &Choices) -> Found<Self> {
        let has_several_cells = section.rows.iter().any(|row| !row.is_lone());
        let rows: Vec<_> =
            section.rows.iter().filter(|row| !(has_several_cells && row.is_lone())).collect();
        let header: Vec<_> = section.columns.clone().map(|index| section.title(index)).collect();
        let column =
            |(index, meaning)| Column { index, meaning, contents: Contents::of(&rows, index) };
        let free = section.columns.clone().zip(titles::meanings(&header)).map(column).collect();
        let mut finder = Self { section, free, chosen: Vec::new() };
        for (role, asked) in choices.columns() {
            let column = (!asked.is_empty()).then(|| finder.asked(asked)).transpose()?;
            finder.chosen.push((role, column));
        }
        let chosen = finder.chosen.iter().filter_map(|(_, column)| Some(column.as_ref()?.index));
        finder.take(&chosen.collect::<Vec<_>>());
        Ok(finder)
    }

    /// By its very title, by a title that differs in case and accents, or by its number from 1.
    fn asked(&self, asked: &str) -> Found<Column> {
        let title = |column: &Column| self.section.title(column.index);
        let words = plain_words(asked);
        let columns = || self.free.iter().copied();
        (columns().find(|column| title(column) == asked))
            .or_else(|| {
                columns().find(|column| !words.is_empty() && plain_words(title(column)) == words)
            })
            .or_else(|| columns().find(|column| asked.trim().parse() == Ok(column.index + 1)))
            .ok_or_else(|| ColumnProblem::NoSuchColumn(asked.to_owned(), self.labels(&self.free)))
    }

    fn labels(&self, columns: &[Column]) -> Vec<String> {
        columns.iter().map(|column| self.section.label(column.index)).collect()
    }

    fn take(&mut self, indices: &[usize]) {
        self.free.retain(|column| !indices.contains(&column.index));
    }

    /// `None` if the user said nothing of this role.
    fn choice(&self, role: Role) -> Option<Option<Column>> {
        self.chosen.iter().rfind(|(chosen, _)| *chosen == role).map(|&(_, column)| column)
    }

    fn all(&self, test: impl Fn(&Column) -> bool) -> Vec<Column> {
        self.free.iter().copied().filter(test).collect()
    }

    fn first(&self, test: impl Fn(&Column) -> bool) -> Option<Column> {
        self.free.iter().copied().find(test)
    }

    fn is_one_column(&self) -> bool {
        let is_used = |column: &&Column| {
            column.contents.filled > 0 || !self.section.title(column.index).is_empty()
        };
        self.chosen.is_empty() && self.free.iter().filter(is_used).count() == 1
    }

    /// Each row is written as an argument would be.
    fn list(&self) -> Found<Layout> {
        let column = self.first(|column| column.contents.filled > 0);
        let is_titled = column.is_some_and(|column| column.meaning.gives_damage());
        let has_amounts = |column: &Column| {
            let texts = self.section.rows.iter().map(|row| row.text(column.index));
            is_titled || texts.into_iter().any(crate::weapons::cell::has_dice)
        };
        let column = column.filter(has_amounts).ok_or(ColumnProblem::NoDamage(Vec::new()))?;
        Ok(Layout {
            name: None,
            amount: Amount::Line(column.index),
            bonuses: Vec::new(),
            settings: Vec::new(),
            is_guessed: !is_titled,
            unused: Vec::new(),
        })
    }

    fn name(&mut self) -> Found<Option<usize>> {
        if let Some(choice) = self.choice(Role::Name) {
            return Ok(choice.map(|column| column.index));
        }
        let is_text = |column: &Column| column.contents.is_most(column.contents.words);
        let titled = [Meaning::Name, Meaning::Weapon]
            .map(|meaning| {
                self.all(|column| column.meaning == meaning && column.contents.filled > 0)
            })
            .into_iter()
            .find(|columns| !columns.is_empty());
        let name = match titled {
            Some(columns) if columns.len() > 1 && !self.take_turns(&columns) => {
                return Err(ColumnProblem::Several(Role::Name, self.labels(&columns)));
            }
            Some(columns) => columns.into_iter().max_by_key(|column| column.contents.filled),
            None => (self.first(|column| is_text(column) && column.meaning == Meaning::OtherName))
                .or_else(|| self.first(is_text)),
        };
        let name = name.map(|column| column.index);
        self.take(name.as_slice());
        Ok(name)
    }

    /// Whether no row fills more than one of these columns.
    fn take_turns(&self, columns: &[Column]) -> bool {
        self.section.rows.iter().filter(|row| !row.is_lone()).all(|row| {
            let is_filled =
                |column: &&Column| !crate::weapons::cell::is_blank(row.text(column.index));
            columns.iter().filter(is_filled).count() <= 1
        })
    }

    fn bonuses(&mut self, amount: &Amount) -> Vec<usize> {
        if self.choice(Role::Bonus).is_some() {
            let chosen = self.chosen.iter().filter(|(role, _)| *role == Role::Bonus);
            return chosen.filter_map(|(_, column)| Some(column.as_ref()?.index)).collect();
        }
        let is_bare_dice = match amount {
            Amount::Dice { .. } => true,
            Amount::Rolls(columns) => columns.iter().all(|&column| {
                matches!(
                    titles::meaning(self.section.title(column)),
                    Meaning::Dice | Meaning::Sides
                )
            }),
            _ => false,
        };
        let mut bonuses = self.all(|column| column.meaning == Meaning::DamageBonus);
        let plain = self.all(|column| column.meaning == Meaning::Bonus);
        if bonuses.is_empty() && is_bare_dice && plain.len() == 1 {
            bonuses = plain;
        }
        let bonuses: Vec<_> = bonuses.iter().map(|column| column.index).collect();
        self.take(&bonuses);
        bonuses
    }

    fn setting(&mut self, key: Key) -> Option<usize> {
        if let Some(choice) = self.choice(Role::Setting(key)) {
            return choice.map(|column| column.index);
        }
        let column = self.first(|column| self.setting_of(column) == Some(key))?;
        self.take(&[column.index]);
        Some(column.index)
    }

    fn setting_of(&self, &Column { index, meaning, contents }: &Column) -> Option<Key> {
        match meaning {
            Meaning::Setting(Key::ToHit) if contents.is_most(contents.percentages) => {
                Some(Key::HitChance)
            }
            Meaning::Attack if contents.is_most(contents.signed) => Some(Key::ToHit),
            // Under `Roll`, a table of random items has the numbers that pick each row.
            Meaning::Setting(Key::Roll) if !contents.is_most(contents.dice) => None,
            Meaning::Setting(Key::Crit) if contents.is_most(contents.whole_numbers) => {
                titles::names_a_factor(self.section.title(index)).then_some(Key::Crit)
            }
            Meaning::Setting(key) => Some(key),
            _ => None,
        }
    }
}
