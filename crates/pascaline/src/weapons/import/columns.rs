//! Finds a table's header, and which column holds what.

use super::titles::{
    BONUS, COUNT, DAMAGE, DAMAGE_BONUS, DICE, NAME, SIDES, WEAPON, is_one_of, mentions,
};
use super::trouble::Trouble;
use super::workbook::DATE;
use super::{Choices, Row, Table};
use crate::i18n::{Language, plain_words};
use crate::say;
use crate::terminal::{Note, shortened};
use crate::weapons::cell::{has_dice, looks_like_damage, looks_like_date};
use crate::weapons::settings::{Key, Settings};

/// The header is looked for among so many rows, and columns are judged on ten times as many.
const OPENING_ROWS: usize = 50;

pub struct Layout {
    pub first_row: usize,
    /// Whether each row is one cell, written as an argument would be.
    pub is_list: bool,
    header: Vec<String>,
    width: usize,
    name: Option<usize>,
    /// The roll, or the number of dice if there is a column of sides.
    damage: usize,
    sides: Option<usize>,
    bonus: Option<usize>,
    unused_bonus: Option<usize>,
    settings: Vec<(Key, usize)>,
}

/// The row before any damage that has the most titles that we know.
fn header_row(table: &Table, choices: &Choices) -> Option<usize> {
    let asked: Vec<_> = [&choices.name_column, &choices.damage_column]
        .into_iter()
        .flatten()
        .map(|title| plain_words(title))
        .collect();
    let is_known = |title: &&String| {
        let is_a_word = title.len() > 1
            && (mentions(title, DAMAGE)
                || [DICE, NAME, WEAPON, COUNT, SIDES].iter().any(|names| is_one_of(title, names)));
        is_a_word || (asked.contains(&plain_words(title)) && title.parse::<usize>().is_err())
    };
    let is_narrow = table.rows.iter().all(|row| row.filled() < 2);
    let opening = table
        .rows
        .iter()
        .take(OPENING_ROWS)
        .take_while(|row| !row.cells.iter().any(|cell| looks_like_damage(cell)));
    let merits = opening.map(|row| {
        if is_narrow || row.filled() > 1 { row.cells.iter().filter(is_known).count() } else { 0 }
    });
    let best = merits
        .enumerate()
        .filter(|&(_, merit)| merit > 0)
        .max_by_key(|&(index, merit)| (merit, std::cmp::Reverse(index)));
    if table.is_strict { Some(0) } else { best.map(|(index, _)| index) }
}

impl Layout {
    pub fn find(table: &Table, choices: &Choices) -> Result<Self, Trouble> {
        let header_row = header_row(table, choices);
        let header = header_row.map_or(Vec::new(), |row| table.rows[row].cells.clone());
        let (first_row, width) = (
            header_row.map_or(0, |row| row + 1),
            table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0),
        );
        let mut layout = Self {
            first_row,
            is_list: width == 1,
            header,
            width,
            name: None,
            damage: 0,
            sides: None,
            bonus: None,
            unused_bonus: None,
            settings: Vec::new(),
        };
        let rows = &table.rows[first_row..];
        let cells = |column: usize| {
            rows.iter()
                .map(move |row| row.cell(column))
                .filter(|cell| !cell.is_empty())
                .take(10 * OPENING_ROWS)
        };
        let any = |column, test: &dyn Fn(&str) -> bool| cells(column).any(test);
        let most = |column, test: &dyn Fn(&str) -> bool| {
            2 * cells(column).filter(|cell| test(cell)).count() > cells(column).count()
        };
        let is_number =
            |cell: &str| cell.starts_with(|first: char| first.is_ascii_digit()) || cell == DATE;
        let key_of = |column| Key::of_weapons().find(|key| key.is_spelled(layout.title(column)));
        let titled = |names: &[&str], column| is_one_of(layout.title(column), names);
        let first = |test: &dyn Fn(usize) -> bool| (0..width).find(|&column| test(column));

