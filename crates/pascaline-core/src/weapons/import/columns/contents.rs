//! What the cells of a column look like.

use crate::weapons::cell::{is_blank, starts_with_dice, starts_with_range};
use crate::weapons::import::grid::{Flaw, Row};

/// How many cells of each kind a column has. Titles and blank cells are not counted.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub filled: usize,
    pub dice: usize,
    /// Dice without a count, such as `d6`.
    pub single_dice: usize,
    pub ranges: usize,
    /// Other cells that start with a digit.
    pub numbers: usize,
    /// Those that are digits alone.
    pub whole_numbers: usize,
    pub signed: usize,
    pub percentages: usize,
    pub words: usize,
    /// Those that say that nothing changes.
    pub zeros: usize,
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Contents {
    pub fn of(rows: &[&Row], column: usize) -> Self {
        let mut contents = Self::default();
        for row in rows {
            let text = row.text(column);
            if matches!(row.flaw(column), Some(Flaw::Date | Flaw::Formula)) {
                contents.filled += 1;
                contents.numbers += 1;
            } else if !is_blank(text) {
                contents.add(text);
            }
        }
        contents
    }

    fn add(&mut self, text: &str) {
        self.filled += 1;
        self.zeros += usize::from(matches!(text, "0" | "+0" | "false"));
        self.percentages += usize::from(text.ends_with('%'));
        if starts_with_dice(text) {
            self.dice += 1;
            self.single_dice += usize::from(text.strip_prefix(['d', 'D']).is_some_and(is_digits));
        } else if starts_with_range(text) {
            self.ranges += 1;
        } else if text.starts_with(|first: char| first.is_ascii_digit()) {
            self.numbers += 1;
            self.whole_numbers += usize::from(is_digits(text));
        } else if text.starts_with(['+', '-', '−', '–']) {
            self.signed += 1;
        } else {
            self.words += usize::from(text.contains(char::is_alphabetic));
        }
    }

    /// Whether so many cells are more than half of those that are filled.
    pub fn is_most(&self, cells: usize) -> bool {
        2 * cells > self.filled
    }

    pub fn amounts(&self) -> usize {
        self.dice + self.ranges + self.numbers
    }

    /// Whether leaving the column out could change anything.
    pub fn has_effect(&self) -> bool {
        self.amounts() + self.signed > self.zeros
    }
}
