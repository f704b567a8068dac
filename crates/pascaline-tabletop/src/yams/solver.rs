//! The best mean score from every card, worked out from the last turn back.
//!
//! Cards that differ only by their upper subtotal share a row, whose values count the upper bonus
//! as paid at the end. Subtotals too low to earn it are all alike, and those too high to occur are
//! left out, so few vector lanes are needed.

use super::kernel::{self, Block, OpenBox, Payout, Scratch};
use super::passes::{LANES, Lanes};
use super::{Card, Category, Placement, Sheet};
use crate::Dice;
use crate::lattice::FIVE_DICE;
use crate::turn::{Turn, ranked};
use pascaline_dice::{Budget, Error};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Mutex;

/// A row goes on past the threshold, so that a shifted block can always be read.
const PADDING: usize = 32 + LANES;
const ROWS_AT_ONCE: usize = 32;
const WORK_PER_ROW: u64 = 8000;

/// What to do with the dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Keep these and throw the others.
    Keep(Dice),
    /// End the turn.
    Score(Placement),
}

/// The solitaire play with the best mean score, in floating point.
///
/// ```
/// use pascaline_tabletop::yams::{Card, Choice, Sheet, Solver};
///
/// let solver = Solver::new(Sheet::from_toml(Sheet::YAMS)?, 1, &Default::default())?;
/// let (best, _) = solver.options(Card::EMPTY, "66621".parse()?, 2)[0];
/// assert_eq!(best, Choice::Keep("666".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its methods may panic on a [`Card`] that comes from other rules.
pub struct Solver {
    pub(super) sheet: Sheet,
    /// The payouts of each box.
    payouts: Vec<Vec<Payout>>,
    /// A card's row among those with as many boxes filled.
    rows: Vec<u32>,
    levels: Vec<Vec<f64>>,
}

fn payouts(category: &Category) -> Vec<Payout> {
    let mut by_points = BTreeMap::<u32, Vec<u8>>::new();
    for (hand, &dice) in FIVE_DICE.hands().iter().enumerate() {
        by_points.entry(category.score(dice, false)).or_default().push(hand as u8);
    }
    let payout = |(points, hands)| Payout {
        points,
        advance: category.face().map_or(0, |_| points as usize),
        hands,
    };
    by_points.into_iter().map(payout).collect()
}

impl Solver {
    /// Solves the sheet. The largest takes half a gigabyte.
    pub fn new(sheet: Sheet, threads: usize, budget: &Budget) -> Result<Self, Error> {
        let boxes = sheet.categories.len();
        let payouts = sheet.categories.iter().map(payouts).collect();
        let mut rows = vec![0; 2 << boxes];
        let mut cards = vec![Vec::new(); boxes + 1];
        for card in (0..2 << boxes).map(|index: usize| Card {
            filled: index / 2,
            earns_repeats: index % 2 == 1,
            upper: 0,
        }) {
            if !card.earns_repeats
                || (sheet.repeat_pays()
                    && sheet.repeat_category().is_some_and(|category| !card.is_open(category)))
            {
                let level = &mut cards[card.filled.count_ones() as usize];
                rows[2 * card.filled + usize::from(card.earns_repeats)] = level.len() as u32;
                level.push(card);
            }
        }
        let mut solver = Self { sheet, payouts, rows, levels: vec![Vec::new(); boxes + 1] };
        let _table = budget.hold(
            (cards.iter().map(Vec::len).sum::<usize>() * solver.stride() * size_of::<f64>()) as u64,
        )?;
        for (level, cards) in cards.iter().enumerate().rev() {
            solver.levels[level] = solver.solve_level(cards, threads, budget)?;
        }
        Ok(solver)
    }

    fn stride(&self) -> usize {
        self.sheet.threshold + 1 + PADDING
    }

