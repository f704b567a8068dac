//! The best chance of a prize that depends on the points still to come.
//!
//! The lanes are the points scored since the root. Those that cannot occur, those that have won all
//! there is, and those that can no longer win anything are left out.

use super::Cost;
use super::passes::LANES;
use super::positions::{Census, Exit, Positions};
use super::table::{BYTES_PER_POSITION, Goal, Table};
use crate::yams::card::boxes_in;
use crate::yams::{Card, Entry, Pad, Sheet};
use pascaline_dice::{Budget, Error};
use std::ops::Range;

const WORK_PER_ROW: u64 = 1000;
const WORK_PER_BLOCK: u64 = 1500;

/// The chance of the prize for each number of points from 0 up. It never falls, and the last one
/// holds for all higher scores.
#[derive(Clone, Debug, PartialEq)]
pub struct Prizes(Vec<f64>);

impl Prizes {
    /// The prize is sure with so many points, and lost with fewer.
    pub fn aim(points: usize) -> Self {
        Self((0..=points).map(|score| f64::from(score == points)).collect())
    }

    /// The prize is to end ahead of all the rivals, and a tie at the top gets half of it. A rival is
    /// given by their lead now, and by the chance of each number of points that they will add.
    pub fn win(rivals: &[(i64, Vec<f64>)]) -> Self {
        let highest = rivals.iter().map(|(lead, chances)| lead + chances.len() as i64).max();
        let prize = |points: i64| {
            let all_below = |score: i64| -> f64 {
                let below = |(lead, chances): &(i64, Vec<f64>)| {
                    let count = usize::try_from(score - lead).unwrap_or(0);
                    chances.iter().take(count).sum::<f64>() / chances.iter().sum::<f64>()
                };
                rivals.iter().map(below).product()
            };
            // The sum of no chance is a negative zero.
            0.0 + (all_below(points) + all_below(points + 1)) / 2.0
        };
        Self((0..=highest.unwrap_or(0).max(0)).map(prize).collect())
    }
}

/// What a column's card says of the points in that column.
#[derive(Clone, Copy)]
struct Points {
    /// At least and at most so many were scored since the root.
    least: u16,
    most: u16,
    most_to_come: u16,
}

impl Points {
    /// `highest` has the most that each box can hold.
    fn new(sheet: &Sheet, highest: &[u32], root: Card, card: Card) -> Self {
        let added = card.filled & !root.filled;
        let open = sheet.open_boxes(card);
        let with_bonus = |upper, points| points as u32 + sheet.upper_bonus(upper, points);
        let in_lower = |boxes| -> u32 {
            let lower = boxes_in(boxes).filter(|&index| sheet.categories[index].face().is_none());
            lower.map(|index| highest[index]).sum()
        };
        let repeat = sheet.repeat.filter(|_| sheet.repeat_pays());
        // Once the box for five alike holds points, each other box can bring the bonus.
        let in_repeats = |boxes: usize, earns_repeats: bool| {
            let repeat = repeat.filter(|it| earns_repeats || open >> it.category & 1 == 1);
            repeat.map_or(0, |it| it.points * (boxes & !(1 << it.category)).count_ones())
        };
        let (reach, reach_to_come) = (sheet.reach(added), sheet.reach(open));
        let upper = if reach_to_come == 0 {
            0..reach
        } else if card.upper == sheet.threshold {
            sheet.threshold - root.upper..reach
        } else if card.upper + reach_to_come < sheet.threshold {
            0..reach.min(sheet.threshold - reach_to_come)
        } else {
            card.upper - root.upper..card.upper - root.upper
        };
        let repeats = if card.earns_repeats { in_repeats(added, true) } else { 0 };
        let to_come = in_lower(open) + in_repeats(open, card.earns_repeats);
        Self {
            least: with_bonus(root.upper, upper.start) as u16,
            most: (with_bonus(root.upper, upper.end) + in_lower(added) + repeats) as u16,
            most_to_come: (with_bonus(card.upper, reach_to_come) + to_come) as u16,
        }
    }
}

