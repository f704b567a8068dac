//! The Grand Duke of Tuscany's question: why three dice make 10 more often than 9.

pub use super::sample::Request;

use super::Fault;
use super::sample::{Bet, Sample};
use crate::engine::Engine;
use crate::refusal::Refusal;
use pascaline_dice::{Budget, Distribution};
use std::collections::BTreeMap;

pub const TOTALS: [i64; 2] = [9, 10];

pub struct Report {
    /// It is that of the sum of three dice.
    pub law: Distribution,
    /// For each total, the sets of faces that make it, and the orders in which each can fall.
    pub sums: [BTreeMap<[i64; 3], u64>; 2],
    pub sample: Option<Sample>,
}

fn sums_to(total: i64) -> BTreeMap<[i64; 3], u64> {
    let mut sums = BTreeMap::new();
    for first in 1..=6 {
        for second in 1..=6 {
            let mut faces = [first, second, total - first - second];
            if (1..=6).contains(&faces[2]) {
                faces.sort_unstable();
                *sums.entry(faces).or_default() += 1;
            }
        }
    }
    sums
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    Ok(Report {
        law: Distribution::die(6, budget)?.sum_of(3, budget)?,
        sums: TOTALS.map(sums_to),
        sample: request.play(&TOTALS.map(|total| Bet { dice: 3, total, throws: 1 }), budget)?,
    })
}
