//! Finds a table's header, and which column holds what.

use super::layout::{Header, Layout};
use super::titles::{
    BONUS, COUNT, DAMAGE, DAMAGE_BONUS, DICE, NAME, SIDES, WEAPON, is_one_of, mentions,
};
use super::trouble::Trouble;
use super::workbook::DATE;
use super::{Choices, Row, Table};
use crate::i18n::plain_words;
use crate::weapons::cell::{has_dice, looks_like_damage};
use crate::weapons::settings::Key;

/// The header is looked for among so many rows, and columns are judged on ten times as many.
const OPENING_ROWS: usize = 50;

pub fn layout(table: &Table, choices: &Choices) -> Result<Layout, Trouble> {
    let header_row = header_row(table, choices);
    let first_row = header_row.map_or(0, |row| row + 1);
    let columns = Columns {
        header: Header(header_row.map_or(Vec::new(), |row| table.rows[row].cells.clone())),
        width: table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0),
        rows: &table.rows[first_row..],
    };
    let (damage, sides) = columns.damage(choices)?;
    let plain_bonus = columns.first(|column| columns.is_titled(column, BONUS));
    let is_bare_dice =
        sides.is_some() || columns.is_titled(damage, DICE) || columns.is_titled(damage, SIDES);
    let bonus = columns.first(|column| columns.is_titled(column, DAMAGE_BONUS));
    let bonus = bonus.or(plain_bonus.filter(|_| is_bare_dice));
    let others = (0..columns.width).filter(|&column| column != damage);
    Ok(Layout {
        first_row,
        name: columns.name(damage, choices)?,
        damage,
        sides,
        bonus,
        unused_bonus: plain_bonus.filter(|_| bonus.is_none()),
        settings: others.filter_map(|column| Some((columns.setting(column)?, column))).collect(),
        width: columns.width,
        header: columns.header,
    })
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

fn is_number(cell: &str) -> bool {
    cell.starts_with(|first: char| first.is_ascii_digit()) || cell == DATE
}

struct Columns<'a> {
    header: Header,
    width: usize,
    rows: &'a [Row],
}

impl Columns<'_> {
    fn sample(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.rows.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty()).take(10 * OPENING_ROWS)
    }

    fn any(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.sample(column).any(test)
    }

    fn most(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.sample(column).filter(|cell| test(cell)).count() > self.sample(column).count()
    }

    fn first(&self, test: impl Fn(usize) -> bool) -> Option<usize> {
        (0..self.width).find(|&column| test(column))
    }

    fn is_titled(&self, column: usize, titles: &[&str]) -> bool {
        is_one_of(self.header.title(column), titles)
    }

    fn setting(&self, column: usize) -> Option<Key> {
        Key::of_weapons().find(|key| key.is_spelled(self.header.title(column)))
    }

    /// How surely a column holds whole rolls. From 3 up, it comes before a count and sides.
    fn damage_rank(&self, column: usize) -> u8 {
        let (titled, has_rolls) =
            (|titles| self.is_titled(column, titles), self.any(column, looks_like_damage));
        let is_dice = |cell: &str| looks_like_damage(cell) && has_dice(cell);
        match mentions(self.header.title(column), DAMAGE) && !titled(DAMAGE_BONUS) {
            _ if self.width == 1 => {
                u8::from(self.any(column, has_dice) || self.any(column, is_number))
            }
            _ if self.setting(column).is_some() => 0,
            _ if (titled(DAMAGE) || titled(DICE)) && has_rolls => 5,
            true if has_rolls => 4,
            _ if self.most(column, is_dice) && !titled(SIDES) => 3,
            _ if titled(DAMAGE) && !self.most(column, |cell| !is_number(cell)) => 2,
            _ => u8::from(self.header.0.is_empty() && self.most(column, looks_like_damage)),
        }
    }

    /// The column of rolls; or that of the number of dice, and that of their sides.
    fn damage(&self, choices: &Choices) -> Result<(usize, Option<usize>), Trouble> {
        if let Some(asked) = &choices.damage_column {
            return Ok((self.asked(asked)?, None));
        }
        let whole_roll = self.best("damage-column", |column| self.damage_rank(column))?;
        let sides = self.first(|column| {
            self.is_titled(column, SIDES)
                && self.most(column, |cell| is_number(cell.trim_start_matches(['d', 'D'])))
        });
        let count = self.first(|column| {
            self.is_titled(column, COUNT)
                && self.most(column, is_number)
                && !self.any(column, has_dice)
        });
        match (whole_roll, count.zip(sides), sides.filter(|&die| self.any(die, has_dice))) {
            (Some((roll, 3..)), ..) | (Some((roll, _)), None, _) => Ok((roll, None)),
            (_, Some((count, sides)), _) => Ok((count, Some(sides))),
            (.., Some(die)) => Ok((die, None)),
            _ => Err(Trouble::Missing(None, self.header.labels(0..self.width))),
        }
    }

    fn name(&self, damage: usize, choices: &Choices) -> Result<Option<usize>, Trouble> {
        if let Some(asked) = &choices.name_column {
            return self.asked(asked).map(Some);
        }
        let is_words = |cell: &str| {
            cell.contains(char::is_alphabetic) && !looks_like_damage(cell) && !is_number(cell)
        };
        let is_text = |column| column != damage && self.most(column, is_words);
        let rank = |column| {
            if self.is_titled(column, NAME) { 2 } else { self.is_titled(column, WEAPON).into() }
        };
        Ok((self.best("name-column", rank)?.map(|(column, _)| column))
            .or_else(|| {
                self.first(|column| is_text(column) && mentions(self.header.title(column), NAME))
            })
            .or_else(|| self.first(is_text)))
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
            self.header.0.iter().position(|title| plain_words(title) == plain_words(asked));
        by_title.or(by_number).ok_or_else(|| {
            Trouble::Missing(Some(asked.to_owned()), self.header.labels(0..self.width))
        })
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
            several => Err(Trouble::Ambiguous(flag, self.header.labels(several.iter().copied()))),
        }
    }
}
