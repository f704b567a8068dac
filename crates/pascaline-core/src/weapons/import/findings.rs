//! What the user is told about how a file was read.

use super::error::{ColumnProblem, TablePlace};
use super::preview::Preview;

/// Only so many findings of one list are kept. The others are counted.
const LONGEST_LIST: usize = 50;
const MOST_PREVIEWS: usize = 4;

/// Something that was left out or guessed, and could change the verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Caution {
    HiddenSheets(Vec<String>),
    /// The sheet, if it has a name, and the lines.
    HiddenRows(Option<String>, Vec<usize>),
    /// The sheet, if it has a name, and the columns' numbers.
    HiddenColumns(Option<String>, Vec<usize>),
    TooManyColumns,
    /// These lines of Markdown have bars and dice, but are in no table.
    StrayRows(Vec<usize>),
    PassedOver(TablePlace, ColumnProblem),
    /// No title names the damage, and this column was taken for it.
    GuessedDamage(String),
    /// These columns look like settings or damage, and were not used.
    UnusedColumns(Vec<String>),
    /// This bonus could be to the attack or to the damage.
    UnusedBonus(String),
    /// This column of criticals has plain numbers, which could be thresholds or factors.
    PlainCritical(String),
}

/// The labels of a table's columns, by what became of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub damage: Vec<String>,
    pub others: Vec<String>,
    pub unused: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub cautions: Vec<Caution>,
    pub readings: Vec<Reading>,
    /// The columns that only count when there is an armour class.
    pub attack_roll_columns: Vec<String>,
    /// The rows that were taken for titles, each with its line.
    pub titles: Vec<(usize, String)>,
    /// The tables that have no dice and no column of damage.
    pub other_tables: Vec<TablePlace>,
    /// These show the first tables that were read, or the one that could not be.
    pub previews: Vec<Preview>,
    /// How many findings were not kept.
    pub more: usize,
}

fn add<T: PartialEq>(list: &mut Vec<T>, finding: T, more: &mut usize) {
    match list.contains(&finding) {
        true => {}
        false if list.len() < LONGEST_LIST => list.push(finding),
        false => *more += 1,
    }
}

impl Findings {
    pub(super) fn caution(&mut self, caution: Caution) {
        add(&mut self.cautions, caution, &mut self.more);
    }

    pub(super) fn reading(&mut self, reading: Reading) {
        add(&mut self.readings, reading, &mut self.more);
    }

    pub(super) fn preview(&mut self, make: impl FnOnce() -> Preview) {
        if self.previews.len() < MOST_PREVIEWS {
            self.previews.push(make());
        }
    }

    pub(super) fn attack_roll_column(&mut self, label: String) {
        add(&mut self.attack_roll_columns, label, &mut self.more);
    }

    pub(super) fn title(&mut self, line: usize, text: Option<&str>) {
        self.titles.push((line, text.unwrap_or_default().to_owned()));
    }

    pub(super) fn pass_over(&mut self, place: TablePlace, has_dice: bool, problem: ColumnProblem) {
        if has_dice {
            self.caution(Caution::PassedOver(place, problem));
        } else {
            self.other_tables.push(place);
        }
    }
}
