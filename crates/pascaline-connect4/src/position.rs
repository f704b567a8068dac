//! A legal position, and the moves that lead from one to the next.

use crate::bits::{self, BOARD};
use std::fmt;
use std::str::FromStr;

/// One of the seven columns. People and move lists count them from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// All the columns, from left to right.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub(crate) const CENTRE_FIRST: [Self; 7] =
        [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];

    /// Returns the column that a digit from `1` to `7` names.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::ALL.get(digit.to_digit(10)?.checked_sub(1)? as usize).copied()
    }

    /// Returns the index, from 0 to 6.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the number, from 1 to 7.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Drops the first token.
    First,
    /// Drops the second.
    Second,
}

impl Player {
    /// Returns the other side.
    pub fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on.
    ToMove(Player),
    /// This player has four in a line.
    Won(Player),
    /// The board is full, and nobody has four in a line.
    Drawn,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// This character of a move list is not a digit from 1 to 7.
    NotAColumn(char),
    /// This column already holds six tokens.
    ColumnFull(Column),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAColumn(character) => write!(f, "{character:?} is not a column"),
            Self::ColumnFull(column) => write!(f, "column {column} is full"),
            Self::GameOver => write!(f, "the game is over"),
        }
    }
}

impl std::error::Error for IllegalMove {}

/// The first fault in a move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadMoveList {
    /// How many legal moves come before it, which is also its offset in the text.
    pub index: usize,
    /// What is wrong.
    pub cause: IllegalMove,
}

impl fmt::Display for BadMoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}: {}", self.index + 1, self.cause)
    }
}

impl std::error::Error for BadMoveList {}

/// A position that legal moves can reach on the board of 7 columns and 6 rows.
///
/// It parses from its moves, as in `"4453"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) mover: u64,
    pub(crate) taken: u64,
}

impl Position {
    /// The board before the first move.
    pub const EMPTY: Self = Self { mover: 0, taken: 0 };

    /// Returns the position after the side to move drops a token in `column`.
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        if !matches!(self.status(), Status::ToMove(_)) {
            return Err(IllegalMove::GameOver);
        }
        match bits::playable(self.taken) & bits::column(column.index()) {
            0 => Err(IllegalMove::ColumnFull(column)),
            cell => Ok(Self { mover: self.waiter(), taken: self.taken | cell }),
        }
    }

    /// Returns each legal move with the position it leads to, from the centre outwards.
    pub fn moves(self) -> impl Iterator<Item = (Column, Self)> {
        Column::CENTRE_FIRST
            .into_iter()
            .filter_map(move |column| Some((column, self.play(column).ok()?)))
    }

    /// Returns whose turn it is, or how the game ended.
    pub fn status(self) -> Status {
        if bits::fours(self.waiter()) != 0 {
            Status::Won(self.turn().opponent())
        } else if self.taken == BOARD {
            Status::Drawn
        } else {
            Status::ToMove(self.turn())
        }
    }

    /// Returns the side to move, or that would be if the game had not ended.
    pub fn turn(self) -> Player {
        if self.tokens().is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// Returns how many tokens are on the board.
    pub fn tokens(self) -> usize {
        self.taken.count_ones() as usize
    }

    /// Returns how many tokens are in `column`.
    pub fn height(self, column: Column) -> usize {
        (self.taken & bits::column(column.index())).count_ones() as usize
    }

    /// Returns whose token is in a cell. Rows count from 0 at the bottom.
    pub fn token(self, column: Column, row: usize) -> Option<Player> {
        let cell = cell(column, row) & self.taken;
        let owner = if self.mover & cell != 0 { self.turn() } else { self.turn().opponent() };
        (cell != 0).then_some(owner)
    }

    /// Returns whether a cell is part of a line that won the game.
    pub fn is_in_winning_line(self, column: Column, row: usize) -> bool {
        [1, 7, 8, 9].into_iter().any(|step| {
            let starts = bits::fours_along(self.waiter(), step);
            (0..4).any(|along| starts << (along * step) & cell(column, row) != 0)
        })
    }

    /// Returns the same position with left and right exchanged.
    pub fn mirrored(self) -> Self {
        Self { mover: bits::mirror(self.mover), taken: bits::mirror(self.taken) }
    }

    /// Returns the tokens of the side that has just moved.
    pub(crate) fn waiter(self) -> u64 {
        self.mover ^ self.taken
    }
}

fn cell(column: Column, row: usize) -> u64 {
    if row < 6 { 1 << (8 * column.index() + row) } else { 0 }
}

impl FromStr for Position {
    type Err = BadMoveList;

    fn from_str(moves: &str) -> Result<Self, BadMoveList> {
        moves.chars().enumerate().try_fold(Self::EMPTY, |position, (index, digit)| {
            Column::from_digit(digit)
                .ok_or(IllegalMove::NotAColumn(digit))
                .and_then(|column| position.play(column))
                .map_err(|cause| BadMoveList { index, cause })
        })
    }
}
