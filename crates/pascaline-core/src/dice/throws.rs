//! Real throws.

use super::faults::Fault;
use crate::engine::Engine;
use crate::input::Field;
use crate::limits::is_over_budget;
use crate::notation::{RollError, RollWarning, TableRules};
use crate::refusal::Refusal;
use pascaline_dice::Budget;
use pascaline_lang::{Error, ErrorKind, Roll, Throw};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// A look at the odds finds the mistakes that one throw may miss. A larger roll goes without it.
const WORK_FOR_CHECKING: u64 = 20_000_000;
const MOST_TIMES: usize = 10_000_000;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub rolls: Vec<String>,
    pub times: Option<i64>,
    pub table_rules: TableRules,
    pub seed: Option<u64>,
}

/// The throws are not kept. They are made again from the seed each time that they are listed.
pub struct Report {
    /// Each roll comes with its text.
    rolls: Vec<(Roll, String)>,
    pub times: usize,
    pub seed: u64,
    pub explode_depth: Option<u64>,
    pub warnings: Vec<RollWarning>,
}

pub struct Thrown<'a> {
    pub roll: &'a Roll,
    pub text: &'a str,
    pub throw: Throw,
}

impl Thrown<'_> {
    pub fn name(&self) -> &str {
        self.roll.name().unwrap_or(self.text.trim())
    }
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let rules = request.table_rules.rules()?;
    let refuse = |error: Error, text: &str| {
        Refusal::Fault(Fault::Roll(Box::new(RollError::new(&error, text, &rules)), Vec::new()))
    };
    let mut report = Report {
        rolls: Vec::new(),
        times: Field("times").optional(request.times, 1..=MOST_TIMES)?.unwrap_or(1),
        seed: Field("seed").required(request.seed)?,
        explode_depth: request.table_rules.depth()?,
        warnings: Vec::new(),
    };
    for text in Field("rolls").at_least_one(&request.rolls)? {
        budget.spend(Roll::WORK_PER_BYTE * text.len() as u64)?;
        let roll = Roll::parse(text, &rules).map_err(|error| refuse(error, text))?;
        match roll.odds(&Budget::new(WORK_FOR_CHECKING, budget.memory_limit())) {
            Ok(odds) => report.warnings.extend(RollWarning::all(&odds.warnings, text)),
            Err(Error { kind: ErrorKind::Engine(error), .. }) if is_over_budget(error) => {}
            Err(error) => return Err(refuse(error, text)),
        }
        report.rolls.push((roll, text.clone()));
    }
    // Every throw is tried first, so that a host never writes a part of a request that then fails.
    for (_, text, throw) in report.attempts(budget.clone()) {
        throw.map_err(|error| refuse(error, text))?;
    }
    Ok(report)
}

impl Report {
    fn attempts(
        &self,
        budget: Budget,
    ) -> impl Iterator<Item = (&Roll, &str, Result<Throw, Error>)> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let rolls = self.rolls.iter().flat_map(|roll| std::iter::repeat_n(roll, self.times));
        rolls.map(move |(roll, text)| {
            (roll, text.as_str(), roll.throw(&mut || random.next_u64(), &budget))
        })
    }

    /// Lists every throw of every roll. They all fitted the request's budget once, so none fails.
    pub fn throws(&self) -> impl Iterator<Item = Thrown<'_>> {
        let attempts = self.attempts(Budget::new(u64::MAX, u64::MAX));
        attempts.filter_map(|(roll, text, throw)| Some(Thrown { roll, text, throw: throw.ok()? }))
    }
}
