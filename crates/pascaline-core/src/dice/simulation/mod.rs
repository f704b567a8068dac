//! A roll that is really thrown many times, beside its exact law.
//!
//! More throws from the same seed start with the same ones, so a class can add to its sample.

mod report;
mod sums;
mod tally;

pub use report::{Group, Report, Results, Tallied};
pub(crate) use sums::SumThrower;
pub use tally::Course;

use super::faults::Fault;
use super::report::RollReport;
use crate::engine::Engine;
use crate::input::Field;
use crate::input::numbers::integer;
use crate::notation::{RollWarning, TableRules, Written, name_of};
use crate::refusal::Refusal;
use pascaline_dice::Budget;
use pascaline_lang::{Error, Roll, Value};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use tally::{BYTES_PER_RESULT, OfAnyRoll, OfSum, Stop, Tally};

const USUAL_TIMES: u64 = 1000;
pub(crate) const MOST_TIMES: u64 = 10_000_000_000_000;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub rolls: Vec<String>,
    pub list: Option<String>,
    pub times: Option<i64>,
    /// The running frequency is that of this result, and by default that of the likeliest.
    pub target: Option<String>,
    /// Whether the chart and the CSV give the running frequency, and not the tally.
    pub running: bool,
    pub table_rules: TableRules,
    pub seed: Option<u64>,
}

fn likeliest(law: &RollReport) -> Option<Value> {
    let mode = law.distribution().modes().last()?;
    let listed = law.listed().find(|(_, outcome)| outcome.value() == mode);
    Some(listed.map_or(Value::Number(mode), |(value, _)| value.clone()))
}

/// Any number may be followed among numbers. Any other result must be one that the roll gives.
fn named_result(text: &str, law: Option<&RollReport>) -> Option<Value> {
    let number = integer::<i64>(text);
    match law {
        Some(law) if !law.gives_numbers() => {
            let plain = |text: &str| text.to_lowercase().replace([' ', '"'], "");
            law.odds.values.iter().find(|value| plain(&value.to_string()) == plain(text)).cloned()
        }
        Some(law) if law.is_question() => {
            number.filter(|it| matches!(it, 0 | 1)).map(Value::Number)
        }
        _ => number.map(Value::Number),
    }
}

fn throw(
    roll: &Roll,
    times: u64,
    seed: u64,
    followed: Option<Value>,
    budget: &Budget,
) -> Result<(Course, Vec<(Value, u64)>), Stop> {
    let random = ChaCha8Rng::seed_from_u64(seed);
    let run =
        |tally: &mut dyn Tally| Ok((tally::run(tally, times, followed, budget)?, tally.counts()));
    if let Some(thrower) = roll.plain_sum().and_then(|sum| SumThrower::new(&sum, random.clone())) {
        return run(&mut OfSum::new(thrower));
    }
    roll.with_thrower(budget, |thrower| run(&mut OfAnyRoll::new(thrower, random, budget)?))
        .map_err(Stop::Roll)?
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let rules = request.table_rules.rules()?;
    let times = Field("times").optional(request.times, 1..=MOST_TIMES)?.unwrap_or(USUAL_TIMES);
    let seed = Field("seed").required(request.seed)?;
    let [written] = Written::all(&request.rolls, request.list.as_deref())?[..] else {
        return Err(Refusal::Fault(Fault::SeveralRolls));
    };
    let refuse = |error: Error| Refusal::Fault(Fault::Roll(written.error(&error, &rules), vec![]));
    let rolls = written.paid_rolls(&rules, budget)?.map_err(refuse)?;
    let [roll] = <[Roll; 1]>::try_from(rolls).or(Err(Refusal::Fault(Fault::SeveralRolls)))?;
    let name = name_of(&roll, written.text);

    // A roll whose law is too large can still be thrown.
    let law = match roll.odds(&budget.half()) {
        Ok(odds) => {
            let (name, roll) = (name.clone(), Some(roll.clone()));
            Some(RollReport { name, notation: None, setting: Vec::new(), roll, odds })
        }
        Err(error) if error.kind.is_over_budget() => None,
        Err(error) => return Err(refuse(error)),
    };
    let results = law.iter().flat_map(|law| law.distribution().outcomes()).count();
    let _held = budget.hold(BYTES_PER_RESULT * results as u64)?;

    let followed = match &request.target {
        Some(text) => {
            let unknown = || Refusal::Fault(Fault::NoSuchResult(text.trim().to_owned()));
            Some(named_result(text, law.as_ref()).ok_or_else(unknown)?)
        }
        None if roll.expression().is_question() => Some(Value::Number(1)),
        None => law.as_ref().and_then(likeliest),
    };
    let (course, counts) =
        throw(&roll, times, seed, followed, budget).map_err(|stop| match stop {
            Stop::Budget(error) => Refusal::Engine(error),
            Stop::Roll(error) => refuse(error),
        })?;
    let warnings = law.iter().flat_map(|law| RollWarning::all(&law.odds.warnings, written.text));
    Ok(Report {
        warnings: warnings.collect(),
        outcomes: report::beside(counts, law.as_ref()),
        explode_depth: request.table_rules.depth()?,
        shows_running: request.running,
        name,
        roll,
        law,
        times,
        seed,
        course,
    })
}
