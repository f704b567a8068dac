//! The chevalier de Méré's two bets.

pub use super::sample::Request;

use super::Fault;
use super::sample::{Bet, Sample};
use crate::engine::Engine;
use crate::refusal::Refusal;
use pascaline_dice::{Budget, Comparison, Distribution, Error, Operation, RBig};

/// Both lists hold the chance within 1, 2, … throws, until a double six becomes a good bet.
pub struct Report {
    pub one_six: Vec<RBig>,
    pub double_six: Vec<RBig>,
    pub sample: Option<Sample>,
}

impl Report {
    /// The chevalier's two bets, then the second with enough throws.
    pub fn bets(&self) -> [Bet; 3] {
        [(1, 4), (2, 24), (2, self.double_six.len())].map(|(dice, throws)| Bet {
            dice,
            total: 6 * dice as i64,
            throws,
        })
    }

    pub fn chance(&self, bet: Bet) -> &RBig {
        &(if bet.dice == 1 { &self.one_six } else { &self.double_six })[bet.throws - 1]
    }
}

pub fn is_a_good_bet(chance: &RBig) -> bool {
    chance + chance > RBig::ONE
}

fn all_sixes_within(dice: u64, throws: usize, budget: &Budget) -> Result<RBig, Error> {
    let sixes = Distribution::constant(6 * dice as i64);
    let total = Distribution::die(6, budget)?.sum_of(dice, budget)?;
    let success = total.apply(Operation::Compare(Comparison::Equal), &sixes, budget)?;
    Ok(success.sum_of(throws as u64, budget)?.chance(1..))
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let mut report = Report { one_six: Vec::new(), double_six: Vec::new(), sample: None };
    while !report.double_six.last().is_some_and(is_a_good_bet) {
        let throws = report.double_six.len() + 1;
        report.one_six.push(all_sixes_within(1, throws, budget)?);
        report.double_six.push(all_sixes_within(2, throws, budget)?);
    }
    report.sample = request.play(&report.bets(), budget)?;
    Ok(report)
}
