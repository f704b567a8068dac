//! Six-sided dice whose order does not matter.

use std::fmt;
use std::str::FromStr;

/// Some dice. They parse from digits in any order and with any separators, and print descending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice(pub(crate) [u8; 6]);

/// A character that is neither a face nor a separator, or one die too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadDice {
    /// The offset of the character, in bytes.
    pub offset: usize,
    /// The character there.
    pub character: char,
}

impl fmt::Display for BadDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a die", self.character)
    }
}

impl std::error::Error for BadDice {}

/// Draws a face from 1 to 6 from a source of 64 fair bits. The same bits give the same face in
/// every release.
pub fn fair_die(random: &mut dyn FnMut() -> u64) -> u8 {
    loop {
        if let face @ 1..=6 = random() >> 61 {
            return face as u8;
        }
    }
}

impl Dice {
    /// No dice.
    pub const NONE: Self = Self([0; 6]);
    const MOST: usize = 100;

    pub(crate) fn with(mut self, face: u8) -> Self {
        self.0[usize::from(face) - 1] += 1;
        self
    }

    /// Returns these dice, with as many more thrown as it takes to have `count`.
    pub fn thrown_up_to(self, count: usize, random: &mut dyn FnMut() -> u64) -> Self {
        (self.len()..count.min(Self::MOST)).fold(self, |dice, _| dice.with(fair_die(random)))
    }

    /// Returns the number of dice.
    pub fn len(self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// Returns whether there are no dice.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Returns the faces in descending order.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        (1..=6).rev().flat_map(move |face| std::iter::repeat_n(face, self.count(face).into()))
    }

    pub(crate) fn count(self, face: u8) -> u8 {
        self.0[usize::from(face) - 1]
    }

    /// Returns the dice that are among both.
    #[doc(hidden)]
    pub fn shared_with(self, other: Self) -> Self {
        Self(std::array::from_fn(|face| self.0[face].min(other.0[face])))
    }

    /// Returns whether all of `other` are among these.
    pub fn contains(self, other: Self) -> bool {
        self.shared_with(other) == other
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faces().try_for_each(|face| write!(f, "{face}"))
    }
}

impl FromStr for Dice {
    type Err = BadDice;

    fn from_str(text: &str) -> Result<Self, BadDice> {
        text.char_indices().try_fold(Self::NONE, |dice, (offset, character)| match character {
            '1'..='6' if dice.len() < Self::MOST => Ok(dice.with(character as u8 - b'0')),
            _ if character.is_alphanumeric() => Err(BadDice { offset, character }),
            _ => Ok(dice),
        })
    }
}