    fn solve_level(
        &self,
        cards: &[Card],
        threads: usize,
        budget: &Budget,
    ) -> Result<Vec<f64>, Error> {
        let mut values = Vec::new();
        values.try_reserve_exact(cards.len() * self.stride()).map_err(|_| Error::TooMuchMemory)?;
        values.resize(cards.len() * self.stride(), 0.0);
        let jobs = Mutex::new(
            cards.chunks(ROWS_AT_ONCE).zip(values.chunks_mut(ROWS_AT_ONCE * self.stride())),
        );
        let work = || {
            let mut scratch = Scratch::new();
            while let Some((cards, rows)) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) {
                budget.spend(WORK_PER_ROW * cards.len() as u64)?;
                cards
                    .iter()
                    .zip(rows.chunks_mut(self.stride()))
                    .for_each(|(&card, row)| self.solve_row(card, row, &mut scratch));
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> =
                (1..threads.min(cards.len() / ROWS_AT_ONCE)).filter_map(spawn).collect();
            helpers.into_iter().fold(work(), |result, helper| {
                result.and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })?;
        Ok(values)
    }

    /// Returns the values of a card's row, from the card's own subtotal on.
    fn row(&self, card: Card) -> &[f64] {
        let row = self.rows[2 * card.filled + usize::from(card.earns_repeats)] as usize;
        &self.levels[card.filled.count_ones() as usize][row * self.stride()..]
            [card.upper..self.stride()]
    }

    /// Returns the upper subtotals that need solving.
    pub(super) fn subtotals(&self, card: Card) -> RangeInclusive<usize> {
        let reach = |is_open: bool| -> usize {
            let boxes = self
                .sheet
                .categories
                .iter()
                .enumerate()
                .filter(|&(index, _)| card.is_open(index) == is_open);
            boxes
                .filter_map(|(_, category)| category.face())
                .map(|face| 5 * usize::from(face))
                .sum()
        };
        let highest = reach(false).min(self.sheet.threshold);
        self.sheet.threshold.saturating_sub(reach(true) + 1).min(highest)..=highest
    }

    pub(super) fn open_boxes(&self, card: Card) -> impl Iterator<Item = usize> {
        (0..self.sheet.categories.len()).filter(move |&index| card.is_open(index))
    }

    /// Calls `visit` on each block of a row, with its first subtotal.
    pub(super) fn for_blocks(&self, card: Card, mut visit: impl FnMut(usize, &Block<'_>)) {
        let five_alike = (1..=6)
            .filter(|_| self.sheet.repeat.is_some())
            .map(|face| (0..5).fold(Dice::NONE, |dice, _| dice.with(face)));
        let unusual: Vec<(usize, Vec<Placement>)> = five_alike
            .map(|dice| {
                (
                    FIVE_DICE.index(dice) - FIVE_DICE.keeps(),
                    self.sheet.placements(card, dice).collect(),
                )
            })
            .collect();
        let mut block = Block {
            open_boxes: Vec::with_capacity(self.payouts.len()),
            special: Vec::with_capacity(6),
        };
        for upper in self.subtotals(card).step_by(LANES) {
            let open_box = |index: usize| OpenBox {
                payouts: &self.payouts[index],
                next: self.row(Card { filled: card.filled | 1 << index, upper, ..card }),
            };
            let best = |placements: &[Placement]| {
                placements.iter().fold([0.0; LANES], |best: Lanes, placement| {
                    let next = &self.row(Card { upper, ..placement.next })[placement.next.upper..]
                        [..LANES];
                    std::array::from_fn(|lane| {
                        best[lane]
                            .max(next[lane] + f64::from(placement.points + placement.repeat_bonus))
                    })
                })
            };
            block.open_boxes.splice(.., self.open_boxes(card).map(open_box));
            block
                .special
                .splice(.., unusual.iter().map(|(hand, placements)| (*hand, best(placements))));
            visit(upper, &block);
        }
    }

    fn solve_row(&self, card: Card, row: &mut [f64], scratch: &mut Scratch) {
        if self.open_boxes(card).next().is_none() {
            row[self.sheet.threshold..].fill(self.sheet.bonus.into());
            return;
        }
        self.for_blocks(card, |upper, block| {
            row[upper..][..LANES].copy_from_slice(&kernel::turn(scratch, block))
        });
        let (lowest, highest) = self.subtotals(card).into_inner();
        let hopeless = row[lowest];
        let last = row[highest];
        row[..lowest].fill(hopeless);
        row[highest..].fill(last);
    }

    /// Returns the rules that were solved.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Returns the mean of all points still to come, at the start of a turn.
    pub fn mean(&self, card: Card) -> f64 {
        self.row(card)[0]
            - if card.upper == self.sheet.threshold { self.sheet.bonus.into() } else { 0.0 }
    }

    fn value_of(&self, placement: &Placement) -> f64 {
        f64::from(placement.gain()) + self.mean(placement.next)
    }

    /// Returns `None` if the card is full.
    pub(super) fn best_placement(&self, card: Card, dice: Dice) -> Option<(f64, Placement)> {
        self.sheet
            .placements(card, dice)
            .map(|placement| (self.value_of(&placement), placement))
            .max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn turn(&self, card: Card) -> Option<Turn<f64>> {
        let stops: Vec<_> = FIVE_DICE
            .hands()
            .iter()
            .map(|&dice| self.best_placement(card, dice))
            .collect::<Option<_>>()?;
        Some(Turn::solve(&FIVE_DICE, 3, |hand, _| stops[hand].0))
    }

    /// Returns every choice with the mean of all points still to come, best first. The list is
    /// empty unless there are five dice, two rerolls at most, and an open box.
    pub fn options(&self, card: Card, dice: Dice, rerolls: usize) -> Vec<(Choice, f64)> {
        let Some(turn) = self.turn(card).filter(|_| dice.len() == 5 && rerolls <= 2) else {
            return Vec::new();
        };
        let scores = self
            .sheet
            .placements(card, dice)
            .map(|placement| (Choice::Score(placement), self.value_of(&placement)));
        ranked(
            scores
                .chain(turn.keeps(dice, rerolls).map(|(keep, &value)| (Choice::Keep(keep), value)))
                .collect(),
        )
    }
}
