//! The best mean score from every position.
//!
//! The lanes are the upper subtotals of one column, whose bonus the values count as paid at the
//! end. Subtotals too low to earn it are all alike, and those too high to occur are left out, so
//! few lanes are needed.

use super::Cost;
use super::passes::LANES;
use super::positions::{Census, Exit, Positions};
use super::table::{BYTES_PER_POSITION, Goal, Table};
use crate::yams::{Card, Pad};
use pascaline_dice::{Budget, Error};
use std::ops::Range;

const WORK_PER_ROW: u64 = 8000;
/// Five sixes move the subtotal by this much.
const LONGEST_ADVANCE: usize = 30;

pub(super) struct BestMean {
    pub column: usize,
    threshold: usize,
    bonus: f64,
    /// Each point over the threshold is worth so much more.
    slope: f64,
    work_per_row: u64,
}

impl BestMean {
    fn new(pad: &Pad, census: &Census) -> Self {
        Self {
            column: census.richest_column(),
            threshold: pad.sheet.threshold,
            bonus: pad.sheet.bonus.into(),
            slope: pad.sheet.pays_excess.into(),
            work_per_row: WORK_PER_ROW * if pad.has_dry_column() { 3 } else { 2 } / 2,
        }
    }

    fn cost(&self, census: &Census) -> Cost {
        let rows = census.positions(Some(self.column));
        // About two subtotals in three need solving.
        let length = LANES + 1 + self.threshold * 2 / 3 + self.margin();
        let bytes = rows * (BYTES_PER_POSITION + (length * size_of::<f64>()) as f64);
        Cost { work: rows * self.work_per_row as f64, bytes }
    }
}

impl Goal for BestMean {
    const KEEPS_ALL: bool = true;

    fn lanes(&self, positions: &Positions, position: usize) -> Range<usize> {
        let sheet = &positions.pad.sheet;
        let root = positions.root[self.column];
        let card = positions.cards(position).nth(self.column).unwrap_or(root);
        let highest = (root.upper + sheet.reach(card.filled & !root.filled)).min(self.threshold);
        let hopeless = self.threshold.saturating_sub(sheet.reach(sheet.open_boxes(card)) + 1);
        hopeless.max(root.upper).min(highest)..highest + 1
    }

    fn step(exit: &Exit<'_>) -> (u32, f64) {
        (exit.advance, exit.gain.into())
    }

    fn at_end(&self, subtotal: usize) -> f64 {
        if subtotal == self.threshold { self.bonus } else { 0.0 }
    }

    fn margin(&self) -> usize {
        if self.slope > 0.0 { LANES + LONGEST_ADVANCE } else { LANES }
    }

    fn fill_margins(&self, before: &mut [f64], solved: &[f64], after: &mut [f64]) {
        before.fill(solved[0]);
        for (excess, value) in (1..).zip(after) {
            *value = solved[solved.len() - 1] + self.slope * f64::from(excess);
        }
    }

    fn work(&self, _: usize) -> u64 {
        self.work_per_row
    }
}

/// The solitaire play with the best mean score, from some cards on.
pub struct Means(pub(super) Table<BestMean>);

impl Means {
    /// Returns about what solving would take, at once.
    pub fn cost(pad: &Pad, root: &[Card]) -> Cost {
        let census = Census::new(pad, root);
        BestMean::new(pad, &census).cost(&census)
    }

    /// Solves every position that can follow the `root`, which has a card for each column.
    pub fn solve(pad: &Pad, root: &[Card], threads: usize, budget: &Budget) -> Result<Self, Error> {
        let census = Census::new(pad, root);
        let goal = BestMean::new(pad, &census);
        goal.cost(&census).foresee(budget)?;
        let positions = Positions::new(pad, root, Some(goal.column));
        Table::solve(positions, goal, threads, budget).map(Self)
    }

    /// Returns how much memory its values take.
    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }

    /// Returns the rules that were solved.
    pub fn pad(&self) -> &Pad {
        &self.0.positions.pad
    }

    /// Returns the cards that it was solved from.
    pub fn root(&self) -> &[Card] {
        &self.0.positions.root
    }

    /// Returns the mean of all points still to come, from cards that can follow the root.
    pub fn mean(&self, cards: &[Card]) -> f64 {
        let Table { positions, goal, .. } = &self.0;
        let subtotal = cards[goal.column].upper;
        self.0.value(positions.number(cards), subtotal) - goal.at_end(subtotal)
    }
}
