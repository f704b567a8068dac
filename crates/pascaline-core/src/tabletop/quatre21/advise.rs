//! The value of every keep in a turn of 421.

use super::aim::{Aim, read_hand};
use super::rules::{CafeRequest, MOST_THROWS};
use crate::engine::Engine;
use crate::input::{Field, Invalid};
use crate::refusal::Refusal;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::faults::Fault;
use pascaline_dice::Budget;
use pascaline_tabletop::quatre21::{Duel, Goal, Seat};

const MOST_TOKENS: usize = 1000;
/// A turn of a match has at most so many rerolls.
const REROLLS_IN_A_MATCH: u8 = 2;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub dice: Option<String>,
    pub rerolls: Option<i64>,
    pub aim: Aim,
    /// With the player's tokens, the advice is for winning a match between two.
    pub tokens: Option<i64>,
    pub cafe: CafeRequest,
}

pub struct Report {
    pub advice: Advice,
    pub meaning: Meaning,
}

/// What the values of the advice are the chance of.
pub enum Meaning {
    Goal(Goal),
    Match { tokens: usize, pot: u8, is_leader: bool },
}

pub fn answer(request: &Request, _: &mut Engine, _: &Budget) -> Result<Report, Refusal<Fault>> {
    Invalid::unless_alone(&[
        ("tokens", request.tokens.is_some()),
        ("target", request.aim.target.is_some()),
    ])?;
    let dice = Field("dice").required(request.dice.as_deref())?;
    let rerolls = Field("rerolls").required(request.rerolls)?;
    let rerolls = Field("rerolls").within(rerolls, 0..=MOST_THROWS - 1)?;
    let hand = read_hand(Field("dice"), dice)?;
    let cafe = request.cafe.cafe()?;
    let rules = cafe.rules();
    let goal = request.aim.goal(rules)?;
    let Some(tokens) = Field("tokens").optional(request.tokens, 0..=MOST_TOKENS)? else {
        if cafe.changes_the_stakes() {
            return Err(Fault::IdleStakes.into());
        }
        return Ok(Report {
            advice: Advice::exact(goal.options(hand, rerolls)),
            meaning: Meaning::Goal(goal),
        });
    };
    if rerolls > REROLLS_IN_A_MATCH {
        return Err(Fault::TooManyRerolls.into());
    }
    let to_beat = if let Goal::Beat(hand, _) = goal { Some(hand) } else { None };
    let options =
        Duel::solve(rules).options(Seat { pot: 0, tokens, to_beat }, hand, rerolls.into());
    Ok(Report {
        advice: Advice::new(Unit::Chance, options.ok_or(Fault::WrongTokens(rules.pot - 1))?),
        meaning: Meaning::Match { tokens, pot: rules.pot, is_leader: to_beat.is_none() },
    })
}
