//! The chance of making or beating a hand of 421.

use super::aim::Aim;
use super::rules::{Cafe, MOST_THROWS, NenetteRule, USUAL_THROWS};
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use crate::tabletop::faults::Fault;
use pascaline_dice::{Budget, RBig};
use pascaline_tabletop::quatre21::{Goal, Law};

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub throws: Option<i64>,
    pub aim: Aim,
    pub nenette: Option<NenetteRule>,
}

pub struct Report {
    pub goal: Goal,
    /// It holds the chance within 1, 2, … throws.
    pub within: Vec<RBig>,
    /// It is only known for making a hand, where the best keep does not depend on the throws left.
    pub first_success: Option<FirstSuccess>,
}

/// The number of throws that it takes to make a hand.
pub struct FirstSuccess {
    pub on_throw: Vec<RBig>,
    pub mean: RBig,
    pub variance: RBig,
}

pub fn answer(request: &Request, _: &mut Engine, _: &Budget) -> Result<Report, Refusal<Fault>> {
    let throws = Field("throws").optional(request.throws, 1..=MOST_THROWS)?.unwrap_or(USUAL_THROWS);
    let goal = request.aim.goal(Cafe::with(request.nenette.unwrap_or_default()).rules())?;
    let law = if let Goal::Make(hand) = goal { Some(Law::of(hand)) } else { None };
    let first_success = law.map(|law| FirstSuccess {
        on_throw: law.on_each_throw(throws),
        mean: law.mean,
        variance: law.variance,
    });
    Ok(Report { goal, within: goal.chances_by_throw(throws), first_success })
}
