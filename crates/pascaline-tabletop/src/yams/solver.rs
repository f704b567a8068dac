//! The best mean score from every card of a sheet of one column.

use super::options::{self, Play};
use super::{Card, Entry, Means, Placement, Sheet, Throw};
use crate::Dice;
use pascaline_dice::{Budget, Error};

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
pub struct Solver(Means);

impl Solver {
    /// Solves the sheet. The largest takes half a gigabyte.
    pub fn new(sheet: Sheet, threads: usize, budget: &Budget) -> Result<Self, Error> {
        Means::solve(&sheet.into(), &[Card::EMPTY], threads, budget).map(Self)
    }

    /// Returns the rules that were solved.
    pub fn sheet(&self) -> &Sheet {
        self.0.pad().sheet()
    }

    /// Returns the mean of all points still to come, at the start of a turn.
    pub fn mean(&self, card: Card) -> f64 {
        self.0.mean(&[card])
    }

    /// Returns every choice with the mean of all points still to come, best first. The list is
    /// empty unless there are five dice, two rerolls at most, and an open box.
    pub fn options(&self, card: Card, dice: Dice, rerolls: usize) -> Vec<(Choice, f64)> {
        let value = |it: &Entry| f64::from(it.placement.gain()) + self.mean(it.placement.next);
        let throw = Throw { dice, is_dry: false };
        let choice = |(play, value)| match play {
            Play::Keep(kept) => (Choice::Keep(kept), value),
            Play::Score(entry) => (Choice::Score(entry.placement), value),
        };
        options::ranked(self.0.pad(), &[card], throw, rerolls, value)
            .into_iter()
            .map(choice)
            .collect()
    }

    /// Returns the chance of each final score from 0 up. The rarest paths are dropped, so they add
    /// up to a little under 1, and none is off by more than what is missing.
    pub fn final_scores(&self, budget: &Budget) -> Result<Vec<f64>, Error> {
        self.0.final_scores(&[Card::EMPTY], budget)
    }
}
