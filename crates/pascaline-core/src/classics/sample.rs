//! Bets on ordinary dice that are really played.

use super::Fault;
use crate::dice::simulation::{MOST_TIMES, SumThrower};
use crate::input::Field;
use crate::refusal::Refusal;
use pascaline_dice::Budget;
use pascaline_lang::PlainSum;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

const GAMES_BETWEEN_CHARGES: u64 = 4096;
const WORK_PER_THROW: u64 = 6;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    /// Each bet is also played so many times.
    pub times: Option<i64>,
    pub seed: Option<u64>,
}

/// It is won if so many dice make this total at least once in so many throws.
#[derive(Clone, Copy)]
pub struct Bet {
    pub dice: u64,
    pub total: i64,
    pub throws: usize,
}

pub struct Sample {
    pub times: u64,
    pub seed: u64,
    /// There is a count for each bet.
    pub wins: Vec<u64>,
}

impl Sample {
    pub fn frequencies(&self) -> impl Iterator<Item = f64> {
        self.wins.iter().map(|&wins| wins as f64 / self.times as f64)
    }
}

impl Request {
    /// Bets on the same number of throws of the same dice are settled by the very same throws.
    pub(super) fn play(
        &self,
        bets: &[Bet],
        budget: &Budget,
    ) -> Result<Option<Sample>, Refusal<Fault>> {
        let Some(times) = Field("times").optional(self.times, 1..=MOST_TIMES)? else {
            return Ok(None);
        };
        let seed = Field("seed").required(self.seed)?;
        let work = |bet: &Bet| WORK_PER_THROW * bet.throws as u64;
        budget.foresee(times as f64 * bets.iter().map(work).sum::<u64>() as f64)?;
        let mut wins = Vec::new();
        for bet in bets {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            random.set_stream(bet.throws as u64);
            let sum = PlainSum { terms: vec![(bet.dice, (1..=6).collect())], constant: 0 };
            let mut dice = SumThrower::new(&sum, random).expect("a few dice have few totals");
            let mut won = 0;
            for game in 0..times {
                if game % GAMES_BETWEEN_CHARGES == 0 {
                    budget.spend(GAMES_BETWEEN_CHARGES.min(times - game) * work(bet))?;
                }
                won += u64::from((0..bet.throws).any(|_| dice.throw() == bet.total));
            }
            wins.push(won);
        }
        Ok(Some(Sample { times, seed, wins }))
    }
}
