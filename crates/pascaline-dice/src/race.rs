//! The problem of points.

use crate::budget::{BYTES_PER_BIG_INTEGER, BYTES_PER_WORD, Budget};
use crate::error::{Error, Result};
use crate::weights::{reduction_cost, width_of_power};
use dashu_int::UBig;
use dashu_ratio::RBig;
use std::collections::BTreeMap;
use std::num::NonZeroU32;

// Each term of a sum costs a fixed part, and a part for each word of its numbers.
const WORK_PER_TERM: f64 = 100.0;
const WORK_PER_PLAYER_WORD: f64 = 8.0;
const WORK_PER_RIVAL_WORD: f64 = 6.0;

/// Each round goes to one of the players at random. Gives each player's chance of being the
/// first to win as many rounds as they need.
///
/// ```
/// let needs = [2.try_into()?, 3.try_into()?];
/// let shares = pascaline_dice::race(&needs, &Default::default())?;
/// assert_eq!(shares[0].to_string(), "11/16");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn race(needs: &[NonZeroU32], budget: &Budget) -> Result<Vec<RBig>> {
    if needs.is_empty() {
        return Err(Error::NoFaces);
    }
    let needs: Vec<usize> = needs.iter().map(|need| need.get() as usize).collect();
    let longest: u64 = needs.iter().map(|&need| need as u64).sum();
    let width = width_of_power(&needs.len().into(), longest);
    // Two lists of counts are alive at once, the old and the new.
    let _held =
        budget.reserve(2.0 * longest as f64 * (BYTES_PER_WORD * width + BYTES_PER_BIG_INTEGER))?;
    let mut chances = BTreeMap::new();
    for (player, &need) in needs.iter().enumerate() {
        if chances.contains_key(&need) {
            continue;
        }
        let mut rivals =
            needs.iter().enumerate().filter(|&(other, _)| other != player).map(|(_, &need)| need);
        let first = vec![UBig::ONE; rivals.next().unwrap_or(1)];
        let ways = rivals.try_fold(first, |ways, need| with_rival(&ways, need, width, budget))?;
        // Each term multiplies two numbers of about half the width.
        let per_term = WORK_PER_TERM + width * width / 4.0 + WORK_PER_PLAYER_WORD * width;
        budget.charge(ways.len() as f64 * per_term + reduction_cost(width))?;
        // The player wins the last round, and `need − 1` of those before, among `lost` others.
        let mut weight = UBig::ZERO;
        let mut orders = UBig::ONE;
        for (lost, ways) in ways.iter().enumerate() {
            budget.poll()?;
            weight = weight * needs.len() + &orders * ways;
            orders = orders * (need + lost) / (lost + 1);
        }
        chances.insert(
            need,
            RBig::from_parts(weight.into(), UBig::from(needs.len()).pow(need + ways.len() - 1)),
        );
    }
    Ok(needs.iter().map(|need| chances[need].clone()).collect())
}

/// `ways[n]` counts the ways to share `n` rounds between rivals with none of them finishing.
fn with_rival(ways: &[UBig], need: usize, width: f64, budget: &Budget) -> Result<Vec<UBig>> {
    budget
        .charge(ways.len() as f64 * need as f64 * (WORK_PER_TERM + WORK_PER_RIVAL_WORD * width))?;
    let mut more = vec![UBig::ZERO; ways.len() + need - 1];
    for (rounds, ways) in ways.iter().enumerate() {
        budget.poll()?;
        let mut term = ways.clone();
        for won in 0..need {
            more[rounds + won] += &term;
            term = term * (rounds + won + 1) / (won + 1);
        }
    }
    Ok(more)
}
