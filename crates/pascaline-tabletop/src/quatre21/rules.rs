//! The 56 hands, and what cafés differ on.

use crate::Dice;
use crate::lattice::THREE_DICE;
use std::fmt;

/// Three dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand(pub(super) Dice);

impl Hand {
    /// The best hand, 421.
    pub const BEST: Self = Self(Dice([1, 1, 0, 1, 0, 0]));
    /// The hand 221, which is called nénette.
    pub const NENETTE: Self = Self(Dice([1, 2, 0, 0, 0, 0]));

    /// Makes a hand, or returns `None` unless there are exactly three dice.
    pub fn new(dice: Dice) -> Option<Self> {
        (dice.len() == 3).then_some(Self(dice))
    }

    /// Returns its dice.
    pub fn dice(self) -> Dice {
        self.0
    }

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        THREE_DICE.hands().iter().copied().map(Self)
    }

    /// Returns its index in [`all`](Self::all).
    pub(super) fn index(self) -> usize {
        THREE_DICE.index(self.0) - THREE_DICE.keeps()
    }

    fn number(self) -> u32 {
        self.0.faces().fold(0, |number, face| 10 * number + u32::from(face))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What 221 does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nenette {
    /// It is the worst hand, and losing with it adds 2 to the stake.
    Penalty,
    /// It is only the worst hand.
    Plain,
    /// It is the worst hand, and losing with it makes the stake 2.
    Flat,
    /// It ranks just under the runs, and is worth 4.
    Strong,
}

/// The rules of one café.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Tokens in the pot at the start; 0 is taken as 1.
    pub pot: u8,
    /// What 421 is worth; 0 is taken as 1.
    pub best_hand_tokens: u8,
    /// What 221 does.
    pub nenette: Nenette,
    /// The leader's most throws in the charge, from 1 to 3.
    pub charge_throws: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self { pot: 21, best_hand_tokens: 10, nenette: Nenette::Penalty, charge_throws: 1 }
    }
}

impl Rules {
    /// Returns how strong a hand is, as a number to compare, and the tokens that it is worth.
    fn worth(&self, hand: Hand) -> (u32, usize) {
        let number = hand.number();
        let high = hand.number() / 100;
        match number {
            421 => (5000, self.best_hand_tokens.max(1).into()),
            111 => (4000, 7),
            _ if number % 100 == 11 => (3001 + 2 * high, high as usize),
            _ if number == 111 * high => (3000 + 2 * high, high as usize),
            654 | 543 | 432 | 321 => (2000 + high, 2),
            221 if self.nenette == Nenette::Strong => (1000, 4),
            _ => (number, 1),
        }
    }

    /// Returns a number that is higher for a stronger hand.
    pub fn strength(&self, hand: Hand) -> u32 {
        self.worth(hand).0
    }

    /// Returns the tokens that a round is for.
    pub fn stake(&self, winner: Hand, loser: Hand) -> usize {
        match self.nenette {
            Nenette::Penalty if loser == Hand::NENETTE => self.worth(winner).1 + 2,
            Nenette::Flat if loser == Hand::NENETTE => 2,
            _ => self.worth(winner).1,
        }
    }

    pub(super) fn tokens(&self) -> usize {
        self.pot.max(1).into()
    }

    /// Returns the most throws that a leader may make, with `pot` tokens in the pot.
    pub(super) fn throws(&self, pot: usize) -> usize {
        if pot > 0 { self.charge_throws.clamp(1, 3).into() } else { 3 }
    }
}
