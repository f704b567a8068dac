//! The reasons for which a player is asked again.

use crate::tabletop::boxes::BoxError;
use crate::tabletop::dice::DiceError;
use crate::tabletop::moves::Move;
use pascaline_tabletop::Dice;

/// Why typed words are no move.
#[derive(Clone, Debug, PartialEq)]
pub enum Misread {
    /// The words do not answer what the player is asked.
    NoAnswer,
    ThrowFirst,
    NoThrowLeft,
    Dice(DiceError),
    NotOnTable {
        kept: Dice,
        dice: Dice,
    },
    /// They are neither dice nor a word for stopping.
    NotAMove,
    /// The digit may be a die, or may ask for this move in an upper box.
    LoneDigit {
        digit: String,
        category: Move,
    },
    /// A fair game has no hint.
    FairGame,
    /// A game with no dice has no hint either.
    NoDice,
    Box(BoxError),
    /// Boxes are given by their names in moves.
    BoxFilled(String),
    JokerForbids {
        category: String,
        allowed: Vec<String>,
    },
    OutOfOrder {
        category: String,
        allowed: Vec<String>,
    },
    /// The points are missing, or the box cannot hold them. Each comes with its bonus for a
    /// repeated five alike.
    Points {
        category: String,
        written: Option<(u32, u32)>,
        possible: Vec<(u32, u32)>,
    },
}
