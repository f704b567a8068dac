//! Dice as people type them.

use pascaline_tabletop::{BadDice, Dice};
use std::ops::{Range, RangeInclusive};

#[derive(Clone, Debug, PartialEq)]
pub struct DiceError {
    pub problem: DiceProblem,
    pub text: String,
    pub span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DiceProblem {
    NotAFace,
    Miscounted { wanted: RangeInclusive<usize>, found: usize },
}

pub fn read_dice(text: &str, wanted: RangeInclusive<usize>) -> Result<Dice, DiceError> {
    let (problem, span) = match text.parse::<Dice>() {
        Ok(dice) if wanted.contains(&dice.len()) => return Ok(dice),
        Ok(_) | Err(BadDice { character: '1'..='6', .. }) => {
            let found = text.chars().filter(char::is_ascii_digit).count();
            (DiceProblem::Miscounted { wanted, found }, 0..text.len())
        }
        Err(BadDice { offset, character, .. }) => {
            (DiceProblem::NotAFace, offset..offset + character.len_utf8())
        }
    };
    Err(DiceError { problem, text: text.to_owned(), span })
}
