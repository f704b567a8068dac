//! What happens in a game.

use pascaline_tabletop::Dice;
use pascaline_tabletop::quatre21::Hand;

/// Players are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Threw {
        player: usize,
        kept: Dice,
        hand: Dice,
    },
    Stopped {
        player: usize,
        hand: Hand,
    },
    /// The round ends in a tie, which real dice must settle.
    Tied,
    /// Players who were tied threw once each.
    Rampo(Vec<(usize, Hand)>),
    /// The loser took tokens from the pot, or from the winner.
    Settled {
        winner: usize,
        loser: usize,
        tokens: usize,
        from_pot: bool,
    },
    Safe {
        player: usize,
    },
    PotEmptied,
    /// `category` is the name of the box in moves.
    Scored {
        player: usize,
        category: String,
        points: u32,
        upper_bonus: u32,
        /// Whether the upper bonus was earned before, and only grows.
        had_bonus: bool,
        repeat_bonus: u32,
    },
}
