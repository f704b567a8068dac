//! The simple game: one player throws for 421.

use super::{Goal, Hand};
use crate::Dice;
use pascaline_dice::RBig;

/// The game ends with 421, with the last throw, or when the player gives up.
#[derive(Clone, Debug)]
pub struct SimpleGame {
    limit: u8,
    hands: Vec<Dice>,
    has_given_up: bool,
}

impl SimpleGame {
    /// The player may make so many throws.
    pub fn new(limit: u8) -> Self {
        Self { limit, hands: Vec::new(), has_given_up: false }
    }

    /// The hand after each throw.
    pub fn hands(&self) -> &[Dice] {
        &self.hands
    }

    /// The dice on the table. There are none before the first throw.
    pub fn dice(&self) -> Dice {
        self.hands.last().copied().unwrap_or_default()
    }

    /// How many throws the game allows in all.
    pub fn limit(&self) -> u8 {
        self.limit
    }

    /// How many more throws the player may make. There are none once the game is over.
    pub fn throws_left(&self) -> u8 {
        if self.has_won() || self.has_given_up { 0 } else { self.limit - self.hands.len() as u8 }
    }

    /// The chance of winning from the start, with the best keeps.
    pub fn chance(&self) -> RBig {
        Goal::Make(Hand::BEST).chance_within(self.limit)
    }

    /// Whether the dice show 421.
    pub fn has_won(&self) -> bool {
        self.dice() == Hand::BEST.dice()
    }

    /// Throws the dice that are not kept, or gives up. It gives false, and nothing changes, if that
    /// is not a legal choice.
    pub fn choose(&mut self, keep: Option<Dice>, random: &mut dyn FnMut() -> u64) -> bool {
        match keep {
            _ if self.throws_left() == 0 => return false,
            Some(kept) if kept.len() < 3 && self.dice().contains(kept) => {
                self.hands.push(kept.thrown_up_to(3, random))
            }
            None if !self.hands.is_empty() => self.has_given_up = true,
            _ => return false,
        }
        true
    }
}
