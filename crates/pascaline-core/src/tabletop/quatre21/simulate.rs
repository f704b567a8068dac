//! Simple games of 421 that are really played, beside the exact law.

use super::intervals;
use super::rules::MOST_THROWS;
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use crate::tabletop::faults::Fault;
use pascaline_dice::{Approx, Budget, RBig};
use pascaline_tabletop::fair_die;
use pascaline_tabletop::quatre21::{Goal, Hand, Law, Tally, classroom, simulate};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

pub const USUAL_GAMES: u64 = 1_000_000;
const MOST_GAMES: u64 = 10_000_000_000_000;
/// Games without a limit are listed up to so many throws.
const MOST_ROWS: u8 = 20;
/// A game with no limit is longer than this with a chance under 1e-11.
const LONGEST_GAME: u8 = 150;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub games: Option<i64>,
    pub throws: Option<i64>,
    /// Whether to play one game, throw by throw, on the classroom's procedures.
    pub trace: bool,
    pub seed: Option<u64>,
}

pub enum Report {
    Sample(Sample),
    Trace(Trace),
}

pub struct Sample {
    pub games: u64,
    pub limit: Option<u8>,
    pub seed: u64,
    pub tally: Tally,
}

pub struct Trace {
    pub throws: Vec<TracedThrow>,
    pub is_won: bool,
    pub seed: u64,
}

pub struct TracedThrow {
    pub dice: (u8, u8, u8),
    /// The hand still lacks these faces.
    pub missing: Vec<u8>,
}

/// The simulation charges the budget one unit for each game.
pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let games = Field("games").optional(request.games, 1..=MOST_GAMES)?;
    let limit = Field("throws").optional(request.throws, 1..=MOST_THROWS)?;
    let seed = Field("seed").required(request.seed)?;
    match (request.trace, games) {
        (true, Some(2..)) => Err(Fault::TraceOfManyGames.into()),
        (true, _) => Ok(Report::Trace(trace(limit, seed))),
        (false, _) => {
            let games = games.unwrap_or(USUAL_GAMES);
            let tally = simulate(games, limit.map(u64::from), seed, engine.threads, budget)?;
            Ok(Report::Sample(Sample { games, limit, seed, tally }))
        }
    }
}

fn trace(limit: Option<u8>, seed: u64) -> Trace {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut throws = Vec::new();
    let watch = |dice, missing: &[u8]| throws.push(TracedThrow { dice, missing: missing.to_vec() });
    let mut die = || fair_die(&mut || random.next_u64());
    let is_won =
        classroom::tester_421_en(limit.map_or(u64::MAX, u64::from), &mut die, watch).is_some();
    Trace { throws, is_won, seed }
}

impl Sample {
    pub fn successes(&self) -> u64 {
        self.games - self.tally.lost
    }

    /// The mean of the throws made, a lost game counting all of its own; and the 95 % interval.
    pub fn mean(&self) -> (f64, Option<[f64; 2]>) {
        let won = (1_u64..).zip(&self.tally.won_on).map(|(throws, games)| throws * games);
        let throws = won.sum::<u64>() + self.tally.lost * u64::from(self.limit.unwrap_or(0));
        let mean = throws as f64 / self.games as f64;
        let margin = intervals::margin_of_mean(&self.law_of_throws(), self.games);
        let most = self.limit.map_or(f64::INFINITY, f64::from);
        (mean, (self.games > 1).then_some([(mean - margin).max(1.0), (mean + margin).min(most)]))
    }

    /// The chance that a game makes 0, 1, 2, … throws, whether it is won or lost.
    fn law_of_throws(&self) -> Vec<f64> {
        let shorter = Law::of(Hand::BEST).on_each_throw(self.limit.unwrap_or(LONGEST_GAME) - 1);
        let mut law = vec![0.0];
        law.extend(shorter.iter().map(|chance| Approx::from(chance).to_f64()));
        law.push(1.0 - law.iter().sum::<f64>());
        law
    }

    /// The 95 % interval for the chance of success.
    pub fn success_interval(&self) -> [f64; 2] {
        intervals::of_share(self.successes(), self.games)
    }

    /// For 1, 2, … throws and then for all the rest: the games seen, and the exact chance.
    pub fn rows(&self) -> Vec<(u64, RBig)> {
        let law = Law::of(Hand::BEST).on_each_throw(self.limit.unwrap_or(MOST_ROWS));
        let rest = law.iter().fold(RBig::ONE, |rest, chance| rest - chance);
        let seen = self.tally.won_on.iter().copied().chain(std::iter::repeat(0));
        let mut rows: Vec<_> = seen.zip(law).collect();
        rows.push((self.games - rows.iter().map(|row| row.0).sum::<u64>(), rest));
        rows
    }

    /// This is the share of the games that so many games are.
    pub fn share(&self, games: u64) -> f64 {
        games as f64 / self.games as f64
    }

    /// The exact chance of success, if the games have a limit.
    pub fn exact_chance(&self) -> Option<RBig> {
        Some(Goal::Make(Hand::BEST).chance_within(self.limit?))
    }

    /// The exact mean of the throws of a game that has no limit.
    pub fn exact_mean() -> RBig {
        Law::of(Hand::BEST).mean
    }
}
