//! What a player throws for.

use crate::input::{Field, Invalid, plain_words};
use crate::refusal::Refusal;
use crate::tabletop::dice::read_dice;
use crate::tabletop::faults::Fault;
use pascaline_tabletop::quatre21::{Goal, Hand, Rules};

/// With neither hand, the player throws for 421.
#[derive(Clone, Default, serde::Deserialize)]
pub struct Aim {
    pub target: Option<String>,
    pub beat: Option<String>,
}

pub fn read_hand(field: Field, text: &str) -> Result<Hand, Refusal<Fault>> {
    if plain_words(text) == ["nenette"] {
        return Ok(Hand::NENETTE);
    }
    let dice = read_dice(text, 3..=3).map_err(|error| Fault::Dice(field, error))?;
    Ok(field.required(Hand::new(dice))?)
}

impl Aim {
    pub(super) fn goal(&self, rules: Rules) -> Result<Goal, Refusal<Fault>> {
        Ok(match (&self.target, &self.beat) {
            (Some(_), Some(_)) => {
                return Err(Invalid::Conflict(Field("target"), Field("beat")).into());
            }
            (None, Some(hand)) => Goal::Beat(read_hand(Field("beat"), hand)?, rules),
            (Some(hand), None) => Goal::Make(read_hand(Field("target"), hand)?),
            (None, None) => Goal::Make(Hand::BEST),
        })
    }
}
