//! A saved game. Version 1 had none of the fields after `seed`.

use super::strength::Strength;
use crate::games::series::Series;
use pascaline_connect4::{Outcome, Position, Score};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) moves: String,
    /// These moves were taken back, and can be played again.
    pub(super) undone: String,
    pub(super) computer: Option<Computer>,
    #[serde(default)]
    pub(super) names: [Option<String>; 2],
    pub(super) seed: u64,
    #[serde(default)]
    pub(super) fair: bool,
    #[serde(default)]
    pub(super) series: Series,
    /// A puzzle is never saved, but the page holds its record between moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) goal: Option<Goal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Computer {
    /// It is 1 or 2.
    pub player: u8,
    pub level: Strength,
}

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// It starts with so many tokens on the board.
    pub start: usize,
    pub win_in: usize,
}

impl Goal {
    /// A move is counted once the opponent has replied to it.
    pub fn moves_left(self, position: Position) -> usize {
        self.win_in.saturating_sub(position.tokens().saturating_sub(self.start) / 2)
    }

    /// Whether a move with this score, played in this position, still wins in time.
    pub fn is_kept(self, position: Position, score: Score) -> bool {
        let needed = score.moves_to_win(position).filter(|_| score.outcome() == Outcome::Win);
        needed.is_some_and(|needed| needed <= self.moves_left(position))
    }
}