        let asked_damage =
            choices.damage_column.as_ref().map(|asked| layout.asked(asked)).transpose()?;
        let whole_roll = layout.best("--damage-column", |column| {
            let (has_rolls, is_plain) =
                (any(column, &looks_like_damage), titled(DAMAGE, column) || titled(DICE, column));
            match mentions(layout.title(column), DAMAGE) && !titled(DAMAGE_BONUS, column) {
                _ if asked_damage.is_some() => u8::from(asked_damage == Some(column)) * 9,
                _ if width == 1 => u8::from(any(column, &has_dice) || any(column, &is_number)),
                _ if key_of(column).is_some() => 0,
                _ if is_plain && has_rolls => 5,
                true if has_rolls => 4,
                _ if most(column, &|cell| looks_like_damage(cell) && has_dice(cell))
                    && !titled(SIDES, column) =>
                {
                    3
                }
                _ if titled(DAMAGE, column) && !most(column, &|cell| !is_number(cell)) => 2,
                _ => u8::from(layout.header.is_empty() && most(column, &looks_like_damage)),
            }
        })?;
        let sides = first(&|column| {
            titled(SIDES, column)
                && most(column, &|cell| is_number(cell.trim_start_matches(['d', 'D'])))
        });
        let count = first(&|column| {
            titled(COUNT, column) && most(column, &is_number) && !any(column, &has_dice)
        });
        let (damage, sides) = match (whole_roll, count.zip(sides)) {
            (Some((roll, 3..)), _) | (Some((roll, _)), None) => (roll, None),
            (_, Some((count, sides))) => (count, Some(sides)),
            (None, None) => (
                sides
                    .filter(|&die| any(die, &has_dice))
                    .ok_or_else(|| Trouble::Missing(None, layout.labels(0..width)))?,
                None,
            ),
        };
        let plain_bonus = first(&|column| titled(BONUS, column));
        let is_bare_dice = sides.is_some() || titled(DICE, damage) || titled(SIDES, damage);
        let bonus =
            first(&|column| titled(DAMAGE_BONUS, column)).or(plain_bonus.filter(|_| is_bare_dice));

        let is_text = |column| {
            column != damage
                && most(column, &|cell| {
                    cell.contains(char::is_alphabetic)
                        && !looks_like_damage(cell)
                        && !is_number(cell)
                })
        };
        let name = match &choices.name_column {
            Some(asked) => Some(layout.asked(asked)?),
            None => {
                let rank = |column| {
                    [titled(NAME, column), titled(WEAPON, column)]
                        .iter()
                        .position(|&is| is)
                        .map_or(0, |at| 2 - at as u8)
                };
                let named = layout.best("--name-column", rank)?.map(|(column, _)| column);
                named
                    .or_else(|| {
                        first(&|column| is_text(column) && mentions(layout.title(column), NAME))
                    })
                    .or_else(|| first(&is_text))
            }
        };
        let settings = (0..width)
            .filter(|&column| column != damage)
            .filter_map(|column| Some((key_of(column)?, column)))
            .collect();
        (layout.damage, layout.sides, layout.bonus, layout.name, layout.settings) =
            (damage, sides, bonus, name, settings);
        layout.unused_bonus = plain_bonus.filter(|_| bonus.is_none());
        Ok(layout)
    }

    fn title(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    /// Their titles, or their numbers where those would not tell them apart.
    fn labels(&self, columns: impl IntoIterator<Item = usize>) -> Vec<String> {
        let is_distinct = |title: &str| {
            !title.is_empty()
                && self
                    .header
                    .iter()
                    .filter(|other| plain_words(other) == plain_words(title))
                    .count()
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

    /// By title, or by number from 1.
    fn asked(&self, asked: &str) -> Result<usize, Trouble> {
        let by_number = asked
            .trim()
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .filter(|&column| column < self.width);
        let by_title =
            self.header.iter().position(|title| plain_words(title) == plain_words(asked));
        by_title
            .or(by_number)
            .ok_or_else(|| Trouble::Missing(Some(asked.to_owned()), self.labels(0..self.width)))
    }

    /// The one column of the highest rank above 0, with its rank.
    fn best(
        &self,
        flag: &'static str,
        rank: impl Fn(usize) -> u8,
    ) -> Result<Option<(usize, u8)>, Trouble> {
        let ranks: Vec<_> = (0..self.width).map(rank).collect();
        let Some(&highest @ 1..) = ranks.iter().max() else { return Ok(None) };
        match &(0..self.width).filter(|&column| ranks[column] == highest).collect::<Vec<_>>()[..] {
            &[only] => Ok(Some((only, highest))),
            several => Err(Trouble::Ambiguous(flag, self.labels(several.iter().copied()))),
        }
    }

    /// A repeated header, or words alone on their row. Beside one other column, those may as well
    /// be a weapon without damage, and are listed as that.
    pub fn is_title(&self, row: &Row, table: &Table) -> bool {
        let is_alone = row.filled() == 1
            && !self.is_list
            && !row.cells.iter().any(|cell| looks_like_damage(cell));
        let repeats_header = !self.header.is_empty()
            && plain_words(row.cell(self.damage)) == plain_words(self.title(self.damage));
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

    pub fn description(&self, language: Language) -> Option<String> {
        let quoted = |columns: Vec<usize>| {
            language.list(
                &self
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
        (!others.is_empty())
            .then(|| say!(language, "weapons-columns", damage = damage, others = others))
    }

    pub fn doubt(&self, language: Language) -> Option<Note> {
        let title = shortened(self.title(self.unused_bonus?), 40);
        Some(
            Note::new(say!(language, "weapons-unused-bonus", title = title))
                .hint(say!(language, "weapons-unused-bonus-hint")),
        )
    }
}

fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}
