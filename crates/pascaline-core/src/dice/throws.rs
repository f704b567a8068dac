//! Real throws.

use super::faults::Fault;
use crate::engine::Engine;
use crate::input::{Field, Invalid};
use crate::notation::{RollWarning, TableRules, Written, name_of, sweep, title};
use crate::refusal::Refusal;
use pascaline_dice::Budget;
use pascaline_lang::{Error, Roll, Throw};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// A look at the odds finds the mistakes that one throw may miss. A larger roll goes without it.
const WORK_FOR_CHECKING: u64 = 20_000_000;
const MOST_TIMES: usize = 10_000_000;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub rolls: Vec<String>,
    /// Rolls in one text, as a file holds them. They come before the others.
    pub list: Option<String>,
    pub times: Option<i64>,
    pub table_rules: TableRules,
    pub seed: Option<u64>,
}

/// The throws are not kept. They are made again from the seed each time that they are listed.
pub struct Report {
    texts: Vec<String>,
    /// Each roll comes with the index of its text.
    rolls: Vec<(Roll, usize)>,
    /// The work and the memory that the throws had. With more, a game might be solved otherwise.
    allowed: (u64, u64),
    pub times: usize,
    pub seed: u64,
    pub explode_depth: Option<u64>,
    pub warnings: Vec<RollWarning>,
}

pub struct Thrown<'a> {
    pub roll: &'a Roll,
    /// The text that the roll's places count in.
    pub text: &'a str,
    pub throw: Throw,
}

impl Thrown<'_> {
    /// The roll as it is written, with its name.
    pub fn title(&self) -> String {
        title(&self.text[self.roll.place()])
    }

    pub fn name(&self) -> String {
        name_of(self.roll, self.text)
    }
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let rules = request.table_rules.rules()?;
    let times = Field("times").optional(request.times, 1..=MOST_TIMES)?.unwrap_or(1);
    let seed = Field("seed").required(request.seed)?;
    let explode_depth = request.table_rules.depth()?;
    let texts = Written::all(&request.rolls, request.list.as_deref())?;
    let refuse = |error: Error, text: usize| {
        Refusal::Fault(Fault::Roll(texts[text].error(&error, &rules), Vec::new()))
    };
    let (mut rolls, mut warnings) = (Vec::new(), Vec::new());
    for (text, written) in texts.iter().enumerate() {
        let read = written.paid_rolls(&rules, budget)?.map_err(|error| refuse(error, text))?;
        if read.len() as u64 > sweep::MOST_ROLLS {
            return Err(Invalid::TooManyRolls(sweep::MOST_ROLLS).into());
        }
        for roll in read {
            match roll.odds(&Budget::new(WORK_FOR_CHECKING, budget.memory_limit())) {
                Ok(odds) => warnings.extend(RollWarning::all(&odds.warnings, written.text)),
                Err(error) if error.kind.is_over_budget() => {}
                Err(error) => return Err(refuse(error, text)),
            }
            rolls.push((roll, text));
        }
    }
    let texts = texts.iter().map(|written| written.text.to_owned()).collect();
    let allowed = (budget.left(), budget.memory_limit());
    let report = Report { texts, rolls, allowed, times, seed, explode_depth, warnings };
    // Every throw is tried first, so that a host never writes a part of a request that then fails.
    report.attempts(budget, &mut |_, text, throw| {
        throw.map(drop).map_err(|error| refuse(error, text))
    })?;
    Ok(report)
}

/// It is told a roll, the index of its text, and one throw of it.
type Watcher<'w, 'a, E> = &'w mut dyn FnMut(&'a Roll, usize, Result<Throw, Error>) -> Result<(), E>;

impl Report {
    fn attempts<'a, E>(&'a self, budget: &Budget, watcher: Watcher<'_, 'a, E>) -> Result<(), E> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        for (roll, text) in &self.rolls {
            let thrown = roll.with_thrower(budget, |thrower| {
                (0..self.times)
                    .try_for_each(|_| watcher(roll, *text, thrower(&mut || random.next_u64())))
            });
            thrown.unwrap_or_else(|error| watcher(roll, *text, Err(error)))?;
        }
        Ok(())
    }

    /// Shows every throw of every roll to `user`. They all fitted their budget once, so none fails.
    pub fn each_throw<'a, E>(
        &'a self,
        mut user: impl FnMut(Thrown<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.attempts(&Budget::new(self.allowed.0, self.allowed.1), &mut |roll, text, throw| {
            throw.map_or(Ok(()), |throw| user(Thrown { roll, text: &self.texts[text], throw }))
        })
    }
}
