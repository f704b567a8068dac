//! Playing for the best chance of reaching a score.

use crate::engine::Engine;
use crate::input::{Field, Invalid};
use crate::refusal::Refusal;
use crate::tabletop::faults::Fault;
use pascaline_dice::Budget;
use pascaline_tabletop::yams::{Card, Chances, Pad, Prizes};

pub(super) const HIGHEST_SCORE: usize = 100_000;

pub(super) fn read(aim: Option<i64>) -> Result<Option<usize>, Invalid> {
    Field("aim").optional(aim, 0..=HIGHEST_SCORE)
}

pub(super) fn solve(
    aim: usize,
    pad: &Pad,
    cards: &[Card],
    engine: &Engine,
    budget: &Budget,
) -> Result<Chances, Refusal<Fault>> {
    if !Chances::least_cost(pad, cards).is_possible() {
        return Err(Fault::AimTooLarge.into());
    }
    Ok(Chances::solve(pad, cards, Prizes::aim(aim), engine.threads, budget)?)
}