pub(super) struct BestChance {
    prizes: Vec<f64>,
    /// Fewer points than this get no more than none does.
    least_useful: usize,
    /// They are indexed by column, and then by the number of its card.
    points: Vec<Vec<Points>>,
    work_per_block: u64,
}

impl BestChance {
    fn new(positions: &Positions, Prizes(prizes): Prizes) -> Self {
        let sheet = &positions.pad.sheet;
        let highest: Vec<_> =
            sheet.categories.iter().filter_map(|category| category.scores().pop()).collect();
        let columns = positions.columns.iter().zip(&positions.root).map(|(column, &root)| {
            column.cards.iter().map(|&card| Points::new(sheet, &highest, root, card)).collect()
        });
        Self {
            least_useful: prizes.partition_point(|&prize| prize == prizes[0]),
            points: columns.collect(),
            prizes,
            work_per_block: WORK_PER_BLOCK * if positions.pad.has_dry_column() { 3 } else { 2 } / 2,
        }
    }
}

impl Goal for BestChance {
    const KEEPS_ALL: bool = false;

    fn lanes(&self, positions: &Positions, position: usize) -> Range<usize> {
        let sum = |part: fn(Points) -> u16| -> usize {
            let columns = positions.digits(position).zip(&self.points);
            columns.map(|(digit, points)| usize::from(part(points[digit]))).sum()
        };
        let lowest_hopeful = self.least_useful.saturating_sub(sum(|it| it.most_to_come));
        let lowest_sure = self.prizes.len() - 1;
        // A row with no lane still tells the hopeless from the sure, by where its margins meet.
        let start = sum(|it| it.least).max(lowest_hopeful).min(lowest_sure);
        start..(sum(|it| it.most) + 1).clamp(start, lowest_sure)
    }

    fn step(exit: &Exit<'_>) -> (u32, f64) {
        (exit.gain, 0.0)
    }

    fn at_end(&self, points: usize) -> f64 {
        self.prizes[points.min(self.prizes.len() - 1)]
    }

    fn fill_margins(&self, before: &mut [f64], _: &[f64], after: &mut [f64]) {
        before.fill(self.at_end(0));
        after.fill(self.at_end(usize::MAX));
    }

    fn work(&self, lanes: usize) -> u64 {
        WORK_PER_ROW + self.work_per_block * lanes.div_ceil(LANES) as u64
    }
}

/// The best chance of a prize from some cards, and after each way to end their turn.
pub struct Chances(Table<BestChance>);

impl Chances {
    /// Returns the least that solving would take, at once.
    pub fn least_cost(pad: &Pad, root: &[Card]) -> Cost {
        let rows = Census::new(pad, root).positions(None);
        let bytes = rows * (BYTES_PER_POSITION + size_of::<Points>() as f64);
        Cost { work: rows * (WORK_PER_ROW + WORK_PER_BLOCK) as f64, bytes }
    }

    /// Solves from the `root`, which has a card for each column. What the budget does not allow is
    /// refused before any value is stored.
    pub fn solve(
        pad: &Pad,
        root: &[Card],
        prizes: Prizes,
        threads: usize,
        budget: &Budget,
    ) -> Result<Self, Error> {
        Self::least_cost(pad, root).foresee(budget)?;
        let positions = Positions::new(pad, root, None);
        let goal = BestChance::new(&positions, prizes);
        Table::solve(positions, goal, threads, budget).map(Self)
    }

    /// Returns the chance before the first throw.
    pub fn chance(&self) -> f64 {
        self.value(&self.0.positions.root, 0)
    }

    /// Returns the chance once this is written on the root.
    pub fn after(&self, entry: &Entry) -> f64 {
        self.value(&entry.after(&self.0.positions.root), entry.placement.gain())
    }

    fn value(&self, cards: &[Card], points: u32) -> f64 {
        self.0.value(self.0.positions.number(cards), points as usize).min(1.0)
    }
}
