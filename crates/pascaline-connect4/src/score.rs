//! What a position is worth when both sides play perfectly.

use crate::Position;
use crate::bits::CELLS;
use std::fmt;
use std::ops::Neg;

/// How the game ends for one side, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The other side wins.
    Loss,
    /// The board fills up.
    Draw,
    /// This side wins.
    Win,
}

/// The result for the side to move, when the winner hurries and the loser delays.
///
/// A draw is 0. Otherwise the winner wins with their k-th token, and the score is 22 − k for a
/// win and k − 22 for a loss, so a higher score is always better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// Returns the score as a number from -18 to 18.
    pub fn value(self) -> i32 {
        self.0
    }

    /// Returns whether this is a win, a draw or a loss.
    pub fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }

    /// Returns how many more tokens the winner drops, if this is the score of `position` or of one
    /// of its columns. A draw has no winner.
    pub fn moves_to_win(self, position: Position) -> Option<usize> {
        let dropped = match self.outcome() {
            Outcome::Draw => return None,
            Outcome::Win => position.tokens() / 2,
            Outcome::Loss => position.tokens().div_ceil(2),
        };
        Some((22 - self.0.unsigned_abs() as usize).saturating_sub(dropped))
    }
}

/// Returns the score of the side that wins with the token dropped after `tokens` others.
#[inline(always)]
pub(crate) const fn win_after(tokens: i32) -> i32 {
    (CELLS + 1 - tokens) / 2
}

impl Neg for Score {
    type Output = Self;

    /// Returns the same result, seen from the other side.
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
