//! The exact mean of the dice of some ranks, without their distribution.

use super::kept::Dice;
use crate::budget::Budget;
use crate::casts::to_usize;
use crate::error::Result;
use crate::weights::{checked_power, width_of_power};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::ops::Range;

/// A term of a binomial sum takes this much work for each of its words and each word of the die.
const WORK_PER_TERM_WORD: f64 = 12.0;
/// A power costs as much as this many terms for each root of its width.
const TERMS_PER_ROOT_OF_WIDTH: f64 = 2.0;

/// Ranks are counted from the lowest die.
pub(super) fn of(dice: &Dice<'_>, ranks: Range<u64>, budget: &Budget) -> Result<RBig> {
    let all = checked_power(dice.die.denominator(), dice.count, budget)?;
    let scores = dice.die.outcomes().map(|it| IBig::from((dice.score)(it.value())) * it.weight());
    let whole = scores.sum::<IBig>() * dice.count * (&all / dice.die.denominator());
    let lowest = |kept: u64| match dice.count - kept {
        others if others < kept => {
            Ok(&whole - dice.mirrored(budget, |dice| of_lowest(dice, others, &all, budget))?)
        }
        _ => of_lowest(dice, kept, &all, budget),
    };
    Ok(RBig::from_parts(lowest(ranks.end)? - lowest(ranks.start)?, all))
}

/// Returns the mean score of the lowest dice, times `all`. They would each score as the lowest face
/// does, but each step from one face to the next is gained by those of them that are past it.
fn of_lowest(dice: &Dice<'_>, kept: u64, all: &UBig, budget: &Budget) -> Result<IBig> {
    let Dice { count, die, score } = dice;
    if kept == 0 {
        return Ok(IBig::ZERO);
    }
    let width = width_of_power(die.denominator(), *count);
    let terms = die.slots() as f64 * (kept as f64 + TERMS_PER_ROOT_OF_WIDTH * width.sqrt());
    budget.charge(WORK_PER_TERM_WORD * terms * width * die.width() as f64)?;
    let mut total = IBig::from(score(die.min())) * kept * all;
    let mut under = UBig::ZERO;
    for (face, next) in die.outcomes().zip(die.outcomes().skip(1)) {
        budget.poll()?;
        under += face.weight();
        let over = die.denominator() - &under;
        // This is the weight of exactly `short` dice that are not past the step.
        let mut ways = over.pow(to_usize(*count));
        let mut past = UBig::ZERO;
        for short in 0..kept {
            past += &ways * (kept - short);
            ways = ways * (&under * (count - short)) / (&over * (short + 1));
        }
        total += (IBig::from(score(next.value())) - score(face.value())) * past;
    }
    Ok(total)
}
