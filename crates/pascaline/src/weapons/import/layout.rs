//! Reads the rows of a table, once it is known which column holds what.

use super::workbook::DATE;
use super::{Row, Table};
use crate::i18n::{Language, plain_words};
use crate::say;
use crate::terminal::{Note, shortened};
use crate::weapons::cell::{looks_like_damage, looks_like_date};
use crate::weapons::settings::{Key, Settings};

pub struct Header(pub Vec<String>);

impl Header {
    pub fn title(&self, column: usize) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }

    /// Their titles, or their numbers where those would not tell them apart.
    pub fn labels(&self, columns: impl IntoIterator<Item = usize>) -> Vec<String> {
        let is_distinct = |title: &str| {
            !title.is_empty()
                && self.0.iter().filter(|other| plain_words(other) == plain_words(title)).count()
                    == 1
        };
        columns
            .into_iter()
            .map(|column| {
                if is_distinct(self.title(column)) {
                    self.title(column).to_owned()
                } else {
                    (column + 1).to_string()
                }
            })
            .collect()
    }
}

pub struct Layout {
    pub first_row: usize,
    pub header: Header,
    pub width: usize,
    pub name: Option<usize>,
    /// The roll, or the number of dice if there is a column of sides.
    pub damage: usize,
    pub sides: Option<usize>,
    pub bonus: Option<usize>,
    pub unused_bonus: Option<usize>,
    pub settings: Vec<(Key, usize)>,
}

impl Layout {
    /// Whether each row is one cell, written as an argument would be.
    pub fn is_list(&self) -> bool {
        self.width == 1
    }

    /// A repeated header, or words alone on their row. Beside one other column, those may as well
    /// be a weapon without damage, and are listed as that.
    pub fn is_title(&self, row: &Row, table: &Table) -> bool {
        let is_alone = row.filled() == 1
            && !self.is_list()
            && !row.cells.iter().any(|cell| looks_like_damage(cell));
        let repeats_header = !self.header.0.is_empty()
            && plain_words(row.cell(self.damage)) == plain_words(self.header.title(self.damage));
        !table.is_strict
            && (repeats_header || (is_alone && (self.width > 2 || row.cells.len() == 1)))
    }

    pub fn name<'a>(&self, row: &'a Row) -> Option<&'a str> {
        self.name.map(|column| row.cell(column)).filter(|name| !name.is_empty())
    }

    pub fn damage(&self, row: &Row, language: Language) -> Result<String, Note> {
        let part = |column: Option<usize>| {
            column.map(|column| row.cell(column)).filter(|cell| !is_blank(cell))
        };
        let (roll, sides, bonus) = (part(Some(self.damage)), part(self.sides), part(self.bonus));
        if [roll, sides, bonus].contains(&Some(DATE)) || roll.is_some_and(looks_like_date) {
            return Err(
                Note::new(say!(language, "weapons-date")).hint(say!(language, "weapons-date-hint"))
            );
        }
        let Some(roll) = roll else { return Ok(row.cell(self.damage).to_owned()) };
        let dice = if self.sides.is_some() {
            format!("{roll}d{}", sides.unwrap_or_default().trim_start_matches(['d', 'D']))
        } else {
            roll.to_owned()
        };
        Ok(match bonus.filter(|&bonus| bonus != "0") {
            Some(bonus) if bonus.starts_with(['+', '-', '−']) => dice + bonus,
            Some(bonus) => dice + "+" + bonus,
            None => dice,
        })
    }

    pub fn settings(&self, row: &Row) -> Settings {
        self.settings
            .iter()
            .map(|&(key, column)| (key, row.cell(column).to_owned()))
            .filter(|(_, cell)| !is_blank(cell))
            .collect()
    }

    pub fn description(&self, language: Language) -> Vec<String> {
        let quoted = |columns: Vec<usize>| {
            language.list(
                &self
                    .header
                    .labels(columns)
                    .iter()
                    .map(|label| format!("`{}`", shortened(label, 40)))
                    .collect::<Vec<_>>(),
            )
        };
        let damage =
            quoted([Some(self.damage), self.sides, self.bonus].into_iter().flatten().collect());
        let others = quoted(
            self.name.into_iter().chain(self.settings.iter().map(|&(_, column)| column)).collect(),
        );
        let used: Vec<_> = [Some(self.damage), self.sides, self.bonus, self.name]
            .into_iter()
            .flatten()
            .chain(self.settings.iter().map(|&(_, column)| column))
            .collect();
        let unused = (0..self.width)
            .filter(|column| !used.contains(column) && !self.header.title(*column).is_empty());
        let unused = shortened(&quoted(unused.collect()), 150);
        let read = (!others.is_empty())
            .then(|| say!(language, "weapons-columns", damage = damage, others = others));
        let left = (!unused.is_empty())
            .then(|| say!(language, "weapons-columns-unused", columns = unused));
        read.into_iter().chain(left).collect()
    }

    pub fn doubt(&self, language: Language) -> Option<Note> {
        let title = shortened(self.header.title(self.unused_bonus?), 40);
        Some(
            Note::new(say!(language, "weapons-unused-bonus", title = title))
                .hint(say!(language, "weapons-unused-bonus-hint")),
        )
    }
}

fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}
